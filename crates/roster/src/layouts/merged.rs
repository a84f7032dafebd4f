//! Groups that are named once, beside their first member, as merged cells are saved.

use std::collections::BTreeSet;

use crate::{
    name,
    row::{Row, filled_in_column},
};

/// Whether each group is named once and then left blank. Where only some people have no group, it is written out for
/// the others, row after row.
pub(super) fn are_merged(groups: &[&str]) -> bool {
    let filled: Vec<&str> = groups.iter().copied().filter(|group| !group.is_empty()).collect();
    let distinct = filled.iter().collect::<BTreeSet<_>>().len();
    let blanks = groups.len() - filled.len();
    groups.first().is_some_and(|first| !first.is_empty()) && distinct == filled.len() && blanks * 2 >= filled.len()
}

/// Whether a column's cells are merged down the rows, while the others beside it are filled.
pub(super) fn is_merged_column(rows: &[Row], column: usize) -> bool {
    let cells: Vec<&str> = rows.iter().map(|row| row.cell(column)).collect();
    let filled = filled_in_column(rows, column);
    let is_each_on_top = cells.windows(2).all(|pair| pair[0].is_empty() || pair[1].is_empty());
    let has_more_beside = rows.iter().all(|row| row.cells.len() > column + 1);
    let has_several_names = filled.len() > 1 && filled.iter().all(|cell| name::is_name_like(cell));
    are_merged(&cells) && is_each_on_top && has_more_beside && has_several_names
}
