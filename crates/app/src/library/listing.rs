//! The list of events on this computer.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::Serialize;
use tablehop_host::{FileError, Found, Host, HostError, Machine, Time, send_to_trash};
use tablehop_tournament::{Stage, Step};
use ts_rs::TS;

use crate::preferences::saved::{Preferences, SavedPreferences};

const EXTENSION: &str = "tablehop";

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ListedEvent {
    pub path: PathBuf,
    pub name: String,
    pub summary: Option<EventSummary>,
    /// Why the event cannot be opened.
    pub fault: Option<HostError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EventSummary {
    pub title: String,
    #[ts(type = "string")]
    pub changed: Time,
    pub players: usize,
    pub stage: Stage,
    pub game: u32,
    pub practice: bool,
    /// The talk has reached its last step.
    pub over: bool,
    /// The event is finished, and its names have been forgotten.
    pub forgotten: bool,
}

pub(crate) struct Library {
    machine: Arc<dyn Machine>,
    /// Where new events go.
    pub folder: PathBuf,
    /// The list, with the most recently changed first. Making it opens every event, so it is kept while it is shown.
    listed: Option<Vec<ListedEvent>>,
}

impl Library {
    pub fn new(machine: Arc<dyn Machine>, folder: PathBuf) -> Self {
        Self { machine, folder, listed: None }
    }

    pub fn listed(&self) -> &[ListedEvent] {
        self.listed.as_deref().unwrap_or_default()
    }

    /// Makes the list while no event is open, which is the only time that it is shown.
    pub fn follow(&mut self, is_event_open: bool, preferences: &Preferences) {
        if is_event_open {
            self.listed = None;
        } else if self.listed.is_none() {
            let mut events: Vec<ListedEvent> =
                self.paths(preferences).into_iter().map(|path| self.describe(path)).collect();
            events.sort_by_key(|event| Reverse(event.summary.as_ref().map(|summary| summary.changed)));
            self.listed = Some(events);
        }
    }

    /// Has the list made anew, as something other than the app may have changed the files.
    pub fn reload(&mut self) {
        self.listed = None;
    }

    /// The events in the library's folder, and those elsewhere that have been opened.
    pub fn paths(&self, preferences: &Preferences) -> BTreeSet<PathBuf> {
        let mut paths: BTreeSet<PathBuf> = self.machine.list(&self.folder).into_iter().flatten().collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION)));
        paths.extend(preferences.opened.iter().filter(|path| self.machine.look(path) != Found::Nothing).cloned());
        paths
    }

    fn describe(&self, path: PathBuf) -> ListedEvent {
        let summary = Host::open(self.machine.clone(), &path).map(|host| summary(&host));
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        ListedEvent { name, path, fault: summary.clone().err(), summary: summary.ok() }
    }

    /// Takes the names out of an event, and gives the files beside it that were not its own to remove.
    pub fn forget_names(&mut self, path: &Path) -> Result<Vec<PathBuf>, HostError> {
        let left = Host::open(self.machine.clone(), path)?.forget_names()?;
        self.listed = None;
        Ok(left)
    }

    pub fn delete(&mut self, path: &Path, preferences: &mut SavedPreferences) -> Result<(), HostError> {
        send_to_trash(&self.machine, path)?;
        preferences.change(|preferences| _ = preferences.opened.remove(path));
        self.listed = None;
        Ok(())
    }
}

fn summary(host: &Host) -> EventSummary {
    let event = host.event();
    EventSummary {
        title: event.settings.title.clone(),
        changed: host.last_changed(),
        players: event.players.len(),
        stage: event.stage,
        game: event.game_number(),
        practice: event.practice,
        over: event.talk.step == Step::Thanks,
        forgotten: event.stage == Stage::Talk && !host.holds_names(),
    }
}

/// A path for a new event. It is named by the date, so that nothing that a user typed becomes a file name.
pub(crate) fn unused_path(machine: &dyn Machine, folder: &Path) -> Result<PathBuf, FileError> {
    machine.make_folder(folder).map_err(|error| FileError::saving(folder, error))?;
    let date = machine.today();
    let names = [date.to_string()].into_iter().chain((2..).map(|number| format!("{date} ({number})")));
    let mut paths = names.map(|name| folder.join(format!("{name}.{EXTENSION}")));
    Ok(paths.find(|path| machine.look(path) == Found::Nothing).expect("the numbers do not end"))
}
