//! The phones' room, for as long as it is served.

use std::sync::Arc;

use tablehop_host::{Machine, Time, folder};
use tablehop_live::{Room, RoomError};
use tablehop_tournament::Stage;

use crate::{error::Fault, event::open::OpenEvent, preferences::saved::SavedPreferences};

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
        let mut host = event.map(|event| &mut event.host);
        let folder = match &mut host {
            Some(host) => {
                host.note_folder().ok();
                folder::beside(host.path())
            }
            None => preferences.folder().ok_or(RoomError::NoEvent)?.to_owned(),
        };
        Ok(Self { room: Room::open(machine, &folder, host)?, server })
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

    /// Lets the room follow the event and the time. The clock's bell ends the games.
    pub fn advance(&mut self, event: Option<&mut OpenEvent>, now: Time) {
        let has_rung = |event: &OpenEvent| {
            event.host.event().stage == Stage::Play && event.desk.clock.ends().is_some_and(|ends| ends <= now)
        };
        if event.as_deref().is_some_and(has_rung)
            && let Err(error) = self.room.ring_bell()
        {
            error.log();
        }
        self.room.advance(event.map(|event| &mut event.host));
    }

    pub fn next_wake(&self, event: Option<&OpenEvent>) -> Option<Time> {
        let bell = event.and_then(|event| event.desk.clock.ends()).filter(|&ends| ends > self.room.last_advanced());
        [self.room.next_wake(), bell].into_iter().flatten().min()
    }
}
