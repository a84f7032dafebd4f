//! Cells from xlsx, xls and ods files. Only the filled ones are kept, however far apart they lie.

mod cells;
mod excel;
mod ods;
mod slim;
mod xls_records;
mod xlsx_hidden;
mod xml;

use std::io::Cursor;

use zip::ZipArchive;

use self::cells::Cells;
use crate::{
    budget::Budget,
    error::{RosterError, damaged},
    layouts::headed::has_header,
    sheet::{HidingSheet, Worksheet},
};

/// The sheets as the leader sees them, and again in full those of which something is hidden.
pub(crate) fn read(bytes: &[u8]) -> Result<(Vec<Worksheet>, Vec<HidingSheet>), RosterError> {
    let budget = &mut Budget::default();
    let all = cells(bytes, budget)?;
    let has_several = all.iter().filter(|cells| cells.shows_something()).count() > 1;
    let seen: Vec<Worksheet> = all.iter().filter_map(|cells| cells.as_seen(has_several)).collect();
    let hiding: Vec<HidingSheet> = all.iter().filter_map(Cells::with_what_is_hidden).collect();
    for sheet in seen.iter().chain(hiding.iter().map(|hiding| &hiding.whole)) {
        let unheaded = sheet.tables.iter().filter(|table| !has_header(table)).map(|table| &table.rows);
        unheaded.chain(sheet.lines.iter().map(|lines| &lines.rows)).try_for_each(|rows| budget.spend_unheaded(rows))?;
    }
    if seen.is_empty() && hiding.is_empty() { Err(RosterError::RosterEmpty) } else { Ok((seen, hiding)) }
}

fn cells(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Cells>, RosterError> {
    if !bytes.starts_with(b"PK") {
        return excel::xls(bytes, budget);
    }
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |part| archive.index_for_name(part).is_some();
    if has("xl/workbook.xml") {
        excel::xlsx(&slim::without_empty_rows(archive)?, budget)
    } else if has("xl/workbook.bin") {
        excel::xlsb(&slim::without_empty_rows(archive)?, budget)
    } else if has("content.xml") {
        ods::read(&slim::unpacked(archive, "content.xml")?, budget)
    } else {
        Err(RosterError::RosterOtherKind { kind: "document" })
    }
}
