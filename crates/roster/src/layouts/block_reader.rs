//! Reads the people of one block of columns, row by row.

use chrono::NaiveDate;

use super::{blocks::Block, merged::are_merged};
use crate::{
    age::{self, Age},
    draft::{DraftEntry, Meaning, Person, SkipReason},
    line_kind::{self, LineKind},
    name,
    role::ColumnRole,
    row::Row,
    words::{self, WordKind},
    written::{Habits, WrittenName},
};

/// What one block's columns show as a whole.
pub(super) struct BlockReader {
    pub block: Block,
    pub habits: Habits,
    births: Vec<Age>,
    /// Whether each group is named once, beside its first member, as merged cells are saved.
    has_merged_groups: bool,
    /// Whether last names have a column and groups have rows of their own. Two words alone in a row are then a group
    /// too.
    pub has_group_rows: bool,
    pub has_last_names: bool,
    pub is_among_adults: bool,
}

impl BlockReader {
    pub fn new(block: Block, rows: &[Row], today: NaiveDate) -> Self {
        let column = |role| -> Vec<&str> { rows.iter().map(|row| block.cell(row, role)).collect() };
        let has_last_names = column(ColumnRole::Last).iter().any(|cell| !cell.is_empty());
        let names: Vec<&str> = [column(ColumnRole::Name), column(ColumnRole::First)]
            .concat()
            .into_iter()
            .filter(|cell| !cell.is_empty())
            .collect();
        let is_named =
            |row: &&Row| [ColumnRole::Name, ColumnRole::First].iter().any(|&role| !block.cell(row, role).is_empty());
        let groups: Vec<&str> = rows.iter().filter(is_named).map(|row| block.cell(row, ColumnRole::Group)).collect();
        Self {
            habits: Habits::of(&names),
            births: age::from_births(&column(ColumnRole::Birth), today),
            has_group_rows: has_last_names && rows.iter().filter_map(Row::lone).any(line_kind::names_a_group),
            has_last_names,
            has_merged_groups: are_merged(&groups),
            is_among_adults: false,
            block,
        }
    }

    pub fn read(&mut self, row: &Row, index: usize, is_headed: bool) -> Vec<DraftEntry> {
        if let Some((text, role)) = self.block.lone_cell(row) {
            let kind = if role == ColumnRole::Group { LineKind::Group(text) } else { LineKind::of(text) };
            if matches!(kind, LineKind::Group(_) | LineKind::Adults | LineKind::Youth) && role != ColumnRole::Ignore {
                return vec![DraftEntry::other(row.line, text, kind, &mut self.is_among_adults)];
            }
        }
        let written = WrittenName::of(self.block.cell(row, ColumnRole::Name), &self.habits);
        let is_adult = written.is_adult || self.is_flagged_adult(row);
        let Some(mut person) = self.name(row, written) else { return Vec::new() };
        let full_name = person.full_name();
        // Under a heading, even a very long name is one. In a bare list it is more likely a sentence.
        let is_name = name::is_plausible(&full_name) || (is_headed && name::is_plausible(&person.first));
        if !is_name || line_kind::is_not_a_person(&full_name) {
            return vec![DraftEntry::skipped(row.line, &full_name, SkipReason::NotAPerson)];
        }
        if full_name.split(' ').count() > 2 && line_kind::is_sentence(&full_name) {
            return vec![DraftEntry::skipped(row.line, &full_name, SkipReason::Remark)];
        }
        match self.block.cell(row, ColumnRole::Age) {
            "" if person.age == Age::Blank => person.age = self.births[index],
            "" => {}
            stated => person.age = age::stated(stated),
        }
        person.is_timed = row.cells.iter().any(|cell| has_time_of_day(cell));
        person.email = row.cells.iter().find(|cell| name::is_address(cell)).cloned();
        let mut drafts = Vec::new();
        match self.block.cell(row, ColumnRole::Group) {
            "" => {}
            group if self.has_merged_groups => {
                self.is_among_adults = words::is_adult(group);
                drafts.push(DraftEntry::new(row.line, group, Meaning::Group));
            }
            group => person.group = Some(group.to_owned()),
        }
        drafts.push(DraftEntry::of_person(row.line, person, is_adult || self.is_among_adults));
        drafts
    }

    fn is_flagged_adult(&self, row: &Row) -> bool {
        let mut positions = self.block.cells(row, ColumnRole::Position).chain(self.block.cells(row, ColumnRole::Group));
        self.block.cells(row, ColumnRole::Adult).any(|flag| WordKind::Yes.is(flag) || words::is_adult(flag))
            || positions.any(words::is_adult)
    }

    /// The person whom the block names in this row, if it names anybody.
    fn name(&self, row: &Row, whole: WrittenName) -> Option<Person> {
        let mut person = Person::of(whole, &self.habits);
        let mut lasts: Vec<&str> = self.block.cells(row, ColumnRole::Last).collect();
        // A Dutch list has "van der" in a column of its own, on either side.
        lasts.sort_by_key(|cell| !cell.split(' ').all(|word| WordKind::Particle.is(word)));
        let firsts: Vec<&str> = self.block.cells(row, ColumnRole::First).collect();
        let first = WrittenName::of(&firsts.join(" "), &Habits::default());
        let given = [self.block.cell(row, ColumnRole::Nickname), &first.name, &person.first];
        let given = given.into_iter().find(|name| name.contains(char::is_alphanumeric)).map(str::to_owned);
        let has_own_last = self.block.span.clone().any(|column| lasts.contains(&row.cell(column)));
        if !lasts.is_empty() {
            person.last = lasts.join(" ");
        }
        person.note = person.note.or(first.note);
        match given {
            Some(given) => person.first = given,
            None if has_own_last => person.first = std::mem::take(&mut person.last),
            None => return None,
        }
        Some(person)
    }
}

fn has_time_of_day(cell: &str) -> bool {
    cell.as_bytes().windows(3).any(|three| three[0].is_ascii_digit() && three[1] == b':' && three[2].is_ascii_digit())
}
