//! The steps of the talk that the leader is offered.

use serde::Serialize;
use tablehop_tournament::{AgendaItem, Event, Stage, Step, agenda};
use ts_rs::TS;

use crate::views::table_answers::TableAnswers;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TalkGuidance {
    pub steps: Vec<Step>,
    /// The minutes of each of the `steps`.
    pub agenda: Vec<AgendaItem>,
}

impl TalkGuidance {
    /// Lists the steps. Those that tell the secret have their minutes, but are not listed before the reveal.
    pub(super) fn of(event: &Event) -> Self {
        let offered: Vec<Step> = Step::ALL.into_iter().filter(|&step| is_offered(event, step)).collect();
        let mut agenda = agenda(&offered, event.plan().talk);
        agenda.retain(|item| event.talk.revealed || !item.step.tells_the_secret());
        Self { steps: agenda.iter().map(|item| item.step).collect(), agenda }
    }
}

fn is_offered(event: &Event, step: Step) -> bool {
    match step {
        _ if event.programme.leaves_out(step) => event.stage == Stage::Talk && event.talk.step == step,
        Step::Trick => !event.card_game().has_places() || event.stage < Stage::Talk || TableAnswers::of(event).differ(),
        _ => event.can_replay(step),
    }
}
