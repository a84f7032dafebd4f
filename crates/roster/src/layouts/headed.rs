//! A table whose headings say which column is which. A file may have a header for each section or page.

use super::{
    candidate::{Candidate, Context, Layout},
    cost,
    merged::is_merged_column,
    table::Section,
};
use crate::{
    heading::{self, About, Heading},
    item::{Item, Meaning},
    line_kind::LineKind,
    name,
    reading::Column,
    role::Role,
    row::Row,
    sheet::Table,
    words::{self, Kind},
};

/// How far down a first header is looked for, and one that is not plainly a header.
const MOST_TITLE_ROWS: usize = 50;
const MOST_TITLE_ROWS_IF_UNSURE: usize = 10;
const SAMPLED_ROWS: usize = 200;

fn headings(row: &Row) -> Vec<Option<Heading>> {
    row.cells.iter().map(|cell| Heading::of(cell)).collect()
}

/// The whole row must bear it out: in `James,Last,Owls,13` only one cell is a heading, and it gives no first name.
fn is_plain_header(row: &Row) -> bool {
    let headings: Vec<Heading> = headings(row).into_iter().flatten().collect();
    let has_given_name = headings.iter().any(|heading| heading.is_sure_name() && heading.role != Role::Last);
    let known = headings.iter().filter(|heading| !heading.is_bare && heading.about != About::Unknown).count();
    let is_mostly_known =
        known * 2 > row.filled().count() && headings.iter().any(|heading| heading.role.is_name() && !heading.is_bare);
    (has_given_name || is_mostly_known) && !row.filled().any(name::is_address)
}

/// A column holds names if they are varied, and not yes and no.
fn holds_names(rows: &[Row], column: usize) -> bool {
    let cells: Vec<&str> =
        rows.iter().take(SAMPLED_ROWS).map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let is_name = |cell: &&&str| name::is_plausible(cell) && !words::is_any(&[Kind::Yes, Kind::No, Kind::Youth], cell);
    let distinct = cells.iter().filter(is_name).collect::<std::collections::BTreeSet<_>>().len();
    distinct * 3 > cells.len()
}

/// Those that are not plainly a name's count only if the cells below agree.
fn borne_out(header: &Row, rows: &[Row]) -> Vec<Option<Heading>> {
    let is_borne_out = |heading: &Heading, column| {
        !heading.role.is_name() || heading.is_sure_name() || heading.about == About::Other || holds_names(rows, column)
    };
    headings(header)
        .into_iter()
        .enumerate()
        .map(|(column, heading)| heading.filter(|heading| is_borne_out(heading, column)))
        .collect()
}

fn first_header(table: &Table) -> Option<usize> {
    let rows = &table.rows;
    // Between commas, a lone "Name" heads a list of "Okafor, Ada".
    let is_wide = |row: &Row| {
        row.lone().is_none() || (!table.has_commas && Heading::of(row.cell(0)).is_some_and(Heading::is_sure_name))
    };
    let is_plain = |row: &Row| is_wide(row) && is_plain_header(row);
    let is_likely = |&index: &usize| {
        let row = &rows[index];
        let is_name = |(column, heading): (usize, &Option<Heading>)| {
            let is_once = rows[index + 1..].iter().all(|other| other.cell(column) != row.cell(column));
            heading.is_some_and(|heading| heading.role.is_name() && (heading.is_bare || heading.role != Role::Last))
                && is_once
        };
        let has_data = row.filled().any(|cell| name::is_address(cell) || !cell.contains(char::is_alphabetic));
        is_wide(row) && !has_data && borne_out(row, &rows[index + 1..]).iter().enumerate().any(is_name)
    };
    let first_wide = || {
        (0..rows.len().min(MOST_TITLE_ROWS_IF_UNSURE))
            .filter(|&index| rows[index].lone().is_none())
            .take(2)
            .find(is_likely)
    };
    let plain = rows.iter().take(MOST_TITLE_ROWS).position(is_plain);
    plain.or_else(first_wide)
}

pub(crate) fn has_header(table: &Table) -> bool {
    first_header(table).is_some()
}

fn sections(table: &Table) -> Option<Vec<Section<'_>>> {
    let rows = &table.rows;
    let mut headers = vec![first_header(table)?];
    for (index, row) in rows.iter().enumerate().skip(headers[0] + 1) {
        // Only the start of a row is looked at first, as there may be thousands.
        let may_be_one = || row.filled().take(4).any(|cell| Heading::of(cell).is_some_and(|heading| !heading.is_bare));
        if row.cells == rows[headers[headers.len() - 1]].cells
            || (row.lone().is_none() && may_be_one() && is_plain_header(row))
        {
            headers.push(index);
        }
    }
    // A child with nothing but a name may be the last on a page, so a title must show that it is one.
    let is_title = |index: usize| {
        let is_set_apart = rows[index].line > rows[index - 1].line + 1;
        rows[index].lone().is_some_and(|text| is_set_apart || LineKind::of(text) != LineKind::Name)
    };
    let mut starts = vec![0];
    for pair in headers.windows(2) {
        starts.push((pair[0] + 1..pair[1]).rev().take_while(|&index| is_title(index)).last().unwrap_or(pair[1]));
    }
    starts.push(rows.len());
    let section = |(number, &header): (usize, &usize)| {
        let body = &rows[header + 1..starts[number + 1]];
        let mut roles = heading::roles(&borne_out(&rows[header], body));
        if roles[0] == Role::Ignore
            && !roles.contains(&Role::Group)
            && Heading::of(rows[header].cell(0)).is_none()
            && is_merged_column(body, 0)
        {
            roles[0] = Role::Group;
        }
        Section {
            titles: &rows[starts[number]..header],
            header: Some(&rows[header]),
            heads_groups: false,
            roles,
            rows: body,
        }
    };
    Some(headers.iter().enumerate().map(section).collect())
}

pub(super) fn candidate(table: &Table, context: Context) -> Option<Candidate> {
    let mut sections = sections(table)?;
    let header_of = |section: &Section| section.header.map(|row| row.cells.clone());
    let read = |sections: &[Section]| -> Vec<Vec<Item>> {
        let is_uniform =
            sections.len() > 1 && sections.iter().all(|section| header_of(section) == header_of(&sections[0]));
        sections.iter().map(|section| section.items(is_uniform, context.today)).collect()
    };
    let mut items = read(&sections);
    let players = |number: &usize| items[*number].iter().filter(|item| item.meaning == Meaning::Player).count();
    let main = (0..sections.len()).rev().max_by_key(players).unwrap_or(0);
    if let Some(roles) = context.roles {
        let header = header_of(&sections[main]);
        for section in sections.iter_mut().filter(|section| header_of(section) == header) {
            section.roles = roles.to_vec();
        }
        items = read(&sections);
    }

    let columns = sections[main].columns();
    let is_guessed = |column: &&Column| {
        column.role.is_name() && Heading::of(&column.heading).is_some_and(|heading| heading.about == About::Unknown)
    };
    let guessed_heading =
        columns.iter().find(is_guessed).filter(|_| context.roles.is_none()).map(|column| column.heading.clone());
    let numbered = |(section, items): (usize, Vec<Item>)| items.into_iter().map(move |item| Item { section, ..item });
    Some(Candidate {
        layout: Layout::Headed,
        sheet: None,
        items: items.into_iter().enumerate().flat_map(numbered).collect(),
        columns,
        cost: if guessed_heading.is_some() { cost::SLIGHT } else { 0 },
        guessed_heading,
    })
}
