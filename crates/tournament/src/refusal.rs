//! Why a command was refused. The message for a code is `refused-CODE`, with the fields as arguments.

use serde::Serialize;
use strum::IntoStaticStr;
use ts_rs::TS;

use crate::{PlayerId, TableNumber};

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", tablehop_wording::in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    OutOfRange { setting: &'static str, least: u32, most: u32 },
    BadLanguage { tag: String },
    RoundsAreFixed,
    RulesAreFixed,
    RingsAreFixed,
    TooManyRings { tables: usize, most: usize },
    StepHasNoQuestions,
    QuestionHasNotes,
    TooManyLines { most: usize },
    BadLogo,

    NoName,
    TextTooLong { start: String, most: usize },
    BadAge { most: u8 },
    TooManyPlayers { most: usize },
    NoSuchPlayer { id: PlayerId },
    HasPlayed { name: String },
    AlreadyHere { name: String },
    NotHere { name: String },

    TooFewPlayers { players: usize, least: usize },
    TooFewTables { players: usize, needed: usize, decks: u32 },
    NoSuchTable { table: TableNumber },
    SameTable,
    SheetsAreOut,
    NothingToMend,
    Unprinted { tables: Vec<TableNumber> },
    SheetsMissing { tables: Vec<TableNumber> },

    PlayHasBegun,
    Finished,
    NotFinished,
    NotYet,
    SelfMoving,

    NoSuchGame { game: u32 },
    GameHasPassed { game: u32 },
    NoSuchRound { round: u32, rounds: u32 },
    NotAtTable { id: PlayerId, table: TableNumber },
    CountTwice { name: String },
    CountMissing { names: Vec<String> },
    CountImpossible { name: String, count: u32, most: u32 },
    SumIsOff { got: u32, expected: u32 },
    NeedsPlaces,
    NeedsTricks,
    NeedsTotals,
    PlaceImpossible { name: String, place: u32, most: u32 },
    NoFirstPlace,
    SamePick,
    CannotBePicked { name: String },
    TwoWays { table: TableNumber },
    ResultsMissing { tables: Vec<TableNumber> },
}
