//! The desk, and the windows that watch it.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tablehop_host::{BoardScreen, Desk, LeaderScreen};
use tauri::{AppHandle, Manager, ipc::Channel};

const POLL: Duration = Duration::from_millis(400);

pub struct Shell(Mutex<Room>);

/// Each window has a channel of its own, since a Tauri event would reach the other window too.
pub struct Room {
    pub desk: Desk,
    pub leader: Option<Channel<LeaderScreen>>,
    pub board: Option<Channel<BoardScreen>>,
}

impl Shell {
    pub fn new(desk: Desk) -> Self {
        Self(Mutex::new(Room { desk, leader: None, board: None }))
    }

    /// The desk changes only after a save, so it is sound even if a thread has panicked.
    pub fn lock(&self) -> MutexGuard<'_, Room> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Room {
    /// Sends the board its screen, and gives the leader's.
    pub fn publish_board(&self) -> LeaderScreen {
        let screen = self.desk.leader_screen();
        if let Some(board) = &self.board {
            // This fails when the window has been closed, and it asks afresh when it reopens.
            board.send(screen.board.clone()).ok();
        }
        screen
    }

    pub fn publish(&self) {
        let screen = self.publish_board();
        if let Some(leader) = &self.leader {
            leader.send(screen).ok();
        }
    }
}

/// Shows other programs' changes to the event, and keeps the display awake during a meeting.
pub fn keep_watch(app: AppHandle) {
    thread::spawn(move || {
        // Windows ties this to the thread that asked for it. The inner None is a system that said no.
        let mut awake: Option<Option<keepawake::KeepAwake>> = None;
        loop {
            thread::sleep(POLL);
            let shell = app.state::<Shell>();
            let mut room = shell.lock();
            if room.desk.poll() {
                room.publish();
            }
            let is_meeting = room.desk.is_meeting();
            drop(room);
            let is_needed = is_meeting || app.get_webview_window(crate::board::LABEL).is_some();
            if is_needed != awake.is_some() {
                let mut request = keepawake::Builder::default();
                request.display(true).reason("A meeting is running").app_name("Tablehop");
                awake = is_needed.then(|| request.create().ok());
            }
        }
    });
}
