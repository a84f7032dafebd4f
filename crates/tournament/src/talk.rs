//! The debrief's steps, and how far it has come.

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
    /// The steps whose questions a leader can change.
    pub const WITH_QUESTIONS: [Self; 5] = [Self::Feelings, Self::Happened, Self::Hosts, Self::Life, Self::Promise];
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

    /// The step's share of the minutes that are left once each step has one.
    fn weight(self) -> u32 {
        match self {
            Self::Hosts | Self::Life => 3,
            Self::Feelings | Self::Happened | Self::Promise => 2,
            Self::Guesses | Self::Rules => 1,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct AgendaItem {
    pub step: Step,
    pub minutes: u32,
    /// The step is among the first to skip when time is short.
    pub optional: bool,
}

/// Shares out the talk's minutes. Each step gets at least one, so very few are overrun.
pub fn agenda(steps: &[Step], minutes: u32) -> Vec<AgendaItem> {
    let to_share = minutes.saturating_sub(steps.len() as u32);
    let weight_of = |steps: &[Step]| steps.iter().map(|step| step.weight()).sum::<u32>();
    let shared_before = |position| to_share * weight_of(&steps[..position]) / weight_of(steps).max(1);
    let item = |(position, &step): (usize, &Step)| AgendaItem {
        step,
        minutes: 1 + shared_before(position + 1) - shared_before(position),
        optional: matches!(step, Step::Trick | Step::Journeys | Step::Newcomers) || Step::CLASHES.contains(&step),
    };
    steps.iter().enumerate().map(item).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_steps_minutes_add_up_to_the_talks() {
        for minutes in 1..=180 {
            let shares: Vec<u32> = agenda(&Step::ALL, minutes).iter().map(|item| item.minutes).collect();
            assert!(shares.iter().sum::<u32>() == minutes.max(15) && !shares.contains(&0), "{shares:?}");
        }
    }
}
