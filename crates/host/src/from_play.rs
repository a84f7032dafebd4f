//! What the journal takes from play, and not from the leader: a game's start, results from phones, and a game's end.

use tablehop_games::bridge::Dispute;
use tablehop_tournament::{Change, Command, Played, Stage, TableNumber};

use crate::{
    edit::Edit,
    error::HostError,
    host::Host,
    record::{EditKind, Entry, Record},
};

impl Host {
    fn note_change(&mut self, change: Change) -> Result<(), HostError> {
        let record = Record::new(self.machine.now(), Entry::Noted(vec![change]));
        self.write(|_| Ok(Some(record)))
    }

    /// Notes that the game's clock was started, or its first card played on a phone. No Undo takes that back.
    pub fn note_game_begun(&mut self) -> Result<(), HostError> {
        if self.event().stage != Stage::Play {
            return Ok(());
        }
        self.note_change(Change::Begun { game: self.event().game_number() })
    }

    /// Notes those of a deal's disputed tricks that are new. `all` are its disputes so far. No Undo takes them out.
    pub fn note_disputes(&mut self, deal: u32, all: &[Dispute]) -> Result<(), HostError> {
        let known = self.event().disputes.get(&deal).map_or(0, Vec::len);
        if all.len() <= known {
            return Ok(());
        }
        self.note_change(Change::Disputes { deal, tricks: all[known..].to_vec() })
    }

    /// Notes a table's result from the phones, if the event lacks it.
    pub fn note_played(&mut self, played: Played) -> Result<(), HostError> {
        if self.event().lacks(&played) { self.note_change(Change::Played(played)) } else { Ok(()) }
    }

    /// Notes that a table has played a practice game out, unless the event knows whether that table is ready.
    pub fn note_practised(&mut self, table: TableNumber) -> Result<(), HostError> {
        let is_news = self.event().stage == Stage::Practise && !self.event().ready.contains_key(&table);
        if is_news { self.note_change(Change::Practised(table)) } else { Ok(()) }
    }

    /// Whether a command has been run under this name, whatever has been undone since.
    pub fn has_happened(&self, name: &str) -> bool {
        self.history.happened.contains(name)
    }

    /// Runs a command that comes about by itself, unless its name has happened. It is a step that the leader can undo,
    /// and then does not come about again.
    pub fn run_once(&mut self, name: &str, command: Command) -> Result<(), HostError> {
        let now = self.machine.now();
        self.write(|history| {
            if history.happened.contains(name) {
                return Ok(None);
            }
            let entry = Edit::Run { command }.entry(history)?.unwrap_or(Entry::Noted(Vec::new()));
            Ok(Some(Record { once: Some(name.to_owned()), ..Record::new(now, entry) }))
        })
    }

    /// Runs the command that ends a game once its tables are done. Straight after time was called, it is the sequel of
    /// that call, so that one Undo brings the game back. Otherwise it is run once, under this name.
    pub fn end_game(&mut self, name: &str, command: Command) -> Result<(), HostError> {
        let call = self.history.steps.done.last().filter(|step| step.sequel.is_none());
        let entry = call.map(|step| &self.history.records[step.position].entry);
        if !matches!(entry, Some(Entry::Did { action: EditKind::TimeCalled, .. })) {
            return self.run_once(name, command);
        }
        let now = self.machine.now();
        let known = self.history.records.len();
        self.write(|history| {
            // Another program has written meanwhile, and the game may no longer be over.
            if history.records.len() != known {
                return Ok(None);
            }
            let decided = Edit::Run { command }.entry(history)?;
            Ok(decided.map(|entry| Record::new(now, Entry::Sequel(entry.changes().to_vec()))))
        })
    }
}
