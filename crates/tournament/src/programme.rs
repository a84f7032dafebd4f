//! What a leader may shape beyond the settings: the plan's minutes, the talk's questions, and a logo.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Logo, Refusal, Slide, Step, player::tidy_lines};

/// How many games an evening can be planned to have. With one there would be no rotation.
pub(crate) const GAMES: RangeInclusive<u32> = 2..=20;
pub(crate) const MOST_QUESTIONS: usize = 8;
pub(crate) const LONGEST_LINE: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Programme {
    pub timing: Timing,
    /// The questions that take the place of a step's usual ones. A step with an empty list is left out of the talk.
    pub questions: BTreeMap<Step, Vec<String>>,
    pub logo: Option<Logo>,
}

/// The parts of the [`Plan`](crate::Plan) that the leader has fixed. The others follow from the meeting's minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Timing {
    pub welcome: Option<u32>,
    pub practise: Option<u32>,
    pub collect: Option<u32>,
    pub games: Option<u32>,
    pub game: Option<u32>,
    pub talk: Option<u32>,
    /// Tables play until the bell, where tricks are counted.
    pub by_the_clock: bool,
}

/// One field of the [`Timing`], which is changed by itself as a [`Setting`](crate::Setting) is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TimingField {
    Welcome(Option<u32>),
    Practise(Option<u32>),
    Collect(Option<u32>),
    Games(Option<u32>),
    Game(Option<u32>),
    Talk(Option<u32>),
    ByTheClock(bool),
}

impl Timing {
    pub(crate) fn with(self, field: TimingField) -> Self {
        match field {
            TimingField::Welcome(welcome) => Self { welcome, ..self },
            TimingField::Practise(practise) => Self { practise, ..self },
            TimingField::Collect(collect) => Self { collect, ..self },
            TimingField::Games(games) => Self { games, ..self },
            TimingField::Game(game) => Self { game, ..self },
            TimingField::Talk(talk) => Self { talk, ..self },
            TimingField::ByTheClock(by_the_clock) => Self { by_the_clock, ..self },
        }
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        for (setting, value, least, most) in [
            ("minutes", self.welcome, 0, 60),
            ("minutes", self.practise, 1, 60),
            ("minutes", self.collect, 0, 60),
            ("games", self.games, *GAMES.start(), *GAMES.end()),
            ("minutes", self.game, 1, 60),
            ("minutes", self.talk, 1, 180),
        ] {
            if value.is_some_and(|value| !(least..=most).contains(&value)) {
                return Err(Refusal::OutOfRange { setting, least, most });
            }
        }
        Ok(self)
    }
}

impl Programme {
    /// The leader's own question for a slide, unless its step has the usual ones.
    pub fn own_question(&self, slide: Slide) -> Option<&String> {
        self.questions.get(&slide.step)?.get(slide.question)
    }
}

pub(crate) fn checked_questions(step: Step, lines: &[String]) -> Result<Vec<String>, Refusal> {
    if step.has_questions() {
        tidy_lines(MOST_QUESTIONS, LONGEST_LINE, lines)
    } else {
        Err(Refusal::StepHasNoQuestions)
    }
}
