//! Cells from xlsx, xls and ods files. Only the filled ones are kept, however far apart they lie.

mod cells;
mod excel;
mod ods;
mod slim;

use std::io::Cursor;

use zip::ZipArchive;

use crate::{
    error::{RosterError, damaged},
    row::TOO_MANY_CELLS,
    sheet::Worksheet,
};

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, RosterError> {
    let all = if bytes.starts_with(b"PK") {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let has = |part| archive.index_for_name(part).is_some();
        if has("xl/workbook.xml") {
            excel::xlsx(&slim::without_empty_rows(archive)?)?
        } else if has("xl/workbook.bin") {
            excel::xlsb(&slim::without_empty_rows(archive)?)?
        } else if has("content.xml") {
            ods::read(&slim::unpacked(archive, "content.xml")?)?
        } else {
            return Err(RosterError::RosterOtherKind { kind: "document" });
        }
    } else {
        excel::xls(bytes)?
    };
    let filled: Vec<cells::Cells> = all.into_iter().filter(|cells| !cells.is_empty()).collect();
    let has_several = filled.len() > 1;
    let is_any_too_large = filled.iter().any(cells::Cells::is_too_large);
    // A sheet of other data may be far larger than any roster, and does not stand in the way of the rest.
    let sheets: Vec<Worksheet> =
        filled.into_iter().filter(|cells| !cells.is_too_large()).map(|cells| cells.into_sheet(has_several)).collect();
    match sheets[..] {
        [] if is_any_too_large => Err(TOO_MANY_CELLS),
        [] => Err(RosterError::RosterEmpty),
        _ => Ok(sheets),
    }
}
