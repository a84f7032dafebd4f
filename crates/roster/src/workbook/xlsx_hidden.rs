//! Which rows and columns of an xlsx file are hidden. calamine does not say.

use std::{
    collections::HashMap,
    io::{BufReader, Cursor},
};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use zip::ZipArchive;

use super::{cells::Hidden, xml::attribute};
use crate::error::{RosterError, damaged};

/// Calls `visit` with each opening tag of a part, and the tag's name. A part that is missing has no tags.
fn visit_tags(workbook: &[u8], part: &str, mut visit: impl FnMut(&str, &BytesStart)) -> Result<(), RosterError> {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).map_err(damaged)?;
    let Ok(part) = archive.by_name(part) else { return Ok(()) };
    let mut reader = Reader::from_reader(BufReader::new(part));
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => visit(tag.local_name().as_ref(), &tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// The name of each sheet's part in the archive, in the order of the sheets.
pub(super) fn parts_of_sheets(workbook: &[u8]) -> Result<Vec<String>, RosterError> {
    let mut targets = HashMap::new();
    visit_tags(workbook, "xl/_rels/workbook.xml.rels", |_, tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    })?;
    let mut parts = Vec::new();
    visit_tags(workbook, "xl/workbook.xml", |name, tag| {
        if name == "sheet" {
            let target = attribute(tag, "id").and_then(|id| targets.remove(&id)).unwrap_or_default();
            parts.push(target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned));
        }
    })?;
    Ok(parts)
}

pub(super) fn rows_and_columns(workbook: &[u8], part: &str) -> Result<Hidden, RosterError> {
    let number = |tag: &BytesStart, name| attribute(tag, name).and_then(|number| number.parse::<u32>().ok());
    let is_hidden = |tag: &BytesStart| attribute(tag, "hidden").is_some_and(|hidden| hidden == "1" || hidden == "true");
    let mut hidden = Hidden::default();
    // The file counts rows and columns from 1, and a row with no number follows the one before.
    let mut row: u32 = 0;
    visit_tags(workbook, part, |name, tag| match name {
        "row" => {
            row = number(tag, "r").unwrap_or(row.saturating_add(1));
            if is_hidden(tag) {
                hidden.rows.insert(row.saturating_sub(1));
            }
        }
        "col" if is_hidden(tag) => {
            let (first, last) = (number(tag, "min").unwrap_or(0), number(tag, "max").unwrap_or(0));
            hidden.columns.push(first.saturating_sub(1)..last);
        }
        _ => {}
    })?;
    Ok(hidden)
}
