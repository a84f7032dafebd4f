//! The app, and the windows and phones that watch it.

use std::{
    net::SocketAddr,
    path::PathBuf,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tablehop_app::{App, BoardScreen, Fault, Feed, LeaderScreen, SharedApp, Update};
use tablehop_host::Revision;
use tablehop_phones::Server;
use tauri::{AppHandle, Manager, ipc::Channel};

pub const LEADER_WINDOW: &str = "leader";
pub const BOARD_WINDOW: &str = "board";
/// The longest that the leader's window waits for the board, since a board that is hidden paints nothing.
const LONGEST_WAIT_FOR_BOARD: Duration = Duration::from_millis(250);

/// All that the desktop app holds. Locks are taken in the order of these fields. Screens are sent with the app locked,
/// and so in order.
pub struct Shell {
    server: Mutex<Option<Server>>,
    pub app: SharedApp,
    windows: Mutex<Windows>,
    /// The revision that the board last painted.
    painted: Mutex<Revision>,
    has_painted: Condvar,
    pub log_file: PathBuf,
}

/// The windows that are watching. Each has a channel of its own, since a Tauri event would reach the other window too.
#[derive(Default)]
pub struct Windows {
    pub leader: Option<WindowChannel<LeaderScreen>>,
    pub board: Option<WindowChannel<BoardScreen>>,
    /// The leader's window is sent nothing until the board has painted.
    is_board_first: bool,
}

pub struct WindowChannel<Screen> {
    channel: Channel<Update<Screen>>,
    feed: Feed,
    sent: Option<Revision>,
}

impl<Screen> WindowChannel<Screen> {
    pub fn new(channel: Channel<Update<Screen>>) -> Self {
        Self { channel, feed: Feed::default(), sent: None }
    }

    /// The next update, which the caller must get to the window.
    pub fn next(&mut self, app: &App, update: fn(&App, &mut Feed) -> Update<Screen>) -> Update<Screen> {
        self.sent = Some(app.revision());
        update(app, &mut self.feed)
    }

    /// Sends the window its screen, unless it has this revision already.
    fn send(&mut self, app: &App, update: fn(&App, &mut Feed) -> Update<Screen>)
    where
        Screen: serde::Serialize,
    {
        if self.sent != Some(app.revision()) {
            let update = self.next(app, update);
            // Sending fails when the window has been closed, and a window asks afresh when it reopens.
            self.channel.send(update).ok();
        }
    }
}

/// While this lasts, the leader's window is sent no screen. It gets the newest when this is dropped, as in a panic.
struct LeaderHeldBack<'a>(&'a Shell);

impl<'a> LeaderHeldBack<'a> {
    fn new(shell: &'a Shell) -> Self {
        shell.windows().is_board_first = true;
        Self(shell)
    }
}

impl Drop for LeaderHeldBack<'_> {
    fn drop(&mut self) {
        self.0.windows().is_board_first = false;
        self.0.publish(&self.0.app.read());
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shell {
    pub fn new(app: SharedApp, log_file: PathBuf) -> Self {
        Self {
            server: Mutex::default(),
            app,
            windows: Mutex::default(),
            painted: Mutex::default(),
            has_painted: Condvar::new(),
            log_file,
        }
    }

    pub fn windows(&self) -> MutexGuard<'_, Windows> {
        lock(&self.windows)
    }

    /// Sends each window its screen, unless it has this revision already. The app calls this after every change.
    pub fn publish(&self, app: &App) {
        let mut windows = self.windows();
        if let Some(board) = &mut windows.board {
            board.send(app, App::board_update);
        }
        if !windows.is_board_first
            && let Some(leader) = &mut windows.leader
        {
            leader.send(app, App::leader_update);
        }
    }

    /// Makes a change, and sends the leader's window its screen only once the board has painted its own.
    pub fn with_board_first<T>(&self, change: impl FnOnce() -> T) -> T {
        let before = self.app.read().revision();
        let _held_back = LeaderHeldBack::new(self);
        let outcome = change();
        let revision = self.app.read().revision();
        let is_unpainted = |painted: &mut Revision| revision != before && *painted < revision;
        drop(self.has_painted.wait_timeout_while(lock(&self.painted), LONGEST_WAIT_FOR_BOARD, is_unpainted));
        outcome
    }

    pub fn note_painted(&self, revision: Revision) {
        *lock(&self.painted) = revision;
        self.has_painted.notify_all();
    }
}

/// Serves phones at this address in place of any other, or with none, stops.
pub fn serve(handle: &AppHandle, address: Option<SocketAddr>) -> Result<(), Fault> {
    let shell = handle.state::<Shell>();
    let mut server = lock(&shell.server);
    shell.app.close_room();
    if let Some(earlier) = server.take() {
        earlier.wait();
    }
    *server = address.map(|address| Server::start(&shell.app, address)).transpose()?;
    Ok(())
}
