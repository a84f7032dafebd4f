//! What the leader has answered, so that the next event can begin with the same answers.

use serde::{Deserialize, Serialize};
use tablehop_tournament::Audience;
use ts_rs::TS;

/// Each answer is none until it has been given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Answers {
    pub audience: Option<Audience>,
    pub expected: Option<u32>,
    pub projection: Option<Projection>,
    /// The printer prints on both sides of the paper.
    pub both_sides: Option<bool>,
}

/// What the room can see.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Projection {
    /// The board has a screen of its own.
    SecondScreen,
    /// The room sees the leader's own screen.
    Mirrored,
    Nothing,
}

/// The answers that open a new event.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct OpeningAnswers {
    pub audience: Audience,
    pub expected: Option<u32>,
    pub projection: Projection,
}
