//! The cells that a file's loader gives, and that the layouts read.

use std::collections::BTreeSet;

use crate::row::Row;

#[derive(Clone, Debug)]
pub(crate) struct Worksheet {
    /// The sheet's name, if the workbook has several sheets.
    pub name: Option<String>,
    /// The sheet cut into cells. Text gives one table for each separator that it holds.
    pub tables: Vec<CellTable>,
    /// The sheet as whole lines, if it could be a plain list.
    pub lines: Option<Lines>,
}

/// A sheet that is hidden, or has hidden rows, with all its cells.
#[derive(Clone, Debug)]
pub(crate) struct HidingSheet {
    pub whole: Worksheet,
    /// The lines that the leader does not see. With None, the sheet itself is hidden.
    pub hidden_lines: Option<BTreeSet<usize>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct CellTable {
    pub rows: Vec<Row>,
    /// The columns that a spreadsheet hides. They have no role unless the leader gives them one.
    pub hidden_columns: BTreeSet<usize>,
    /// Whether the text was cut at commas, which also stand within names.
    pub has_commas: bool,
    /// How many rows have a space after each comma, as people type them.
    pub typed_rows: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Lines {
    /// The lines, each as a row of one cell.
    pub rows: Vec<Row>,
    /// How many lines had a tab between two words.
    pub tabbed_rows: usize,
}
