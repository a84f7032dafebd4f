//! Keeps the leader's screen from being rebuilt at every move of every table.

use chrono::TimeDelta;
use tablehop_host::{Revision, Time, Tracked};

use crate::room::timer::Timer;

/// The shortest time between two of the leader's overviews.
const INTERVAL: TimeDelta = TimeDelta::milliseconds(500);

pub(crate) struct OverviewThrottle {
    /// The tables' activity and the connections, when the leader was last shown them.
    shown: Tracked<(Revision, Revision)>,
    shown_at: Time,
}

impl OverviewThrottle {
    pub fn new(now: Time) -> Self {
        Self { shown: Tracked::default(), shown_at: now }
    }

    /// A revision that rises when the leader is to be shown the tables again.
    pub fn revision(&self) -> Revision {
        self.shown.revision()
    }

    pub fn follow(&mut self, activity: Revision, connections: Revision, timer: &Timer) {
        if *self.shown != (activity, connections) && timer.has_reached(self.shown_at + INTERVAL) {
            self.shown.set((activity, connections));
            self.shown_at = timer.now;
        }
    }
}
