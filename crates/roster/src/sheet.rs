//! The cells that a file's loader gives, and that the layouts read.

use crate::row::Row;

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    /// Where there are several.
    pub name: Option<String>,
    /// Text gives one for each separator that it holds.
    pub tables: Vec<Table>,
    /// The same, as whole lines, where it could be a plain list.
    pub lines: Option<Lines>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
    /// It was cut at commas, which also stand within names.
    pub has_commas: bool,
    /// How many rows have a space after each of those.
    pub typed_rows: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Lines {
    /// Each has one cell.
    pub rows: Vec<Row>,
    /// How many had a tab between two words.
    pub tabbed_rows: usize,
}
