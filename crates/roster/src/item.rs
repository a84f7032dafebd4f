//! The account of a roster under one layout: each line, or cell, with what it is taken for.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    age::Age,
    line_kind::{self, LineKind},
    name,
    reading::Reason,
    words::{self, Kind},
    written::{Habits, Written},
};

/// Why something is not a player. The message for one is `skipped-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    Title,
    Adult,
    NoName,
    NotAPerson,
    Remark,
    /// The same person is listed further up.
    Repeat,
    /// It stands outside the table, or in a column with no heading.
    Stray,
    /// Its column is headed as something else, such as the parents' names.
    OtherColumn,
    ByHand,
}

impl SkipReason {
    /// The nearest of the released reasons.
    pub fn reason(self) -> Reason {
        match self {
            Self::Title => Reason::Title,
            Self::Adult => Reason::Adult,
            Self::NoName | Self::Stray | Self::OtherColumn => Reason::NoName,
            Self::NotAPerson | Self::Remark | Self::Repeat | Self::ByHand => Reason::NotAPerson,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", content = "why", rename_all = "kebab-case")]
pub enum Meaning {
    Player,
    /// It gives the players below it their group.
    Group,
    /// It heads a column.
    Heading,
    Skipped(SkipReason),
}

#[derive(Clone, Default)]
pub(crate) struct Details {
    pub first: String,
    pub last: String,
    /// Their own, as from a column. Otherwise they get that of the heading above.
    pub group: Option<String>,
    pub age: Age,
    pub note: Option<String>,
    pub email: Option<String>,
    /// Their row has a time of day, as a log's or a form's has.
    pub is_timed: bool,
    pub is_split_guessed: bool,
}

impl Details {
    pub fn of(written: Written, habits: &Habits) -> Self {
        let (first, last) = name::split(&written.name, habits.capitals_lead);
        Self {
            first,
            last,
            group: written.group,
            age: written.age.map_or(Age::Blank, Age::Years),
            note: written.note,
            email: None,
            is_timed: false,
            is_split_guessed: name::split_is_a_guess(&written.name),
        }
    }

    pub fn full_name(&self) -> String {
        format!("{} {}", self.first, self.last).trim().to_owned()
    }
}

#[derive(Clone)]
pub(crate) struct Item {
    pub line: usize,
    /// Of the blocks of columns that stand side by side. With none, it bears on all of them.
    pub block: Option<usize>,
    /// Counts the tables, and the sheets, that come one after the other.
    pub section: usize,
    pub text: String,
    pub meaning: Meaning,
    /// None until it is taken for somebody.
    pub details: Option<Details>,
    /// The group above ends here.
    pub ends_group: bool,
    /// It is not taken for a player, though it looks like one.
    pub may_be_a_child: bool,
}

impl Item {
    pub fn new(line: usize, text: &str, meaning: Meaning) -> Self {
        let text = text.to_owned();
        Self { line, block: None, section: 0, text, meaning, details: None, ends_group: false, may_be_a_child: false }
    }

    pub fn skipped(line: usize, text: &str, why: SkipReason) -> Self {
        Self::new(line, text, Meaning::Skipped(why))
    }

    /// A short one could be a name that was typed without capitals.
    pub fn remark(line: usize, text: &str) -> Self {
        Self { may_be_a_child: text.split(' ').count() <= 3, ..Self::skipped(line, text, SkipReason::Remark) }
    }

    pub fn person(line: usize, details: Details, is_adult: bool) -> Self {
        let meaning = if is_adult { Meaning::Skipped(SkipReason::Adult) } else { Meaning::Player };
        Self { details: Some(details.clone()), ..Self::new(line, &details.full_name(), meaning) }
    }

    /// For text that is no name. It may open a section of adults, or end one.
    pub fn other(line: usize, text: &str, kind: LineKind, is_among_adults: &mut bool) -> Self {
        match kind {
            LineKind::Group(name) => {
                *is_among_adults = false;
                let may_be_a_child = name::looks_like_a_full_one(name) && !line_kind::names_a_group(name);
                Self { may_be_a_child, ..Self::new(line, name, Meaning::Group) }
            }
            LineKind::Adults | LineKind::Youth => {
                *is_among_adults = kind == LineKind::Adults;
                Self { ends_group: true, ..Self::skipped(line, text, SkipReason::Title) }
            }
            LineKind::Heading => Self::new(line, text, Meaning::Heading),
            LineKind::Title | LineKind::Name => Self::skipped(line, text, SkipReason::Title).unless_a_child(),
            LineKind::Remark => Self::skipped(line, text, SkipReason::Remark).unless_a_child(),
            LineKind::NotAPerson => Self::skipped(line, text, SkipReason::NotAPerson),
        }
    }

    /// Capitalised words of which some are not known may be a child's name after all.
    pub fn unless_a_child(self) -> Self {
        let is_unknown = |word: &str| words::kinds_of_key(&words::key(word)).is_empty();
        let is_plain_title = Kind::Title.is_in(&self.text);
        let may_be_a_child =
            name::looks_like_one(&self.text) && self.text.split(' ').any(is_unknown) && !is_plain_title;
        Self { may_be_a_child, ..self }
    }

    pub fn player(&self) -> Option<&Details> {
        self.details.as_ref().filter(|_| self.meaning == Meaning::Player)
    }
}

/// For each item, the group of the heading that it stands under.
pub(crate) fn groups_above(items: &[Item]) -> Vec<&str> {
    let mut of_all = "";
    let mut of_block: Vec<Option<&str>> = Vec::new();
    let mut groups = Vec::new();
    for item in items {
        let opened =
            if item.meaning == Meaning::Group { Some(item.text.as_str()) } else { item.ends_group.then_some("") };
        match (opened, item.block) {
            (Some(group), None) => {
                of_all = group;
                of_block.clear();
            }
            (Some(group), Some(block)) => {
                of_block.resize(of_block.len().max(block + 1), None);
                of_block[block] = Some(group);
            }
            (None, _) => {}
        }
        groups.push(item.block.and_then(|block| *of_block.get(block)?).unwrap_or(of_all));
    }
    groups
}
