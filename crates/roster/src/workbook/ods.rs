//! OpenDocument's sheets. calamine would fill in every empty cell that a file only counts, so they are read here.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::cells::Cells;
use crate::error::{RosterError, damaged};

#[derive(Default)]
struct Position {
    row: u32,
    /// How many times the row is repeated, as `columns` is for the cell.
    rows: u32,
    column: u32,
    columns: u32,
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(unescape(&found.value).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

pub(super) fn read(content: &[u8]) -> Result<Vec<Cells>, RosterError> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets: Vec<Cells> = Vec::new();
    let mut is_spreadsheet = false;
    let mut at = Position::default();
    // A date's own value counts, and not how it is shown.
    let mut date = None;
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "office:spreadsheet" => is_spreadsheet = true,
                "table:table" => {
                    sheets.push(Cells::new(&attribute(&tag, "table:name").unwrap_or_default()));
                    at = Position::default();
                }
                "table:table-row" => {
                    at.rows = repeats(&tag, "table:number-rows-repeated");
                    at.column = 0;
                    at.columns = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    at.columns = repeats(&tag, "table:number-columns-repeated");
                    date = attribute(&tag, "office:date-value");
                    text.clear();
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                "office:annotation" => _ = reader.read_to_end(tag.name()).map_err(damaged)?,
                _ => {}
            },
            Event::Text(piece) => text.push_str(&piece.xml10_content()),
            Event::GeneralRef(name) => text.push_str(&unescape(&format!("&{};", &*name)).map_err(damaged)?),
            Event::End(tag) => match tag.name().0 {
                "table:table-row" => at.row = at.row.saturating_add(at.rows),
                "table:table-cell" | "table:covered-table-cell" => {
                    if let Some(sheet) = sheets.last_mut() {
                        fill(sheet, &at, date.as_ref().unwrap_or(&text));
                    }
                    at.column = at.column.saturating_add(at.columns);
                }
                _ => {}
            },
            Event::Eof if is_spreadsheet => return Ok(sheets),
            Event::Eof => return Err(RosterError::RosterOtherKind { kind: "document" }),
            _ => {}
        }
    }
}

fn fill(sheet: &mut Cells, at: &Position, text: &str) {
    if !text.contains(char::is_alphanumeric) || at.columns == 0 {
        return;
    }
    for row in at.row..at.row.saturating_add(at.rows) {
        for column in at.column..at.column.saturating_add(at.columns) {
            if sheet.is_too_large() {
                return;
            }
            sheet.add(row, column, text);
        }
    }
}
