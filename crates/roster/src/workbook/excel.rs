//! Excel's three formats, through calamine.

use std::io::Cursor;

use calamine::{Cell, Data, DataRef, Reader, SheetType, Xls, XlsError, XlsOptions, Xlsb, Xlsx};

use super::cells::Cells;
use crate::error::{RosterError, damaged};

/// The most cells of an xls file, which calamine reads only into full rectangles, at 32 bytes a cell.
const MOST_XLS_CELLS: usize = 8_000_000;

fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) => moment.as_datetime().map(|moment| moment.date().to_string()).unwrap_or_default(),
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}

fn worksheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect()
}

fn gather<'a, Error: std::fmt::Display>(
    name: &str,
    mut next: impl FnMut() -> Result<Option<Cell<DataRef<'a>>>, Error>,
) -> Result<Cells, RosterError> {
    let mut cells = Cells::new(name);
    while let Some(cell) = next().map_err(damaged)?.filter(|_| !cells.is_too_large()) {
        let (row, column) = cell.get_position();
        cells.add(row, column, &text(&cell.get_value().clone().into()));
    }
    Ok(cells)
}

pub(super) fn xlsx(bytes: &[u8]) -> Result<Vec<Cells>, RosterError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = worksheets(workbook.sheets_metadata());
    let sheet = |name: &String| {
        let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        gather(name, || reader.next_cell())
    };
    names.iter().map(sheet).collect()
}

pub(super) fn xlsb(bytes: &[u8]) -> Result<Vec<Cells>, RosterError> {
    let mut workbook = Xlsb::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = worksheets(workbook.sheets_metadata());
    let sheet = |name: &String| {
        let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        gather(name, || reader.next_cell())
    };
    names.iter().map(sheet).collect()
}

pub(super) fn xls(bytes: &[u8]) -> Result<Vec<Cells>, RosterError> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => RosterError::RosterOtherKind { kind: "far-cell" },
        other => damaged(other),
    })?;
    let names = worksheets(workbook.sheets_metadata());
    let sheet = |name: &String| {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::new(name);
        for (row, column, cell) in range.used_cells() {
            cells.add(top + row as u32, left + column as u32, &text(cell));
        }
        Ok(cells)
    };
    names.iter().map(sheet).collect()
}
