//! The desktop app without its windows: the open event, the list of others, and the room's clock.

mod beginnings;
mod clock;
mod library;
mod phones;
mod protocol;

use std::{
    fs,
    path::{Path, PathBuf},
};

use chrono::Utc;
use tablehop_print::{Order, Part};
use tablehop_roster::{Grid, Role};
use tablehop_tournament::{Command, Settings, Stage, recognise};
use tablehop_wording::{File, Wording};

pub(crate) use clock::ClockAction;
pub use phones::{Stamp, Tongue};
pub use protocol::{BoardScreen, LeaderScreen, Reply, Request};

use self::{
    clock::Clock,
    library::{Listed, Preferences},
    protocol::{OpenEvent, Panel, Source},
};
use crate::{
    Beginning, BoardView, Fault, FileError, Host, LeaderView, hall::Hall, parlour::Parlour, person, read_roster,
    speech::Speech, views::Guidance,
};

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
            Request::NewFrom { path } => self.begin(beginnings::sequel(Host::open(&path)?.event()))?,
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
            Request::Clock { action } => self.clock = self.clock.after(action, Utc::now().timestamp_millis() as f64),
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
            self.prefer(|preferences| _ = preferences.opened.insert(path));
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

    fn use_wording(&mut self, folder: Option<PathBuf>) -> Result<(), Fault> {
        self.wording = folder.as_deref().map_or_else(|| Ok(Wording::default()), Wording::with_folder)?;
        self.prefer(|preferences| preferences.wording_folder = folder);
        Ok(())
    }

    /// Runs before each PDF too, so that a leader sees an edit without restarting.
    fn load_wording(&mut self) -> Result<(), Fault> {
        if let Some(folder) = &self.preferences.wording_folder {
            self.wording = Wording::with_folder(folder)?;
        }
        Ok(())
    }

    /// A PDF on a projected screen would show a table's rules.
    fn may_print(&mut self, order: &Order) -> Result<(), Fault> {
        let told = self.host()?.event().talk.revealed;
        if self.preferences.projected && !told && order.part != Part::Moves {
            return Err(FileError::Projected.into());
        }
        self.load_wording()
    }

    /// The work of making an order's PDF, to be done without holding up the desk. Nothing is
    /// written, or counted as printed.
    pub fn preview(&mut self, order: Order) -> Result<impl FnOnce() -> Result<Vec<u8>, Fault> + use<>, Fault> {
        self.may_print(&order)?;
        let (event, wording) = (self.host()?.event().clone(), self.wording.clone());
        Ok(move || Ok(tablehop_print::print(&event, &wording, &order)?.pdf))
    }

    fn print(&mut self, orders: &[Order]) -> Result<Reply, Fault> {
        let (mut files, mut unprintable) = (Vec::new(), Vec::new());
        for order in orders {
            self.may_print(order)?;
            let table = order.table.map(|table| format!("-{table}")).unwrap_or_default();
            let path = self.output(&format!("{:?}{table}.pdf", order.part).to_lowercase())?;
            let host = self.host.as_mut().ok_or(FileError::NoEvent)?;
            unprintable.extend(host.print(&self.wording, order, &path)?);
            files.push(path);
        }
        unprintable.sort();
        unprintable.dedup();
        Ok(Reply::Made { files, unprintable })
    }

    fn export(&mut self) -> Result<Reply, Fault> {
        let path = self.output("results.csv")?;
        self.host.as_ref().ok_or(FileError::NoEvent)?.export(&self.wording, &path)?;
        Ok(Reply::Made { files: vec![path], unprintable: Vec::new() })
    }

    fn output(&mut self, name: &str) -> Result<PathBuf, FileError> {
        let folder = library::print_folder(self.host()?.path());
        fs::create_dir_all(&folder).map_err(|error| FileError::saving(&folder, &error))?;
        self.made.push(folder.join(name));
        Ok(folder.join(name))
    }

    /// Only such files may be handed to the system to open.
    pub fn has_made(&self, path: &Path) -> bool {
        self.made.iter().any(|made| made == path)
    }

    /// The sheets are out or phones are on, so the computer must not go to sleep.
    pub fn is_meeting(&self) -> bool {
        self.has_hall() || self.host.as_ref().is_some_and(|host| host.event().stage > Stage::SetUp)
    }

    fn language(&self) -> &str {
        let own = self.host.as_ref().map(|host| &host.event().settings.language);
        own.or(self.preferences.language.as_ref()).unwrap_or(&self.system_language)
    }

    fn variants(&self) -> &'static [&'static str] {
        self.host.as_ref().map_or(&[], |host| host.event().card_game().variants())
    }

    fn speech(&self, files: &[(File, bool)]) -> Speech {
        let files: Vec<File> = files.iter().filter(|(_, allowed)| *allowed).map(|(file, _)| *file).collect();
        Speech::new(&self.wording, self.language(), &files, self.variants())
    }

    pub fn board_title(&self) -> String {
        self.wording.words(self.language(), &[File::Board]).preferring(self.variants()).get("card-game")
    }

    pub fn board_screen(&self) -> BoardScreen {
        let view = self.host.as_ref().map(|host| BoardView::of(host.event()));
        let talk = view.as_ref().and_then(|view| view.talk.as_ref());
        let revealed = talk.is_some_and(|talk| talk.reveal.is_some());
        let speech = self.speech(&[
            (File::Board, true),
            (File::Talk, talk.is_some()),
            (File::Reveal, revealed),
            (File::Cards, revealed),
        ]);
        let invites = view.as_ref().is_none_or(|view| view.stage == Stage::SetUp);
        let invitation = self.hall.as_ref().and_then(Hall::invitation).filter(|_| invites);
        BoardScreen { speech, view, clock: self.clock, panel: self.panel, invitation }
    }

    pub fn leader_screen(&self) -> LeaderScreen {
        let projected = self.preferences.projected;
        let revealed = self.host.as_ref().is_some_and(|host| host.event().talk.revealed);
        let safe = [File::Board, File::Talk, File::Leader, File::Messages, File::Phones].map(|file| (file, true));
        let files = [&safe[..], &[(File::Reveal, revealed || !projected), (File::Secret, !projected)]].concat();
        LeaderScreen {
            revision: self.revision,
            speech: self.speech(&files),
            languages: self.wording.languages(),
            projected,
            folder: self.folder.clone(),
            wording_folder: self.preferences.wording_folder.clone(),
            trouble: self.trouble.clone(),
            events: if self.host.is_some() { Vec::new() } else { self.events.clone() },
            open: self.host.as_ref().map(|host| OpenEvent {
                identity: host.identity(),
                path: host.path().to_owned(),
                view: LeaderView::of(host.event(), projected),
                guidance: Guidance::of(host, self.looking_back, projected),
            }),
            play: self.parlour.as_ref().map(|parlour| parlour.screen(&self.wording, self.language(), projected)),
            hall: self
                .hall
                .as_ref()
                .map(|hall| hall.view(self.host.as_ref().map(Host::event), &self.wording, self.language(), projected)),
            board: self.board_screen(),
        }
    }
}
