//! Which phones are connected, and since when the others have not been.

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;
use tablehop_host::{Revision, Time, Tracked};

use super::tokens::SeatToken;

/// How long phones get to find their way back, after a restart or when the network returns.
pub(crate) const RESTART_GRACE: TimeDelta = TimeDelta::seconds(15);

pub(crate) struct Connections {
    /// How many connections each token has. A phone that reloads has two for a while.
    open: Tracked<HashMap<SeatToken, usize>>,
    dropped_at: HashMap<SeatToken, Time>,
    /// The phones that have connected and gone again since the room opened.
    seen: HashSet<SeatToken>,
    /// When the room opened, or was last found again after being deserted.
    awaited_since: Time,
}

impl Connections {
    pub fn new(now: Time) -> Self {
        Self { open: Tracked::default(), dropped_at: HashMap::new(), seen: HashSet::new(), awaited_since: now }
    }

    /// A revision that rises whenever a connection opens or ends.
    pub fn revision(&self) -> Revision {
        self.open.revision()
    }

    pub fn count(&self) -> usize {
        self.open.values().sum()
    }

    pub fn is_connected(&self, seat: &SeatToken) -> bool {
        self.open.contains_key(seat)
    }

    pub fn has_been_connected(&self, seat: &SeatToken) -> bool {
        self.is_connected(seat) || self.seen.contains(seat)
    }

    pub fn awaited_since(&self) -> Time {
        self.awaited_since
    }

    /// Since when a phone that is not connected counts as missing.
    pub fn missing_since(&self, seat: &SeatToken) -> Time {
        self.dropped_at.get(seat).copied().unwrap_or(self.awaited_since + RESTART_GRACE)
    }

    pub fn add(&mut self, seat: &SeatToken) {
        *self.open.edit().entry(seat.clone()).or_default() += 1;
    }

    /// Ends one of a token's connections.
    pub fn remove(&mut self, seat: &SeatToken) {
        if let Some(count) = self.open.edit().remove(seat).filter(|&count| count > 1) {
            self.open.edit().insert(seat.clone(), count - 1);
        }
    }

    pub fn note_dropped(&mut self, seat: &SeatToken, now: Time) {
        self.seen.insert(seat.clone());
        self.dropped_at.insert(seat.clone(), now);
    }

    /// Gives every missing phone as long as after a restart.
    pub fn await_all(&mut self, now: Time) {
        self.awaited_since = now;
        self.dropped_at.clear();
    }
}
