//! A leader's decision about players' phones. It is one step of the journal, whatever it does to the event.

use rand_chacha::ChaCha8Rng;
use tablehop_tournament::{Change, Command, Event, PlayerId, decide};

use crate::{
    edit::generator,
    error::{EventError, HostError},
    host::Host,
    record::{EditKind, Entry, Record, RecordId},
};

/// A decision while it is being made. Each of its commands sees what those before it have done.
pub struct Decision {
    event: Event,
    changes: Vec<Change>,
    about: Vec<PlayerId>,
    rng: ChaCha8Rng,
}

impl Decision {
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Adds a command. One that is refused changes nothing.
    pub fn run(&mut self, command: Command) -> Result<(), HostError> {
        let changes = decide(&self.event, command, &mut self.rng)?;
        self.event.apply_checked(&changes).map_err(|_| EventError::EventContradictory)?;
        self.changes.extend(changes);
        Ok(())
    }

    /// Names a player whom the decision is about, for the Undo button.
    pub fn concerns(&mut self, id: PlayerId) {
        self.about.push(id);
    }
}

/// What has become of a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    InForce,
    Undone,
    /// The step can no longer be redone, or is of another version of the event.
    Gone,
}

impl Host {
    /// Writes all that `make` does as one step, or nothing if it fails. Gives the step, and what `make` has given.
    pub fn decide<T>(
        &mut self,
        action: EditKind,
        make: impl FnOnce(&mut Decision) -> Result<T, HostError>,
    ) -> Result<(RecordId, T), HostError> {
        let now = self.machine.now();
        let mut made = None;
        self.write(|history| {
            let event = history.event.clone();
            let rng = generator(&event, history.commands_in_force() as u64);
            let mut decision = Decision { event, changes: Vec::new(), about: Vec::new(), rng };
            made = Some(make(&mut decision)?);
            let Decision { changes, about, .. } = decision;
            Ok(Some(Record::new(now, Entry::Did { action, changes, about })))
        })?;
        Ok(self.last_step().zip(made).expect("the step was just written"))
    }

    /// The step that Undo would take back.
    pub fn last_step(&self) -> Option<RecordId> {
        self.history.id_of(self.history.steps.done.last()?.position)
    }

    pub fn standing_of(&self, step: RecordId) -> Standing {
        let steps = &self.history.steps;
        if self.history.id_of(step.position) != Some(step) {
            Standing::Gone
        } else if steps.is_done(step.position) {
            Standing::InForce
        } else if steps.undone.iter().any(|undone| undone.position == step.position) {
            Standing::Undone
        } else {
            Standing::Gone
        }
    }
}
