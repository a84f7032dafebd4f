//! The phones' room, for as long as it is served.

use std::sync::Arc;

use tablehop_host::{Machine, Time, folder};
use tablehop_live::{Room, RoomError};

use crate::{board::clock::ClockAction, error::Fault, event::open::OpenEvent, preferences::saved::SavedPreferences};

pub(crate) struct Phones {
    pub room: Room,
    server: ServerWaker,
}

/// Wakes the phones' server. It does so once more when it is dropped, so that the server finds its room closed.
pub(crate) struct ServerWaker(pub Box<dyn Fn() + Send>);

impl Drop for ServerWaker {
    fn drop(&mut self) {
        self.0();
    }
}

impl Phones {
    /// Opens the room. It belongs to the open event, or with none, to the card games.
    pub fn open(
        machine: Arc<dyn Machine>,
        event: Option<&mut OpenEvent>,
        preferences: &SavedPreferences,
        server: ServerWaker,
    ) -> Result<Self, Fault> {
        let Some(event) = event else {
            let folder = preferences.folder().ok_or(RoomError::NoEvent)?;
            return Ok(Self { room: Room::open(machine, folder, None)?, server });
        };
        event.host.note_folder().ok();
        let room = Room::open(machine, &folder::beside(event.host.path()), Some(&event.host))?;
        // Nobody could play while the room was closed, as it is after a crash, so that time does not count.
        if let Some(last_played) = room.last_played().filter(|_| room.is_tournament()) {
            event.desk.pause_clock_as_of(last_played);
        }
        Ok(Self { room, server })
    }

    /// Opens the room anew, at the same address and with the same key.
    pub fn reopen(
        self,
        machine: Arc<dyn Machine>,
        event: Option<&mut OpenEvent>,
        preferences: &SavedPreferences,
    ) -> Result<Self, Fault> {
        let endpoint = self.room.endpoint().cloned();
        // The old room holds the lock that the new one needs.
        drop(self.room);
        let mut phones = Self::open(machine, event, preferences, self.server)?;
        if let Some(endpoint) = endpoint {
            phones.room.serve_at(endpoint)?;
        }
        Ok(phones)
    }

    pub fn wake_server(&self) {
        self.server.0();
    }

    /// Lets the room follow the event and the time.
    pub fn advance(&mut self, event: Option<&mut OpenEvent>) {
        let bell = event.as_ref().and_then(|event| event.desk.clock.ends());
        self.room.advance(event.map(|event| &mut event.host), bell);
    }

    /// Has the clock of a tournament on phones run exactly while the room does.
    pub fn keep_time(&mut self, event: &mut OpenEvent, now: Time) {
        if !self.room.is_tournament() {
            return;
        }
        let before = event.desk.clock;
        let action = match before.ends() {
            Some(bell) if self.room.is_bell_overruled(bell, &event.host) => ClockAction::Stop,
            _ if self.room.is_running(&event.host) => ClockAction::Resume,
            _ => ClockAction::Pause,
        };
        event.desk.work_clock(action, now);
        if event.desk.clock != before {
            event.save_desk();
            // The room is to wake for the bell.
            self.advance(Some(event));
        }
    }
}
