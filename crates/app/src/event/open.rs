//! An open event, with all that lasts only until it is closed.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use serde_json::Value;
use tablehop_host::{Host, HostError, Time};
use tablehop_live::SeatToken;
use tablehop_tournament::Stage;

use super::desk::Desk;
use crate::error::Fault;

/// One of the screens that the event is led from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Leader {
    AtWindow,
    OnLink(SeatToken),
}

pub(crate) struct OpenEvent {
    pub host: Host,
    pub desk: Desk,
    /// The desk as its file has it. Whatever makes the two differ is saved with the change that it came in.
    saved_desk: Desk,
    /// The earlier game that each leader is correcting, if they are.
    pub looking_back: HashMap<Leader, u32>,
    /// The leader is writing the report, and has said that the room cannot see the screen for now.
    pub is_unplugged: bool,
    /// When the bell was last rung by hand, with no countdown ending.
    pub rung_at: Option<Time>,
    /// The files made from the event, which may be handed to the system to open.
    pub made_files: Vec<PathBuf>,
    /// Why the event's file could not be read, when it was last looked at.
    unreadable: Option<HostError>,
    followed: Followed,
}

/// Where the event stood when it was last followed.
#[derive(PartialEq)]
struct Followed {
    identity: String,
    replacements: usize,
    period: (Stage, u32),
}

/// The event's file has turned out to hold another history.
pub(crate) struct Replacement {
    /// The history is that of another event, and not another version of this one.
    pub is_another_event: bool,
}

impl Followed {
    fn of(host: &Host) -> Self {
        let period = (host.event().stage, host.event().game_number());
        Self { identity: host.identity(), replacements: host.replacements(), period }
    }
}

impl OpenEvent {
    /// Takes up an event where it was left.
    pub fn new(host: Host) -> Self {
        let desk = Desk::load(&host);
        Self {
            saved_desk: desk.clone(),
            desk,
            looking_back: HashMap::new(),
            is_unplugged: false,
            rung_at: None,
            made_files: Vec::new(),
            unreadable: None,
            followed: Followed::of(&host),
            host,
        }
    }

    pub fn unreadable(&self) -> Option<Fault> {
        self.unreadable.clone().map(Fault::from)
    }

    /// Whether [`Self::refresh`] would change anything.
    pub fn has_news(&self) -> bool {
        match self.host.has_news() {
            Ok(has_news) => has_news || self.unreadable.is_some(),
            Err(error) => !error.is_locked() && self.unreadable.as_ref() != Some(&error),
        }
    }

    /// Takes in what other programs have written. A file that is only locked does not count as unreadable.
    pub fn refresh(&mut self) -> Result<(), Fault> {
        let error = self.host.refresh().err();
        if !error.as_ref().is_some_and(HostError::is_locked) && error != self.unreadable {
            error.iter().for_each(HostError::log);
            self.unreadable.clone_from(&error);
        }
        error.map_or(Ok(()), |error| Err(error.into()))
    }

    /// Reads both the event and the desk again.
    pub fn reload(&mut self) {
        self.refresh().ok();
        self.load_desk();
    }

    /// Carries on in a new file. The desk follows at its next save.
    pub fn move_to(&mut self, path: &Path) -> Result<(), HostError> {
        self.host.move_to(path)?;
        self.saved_desk = Desk::default();
        self.unreadable = None;
        Ok(())
    }

    pub fn keep_field(&mut self, name: String, value: Value) {
        self.desk.keep_field(name, value);
        self.save_desk();
    }

    /// Clears away what was meant for an earlier moment of the event, and saves the desk. `clock_stops_at` is
    /// as for [`Desk::follow`].
    pub fn follow(&mut self, clock_stops_at: Option<Time>) -> Option<Replacement> {
        let before = std::mem::replace(&mut self.followed, Followed::of(&self.host));
        let is_another_event = self.followed.identity != before.identity;
        if is_another_event {
            self.load_desk();
        }
        if is_another_event || self.followed.period != before.period {
            self.looking_back.clear();
        }
        self.desk.follow(self.host.event(), clock_stops_at);
        self.save_desk();
        (self.followed.replacements > before.replacements).then_some(Replacement { is_another_event })
    }

    fn load_desk(&mut self) {
        self.desk = Desk::load(&self.host);
        self.saved_desk = self.desk.clone();
    }

    pub fn save_desk(&mut self) {
        if self.desk != self.saved_desk {
            self.desk.save(&mut self.host);
            self.saved_desk = self.desk.clone();
        }
    }
}
