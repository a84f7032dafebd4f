//! What a leader can change in a preview.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tablehop_wording::clean;
use ts_rs::TS;

use crate::{
    draft::{DraftEntry, Meaning, Person, SkipReason},
    line_kind,
    reading::shortened,
    role::ColumnRole,
    written::{Habits, WrittenName},
};

/// The leader's changes to a reading.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct Corrections {
    /// A position among the readings on offer.
    pub choice: usize,
    /// A role for each column of that reading.
    pub roles: Option<Vec<ColumnRole>>,
    /// The changes to the entries, in the order in which they were made.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[ts(rename = "RosterEdit")]
pub enum Edit {
    /// Changes the entry with this key. It does nothing if the roster no longer has that entry.
    Fix { key: String, fix: Fix },
    /// Adds an entry for a player, whose name is still to be typed.
    AddPerson,
    /// Exchanges the first and the last name of everybody who has both.
    SwapNames,
}

/// What the leader says about one entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Fix {
    Player,
    Group,
    Nothing,
    First(String),
    Last(String),
    InGroup(String),
}

/// Gives each entry its key, and makes the edits. A key is the entry's text and how often that came before it, so an
/// edit stays with its entry while other lines of a typed list come and go.
pub(crate) fn apply(edits: &[Edit], drafts: &mut Vec<DraftEntry>) {
    let mut occurrences: HashMap<String, usize> = HashMap::new();
    let mut give_key = |draft: &mut DraftEntry| {
        let text = shortened(&draft.text);
        let count = occurrences.entry(text.clone()).or_default();
        *count += 1;
        draft.key = format!("{count} {text}");
    };
    drafts.iter_mut().for_each(&mut give_key);
    for edit in edits {
        match edit {
            Edit::Fix { key, fix } => {
                if let Some(draft) = drafts.iter_mut().find(|draft| draft.key == *key) {
                    fix.apply(draft);
                }
            }
            Edit::AddPerson => {
                let person = Person { group: Some(String::new()), ..Person::default() };
                let mut draft = DraftEntry { person: Some(person), ..DraftEntry::new(0, "", Meaning::Player) };
                give_key(&mut draft);
                drafts.push(draft);
            }
            Edit::SwapNames => {
                let people = drafts.iter_mut().filter_map(|draft| draft.person.as_mut());
                for person in people.filter(|person| !person.last.is_empty()) {
                    std::mem::swap(&mut person.first, &mut person.last);
                }
            }
        }
    }
}

impl Fix {
    fn apply(&self, draft: &mut DraftEntry) {
        draft.is_checked = true;
        match (self, &mut draft.person) {
            (Self::Player, person) => {
                let habits = Habits::default();
                person.get_or_insert_with(|| Person::of(WrittenName::of(&draft.text, &habits), &habits));
                draft.meaning = Meaning::Player;
                draft.ends_group = false;
            }
            (Self::Group, _) => {
                draft.meaning = Meaning::Group;
                draft.text = line_kind::undecorated(&draft.text).to_owned();
            }
            (Self::Nothing, _) => draft.meaning = Meaning::Skipped(SkipReason::ByHand),
            (Self::First(first), Some(person)) => person.first = clean(first),
            (Self::Last(last), Some(person)) => person.last = clean(last),
            (Self::InGroup(group), Some(person)) => person.group = Some(clean(group)),
            (Self::First(_) | Self::Last(_) | Self::InGroup(_), None) => {}
        }
    }
}
