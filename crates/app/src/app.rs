//! The parts of the app, and what follows every change to them.

use std::{path::PathBuf, sync::Arc};

use tablehop_host::{FileProblem, Host, Machine, Revision, Time, Tracked};
use tablehop_live::{LocalGame, PlayRequest, Role, Room, RoomError, RoomRequest, RoomStamp};
use tablehop_tournament::Stage;

use crate::{
    board::clock::Clock,
    error::{AppError, Fault},
    event::open::OpenEvent,
    library::listing::Library,
    phones::served::Phones,
    preferences::{saved::SavedPreferences, wording::ActiveWording},
    screens::failures::ScreenFailures,
};

/// Everything that the windows and phones are shown. Only a [`SharedApp`](crate::SharedApp) can change it.
pub struct App {
    pub(crate) machine: Arc<dyn Machine>,
    pub(crate) preferences: SavedPreferences,
    pub(crate) wording: Tracked<ActiveWording>,
    pub(crate) library: Library,
    pub(crate) event: Option<OpenEvent>,
    pub(crate) phones: Option<Phones>,
    pub(crate) local_game: Option<LocalGame>,
    /// What went wrong with no request to answer. It is shown until the leader's next request.
    pub(crate) trouble: Option<Fault>,
    pub(crate) screen_failures: ScreenFailures,
    /// What the leader's screens last showed. Its revision is that of the leader's screen and of the board.
    shown: Tracked<MovingParts>,
}

/// What the leader's screens show that can change with no request of the leader's.
#[derive(Default, PartialEq)]
struct MovingParts {
    event: Option<Revision>,
    room: Option<RoomStamp>,
    clock: Option<Clock>,
}

impl App {
    /// Starts the app. `events_folder` is where new events go. `settings_folder` is for the preferences and the card
    /// games outside any event.
    pub fn new(machine: Arc<dyn Machine>, events_folder: PathBuf, settings_folder: PathBuf) -> Self {
        let mut app = Self::without_memory(machine.clone());
        app.library = Library::new(machine.clone(), events_folder);
        app.preferences = SavedPreferences::load(machine, Some(settings_folder));
        app.trouble = app.reload_wording().err();
        app.settle();
        app
    }

    /// An app that keeps no preferences, for serving one event from the command line.
    pub fn without_memory(machine: Arc<dyn Machine>) -> Self {
        Self {
            preferences: SavedPreferences::load(machine.clone(), None),
            wording: Tracked::default(),
            library: Library::new(machine.clone(), PathBuf::new()),
            event: None,
            phones: None,
            local_game: None,
            trouble: None,
            screen_failures: ScreenFailures::default(),
            shown: Tracked::default(),
            machine,
        }
    }

    /// A revision that rises whenever the leader's screen or the board may have changed.
    pub fn revision(&self) -> Revision {
        self.shown.revision()
    }

    pub fn now(&self) -> Time {
        self.machine.now()
    }

    /// Whether the sheets are out or phones are on, so that the computer must not go to sleep.
    pub fn is_meeting(&self) -> bool {
        self.phones.is_some() || self.host().is_some_and(|host| host.event().stage > Stage::SetUp)
    }

    /// What has gone wrong with no request to answer.
    pub fn trouble(&self) -> Option<Fault> {
        let unreadable = self.event.as_ref().and_then(OpenEvent::unreadable);
        unreadable.or(self.trouble.clone()).or_else(|| self.host()?.warning().map(Fault::from))
    }

    pub(crate) fn host(&self) -> Option<&Host> {
        self.event.as_ref().map(|event| &event.host)
    }

    pub(crate) fn open_event(&mut self) -> Result<&mut OpenEvent, RoomError> {
        self.event.as_mut().ok_or(RoomError::NoEvent)
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        self.phones.as_ref().map(|phones| &phones.room)
    }

    /// The phones' room, with the event that it belongs to, if it belongs to one.
    pub(crate) fn room_and_host(&mut self) -> Result<(&mut Room, Option<&mut Host>), AppError> {
        let phones = self.phones.as_mut().ok_or(AppError::PhonesAreOff)?;
        Ok((&mut phones.room, self.event.as_mut().map(|event| &mut event.host)))
    }

    /// Whether the tournament is being played on phones.
    pub(crate) fn is_on_phones(&self) -> bool {
        self.room().is_some_and(Room::is_tournament)
    }

    pub(crate) fn lead_room(&mut self, request: RoomRequest) -> Result<(), Fault> {
        let language = self.language().to_owned();
        let (room, host) = self.room_and_host()?;
        Ok(room.lead(request, host, &language)?)
    }

    /// The open event's language, or else the leader's.
    pub(crate) fn language(&self) -> &str {
        self.host().map_or(self.preferences.language(), |host| &host.event().settings.language)
    }

    /// Does `work`, lets every part follow it, and has all screens built anew.
    pub(crate) fn change<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        let before = self.revision();
        let outcome = work(self);
        // A write that found its file locked is about to be tried again, and has nothing to show yet.
        if !outcome.as_ref().is_err_and(Fault::is_locked) {
            self.shown.edit();
        }
        self.settle();
        if let Some(phones) = self.phones.as_ref().filter(|_| self.revision() != before) {
            phones.wake_server();
        }
        outcome
    }

    /// Brings the parts into line with the event and the time. The revision rises if that changes a screen of the
    /// leader's.
    pub(crate) fn settle(&mut self) {
        self.follow_event();
        if let Some(phones) = &mut self.phones {
            phones.advance(self.event.as_mut());
            // The room may have ended a game.
            self.follow_event();
        }
        if let (Some(phones), Some(event)) = (&mut self.phones, &mut self.event) {
            phones.keep_time(event, self.machine.now());
        }
        self.library.follow(self.event.is_some(), &self.preferences);
        let event = self.host().map(Host::revision);
        let room = self.room().map(|room| room.stamp(Role::Leader, self.host()));
        let clock = self.event.as_ref().map(|event| event.desk.clock);
        self.shown.set(MovingParts { event, room, clock });
    }

    fn follow_event(&mut self) {
        let clock_stops_at = self.is_on_phones().then(|| self.now());
        let Some(event) = &mut self.event else { return };
        let Some(replacement) = event.follow(clock_stops_at) else { return };
        let fault = FileProblem::FileReplaced.at(event.host.path());
        self.report(fault.into());
        // The phones that were admitted mean nothing to another event.
        if replacement.is_another_event
            && let Some(phones) = self.phones.take()
        {
            match phones.reopen(self.machine.clone(), self.event.as_mut(), &self.preferences) {
                Ok(phones) => self.phones = Some(phones),
                Err(fault) => {
                    self.preferences.change(|preferences| preferences.serving = None);
                    self.report(fault);
                }
            }
        }
    }

    /// Shows the leader a fault that came with no request.
    pub(crate) fn report(&mut self, fault: Fault) {
        fault.log();
        self.trouble = Some(fault);
    }

    /// Turns the phones off.
    pub(crate) fn close_room(&mut self) {
        let Some(phones) = self.phones.take() else { return };
        // If the disputes cannot be saved now, the room's own file still has them when it next opens.
        if let Some(event) = &mut self.event {
            phones.room.note_disputes(&mut event.host).ok();
        }
        self.preferences.change(|preferences| preferences.serving = None);
    }

    /// Reads the leader's own wording again, so that they see an edit without restarting.
    pub(crate) fn reload_wording(&mut self) -> Result<(), Fault> {
        self.wording.set(ActiveWording::read(&*self.machine, self.preferences.wording_folder.as_deref())?);
        Ok(())
    }

    pub(crate) fn play(&mut self, request: PlayRequest) -> Result<(), Fault> {
        let language = self.language().to_owned();
        let file = self.preferences.folder().map(PathBuf::from).unwrap_or_default().join("game.json");
        let game = self.local_game.get_or_insert_with(|| LocalGame::open(self.machine.clone(), file));
        Ok(game.handle(request, &language)?)
    }
}
