//! Cells from text: as a table for each separator that it holds, and as a list of lines.

use crate::{
    budget::{Budget, MAX_COLUMNS, MAX_ROWS, TOO_MANY_CELLS},
    error::RosterError,
    layouts::{headed::has_header, run_on::label},
    row::Row,
    sheet::{CellTable, Lines, Worksheet},
};

const WEB_PAGE_STARTS: [&str; 10] =
    ["<!doctype", "<html", "<table", "<meta", "<head", "<style", "<div", "<!--", "<?xml", "mime-version"];

pub(crate) fn sheet(text: &str) -> Result<Worksheet, RosterError> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    check_kind(&text)?;
    // Spreadsheets save emptied rows as bare separators.
    if text.lines().filter(|line| line.chars().any(char::is_alphanumeric)).nth(MAX_ROWS).is_some() {
        return Err(TOO_MANY_CELLS);
    }
    let mut budget = Budget::default();
    budget.spend_text(&text)?;
    let lines = list(&text);
    if lines.is_empty() {
        return Err(RosterError::RosterEmpty);
    }

    let mut tables = Vec::new();
    for separator in [b'\t', b';', b',', b'|'].into_iter().filter(|&separator| text.contains(char::from(separator))) {
        let has_commas = separator == b',';
        let typed_rows = if has_commas { text.lines().filter(|line| has_typed_commas(line)).count() } else { 0 };
        let table = CellTable { rows: table(&text, separator)?, has_commas, typed_rows, ..CellTable::default() };
        let wide_rows = table.rows.iter().filter(|row| row.lone().is_none()).count();
        let is_headed = has_header(&table);
        if is_headed || wide_rows * 2 > table.rows.len() {
            check_quotes(&text, &table, separator)?;
        }
        let labelled_rows = table.rows.iter().filter(|row| is_labelled_list(row)).count();
        // Patrols side by side may leave one column much longer than the others.
        if is_headed || (wide_rows * 4 > table.rows.len() && labelled_rows * 2 < wide_rows) {
            tables.push(table);
        }
    }
    if let Err(too_much) = budget.spend_unheaded(&lines) {
        // A file this long can only be read by its headings, and so at the separator that gives the most cells.
        let headed = tables
            .into_iter()
            .filter(has_header)
            .max_by_key(|table| table.rows.iter().map(|row| row.cells.len()).sum::<usize>());
        return Ok(Worksheet { name: None, tables: vec![headed.ok_or(too_much)?], lines: None });
    }
    let is_tabbed = |line: &&str| line.split('\t').filter(|cell| cell.contains(char::is_alphabetic)).nth(1).is_some();
    let lines = Lines { rows: lines, tabbed_rows: text.lines().filter(is_tabbed).count() };
    // Headings that are known leave no room for a list.
    let could_be_a_list = !tables.iter().any(|table| has_header(table) && table.typed_rows == 0);
    Ok(Worksheet { name: None, tables, lines: could_be_a_list.then_some(lines) })
}

/// Whether a line has commas with a space after each, as people type them and programs do not.
fn has_typed_commas(line: &str) -> bool {
    let line = line.trim_end_matches([',', ' ']);
    line.contains(", ") && line.matches(',').count() == line.matches(", ").count() && !line.contains("\", \"")
}

/// Whether a row is a line such as "Owls: Ada, Bo, Cy", which only looks like cells.
fn is_labelled_list(row: &Row) -> bool {
    row.lone().is_none() && label(&row.cells.join(", ")).is_some_and(|(label, _)| row.cell(0).len() > label.len() + 1)
}

fn check_kind(text: &str) -> Result<(), RosterError> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(13).flat_map(char::to_lowercase).collect();
    let starts_with = |marks: &[&str]| marks.iter().any(|mark| start.starts_with(mark));
    let kind = if text.contains('\0') {
        "binary"
    } else if starts_with(&WEB_PAGE_STARTS) {
        "web-page"
    } else if starts_with(&["{\"", "[{", "[\"", "{\\rtf"]) {
        "markup"
    } else {
        return Ok(());
    };
    Err(RosterError::RosterOtherKind { kind })
}

/// Refuses a quote that is never closed, which would take all the lines below it into one cell.
fn check_quotes(text: &str, table: &CellTable, separator: u8) -> Result<(), RosterError> {
    if let Some(last) = table.rows.last().filter(|_| text.matches('"').count() % 2 == 1) {
        let mut swallowed = text.lines().skip(last.line);
        if swallowed.any(|line| line.contains(char::from(separator)) && line.chars().any(char::is_alphabetic)) {
            return Err(RosterError::RosterOpenQuote { line: last.line });
        }
    }
    Ok(())
}

fn table(text: &str, separator: u8) -> Result<Vec<Row>, RosterError> {
    let text = without_padding(text, separator.into());
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records().map_while(Result::ok) {
        if record.iter().skip(MAX_COLUMNS).any(|cell| !cell.is_empty()) {
            return Err(TOO_MANY_CELLS);
        }
        // A record's position is where the one before it ended, ahead of any blank lines.
        let (byte, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let blank = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        rows.extend(Row::new(line + blank, record.iter().take(MAX_COLUMNS)));
    }
    Ok(rows)
}

/// Removes spaces before a field's opening quote. Some troop software puts them there, and CSV allows none.
fn without_padding(text: &str, separator: char) -> String {
    let mut pieces: Vec<&str> = text.split('"').collect();
    for (index, outside) in pieces.iter_mut().enumerate().step_by(2) {
        let trimmed = outside.trim_end_matches(' ');
        if trimmed.ends_with([separator, '\n']) || (index == 0 && trimmed.is_empty()) {
            *outside = trimmed;
        }
    }
    pieces.join("\"")
}

fn list(text: &str) -> Vec<Row> {
    let row = |(line, text): (usize, &str)| {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        let quoted = inside.filter(|inside| !inside.replace("\"\"", "").contains('"'));
        Row::new(line, [quoted.map_or_else(|| text.to_owned(), |inside| inside.replace("\"\"", "\""))])
    };
    (1..).zip(text.lines()).filter_map(row).collect()
}
