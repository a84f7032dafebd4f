//! Excel's three formats, through calamine.

use std::io::Cursor;

use calamine::{Cell, Data, DataRef, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsb, Xlsx};

use super::{cells::Cells, slim::ReadOnce, xls_records, xlsx_hidden};
use crate::{
    budget::Budget,
    error::{RosterError, damaged},
};

/// The most cells of an xls file, which calamine reads only into full rectangles, at 32 bytes a cell. It then
/// copies them to hand them over.
const MOST_XLS_CELLS: usize = 6_000_000;

fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) => moment.as_datetime().map(|moment| moment.date().to_string()).unwrap_or_default(),
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}

/// A place for the cells of each worksheet, with the sheet's position and name in the file. Charts are left out.
fn worksheets(sheets: &[Sheet], budget: &mut Budget) -> Result<Vec<(usize, String, Cells)>, RosterError> {
    let worksheets = sheets.iter().enumerate().filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet);
    let prepared = worksheets.map(|(position, sheet)| {
        Ok((position, sheet.name.clone(), Cells::new(&sheet.name, sheet.visible != SheetVisible::Visible, budget)?))
    });
    prepared.collect()
}

fn gather<'a, Error: std::fmt::Display>(
    cells: &mut Cells,
    budget: &mut Budget,
    mut next: impl FnMut() -> Result<Option<Cell<DataRef<'a>>>, Error>,
) -> Result<(), RosterError> {
    while let Some(cell) = next().map_err(damaged)? {
        let (row, column) = cell.get_position();
        cells.add(row, column, &text(&cell.get_value().clone().into()), budget)?;
    }
    Ok(())
}

pub(super) fn xlsx(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Cells>, RosterError> {
    let mut workbook = Xlsx::new(ReadOnce::new(bytes)).map_err(damaged)?;
    let sheets = worksheets(workbook.sheets_metadata(), budget)?;
    let parts = xlsx_hidden::parts_of_sheets(bytes)?;
    let mut all = Vec::new();
    for (position, name, mut cells) in sheets {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        gather(&mut cells, budget, || reader.next_cell())?;
        if let Some(part) = parts.get(position).filter(|_| !cells.is_empty()) {
            cells.hidden = xlsx_hidden::rows_and_columns(bytes, part)?;
        }
        all.push(cells);
    }
    Ok(all)
}

pub(super) fn xlsb(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Cells>, RosterError> {
    let mut workbook = Xlsb::new(ReadOnce::new(bytes)).map_err(damaged)?;
    let mut all = Vec::new();
    for (_, name, mut cells) in worksheets(workbook.sheets_metadata(), budget)? {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        gather(&mut cells, budget, || reader.next_cell())?;
        all.push(cells);
    }
    Ok(all)
}

pub(super) fn xls(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Cells>, RosterError> {
    let mut hidden = xls_records::survey(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => RosterError::RosterOtherKind { kind: "far-cell" },
        other => damaged(other),
    })?;
    let mut all = Vec::new();
    for (position, name, mut cells) in worksheets(workbook.sheets_metadata(), budget)? {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, cell) in range.used_cells() {
            cells.add(top + row as u32, left + column as u32, &text(cell), budget)?;
        }
        cells.hidden = hidden.get_mut(position).map(std::mem::take).unwrap_or_default();
        all.push(cells);
    }
    Ok(all)
}
