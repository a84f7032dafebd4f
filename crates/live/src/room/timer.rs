//! The time as the room sees it, and when it next needs waking.

use std::cell::Cell;

use tablehop_host::Time;

/// The room's clock. Every deadline is compared here, so none can be forgotten, and nothing has to poll.
pub(super) struct Timer {
    pub now: Time,
    next_wake: Cell<Option<Time>>,
}

impl Timer {
    pub fn at(now: Time) -> Self {
        Self { now, next_wake: Cell::new(None) }
    }

    /// Whether a deadline has come. If it has not, the room will be woken then.
    pub fn has_reached(&self, deadline: Time) -> bool {
        if deadline > self.now {
            self.wake_at(deadline);
        }
        deadline <= self.now
    }

    pub fn wake_at(&self, time: Time) {
        self.next_wake.set(Some(self.next_wake.get().map_or(time, |next| next.min(time))));
    }

    pub fn next_wake(&self) -> Option<Time> {
        self.next_wake.get()
    }
}
