//! The account of a roster under one layout: each line, or cell, with what it is taken for.

use std::collections::HashMap;

use serde::Serialize;
use tablehop_tournament::ComparedName;
use ts_rs::TS;

use crate::{
    age::Age,
    given_names,
    line_kind::{self, Among, LineKind},
    name,
    reading::Reason,
    words::{self, WordKind},
    written::{Habits, WrittenName},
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
    /// The cell stands outside the table, or in a column with no heading.
    Stray,
    /// The cell's column is headed as something else, such as the parents' names.
    OtherColumn,
    NotComing,
    /// The person is in a row or on a sheet that the workbook hides.
    Hidden,
    /// The name signs the message.
    Sender,
    ByHand,
}

impl SkipReason {
    /// The nearest of the four reasons that a [`crate::Reading`] has, whose serialised names are fixed.
    pub fn reason(self) -> Reason {
        match self {
            Self::Title => Reason::Title,
            Self::Adult => Reason::Adult,
            Self::NoName | Self::Stray | Self::OtherColumn => Reason::NoName,
            Self::NotAPerson
            | Self::Remark
            | Self::Repeat
            | Self::NotComing
            | Self::Hidden
            | Self::Sender
            | Self::ByHand => Reason::NotAPerson,
        }
    }
}

/// What an entry is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[serde(tag = "is", content = "why", rename_all = "kebab-case")]
pub enum Meaning {
    #[default]
    Player,
    /// The entry gives the players below it their group.
    Group,
    /// The entry heads a column.
    Heading,
    Skipped(SkipReason),
}

/// What a sentence says of somebody whom it names.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Said {
    Coming,
    Away,
    /// The sentence has a word such as "away", and more that may change its sense: "Ruby is away next week".
    PerhapsAway,
    /// They are one of several in a row, and the sentence does not say why.
    Listed,
    Nothing,
}

#[derive(Clone, Default)]
pub(crate) struct Person {
    pub first: String,
    pub last: String,
    /// The person's own group, as from a column. With None, they get the group of the heading above.
    pub group: Option<String>,
    pub age: Age,
    pub note: Option<String>,
    pub email: Option<String>,
    /// Whether the person's row has a time of day, as a log's or a form's has.
    pub is_timed: bool,
    pub is_split_guessed: bool,
    /// Whether the first name was taken to come first, with no comma, capitals or column to show it.
    pub is_order_assumed: bool,
    /// Whether the name is unlike the others, as a title or a signature is.
    pub stands_apart: bool,
}

impl Person {
    pub fn of(written: WrittenName, habits: &Habits) -> Self {
        let (first, last) = name::split(&written.name, habits.capitals_lead);
        Self {
            first,
            last,
            group: written.group,
            age: written.age.map_or(Age::Blank, Age::Years),
            note: written.note,
            is_split_guessed: name::split_is_a_guess(&written.name),
            is_order_assumed: !written.name.contains(',') && !name::has_a_word_in_capitals(&written.name),
            ..Self::default()
        }
    }

    pub fn compared(&self, group_above: &str) -> ComparedName {
        ComparedName::new(&self.full_name(), self.group.as_deref().unwrap_or(group_above))
    }

    pub fn full_name(&self) -> String {
        format!("{} {}", self.first, self.last).trim().to_owned()
    }
}

/// A line or a cell as one layout reads it. Those of the chosen layout become the account's entries.
#[derive(Clone, Default)]
pub(crate) struct DraftEntry {
    /// What the leader's edits know the entry by. Only the chosen layout's entries have one.
    pub key: String,
    pub line: usize,
    /// Which of the lists that stand side by side the entry is in. With None, it bears on all of them.
    pub block: Option<usize>,
    /// Which of the tables and sheets that come one after the other the entry is in.
    pub section: usize,
    pub text: String,
    pub meaning: Meaning,
    /// The person whom the entry names, once it has been taken for somebody.
    pub person: Option<Person>,
    /// Whether the group above ends here.
    pub ends_group: bool,
    /// Whether the entry looks like a player, though it is not taken for one.
    pub may_be_a_child: bool,
    /// Whether the leader has changed the entry, and so has seen it.
    pub is_checked: bool,
    /// What its sentence says of the entry, if it is a sentence or a name within one.
    pub said: Option<Said>,
    /// The entry's column, if it is a cell that is not used.
    pub unused_column: Option<usize>,
}

impl DraftEntry {
    pub fn new(line: usize, text: &str, meaning: Meaning) -> Self {
        Self { line, text: text.to_owned(), meaning, ..Self::default() }
    }

    pub fn skipped(line: usize, text: &str, why: SkipReason) -> Self {
        Self::new(line, text, Meaning::Skipped(why))
    }

    /// An entry for a remark. A short remark could be a name that was typed without capitals.
    pub fn remark(line: usize, text: &str) -> Self {
        Self { may_be_a_child: text.split(' ').count() <= 3, ..Self::skipped(line, text, SkipReason::Remark) }
    }

    /// An entry for a sentence whose names, if it has any, get entries of their own.
    pub fn sentence(line: usize, text: &str) -> Self {
        Self { said: Some(Said::Nothing), ..Self::skipped(line, text, SkipReason::Remark) }
    }

    pub fn of_person(line: usize, mut person: Person, among: Among) -> Self {
        if among == Among::TheUnsure {
            person.note.get_or_insert_with(|| "?".into());
        }
        let meaning = match among {
            Among::Players | Among::TheUnsure => Meaning::Player,
            Among::Adults => Meaning::Skipped(SkipReason::Adult),
            Among::TheAbsent => Meaning::Skipped(SkipReason::NotComing),
        };
        Self { person: Some(person.clone()), ..Self::new(line, &person.full_name(), meaning) }
    }

    /// An entry for text that is no name. Such text may open a section of adults or of the absent, or end one.
    pub fn other(line: usize, text: &str, kind: LineKind, among: &mut Among) -> Self {
        match kind {
            LineKind::Group(name) => {
                *among = Among::Players;
                let may_be_a_child = name::is_full_name_like(name) && !line_kind::names_a_group(name);
                Self { may_be_a_child, ..Self::new(line, name, Meaning::Group) }
            }
            LineKind::Section(opened) => {
                *among = opened;
                Self { ends_group: true, ..Self::skipped(line, text, SkipReason::Title) }
            }
            LineKind::Heading => Self::new(line, text, Meaning::Heading),
            LineKind::Title | LineKind::Name => Self::skipped(line, text, SkipReason::Title).doubted_if_name_like(),
            LineKind::Remark => Self::skipped(line, text, SkipReason::Remark).doubted_if_name_like(),
            LineKind::NotAPerson => Self::skipped(line, text, SkipReason::NotAPerson).doubted_if_first_name_leads(),
        }
    }

    /// Marks the entry as perhaps a child's name if its words are capitalised and some of them are not known.
    pub fn doubted_if_name_like(self) -> Self {
        let is_unknown = |word: &str| words::kinds_of_key(&words::key(word)).is_empty();
        let is_plain_title = WordKind::Title.is_in(&self.text);
        let may_be_a_child = name::is_name_like(&self.text) && self.text.split(' ').any(is_unknown) && !is_plain_title;
        Self {
            may_be_a_child: may_be_a_child && !line_kind::is_closing(&self.text) && !line_kind::greets(&self.text),
            ..self
        }
        .doubted_if_first_name_leads()
    }

    /// Marks the entry as perhaps a child's name if it begins with a common first name and another word like a name.
    fn doubted_if_first_name_leads(self) -> Self {
        let has_last_name = self.text.split(' ').nth(1).is_some_and(name::is_name_like);
        Self { may_be_a_child: self.may_be_a_child || (given_names::begins(&self.text) && has_last_name), ..self }
    }

    /// The entry's person, if they play. One who is added by hand does not until they have a name.
    pub fn player(&self) -> Option<&Person> {
        let is_named = |person: &&Person| !person.first.is_empty() || !person.last.is_empty();
        self.person.as_ref().filter(|_| self.meaning == Meaning::Player).filter(is_named)
    }
}

/// For each entry, the group of the heading that it stands under.
pub(crate) fn groups_above(drafts: &[DraftEntry]) -> Vec<&str> {
    let mut of_all = "";
    let mut of_block = HashMap::new();
    let mut groups = Vec::new();
    for draft in drafts {
        if draft.meaning == Meaning::Group || draft.ends_group {
            let group = if draft.meaning == Meaning::Group { draft.text.as_str() } else { "" };
            if let Some(block) = draft.block {
                of_block.insert(block, group);
            } else {
                of_all = group;
                of_block.clear();
            }
        }
        groups.push(draft.block.and_then(|block| of_block.get(&block).copied()).unwrap_or(of_all));
    }
    groups
}
