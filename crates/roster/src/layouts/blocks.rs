//! Lists that stand side by side in one table.

use crate::{role::ColumnRole, row::Row};

/// The columns of one list, each with its role.
pub(super) struct Block {
    columns: Vec<(usize, ColumnRole)>,
    /// The columns that are the block's own, and not shared with the others.
    pub span: std::ops::Range<usize>,
}

impl Block {
    pub fn cells<'a>(&self, row: &'a Row, wanted: ColumnRole) -> impl Iterator<Item = &'a str> {
        let columns = self.columns.iter().filter(move |(_, role)| *role == wanted);
        columns.map(|&(column, _)| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn cell<'a>(&self, row: &'a Row, role: ColumnRole) -> &'a str {
        self.cells(row, role).next().unwrap_or("")
    }

    /// The block's one filled cell in this row, with its role. It is None if none or several of its own are filled.
    pub fn lone_cell<'a>(&self, row: &'a Row) -> Option<(&'a str, ColumnRole)> {
        let own = self.columns.iter().filter(|(column, _)| self.span.contains(column));
        let mut filled = own.map(|&(column, role)| (row.cell(column), role)).filter(|(cell, _)| !cell.is_empty());
        filled.next().filter(|_| filled.next().is_none())
    }
}

/// Divides the columns into blocks. A new block begins wherever the roles begin to repeat, and one column of groups, or
/// of last names, serves them all.
pub(super) fn blocks(roles: &[ColumnRole]) -> Vec<Block> {
    let is_given_name = |role: &ColumnRole| matches!(role, ColumnRole::Name | ColumnRole::First);
    let mut starts = vec![0];
    for (column, role) in roles.iter().enumerate().filter(|(_, role)| **role != ColumnRole::Ignore) {
        let so_far = &roles[starts[starts.len() - 1]..column];
        // A middle name, or a second last name, follows the first of its kind.
        let continues = so_far.last() == Some(role) && matches!(role, ColumnRole::First | ColumnRole::Last);
        let is_another_list = so_far.iter().any(is_given_name) && roles[column..].iter().any(is_given_name);
        if so_far.contains(role) && !continues && is_another_list {
            starts.push(column);
        }
    }
    let is_shared = |role: ColumnRole| {
        matches!(role, ColumnRole::Group | ColumnRole::Last)
            && roles.iter().filter(|other| **other == role).count() == 1
    };
    let ends = starts.iter().copied().skip(1).chain([roles.len()]);
    let block = |(&start, end)| {
        let span = start..end;
        let columns =
            roles.iter().copied().enumerate().filter(|&(column, role)| span.contains(&column) || is_shared(role));
        Block { columns: columns.collect(), span }
    };
    starts.iter().zip(ends).map(block).collect()
}
