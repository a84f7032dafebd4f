//! A table with no headings that are known: each way in which its columns could hold names.

use std::iter::repeat;

use super::{
    candidate::{Candidate, Layout, ReadOptions},
    column_content::{is_class_code, is_repetitive, mostly},
    cost,
    merged::is_merged_column,
    section::TableSection,
};
use crate::{
    age, attendance,
    draft::{DraftEntry, Meaning},
    given_names,
    heading::{About, Heading},
    line_kind, name,
    role::ColumnRole,
    row::{Row, filled_in_column},
    sheet::CellTable,
    words::{self, WordKind},
    written::stated_age,
};

const SAMPLED_ROWS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Names,
    Groups,
    Ages,
    Births,
    Other,
}

fn is_like_a_group(cell: &str) -> bool {
    line_kind::names_a_group(line_kind::undecorated(cell))
        || is_class_code(cell)
        || WordKind::GroupHint.is(cell)
        || words::is_adult(cell)
}

fn content(cells: &[&str], rows: usize) -> Content {
    let numbers: Vec<u8> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
    let counts_rows = numbers.len() > 2 && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    let is_yes_or_no = |cell: &str| {
        words::is_any(&[WordKind::Yes, WordKind::No, WordKind::Coming], cell) || attendance::says_away(cell)
    };
    let is_text = mostly(cells, |cell| {
        name::is_plausible(cell)
            && cell.parse::<f64>().is_err()
            && !age::is_date(cell)
            && stated_age(cell).is_none()
            && !is_yes_or_no(cell)
    });
    if cells.iter().all(|cell| WordKind::Gender.is(cell)) {
        Content::Other
    } else if is_text && (is_repetitive(cells) || mostly(cells, is_like_a_group)) {
        Content::Groups
    } else if is_text && (cells.len() > 1 || rows <= 2) {
        Content::Names
    } else if !counts_rows && mostly(cells, |cell| stated_age(cell).is_some_and(|age| age >= 5)) {
        Content::Ages
    } else if mostly(cells, age::is_date) {
        Content::Births
    } else {
        Content::Other
    }
}

fn contents(rows: &[Row]) -> Vec<Content> {
    let rows = &rows[..rows.len().min(SAMPLED_ROWS)];
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let of_column = |at| match at {
        0 if is_merged_column(rows, 0) => Content::Groups,
        _ => content(&filled_in_column(rows, at), rows.len()),
    };
    (0..width).map(of_column).collect()
}

/// A role for each column. The columns of names get `name_roles` in turn, and the others go by their content.
fn roles(contents: &[Content], name_roles: impl IntoIterator<Item = ColumnRole>) -> Vec<ColumnRole> {
    let mut name_roles = name_roles.into_iter();
    let role = |content: &Content| match content {
        Content::Names => name_roles.next().unwrap_or(ColumnRole::Ignore),
        Content::Groups => ColumnRole::Group,
        Content::Ages => ColumnRole::Age,
        Content::Births => ColumnRole::Birth,
        Content::Other => ColumnRole::Ignore,
    };
    contents.iter().map(role).collect()
}

/// Whether the first row is a header in words that are not known here, as words above a column of numbers are.
fn is_unknown_header(first: &Row, rest: &[Row]) -> bool {
    let is_wordy = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let is_numeric = |column| {
        let cells = filled_in_column(rest, column);
        !cells.is_empty() && !cells.into_iter().any(is_wordy)
    };
    let is_heading =
        |cell: &&str| Heading::of(cell).is_some_and(|heading| !heading.is_bare && heading.about != About::Unknown);
    let has_a_first_name = first.filled().any(given_names::begins);
    (!has_a_first_name && (0..first.cells.len()).any(|column| is_wordy(first.cell(column)) && is_numeric(column)))
        || first.filled().filter(is_heading).count() > 1
}

pub(super) fn candidates(table: &CellTable, options: ReadOptions) -> Vec<Candidate> {
    let rows = &table.rows[..];
    let Some(top) = rows.iter().position(|row| row.lone().is_none()) else { return Vec::new() };
    let body = &rows[top + 1..];
    let headed = |roles, heads_groups| TableSection {
        titles: &rows[..top],
        header: Some(&rows[top]),
        heads_groups,
        roles,
        rows: body,
    };
    let mut sections = Vec::new();
    if !body.is_empty() && is_unknown_header(&rows[top], body) {
        sections.push((Layout::Headed, headed(Vec::new(), false)));
    } else {
        for (layout, roles) in roles_without_header(&rows[top..]) {
            sections.push((layout, TableSection { titles: &[], header: None, heads_groups: false, roles, rows }));
        }
    }
    let roles = roles_under_groups(&rows[top], body);
    if roles.iter().filter(|role| matches!(role, ColumnRole::Name | ColumnRole::First)).count() > 1 {
        sections.push((Layout::ColumnAGroup, headed(roles, true)));
    }
    sections.into_iter().map(|(layout, section)| candidate(layout, section, table, options)).collect()
}

/// Each layout that rows with no header could have, with the roles that it gives their columns.
fn roles_without_header(rows: &[Row]) -> Vec<(Layout, Vec<ColumnRole>)> {
    let mut contents = contents(rows);
    // Where many children share a name, its column looks like one of groups.
    if !contents.contains(&Content::Names)
        && let Some(column) = contents.iter().position(|content| *content == Content::Groups)
    {
        contents[column] = Content::Names;
    }
    let name_columns = contents.iter().filter(|content| **content == Content::Names).count();
    let next = if contents.contains(&Content::Groups) { ColumnRole::Ignore } else { ColumnRole::Group };
    let mut layouts = Vec::new();
    if name_columns > 1 {
        layouts.push((Layout::FirstThenLast, roles(&contents, [ColumnRole::First, ColumnRole::Last, next])));
        layouts.push((Layout::LastThenFirst, roles(&contents, [ColumnRole::Last, ColumnRole::First, next])));
    }
    if name_columns > 0 {
        layouts.push((Layout::WholeNames, roles(&contents, [ColumnRole::Name, next])));
    }
    if name_columns > 1 && contents[0] == Content::Groups {
        layouts.push((Layout::RowAGroup, roles(&contents, repeat(ColumnRole::Name))));
    } else if name_columns > 1 && rows.len() > 1 {
        layouts.push((Layout::NameACell, roles(&contents, repeat(ColumnRole::Name))));
    }
    layouts
}

/// The roles of columns that are headed by groups. Where a group's name stands over two columns, those have the two
/// parts of each name.
fn roles_under_groups(top: &Row, body: &[Row]) -> Vec<ColumnRole> {
    let found = contents(body);
    let cells = |column| filled_in_column(body, column);
    let mut roles = roles(&found, []);
    for column in (0..found.len()).filter(|&column| matches!(found[column], Content::Names | Content::Other)) {
        // A patrol may have only one member so far.
        if top.cell(column).is_empty() || !cells(column).into_iter().any(name::is_plausible) {
            continue;
        }
        if found.get(column + 1) != Some(&Content::Names)
            || !top.cell(column + 1).is_empty()
            || mostly(&cells(column), |cell| name::main_words(cell) > 1)
        {
            roles[column] = ColumnRole::Name;
        } else if mostly(&cells(column), name::is_in_capitals) && !mostly(&cells(column + 1), name::is_in_capitals) {
            roles[column..=column + 1].copy_from_slice(&[ColumnRole::Last, ColumnRole::First]);
        } else {
            roles[column..=column + 1].copy_from_slice(&[ColumnRole::First, ColumnRole::Last]);
        }
    }
    roles
}

fn candidate(layout: Layout, mut section: TableSection, table: &CellTable, options: ReadOptions) -> Candidate {
    for (_, role) in section.roles.iter_mut().enumerate().filter(|(column, _)| table.hidden_columns.contains(column)) {
        *role = ColumnRole::Ignore;
    }
    if let Some(roles) = options.roles {
        section.roles = roles.to_vec();
    }
    let drafts = section.drafts(false, options.today);
    let cost = assumptions(layout, &section, &drafts, table);
    Candidate::new(layout, drafts, section.columns(), cost)
}

/// The cost of what a layout takes on trust.
fn assumptions(layout: Layout, section: &TableSection, drafts: &[DraftEntry], table: &CellTable) -> u32 {
    let players = || drafts.iter().filter_map(DraftEntry::player);
    let bare_names = players().filter(|person| person.last.is_empty()).count() as u32;
    let own_groups: Vec<&str> = players().filter_map(|person| person.group.as_deref()).collect();
    let heads: Vec<&str> =
        drafts.iter().filter(|draft| draft.meaning == Meaning::Group).map(|draft| draft.text.as_str()).collect();
    let unlikely = |groups: &[&str]| groups.iter().filter(|group| !is_like_a_group(group)).count() as u32;
    let unlikely_groups = if is_repetitive(&own_groups) { 0 } else { unlikely(&own_groups) };

    let top: Vec<&str> = section.header.or(section.rows.first()).into_iter().flat_map(Row::filled).collect();
    let is_sorted_by_replies =
        top.iter().any(|cell| attendance::says_away(cell)) && top.iter().any(|cell| attendance::says_coming(cell));
    let has_groups_on_top = line_kind::could_all_be_groups(&top) || is_sorted_by_replies;
    let are_heads_groups = !heads.is_empty() && unlikely(&heads) * 2 <= heads.len() as u32;
    let mut cost = match layout {
        Layout::Headed => cost::SLIGHT * section.rows.len() as u32,
        Layout::ColumnAGroup if has_groups_on_top || are_heads_groups => return 0,
        Layout::ColumnAGroup => {
            let full_names = heads.iter().filter(|head| name::is_full_name_like(head) && !is_like_a_group(head));
            cost::GUESS * bare_names + cost::SLIGHT * unlikely(&heads) + cost::LEFT_OUT * full_names.count() as u32
        }
        Layout::NameACell if has_groups_on_top => cost::GUESS * (bare_names + 1),
        Layout::NameACell => cost::GUESS * bare_names,
        // With two names in a row, they are one child's as often as not.
        Layout::RowAGroup if section.roles.iter().filter(|role| **role == ColumnRole::Name).count() == 2 => {
            cost::GUESS * bare_names
        }
        Layout::LastThenFirst => cost::SLIGHT,
        _ => 0,
    };
    if layout != Layout::ColumnAGroup && !is_merged_column(section.rows, 0) {
        cost += cost::IMPLAUSIBLE * (unlikely_groups + unlikely(&heads));
    }
    // "Okafor, Ada" is how people type one name.
    if unlikely_groups > 0 || section.roles.iter().all(|role| role.is_name() || *role == ColumnRole::Ignore) {
        cost += cost::GUESS * table.typed_rows as u32;
    }
    cost
}
