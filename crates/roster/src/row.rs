//! One row of a roster.

use tablehop_wording::clean;

/// The most characters kept of a cell. They hold 1,000 people with their addresses, so a longer cell is no list of
/// names.
const MAX_CELL: usize = 100_000;

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// Makes a row of cleaned cells, or gives None if there is nothing in them.
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let start = |cell: &str| cell.trim_start().chars().take(MAX_CELL).collect::<String>();
        let mut cells: Vec<String> = cells.into_iter().map(|cell| clean(&start(cell.as_ref()))).collect();
        // A dash or a question mark stands for nothing.
        let is_filler = |cell: &&mut String| cell.chars().all(|c| c.is_ascii_punctuation() || " –—".contains(c));
        cells.iter_mut().filter(is_filler).for_each(String::clear);
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The row's text, if it has only one cell with any.
    pub fn lone(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().count() == 1)
    }
}

/// The cells of one column that are not empty.
pub(crate) fn filled_in_column(rows: &[Row], column: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}
