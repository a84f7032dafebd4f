//! The lock around the app. Every change comes through here, and so the windows are told of every change.

use std::{
    ops::Deref,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde_json::Value;
use tablehop_host::{Host, HostError, Machine};

use crate::{app::App, error::Fault, screens::failures::Screen};

/// How often a write is tried again while another program has its file locked.
pub const LOCK_RETRY: Duration = Duration::from_millis(20);
/// How long such a write is tried for.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(10);

type Watcher = Box<dyn Fn(&App) + Send>;

#[derive(Clone)]
pub struct SharedApp {
    locked: Arc<Mutex<Locked>>,
    pub(crate) machine: Arc<dyn Machine>,
}

struct Locked {
    app: App,
    watcher: Option<Watcher>,
}

/// The app, locked for reading.
struct ReadGuard<'a>(MutexGuard<'a, Locked>);

impl Deref for ReadGuard<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        &self.0.app
    }
}

impl SharedApp {
    pub fn new(app: App) -> Self {
        Self { machine: app.machine.clone(), locked: Arc::new(Mutex::new(Locked { app, watcher: None })) }
    }

    /// Locks the app. That changes only after a save, so it is sound even if a thread has panicked.
    fn lock(&self) -> MutexGuard<'_, Locked> {
        self.locked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn read(&self) -> impl Deref<Target = App> {
        ReadGuard(self.lock())
    }

    /// Has `watcher` called whenever the leader's screen or the board may have changed. The app is locked meanwhile.
    pub fn watch(&self, watcher: impl Fn(&App) + Send + 'static) {
        self.lock().watcher = Some(Box::new(watcher));
    }

    /// Lends the app to `work`, and tells the watcher if its revision has risen.
    pub(crate) fn lend<T>(&self, work: impl FnOnce(&mut App) -> T) -> T {
        let Locked { app, watcher } = &mut *self.lock();
        let before = app.revision();
        let outcome = work(app);
        if let Some(watcher) = watcher.as_ref().filter(|_| app.revision() != before) {
            watcher(app);
        }
        outcome
    }

    /// Makes a change that can be refused, once.
    pub(crate) fn try_change<T>(&self, work: impl FnOnce(&mut App) -> Result<T, Fault>) -> Result<T, Fault> {
        self.lend(|app| app.change(work))
    }

    pub(crate) fn change(&self, work: impl FnOnce(&mut App)) {
        let never_refused = |app: &mut App| {
            work(app);
            Ok(())
        };
        self.try_change(never_refused).ok();
    }

    /// Tries one read or write of a file again, for as long as another program holds that. The app is unlocked between
    /// the tries, so the screens and phones go on.
    pub(crate) fn patiently<T, E: Into<Fault>>(&self, attempt: impl Fn() -> Result<T, E>) -> Result<T, Fault> {
        // The time goes by the clock, as SQLite itself may spend over a second on each try.
        let give_up_at = self.machine.now() + LOCK_PATIENCE;
        loop {
            match attempt().map_err(E::into) {
                Err(fault) if fault.is_locked() && self.machine.now() < give_up_at => self.machine.wait(LOCK_RETRY),
                outcome => return outcome,
            }
        }
    }

    /// Writes to the open event, patiently.
    pub(crate) fn write_event(&self, write: impl Fn(&mut Host) -> Result<(), HostError>) -> Result<(), Fault> {
        self.patiently(|| self.try_change(|app| Ok(write(&mut app.open_event()?.host)?)))
    }

    /// Shows the leader a fault that came with no request.
    pub fn report(&self, fault: Fault) {
        self.change(|app| app.report(fault));
    }

    /// Looks for other programs' changes to the event's file. A shell calls this a few times a second.
    pub fn look_for_changes(&self) {
        if self.read().event.as_ref().is_some_and(|event| event.has_news()) {
            self.try_change(|app| app.open_event()?.refresh()).ok();
        }
    }

    /// Takes in what another copy of the app has written to the same folders, as a browser's second tab does.
    pub fn follow_other_copy(&self) {
        self.change(|app| {
            app.preferences.reload();
            app.trouble = app.reload_wording().err();
            app.library.reload();
            if let Some(event) = &mut app.event {
                event.reload();
            }
            if let Some(game) = &mut app.local_game {
                game.reload();
            }
        });
    }

    /// Keeps one of the screens' fields for the event of this identity, or with null, drops it. A field comes with
    /// every key that is typed, and changes no screen.
    pub fn keep_field(&self, identity: &str, name: String, value: Value) {
        if let Some(event) = self.lock().app.event.as_mut().filter(|event| event.host.identity() == identity) {
            event.keep_field(name, value);
        }
    }

    /// Logs a failure of the board's window, which has no request of its own.
    pub fn board_failed(&self, trace: &str) {
        self.lock().app.screen_failures.log(Screen::Board, trace);
    }
}
