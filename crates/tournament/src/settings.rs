//! What the leader chooses for an event.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    MAX_PLAYERS, Refusal, TableNumber,
    player::tidy,
    seating::{LEAST_PLAYERS, LEAST_TABLES},
};

const MAX_TABLES: u32 = MAX_PLAYERS as u32 / 4;

/// What happens at the first and the last table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ends {
    Circle,
    Ladder,
}

/// Who moves when results are level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TieRule {
    #[default]
    Alphabet,
    /// Whoever has changed table least often, and among those the first in the alphabet.
    FewestMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    A4,
    Letter,
}

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    Children,
    Teenagers,
    Adults,
}

/// Which colours and emblems the screens and the paper take from `design/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    /// A family board game, with an animal for each table.
    #[default]
    Playful,
    /// A company's training room.
    Sober,
}

impl Audience {
    pub fn look(self) -> Look {
        if self == Self::Adults { Look::Sober } else { Look::Playful }
    }

    /// The audience that these ages suggest. It goes by the middle age, or the younger of two, so that a leader on the
    /// list changes nothing.
    pub fn of_ages(ages: impl Iterator<Item = u8>) -> Self {
        let mut ages: Vec<u8> = ages.collect();
        ages.sort_unstable();
        match ages.get(ages.len().saturating_sub(1) / 2) {
            Some(..=11) => Self::Children,
            Some(12..=17) | None => Self::Teenagers,
            Some(18..) => Self::Adults,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Settings {
    pub title: String,
    pub troop: String,
    /// The event's language, as a BCP 47 tag. It picks the wording, and the alphabet that settles ties.
    pub language: String,
    /// The language of each table whose paper is not in the event's.
    pub table_languages: BTreeMap<TableNumber, String>,
    pub rounds: u32,
    pub ends: Ends,
    /// How many go each way between large tables.
    #[serde(default = "one")]
    pub movers: u32,
    #[serde(default)]
    pub ties: TieRule,
    /// How many rings the tables form, if there are enough of them.
    #[serde(default = "one")]
    pub rings: u32,
    /// The most tables that can be used.
    pub decks: Option<u32>,
    /// About how many will come, for printing before the names are known.
    pub expected: Option<u32>,
    pub minutes: u32,
    pub paper: Paper,
    /// How many rule sheets each table gets.
    pub copies: u32,
    pub audience: Audience,
}

fn one() -> u32 {
    1
}

/// One of the [`Settings`]. They are changed one at a time, so that no screen puts back what another has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Title(String),
    Troop(String),
    Language(String),
    /// Sets one table's language. With no tag, the table has the event's.
    TableLanguage {
        table: TableNumber,
        tag: Option<String>,
    },
    Rounds(u32),
    Ends(Ends),
    Movers(u32),
    Ties(TieRule),
    Rings(u32),
    Decks(Option<u32>),
    Expected(Option<u32>),
    Minutes(u32),
    Paper(Paper),
    Copies(u32),
    Audience(Audience),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            troop: String::new(),
            language: "en".into(),
            table_languages: BTreeMap::new(),
            rounds: 3,
            ends: Ends::Circle,
            movers: 1,
            ties: TieRule::Alphabet,
            rings: 1,
            decks: None,
            expected: None,
            minutes: 60,
            paper: Paper::A4,
            copies: 2,
            audience: Audience::Teenagers,
        }
    }
}

impl Settings {
    pub(crate) fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Title(title) => self.title = title,
            Setting::Troop(troop) => self.troop = troop,
            Setting::Language(tag) => self.language = tag,
            Setting::TableLanguage { table, tag: Some(tag) } => _ = self.table_languages.insert(table, tag),
            Setting::TableLanguage { table, tag: None } => _ = self.table_languages.remove(&table),
            Setting::Rounds(rounds) => self.rounds = rounds,
            Setting::Ends(ends) => self.ends = ends,
            Setting::Movers(movers) => self.movers = movers,
            Setting::Ties(ties) => self.ties = ties,
            Setting::Rings(rings) => self.rings = rings,
            Setting::Decks(decks) => self.decks = decks,
            Setting::Expected(expected) => self.expected = expected,
            Setting::Minutes(minutes) => self.minutes = minutes,
            Setting::Paper(paper) => self.paper = paper,
            Setting::Copies(copies) => self.copies = copies,
            Setting::Audience(audience) => self.audience = audience,
        }
        self
    }

    /// Whether one player goes each way, the alphabet settles ties, and all tables are in one ring.
    pub fn has_standard_rotation(&self) -> bool {
        self.movers == 1 && self.ties == TieRule::Alphabet && self.rings == 1
    }

    pub fn language_of(&self, table: TableNumber) -> &str {
        self.table_languages.get(&table).unwrap_or(&self.language)
    }

    /// The same settings with tidy text, unless a limit is passed.
    pub fn checked(mut self) -> Result<Self, Refusal> {
        for (setting, value, least, most) in [
            ("rounds", Some(self.rounds), 1, 5),
            ("movers", Some(self.movers), 1, 2),
            ("rings", Some(self.rings), 1, MAX_TABLES / LEAST_TABLES as u32),
            ("decks", self.decks, 2, MAX_TABLES),
            ("expected", self.expected, LEAST_PLAYERS as u32, MAX_PLAYERS as u32),
            ("minutes", Some(self.minutes), 20, 240),
            ("copies", Some(self.copies), 1, 7),
        ] {
            if value.is_some_and(|value| !(least..=most).contains(&value)) {
                return Err(Refusal::OutOfRange { setting, least, most });
            }
        }
        for tag in self.table_languages.values_mut().chain([&mut self.language]) {
            *tag = checked_language(tag)?;
        }
        Ok(Self { title: tidy(&self.title)?, troop: tidy(&self.troop)?, ..self })
    }
}

/// The tag in its usual spelling.
pub(crate) fn checked_language(tag: &str) -> Result<String, Refusal> {
    let locale = icu_locale_core::Locale::try_from_str(&tag.replace('_', "-"));
    Ok(locale.map_err(|_| Refusal::BadLanguage { tag: tag.to_owned() })?.to_string())
}
