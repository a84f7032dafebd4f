//! The desk, and the windows and phones that watch it.

use std::{
    net::SocketAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tablehop_host::{BoardScreen, Desk, Fault, LeaderScreen};
use tablehop_phones::{Server, SharedDesk};
use tauri::{AppHandle, Manager, ipc::Channel};

const POLL: Duration = Duration::from_millis(400);

/// Locks are taken in the order of these fields. Screens are sent with the desk locked, and so in order.
pub struct Shell {
    server: Mutex<Option<Server>>,
    pub desk: SharedDesk,
    windows: Mutex<Windows>,
}

/// Each window has a channel of its own, since a Tauri event would reach the other window too.
#[derive(Default)]
pub struct Windows {
    pub leader: Option<Channel<LeaderScreen>>,
    pub board: Option<Channel<BoardScreen>>,
}

impl Shell {
    pub fn new(desk: Desk) -> Self {
        Self { server: Mutex::default(), desk: SharedDesk::new(desk), windows: Mutex::default() }
    }

    pub fn windows(&self) -> MutexGuard<'_, Windows> {
        self.windows.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether there was a board to send it to.
    pub fn publish_board(&self, desk: &Desk) -> bool {
        // Sending fails when the window has been closed, and it asks afresh when it reopens.
        self.windows().board.as_ref().is_some_and(|board| board.send(desk.board_screen()).is_ok())
    }

    pub fn publish(&self, desk: &Desk) {
        self.publish_board(desk);
        if let Some(leader) = &self.windows().leader {
            leader.send(desk.leader_screen()).ok();
        }
    }
}

/// Serves phones at this address in place of any other, or with none, stops.
pub fn serve(app: &AppHandle, address: Option<SocketAddr>) -> Result<(), Fault> {
    let shell = app.state::<Shell>();
    let mut server = shell.server.lock().unwrap_or_else(PoisonError::into_inner);
    shell.desk.lock().close_hall();
    server.take().into_iter().for_each(Server::wait);
    let watcher = app.clone();
    let show = move |desk: &Desk| watcher.state::<Shell>().publish(desk);
    let started = address.map(|address| Server::start(&shell.desk, address, show)).transpose();
    shell.publish(&shell.desk.lock());
    *server = started?;
    Ok(())
}

/// Shows other programs' changes to the event, and keeps the display awake during a meeting.
pub fn keep_watch(app: AppHandle) {
    thread::spawn(move || {
        // Windows ties this to the thread that asked for it. The inner None is a system that said no.
        let mut awake: Option<Option<keepawake::KeepAwake>> = None;
        loop {
            thread::sleep(POLL);
            let shell = app.state::<Shell>();
            let mut desk = shell.desk.lock();
            if desk.poll() {
                shell.publish(&desk);
            }
            let is_meeting = desk.is_meeting();
            drop(desk);
            let is_needed = is_meeting || app.get_webview_window(crate::board::LABEL).is_some();
            if is_needed != awake.is_some() {
                let mut request = keepawake::Builder::default();
                request.display(true).reason("A meeting is running").app_name("Tablehop");
                awake = is_needed.then(|| request.create().ok());
            }
        }
    });
}
