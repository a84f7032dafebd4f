//! What the app needs beside a `LeaderView` to lead through the meeting, so that its screens work out no rule.

mod games;
mod paper;
mod secrets;
mod undo;

use serde::Serialize;
use tablehop_tournament::{Event, Plan, Refusal, Suggestion, Timing, cues, suggestions};
use ts_rs::TS;

use self::{games::GamesGuidance, paper::PaperGuidance, secrets::Secrets, undo::NamedStep};
use super::visibility::Visibility;
use crate::{host::Host, steps::Step};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Guidance {
    /// The event is only for trying the app out.
    pub practice: bool,
    pub set_up: SetUpGuidance,
    pub paper: PaperGuidance,
    pub games: GamesGuidance,
    pub undo: Option<NamedStep>,
    pub redo: Option<NamedStep>,
    /// What the room must not see. A projected screen gets none of it.
    pub secrets: Option<Secrets>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SetUpGuidance {
    pub people_here: usize,
    pub seating_problem: Option<Refusal>,
    pub plan: Plan,
    pub timing: Timing,
    /// By how much the plan is longer than the meeting.
    pub minutes_over: u32,
    pub suggestions: Vec<Suggestion>,
}

impl Guidance {
    /// `earlier_game` is the one whose results the leader has gone back to correct, if any.
    pub fn of(host: &Host, earlier_game: Option<u32>, visibility: Visibility) -> Self {
        let event = host.event();
        let named = |step: &Step| NamedStep::of(&host.history.records[..=step.position], visibility);
        Self {
            practice: event.practice,
            set_up: SetUpGuidance::of(event),
            paper: PaperGuidance::of(host),
            games: GamesGuidance::of(event, earlier_game, visibility),
            undo: host.history.steps.done.last().and_then(named),
            redo: host.history.steps.undone.last().and_then(named),
            secrets: (!visibility.is_projected()).then(|| Secrets::of(event)),
        }
    }
}

impl SetUpGuidance {
    fn of(event: &Event) -> Self {
        let plan = event.plan();
        // The leader's own questions are never cut, so the talk may need more than the plan gives it.
        let minutes = cues(event, plan.games).last().map_or(0, |last| last.minute + last.minutes);
        Self {
            people_here: event.people_here().count(),
            seating_problem: event.seating_problem(),
            plan,
            timing: event.programme.timing,
            minutes_over: minutes.saturating_sub(event.settings.minutes),
            suggestions: suggestions(event),
        }
    }
}
