//! Which of a journal's records are in force, once its undos and redos are resolved.

use tablehop_tournament::{Change, Event};

use crate::record::{Entry, Record};

/// What one Undo takes back. The numbers are positions in the journal.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub position: usize,
    pub sequel: Option<usize>,
    /// The step takes the evening to another game or stage.
    moves_on: bool,
}

/// The steps in force, and those undone since. Both are in the order in which they came to be so.
#[derive(Clone, Default)]
pub(crate) struct Steps {
    pub done: Vec<Step>,
    pub undone: Vec<Step>,
}

impl Steps {
    pub fn of(records: &[Record]) -> Self {
        let mut steps = Self::default();
        for (position, record) in records.iter().enumerate() {
            steps.take(position, &record.entry);
        }
        steps
    }

    /// Takes in an entry. For an undo or a redo, it gives the position of the step that is meant.
    pub fn take(&mut self, position: usize, entry: &Entry) -> Option<usize> {
        match entry {
            Entry::Did { changes, .. } => {
                let moves_on = changes.iter().any(|change| matches!(change, Change::Rotated(_) | Change::Stage(_)));
                self.done.push(Step { position, sequel: None, moves_on });
                self.undone.clear();
            }
            Entry::Sequel(_) => {
                self.done.last_mut()?.sequel = Some(position);
                self.undone.clear();
            }
            Entry::Noted(changes) if changes.iter().any(|change| matches!(change, Change::Played(_))) => {
                // Play has gone on, so a step that ended the game before would now go by results that are out of date.
                if let Some(ending) = self.undone.iter().rposition(|step| step.moves_on) {
                    self.undone.drain(..=ending);
                }
            }
            Entry::Noted(_) => {}
            Entry::Undo => {
                let mut step = self.done.pop()?;
                // A sequel is not redone but comes about anew, so nothing that rested on it can be redone either.
                if step.sequel.take().is_some() {
                    self.undone.clear();
                }
                self.undone.push(step);
                return Some(step.position);
            }
            Entry::Redo => {
                let step = self.undone.pop()?;
                self.done.push(step);
                return Some(step.position);
            }
        }
        None
    }

    /// Whether the record at this position is a step in force, or the sequel of one.
    pub fn is_done(&self, position: usize) -> bool {
        let up_to_there = &self.done[..self.done.partition_point(|step| step.position <= position)];
        up_to_there.last().is_some_and(|step| step.position == position || step.sequel == Some(position))
    }

    pub fn in_force<'a>(&self, records: &'a [Record], from: usize) -> impl Iterator<Item = (usize, &'a Record)> {
        let all = records.iter().enumerate().skip(from);
        all.filter(|(position, record)| matches!(record.entry, Entry::Noted(_)) || self.is_done(*position))
    }

    pub fn replay(&self, records: &[Record]) -> Event {
        let mut event = Event::default();
        for change in self.in_force(records, 0).flat_map(|(_, record)| record.entry.changes()) {
            event.apply(change);
        }
        event
    }
}
