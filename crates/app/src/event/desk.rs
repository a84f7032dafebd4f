//! What the leader has going on that is not part of the event: the clock, what the board shows, how far the set-up is,
//! and whatever is typed or chosen and not yet saved. Undo passes it by, and it all comes back after a reload or a restart.
//!
//! It has a small file in the event's folder for as long as there is anything on it. Failing to keep that is never
//! worth stopping a meeting for.

use std::{collections::BTreeMap, mem::replace};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tablehop_host::{Found, Host, folder};
use tablehop_tournament::{Event, Moment, Stage};

use crate::board::{clock::Clock, panel::Panel};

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
    pub panel: Panel,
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
        if let Some((stage, game, clock)) = read(host, folder::OLD_CLOCK) {
            desk.period = Some((stage, game));
            desk.clock = clock;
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

    /// Clears away what was meant for an earlier moment of the event.
    pub fn follow(&mut self, event: &Event) {
        let period = (event.stage, event.game_number());
        let is_started = matches!(event.moment(), Moment::Game { .. });
        if replace(&mut self.was_started, is_started) && !is_started && self.period == Some(period) {
            self.clock = Clock::Off;
        }
        let Some(before) = self.period.replace(period).filter(|&before| before != period) else { return };
        let resumed = self.last_clock.take().filter(|(of, _)| *of == period && period < before);
        if self.clock.is_set() && period > before {
            self.last_clock = Some((before, self.clock));
        }
        self.clock = resumed.map_or(Clock::Off, |(_, clock)| clock);
        self.panel = Panel::Auto;
        self.set_up = (event.stage == Stage::SetUp).then_some(Moment::Welcome);
    }

    pub fn save(&self, host: &mut Host) {
        let folder = folder::beside(host.path());
        let mut obsolete = vec![folder::OLD_CLOCK, folder::OLD_TYPING];
        if *self == (Self { period: self.period, was_started: self.was_started, ..Self::default() }) {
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
