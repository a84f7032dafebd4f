//! Takes every name, group, age and language out of a finished event, with all that the leader wrote down, and
//! keeps its results.

use std::path::PathBuf;

use tablehop_tournament::{Change, Person, Refusal, Stage};

use crate::{
    belongings::Owner,
    error::{FileError, HostError},
    host::Host,
    machine::{Found, Machine},
    record::{Entry, Record},
};

/// Files that have been removed, with their bytes, so that they can be put back.
struct Removal<'a> {
    machine: &'a dyn Machine,
    removed: Vec<(&'a PathBuf, Vec<u8>)>,
}

impl<'a> Removal<'a> {
    fn remove(&mut self, path: &'a PathBuf) -> Result<(), FileError> {
        // SQLite's own files beside a database go when it is closed.
        if self.machine.look(path) != Found::Nothing {
            let bytes = self.machine.read(path, u64::MAX).map_err(|error| FileError::reading(path, error))?;
            self.machine.remove(path).map_err(|error| FileError::saving(path, error))?;
            self.removed.push((path, bytes));
        }
        Ok(())
    }

    fn put_back(self) {
        for (path, bytes) in self.removed {
            if let Err(error) = self.machine.create(path, &bytes) {
                tracing::warn!(cause = %error.kind(), "a file could not be put back");
            }
        }
    }
}

impl Host {
    /// Rewrites the journal, and removes for good what the event has written into its folders. Gives the files that
    /// stay there. If any of that fails, none of it is done. It cannot be undone.
    pub fn forget_names(&mut self) -> Result<Vec<PathBuf>, HostError> {
        let store = self.lock()?;
        if self.event().stage != Stage::Talk {
            return Err(Refusal::NotFinished.into());
        }
        let machine = &*self.machine;
        let folders = Owner { machine: &self.machine, path: self.path(), host: Some(self) }.belongings()?;
        store.rewrite(&without_names(&self.history.records))?;

        // The files go before the commit, so that after a kill, an event with no names has none beside it either.
        let mut removal = Removal { machine, removed: Vec::new() };
        let removed = folders.iter().flat_map(|contents| &contents.own).try_for_each(|path| removal.remove(path));
        if let Err(error) = removed.and_then(|()| store.commit(machine)) {
            removal.put_back();
            return Err(error.into());
        }
        for contents in &folders {
            // A folder that is not empty stays.
            machine.remove(&contents.folder).ok();
        }
        self.refresh()?;
        Ok(folders.into_iter().flat_map(|contents| contents.left).collect())
    }

    /// Whether any record has a name, be it one that was removed, corrected or undone.
    pub fn holds_names(&self) -> bool {
        self.history.ignored() > 0 || self.history.records != without_names(&self.history.records)
    }
}

/// The records with each player called by their number, padded so that the alphabet puts them in order.
fn without_names(records: &[Record]) -> Vec<Record> {
    let mut records = records.to_vec();
    let changes = records.iter_mut().flat_map(|record| match &mut record.entry {
        Entry::Did { changes, .. } | Entry::Sequel(changes) | Entry::Noted(changes) => changes.as_mut_slice(),
        Entry::Undo | Entry::Redo => &mut [],
    });
    let mut players = Vec::new();
    for change in changes {
        match change {
            Change::Player(player) => players.push(player),
            Change::Language { tag, .. } => *tag = None,
            Change::Stays { stays, .. } => *stays = false,
            // What the leader wrote down often says who said something, or who is to do it.
            Change::Agreed(lines) | Change::ReportText { lines, .. } => lines.clear(),
            Change::Note { note, .. } => note.lines.clear(),
            Change::Actions(actions) => actions.clear(),
            _ => {}
        }
    }
    let digits = players.iter().map(|player| player.id.to_string().len()).max().unwrap_or(0);
    for player in players {
        player.person = Person { first: format!("#{:0digits$}", player.id), ..Person::default() };
    }
    records
}
