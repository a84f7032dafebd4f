//! A real disk, with a clock that moves only when a test moves it, and the same shuffles in every run.

use std::{
    cell::Cell,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use chrono::{NaiveDate, TimeDelta};
use tablehop_computer::Computer;
use tablehop_host::{Found, Machine, Time};
use tablehop_print::Fonts;

thread_local! {
    /// Each test has a thread of its own, and each room that it sets up gets other cards.
    static NEXT_SEED: Cell<u64> = const { Cell::new(0) };
}

pub struct TestMachine {
    computer: Arc<dyn Machine>,
    now: Mutex<Time>,
    /// Called whenever the app waits for another program, or begins a PDF.
    pub meanwhile: Mutex<Option<Box<dyn FnMut() + Send>>>,
    /// Until then a sync client holds every file, as it can on Windows.
    pub held_until: Mutex<Option<Time>>,
    /// A viewer has this file open, and on Windows it then cannot be removed.
    pub in_use: Mutex<Option<PathBuf>>,
}

impl TestMachine {
    pub fn new() -> Arc<Self> {
        let computer = Computer::for_the_app();
        Arc::new(Self {
            now: Mutex::new(computer.now()),
            computer,
            meanwhile: Mutex::default(),
            held_until: Mutex::default(),
            in_use: Mutex::default(),
        })
    }

    pub fn set_time(&self, time: Time) {
        *self.now.lock().unwrap() = time;
    }

    fn check_free(&self) -> io::Result<()> {
        let is_held = self.held_until.lock().unwrap().is_some_and(|until| self.now() < until);
        if is_held { Err(io::ErrorKind::ResourceBusy.into()) } else { Ok(()) }
    }

    fn run_meanwhile(&self) {
        if let Some(work) = &mut *self.meanwhile.lock().unwrap() {
            work();
        }
    }
}

impl Machine for TestMachine {
    fn now(&self) -> Time {
        *self.now.lock().unwrap()
    }

    fn date_of(&self, time: Time) -> NaiveDate {
        time.date_naive()
    }

    fn wait(&self, duration: Duration) {
        self.set_time(self.now() + TimeDelta::from_std(duration).unwrap());
        self.run_meanwhile();
    }

    fn fonts(&self) -> Fonts {
        self.run_meanwhile();
        Fonts::Given(Vec::new())
    }

    fn random_seed(&self) -> u64 {
        NEXT_SEED.replace(NEXT_SEED.get() + 1)
    }

    fn look(&self, path: &Path) -> Found {
        self.computer.look(path)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.computer.real_path(path)
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.check_free()?;
        self.computer.read(path, most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.computer.list(folder)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.computer.create(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check_free()?;
        self.computer.replace(path, bytes)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.computer.make_folder(folder)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if self.in_use.lock().unwrap().as_deref() == Some(path) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.computer.remove(path)
    }

    fn send_to_trash(&self, _: &[PathBuf]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn remove_abandoned_drafts(&self, folder: &Path) {
        self.computer.remove_abandoned_drafts(folder);
    }

    fn open_database(&self, path: &Path) -> rusqlite::Result<rusqlite::Connection> {
        self.computer.open_database(path)
    }
}
