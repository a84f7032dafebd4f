//! Reads the people of one block of columns, row by row.

use chrono::NaiveDate;

use super::{blocks::Block, merged::are_merged};
use crate::{
    age::{self, Age},
    item::{Details, Item, Meaning, SkipReason},
    line_kind::{self, LineKind},
    name,
    role::Role,
    row::Row,
    words::{self, Kind},
    written::{Habits, Written},
};

/// What one block's columns show as a whole.
pub(super) struct Reader {
    pub block: Block,
    pub habits: Habits,
    births: Vec<Age>,
    /// Each group is named once, beside its first member, as merged cells are saved.
    has_merged_groups: bool,
    /// Last names have a column, and groups have rows of their own. Two words alone in a row are then a group too.
    pub has_group_rows: bool,
    pub has_last_names: bool,
    pub is_among_adults: bool,
}

impl Reader {
    pub fn new(block: Block, rows: &[Row], today: NaiveDate) -> Self {
        let column = |role| -> Vec<&str> { rows.iter().map(|row| block.cell(row, role)).collect() };
        let has_last_names = column(Role::Last).iter().any(|cell| !cell.is_empty());
        let names: Vec<&str> =
            [column(Role::Name), column(Role::First)].concat().into_iter().filter(|cell| !cell.is_empty()).collect();
        let is_named = |row: &&Row| [Role::Name, Role::First].iter().any(|&role| !block.cell(row, role).is_empty());
        let groups: Vec<&str> = rows.iter().filter(is_named).map(|row| block.cell(row, Role::Group)).collect();
        Self {
            habits: Habits::of(&names),
            births: age::from_births(&column(Role::Birth), today),
            has_group_rows: has_last_names && rows.iter().filter_map(Row::lone).any(line_kind::names_a_group),
            has_last_names,
            has_merged_groups: are_merged(&groups),
            is_among_adults: false,
            block,
        }
    }

    pub fn read(&mut self, row: &Row, index: usize, is_headed: bool) -> Vec<Item> {
        if let Some((text, role)) = self.block.lone_cell(row) {
            let kind = if role == Role::Group { LineKind::Group(text) } else { LineKind::of(text) };
            if matches!(kind, LineKind::Group(_) | LineKind::Adults | LineKind::Youth) && role != Role::Ignore {
                return vec![Item::other(row.line, text, kind, &mut self.is_among_adults)];
            }
        }
        let written = Written::of(self.block.cell(row, Role::Name), &self.habits);
        let is_adult = written.is_adult || self.is_flagged_adult(row);
        let Some(mut details) = self.name(row, written) else { return Vec::new() };
        let full_name = details.full_name();
        // Under a heading, even a very long name is one. In a bare list it is more likely a sentence.
        let is_name = name::is_plausible(&full_name) || (is_headed && name::is_plausible(&details.first));
        if !is_name || line_kind::is_not_a_person(&full_name) {
            return vec![Item::skipped(row.line, &full_name, SkipReason::NotAPerson)];
        }
        if full_name.split(' ').count() > 2 && line_kind::is_sentence(&full_name) {
            return vec![Item::skipped(row.line, &full_name, SkipReason::Remark)];
        }
        match self.block.cell(row, Role::Age) {
            "" if details.age == Age::Blank => details.age = self.births[index],
            "" => {}
            stated => details.age = age::stated(stated),
        }
        details.is_timed = row.cells.iter().any(|cell| has_time_of_day(cell));
        details.email = row.cells.iter().find(|cell| name::is_address(cell)).cloned();
        let mut items = Vec::new();
        match self.block.cell(row, Role::Group) {
            "" => {}
            group if self.has_merged_groups => {
                self.is_among_adults = words::is_adult(group);
                items.push(Item::new(row.line, group, Meaning::Group));
            }
            group => details.group = Some(group.to_owned()),
        }
        items.push(Item::person(row.line, details, is_adult || self.is_among_adults));
        items
    }

    fn is_flagged_adult(&self, row: &Row) -> bool {
        let mut positions = self.block.cells(row, Role::Position).chain(self.block.cells(row, Role::Group));
        self.block.cells(row, Role::Adult).any(|flag| Kind::Yes.is(flag) || words::is_adult(flag))
            || positions.any(words::is_adult)
    }

    /// None if the block has no name in this row.
    fn name(&self, row: &Row, whole: Written) -> Option<Details> {
        let mut details = Details::of(whole, &self.habits);
        let mut lasts: Vec<&str> = self.block.cells(row, Role::Last).collect();
        // A Dutch list has "van der" in a column of its own, on either side.
        lasts.sort_by_key(|cell| !cell.split(' ').all(|word| Kind::Particle.is(word)));
        let firsts: Vec<&str> = self.block.cells(row, Role::First).collect();
        let first = Written::of(&firsts.join(" "), &Habits::default());
        let given = [self.block.cell(row, Role::Nickname), &first.name, &details.first];
        let given = given.into_iter().find(|name| name.contains(char::is_alphanumeric)).map(str::to_owned);
        let has_own_last = self.block.span.clone().any(|column| lasts.contains(&row.cell(column)));
        if !lasts.is_empty() {
            details.last = lasts.join(" ");
        }
        details.note = details.note.or(first.note);
        match given {
            Some(given) => details.first = given,
            None if has_own_last => details.first = std::mem::take(&mut details.last),
            None => return None,
        }
        Some(details)
    }
}

fn has_time_of_day(cell: &str) -> bool {
    cell.as_bytes().windows(3).any(|three| three[0].is_ascii_digit() && three[1] == b':' && three[2].is_ascii_digit())
}
