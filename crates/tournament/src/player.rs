//! The people of an event. All that is kept about a child is their name, group and age, the language that they read,
//! and whether they stay at their table.

use icu_normalizer::ComposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};
use tablehop_wording::clean;
use ts_rs::TS;

use crate::{PlayerId, Refusal, TableNumber};

pub const MAX_PLAYERS: usize = 1000;
const MAX_TEXT: usize = 100;
const MAX_AGE: u8 = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Person {
    pub first: String,
    pub last: String,
    pub group: String,
    pub age: Option<u8>,
}

impl Person {
    /// The name for games that a bot has played for a child, once that child is known to have sat elsewhere.
    pub const STAND_IN: &str = "Bot";

    pub fn full_name(&self) -> String {
        format!("{} {}", self.first, self.last).trim_end().to_owned()
    }

    /// The same person with tidy text, unless a limit is passed.
    pub fn checked(&self) -> Result<Self, Refusal> {
        let person =
            Self { first: tidy(&self.first)?, last: tidy(&self.last)?, group: tidy(&self.group)?, age: self.age };
        if person.first.is_empty() {
            return Err(Refusal::NoName);
        }
        if person.age.is_some_and(|age| age > MAX_AGE) {
            return Err(Refusal::BadAge { most: MAX_AGE });
        }
        tidy(&person.full_name())?;
        Ok(person)
    }
}

/// One thing about a player that can be edited by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    First(String),
    Last(String),
    Group(String),
    Age(Option<u8>),
    PlayedBefore(bool),
    /// The player never changes table at a rotation.
    Stays(bool),
    /// The language that the player reads. With none, it is their table's.
    Language(Option<String>),
}

/// One line of composed text with single spaces.
pub(crate) fn tidy(text: &str) -> Result<String, Refusal> {
    tidy_up_to(MAX_TEXT, text)
}

pub(crate) fn tidy_up_to(most: usize, text: &str) -> Result<String, Refusal> {
    let line = ComposingNormalizerBorrowed::new_nfc().normalize(&clean(text)).into_owned();
    if line.chars().count() > most {
        return Err(Refusal::TextTooLong { start: line.chars().take(20).collect(), most });
    }
    Ok(line)
}

/// The lines with tidy text and without the empty ones, unless there are too many or one is too long.
pub(crate) fn tidy_lines(most: usize, longest: usize, lines: &[String]) -> Result<Vec<String>, Refusal> {
    let mut lines = lines.iter().map(|line| tidy_up_to(longest, line)).collect::<Result<Vec<_>, _>>()?;
    lines.retain(|line| !line.is_empty());
    if lines.len() > most { Err(Refusal::TooManyLines { most }) } else { Ok(lines) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Presence {
    Playing,
    /// The player is here, and joins this table at the next rotation.
    Waiting {
        table: TableNumber,
    },
    Observing,
    /// The player did not come, or has left.
    Away,
}

impl Presence {
    /// Whether the player has a seat, or is waiting for one.
    pub(crate) fn takes_part(self) -> bool {
        matches!(self, Self::Playing | Self::Waiting { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub person: Person,
    pub presence: Presence,
    pub played_before: bool,
}
