//! The desktop app without its windows: the open event, the list of others, and the room's clock.

mod beginnings;
mod clock;
mod library;
mod paper;
mod phones;
mod protocol;
mod screens;

use std::path::{Path, PathBuf};

use tablehop_roster::{Grid, Role};
use tablehop_tournament::{Command, Settings, Stage, recognise};
use tablehop_wording::Wording;

pub(crate) use clock::ClockAction;
pub use clock::now;
pub use phones::{Stamp, Tongue};
pub use protocol::{Answer, BoardScreen, LeaderScreen, Reply, Request};

use self::{
    clock::Clock,
    library::{Listed, Preferences},
    protocol::{Panel, Source},
};
use crate::{Beginning, Fault, FileError, Host, hall::Hall, parlour::Parlour, person, read_roster};

/// Which event is open, at which stage and game.
type Moment = Option<(String, Stage, u32)>;

pub struct Desk {
    folder: PathBuf,
    preferences_file: Option<PathBuf>,
    preferences: Preferences,
    system_language: String,
    wording: Wording,
    events: Vec<Listed>,
    host: Option<Host>,
    parlour: Option<Parlour>,
    /// There while phones are on.
    hall: Option<Hall>,
    made: Vec<PathBuf>,
    trouble: Option<Fault>,
    revision: u32,
    requests: u32,
    /// These three last only as long as the stage and game that they were set in.
    clock: Clock,
    panel: Panel,
    looking_back: Option<u32>,
}

impl Desk {
    /// New events go into `folder`.
    pub fn new(folder: PathBuf, preferences_file: PathBuf) -> Self {
        let preferences = Preferences::load(&preferences_file);
        let events = library::list(&folder, &preferences.opened);
        let mut desk = Self { events, ..Self::bare(folder, Some(preferences_file), preferences) };
        desk.trouble = desk.load_wording().err();
        desk
    }

    /// For the command line: one event, and nothing remembered.
    pub fn with_event(host: Host) -> Self {
        Self { host: Some(host), ..Self::bare(PathBuf::new(), None, Preferences::default()) }
    }

    fn bare(folder: PathBuf, preferences_file: Option<PathBuf>, preferences: Preferences) -> Self {
        Self {
            events: Vec::new(),
            folder,
            preferences_file,
            preferences,
            system_language: "en".into(),
            wording: Wording::default(),
            host: None,
            parlour: None,
            hall: None,
            made: Vec::new(),
            trouble: None,
            revision: 0,
            requests: 0,
            clock: Clock::Off,
            panel: Panel::Auto,
            looking_back: None,
        }
    }

    pub fn handle(&mut self, request: Request) -> Result<Reply, Fault> {
        if !matches!(request, Request::Hello { .. }) {
            self.trouble = None;
        }
        self.tracked(|desk| desk.answer(request))
    }

    /// Opens a file that the system handed over. Any refusal shows on the leader's screen.
    pub fn open_from_outside(&mut self, path: PathBuf) {
        self.trouble = self.handle(Request::Open { path }).err();
    }

    /// Looks for another program's changes, and says whether the screens need sending again.
    pub fn poll(&mut self) -> bool {
        let before = self.moment();
        let changed = match self.host.as_mut().map_or(Ok(false), Host::refresh) {
            Ok(changed) => changed,
            Err(fault) => self.trouble.replace(fault.clone()) != Some(fault),
        };
        self.settle(before);
        changed
    }

    fn moment(&self) -> Moment {
        self.host.as_ref().map(|host| (host.identity(), host.event().stage, host.event().game_number()))
    }

    /// Follows whatever may have changed the event.
    fn settle(&mut self, before: Moment) {
        if self.moment() != before {
            (self.clock, self.panel, self.looking_back) = (Clock::Off, Panel::Auto, None);
        }
        self.revision += 1;
    }

    fn tracked<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.moment();
        let result = work(self);
        self.requests += 1;
        self.settle(before);
        result
    }

    fn answer(&mut self, request: Request) -> Result<Reply, Fault> {
        match request {
            Request::Hello { system_language } => {
                self.system_language = self.wording.serving(&system_language).unwrap_or("en").to_owned();
            }
            Request::New { practice, paper } => {
                let settings = Settings { language: self.language().to_owned(), paper, ..Settings::default() };
                self.begin(if practice {
                    beginnings::practice(settings)
                } else {
                    Beginning { settings, ..Beginning::default() }
                })?;
            }
            Request::NewFrom { path } => {
                let mut sequel = beginnings::sequel(Host::open(&path)?.event());
                sequel.settings.language = self.preferences.language.clone().unwrap_or(sequel.settings.language);
                self.begin(sequel)?;
            }
            Request::Open { path } => self.take(Host::open(&path)?),
            Request::Close => self.close(),
            Request::Delete { path } => self.delete(&path)?,
            Request::SaveElsewhere { folder } => self.save_elsewhere(folder)?,
            Request::Run { command } => self.host()?.run(command)?,
            Request::Undo => self.host()?.undo()?,
            Request::Redo => self.host()?.redo()?,
            Request::LookBack { game } => self.looking_back = game,
            Request::ReadRoster { source, roles } => return self.read_roster(&source, roles.as_deref()),
            Request::Print { orders } => return self.print(&orders),
            Request::Export => return self.export(),
            Request::Play { request } => {
                let (file, language) = (self.beside_preferences("game.json"), self.language().to_owned());
                self.parlour.get_or_insert_with(|| Parlour::open(file)).handle(request, &language)?;
            }
            Request::Hall { request } => self.in_the_hall(request)?,
            Request::Clock { action } => self.clock = self.clock.after(action, now()),
            Request::Panel { panel } => self.panel = panel,
            Request::Projected { on } => self.prefer(|preferences| preferences.projected = on),
            Request::Language { tag } => {
                if let Some(host) = &mut self.host {
                    let settings = Settings { language: tag.clone(), ..host.event().settings.clone() };
                    host.run(Command::Configure { settings })?;
                }
                self.prefer(|preferences| preferences.language = Some(tag));
            }
            Request::WordingFolder { folder } => self.use_wording(folder)?,
            Request::CopyWording { folder } => {
                let copy = folder.join("Tablehop wording");
                Wording::export(&copy).map_err(|error| FileError::saving(&copy, &error))?;
                self.use_wording(Some(copy))?;
            }
        }
        Ok(Reply::Done)
    }

    fn host(&mut self) -> Result<&mut Host, FileError> {
        self.host.as_mut().ok_or(FileError::NoEvent)
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.preferences_file.iter().for_each(|file| self.preferences.save(file));
    }

    fn beside_preferences(&self, name: &str) -> PathBuf {
        self.preferences_file.as_deref().unwrap_or(&self.folder).with_file_name(name)
    }

    fn begin(&mut self, beginning: Beginning) -> Result<(), Fault> {
        self.take(Host::create(&library::unused_path(&self.folder)?, beginning)?);
        Ok(())
    }

    fn take(&mut self, host: Host) {
        if self.host.as_ref().is_none_or(|open| open.path() != host.path()) {
            self.close_hall();
        }
        self.prefer(|preferences| _ = preferences.opened.insert(host.path().to_owned()));
        (self.host, self.parlour) = (Some(host), None);
    }

    fn close(&mut self) {
        self.close_hall();
        (self.host, self.parlour) = (None, None);
        self.events = library::list(&self.folder, &self.preferences.opened);
    }

    fn delete(&mut self, path: &Path) -> Result<(), FileError> {
        if !self.events.iter().any(|event| event.path == path) {
            return Err(FileError::NoEvent);
        }
        library::delete(path)?;
        self.prefer(|preferences| _ = preferences.opened.remove(path));
        self.close();
        Ok(())
    }

    fn save_elsewhere(&mut self, folder: PathBuf) -> Result<(), Fault> {
        let path = library::unused_path(&folder)?;
        if let Some(host) = &mut self.host {
            host.move_to(&path)?;
            self.prefer(|preferences| _ = preferences.opened.insert(path.clone()));
            self.move_hall(path)?;
        }
        self.folder = folder;
        Ok(())
    }

    fn read_roster(&mut self, source: &Source, roles: Option<&[Role]>) -> Result<Reply, Fault> {
        let grid = match source {
            Source::File(path) => Grid::open(path),
            Source::Text(text) => Grid::from_text(text),
        }?;
        let (reading, problem) = read_roster(&grid, roles);
        let people: Vec<_> = reading.players.iter().map(person).collect();
        let known = recognise(self.host()?.event(), &people).iter().map(Option::is_some).collect();
        Ok(Reply::Roster { reading: Box::new(reading), known, problem })
    }

    /// The sheets are out or phones are on, so the computer must not go to sleep.
    pub fn is_meeting(&self) -> bool {
        self.has_hall() || self.host.as_ref().is_some_and(|host| host.event().stage > Stage::SetUp)
    }

    fn language(&self) -> &str {
        let own = self.host.as_ref().map(|host| &host.event().settings.language);
        own.or(self.preferences.language.as_ref()).unwrap_or(&self.system_language)
    }
}
