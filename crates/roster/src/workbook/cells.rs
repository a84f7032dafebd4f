//! The filled cells of one sheet, gathered in any order.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use tablehop_wording::clean;

use crate::{
    budget::{Budget, MAX_COLUMNS, TOO_MANY_CELLS},
    error::RosterError,
    row::Row,
    sheet::{CellTable, HidingSheet, Lines, Worksheet},
    words::is_picture,
};

/// The rows and columns of a sheet that are hidden or filtered out. Both count from 0.
#[derive(Default)]
pub(super) struct Hidden {
    pub rows: BTreeSet<u32>,
    pub columns: Vec<Range<u32>>,
}

pub(super) struct Cells {
    name: String,
    is_sheet_hidden: bool,
    pub hidden: Hidden,
    rows: BTreeMap<u32, Vec<(u32, String)>>,
    columns: BTreeSet<u32>,
}

impl Cells {
    pub fn new(name: &str, is_sheet_hidden: bool, budget: &mut Budget) -> Result<Self, RosterError> {
        budget.spend_sheet()?;
        budget.spend_text(name)?;
        let name = clean(name);
        Ok(Self { name, is_sheet_hidden, hidden: Hidden::default(), rows: BTreeMap::new(), columns: BTreeSet::new() })
    }

    /// Adds a cell, unless it is blank. Rows and columns count from 0.
    pub fn add(&mut self, row: u32, column: u32, text: &str, budget: &mut Budget) -> Result<(), RosterError> {
        if is_blank(text) {
            return budget.spend_bytes(text.len());
        }
        budget.spend_text(text)?;
        if !self.rows.contains_key(&row) {
            budget.spend_row()?;
        }
        self.rows.entry(row).or_default().push((column, text.to_owned()));
        self.columns.insert(column);
        if self.columns.len() > MAX_COLUMNS { Err(TOO_MANY_CELLS) } else { Ok(()) }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn is_seen(&self, row: u32) -> bool {
        !self.is_sheet_hidden && !self.hidden.rows.contains(&row)
    }

    pub fn shows_something(&self) -> bool {
        self.rows.keys().any(|&row| self.is_seen(row))
    }

    /// The sheet without its hidden rows, if that leaves any.
    pub fn as_seen(&self, keeps_name: bool) -> Option<Worksheet> {
        self.shows_something().then(|| self.sheet(keeps_name, |row| self.is_seen(row)))
    }

    /// The whole sheet, if any of its filled rows cannot be seen.
    pub fn with_what_is_hidden(&self) -> Option<HidingSheet> {
        let lines: BTreeSet<usize> =
            self.rows.keys().filter(|&&row| !self.is_seen(row)).map(|&row| line(row)).collect();
        if lines.is_empty() {
            return None;
        }
        Some(HidingSheet { whole: self.sheet(true, |_| true), hidden_lines: (!self.is_sheet_hidden).then_some(lines) })
    }

    /// Each filled column's place in a row. A run of empty columns becomes one.
    fn positions(&self) -> BTreeMap<u32, usize> {
        let mut positions = BTreeMap::new();
        let mut next = 0;
        for &column in &self.columns {
            if next > 0 && !self.columns.contains(&(column - 1)) {
                next += 1;
            }
            positions.insert(column, next);
            next += 1;
        }
        positions
    }

    fn sheet(&self, keeps_name: bool, is_wanted: impl Fn(u32) -> bool) -> Worksheet {
        let positions = self.positions();
        let row = |(&index, filled): (&u32, &Vec<(u32, String)>)| {
            let mut cells = Vec::new();
            for (column, text) in filled {
                cells.resize(cells.len().max(positions[column] + 1), "");
                cells[positions[column]] = text;
            }
            Row::new(line(index), cells)
        };
        let rows: Vec<Row> = self.rows.iter().filter(|(row, _)| is_wanted(**row)).filter_map(row).collect();
        let name = keeps_name.then(|| self.name.clone());
        if positions.len() == 1 {
            return Worksheet { name, tables: Vec::new(), lines: Some(Lines { rows, tabbed_rows: 0 }) };
        }
        let is_hidden = |column: &u32| self.hidden.columns.iter().any(|hidden| hidden.contains(column));
        let hidden_columns = positions.iter().filter(|(column, _)| is_hidden(column)).map(|(_, &at)| at).collect();
        Worksheet { name, tables: vec![CellTable { rows, hidden_columns, ..CellTable::default() }], lines: None }
    }
}

fn line(row: u32) -> usize {
    (row as usize).saturating_add(1)
}

/// Whether a cell has nothing but spaces and punctuation. A tick or a cross is an answer.
pub(super) fn is_blank(text: &str) -> bool {
    !text.contains(|letter: char| letter.is_alphanumeric() || is_picture(letter))
}
