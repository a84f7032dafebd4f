//! Reads the people of one block of columns, row by row.

use chrono::NaiveDate;

use super::{
    blocks::Block,
    column_content,
    merged::are_merged,
    replies::{Objection, ReplyColumns},
};
use crate::{
    age::{self, Age},
    attendance,
    draft::{DraftEntry, Meaning, Person, SkipReason},
    line_kind::{self, Among, LineKind},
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
    /// Whether most rows have a first name, so that one with a last name alone stands out.
    has_first_names: bool,
    /// Whether the nicknames are whole names, and likewise the last names.
    has_whole_nicknames: bool,
    has_whole_last_names: bool,
    replies: ReplyColumns,
    pub among: Among,
}

impl BlockReader {
    pub fn new(block: Block, header: Option<&Row>, rows: &[Row], roles: &[ColumnRole], today: NaiveDate) -> Self {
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
        let mostly_hold = |outer: ColumnRole, inner: ColumnRole| {
            let pairs = rows.iter().map(|row| (block.cell(row, outer), block.cell(row, inner)));
            let filled: Vec<(&str, &str)> =
                pairs.filter(|(outer, inner)| !outer.is_empty() && !inner.is_empty()).collect();
            filled.iter().filter(|(outer, inner)| without_part(outer, inner).is_some()).count() * 2 > filled.len()
        };
        let nicknames: Vec<&str> = column(ColumnRole::Nickname).into_iter().filter(|cell| !cell.is_empty()).collect();
        let are_full_names =
            roles.contains(&ColumnRole::Name) && column_content::mostly(&nicknames, name::is_full_name_like);
        Self {
            has_whole_nicknames: mostly_hold(ColumnRole::Nickname, ColumnRole::Last) || are_full_names,
            has_whole_last_names: [ColumnRole::Last, ColumnRole::UsualLast]
                .into_iter()
                .any(|role| mostly_hold(role, ColumnRole::First)),
            replies: ReplyColumns::new(header, rows, roles, block.span.clone()),
            habits: Habits::of(&names),
            births: age::from_births(&column(ColumnRole::Birth), today),
            has_group_rows: has_last_names && rows.iter().filter_map(Row::lone).any(line_kind::names_a_group),
            has_last_names,
            has_first_names: names.len() * 2 > rows.len(),
            has_merged_groups: are_merged(&groups),
            among: Among::Players,
            block,
        }
    }

    pub fn read(&mut self, row: &Row, index: usize, is_headed: bool) -> Vec<DraftEntry> {
        if let Some((text, role)) = self.block.lone_cell(row) {
            let kind = if role == ColumnRole::Group { LineKind::Group(text) } else { LineKind::of(text) };
            if matches!(kind, LineKind::Group(_) | LineKind::Section(_)) && role != ColumnRole::Ignore {
                return vec![DraftEntry::other(row.line, text, kind, &mut self.among)];
            }
        }
        let written = WrittenName::of(self.block.cell(row, ColumnRole::Name), &self.habits);
        let first =
            WrittenName::of(&Vec::from_iter(self.block.cells(row, ColumnRole::First)).join(" "), &Habits::default());
        let mut own_among = written.among(first.among(Among::Players));
        let Some(mut person) = self.name(row, written, first) else { return Vec::new() };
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
        match self.replies.objection(row) {
            _ if self.is_flagged_adult(row) => own_among = Among::Adults,
            Some(Objection::Away) => own_among = Among::TheAbsent,
            Some(Objection::Unsure(answer)) => person.note = Some(answer),
            None => {}
        }
        let mut drafts = Vec::new();
        match self.block.cell(row, ColumnRole::Group) {
            "" => {}
            group if self.has_merged_groups => {
                self.among =
                    line_kind::section_opened(group).filter(|_| !line_kind::names_a_group(group)).unwrap_or_default();
                drafts.push(DraftEntry::new(row.line, group, Meaning::Group));
            }
            group if attendance::heads_the_absent(group, false) => own_among = Among::TheAbsent,
            group => person.group = Some(group.to_owned()),
        }
        drafts.push(DraftEntry::of_person(
            row.line,
            person,
            if own_among == Among::Players { self.among } else { own_among },
        ));
        drafts
    }

    fn is_flagged_adult(&self, row: &Row) -> bool {
        let mut positions = self.block.cells(row, ColumnRole::Position).chain(self.block.cells(row, ColumnRole::Group));
        self.block.cells(row, ColumnRole::Adult).any(|flag| WordKind::Yes.is(flag) || words::is_adult(flag))
            || positions.any(words::is_adult)
    }

    /// The person whom the block names in this row, if it names anybody.
    fn name(&self, row: &Row, whole: WrittenName, first: WrittenName) -> Option<Person> {
        let mut person = Person::of(whole, &self.habits);
        person.note = person.note.or(first.note);
        if first.name.contains(char::is_alphanumeric) {
            person.first = first.name;
            person.is_order_assumed = false;
            person.is_split_guessed = false;
        }
        let mut lasts: Vec<&str> = self.block.cells(row, ColumnRole::UsualLast).take(1).collect();
        if lasts.is_empty() {
            lasts.extend(self.block.cells(row, ColumnRole::Last));
        }
        // A Dutch list has "van der" in a column of its own, on either side.
        lasts.sort_by_key(|cell| !cell.split(' ').all(|word| WordKind::Particle.is(word)));
        if !lasts.is_empty() {
            person.last = lasts.join(" ");
            person.is_order_assumed = false;
        }
        if self.has_whole_last_names {
            person.last =
                without_part(&person.last, &person.first).unwrap_or_else(|| name::split(&person.last, false).1);
        }
        self.use_nickname(self.block.cell(row, ColumnRole::Nickname), &mut person);
        if let Some(first) = without_part(&person.first, &person.last) {
            person.first = first;
        }

        if person.first.is_empty() {
            let has_own_last = self.block.span.clone().any(|column| lasts.contains(&row.cell(column)));
            person.first = has_own_last.then(|| std::mem::take(&mut person.last))?;
            person.stands_apart = self.has_first_names;
        }
        Some(person)
    }

    fn use_nickname(&self, nickname: &str, person: &mut Person) {
        if !nickname.contains(char::is_alphanumeric) {
            return;
        }
        let has_another_last_name = nickname.contains(' ') && without_part(nickname, &person.last).is_none();
        if self.has_whole_nicknames && has_another_last_name {
            (person.first, person.last) = name::split(nickname, false);
        } else {
            nickname.clone_into(&mut person.first);
        }
    }
}

/// What is left of a name that begins or ends with `part`, if anything is.
fn without_part(name: &str, part: &str) -> Option<String> {
    let words_of = |text| Vec::from_iter(str::split(text, [' ', ',']).filter(|word| !word.is_empty()));
    let (name, part) = (words_of(name), words_of(part));
    let left = name.len().checked_sub(part.len()).filter(|&left| left > 0 && !part.is_empty())?;
    let is_part = |words: &[&str]| words.iter().zip(&part).all(|(word, other)| words::key(word) == words::key(other));
    if is_part(&name[left..]) {
        Some(name[..left].join(" "))
    } else {
        is_part(&name[..part.len()]).then(|| name[part.len()..].join(" "))
    }
}

fn has_time_of_day(cell: &str) -> bool {
    cell.as_bytes().windows(3).any(|three| three[0].is_ascii_digit() && three[1] == b':' && three[2].is_ascii_digit())
}
