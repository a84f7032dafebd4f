//! Lines of a list that read as names, and may instead head the block below them.

use std::collections::BTreeSet;

use crate::{
    line_kind::{self, LineKind},
    name,
    row::Row,
    written::Habits,
};

/// The lines that could head those below them, and whether they look different enough to.
pub(super) struct Heads {
    pub lines: BTreeSet<usize>,
    pub stand_out: bool,
}

pub(super) fn heads(rows: &[Row], habits: &Habits) -> Heads {
    let is_marked = |row: &Row| habits.without_marker(row.cell(0)) != row.cell(0);
    let is_plain_name =
        |row: &Row| !is_marked(row) && LineKind::of(row.cell(0)) == LineKind::Name && !row.cell(0).contains([',', ':']);
    let names: Vec<usize> = (0..rows.len()).filter(|&at| is_plain_name(&rows[at])).collect();
    let above_bullets: BTreeSet<usize> =
        names.iter().copied().filter(|&at| rows.get(at + 1).is_some_and(is_marked)).collect();
    let lines = |positions: &BTreeSet<usize>| positions.iter().map(|&at| rows[at].line).collect();
    let marked_rows = rows.iter().filter(|row| is_marked(row)).count();
    if !above_bullets.is_empty() && above_bullets.len() == names.len() && marked_rows > names.len() {
        return Heads { lines: lines(&above_bullets), stand_out: true };
    }

    let follows_at_once = |at: usize| at > 0 && rows.get(at).is_some_and(|row| row.line == rows[at - 1].line + 1);
    let mut starts: BTreeSet<usize> =
        names.iter().copied().filter(|&at| !follows_at_once(at) && follows_at_once(at + 1)).collect();
    let is_in_capitals = |at: &usize| name::is_in_capitals(rows[*at].cell(0));
    let are_capitals_rare = names.iter().filter(|at| is_in_capitals(at)).count() * 3 <= names.len();
    starts.extend(names.iter().filter(|at| are_capitals_rare && is_in_capitals(at) && follows_at_once(**at + 1)));
    let shape = |&at: &usize| (rows[at].cell(0).contains(' '), name::is_in_capitals(rows[at].cell(0)));
    let of_others: BTreeSet<_> = names.iter().filter(|at| !starts.contains(at)).map(shape).collect();
    let stands_out = |at: &usize| {
        let (has_space, is_in_capitals) = shape(at);
        !of_others.contains(&shape(at)) && (is_in_capitals || !has_space)
    };
    // Among groups that are known by their names, one more is likely.
    let is_group = |at: &usize| starts.contains(at) || matches!(LineKind::of(rows[*at].cell(0)), LineKind::Group(_));
    let groups: Vec<&str> = (0..rows.len()).filter(is_group).map(|at| rows[at].cell(0)).collect();
    if groups.len() < 2 {
        return Heads { lines: BTreeSet::new(), stand_out: false };
    }
    Heads { lines: lines(&starts), stand_out: starts.iter().all(stands_out) || line_kind::could_all_be_groups(&groups) }
}
