//! Accounts for the rows of a table, once each column has a role.

use chrono::NaiveDate;

use super::{block_reader::BlockReader, blocks::blocks, column_content};
use crate::{
    attendance,
    budget::MAX_ROWS,
    draft::{DraftEntry, Meaning, SkipReason},
    given_names,
    line_kind::{self, Among, LineKind},
    name,
    reading::{Column, shortened},
    role::ColumnRole,
    row::{Row, filled_in_column},
    words::{self, WordKind},
    written::{Habits, WrittenName},
};

/// Reading stops at this many players. That is far more than an event takes, so the roster is refused either way.
const MOST_PLAYERS_READ: usize = 4 * MAX_ROWS;

/// The rows under one header, or a whole table that has none.
pub(super) struct TableSection<'a> {
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    /// Whether the header's cells name groups, and not what the columns hold.
    pub heads_groups: bool,
    pub roles: Vec<ColumnRole>,
    pub rows: &'a [Row],
}

impl TableSection<'_> {
    pub fn columns(&self) -> Vec<Column> {
        let width = self.rows.iter().chain(self.header).map(|row| row.cells.len()).max().unwrap_or(0);
        let column = |at| Column {
            heading: shortened(self.header.map_or("", |header| header.cell(at))),
            sample: shortened(self.rows.iter().map(|row| row.cell(at)).find(|cell| !cell.is_empty()).unwrap_or("")),
            role: self.roles.get(at).copied().unwrap_or(ColumnRole::Ignore),
        };
        (0..width).map(column).collect()
    }

    /// Reads every row. `titles_are_groups` is for a file in which one table after another has the same header.
    pub fn drafts(&self, titles_are_groups: bool, today: NaiveDate) -> Vec<DraftEntry> {
        let mut readers: Vec<BlockReader> = blocks(&self.roles)
            .into_iter()
            .map(|block| BlockReader::new(block, self.header, self.rows, &self.roles, today))
            .collect();
        let is_repetitive = |column| column_content::is_repetitive(&filled_in_column(self.rows, column));
        let repetitive: Vec<bool> = (0..self.columns().len()).map(is_repetitive).collect();
        let mut drafts = Vec::new();
        let complete = |row: &Row, of_row: Vec<DraftEntry>| self.with_unused_names(row, of_row, &repetitive);
        for row in self.titles {
            let may_be_group = titles_are_groups && self.titles.last().is_some_and(|last| last.line == row.line);
            drafts.extend(complete(row, read_title(row, may_be_group, &mut readers)));
        }
        if let Some(header) = self.header {
            let heading = || vec![DraftEntry::new(header.line, &joined(header), Meaning::Heading)];
            drafts.extend(complete(
                header,
                if self.heads_groups { read_groups(header, &mut readers) } else { heading() },
            ));
        }
        let mut players = 0;
        for (index, row) in self.rows.iter().enumerate() {
            let of_row = complete(row, self.read_row(index, &mut readers));
            players += of_row.iter().filter_map(DraftEntry::player).count();
            drafts.extend(of_row);
            if players > MOST_PLAYERS_READ {
                break;
            }
        }
        drafts
    }

    fn read_row(&self, index: usize, readers: &mut [BlockReader]) -> Vec<DraftEntry> {
        let row = &self.rows[index];
        let cells: Vec<&str> = row.filled().collect();
        let may_head_groups = self.heads_groups && cells.len() == readers.len();
        if may_head_groups
            && cells.iter().any(|cell| line_kind::names_a_group(cell))
            && line_kind::could_all_be_groups(&cells)
        {
            return read_groups(row, readers);
        }
        if let Some(draft) = read_whole_row(row, readers) {
            return vec![draft];
        }
        let mut drafts = Vec::new();
        for (block, reader) in readers.iter_mut().enumerate() {
            let read = reader.read(row, index, self.header.is_some());
            drafts.extend(read.into_iter().map(|draft| DraftEntry { block: Some(block), ..draft }));
        }
        drafts
    }

    /// Adds an entry for each of a row's cells that looks like a name and is in no entry yet, and one for a row that
    /// has none. Nothing is then lost in silence.
    fn with_unused_names(&self, row: &Row, mut drafts: Vec<DraftEntry>, repetitive: &[bool]) -> Vec<DraftEntry> {
        let own_groups = drafts.iter().filter_map(|draft| draft.player()?.group.as_deref());
        let told = Vec::from_iter(drafts.iter().map(|draft| draft.text.as_str()).chain(own_groups)).join("\n");
        let is_told = |word: &str| told.contains(word);
        let is_unused = |(_, cell): &(usize, &String)| {
            name::is_name_like(cell)
                && !cell.split([' ', ',']).all(is_told)
                && !words::is_any(&[WordKind::Yes, WordKind::No], cell)
        };
        let skip = |(column, cell): (usize, &String)| {
            let is_headed = self.header.is_some_and(|header| !header.cell(column).is_empty());
            let has_role = self.roles.get(column).is_some_and(|role| *role != ColumnRole::Ignore);
            if is_headed || has_role || (repetitive.get(column) == Some(&true) && !cell.contains(' ')) {
                DraftEntry {
                    unused_column: Some(column),
                    ..DraftEntry::skipped(row.line, cell, SkipReason::OtherColumn)
                }
            } else {
                DraftEntry::skipped(row.line, cell, SkipReason::Stray).doubted_if_name_like()
            }
        };
        let mut unused: Vec<DraftEntry> = row.cells.iter().enumerate().filter(is_unused).map(skip).collect();
        if drafts.is_empty() && !unused.iter().any(|draft| draft.meaning == Meaning::Skipped(SkipReason::Stray)) {
            let start = row.filled().next().unwrap_or("");
            unused.retain(|draft| draft.text != start);
            drafts.push(DraftEntry::skipped(row.line, start, SkipReason::NoName));
        }
        drafts.append(&mut unused);
        drafts
    }
}

fn joined(row: &Row) -> String {
    row.filled().collect::<Vec<_>>().join(", ")
}

/// An entry for text that bears on every block.
fn draft_for_all(line: usize, text: &str, kind: LineKind, readers: &mut [BlockReader]) -> DraftEntry {
    let mut draft = DraftEntry::skipped(line, text, SkipReason::Title);
    for reader in readers {
        draft = DraftEntry::other(line, text, kind, &mut reader.among);
    }
    draft
}

fn read_title(row: &Row, may_be_group: bool, readers: &mut [BlockReader]) -> Vec<DraftEntry> {
    let Some(text) = row.lone() else {
        let heads_each_block = readers.len() > 1 && readers.iter().all(|reader| reader.block.lone_cell(row).is_some());
        if heads_each_block && row.filled().count() == readers.len() {
            return read_groups(row, readers);
        }
        return vec![DraftEntry::skipped(row.line, &joined(row), SkipReason::Title).doubted_if_name_like()];
    };
    let kind = match LineKind::of(text) {
        LineKind::Name if may_be_group => LineKind::Group(text),
        kind => kind,
    };
    vec![draft_for_all(row.line, text, kind, readers)]
}

/// Reads a row that has the name of a group above each block.
fn read_groups(row: &Row, readers: &mut [BlockReader]) -> Vec<DraftEntry> {
    let mut drafts = Vec::new();
    for (block, reader) in readers.iter_mut().enumerate() {
        for text in reader.block.span.clone().map(|column| row.cell(column)).filter(|cell| !cell.is_empty()) {
            let is_over_names = reader.block.cells(row, ColumnRole::Name).any(|cell| cell == text)
                || reader.block.lone_cell(row).is_some();
            let kind = match LineKind::of(text) {
                _ if !is_over_names => LineKind::Heading,
                LineKind::Section(among) if among != Among::Players => LineKind::Section(among),
                LineKind::Section(among) if attendance::says_coming(text) => LineKind::Section(among),
                _ => LineKind::Group(line_kind::undecorated(text)),
            };
            let draft = DraftEntry::other(row.line, text, kind, &mut reader.among);
            let is_unknown = draft.meaning == Meaning::Group && !line_kind::names_a_group(&draft.text);
            let draft = if is_unknown { draft.doubted_if_name_like() } else { draft };
            drafts.push(DraftEntry { block: Some(block), ..draft });
        }
    }
    drafts
}

/// Reads a row that pays no heed to the columns, such as a comment, a sum or a title. It gives None for any other.
fn read_whole_row(row: &Row, readers: &mut [BlockReader]) -> Option<DraftEntry> {
    let start = row.filled().next()?;
    if line_kind::is_comment(start) && !line_kind::names_a_group(line_kind::undecorated(start)) {
        return Some(DraftEntry::skipped(row.line, &joined(row), SkipReason::Remark));
    }
    // A sum has no first name beside it, and a child called Count does.
    let has_first_name = row.filled().skip(1).take(2).any(given_names::begins) && !start.contains(' ');
    if line_kind::is_not_a_person(start) && !has_first_name {
        return Some(DraftEntry::skipped(row.line, start, SkipReason::NotAPerson));
    }
    let is_remark = |text: &str| readers.iter().all(|reader| reader.habits.is_remark(text));
    let unexplained = match row.lone() {
        Some(text) => WrittenName::of(text, &Habits::default()).name,
        None if start.contains(": ") => joined(row),
        None => return None,
    };
    if is_remark(&unexplained) && !matches!(LineKind::of(start), LineKind::Section(_)) {
        return Some(DraftEntry::remark(row.line, &joined(row)));
    }
    let text = row.lone()?;
    let is_phrase = text.split(' ').count() > 2 && text.split(' ').any(name::is_lower_case_word);
    let kind = match LineKind::of(Habits::default().without_marker(text)) {
        LineKind::Name if text.contains(": ") => LineKind::NotAPerson,
        LineKind::Name if text.contains(' ') && readers.iter().all(|reader| reader.has_group_rows) => {
            LineKind::Group(text)
        }
        LineKind::Name if is_phrase && readers.iter().all(|reader| reader.has_last_names) => {
            return Some(DraftEntry::remark(row.line, text));
        }
        LineKind::Name => return None,
        // Within one of several lists it is that list's own.
        LineKind::Group(_) | LineKind::Section(_) if readers.len() > 1 => return None,
        kind => kind,
    };
    Some(draft_for_all(row.line, text, kind, readers))
}
