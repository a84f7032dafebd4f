//! Turning the phones on and off, for their server and for the shell that starts it.

use std::net::SocketAddr;

use tablehop_host::{Host, Time};
use tablehop_live::{Endpoint, LastServed, Link, PlayRequest, Room};

use super::served::{Phones, ServerWaker};
use crate::{
    app::App,
    error::{AppError, Fault},
    library,
    shared::SharedApp,
};

impl SharedApp {
    /// Gets ready for phones, and gives what they were last served with. `wake_server` is called, with the
    /// app locked, whenever a leader or another program has changed it, and when the room closes.
    pub fn open_room(&self, wake_server: impl Fn() + Clone + Send + 'static) -> Result<LastServed, Fault> {
        self.close_room();
        self.patiently(|| {
            self.try_change(|app| {
                let waker = ServerWaker(Box::new(wake_server.clone()));
                let phones = Phones::open(app.machine.clone(), app.event.as_mut(), &app.preferences, waker)?;
                Ok(app.phones.insert(phones).room.last_served())
            })
        })
    }

    /// Makes the links for `shown`. The address that is `bound` is remembered until the phones are turned off,
    /// so that an app that was killed can serve them again.
    pub fn serve_at(&self, bound: SocketAddr, shown: Endpoint) -> Result<(), Fault> {
        self.patiently(|| {
            self.try_change(|app| {
                let (room, host) = app.room_and_host()?;
                room.serve_at(shown.clone())?;
                let event = host.map(|host| host.path().to_owned());
                app.preferences.change(|preferences| preferences.serving = Some((event, bound)));
                Ok(())
            })
        })
    }

    pub fn close_room(&self) {
        if self.read().has_room() {
            self.change(App::close_room);
        }
    }

    /// Tells the leader that the server has died, and takes its code off the board.
    pub fn server_stopped(&self) {
        self.change(|app| {
            if app.has_room() {
                app.close_room();
                app.report(AppError::PhonesStopped.into());
            }
        });
    }

    /// If the app was killed while it served phones, goes back to what they were served, and gives the address.
    pub fn resume_serving(&self) -> Result<Option<SocketAddr>, Fault> {
        let Some((event, address)) = self.read().preferences.serving.clone() else { return Ok(None) };
        let is_wanted = self.read().host().map(Host::path).is_none_or(|open| Some(open) == event.as_deref());
        let resumed = match event {
            _ if !is_wanted => Ok(()),
            Some(path) => library::requests::open(self, &path),
            None => self.try_change(|app| app.play(PlayRequest::Choose)),
        };
        // An event that stayed locked is tried again at the next start.
        if !resumed.as_ref().is_err_and(Fault::is_locked) {
            self.change(|app| app.preferences.change(|preferences| preferences.serving = None));
        }
        resumed.map(|()| is_wanted.then_some(address))
    }
}

impl App {
    pub fn has_room(&self) -> bool {
        self.phones.is_some()
    }

    pub fn links(&self) -> &[Link] {
        self.room().map_or(&[], Room::links)
    }

    /// When the phones are next to have a turn. It is none while there is nothing to do until somebody does something.
    pub fn next_wake(&self) -> Option<Time> {
        self.room()?.next_wake()
    }
}
