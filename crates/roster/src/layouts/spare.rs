//! The unused column of a table that is likeliest to have been wanted.

use super::{column_content, section::TableSection};
use crate::{
    draft::DraftEntry,
    given_names,
    heading::{self, About, Heading},
    name,
    reading::shortened,
    role::ColumnRole,
    row::filled_in_column,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SpareKind {
    /// The column may have the last names that some players lack.
    LastNames,
    /// The column has people's names, with about as good a claim to be the players' as those that were taken.
    Rivals,
    /// The column has people's names, which are worth offering only if those that were taken look wrong.
    OtherPeople,
}

#[derive(Clone)]
pub(crate) struct SpareColumn {
    pub kind: SpareKind,
    pub position: usize,
    pub heading: String,
    /// The roles of all the columns, if this one is used.
    pub roles: Vec<ColumnRole>,
}

/// Looks through the columns that `section` does not use. `drafts` are what it was read as.
pub(super) fn column(section: &TableSection, drafts: &[DraftEntry]) -> Option<SpareColumn> {
    let header = section.header?;
    let players: Vec<_> = drafts.iter().filter_map(|draft| Some((draft.line, draft.player()?))).collect();
    let lacking: Vec<usize> =
        players.iter().filter(|(_, person)| person.last.is_empty()).map(|(line, _)| *line).collect();
    let has_known_names = players.iter().any(|(_, person)| given_names::is_in(&person.full_name()));
    let is_plainly_the_childs = |(column, role): (usize, &ColumnRole)| {
        *role == ColumnRole::First
            || (role.is_name() && Heading::of(header.cell(column)).is_some_and(|heading| heading.about == About::Child))
    };
    let is_choice_plain = section.roles.iter().enumerate().any(is_plainly_the_childs);
    let mut unused_lines = vec![Vec::new(); header.cells.len()];
    for draft in drafts {
        if let Some(lines) = draft.unused_column.and_then(|column| unused_lines.get_mut(column)) {
            lines.push(draft.line);
        }
    }

    let kind_of = |position: usize| {
        let (text, lines) = (header.cell(position), &unused_lines[position]);
        let cells = filled_in_column(section.rows, position);
        let is_unused = section.roles.get(position).is_none_or(|role| *role == ColumnRole::Ignore);
        if !is_unused
            || lines.is_empty()
            || heading::is_about_something_else(text)
            || !column_content::are_varied(&cells)
        {
            return None;
        }
        let is_headed_as_names = Heading::of(text).is_some_and(|heading| heading.role.is_name());
        let are_people = column_content::begin_with_first_names(&cells)
            || (is_headed_as_names && column_content::mostly(&cells, name::is_full_name_like));
        if are_people {
            let is_rival = lines.len() * 2 >= players.len() && (is_headed_as_names || !has_known_names);
            return Some(if is_rival && !is_choice_plain { SpareKind::Rivals } else { SpareKind::OtherPeople });
        }
        let supplied = lacking.iter().filter(|line| lines.binary_search(line).is_ok()).count();
        let is_full = cells.len() * 4 >= players.len() * 3;
        (supplied * 2 > lacking.len() && is_full).then_some(SpareKind::LastNames)
    };
    let (kind, position) = (0..header.cells.len()).filter_map(|position| Some((kind_of(position)?, position))).min()?;
    let heading = shortened(header.cell(position));
    Some(SpareColumn { kind, position, heading, roles: roles_with(section, position, kind) })
}

fn roles_with(section: &TableSection, position: usize, kind: SpareKind) -> Vec<ColumnRole> {
    let displaced = |role: ColumnRole| match (kind, role) {
        (SpareKind::LastNames, ColumnRole::Last) => ColumnRole::UsualLast,
        (SpareKind::LastNames, _) => role,
        (_, ColumnRole::Nickname | ColumnRole::UsualLast) => ColumnRole::Ignore,
        _ if role.is_name() => ColumnRole::Ignore,
        _ => role,
    };
    let mut roles: Vec<ColumnRole> = section.columns().iter().map(|column| displaced(column.role)).collect();
    roles[position] = if kind == SpareKind::LastNames { ColumnRole::Last } else { ColumnRole::Name };
    roles
}
