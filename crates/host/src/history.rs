//! The journal replayed: the event as it stands, and what can be undone and redone.

use tablehop_tournament::Event;

use crate::store::{Entry, Record};

#[derive(Default)]
pub(crate) struct History {
    pub records: Vec<Record>,
    pub event: Event,
    /// Positions in `records` of the commands in force, and of those undone since.
    done: Vec<usize>,
    undone: Vec<usize>,
}

impl History {
    pub fn extend(&mut self, records: impl IntoIterator<Item = Record>) {
        let mut must_replay = false;
        for record in records {
            let position = self.records.len();
            match record.entry {
                Entry::Did { .. } => {
                    self.done.push(position);
                    self.undone.clear();
                }
                Entry::Noted(_) => {}
                Entry::Undo => self.undone.extend(self.done.pop()),
                Entry::Redo => self.done.extend(self.undone.pop()),
            }
            must_replay |= matches!(record.entry, Entry::Undo | Entry::Redo);
            if !must_replay {
                record.entry.changes().iter().for_each(|change| self.event.apply(change));
            }
            self.records.push(record);
        }
        if must_replay {
            self.event = Event::default();
            for (position, record) in self.records.iter().enumerate() {
                if matches!(record.entry, Entry::Noted(_)) || self.done.binary_search(&position).is_ok() {
                    record.entry.changes().iter().for_each(|change| self.event.apply(change));
                }
            }
        }
    }

    pub fn commands_in_force(&self) -> usize {
        self.done.len()
    }

    pub fn next_undo(&self) -> Option<&str> {
        self.action(*self.done.last()?)
    }

    pub fn next_redo(&self) -> Option<&str> {
        self.action(*self.undone.last()?)
    }

    fn action(&self, position: usize) -> Option<&str> {
        if let Entry::Did { action, .. } = &self.records[position].entry { Some(action) } else { None }
    }
}
