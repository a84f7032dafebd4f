//! What a leader can change in a preview.

use serde::Deserialize;
use ts_rs::TS;

use crate::{
    draft::{DraftEntry, Meaning, Person, SkipReason},
    line_kind,
    role::ColumnRole,
    written::{Habits, WrittenName},
};

/// The leader's changes to a reading. Each field refers to what the fields before it give, so a new `choice` drops the
/// others, and new `roles` drop the `fixes`.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct Corrections {
    /// A position among the readings on offer.
    pub choice: usize,
    pub roles: Option<Vec<ColumnRole>>,
    pub fixes: Vec<EntryFix>,
}

/// A change to a single entry.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct EntryFix {
    /// The position of the entry.
    pub entry: usize,
    pub fix: Fix,
}

/// What the leader says that an entry is.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Fix {
    Player,
    Group,
    Nothing,
    /// So many words are the first name.
    FirstWords(usize),
}

impl Fix {
    pub(crate) fn apply(self, draft: &mut DraftEntry) {
        let habits = Habits::default();
        draft.may_be_a_child = false;
        match self {
            Self::Player => {
                draft.meaning = Meaning::Player;
                draft.ends_group = false;
                draft.person.get_or_insert_with(|| Person::of(WrittenName::of(&draft.text, &habits), &habits));
            }
            Self::Group => {
                draft.meaning = Meaning::Group;
                draft.text = line_kind::undecorated(&draft.text).to_owned();
            }
            Self::Nothing => draft.meaning = Meaning::Skipped(SkipReason::ByHand),
            Self::FirstWords(count) => {
                let Some(person) = &mut draft.person else { return };
                let name = person.full_name();
                let words: Vec<&str> = name.split(' ').collect();
                let (first, last) = words.split_at(count.clamp(1, words.len()));
                person.first = first.join(" ");
                person.last = last.join(" ");
                person.is_split_guessed = false;
            }
        }
    }
}
