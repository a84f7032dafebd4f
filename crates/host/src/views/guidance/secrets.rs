//! What the leader is told only while the room cannot see the screen.

use std::collections::BTreeMap;

use serde::Serialize;
use tablehop_tournament::{
    Event, PlayerId, Slide, Stage, Step, TableNumber,
    journeys::{self, Prompt, Reach},
    rotation::{self, Verdict},
};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Secrets {
    pub shuffled: bool,
    /// What a rotation made now would do at each table, and why, in the order of the tables' progress.
    pub verdicts: Vec<Verdict>,
    /// The players at the tables who have missed part of this game.
    pub unranked: Vec<PlayerId>,
    /// Each arrival who has yet to learn the game, with the table whose sheet they are to read.
    pub sheets_to_read: BTreeMap<PlayerId, TableNumber>,
    /// The players who have gone home since the last rotation, and are to be told the secret first.
    pub departures: Vec<PlayerId>,
    pub reach: Reach,
    pub prompts: Vec<Prompt>,
    /// The leader's own questions, for the steps that have any.
    pub questions: BTreeMap<Step, Vec<String>>,
    /// The whole talk, even before the reveal.
    pub agenda: Vec<Slide>,
}

impl Secrets {
    pub(super) fn of(event: &Event) -> Self {
        let prompts = if event.stage == Stage::Talk { journeys::prompts(event) } else { Vec::new() };
        let seats = event.game().tables.iter().flat_map(|table| &table.seats);
        Self {
            shuffled: event.rules_are_shuffled(),
            verdicts: rotation::verdicts(event).into_iter().map(|(_, verdict)| verdict).collect(),
            unranked: seats.filter(|seat| seat.late && !seat.left).map(|seat| seat.player).collect(),
            sheets_to_read: event.arrivals().filter_map(|id| Some((id, event.sheet_to_read(id)?))).collect(),
            departures: event.departures().collect(),
            reach: journeys::reach(event),
            prompts,
            questions: event.programme.questions.clone(),
            agenda: event.agenda(),
        }
    }
}
