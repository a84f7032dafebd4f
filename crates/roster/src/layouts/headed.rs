//! A table whose headings say which column is which. A file may have a header for each section or page.

use super::{
    candidate::{Candidate, Layout, ReadOptions},
    column_roles::Sample,
    cost,
    section::TableSection,
    spare,
};
use crate::{
    draft::{DraftEntry, Meaning},
    given_names,
    heading::{About, Heading},
    line_kind::LineKind,
    name,
    reading::Column,
    role::ColumnRole,
    row::Row,
    sheet::CellTable,
};

/// How far down a first header is looked for, and one that is not plainly a header.
const MOST_TITLE_ROWS: usize = 50;
const MOST_TITLE_ROWS_IF_UNSURE: usize = 10;

fn headings(row: &Row) -> Vec<Option<Heading>> {
    row.cells.iter().map(|cell| Heading::of(cell)).collect()
}

/// Whether a row is plainly a header. The whole row must bear that out: in `James,Last,Owls,13` only one cell is a
/// heading, and it gives no first name. `above` is the row before it, if there is one.
fn is_plain_header(row: &Row, above: Option<&Row>) -> bool {
    let headings: Vec<Heading> = headings(row).into_iter().flatten().collect();
    let has_given_name = headings.iter().any(|heading| heading.is_sure_name() && heading.role != ColumnRole::Last);
    let known = headings.iter().filter(|heading| !heading.is_bare && heading.about != About::Unknown).count();
    let is_mostly_known =
        known * 2 > row.filled().count() && headings.iter().any(|heading| heading.role.is_name() && !heading.is_bare);
    let is_a_childs = known < 3 && has_a_childs_cells(row, above);
    ((has_given_name && !is_a_childs) || is_mostly_known) && !row.filled().any(name::is_address)
}

/// Whether a row that has a heading in it is more likely a child's, as `Ona,Nombre` is. It is if it has a first name
/// too, or follows straight on from a row of the same shape.
fn has_a_childs_cells(row: &Row, above: Option<&Row>) -> bool {
    let shape = |row: &Row| Vec::from_iter(row.cells.iter().map(|cell| (cell.is_empty(), name::is_name_like(cell))));
    let goes_on = |above: &Row| above.line + 1 == row.line && above.lone().is_none() && shape(above) == shape(row);
    let is_first_name = |cell: &str| !cell.contains(' ') && given_names::begins(cell) && Heading::of(cell).is_none();
    row.filled().take(3).any(is_first_name) || above.is_some_and(goes_on)
}

fn first_header(table: &CellTable) -> Option<usize> {
    let rows = &table.rows;
    // Between commas, a lone "Name" heads a list of "Okafor, Ada".
    let is_wide = |row: &Row| {
        row.lone().is_none() || (!table.has_commas && Heading::of(row.cell(0)).is_some_and(Heading::is_sure_name))
    };
    let above = |index: usize| rows[..index].last();
    let plain =
        (0..rows.len().min(MOST_TITLE_ROWS)).find(|&at| is_wide(&rows[at]) && is_plain_header(&rows[at], above(at)));
    let wide_rows = (0..rows.len().min(MOST_TITLE_ROWS_IF_UNSURE)).filter(|&index| rows[index].lone().is_none());
    plain.or_else(|| {
        wide_rows
            .take(2)
            .find(|&at| !has_a_childs_cells(&rows[at], above(at)) && is_likely_header(&rows[at], &rows[at + 1..]))
    })
}

/// Whether a row that is not plainly a header has a heading of names that the rows below bear out and never repeat.
fn is_likely_header(row: &Row, below: &[Row]) -> bool {
    let heads_names = |(column, heading): (usize, &Option<Heading>)| {
        heading.is_some_and(|heading| heading.role.is_name() && (heading.is_bare || heading.role != ColumnRole::Last))
            && below.iter().all(|other| other.cell(column) != row.cell(column))
    };
    let has_data = row.filled().any(|cell| name::is_address(cell) || !cell.contains(char::is_alphabetic));
    !has_data && Sample::new(row, below).borne_out().iter().enumerate().any(heads_names)
}

pub(crate) fn has_header(table: &CellTable) -> bool {
    first_header(table).is_some()
}

/// Whether a row within a table begins another. One that follows straight on needs more than one heading to show it, or a
/// cell of the `last` header, since a child may be called Nombre.
fn is_another_header(row: &Row, above: &Row, last: &Row) -> bool {
    let is_set_apart = row.line > above.line + 1 || above.lone().is_some();
    let has_several = headings(row).into_iter().flatten().nth(1).is_some();
    let shares_a_cell = row.filled().any(|cell| last.filled().any(|heading| heading == cell));
    (is_set_apart || has_several || shares_a_cell) && is_plain_header(row, Some(above))
}

fn sections(table: &CellTable) -> Option<Vec<TableSection<'_>>> {
    let rows = &table.rows;
    let mut headers = vec![first_header(table)?];
    for (index, row) in rows.iter().enumerate().skip(headers[0] + 1) {
        // Only the start of a row is looked at first, as there may be thousands.
        let may_be_one = || row.filled().take(4).any(|cell| Heading::of(cell).is_some_and(|heading| !heading.is_bare));
        let last = &rows[headers[headers.len() - 1]];
        if row.cells == last.cells
            || (row.lone().is_none() && may_be_one() && is_another_header(row, &rows[index - 1], last))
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
        let (titles, body) = (&rows[starts[number]..header], &rows[header + 1..starts[number + 1]]);
        let roles = Sample::new(&rows[header], body).roles(&table.hidden_columns);
        TableSection { titles, header: Some(&rows[header]), heads_groups: false, roles, rows: body }
    };
    Some(headers.iter().enumerate().map(section).collect())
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
    let spare = spare::column(&sections[main], &drafts[main]).filter(|_| options.roles.is_none());
    let numbered = |(section, drafts): (usize, Vec<DraftEntry>)| {
        drafts.into_iter().map(move |draft| DraftEntry { section, ..draft })
    };
    let drafts = drafts.into_iter().enumerate().flat_map(numbered).collect();
    let cost = if guessed_heading.is_some() { cost::SLIGHT } else { 0 };
    Some(Candidate { guessed_heading, spare, ..Candidate::new(Layout::Headed, drafts, columns, cost) })
}
