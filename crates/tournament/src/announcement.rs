//! Who is told to go to another table: on the board, on paper and in the terminal alike.
//!
//! The calls do not follow from the event alone. Undo takes a move out of the event, but the child has walked, and must
//! be called back. So [`Calls`] follows every step, forwards and backwards, and keeps who has been sent where.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Alphabet, Change, Contradiction, Event, Move, Played, PlayerId, Stage, TableNumber, Transfer};

/// The players who are to change table. Each is in at most one list, with the table at which they now have a seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Announcement {
    /// The players whom their result has moved, table by table.
    pub moves: Vec<Move>,
    /// The players who change table for any other reason, in the order of the alphabet.
    pub transfers: Vec<Transfer>,
    /// The players who had no seat, in the order of the alphabet.
    pub joining: Vec<(PlayerId, TableNumber)>,
    /// Play has not gone on since the announcement, so the room has yet to follow it.
    pub is_new: bool,
}

impl Announcement {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.transfers.is_empty() && self.joining.is_empty()
    }
}

/// Somebody's table before and after a step. With none, they have no seat.
#[derive(Clone, Copy, Debug)]
struct Shift {
    id: PlayerId,
    from: Option<TableNumber>,
    to: Option<TableNumber>,
}

/// What one step means for the people in the room.
#[derive(Clone, Debug, Default)]
pub struct RoomEffect {
    shifts: Vec<Shift>,
    /// Everyone has found their first table, or is yet to look for it, so earlier calls are void.
    voids_calls: bool,
    is_rotation: bool,
    starts_game: bool,
    brings_result: bool,
}

impl RoomEffect {
    /// Applies one step's changes, as [`Event::apply_checked`] does, and gives their effect.
    pub fn of_applying(changes: &[Change], event: &mut Event) -> Result<Self, Contradiction> {
        let has = |is_wanted: &dyn Fn(&Change) -> bool| changes.iter().any(is_wanted);
        let was_setting_up = event.stage == Stage::SetUp;
        let seats_before = has(&|change| matches!(change, Change::Seats { .. })).then(|| seats(event));
        event.apply_checked(changes)?;

        let mut shifts = seats_before.map(|before| shifts(&before, &seats(event))).unwrap_or_default();
        let seats_a_list =
            event.stage == Stage::SetUp && shifts.iter().filter(|shift| shift.from.is_none()).count() > 1;
        if seats_a_list {
            shifts.clear();
        }
        Ok(Self {
            shifts,
            voids_calls: seats_a_list || (was_setting_up && event.stage > Stage::SetUp),
            is_rotation: has(&|change| matches!(change, Change::Rotated(_))),
            starts_game: has(&|change| matches!(change, Change::Begun { .. })),
            brings_result: has(&|change| match change {
                Change::Scores { game, .. } | Change::Played(Played { game, .. }) => *game == event.game_number(),
                _ => false,
            }),
        })
    }
}

fn seats(event: &Event) -> BTreeMap<PlayerId, TableNumber> {
    event.game().tables.iter().flat_map(|table| table.seated().map(|id| (id, table.number))).collect()
}

fn shifts(before: &BTreeMap<PlayerId, TableNumber>, after: &BTreeMap<PlayerId, TableNumber>) -> Vec<Shift> {
    let everyone: BTreeSet<PlayerId> = before.keys().chain(after.keys()).copied().collect();
    let shift = |id| Shift { id, from: before.get(&id).copied(), to: after.get(&id).copied() };
    everyone.into_iter().map(shift).filter(|shift| shift.from != shift.to).collect()
}

/// Who has been sent to a table since play last went on.
#[derive(Clone, Debug, Default)]
pub struct Calls {
    /// The places that each called player has been sent away from, in order. The player may still be at any of them.
    earlier_places: BTreeMap<PlayerId, Vec<Option<TableNumber>>>,
    /// The tables that people have left in this game. Whoever comes back to theirs needs no call.
    left: BTreeMap<PlayerId, TableNumber>,
    /// A result or a clock has shown that the room has followed the calls.
    are_answered: bool,
    /// A rotation has been undone. Its results may be corrected within seconds, before anybody has walked back, so
    /// these calls outlast a result, and join those of the next rotation.
    are_recalls: bool,
}

impl Calls {
    /// Takes note of a step that is done, or done again.
    pub fn follow(&mut self, effect: &RoomEffect) {
        if effect.voids_calls {
            *self = Self::default();
        }
        if effect.is_rotation {
            if !self.are_recalls {
                self.begin_list();
            }
            self.left.clear();
            self.are_recalls = false;
        } else if effect.starts_game || (effect.brings_result && !self.are_recalls) {
            self.note_answered();
        }
        for &shift in &effect.shifts {
            if let (Some(table), None) = (shift.from, shift.to) {
                self.left.insert(shift.id, table);
            }
            self.call(shift);
        }
    }

    /// Takes note of a step that is undone.
    pub fn take_back(&mut self, effect: &RoomEffect) {
        if effect.starts_game {
            self.are_answered = false;
        }
        if effect.is_rotation {
            if self.are_answered {
                self.begin_list();
            }
            self.are_recalls = true;
        }
        for &Shift { id, from, to } in &effect.shifts {
            self.call(Shift { id, from: to, to: from });
        }
    }

    fn begin_list(&mut self) {
        self.earlier_places.clear();
        self.are_answered = false;
    }

    fn note_answered(&mut self) {
        if !self.are_answered {
            // Somebody who left with a call to follow may never have found that table.
            self.left.retain(|id, _| !self.earlier_places.contains_key(id));
        }
        self.are_answered = true;
        self.are_recalls = false;
    }

    fn call(&mut self, Shift { id, from, to }: Shift) {
        if to.is_none() || (from.is_none() && self.left.remove(&id) == to) {
            return;
        }
        if self.are_answered {
            self.begin_list();
        }
        let places = self.earlier_places.entry(id).or_default();
        if from.is_none() {
            places.clear();
        }
        places.push(from);
    }

    /// The announcement that these calls come to. `event` is the one that the steps have led to.
    pub fn announcement(&self, event: &Event) -> Announcement {
        let seats = seats(event);
        let journey = |id: PlayerId| {
            let to = *seats.get(&id)?;
            let from = *self.earlier_places.get(&id)?.iter().find(|&&place| place != Some(to))?;
            Some((from, to))
        };
        let is_as_called = |step: &&Move| journey(step.id) == Some((Some(step.from), step.to));
        let mut announcement = Announcement {
            moves: event.last_moves().iter().filter(is_as_called).copied().collect(),
            ..Announcement::default()
        };
        let others = self.earlier_places.keys().filter(|&&id| announcement.moves.iter().all(|step| step.id != id));
        for player in Alphabet::of(event).sorted(others.filter_map(|id| event.players.get(id))) {
            match journey(player.id) {
                Some((Some(from), to)) => announcement.transfers.push(Transfer { id: player.id, from, to }),
                Some((None, to)) => announcement.joining.push((player.id, to)),
                None => {}
            }
        }
        let has_begun = event.game().has_begun();
        // After a rotation, it is also news that nobody moves.
        let is_news = !announcement.is_empty() || (event.game_number() > 1 && (!has_begun || event.practice));
        let is_known = !event.game().is_unnamed();
        announcement.is_new =
            is_known && event.is_meeting_before_talk() && is_news && !(self.are_answered && has_begun);
        announcement
    }
}
