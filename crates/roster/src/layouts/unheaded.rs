//! A table with no headings that are known: each way in which its columns could hold names.

use super::{
    candidate::{Candidate, Context, Layout},
    cost,
    merged::is_merged_column,
    table::Section,
};
use crate::{
    age,
    heading::{About, Heading},
    item::{Item, Meaning},
    line_kind, name,
    role::Role,
    row::Row,
    sheet::Table,
    words::{self, Kind},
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

fn mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| test(cell)).count() * 2 > cells.len()
}

fn is_like_a_group(cell: &str) -> bool {
    line_kind::names_a_group(line_kind::undecorated(cell)) || Kind::GroupHint.is(cell) || words::is_adult(cell)
}

fn content(cells: &[&str], rows: usize) -> Content {
    let numbers: Vec<u8> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
    let counts_rows = numbers.len() > 2 && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    let is_yes_or_no = |cell: &str| words::is_any(&[Kind::Yes, Kind::No], cell);
    let is_text = mostly(cells, |cell| {
        name::is_plausible(cell) && !age::is_date(cell) && stated_age(cell).is_none() && !is_yes_or_no(cell)
    });
    if is_text && (cost::is_repetitive(cells) || mostly(cells, is_like_a_group)) {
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
    let of_column = |at| {
        let cells: Vec<&str> = rows.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty()).collect();
        if at == 0 && is_merged_column(rows, at) { Content::Groups } else { content(&cells, rows.len()) }
    };
    (0..width).map(of_column).collect()
}

/// The columns of names get `name_roles` in turn, and the others go by their content.
fn roles(contents: &[Content], name_roles: impl IntoIterator<Item = Role>) -> Vec<Role> {
    let mut name_roles = name_roles.into_iter();
    let role = |content: &Content| match content {
        Content::Names => name_roles.next().unwrap_or(Role::Ignore),
        Content::Groups => Role::Group,
        Content::Ages => Role::Age,
        Content::Births => Role::Birth,
        Content::Other => Role::Ignore,
    };
    contents.iter().map(role).collect()
}

/// A first row of words above a column of numbers is a header, though in words not known here.
fn is_unknown_header(first: &Row, rest: &[Row]) -> bool {
    let is_wordy = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let is_numeric = |column| {
        let mut cells = rest.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.all(|cell| !is_wordy(cell))
    };
    let is_heading =
        |cell: &&str| Heading::of(cell).is_some_and(|heading| !heading.is_bare && heading.about != About::Unknown);
    (0..first.cells.len()).any(|column| is_wordy(first.cell(column)) && is_numeric(column))
        || first.filled().filter(is_heading).count() > 1
}

pub(super) fn candidates(table: &Table, context: Context) -> Vec<Candidate> {
    let rows = &table.rows[..];
    let Some(top) = rows.iter().position(|row| row.lone().is_none()) else { return Vec::new() };
    let body = &rows[top + 1..];
    let headed = |roles, heads_groups| Section {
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
        let mut contents = contents(&rows[top..]);
        if !contents.contains(&Content::Names) {
            // Many share a name, and so it looks like a group's.
            contents
                .iter_mut()
                .filter(|content| **content == Content::Groups)
                .take(1)
                .for_each(|content| *content = Content::Names);
        }
        let name_columns = contents.iter().filter(|content| **content == Content::Names).count();
        let has_groups = contents.contains(&Content::Groups);
        let third = if has_groups { Role::Ignore } else { Role::Group };
        let every = vec![Role::Name; name_columns];
        let ways = [
            (Layout::FirstThenLast, vec![Role::First, Role::Last, third], name_columns > 1),
            (Layout::LastThenFirst, vec![Role::Last, Role::First, third], name_columns > 1),
            (Layout::WholeNames, vec![Role::Name, third], name_columns > 0),
            (Layout::RowAGroup, every.clone(), name_columns > 1 && contents[0] == Content::Groups),
            (Layout::NameACell, every, name_columns > 1 && !body.is_empty() && contents[0] != Content::Groups),
        ];
        for (layout, name_roles, _) in ways.into_iter().filter(|(.., is_possible)| *is_possible) {
            let roles = roles(&contents, name_roles);
            sections.push((layout, Section { titles: &[], header: None, heads_groups: false, roles, rows }));
        }
    }
    let roles = roles_under_groups(&rows[top], body);
    if roles.iter().filter(|role| matches!(role, Role::Name | Role::First)).count() > 1 {
        sections.push((Layout::ColumnAGroup, headed(roles, true)));
    }
    sections.into_iter().map(|(layout, section)| candidate(layout, section, table, context)).collect()
}

/// Where a group's name stands over two columns, those have the two parts of each name.
fn roles_under_groups(top: &Row, body: &[Row]) -> Vec<Role> {
    let found = contents(body);
    let cells =
        |column| -> Vec<&str> { body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect() };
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
            roles[column] = Role::Name;
        } else if mostly(&cells(column), name::is_in_capitals) && !mostly(&cells(column + 1), name::is_in_capitals) {
            roles[column..=column + 1].copy_from_slice(&[Role::Last, Role::First]);
        } else {
            roles[column..=column + 1].copy_from_slice(&[Role::First, Role::Last]);
        }
    }
    roles
}

fn candidate(layout: Layout, mut section: Section, table: &Table, context: Context) -> Candidate {
    if let Some(roles) = context.roles {
        section.roles = roles.to_vec();
    }
    let items = section.items(false, context.today);
    let cost = assumptions(layout, &section, &items, table);
    Candidate { layout, sheet: None, items, columns: section.columns(), cost, guessed_heading: None }
}

fn assumptions(layout: Layout, section: &Section, items: &[Item], table: &Table) -> u32 {
    let players = || items.iter().filter_map(Item::player);
    let bare_names = players().filter(|details| details.last.is_empty()).count() as u32;
    let own_groups: Vec<&str> = players().filter_map(|details| details.group.as_deref()).collect();
    let heads: Vec<&str> =
        items.iter().filter(|item| item.meaning == Meaning::Group).map(|item| item.text.as_str()).collect();
    let unlikely = |groups: &[&str]| groups.iter().filter(|group| !is_like_a_group(group)).count() as u32;
    let unlikely_groups = if cost::is_repetitive(&own_groups) { 0 } else { unlikely(&own_groups) };

    let top: Vec<&str> = section.header.or(section.rows.first()).into_iter().flat_map(Row::filled).collect();
    let has_groups_on_top = line_kind::could_all_be_groups(&top);
    let mut cost = match layout {
        Layout::Headed => cost::SLIGHT * section.rows.len() as u32,
        Layout::ColumnAGroup
            if has_groups_on_top || (!heads.is_empty() && unlikely(&heads) * 2 <= heads.len() as u32) =>
        {
            return 0;
        }
        Layout::ColumnAGroup => {
            let full_names = heads.iter().filter(|head| name::looks_like_a_full_one(head) && !is_like_a_group(head));
            cost::GUESS * bare_names + cost::SLIGHT * unlikely(&heads) + cost::LEFT_OUT * full_names.count() as u32
        }
        Layout::NameACell => cost::GUESS * (bare_names + u32::from(has_groups_on_top)),
        // With two names in a row, they are one child's as often as not.
        Layout::RowAGroup if section.roles.iter().filter(|role| **role == Role::Name).count() == 2 => {
            cost::GUESS * bare_names
        }
        Layout::LastThenFirst => cost::SLIGHT,
        _ => 0,
    };
    if layout != Layout::ColumnAGroup && !is_merged_column(section.rows, 0) {
        cost += cost::IMPLAUSIBLE * (unlikely_groups + unlikely(&heads));
    }
    // "Okafor, Ada" is how people type one name.
    if unlikely_groups > 0 || section.roles.iter().all(|role| role.is_name() || *role == Role::Ignore) {
        cost += cost::GUESS * table.typed_rows as u32;
    }
    cost
}
