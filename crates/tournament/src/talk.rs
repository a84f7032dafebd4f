//! The debrief's steps, and how far it has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Event;

/// How many usual questions a step has. They are the lines of its message `ask-STEP`, the most important first.
const USUAL_QUESTIONS: usize = 3;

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
    /// When people first noticed that the rules differed, and what they did then.
    Noticed,
    Hosts,
    /// An older event may stand at `newcomers`, a step that followed this one.
    #[serde(alias = "newcomers")]
    Journeys,
    Life,
    Promise,
    Thanks,
}

impl Step {
    pub const CLASHES: [Self; 3] = [Self::Clash, Self::SecondClash, Self::ThirdClash];
    /// The steps that ask open questions, which a leader can change.
    pub const WITH_QUESTIONS: [Self; 6] =
        [Self::Feelings, Self::Happened, Self::Noticed, Self::Hosts, Self::Life, Self::Promise];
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
        Self::Noticed,
        Self::Hosts,
        Self::Journeys,
        Self::Life,
        Self::Promise,
        Self::Thanks,
    ];

    pub fn tells_the_secret(self) -> bool {
        self >= Self::Owning
    }

    pub fn has_questions(self) -> bool {
        Self::WITH_QUESTIONS.contains(&self)
    }

    /// Whether each ring does this by itself, where there are several. The secret is told to everybody at once.
    pub fn is_held_in_rings(self) -> bool {
        self.has_questions() || self == Self::Rules
    }

    pub(crate) fn is_optional(self) -> bool {
        matches!(self, Self::Trick | Self::Answer | Self::Journeys) || Self::CLASHES.contains(&self)
    }
}

/// What the board shows at one cue of the talk. A step has a slide for each of its questions, or else just one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Slide {
    pub step: Step,
    /// Which of the step's questions is asked, counted from 0.
    #[serde(default)]
    pub question: usize,
}

impl From<Step> for Slide {
    fn from(step: Step) -> Self {
        Self { step, question: 0 }
    }
}

impl Event {
    /// Whether the event holds what a slide would show.
    pub fn can_show(&self, Slide { step, question }: Slide) -> bool {
        match step {
            _ if step.has_questions() => {
                question < self.programme.questions.get(&step).map_or(USUAL_QUESTIONS, Vec::len)
            }
            _ if question > 0 => false,
            Step::Journeys => self.knows_every_journey(),
            _ => self.can_replay(step),
        }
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
    /// Which of the step's questions is asked. The first is not written, so that it needs no newer format version.
    #[serde(default, skip_serializing_if = "is_first")]
    pub question: usize,
    pub revealed: bool,
    pub hands: BTreeMap<Guess, u32>,
}

fn is_first(question: &usize) -> bool {
    *question == 0
}

impl Talk {
    pub fn slide(&self) -> Slide {
        Slide { step: self.step, question: self.question }
    }

    pub(crate) fn at(self, Slide { step, question }: Slide) -> Self {
        Self { step, question, ..self }
    }
}
