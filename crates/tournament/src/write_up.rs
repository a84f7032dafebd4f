//! What the leader writes down for the report: what was said, what was agreed, and a trainer's own words.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Refusal, Slide,
    player::{tidy, tidy_lines, tidy_up_to},
    programme::LONGEST_LINE,
};

const MOST_ACTIONS: usize = 20;
const MOST_PARAGRAPHS: usize = 30;
const LONGEST_PARAGRAPH: usize = 1000;

/// All of this may name people, and so is erased when the names are forgotten.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WriteUp {
    pub notes: BTreeMap<Slide, Note>,
    pub actions: Vec<AgreedAction>,
    /// The paragraphs of each text that is not empty.
    pub texts: BTreeMap<ReportText, Vec<String>>,
}

/// What was said to one question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Note {
    pub lines: Vec<String>,
    /// The leader has chosen to show the note under its question on the board.
    pub on_board: bool,
}

/// Something that the group has agreed to do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct AgreedAction {
    /// Tells the action from the others while they come and go. The screen that adds it draws this number by lot.
    pub id: u32,
    pub what: String,
    /// Who takes it on, which may be left empty.
    pub owner: String,
    /// By when, in the leader's own words, such as "3 March" or "next meeting". It may be left empty.
    pub due: String,
}

/// One field of an [`AgreedAction`], which is changed by itself as a [`Setting`](crate::Setting) is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ActionField {
    What(String),
    Owner(String),
    Due(String),
}

/// A part of the report that only its writer can fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ReportText {
    Trainer,
    Aims,
    Recommendations,
}

impl WriteUp {
    pub fn note(&self, slide: Slide) -> Note {
        self.notes.get(&slide).cloned().unwrap_or_default()
    }

    pub fn text(&self, text: ReportText) -> &[String] {
        self.texts.get(&text).map_or(&[], Vec::as_slice)
    }

    /// The slides to whose questions anything is noted.
    pub fn noted_slides(&self) -> impl Iterator<Item = Slide> {
        self.notes.iter().filter(|(_, note)| !note.lines.is_empty()).map(|(&slide, _)| slide)
    }

    /// Whether there are words that the leader has not chosen to show the room.
    pub fn has_private_words(&self) -> bool {
        !self.texts.is_empty() || self.notes.values().any(Note::is_private)
    }
}

impl Note {
    pub fn is_private(&self) -> bool {
        !self.on_board && !self.lines.is_empty()
    }
}

impl AgreedAction {
    pub(crate) fn with(self, field: ActionField) -> Self {
        match field {
            ActionField::What(what) => Self { what, ..self },
            ActionField::Owner(owner) => Self { owner, ..self },
            ActionField::Due(due) => Self { due, ..self },
        }
    }
}

/// The actions with tidy text and without the empty ones, unless a limit is passed.
pub(crate) fn checked_actions(actions: &[AgreedAction]) -> Result<Vec<AgreedAction>, Refusal> {
    let mut checked = Vec::new();
    for AgreedAction { id, what, owner, due } in actions {
        checked.push(AgreedAction {
            id: *id,
            what: tidy_up_to(LONGEST_LINE, what)?,
            owner: tidy(owner)?,
            due: tidy(due)?,
        });
    }
    checked.retain(|action| *action != AgreedAction { id: action.id, ..AgreedAction::default() });
    if checked.len() > MOST_ACTIONS { Err(Refusal::TooManyLines { most: MOST_ACTIONS }) } else { Ok(checked) }
}

pub(crate) fn checked_paragraphs(lines: &[String]) -> Result<Vec<String>, Refusal> {
    tidy_lines(MOST_PARAGRAPHS, LONGEST_PARAGRAPH, lines)
}

/// A note's lines, without any bullet that was typed before them, as the board and the report add their own.
pub(crate) fn checked_points(lines: &[String]) -> Result<Vec<String>, Refusal> {
    let without_bullet = |line: String| match line.split_once(' ') {
        Some(("-" | "*" | "•", point)) => point.to_owned(),
        _ => line,
    };
    Ok(checked_paragraphs(lines)?.into_iter().map(without_bullet).collect())
}
