//! The debrief's steps, and how far it has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Event, Stage};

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
    /// A question that the tables' rules answer differently. The next step shows the answers.
    Trick,
    Answer,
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
    pub const ALL: [Self; 16] = [
        Self::Feelings,
        Self::Happened,
        Self::Guesses,
        Self::Owning,
        Self::Rules,
        Self::Trick,
        Self::Answer,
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

    pub(crate) fn is_optional(self) -> bool {
        matches!(self, Self::Trick | Self::Answer | Self::Journeys | Self::Newcomers) || Self::CLASHES.contains(&self)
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

impl Event {
    /// Whether the talk goes through a step. The step that it stands at always counts.
    pub(crate) fn talk_includes(&self, step: Step) -> bool {
        match step {
            _ if self.stage == Stage::Talk && self.talk.step == step => true,
            _ if self.programme.leaves_out(step) => false,
            Step::Trick | Step::Answer => !self.card_game().has_places() || self.tables_answer_differently(),
            _ => self.can_show(step),
        }
    }

    /// Whether the event holds what a step would show.
    pub fn can_show(&self, step: Step) -> bool {
        match step {
            Step::Journeys | Step::Newcomers => self.knows_every_journey(),
            _ => self.can_replay(step),
        }
    }

    /// Whether the tables do disagree on the card game's question. A few with shuffled rules may all agree.
    fn tables_answer_differently(&self) -> bool {
        let rules: Vec<_> = self.tables_planned().into_iter().map(|table| self.rules_of(table)).collect();
        self.card_game().question(&rules).given.windows(2).any(|pair| pair[0] != pair[1])
    }
}

/// Shares out the talk's minutes. Each step gets at least one, so very few are overrun.
pub(crate) fn minutes_of_steps(steps: &[Step], minutes: u32) -> Vec<u32> {
    let to_share = minutes.saturating_sub(steps.len() as u32);
    let weight_of = |steps: &[Step]| steps.iter().map(|step| step.weight()).sum::<u32>();
    let shared_before = |position| to_share * weight_of(&steps[..position]) / weight_of(steps).max(1);
    (0..steps.len()).map(|position| 1 + shared_before(position + 1) - shared_before(position)).collect()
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
            let shares = minutes_of_steps(&Step::ALL, minutes);
            assert!(shares.iter().sum::<u32>() == minutes.max(16) && !shares.contains(&0), "{shares:?}");
        }
    }
}
