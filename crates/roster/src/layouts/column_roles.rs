//! A role for each column under a header. The headings propose, and the cells below them may overrule.

use std::collections::BTreeSet;

use super::{column_content, merged::is_merged_column};
use crate::{
    given_names,
    heading::{self, About, Heading},
    name,
    role::ColumnRole,
    row::{Row, filled_in_column},
    words::WordKind,
};

const SAMPLED_ROWS: usize = 200;

/// A header, and the filled cells of each of its columns in the first rows below it.
pub(super) struct Sample<'a> {
    header: &'a Row,
    rows: &'a [Row],
    columns: Vec<Vec<&'a str>>,
}

impl<'a> Sample<'a> {
    pub fn new(header: &'a Row, rows: &'a [Row]) -> Self {
        let rows = &rows[..rows.len().min(SAMPLED_ROWS)];
        Self { header, rows, columns: (0..header.cells.len()).map(|column| filled_in_column(rows, column)).collect() }
    }

    /// The headings, without those that only may head names or groups and whose cells disagree.
    pub fn borne_out(&self) -> Vec<Option<Heading>> {
        let is_borne_out = |heading: &Heading, cells: &[&str]| match heading.role {
            _ if heading.about == About::Other => true,
            ColumnRole::Group if heading.about > About::Unsaid => column_content::could_be_groups(cells),
            role => !role.is_name() || heading.is_sure_name() || column_content::could_be_names(cells),
        };
        let columns = self.header.cells.iter().zip(&self.columns);
        columns.map(|(text, cells)| Heading::of(text).filter(|heading| is_borne_out(heading, cells))).collect()
    }

    pub fn roles(&self, hidden_columns: &BTreeSet<usize>) -> Vec<ColumnRole> {
        let mut headings = self.borne_out();
        for (_, heading) in headings.iter_mut().enumerate().filter(|(column, _)| hidden_columns.contains(column)) {
            *heading = None;
        }
        let belied: Vec<usize> = (0..headings.len()).filter(|&column| self.is_belied(&headings, column)).collect();
        for &column in &belied {
            headings[column] = headings[column].map(Heading::belied);
        }
        self.mark_sparse_last_names(&mut headings);
        let mut roles = heading::roles(&headings);

        let is_free = |&column: &usize| {
            Heading::of(self.header.cell(column)).is_none()
                && !hidden_columns.contains(&column)
                && !heading::is_about_something_else(self.header.cell(column))
        };
        let free: Vec<usize> = (0..roles.len()).filter(is_free).collect();
        let has_logins = belied.iter().any(|&column| roles[column] == ColumnRole::Ignore);
        if has_logins && !roles.contains(&ColumnRole::Last) {
            self.find_last_names(&mut roles, &free);
        }
        self.find_whole_names(&mut roles);
        self.find_groups(&mut roles, &headings, &free);
        roles
    }

    /// Takes a column of first names for whole names, if it has those and no other has the last names.
    fn find_whole_names(&self, roles: &mut [ColumnRole]) {
        let is_whole = |cell: &str| {
            cell.rsplit_once(' ').is_some_and(|(_, last)| name::is_name_like(last) && !given_names::begins(last))
        };
        if roles.iter().all(|role| !matches!(role, ColumnRole::Last | ColumnRole::Name)) {
            for (role, cells) in roles.iter_mut().zip(&self.columns) {
                if *role == ColumnRole::First && column_content::mostly(cells, is_whole) {
                    *role = ColumnRole::Name;
                }
            }
        }
    }

    /// Takes a column for the groups by its look, if no heading names one or if it divides the named one further, as
    /// "7A" and "7B" do "Year 7".
    fn find_groups(&self, roles: &mut [ColumnRole], headings: &[Option<Heading>], free: &[usize]) {
        let named = roles.iter().position(|role| *role == ColumnRole::Group);
        if named.and_then(|column| headings[column]).is_some_and(Heading::is_smallest_group) {
            return;
        }
        let may_have_groups = |&column: &usize| {
            let is_headed_so = headings[column]
                .is_some_and(|heading| heading.role == ColumnRole::Group && heading.about < About::Other);
            roles[column] == ColumnRole::Ignore && (is_headed_so || (named.is_none() && free.contains(&column)))
        };
        let holds_groups = |&column: &usize| match named {
            Some(named) => {
                column_content::mostly(&self.columns[column], column_content::is_class_code)
                    && self.divides(column, named)
            }
            None => {
                column_content::are_groups(&self.columns[column]) || (column == 0 && is_merged_column(self.rows, 0))
            }
        };
        let found = (0..roles.len()).filter(may_have_groups).filter(holds_groups);
        if let Some(finest) = found.rev().max_by_key(|&column| column_content::distinct(&self.columns[column])) {
            roles.iter_mut().filter(|role| **role == ColumnRole::Group).for_each(|role| *role = ColumnRole::Ignore);
            roles[finest] = ColumnRole::Group;
        }
    }

    /// Whether the groups of one column are smaller than those of another, and each lies within one of them.
    fn divides(&self, finer: usize, coarser: usize) -> bool {
        let pairs: BTreeSet<(&str, &str)> = self.rows.iter().map(|row| (row.cell(finer), row.cell(coarser))).collect();
        let count = column_content::distinct(&self.columns[finer]);
        let is_finer = count > column_content::distinct(&self.columns[coarser]) && count < self.columns[finer].len();
        is_finer && pairs.iter().filter(|(finer, _)| !finer.is_empty()).count() == count
    }

    /// Whether a column that is headed as names has logins or a form's accounts in it.
    fn is_belied(&self, headings: &[Option<Heading>], column: usize) -> bool {
        let is_of_whole_names = |heading: &Heading| heading.is_sure_name() && heading.role == ColumnRole::Name;
        let Some(heading) = headings[column].filter(is_of_whole_names) else { return false };
        let cells = &self.columns[column];
        if column_content::are_logins(cells) {
            return true;
        }
        // Beside first names, the column is of last names unless it alone is in lower case.
        let is_first = |other: &Heading| other.role == ColumnRole::First && other.about < About::Other;
        if let Some(first) = headings.iter().position(|other| other.as_ref().is_some_and(is_first)) {
            let is_lower_case = |cell: &str| cell.chars().all(char::is_lowercase);
            return column_content::mostly(cells, is_lower_case)
                && !column_content::mostly(&self.columns[first], |cell| cell.starts_with(char::is_lowercase));
        }
        // A form puts its account's address and name before its own questions.
        let follows_address = column > 0 && WordKind::Email.is_in(self.header.cell(column - 1));
        let asks_again = |other: &Heading| other.role.is_name() && other.about == About::Respondent;
        let is_asked_again = follows_address && headings[column..].iter().flatten().any(asks_again);
        let wide_rows = self.rows.iter().filter(|row| row.lone().is_none()).count();
        heading.about != About::Child && (is_asked_again || column_content::are_accounts(cells, wide_rows))
    }

    /// A column of last names that is mostly empty, beside another that is full, is for those who go by another one.
    fn mark_sparse_last_names(&self, headings: &mut [Option<Heading>]) {
        let has_first = headings.iter().flatten().any(|heading| heading.role == ColumnRole::First);
        let could_be_last = |heading: &Heading| {
            heading.is_sure_name() && (heading.is_main_last() || (heading.role == ColumnRole::Name && has_first))
        };
        let lasts: Vec<usize> =
            (0..headings.len()).filter(|&column| headings[column].as_ref().is_some_and(could_be_last)).collect();
        let firsts = headings.iter().flatten().filter(|heading| heading.role == ColumnRole::First).count();
        let fullest = lasts.iter().map(|&column| self.columns[column].len()).max().unwrap_or(0);
        for column in lasts.into_iter().filter(|&column| firsts == 1 && self.columns[column].len() * 2 < fullest) {
            headings[column] = headings[column].map(Heading::as_usual_last);
        }
    }

    /// Takes the column beside the first names for the last names, if it looks like them.
    fn find_last_names(&self, roles: &mut [ColumnRole], free: &[usize]) {
        let Some(first) = roles.iter().position(|role| *role == ColumnRole::First) else { return };
        let holds_last_names = |&&column: &&usize| {
            let cells = &self.columns[column];
            column.abs_diff(first) == 1
                && cells.len() >= self.columns[first].len()
                && column_content::are_varied(cells)
                && column_content::mostly(cells, name::is_name_like)
        };
        if let Some(&column) = free.iter().find(holds_last_names) {
            roles[column] = ColumnRole::Last;
        }
    }
}
