//! A table whose headings say which column is which. A file may have a header for each section or page.

use super::{
    candidate::{Candidate, Layout, ReadOptions},
    cost,
    merged::is_merged_column,
    section::TableSection,
};
use crate::{
    draft::{DraftEntry, Meaning},
    heading::{self, About, Heading},
    line_kind::LineKind,
    name,
    reading::Column,
    role::ColumnRole,
    row::{Row, filled_in_column},
    sheet::CellTable,
    words::{self, WordKind},
};

/// How far down a first header is looked for, and one that is not plainly a header.
const MOST_TITLE_ROWS: usize = 50;
const MOST_TITLE_ROWS_IF_UNSURE: usize = 10;
const SAMPLED_ROWS: usize = 200;

fn headings(row: &Row) -> Vec<Option<Heading>> {
    row.cells.iter().map(|cell| Heading::of(cell)).collect()
}

/// Whether a row is plainly a header. The whole row must bear that out: in `James,Last,Owls,13` only one cell is a
/// heading, and it gives no first name.
fn is_plain_header(row: &Row) -> bool {
    let headings: Vec<Heading> = headings(row).into_iter().flatten().collect();
    let has_given_name = headings.iter().any(|heading| heading.is_sure_name() && heading.role != ColumnRole::Last);
    let known = headings.iter().filter(|heading| !heading.is_bare && heading.about != About::Unknown).count();
    let is_mostly_known =
        known * 2 > row.filled().count() && headings.iter().any(|heading| heading.role.is_name() && !heading.is_bare);
    (has_given_name || is_mostly_known) && !row.filled().any(name::is_address)
}

/// Whether a column holds names, which it does if its cells are varied, and are not yes and no.
fn holds_names(rows: &[Row], column: usize) -> bool {
    let cells = filled_in_column(&rows[..rows.len().min(SAMPLED_ROWS)], column);
    let is_name = |cell: &&&str| {
        name::is_plausible(cell) && !words::is_any(&[WordKind::Yes, WordKind::No, WordKind::Youth], cell)
    };
    let distinct = cells.iter().filter(is_name).collect::<std::collections::BTreeSet<_>>().len();
    distinct * 3 > cells.len()
}

/// The headings of a header. One that only may head names is kept if the cells below it agree.
fn borne_out(header: &Row, rows: &[Row]) -> Vec<Option<Heading>> {
    let is_borne_out = |heading: &Heading, column| {
        !heading.role.is_name() || heading.is_sure_name() || heading.about == About::Other || holds_names(rows, column)
    };
    let columns = headings(header).into_iter().enumerate();
    columns.map(|(column, heading)| heading.filter(|heading| is_borne_out(heading, column))).collect()
}

fn first_header(table: &CellTable) -> Option<usize> {
    let rows = &table.rows;
    // Between commas, a lone "Name" heads a list of "Okafor, Ada".
    let is_wide = |row: &Row| {
        row.lone().is_none() || (!table.has_commas && Heading::of(row.cell(0)).is_some_and(Heading::is_sure_name))
    };
    let plain = rows.iter().take(MOST_TITLE_ROWS).position(|row| is_wide(row) && is_plain_header(row));
    let wide_rows = (0..rows.len().min(MOST_TITLE_ROWS_IF_UNSURE)).filter(|&index| rows[index].lone().is_none());
    plain.or_else(|| wide_rows.take(2).find(|&index| is_likely_header(&rows[index], &rows[index + 1..])))
}

/// Whether a row that is not plainly a header has a heading of names that the rows below bear out and never repeat.
fn is_likely_header(row: &Row, below: &[Row]) -> bool {
    let heads_names = |(column, heading): (usize, &Option<Heading>)| {
        heading.is_some_and(|heading| heading.role.is_name() && (heading.is_bare || heading.role != ColumnRole::Last))
            && below.iter().all(|other| other.cell(column) != row.cell(column))
    };
    let has_data = row.filled().any(|cell| name::is_address(cell) || !cell.contains(char::is_alphabetic));
    !has_data && borne_out(row, below).iter().enumerate().any(heads_names)
}

pub(crate) fn has_header(table: &CellTable) -> bool {
    first_header(table).is_some()
}

fn sections(table: &CellTable) -> Option<Vec<TableSection<'_>>> {
    let rows = &table.rows;
    let mut headers = vec![first_header(table)?];
    for (index, row) in rows.iter().enumerate().skip(headers[0] + 1) {
        // Only the start of a row is looked at first, as there may be thousands.
        let may_be_one = || row.filled().take(4).any(|cell| Heading::of(cell).is_some_and(|heading| !heading.is_bare));
        let repeats_the_last = row.cells == rows[headers[headers.len() - 1]].cells;
        if repeats_the_last || (row.lone().is_none() && may_be_one() && is_plain_header(row)) {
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
        under_header(&rows[starts[number]..header], &rows[header], &rows[header + 1..starts[number + 1]])
    };
    Some(headers.iter().enumerate().map(section).collect())
}

fn under_header<'a>(titles: &'a [Row], header: &'a Row, rows: &'a [Row]) -> TableSection<'a> {
    let mut roles = heading::roles(&borne_out(header, rows));
    let is_first_column_free = roles[0] == ColumnRole::Ignore && Heading::of(header.cell(0)).is_none();
    if is_first_column_free && !roles.contains(&ColumnRole::Group) && is_merged_column(rows, 0) {
        roles[0] = ColumnRole::Group;
    }
    TableSection { titles, header: Some(header), heads_groups: false, roles, rows }
}

pub(super) fn candidate(table: &CellTable, options: ReadOptions) -> Option<Candidate> {
    let mut sections = sections(table)?;
    let header_of = |section: &TableSection| section.header.map(|row| row.cells.clone());
    let read = |sections: &[TableSection]| -> Vec<Vec<DraftEntry>> {
        let is_uniform =
            sections.len() > 1 && sections.iter().all(|section| header_of(section) == header_of(&sections[0]));
        sections.iter().map(|section| section.drafts(is_uniform, options.today)).collect()
    };
    let mut drafts = read(&sections);
    let players = |number: &usize| drafts[*number].iter().filter(|draft| draft.meaning == Meaning::Player).count();
    let main = (0..sections.len()).rev().max_by_key(players).unwrap_or(0);
    if let Some(roles) = options.roles {
        let header = header_of(&sections[main]);
        for section in sections.iter_mut().filter(|section| header_of(section) == header) {
            section.roles = roles.to_vec();
        }
        drafts = read(&sections);
    }

    let columns = sections[main].columns();
    let is_guessed = |column: &&Column| {
        column.role.is_name() && Heading::of(&column.heading).is_some_and(|heading| heading.about == About::Unknown)
    };
    let guessed_heading =
        columns.iter().find(is_guessed).filter(|_| options.roles.is_none()).map(|column| column.heading.clone());
    let numbered = |(section, drafts): (usize, Vec<DraftEntry>)| {
        drafts.into_iter().map(move |draft| DraftEntry { section, ..draft })
    };
    let drafts = drafts.into_iter().enumerate().flat_map(numbered).collect();
    let cost = if guessed_heading.is_some() { cost::SLIGHT } else { 0 };
    Some(Candidate { layout: Layout::Headed, sheet: None, drafts, columns, cost, guessed_heading })
}
