//! An open event. Each command is checked against the newest state, saved, and only then shown.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use tablehop_tournament::{
    Announcement, CardGame, Change, Command, Detail, Event, PaperInUse, Person, PlayerId, Programme, Setting, Settings,
    Stage, decide,
};

use crate::{
    edit::{Edit, generator},
    error::{EventError, FileError, FileProblem, HostError},
    folder,
    history::History,
    machine::{Machine, Time},
    record::{Entry, JournalRow, Record, RecordId},
    store::{self, EventFile, JournalUpdate},
    tracked::{Revision, Tracked},
};

/// What a new event starts with.
#[derive(Clone, Default)]
pub struct NewEvent {
    pub settings: Settings,
    pub card_game: CardGame,
    pub programme: Programme,
    /// The seed of the event's luck. With none, the machine draws one.
    pub seed: Option<u64>,
    pub shuffle_rules: bool,
    /// The event is to be refused if its people cannot be seated.
    pub must_seat: bool,
    pub people: Vec<Person>,
    pub played_before: Vec<usize>,
    /// The players' own languages, each with a position among the `people`.
    pub languages: Vec<(usize, String)>,
    /// The positions among the `people` of those who stay at their table.
    pub stayers: Vec<usize>,
    /// The number of rings, if the event is to be refused when it has too few tables for them.
    pub rings: Option<u32>,
    pub in_order: bool,
    pub practice: bool,
    pub self_moving: bool,
}

/// A player, for as long as the record that made them is in force. After an Undo, their id may go to somebody else.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerKey {
    pub id: PlayerId,
    origin: RecordId,
}

/// An open event, and the one door to its file.
pub struct Host {
    pub(crate) machine: Arc<dyn Machine>,
    path: PathBuf,
    pub(crate) history: Tracked<History>,
    replacements: usize,
}

impl Host {
    pub fn create(machine: Arc<dyn Machine>, path: &Path, new_event: NewEvent) -> Result<Self, HostError> {
        let NewEvent { settings, people, played_before, .. } = new_event;
        let seed = new_event.seed.unwrap_or_else(|| machine.random_seed());
        let rules = new_event.card_game.standard_order();
        let mut changes = vec![Change::Seed(seed), Change::Settings(settings.checked()?), Change::Rules(rules)];
        if new_event.practice {
            changes.push(Change::Practice);
        }
        changes.extend(new_event.programme.changes()?);
        let mut event = Event::default();
        for change in &changes {
            event.apply(change);
        }

        let mut commands = vec![
            Command::ShuffleRules { shuffled: new_event.shuffle_rules },
            Command::Import { people, played_before, identified: Vec::new() },
        ];
        if new_event.in_order {
            commands.push(Command::Reseat { in_order: true, anyway: false });
        }
        for (position, tag) in new_event.languages {
            commands.push(Command::Edit { id: PlayerId::at(position), details: vec![Detail::Language(Some(tag))] });
        }
        for position in new_event.stayers {
            commands.push(Command::Edit { id: PlayerId::at(position), details: vec![Detail::Stays(true)] });
        }
        commands.extend(new_event.rings.map(|rings| Command::Configure { setting: Setting::Rings(rings) }));
        commands.push(Command::SelfMoving { on: new_event.self_moving });
        // Each command has a stream of its own, so shuffling the rules does not change the seats.
        for (stream, command) in (0..).zip(commands) {
            let outcome = decide(&event, command, &mut generator(&event, u64::MAX - stream))?;
            for change in &outcome {
                event.apply(change);
            }
            changes.extend(outcome);
        }
        if let Some(problem) = event.seating_problem().filter(|_| new_event.must_seat) {
            return Err(problem.into());
        }
        folder::check_place(&*machine, path)?;
        let record = Record::new(machine.now(), Entry::Noted(changes));
        let rows = store::create(&*machine, path, &[record])?;
        let mut host = Self::unread(machine, path);
        host.take_in(JournalUpdate::Replaced(rows))?;
        Ok(host)
    }

    fn unread(machine: Arc<dyn Machine>, path: &Path) -> Self {
        Self { machine, path: path.to_owned(), history: Tracked::default(), replacements: 0 }
    }

    pub fn open(machine: Arc<dyn Machine>, path: &Path) -> Result<Self, HostError> {
        let mut host = Self::unread(machine, path);
        host.refresh()?;
        host.machine.remove_abandoned_drafts(folder::parent(path));
        Ok(host)
    }

    pub fn event(&self) -> &Event {
        &self.history.event
    }

    /// Who is to go to which table.
    pub fn announcement(&self) -> Announcement {
        self.history.calls.announcement(self.event())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn machine(&self) -> &dyn Machine {
        &*self.machine
    }

    /// The revision of the event, which rises whenever its history changes.
    pub fn revision(&self) -> Revision {
        self.history.revision()
    }

    /// How often the file has turned out to hold another history than the one that was read.
    pub fn replacements(&self) -> usize {
        self.replacements
    }

    /// What to tell the leader, if the file could be opened only up to some point.
    pub fn warning(&self) -> Option<EventError> {
        let ignored = self.history.ignored();
        (ignored > 0).then(|| EventError::FileCutShort { file: self.path.display().to_string(), ignored })
    }

    /// What tells this event from others, wherever it is saved: the moment that it was made.
    pub fn identity(&self) -> String {
        self.history.records.first().map(|record| record.at.to_rfc3339()).unwrap_or_default()
    }

    pub fn last_changed(&self) -> Time {
        self.history.records.last().map(|record| record.at).unwrap_or_default()
    }

    pub fn player_key(&self, id: PlayerId) -> Option<PlayerKey> {
        self.history.origins.players.get(&id).map(|&origin| PlayerKey { id, origin })
    }

    /// Whether the record that made this player is still in force.
    pub fn has_player(&self, key: PlayerKey) -> bool {
        self.player_key(key.id) == Some(key)
    }

    /// The record that began the present stage or game. One that is undone and begun anew has another.
    pub fn period(&self) -> RecordId {
        self.history.origins.period
    }

    /// When the set-up ended, and the stage that followed it.
    pub fn meeting_began(&self) -> Option<(Time, Stage)> {
        self.history.origins.meeting
    }

    /// The kinds of paper that have been printed, if any has.
    pub fn paper_printed(&self) -> Option<PaperInUse> {
        self.history.printed.paper_in_use()
    }

    /// Whether another program has written to the file since it was last read.
    pub fn has_news(&self) -> Result<bool, HostError> {
        match EventFile::open(&*self.machine, &self.path)?.read(&self.history.checksums)? {
            JournalUpdate::Continued(rows) => Ok(!rows.is_empty()),
            JournalUpdate::Replaced(rows) => Ok(self.replay(rows).map(|_| true)?),
        }
    }

    /// Takes in what other programs have written, and says whether there was anything.
    pub fn refresh(&mut self) -> Result<bool, HostError> {
        let before = self.revision();
        self.take_in(EventFile::open(&*self.machine, &self.path)?.read(&self.history.checksums)?)?;
        Ok(self.revision() != before)
    }

    /// A journal whose very first record makes no sense is no event.
    fn replay(&self, rows: Vec<JournalRow>) -> Result<History, FileError> {
        let history = History::of(rows);
        if history.records.is_empty() { Err(FileProblem::FileDamaged.at(&self.path)) } else { Ok(history) }
    }

    fn take_in(&mut self, update: JournalUpdate) -> Result<(), FileError> {
        match update {
            JournalUpdate::Continued(rows) if rows.is_empty() => {}
            JournalUpdate::Continued(rows) => self.history.edit().extend(rows),
            JournalUpdate::Replaced(rows) => {
                let history = self.replay(rows)?;
                if !self.history.records.is_empty() {
                    self.replacements += 1;
                }
                *self.history.edit() = history;
            }
        }
        Ok(())
    }

    pub fn run(&mut self, command: Command) -> Result<(), HostError> {
        self.edit(Edit::Run { command })
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), HostError> {
        let now = self.machine.now();
        self.write(|history| Ok(edit.entry(history)?.map(|entry| Record::new(now, entry))))
    }

    /// The event as an edit would leave it, unless the edit changes nothing.
    pub fn event_after(&self, edit: Edit) -> Result<Option<Event>, HostError> {
        let Some(entry) = edit.entry(&self.history)? else { return Ok(None) };
        Ok(Some(self.history.event_after(&entry).map_err(|_| EventError::EventContradictory)?))
    }

    /// Whether an Undo or a Redo would put the secret on the board.
    pub fn would_reveal(&self, edit: &Edit) -> Result<bool, HostError> {
        let event = self.event();
        if !matches!(edit, Edit::Undo | Edit::Redo) || event.stage != Stage::Talk || event.talk.revealed {
            return Ok(false);
        }
        Ok(self.event_after(edit.clone())?.is_some_and(|after| after.talk.revealed))
    }

    /// Shuts out other writers, and takes in what they wrote. Nothing meant for one history is done to another.
    pub(crate) fn lock(&mut self) -> Result<EventFile, FileError> {
        let store = EventFile::open(&*self.machine, &self.path)?;
        store.lock()?;
        let replacements = self.replacements;
        self.take_in(store.read(&self.history.checksums)?)?;
        if self.replacements != replacements {
            return Err(FileProblem::FileReplaced.at(&self.path));
        }
        Ok(store)
    }

    /// Appends the record that `decide` makes of the newest history, if it makes one.
    pub(crate) fn write(
        &mut self,
        decide: impl FnOnce(&History) -> Result<Option<Record>, HostError>,
    ) -> Result<(), HostError> {
        let store = self.lock()?;
        let Some(record) = decide(&self.history)? else { return Ok(()) };
        let sound = self.history.records.len();
        let checksum = store.append(&*self.machine, sound, &record)?;
        self.history.edit().checksums.truncate(sound);
        Ok(self.take_in(JournalUpdate::Continued(vec![JournalRow { checksum, record: Some(record) }]))?)
    }

    /// Carries on in a new file. It is written from memory, as the old one may be out of reach.
    pub fn move_to(&mut self, path: &Path) -> Result<(), HostError> {
        self.refresh().ok();
        let rows = store::create(&*self.machine, path, &self.history.records)?;
        path.clone_into(&mut self.path);
        *self.history.edit() = History::of(rows);
        Ok(())
    }
}
