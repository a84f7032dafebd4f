//! How far the debrief has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The debrief's steps, in order. The reveal lies between `Guesses` and `Owning`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    #[default]
    Feelings,
    Happened,
    Guesses,
    Owning,
    Rules,
    Trick,
    /// These three each replay a trick that was disputed on phones, if there is one.
    Clash,
    SecondClash,
    ThirdClash,
    Hosts,
    Journeys,
    Newcomers,
    Life,
    Promise,
    Thanks,
}

impl Step {
    pub const CLASHES: [Self; 3] = [Self::Clash, Self::SecondClash, Self::ThirdClash];
    pub const ALL: [Self; 15] = [
        Self::Feelings,
        Self::Happened,
        Self::Guesses,
        Self::Owning,
        Self::Rules,
        Self::Trick,
        Self::Clash,
        Self::SecondClash,
        Self::ThirdClash,
        Self::Hosts,
        Self::Journeys,
        Self::Newcomers,
        Self::Life,
        Self::Promise,
        Self::Thanks,
    ];

    pub fn tells_the_secret(self) -> bool {
        self >= Self::Owning
    }
}

/// What people thought was going on. The true answer is not offered, as that would be a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Guess {
    Cheating,
    MyMistake,
    TheirMistake,
    SomethingElse,
}

impl Guess {
    pub const ALL: [Self; 4] = [Self::Cheating, Self::MyMistake, Self::TheirMistake, Self::SomethingElse];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    pub step: Step,
    pub revealed: bool,
    pub hands: BTreeMap<Guess, u32>,
}
