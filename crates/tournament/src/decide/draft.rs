//! What every command is tried on.

use crate::{Change, Event, Labels, Player, PlayerId, Refusal, Stage, Table, TableNumber};

pub(super) type Outcome = Result<(), Refusal>;

/// A scratch copy of the event, so that each step of a command sees the steps before it.
pub(super) struct Draft<'r, R> {
    pub event: Event,
    changes: Vec<Change>,
    pub rng: &'r mut R,
}

impl<'r, R> Draft<'r, R> {
    pub fn of(event: &Event, rng: &'r mut R) -> Self {
        Self { event: event.clone(), changes: Vec::new(), rng }
    }

    /// The changes that were made, or none if they have left the `original` as it was.
    pub fn changes_from(self, original: &Event) -> Vec<Change> {
        if self.event == *original { Vec::new() } else { self.changes }
    }

    pub fn push(&mut self, change: Change) {
        self.event.apply(&change);
        self.changes.push(change);
    }

    pub fn player(&self, id: PlayerId) -> Result<&Player, Refusal> {
        self.event.players.get(&id).ok_or(Refusal::NoSuchPlayer { id })
    }

    pub fn name(&self, id: PlayerId) -> String {
        Labels::of(&self.event).get(id).to_owned()
    }

    pub fn table(&self, table: TableNumber) -> Result<&Table, Refusal> {
        self.event.game().table(table).ok_or(Refusal::NoSuchTable { table })
    }

    pub fn check_finished(&self) -> Outcome {
        if self.event.stage == Stage::Talk { Ok(()) } else { Err(Refusal::NotFinished) }
    }

    pub fn check_unfinished(&self) -> Outcome {
        if self.event.stage == Stage::Talk { Err(Refusal::Finished) } else { Ok(()) }
    }
}
