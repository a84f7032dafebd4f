//! The filled cells of one sheet, gathered in any order.

use std::collections::{BTreeMap, BTreeSet};

use tablehop_wording::clean;

use crate::{
    row::{MAX_COLUMNS, MAX_ROWS, Row},
    sheet::{CellTable, Lines, Worksheet},
};

/// The most text kept of one sheet. A file can repeat one long text in every cell at no cost to its own size.
const MOST_BYTES: usize = 20_000_000;
const BYTES_FOR_A_CELL: usize = 20;

pub(super) struct Cells {
    name: String,
    rows: BTreeMap<u32, Vec<(u32, String)>>,
    columns: BTreeSet<u32>,
    bytes: usize,
}

impl Cells {
    pub fn new(name: &str) -> Self {
        Self { name: clean(name), rows: BTreeMap::new(), columns: BTreeSet::new(), bytes: 0 }
    }

    /// Adds a cell, unless it is blank or the sheet is too large. Rows and columns count from 0.
    pub fn add(&mut self, row: u32, column: u32, text: &str) {
        if text.contains(char::is_alphanumeric) && !self.is_too_large() {
            self.rows.entry(row).or_default().push((column, text.to_owned()));
            self.columns.insert(column);
            self.bytes += text.len() + BYTES_FOR_A_CELL;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn is_too_large(&self) -> bool {
        self.rows.len() > MAX_ROWS || self.columns.len() > MAX_COLUMNS || self.bytes > MOST_BYTES
    }

    /// Puts the cells in order. A run of empty columns becomes one.
    pub fn into_sheet(self, keeps_name: bool) -> Worksheet {
        let mut positions = BTreeMap::new();
        let mut next = 0;
        for &column in &self.columns {
            if next > 0 && !self.columns.contains(&(column - 1)) {
                next += 1;
            }
            positions.insert(column, next);
            next += 1;
        }
        let row = |(index, filled): (u32, Vec<(u32, String)>)| {
            let mut cells = Vec::new();
            for (column, text) in filled {
                cells.resize(cells.len().max(positions[&column] + 1), String::new());
                cells[positions[&column]] = text;
            }
            Row::new(index as usize + 1, cells)
        };
        let rows: Vec<Row> = self.rows.into_iter().filter_map(row).collect();
        let as_line = |row: &Row| Row::new(row.line, [row.lone()?]);
        let lines: Option<Vec<Row>> = rows.iter().map(as_line).collect();
        let name = keeps_name.then_some(self.name);
        match lines {
            Some(rows) if positions.len() == 1 => {
                Worksheet { name, tables: Vec::new(), lines: Some(Lines { rows, tabbed_rows: 0 }) }
            }
            _ => Worksheet { name, tables: vec![CellTable { rows, ..CellTable::default() }], lines: None },
        }
    }
}
