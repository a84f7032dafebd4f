//! What the room does when it cannot save something that it has done by itself: it tries again, and tells the leader.

use chrono::TimeDelta;
use tablehop_host::{Revision, Time, Tracked};

use super::timer::Timer;
use crate::error::LiveError;

const RETRY: TimeDelta = TimeDelta::seconds(2);
const RETRY_WHEN_LOCKED: TimeDelta = TimeDelta::milliseconds(50);
/// How long another program may hold a file before the leader is told.
const LOCK_PATIENCE: TimeDelta = TimeDelta::seconds(10);

#[derive(Default)]
pub(super) struct Setbacks {
    /// The failure that the leader is shown.
    error: Tracked<Option<LiveError>>,
    retry_at: Option<Time>,
    /// Since when another program has held a file that the room must write.
    locked_since: Option<Time>,
}

impl Setbacks {
    pub fn error(&self) -> Option<LiveError> {
        self.error.clone()
    }

    pub fn revision(&self) -> Revision {
        self.error.revision()
    }

    /// Whether it is too soon after a failure to try again.
    pub fn is_waiting(&self, timer: &Timer) -> bool {
        self.retry_at.is_some_and(|time| !timer.has_reached(time))
    }

    pub fn note(&mut self, outcome: Result<(), LiveError>, timer: &Timer) {
        let mut error = outcome.err();
        let is_locked = error.as_ref().is_some_and(LiveError::is_locked);
        self.locked_since = is_locked.then(|| self.locked_since.unwrap_or(timer.now));
        if self.locked_since.is_some_and(|since| timer.now < since + LOCK_PATIENCE) {
            timer.wake_at(timer.now + RETRY_WHEN_LOCKED);
            error = None;
        }
        self.retry_at = None;
        if let Some(error) = &error {
            if self.error.is_none() {
                error.log();
            }
            self.retry_at = Some(timer.now + RETRY);
            timer.wake_at(timer.now + RETRY);
        }
        self.error.set(error);
    }
}
