//! What a leader can change in a preview.

use serde::Deserialize;
use ts_rs::TS;

use crate::{
    item::{Details, Item, Meaning, SkipReason},
    line_kind,
    role::Role,
    written::{Habits, Written},
};

/// Each part refers to what the parts before it give, so a new `choice` drops the others, and new `roles` the `fixes`.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct Corrections {
    /// A position among the readings on offer.
    pub choice: usize,
    pub roles: Option<Vec<Role>>,
    /// Each with the position of its entry.
    pub fixes: Vec<(usize, Fix)>,
}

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
    pub(crate) fn apply(self, item: &mut Item) {
        let habits = Habits::default();
        item.may_be_a_child = false;
        match self {
            Self::Player => {
                item.meaning = Meaning::Player;
                item.ends_group = false;
                item.details.get_or_insert_with(|| Details::of(Written::of(&item.text, &habits), &habits));
            }
            Self::Group => {
                item.meaning = Meaning::Group;
                item.text = line_kind::undecorated(&item.text).to_owned();
            }
            Self::Nothing => item.meaning = Meaning::Skipped(SkipReason::ByHand),
            Self::FirstWords(count) => {
                let Some(details) = &mut item.details else { return };
                let name = details.full_name();
                let words: Vec<&str> = name.split(' ').collect();
                let (first, last) = words.split_at(count.clamp(1, words.len()));
                details.first = first.join(" ");
                details.last = last.join(" ");
                details.is_split_guessed = false;
            }
        }
    }
}
