//! What the app holds, and what follows every change to it.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use serde_json::Value;
use tablehop_host::{FileProblem, Host, Machine, Time};
use tablehop_live::{LocalGame, Room, RoomError};
use tablehop_tournament::Stage;
use tablehop_wording::{Language, Wording};

use crate::{
    clock::ClockAction,
    desk::Desk,
    error::Fault,
    library::{self, Listed},
    preferences::Preferences,
    screen_failures::{ScreenFailures, Shown},
};

pub struct App {
    pub(crate) machine: Arc<dyn Machine>,
    /// Where new events go.
    pub(crate) events_folder: PathBuf,
    /// For the preferences, and the card games outside any event. With none, nothing is remembered.
    pub(crate) settings_folder: Option<PathBuf>,
    pub(crate) preferences: Preferences,
    pub(crate) system_language: String,
    pub(crate) wording: Wording,
    /// Listing them takes as long as a whole screen.
    pub(crate) player_languages: Vec<Language>,
    /// Rises when the wording changes.
    pub(crate) wording_revision: u32,
    pub(crate) events: Vec<Listed>,

    pub(crate) host: Option<Host>,
    pub(crate) local_game: Option<LocalGame>,
    /// There while phones are on, with what wakes their server.
    pub(crate) room: Option<Room>,
    pub(crate) wake_server: Option<Box<dyn Fn() + Send>>,

    /// The files that may be handed to the system to open.
    pub(crate) made: Vec<PathBuf>,
    /// What went wrong with no request to answer. It is shown until the next request.
    pub(crate) trouble: Option<Fault>,
    /// Why the open event's file could not be read, when it was last looked at.
    pub(crate) unreadable: Option<Fault>,
    pub(crate) screen_failures: ScreenFailures,
    pub(crate) desk: Desk,
    /// The desk as its file has it. Whatever makes the two differ is saved with the change that it came in.
    pub(crate) saved_desk: Desk,
    /// The earlier game that the window is correcting, and by seat token, that each leader's link is.
    pub(crate) looking_back: Option<u32>,
    pub(crate) links_looking_back: HashMap<String, u32>,

    /// Where the event stood after the last change.
    position: Option<Position>,
    /// The room's stamp for the leader, as of `revision`.
    pub(crate) room_shown: Option<(u32, u32)>,
    /// Rises whenever the leader's screen or the board may have changed.
    pub(crate) revision: u32,
}

#[derive(Clone, PartialEq)]
struct Position {
    path: PathBuf,
    identity: String,
    replacements: usize,
    stage: Stage,
    game: u32,
}

impl App {
    pub fn new(machine: Arc<dyn Machine>, events_folder: PathBuf, settings_folder: PathBuf) -> Self {
        let preferences = Preferences::load(&*machine, &settings_folder);
        let mut app = Self {
            events_folder,
            settings_folder: Some(settings_folder),
            preferences,
            ..Self::without_memory(machine)
        };
        app.list_events();
        app.trouble = app.load_wording().err();
        app
    }

    /// The board's window has no request of its own. `trace` is as in [`crate::Request::ScreenFailed`].
    pub fn board_failed(&mut self, trace: &str) {
        self.screen_failures.log(Shown::Board, trace);
    }

    /// For serving one event from the command line.
    pub fn without_memory(machine: Arc<dyn Machine>) -> Self {
        Self {
            machine,
            events_folder: PathBuf::new(),
            settings_folder: None,
            preferences: Preferences::default(),
            system_language: "en".into(),
            wording: Wording::default(),
            player_languages: Wording::default().player_languages(),
            wording_revision: 0,
            events: Vec::new(),
            host: None,
            local_game: None,
            room: None,
            wake_server: None,
            made: Vec::new(),
            trouble: None,
            unreadable: None,
            screen_failures: ScreenFailures::default(),
            desk: Desk::default(),
            saved_desk: Desk::default(),
            looking_back: None,
            links_looking_back: HashMap::new(),
            position: None,
            room_shown: None,
            revision: 0,
        }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn now(&self) -> Time {
        self.machine.now()
    }

    /// The sheets are out or phones are on, so the computer must not go to sleep.
    pub fn is_meeting(&self) -> bool {
        self.room.is_some() || self.host.as_ref().is_some_and(|host| host.event().stage > Stage::SetUp)
    }

    /// For a fault that came with no request.
    pub fn report(&mut self, fault: Fault) {
        fault.log();
        self.trouble = Some(fault);
        self.revision += 1;
    }

    /// Looks for other programs' changes to the event's file. A shell calls it a few times a second.
    pub fn look_for_changes(&mut self) {
        let Some(host) = &mut self.host else { return };
        let outcome = host.refresh().map_err(Fault::from);
        let unreadable = outcome.clone().err();
        if unreadable.as_ref().is_some_and(Fault::is_locked) || (outcome != Ok(true) && unreadable == self.unreadable) {
            return;
        }
        if let Some(fault) = &unreadable {
            fault.log();
        }
        self.unreadable = unreadable;
        self.after_change();
    }

    /// For when another copy of the app has written to the same folders, as a browser's second tab does.
    pub fn follow_other_copy(&mut self) {
        if let Some(folder) = &self.settings_folder {
            self.preferences = Preferences::load(&*self.machine, folder);
        }
        self.trouble = self.load_wording().err();
        match &mut self.host {
            Some(host) => {
                self.unreadable = host.refresh().err().map(Fault::from);
                self.load_desk();
            }
            None => self.list_events(),
        }
        self.after_change();
    }

    /// Keeps one of the screens' fields, or with null, drops it. It comes with every key, and so is no request: no
    /// screen changes. `event` is an identity.
    pub fn keep_field(&mut self, event: &str, name: String, value: Value) {
        if self.host.as_ref().is_some_and(|host| host.identity() == event) {
            self.desk.keep_field(name, value);
            self.save_desk();
        }
    }

    /// Follows whatever a window or another program has done, and lets the phones' server know.
    pub(crate) fn after_change(&mut self) {
        self.revision += 1;
        self.advance();
        if let Some(wake) = &self.wake_server {
            wake();
        }
    }

    /// Brings the desk into line with the event, and saves it.
    pub(crate) fn follow_event(&mut self) {
        let now = self.host.as_ref().map(|host| Position {
            path: host.path().to_owned(),
            identity: host.identity(),
            replacements: host.replacements(),
            stage: host.event().stage,
            game: host.event().game_number(),
        });
        match (std::mem::replace(&mut self.position, now.clone()), now) {
            (before, now) if before == now => {}
            (Some(before), Some(now)) => {
                let was_replaced = now.path == before.path && now.replacements > before.replacements;
                if was_replaced {
                    self.report(FileProblem::FileReplaced.at(&now.path).into());
                }
                if now.identity != before.identity {
                    self.resume_event();
                    self.reopen_room();
                } else if now.stage != before.stage || now.game != before.game {
                    self.looking_back = None;
                    self.links_looking_back.clear();
                }
            }
            _ => self.resume_event(),
        }
        if let Some(host) = &self.host {
            self.desk.follow(host.event());
        }
        self.save_desk();
    }

    /// Takes up the open event where it was left, or with none, starts afresh.
    fn resume_event(&mut self) {
        self.load_desk();
        self.looking_back = None;
        self.links_looking_back.clear();
        self.unreadable = None;
    }

    fn load_desk(&mut self) {
        self.desk = self.host.as_ref().map(Desk::load).unwrap_or_default();
        self.saved_desk = self.desk.clone();
    }

    fn save_desk(&mut self) {
        if let Some(host) = self.host.as_mut().filter(|_| self.desk != self.saved_desk) {
            self.desk.save(host);
            self.saved_desk = self.desk.clone();
        }
    }

    /// Starting a game's clock begins the game. The clock runs even where the event cannot be told of that.
    pub(crate) fn set_clock(&mut self, action: ClockAction) -> Result<(), Fault> {
        if let Some(host) = self.host.as_mut().filter(|_| self.desk.clock.is_started_by(action)) {
            match host.note_game_begun() {
                Err(error) if error.is_locked() => return Err(error.into()),
                Err(error) => self.report(error.into()),
                Ok(()) => {}
            }
        }
        self.desk.clock = self.desk.clock.after(action, self.now());
        Ok(())
    }

    pub(crate) fn host(&mut self) -> Result<&mut Host, RoomError> {
        self.host.as_mut().ok_or(RoomError::NoEvent)
    }

    pub(crate) fn list_events(&mut self) {
        self.events = library::list(&self.machine, &self.events_folder, &self.preferences.opened);
    }

    pub(crate) fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        if let Some(folder) = &self.settings_folder {
            self.preferences.save(&*self.machine, folder);
        }
    }

    pub(crate) fn language(&self) -> &str {
        let of_event = self.host.as_ref().map(|host| &host.event().settings.language);
        of_event.or(self.preferences.language.as_ref()).unwrap_or(&self.system_language)
    }
}
