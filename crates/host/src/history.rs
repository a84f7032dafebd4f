//! The journal replayed: the event as it stands, what can be undone and redone, and what is on paper.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use tablehop_print::{Part, PrintedPages, Printout};
use tablehop_tournament::{Calls, Change, Contradiction, Event, PlayerId, RoomEffect, Stage};

use crate::{
    fingerprint::Fingerprint,
    machine::Time,
    record::{Entry, JournalRow, Record, RecordId},
    steps::Steps,
};

#[derive(Default)]
pub(crate) struct History {
    /// The journal, up to the last record that makes sense.
    pub records: Vec<Record>,
    /// The checksum of every row that has been read, sensible or not.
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
    /// What each record did in the room, for undoing and redoing it there.
    effects: Vec<RoomEffect>,
    pub steps: Steps,
    /// The position of the first record that `event` no longer agrees with, as it has been undone or redone.
    stale_from: Option<usize>,
}

/// What the records in force before some position come to.
#[derive(Clone, Default)]
struct Checkpoint {
    event: Event,
    origins: Origins,
}

/// A checkpoint for each position that later undos or redos go back to, once that position has been reached. With
/// these, a journal is replayed once however often it has been undone.
type Checkpoints = BTreeMap<usize, Option<Checkpoint>>;

/// The records that made the players, and those that began the meeting and its present stage or game.
#[derive(Clone, Default)]
pub(crate) struct Origins {
    pub players: BTreeMap<PlayerId, RecordId>,
    pub period: RecordId,
    /// When the set-up ended, and the stage that followed it.
    pub meeting: Option<(Time, Stage)>,
}

impl Origins {
    fn take(&mut self, position: usize, record: &Record) {
        let id = RecordId { position, at: record.at };
        for change in record.entry.changes() {
            match change {
                Change::Player(player) => _ = self.players.entry(player.id).or_insert(id),
                Change::PlayerRemoved(player) => _ = self.players.remove(player),
                Change::Rotated(_) => self.period = id,
                Change::Stage(stage) => {
                    self.period = id;
                    self.meeting = self.meeting.or(Some((record.at, *stage))).filter(|_| *stage > Stage::SetUp);
                }
                _ => {}
            }
        }
    }
}

impl History {
    pub fn of(rows: Vec<JournalRow>) -> Self {
        let mut history = Self::default();
        history.extend(rows);
        history
    }

    pub fn extend(&mut self, rows: Vec<JournalRow>) {
        let mut checkpoints = self.checkpoints_needed(&rows);
        for row in rows {
            if let Some(record) = row.record.filter(|_| self.ignored() == 0) {
                self.take(record, &mut checkpoints);
            }
            self.checksums.push(row.checksum);
        }
        self.catch_up(&checkpoints);
    }

    /// Resolves the undos and redos among rows that are to come, and finds how far back each run of them goes.
    fn checkpoints_needed(&self, rows: &[JournalRow]) -> Checkpoints {
        let mut steps = self.steps.clone();
        let records = (self.records.len()..).zip(rows.iter().map_while(|row| row.record.as_ref()));
        let targets: Vec<Option<usize>> =
            records.map(|(position, record)| steps.take(position, &record.entry)).collect();
        let earliest_of_each_run = targets.split(Option::is_none).filter_map(|run| run.iter().flatten().min());
        earliest_of_each_run.map(|&position| (position, None)).collect()
    }

    /// How many rows are left out, from the first that makes no sense.
    pub fn ignored(&self) -> usize {
        self.checksums.len() - self.records.len()
    }

    fn take(&mut self, record: Record, checkpoints: &mut Checkpoints) {
        if !self.may_follow(&record.entry) {
            return;
        }
        let mut effect = RoomEffect::default();
        match (&record.entry, self.steps.done.last(), self.steps.undone.last()) {
            (Entry::Undo, Some(&undone), _) => {
                for position in undone.sequel.into_iter().chain([undone.position]) {
                    self.calls.take_back(&self.effects[position]);
                }
                self.mark_stale(undone.position);
            }
            (Entry::Redo, _, Some(&redone)) => {
                self.calls.follow(&self.effects[redone.position]);
                self.mark_stale(redone.position);
            }
            (entry, ..) => {
                self.catch_up(checkpoints);
                if let Some(checkpoint) = checkpoints.get_mut(&self.records.len()) {
                    *checkpoint = Some(Checkpoint { event: self.event.clone(), origins: self.origins.clone() });
                }
                let Ok(applied) = RoomEffect::of_applying(entry.changes(), &mut self.event) else {
                    self.mark_stale(0);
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
        match entry {
            Entry::Noted(changes) if self.records.is_empty() => matches!(changes.first(), Some(Change::Seed(_))),
            _ if self.records.is_empty() => false,
            Entry::Noted(changes) => changes.iter().all(Change::outlasts_undo),
            Entry::Did { .. } => true,
            Entry::Sequel(_) => self.steps.done.last().is_some_and(|step| step.sequel.is_none()),
            Entry::Undo => !self.steps.done.is_empty(),
            Entry::Redo => !self.steps.undone.is_empty(),
        }
    }

    fn mark_stale(&mut self, position: usize) {
        self.stale_from = Some(self.stale_from.map_or(position, |earlier| earlier.min(position)));
    }

    /// Replays what is stale: from its checkpoint, or from the beginning if it has none.
    fn catch_up(&mut self, checkpoints: &Checkpoints) {
        let Some(stale_from) = self.stale_from.take() else { return };
        let checkpoint = checkpoints.get(&stale_from).cloned().flatten();
        let from = if checkpoint.is_some() { stale_from } else { 0 };
        Checkpoint { event: self.event, origins: self.origins } = checkpoint.unwrap_or_default();
        for (position, record) in self.steps.in_force(&self.records, from) {
            for change in record.entry.changes() {
                self.event.apply(change);
            }
            self.origins.take(position, record);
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
}
