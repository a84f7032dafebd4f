//! One table's game on phones: whose move is overdue, and the gestures and doodle that go with it.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use tablehop_games::{News, Rules, Scene, Seat, Viewer};
use tablehop_host::{Pace, Time};
use ts_rs::TS;

use super::purpose::{Place, Purpose};
use crate::{
    room::timer::Timer,
    table::{Bots, CardTable},
};

const TURN: TimeDelta = TimeDelta::seconds(30);
const PRACTICE_TURN: TimeDelta = TimeDelta::seconds(60);
const RACE: TimeDelta = TimeDelta::seconds(7);
const POINT: TimeDelta = TimeDelta::seconds(15);
const ARGUE: TimeDelta = TimeDelta::seconds(30);
/// The time for a move of a phone that has just dropped off, and of a player who has let two moves in a row run out.
const SHORT: TimeDelta = TimeDelta::seconds(8);
/// The most that a turn waits for somebody who has their sheet open.
const LOOKING: TimeDelta = TimeDelta::seconds(120);
/// The pause in which the places of a finished game are looked at, once its last move has been.
const AFTERWARDS: TimeDelta = TimeDelta::seconds(6);
/// The pause in which movers find their table.
const MOVING: TimeDelta = TimeDelta::seconds(6);
const LEAST_BOT_PAUSE: TimeDelta = TimeDelta::milliseconds(400);
const GESTURE_LASTS: TimeDelta = TimeDelta::seconds(5);
const MOST_LINES: usize = 120;
const MOST_POINTS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Yes,
    No,
    Puzzled,
    Higher,
    Lower,
    Mine,
    Wait,
    Smile,
}

/// One stroke of a table's doodle.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Line {
    pub seat: Seat,
    pub points: Vec<DoodlePoint>,
}

/// Across and down, in hundredths of the doodle. A screen may hold thousands, so they travel as bare pairs.
pub type DoodlePoint = (u8, u8);

/// What is stored of a deal.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedDeal {
    /// Tells this deal from every other, even after a restart, so that no move or result is taken for another's.
    pub serial: u32,
    pub purpose: Purpose,
    pub table: CardTable,
    /// The game's last step is a call of time, which can be taken back.
    #[serde(default)]
    pub is_called: bool,
    /// When the table last changed. After a crash, the clock is put back to the last of these.
    pub changed_at: Option<Time>,
}

/// Whether a seat's person is there to move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Availability {
    Connected,
    DroppedAt(Time),
    /// A bot moves for them.
    Absent,
}

/// How far a table with no referee is in settling who took a trick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pointing {
    No,
    FirstTime,
    Arguing,
}

/// A move that is made without being asked for.
pub(crate) enum DueMove {
    Bots,
    OutOfTime { seat: Seat },
}

pub(crate) struct Deal {
    pub saved: SavedDeal,
    /// When the seats that are awaited began to be.
    pub since: Time,
    /// When play opens, while the players are finding their new tables.
    pub opens: Option<Time>,
    /// The table outside the tournament waits while its players learn the game.
    pub is_learning: bool,
    /// For each seat, until when it has had its sheet open.
    pub looking_until: Vec<Option<Time>>,
    /// For each seat, how many moves in a row it has let run out.
    pub missed: Vec<u8>,
    pub gestures: Vec<Option<(Gesture, Time)>>,
    pub doodle: Vec<Line>,
    pub pace: Pace,
}

impl SavedDeal {
    /// Whether the cards are dealt, and no move has been made.
    pub fn is_unplayed(&self) -> bool {
        self.table.play.steps().len() == 1 + usize::from(self.is_called)
    }

    /// Whether the deal is of a game that counts, and has been played in. Such a deal is never thrown away.
    pub fn counts(&self) -> bool {
        self.purpose.game_number().is_some() && !self.is_unplayed()
    }
}

impl Deal {
    /// A deal with no move yet begins with its learning or its moving, whether it is new or has been read back.
    pub fn new(saved: SavedDeal, now: Time, pace: Pace) -> Self {
        let seats = saved.table.seats.len();
        let is_unplayed = saved.is_unplayed();
        let follows_rotation = saved.purpose.game_number().is_some_and(|number| number > 1);
        let opens = (is_unplayed && follows_rotation).then_some(now + pace.pause(MOVING));
        Self {
            is_learning: is_unplayed && saved.purpose == Purpose::Casual,
            saved,
            since: opens.unwrap_or(now),
            opens,
            looking_until: vec![None; seats],
            missed: vec![0; seats],
            gestures: vec![None; seats],
            doodle: Vec::new(),
            pace,
        }
    }

    pub fn table(&self) -> &CardTable {
        &self.saved.table
    }

    pub fn place(&self) -> Place {
        self.saved.purpose.place()
    }

    pub fn rules(&self) -> Rules {
        self.table().play.setup().rules
    }

    pub fn is_open(&self) -> bool {
        self.opens.is_none() && !self.is_learning
    }

    /// Gives everyone who is awaited their full time again, and movers theirs.
    pub fn restart_turn(&mut self, now: Time) {
        self.opens = self.opens.map(|opens| opens.max(now + self.pace.pause(MOVING)));
        self.since = self.opens.unwrap_or(now);
    }

    /// Closes the table for as long as movers need to find it.
    pub fn wait_for_movers(&mut self, now: Time) {
        self.opens = Some(now);
        self.restart_turn(now);
    }

    pub fn look(&mut self, seat: Seat, is_open: bool, now: Time) {
        if is_open || self.looking_until[seat] == Some(Time::MAX_UTC) {
            self.looking_until[seat] = Some(if is_open { Time::MAX_UTC } else { now });
        }
    }

    pub fn is_over(&self) -> bool {
        self.table().play.is_over()
    }

    /// Whether the game is over, and has been on the screens for long enough.
    pub fn has_been_looked_at(&self, timer: &Timer) -> bool {
        self.is_over() && timer.has_reached(self.since + self.table().pause(self.pace) + self.pace.pause(AFTERWARDS))
    }

    /// Takes on a change to the table, once that has been stored.
    pub fn accept(&mut self, saved: SavedDeal, now: Time) {
        let awaited_before = self.table().play.awaited();
        let play = &saved.table.play;
        if play.latest().next().is_some() || play.awaited().iter().any(|seat| !awaited_before.contains(seat)) {
            self.since = now;
        }
        if play.latest().any(|news| matches!(news, News::Took { .. })) {
            self.doodle.clear();
        }
        self.saved = saved;
    }

    pub fn pointing(&self) -> Pointing {
        match self.table().play.view(Viewer::Onlooker).scene {
            Scene::SevenCardBridge(scene) if scene.pointing == 1 => Pointing::FirstTime,
            Scene::SevenCardBridge(scene) if scene.pointing == 2 => Pointing::Arguing,
            _ => Pointing::No,
        }
    }

    /// When an awaited person's move is made for them.
    pub fn deadline(&self, seat: Seat, availability: Availability) -> Time {
        let start = self.since + self.table().pause(self.pace);
        let allowed = match self.pointing() {
            _ if self.table().play.is_race() => RACE,
            Pointing::FirstTime => POINT,
            Pointing::Arguing => ARGUE,
            Pointing::No if matches!(self.saved.purpose, Purpose::Practice { .. }) => PRACTICE_TURN,
            Pointing::No => TURN,
        };
        let looked = self.looking_until[seat].filter(|_| !self.table().play.is_race());
        let counted_from = looked.map_or(start, |until| until.clamp(start, start + LOOKING));
        let full = counted_from + if self.missed[seat] >= 2 { allowed.min(SHORT) } else { allowed };
        if let Availability::DroppedAt(time) = availability { full.min(start.max(time) + SHORT) } else { full }
    }

    /// Whether [`Self::expire`] has anything to do.
    pub fn has_expired(&self, timer: &Timer) -> bool {
        let gesture_ends = self.gestures.iter().flatten().map(|(_, made)| *made + GESTURE_LASTS);
        gesture_ends.chain(self.opens).min().is_some_and(|first| timer.has_reached(first))
    }

    /// Takes away gestures that have been up long enough, and opens the table once its players have found it.
    pub fn expire(&mut self, timer: &Timer) {
        for gesture in &mut self.gestures {
            gesture.take_if(|(_, made)| timer.has_reached(*made + GESTURE_LASTS));
        }
        self.opens.take_if(|opens| timer.has_reached(*opens));
    }

    pub fn due_move(&self, timer: &Timer, bots: &Bots, availability: impl Fn(Seat) -> Availability) -> Option<DueMove> {
        if !self.is_open() {
            return None;
        }
        let bots_wait = self.table().bots_wait(bots, self.pace).map(|wait| wait.max(self.pace.pause(LEAST_BOT_PAUSE)));
        if bots_wait.is_some_and(|wait| timer.has_reached(self.since + wait)) {
            return Some(DueMove::Bots);
        }
        let is_overdue =
            |&seat: &Seat| bots[seat].is_none() && timer.has_reached(self.deadline(seat, availability(seat)));
        self.table().play.awaited().into_iter().find(is_overdue).map(|seat| DueMove::OutOfTime { seat })
    }

    pub fn gesture(&mut self, seat: Seat, gesture: Gesture, now: Time) {
        self.gestures[seat] = Some((gesture, now));
    }

    /// Adds a line to the doodle. A full doodle loses its oldest line.
    pub fn draw(&mut self, seat: Seat, points: &[DoodlePoint]) {
        if self.doodle.len() == MOST_LINES {
            self.doodle.remove(0);
        }
        let points = points.iter().take(MOST_POINTS).map(|&(x, y)| (x.min(100), y.min(100))).collect();
        self.doodle.push(Line { seat, points });
    }
}
