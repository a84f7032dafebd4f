//! The countdown. It is not part of the event, so Undo does not touch it.

use chrono::{TimeDelta, serde::ts_milliseconds};
use serde::{Deserialize, Serialize};
use tablehop_host::Time;
use ts_rs::TS;

const MINUTE: TimeDelta = TimeDelta::minutes(1);

/// The countdown as it stands. It is sent in milliseconds, as JavaScript's `Date` counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Clock {
    #[default]
    Off,
    Running {
        #[serde(with = "ts_milliseconds")]
        #[ts(type = "number")]
        ends: Time,
    },
    Paused {
        #[serde(with = "milliseconds")]
        #[ts(type = "number")]
        left: TimeDelta,
    },
}

mod milliseconds {
    use chrono::TimeDelta;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(duration: &TimeDelta, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(duration.num_milliseconds())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TimeDelta, D::Error> {
        u32::deserialize(deserializer).map(|count| TimeDelta::milliseconds(count.into()))
    }
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ClockAction {
    Start(u8),
    Pause,
    Resume,
    AddMinute,
    /// Rings the bell. With real cards, that also ends the countdown.
    Ring,
    Stop,
}

impl Clock {
    fn until(ends: Time) -> Self {
        Self::Running { ends }
    }

    /// Whether there is a countdown, be it paused or over.
    pub(crate) fn is_set(self) -> bool {
        self != Self::Off
    }

    /// When the bell rings, or rang.
    pub(crate) fn ends(self) -> Option<Time> {
        if let Self::Running { ends } = self { Some(ends) } else { None }
    }

    pub(crate) fn after(self, action: ClockAction, now: Time) -> Self {
        match (self, action) {
            (_, ClockAction::Start(minutes)) => Self::until(now + MINUTE * minutes.into()),
            (Self::Running { .. } | Self::Paused { .. }, ClockAction::Ring) => Self::until(now),
            (_, ClockAction::Stop) => Self::Off,
            (Self::Running { ends }, ClockAction::Pause) if ends > now => Self::Paused { left: ends - now },
            (Self::Paused { left }, ClockAction::Resume) => Self::until(now + left),
            (Self::Running { ends }, ClockAction::AddMinute) => Self::until(ends.max(now) + MINUTE),
            (Self::Paused { left }, ClockAction::AddMinute) => Self::Paused { left: left + MINUTE },
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ClockAction::*, *};

    #[test]
    fn a_pause_keeps_the_time_left_and_an_added_minute_is_a_whole_one() {
        let at = |seconds| Time::UNIX_EPOCH + TimeDelta::seconds(seconds);
        let paused = Clock::Off.after(Start(2), at(0)).after(Pause, at(30)).after(AddMinute, at(40));
        assert_eq!(serde_json::json!(paused)["left"], 150_000);
        let running = paused.after(Resume, at(100));
        assert_eq!(running, Clock::until(at(250)));
        assert_eq!(running.after(AddMinute, at(400)), Clock::until(at(460)));
    }
}
