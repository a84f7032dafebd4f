//! People who come and go once the seats are given out. Nobody else is moved for them.

use rand::Rng;

use super::draft::{Draft, Outcome};
use crate::{
    Change, PlayerId, Presence, RankingMethod, Refusal, Stage, TableNumber, When, attendance::Departure,
    seating::TABLE_SIZES,
};

impl<R: Rng> Draft<'_, R> {
    pub(super) fn arrive(&mut self, id: PlayerId, when: When) -> Outcome {
        self.check_unfinished()?;
        self.check_seats_are_known()?;
        let table = match self.player(id)?.presence {
            Presence::Waiting { table } if when != When::NextGame => Some(table),
            // Somebody who has been given their seat back turns out to have missed some of the game.
            Presence::Playing if when == When::MidGame => self.event.table_for(id),
            Presence::Playing | Presence::Waiting { .. } => return Err(Refusal::AlreadyHere { name: self.name(id) }),
            Presence::Observing | Presence::Away => match self.seat_still_theirs(id) {
                Some(table) => return self.give_seat_back(id, table, when),
                None => self.table_to_join(id, when),
            },
        };
        match table {
            Some(table) if when == When::NextGame => self.set_presence(id, Presence::Waiting { table })?,
            Some(table) => {
                self.set_presence(id, Presence::Playing)?;
                self.sit(id, table, when == When::MidGame);
            }
            None if self.event.stage == Stage::SetUp => {
                self.set_presence(id, Presence::Playing)?;
                self.keep_seating_right(false);
            }
            None => {
                self.set_presence(id, Presence::Playing)?;
                self.sit(id, TableNumber::FIRST, false);
            }
        }
        Ok(())
    }

    /// The table that somebody left in this game, if it is still open and nothing shows that they have missed any play.
    fn seat_still_theirs(&self, id: PlayerId) -> Option<TableNumber> {
        let departure = self.event.attendance.departures.get(&id)?;
        let game = self.event.game();
        let table = game.table(departure.seat?)?;
        let missed_the_start = game.has_begun() && table.seats.iter().all(|seat| seat.player != id);
        let missed_a_round = table.columns_without(id) > departure.columns_missed;
        (!missed_the_start && !missed_a_round).then_some(table.number)
    }

    fn give_seat_back(&mut self, id: PlayerId, table: TableNumber, when: When) -> Outcome {
        let Departure { was_dealer, way, .. } = self.event.attendance.departures[&id];
        self.set_presence(id, Presence::Playing)?;
        self.sit(id, table, when == When::MidGame);
        if was_dealer {
            self.push(Change::Seats { table, seats: self.table(table)?.seats.clone(), dealer: Some(id) });
        }
        let game = self.event.game();
        let is_free_here =
            |id| game.table_of(id).is_some_and(|at| at.number == table) && self.event.is_free_to_move(id);
        if let RankingMethod::Pick { up, down } = way
            && (up == id || down == id)
            && is_free_here(up)
            && is_free_here(down)
            && self.table(table)?.way == RankingMethod::Counts
        {
            self.push(Change::RankingMethod { table, way });
        }
        Ok(())
    }

    /// The table for an arrival: the smallest, and among equals the one that they know. Somebody who has read a sheet
    /// and not yet played goes to its table while that has room.
    fn table_to_join(&self, id: PlayerId, when: When) -> Option<TableNumber> {
        let event = &self.event;
        let mut members = event.members();
        if when != When::NextGame {
            members.retain(|&number, _| event.game().table(number).is_some());
        }
        let has_room = |number: &TableNumber| members.get(number).is_some_and(|ids| ids.len() < *TABLE_SIZES.end());
        if let Some(table) = event.table_learnt_at(id).filter(|_| !event.has_played(id)).filter(has_room) {
            return Some(table);
        }
        let mut tables = event.games.iter().rev().flat_map(|game| &game.tables);
        let known = tables.find(|table| table.seats.iter().any(|seat| seat.player == id)).map(|table| table.number);
        members.iter().min_by_key(|(number, ids)| (ids.len(), Some(**number) != known)).map(|(number, _)| *number)
    }

    pub(super) fn leave(&mut self, id: PlayerId) -> Outcome {
        if self.player(id)?.presence == Presence::Away {
            return Err(Refusal::NotHere { name: self.name(id) });
        }
        self.stand_up(id, Presence::Away)
    }

    pub(super) fn observe(&mut self, ids: &[PlayerId]) -> Outcome {
        for &id in ids {
            self.stand_up(id, Presence::Observing)?;
        }
        self.keep_seating_right(false);
        Ok(())
    }

    fn stand_up(&mut self, id: PlayerId, presence: Presence) -> Outcome {
        self.check_unfinished()?;
        self.set_presence(id, presence)?;
        self.unseat(id);
        Ok(())
    }
}
