//! What the leader has going on that is not part of the event: the clock, what the board shows, how far the set-up is,
//! and whatever is typed or chosen and not yet saved. Undo passes it by, and it all comes back after a reload or a restart.
//!
//! It has a small file in the event's folder for as long as there is anything on it. Failing to keep that is never
//! worth stopping a meeting for.

use std::{collections::BTreeMap, mem::replace};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tablehop_host::{Found, Host, Time, folder};
use tablehop_tournament::{Event, Moment, RingNumber, Stage};

use crate::board::{
    clock::{Clock, ClockAction},
    panel::Panel,
};

/// The screens' own notes, by names of their choosing. Only they read them.
pub type Fields = BTreeMap<String, Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Desk {
    /// The stage and game that the clock and the panel were set in. They last only as long as it does.
    period: Option<(Stage, u32)>,
    /// Whether that game had been started. If the start is undone, its clock goes too.
    was_started: bool,
    pub clock: Clock,
    /// When the clock was last started, paused, resumed or changed.
    clock_worked_at: Option<Time>,
    pub panel: Panel,
    /// The ring whose rules and journeys stay on the board. With none, the rings take turns.
    pub ring: Option<RingNumber>,
    /// The period before this one with its clock, which comes back if the step from it is undone.
    last_clock: Option<((Stage, u32), Clock)>,
    /// The cue that the leader has gone to, while the event is being set up.
    pub set_up: Option<Moment>,
    /// The leader has chosen to do without a printer.
    pub has_no_printer: bool,
    pub fields: Fields,
}

#[derive(Serialize, Deserialize)]
struct Kept<T> {
    /// The event's identity, since another may since have taken its name.
    event: String,
    value: T,
}

impl Desk {
    pub fn load(host: &Host) -> Self {
        read(host, folder::DESK).unwrap_or_else(|| Self::of_first_release(host))
    }

    fn of_first_release(host: &Host) -> Self {
        let mut desk = Self { fields: read(host, folder::OLD_TYPING).unwrap_or_default(), ..Self::default() };
        if let Some((stage, game, clock)) = read::<(Stage, u32, Value)>(host, folder::OLD_CLOCK) {
            desk.period = Some((stage, game));
            // A bell that was rung with no countdown was kept as a clock that had run out.
            if clock["is_bell_only"] != true {
                desk.clock = serde_json::from_value(clock).unwrap_or_default();
            }
        }
        desk
    }

    /// Keeps a field. An object is laid over the one that is kept, entry by entry, so that two tabs can each have their
    /// own. Null drops a field or an entry.
    pub fn keep_field(&mut self, name: String, mut value: Value) {
        let kept = self.fields.remove(&name);
        if let Value::Object(entries) = &mut value {
            if let Some(Value::Object(mut earlier)) = kept {
                earlier.append(entries);
                *entries = earlier;
            }
            entries.retain(|_, entry| !entry.is_null());
        }
        if !value.is_null() && value != json!({}) {
            self.fields.insert(name, value);
        }
    }

    pub fn work_clock(&mut self, action: ClockAction, now: Time) {
        let after = self.clock.after(action, now);
        if replace(&mut self.clock, after) != after {
            self.clock_worked_at = Some(now);
        }
    }

    /// Pauses the clock as it stood at some earlier time, or when it was last worked if that was later.
    pub fn pause_clock_as_of(&mut self, time: Time) {
        self.work_clock(ClockAction::Pause, self.clock_worked_at.map_or(time, |worked_at| worked_at.max(time)));
    }

    /// Clears away what was meant for an earlier moment of the event.
    ///
    /// With real cards, the clock of a game that has been left runs on, as the tables may. A game on phones stands still
    /// until Undo or Redo leads back to it, and so does its clock: `clock_stops_at` is then the present time.
    pub fn follow(&mut self, event: &Event, clock_stops_at: Option<Time>) {
        let period = (event.stage, event.game_number());
        let is_started = matches!(event.moment(), Moment::Game { .. });
        if replace(&mut self.was_started, is_started) && !is_started && self.period == Some(period) {
            self.clock = Clock::Off;
        }
        let Some(before) = self.period.replace(period).filter(|&before| before != period) else { return };
        let is_on_phones = clock_stops_at.is_some();
        let resumed = self.last_clock.take().filter(|(of, _)| *of == period && (period < before || is_on_phones));
        if self.clock.is_set() && (period > before || is_on_phones) {
            let left = clock_stops_at.map_or(self.clock, |now| self.clock.after(ClockAction::Pause, now));
            self.last_clock = Some((before, left));
        }
        self.clock = resumed.map_or(Clock::Off, |(_, clock)| clock);
        self.panel = Panel::Auto;
        self.ring = None;
        self.set_up = (event.stage == Stage::SetUp).then_some(Moment::Welcome);
    }

    pub fn save(&self, host: &mut Host) {
        let folder = folder::beside(host.path());
        let mut obsolete = vec![folder::OLD_CLOCK, folder::OLD_TYPING];
        let Self { period, was_started, clock_worked_at, .. } = *self;
        if *self == (Self { period, was_started, clock_worked_at, ..Self::default() }) {
            obsolete.push(folder::DESK);
        } else if let Err(error) = self.write(host) {
            return tracing::warn!(cause = %error.kind(), "the desk was not saved");
        }
        for name in obsolete {
            // The folder stays if anything else is in it.
            host.machine().remove(&folder.join(name)).and_then(|()| host.machine().remove(&folder)).ok();
        }
    }

    fn write(&self, host: &mut Host) -> std::io::Result<()> {
        // If the event's drive has gone, no folder is to be made where it was.
        if host.machine().look(host.path()) != Found::File {
            return Err(std::io::ErrorKind::NotFound.into());
        }
        if !self.fields.is_empty() {
            host.note_folder().ok();
        }
        let folder = folder::beside(host.path());
        let bytes = serde_json::to_vec(&Kept { event: host.identity(), value: self })?;
        host.machine().make_folder(&folder)?;
        host.machine().replace(&folder.join(folder::DESK), &bytes)
    }
}

fn read<T: DeserializeOwned>(host: &Host, name: &str) -> Option<T> {
    let bytes = host.machine().read(&folder::beside(host.path()).join(name), u64::MAX).ok()?;
    let kept: Kept<T> = serde_json::from_slice(&bytes).ok()?;
    (kept.event == host.identity()).then_some(kept.value)
}
