//! Which phones are connected, and since when the others have not been.

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;
use tablehop_host::Time;

use super::tokens::SeatToken;

/// How long phones get to find their way back, after a restart or when the network returns.
pub(crate) const RESTART_GRACE: TimeDelta = TimeDelta::seconds(15);

pub(crate) struct Connections {
    /// How many connections each token has. A phone that reloads has two for a while.
    open: HashMap<SeatToken, usize>,
    dropped_at: HashMap<SeatToken, Time>,
    /// The phones that have connected and gone again since the room opened.
    seen: HashSet<SeatToken>,
    /// When the room opened, or was last found again after being deserted.
    awaited_since: Time,
}

impl Connections {
    pub fn new(now: Time) -> Self {
        Self { open: HashMap::new(), dropped_at: HashMap::new(), seen: HashSet::new(), awaited_since: now }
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
        *self.open.entry(seat.clone()).or_default() += 1;
    }

    /// Ends one of a token's connections.
    pub fn remove(&mut self, seat: &SeatToken) {
        if let Some(count) = self.open.remove(seat).filter(|&count| count > 1) {
            self.open.insert(seat.clone(), count - 1);
        }
    }

    /// Ends all of a token's connections.
    pub fn cut_off(&mut self, seat: &SeatToken) {
        self.open.remove(seat);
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
