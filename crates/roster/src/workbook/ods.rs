//! OpenDocument's sheets. calamine would fill in every empty cell that a file only counts, so they are read here.

use std::collections::HashSet;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    cells::{Cells, is_blank},
    xml::attribute,
};
use crate::{
    budget::Budget,
    error::{RosterError, damaged},
};

#[derive(Default)]
struct Position {
    row: u32,
    /// How many times the row is repeated, as `columns` is for the cell.
    rows: u32,
    is_row_hidden: bool,
    column: u32,
    columns: u32,
}

fn repeats(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

/// Whether a row or a column is collapsed or filtered out.
fn is_hidden(tag: &BytesStart) -> bool {
    attribute(tag, "visibility").is_some_and(|visibility| visibility != "visible")
}

pub(super) fn read(content: &[u8], budget: &mut Budget) -> Result<Vec<Cells>, RosterError> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets: Vec<Cells> = Vec::new();
    let mut is_spreadsheet = false;
    let mut at = Position::default();
    // A date's own value counts, and not how it is shown.
    let mut date = None;
    let mut text = String::new();
    // A sheet is hidden by its style.
    let mut style = None;
    let mut hiding_styles = HashSet::new();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "office:spreadsheet" => is_spreadsheet = true,
                "style:style" => style = attribute(&tag, "name"),
                "style:table-properties" if attribute(&tag, "display").is_some_and(|shows| shows == "false") => {
                    hiding_styles.extend(style.take());
                }
                "table:table" => {
                    let is_hidden = attribute(&tag, "style-name").is_some_and(|style| hiding_styles.contains(&style));
                    sheets.push(Cells::new(&attribute(&tag, "name").unwrap_or_default(), is_hidden, budget)?);
                    at = Position::default();
                }
                "table:table-column" => {
                    let end = at.column.saturating_add(repeats(&tag, "number-columns-repeated"));
                    if let Some(sheet) = sheets.last_mut().filter(|_| is_hidden(&tag)) {
                        sheet.hidden.columns.push(at.column..end);
                    }
                    at.column = end;
                }
                "table:table-row" => {
                    at.rows = repeats(&tag, "number-rows-repeated");
                    at.is_row_hidden = is_hidden(&tag);
                    at.column = 0;
                    at.columns = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    at.columns = repeats(&tag, "number-columns-repeated");
                    date = attribute(&tag, "date-value");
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
                        fill(sheet, &at, date.as_ref().unwrap_or(&text), budget)?;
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

fn fill(sheet: &mut Cells, at: &Position, text: &str, budget: &mut Budget) -> Result<(), RosterError> {
    if is_blank(text) || at.columns == 0 {
        return Ok(());
    }
    for row in at.row..at.row.saturating_add(at.rows) {
        if at.is_row_hidden {
            sheet.hidden.rows.insert(row);
        }
        for column in at.column..at.column.saturating_add(at.columns) {
            sheet.add(row, column, text, budget)?;
        }
    }
    Ok(())
}
