//! Where every request of the leader's window comes in. PDFs, spreadsheets and rosters are worked on unlocked.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tablehop_host::{Machine, SavedPdf, SetupFile};
use tablehop_live::{LocalGame, PlayRequest};
use tablehop_print::PrintJob;
use tablehop_tournament::{Command, Setting, absent_matches};

use crate::{
    app::App,
    error::Fault,
    protocol::{Reply, Request},
    rosters::ReadRoster,
    screen_failures::Shown,
    staged_reveal::Turned,
};

/// While another program has the event's file locked: how often a change is tried again, and for how long.
pub const LOCK_RETRY: Duration = Duration::from_millis(20);
pub const LOCK_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct SharedApp {
    app: Arc<Mutex<App>>,
    machine: Arc<dyn Machine>,
}

impl SharedApp {
    pub fn new(app: App) -> Self {
        Self { machine: app.machine.clone(), app: Arc::new(Mutex::new(app)) }
    }

    /// The app changes only after a save, so it is sound even if a thread has panicked.
    pub fn lock(&self) -> MutexGuard<'_, App> {
        self.app.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn request(&self, request: Request) -> Result<Reply, Fault> {
        // A window sends these by itself, so they are no sign that the leader has seen the trouble.
        let is_unprompted = matches!(
            request,
            Request::Hello { .. }
                | Request::LookBack { .. }
                | Request::ScreenFailed { .. }
                | Request::Play { request: PlayRequest::Bots }
        );
        if !is_unprompted {
            self.lock().trouble = None;
        }
        let outcome = match &request {
            Request::Print { orders } => self.print(orders),
            Request::Export => self.export(),
            Request::ReadRoster { source, corrections, encoding } => {
                let roster = ReadRoster::of(source, corrections, *encoding, &*self.machine);
                roster.and_then(|roster| self.change(|app| app.roster_reply(roster.clone())))
            }
            _ => self.change(|app| app.answer(request.clone())),
        };
        outcome.inspect_err(Fault::log)
    }

    /// Opens a file that the system handed over. Any refusal shows on the leader's screen.
    pub fn open_from_outside(&self, path: PathBuf) {
        if let Err(fault) = self.request(Request::Open { path }) {
            self.lock().report(fault);
        }
    }

    /// Nothing is written, or counted as printed.
    pub fn preview(&self, job: &PrintJob) -> Result<Vec<u8>, Fault> {
        let prepared = self.change(|app| app.prepare_pdf(job));
        prepared.and_then(|(snapshot, wording)| Ok(snapshot.pdf(&wording, job)?.pdf)).inspect_err(Fault::log)
    }

    /// While another program holds the event's file, this waits with the app unlocked, and runs `work` again.
    pub fn change<T>(&self, mut work: impl FnMut(&mut App) -> Result<T, Fault>) -> Result<T, Fault> {
        // By the clock, as SQLite itself may spend over a second on each try.
        let give_up_at = self.machine.now() + LOCK_PATIENCE;
        loop {
            let mut app = self.lock();
            let outcome = work(&mut app);
            if self.machine.now() >= give_up_at || !outcome.as_ref().is_err_and(Fault::is_locked) {
                app.after_change();
                return outcome;
            }
            drop(app);
            self.machine.wait(LOCK_RETRY);
        }
    }

    fn print(&self, orders: &[PrintJob]) -> Result<Reply, Fault> {
        self.make_pdfs(orders, |saved| self.note_printed(&saved))
    }

    /// Makes a file for each order, and leaves it to `note` to have the event remember it.
    pub fn make_pdfs(&self, orders: &[PrintJob], mut note: impl FnMut(SavedPdf)) -> Result<Reply, Fault> {
        let mut files = Vec::new();
        let mut unprintable = BTreeSet::new();
        for job in orders {
            let order = job;
            let table = order.table.map(|table| format!("-{table}")).unwrap_or_default();
            let name = format!("{}{table}", order.part.name());
            let ((snapshot, wording), path) =
                self.change(|app| Ok((app.prepare_pdf(order)?, app.output_path(&name, "pdf")?)))?;
            let saved = snapshot.print(&wording, job, &path)?;
            unprintable.extend(saved.unprintable.clone());
            files.push(path);
            note(saved);
        }
        Ok(Reply::Made { files, unprintable: unprintable.into_iter().collect() })
    }

    /// An event that cannot be written to can still be printed, so a failure is only logged.
    pub fn note_printed(&self, saved: &SavedPdf) {
        if let Err(fault) = self.change(|app| Ok(app.host()?.note_printed(saved)?)) {
            fault.log();
        }
    }

    fn export(&self) -> Result<Reply, Fault> {
        let (snapshot, wording, path) =
            self.change(|app| Ok((app.host()?.snapshot(), app.wording.clone(), app.output_path("results", "xlsx")?)))?;
        let file = snapshot.export(&wording, &path)?;
        self.change(|app| Ok(app.host()?.note_file(file.clone())?)).inspect_err(Fault::log).ok();
        Ok(Reply::Made { files: vec![path], unprintable: Vec::new() })
    }
}

impl App {
    pub(crate) fn answer(&mut self, request: Request) -> Result<Reply, Fault> {
        match request {
            Request::Hello { system_language } => {
                self.system_language = self.wording.serving(&system_language).unwrap_or("en").to_owned();
            }
            Request::New { practice, paper } => self.begin_event(practice, paper)?,
            Request::NewFrom { path } => self.begin_sequel(&path)?,
            Request::NewLike { path } => self.begin_like(&path)?,
            Request::NewFromSetup { path } => self.create(SetupFile::read(&*self.machine, &path)?.into_new_event())?,
            Request::SaveSetup => return self.save_setup(),
            Request::Sheet { table } => return self.sheet_for_screen(table),
            Request::Open { path } => self.open_event(&path)?,
            Request::Close => self.close_event(),
            Request::Delete { path } => self.delete_event(&path)?,
            Request::Forget { path } => return self.forget_names(&path),
            Request::SaveElsewhere { folder } => self.save_elsewhere(folder)?,
            Request::Edit { edit, spare_paper, may_reveal } => return self.edit(edit, spare_paper, may_reveal),
            Request::FindAbsent { people } => {
                let event = self.host()?.event();
                return Ok(Reply::Absent {
                    matches: people.iter().map(|typed| absent_matches(event, typed)).collect(),
                });
            }
            Request::LookBack { game } => self.looking_back = game,
            Request::Play { request } => self.play(request)?,
            Request::Room { request } => self.lead_room(request)?,
            Request::Clock { action } => self.set_clock(action)?,
            Request::Panel { panel } => self.desk.panel = panel,
            Request::Turn { step, count } => self.desk.turned = Turned { step, count },
            Request::Projected { on } => self.prefer(|preferences| preferences.projected = on),
            Request::Language { tag } => {
                if let Some(host) = &mut self.host {
                    host.run(Command::Configure { setting: Setting::Language(tag.clone()) })?;
                }
                self.prefer(|preferences| preferences.language = Some(tag));
            }
            Request::WordingFolder { folder } => self.use_wording(folder)?,
            Request::CopyWording { folder } => self.copy_wording(&folder)?,
            Request::ScreenFailed { trace } => self.screen_failures.log(Shown::Leader, &trace),
            Request::Print { .. } | Request::Export | Request::ReadRoster { .. } => {
                unreachable!("`SharedApp::request` does these with the app unlocked")
            }
        }
        Ok(Reply::Done)
    }

    pub(crate) fn play(&mut self, request: PlayRequest) -> Result<(), Fault> {
        let language = self.language().to_owned();
        let file = self.settings_folder.clone().unwrap_or_default().join("game.json");
        let game = self.local_game.get_or_insert_with(|| LocalGame::open(self.machine.clone(), file));
        Ok(game.handle(request, &language)?)
    }
}
