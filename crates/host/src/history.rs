//! The journal replayed: the event as it stands, what can be undone and redone, and what is on paper.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use tablehop_print::{Part, PrintedPages, Printout};
use tablehop_tournament::{Calls, Change, Contradiction, Event, PlayerId, RoomEffect};

use crate::{
    fingerprint::Fingerprint,
    record::{EditKind, Entry, Record, RecordId, Row},
};

#[derive(Default)]
pub(crate) struct History {
    /// The journal, up to the last record that makes sense.
    pub records: Vec<Record>,
    /// Of every row that has been read, sensible or not.
    pub checksums: Vec<u32>,
    pub event: Event,
    pub printed: PrintedPages,
    pub origins: Origins,
    /// The `once` of every record, in force or undone.
    pub happened: BTreeSet<String>,
    /// Every file that has been made from the event, and every folder that has been beside it.
    pub files: BTreeSet<Fingerprint>,
    pub folders: BTreeSet<PathBuf>,
    pub calls: Calls,
    /// One for each record, for undoing and redoing it in the room.
    effects: Vec<RoomEffect>,
    steps: Steps,
    /// `event` lags behind `records`. A run of undos is replayed once, at its end.
    needs_replay: bool,
}

/// The records that made the players, and the one that began the present stage or game.
#[derive(Default)]
pub(crate) struct Origins {
    pub players: BTreeMap<PlayerId, RecordId>,
    pub period: RecordId,
}

impl Origins {
    fn take(&mut self, position: usize, record: &Record) {
        let id = RecordId { position, at: record.at };
        for change in record.entry.changes() {
            match change {
                Change::Player(player) => _ = self.players.entry(player.id).or_insert(id),
                Change::PlayerRemoved(player) => _ = self.players.remove(player),
                Change::Stage(_) | Change::Rotated(_) => self.period = id,
                _ => {}
            }
        }
    }
}

/// Positions in the journal of the commands in force, and of those undone since.
#[derive(Clone, Default)]
struct Steps {
    done: Vec<usize>,
    undone: Vec<usize>,
}

impl Steps {
    fn take(&mut self, position: usize, entry: &Entry) {
        match entry {
            Entry::Did { .. } => {
                self.done.push(position);
                self.undone.clear();
            }
            Entry::Noted(_) => {}
            Entry::Undo => self.undone.extend(self.done.pop()),
            Entry::Redo => self.done.extend(self.undone.pop()),
        }
    }

    fn of(records: &[Record]) -> Self {
        let mut steps = Self::default();
        for (position, record) in records.iter().enumerate() {
            steps.take(position, &record.entry);
        }
        steps
    }

    fn in_force<'a>(&self, records: &'a [Record]) -> impl Iterator<Item = (usize, &'a Record)> {
        records.iter().enumerate().filter(|(position, record)| {
            matches!(record.entry, Entry::Noted(_)) || self.done.binary_search(position).is_ok()
        })
    }

    fn replay(&self, records: &[Record]) -> Event {
        let mut event = Event::default();
        for change in self.in_force(records).flat_map(|(_, record)| record.entry.changes()) {
            event.apply(change);
        }
        event
    }
}

impl History {
    pub fn extend(&mut self, rows: impl IntoIterator<Item = Row>) {
        for row in rows {
            if let Some(record) = row.record.filter(|_| self.ignored() == 0) {
                self.take(record);
            }
            self.checksums.push(row.checksum);
        }
        self.catch_up();
    }

    /// How many rows are left out, from the first that makes no sense.
    pub fn ignored(&self) -> usize {
        self.checksums.len() - self.records.len()
    }

    fn take(&mut self, record: Record) {
        if !self.may_follow(&record.entry) {
            return;
        }
        let mut effect = RoomEffect::default();
        match (&record.entry, self.steps.done.last(), self.steps.undone.last()) {
            (Entry::Undo, Some(&undone), _) => {
                self.calls.take_back(&self.effects[undone]);
                self.needs_replay = true;
            }
            (Entry::Redo, _, Some(&redone)) => {
                self.calls.follow(&self.effects[redone]);
                self.needs_replay = true;
            }
            (entry, ..) => {
                self.catch_up();
                let Ok(applied) = RoomEffect::of_applying(entry.changes(), &mut self.event) else {
                    self.needs_replay = true;
                    return;
                };
                effect = applied;
                self.calls.follow(&effect);
                self.note_printout(&record);
                self.origins.take(self.records.len(), &record);
            }
        }
        self.effects.push(effect);
        self.happened.extend(record.once.clone());
        self.files.extend(record.file.clone());
        self.folders.extend(record.folder.clone());
        self.steps.take(self.records.len(), &record.entry);
        self.records.push(record);
    }

    fn may_follow(&self, entry: &Entry) -> bool {
        let outlasts_undo =
            |change: &Change| matches!(change, Change::Printed(_) | Change::Disputes { .. } | Change::Begun { .. });
        match entry {
            Entry::Noted(changes) if self.records.is_empty() => matches!(changes.first(), Some(Change::Seed(_))),
            _ if self.records.is_empty() => false,
            Entry::Noted(changes) => changes.iter().all(outlasts_undo),
            Entry::Did { .. } => true,
            Entry::Undo => self.next_undo().is_some(),
            Entry::Redo => self.next_redo().is_some(),
        }
    }

    fn catch_up(&mut self) {
        if std::mem::take(&mut self.needs_replay) {
            self.event = self.steps.replay(&self.records);
            self.origins = Origins::default();
            for (position, record) in self.steps.in_force(&self.records) {
                self.origins.take(position, record);
            }
        }
    }

    fn note_printout(&mut self, record: &Record) {
        match (&record.printout, record.entry.changes()) {
            (Some(note), _) if note.as_of < self.records.len() => {
                self.printed.add(&self.event_as_of(note.as_of), &note.printout);
            }
            (Some(note), _) => self.printed.add(&self.event, &note.printout),
            // The first release noted only the sheets, which nearly always come in the players' file.
            (None, [Change::Printed(sheets)]) => {
                let printout = Printout {
                    part: Part::Players,
                    only: None,
                    tables: sheets.keys().copied().collect(),
                    left_out: Vec::new(),
                };
                self.printed.add(&self.event, &printout);
            }
            (None, _) => {}
        }
    }

    /// The event as it was when it had this many records.
    pub fn event_as_of(&self, records: usize) -> Event {
        let earlier = &self.records[..records];
        Steps::of(earlier).replay(earlier)
    }

    /// The event as it would be with one more entry.
    pub fn event_after(&self, entry: &Entry) -> Result<Event, Contradiction> {
        if matches!(entry, Entry::Undo | Entry::Redo) {
            let mut steps = self.steps.clone();
            steps.take(self.records.len(), entry);
            return Ok(steps.replay(&self.records));
        }
        let mut event = self.event.clone();
        event.apply_checked(entry.changes())?;
        Ok(event)
    }

    pub fn id_of(&self, position: usize) -> Option<RecordId> {
        self.records.get(position).map(|record| RecordId { position, at: record.at })
    }

    pub fn commands_in_force(&self) -> usize {
        self.steps.done.len()
    }

    pub fn next_undo(&self) -> Option<EditKind> {
        self.action(*self.steps.done.last()?)
    }

    pub fn next_redo(&self) -> Option<EditKind> {
        self.action(*self.steps.undone.last()?)
    }

    fn action(&self, position: usize) -> Option<EditKind> {
        if let Entry::Did { action, .. } = &self.records[position].entry { Some(*action) } else { None }
    }
}
