//! Accounts for the rows of a table, once each column has a role.

use chrono::NaiveDate;

use super::{block_reader::Reader, blocks::blocks, cost};
use crate::{
    item::{Details, Item, Meaning, SkipReason},
    line_kind::{self, LineKind},
    name,
    reading::{Column, short},
    role::Role,
    row::Row,
    words::{self, Kind},
    written::{Habits, Written},
};

/// The rows under one header, or a whole table that has none.
pub(super) struct Section<'a> {
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    /// The header's cells name groups, and not what the columns hold.
    pub heads_groups: bool,
    pub roles: Vec<Role>,
    pub rows: &'a [Row],
}

impl Section<'_> {
    pub fn columns(&self) -> Vec<Column> {
        let width = self.rows.iter().chain(self.header).map(|row| row.cells.len()).max().unwrap_or(0);
        let column = |at| Column {
            heading: short(self.header.map_or("", |header| header.cell(at))),
            sample: short(self.rows.iter().map(|row| row.cell(at)).find(|cell| !cell.is_empty()).unwrap_or("")),
            role: self.roles.get(at).copied().unwrap_or(Role::Ignore),
        };
        (0..width).map(column).collect()
    }

    /// `titles_are_groups` where one table after another has the same header.
    pub fn items(&self, titles_are_groups: bool, today: NaiveDate) -> Vec<Item> {
        let mut readers: Vec<Reader> =
            blocks(&self.roles).into_iter().map(|block| Reader::new(block, self.rows, today)).collect();
        let is_repetitive = |column| {
            let cells: Vec<&str> =
                self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
            cost::is_repetitive(&cells)
        };
        let repetitive: Vec<bool> = (0..self.columns().len()).map(is_repetitive).collect();
        let mut items = Vec::new();
        let mut add = |row: &Row, of_row: Vec<Item>| items.extend(self.with_unused_names(row, of_row, &repetitive));
        for row in self.titles {
            let may_be_group = titles_are_groups && self.titles.last().is_some_and(|last| last.line == row.line);
            add(row, read_title(row, may_be_group, &mut readers));
        }
        match self.header {
            Some(header) if self.heads_groups => add(header, read_groups(header, &mut readers)),
            Some(header) => add(header, vec![Item::new(header.line, &joined(header), Meaning::Heading)]),
            None => {}
        }
        for (index, row) in self.rows.iter().enumerate() {
            let cells: Vec<&str> = row.filled().collect();
            let has_known_group = || cells.iter().any(|cell| line_kind::names_a_group(cell));
            if self.heads_groups
                && cells.len() == readers.len()
                && has_known_group()
                && line_kind::could_all_be_groups(&cells)
            {
                add(row, read_groups(row, &mut readers));
                continue;
            }
            if let Some(item) = read_whole_row(row, &mut readers) {
                add(row, vec![item]);
                continue;
            }
            let of_block = |(block, reader): (usize, &mut Reader)| {
                let items = reader.read(row, index, self.header.is_some());
                items.into_iter().map(move |item| Item { block: Some(block), ..item })
            };
            add(row, readers.iter_mut().enumerate().flat_map(of_block).collect());
        }
        items
    }

    /// Whatever became of a row, each of its cells that looks like a name is then in some item, and so is the row.
    fn with_unused_names(&self, row: &Row, mut items: Vec<Item>, repetitive: &[bool]) -> Vec<Item> {
        let is_told = |word: &str| {
            let has_as_group = |details: &Details| details.group.as_ref().is_some_and(|group| group.contains(word));
            items.iter().any(|item| item.text.contains(word) || item.player().is_some_and(has_as_group))
        };
        let is_unused = |(_, cell): &(usize, &String)| {
            name::looks_like_one(cell)
                && !cell.split([' ', ',']).all(is_told)
                && !words::is_any(&[Kind::Yes, Kind::No], cell)
        };
        let skip = |(column, cell): (usize, &String)| {
            let is_headed = self.header.is_some_and(|header| !header.cell(column).is_empty());
            let has_role = self.roles.get(column).is_some_and(|role| *role != Role::Ignore);
            if is_headed || has_role || (repetitive.get(column) == Some(&true) && !cell.contains(' ')) {
                Item::skipped(row.line, cell, SkipReason::OtherColumn)
            } else {
                Item::skipped(row.line, cell, SkipReason::Stray).unless_a_child()
            }
        };
        let mut unused: Vec<Item> = row.cells.iter().enumerate().filter(is_unused).map(skip).collect();
        if items.is_empty() && !unused.iter().any(|item| item.meaning == Meaning::Skipped(SkipReason::Stray)) {
            let start = row.filled().next().unwrap_or("");
            unused.retain(|item| item.text != start);
            items.push(Item::skipped(row.line, start, SkipReason::NoName));
        }
        items.append(&mut unused);
        items
    }
}

fn joined(row: &Row) -> String {
    row.filled().collect::<Vec<_>>().join(", ")
}

/// For text that bears on every block.
fn item_for_all(line: usize, text: &str, kind: LineKind, readers: &mut [Reader]) -> Item {
    let mut item = Item::skipped(line, text, SkipReason::Title);
    for reader in readers {
        item = Item::other(line, text, kind, &mut reader.is_among_adults);
    }
    item
}

fn read_title(row: &Row, may_be_group: bool, readers: &mut [Reader]) -> Vec<Item> {
    let Some(text) = row.lone() else {
        let heads_each_block = readers.len() > 1 && readers.iter().all(|reader| reader.block.lone_cell(row).is_some());
        if heads_each_block && row.filled().count() == readers.len() {
            return read_groups(row, readers);
        }
        return vec![Item::skipped(row.line, &joined(row), SkipReason::Title).unless_a_child()];
    };
    let kind = match LineKind::of(text) {
        LineKind::Name if may_be_group => LineKind::Group(text),
        kind => kind,
    };
    vec![item_for_all(row.line, text, kind, readers)]
}

/// A row with the name of a group above each block.
fn read_groups(row: &Row, readers: &mut [Reader]) -> Vec<Item> {
    let mut items = Vec::new();
    for (block, reader) in readers.iter_mut().enumerate() {
        for text in reader.block.span.clone().map(|column| row.cell(column)).filter(|cell| !cell.is_empty()) {
            let is_over_names =
                reader.block.cells(row, Role::Name).any(|cell| cell == text) || reader.block.lone_cell(row).is_some();
            let kind = match LineKind::of(text) {
                _ if !is_over_names => LineKind::Heading,
                LineKind::Adults => LineKind::Adults,
                _ => LineKind::Group(line_kind::undecorated(text)),
            };
            let item = Item::other(row.line, text, kind, &mut reader.is_among_adults);
            let is_unknown = item.meaning == Meaning::Group && !line_kind::names_a_group(&item.text);
            items.push(Item { block: Some(block), ..if is_unknown { item.unless_a_child() } else { item } });
        }
    }
    items
}

/// A comment, a sum or a title, which pays no heed to the columns.
fn read_whole_row(row: &Row, readers: &mut [Reader]) -> Option<Item> {
    let start = row.filled().next()?;
    if line_kind::is_comment(start) && !line_kind::names_a_group(line_kind::undecorated(start)) {
        return Some(Item::skipped(row.line, &joined(row), SkipReason::Remark));
    }
    if line_kind::is_not_a_person(start) {
        return Some(Item::skipped(row.line, start, SkipReason::NotAPerson));
    }
    let is_remark = |text: &str| readers.iter().all(|reader| reader.habits.is_remark(text));
    let unexplained = match row.lone() {
        Some(text) => Written::of(text, &Habits::default()).name,
        None if start.contains(": ") => joined(row),
        None => return None,
    };
    if is_remark(&unexplained) {
        return Some(Item::remark(row.line, &joined(row)));
    }
    let text = row.lone()?;
    let is_phrase = text.split(' ').count() > 2 && text.split(' ').any(name::is_lower_case_word);
    let kind = match LineKind::of(Habits::default().without_marker(text)) {
        LineKind::Name if text.contains(": ") => LineKind::NotAPerson,
        LineKind::Name if text.contains(' ') && readers.iter().all(|reader| reader.has_group_rows) => {
            LineKind::Group(text)
        }
        LineKind::Name if is_phrase && readers.iter().all(|reader| reader.has_last_names) => {
            return Some(Item::remark(row.line, text));
        }
        LineKind::Name => return None,
        // Within one of several lists it is that list's own.
        LineKind::Group(_) | LineKind::Adults | LineKind::Youth if readers.len() > 1 => return None,
        kind => kind,
    };
    Some(item_for_all(row.line, text, kind, readers))
}
