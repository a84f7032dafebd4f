//! Putting people at tables, and taking them away.

use std::collections::BTreeSet;

use rand::{Rng, seq::IndexedRandom};

use super::draft::{Draft, Outcome};
use crate::{Change, Player, PlayerId, PlayerSeat, Presence, RankingMethod, Refusal, Stage, TableNumber, seating};

impl<R: Rng> Draft<'_, R> {
    /// Gives a table these seats, and a dealer: the oldest, by lot among equals.
    pub(super) fn set_seats(&mut self, table: TableNumber, seats: Vec<PlayerSeat>) {
        let before = self.event.game().table(table).cloned().unwrap_or_default();
        let seated: Vec<PlayerId> = seats.iter().filter(|seat| !seat.left).map(|seat| seat.player).collect();
        let age = |id: &PlayerId| self.event.players[id].person.age;
        let greatest = seated.iter().map(age).max().flatten();
        let oldest: Vec<PlayerId> = seated.iter().copied().filter(|id| age(id) == greatest).collect();
        let may_stay = if self.event.stage == Stage::Play { &seated } else { &oldest };
        let dealer = before.dealer.filter(|id| may_stay.contains(id)).or_else(|| oldest.choose(self.rng).copied());
        if matches!(before.way, RankingMethod::Pick { up, down } if !seated.contains(&up) || !seated.contains(&down)) {
            self.push(Change::RankingMethod { table, way: RankingMethod::Counts });
        }
        if (&seats, dealer) != (&before.seats, before.dealer) {
            self.push(Change::Seats { table, seats, dealer });
        }
    }

    pub(super) fn sit(&mut self, id: PlayerId, number: TableNumber, mid_game: bool) {
        let table = self.event.game().table(number).cloned().unwrap_or_default();
        let late = self.event.stage == Stage::Play && (mid_game || table.columns_without(id) > 0);
        let mut seats = table.seats;
        match seats.iter_mut().find(|seat| seat.player == id) {
            Some(seat) => *seat = PlayerSeat { player: id, late: seat.late || late, left: false },
            None => {
                self.set_transfer(id, None);
                seats.push(PlayerSeat { player: id, late, left: false });
            }
        }
        self.set_seats(number, seats);
    }

    /// Takes a player from their table. Once the game has begun, the seat is kept for counts that are still to be
    /// entered.
    pub(super) fn unseat(&mut self, id: PlayerId) {
        let Some(table) = self.event.game().table_of(id) else { return };
        let mut seats = table.seats.clone();
        if self.event.game().has_begun() {
            for seat in seats.iter_mut().filter(|seat| seat.player == id) {
                seat.left = true;
            }
        } else {
            seats.retain(|seat| seat.player != id);
        }
        self.set_seats(table.number, seats);
    }

    /// Refuses, with the reason, when the players could not be seated.
    pub(super) fn check_seated(&self) -> Outcome {
        self.event.seating_problem().map_or(Ok(()), Err)
    }

    /// While setting up, follows attendance and decks with as few changes of seat as it takes.
    /// It mixes everyone anew only after a big change, and only if nobody relies on the old seats.
    pub(super) fn keep_seating_right(&mut self, many_added: bool) {
        if self.event.stage != Stage::SetUp {
            return;
        }
        let Ok(sizes) = self.event.sizes() else { return self.replace_seating(Vec::new()) };
        // Names that come after all are used in the standard way.
        if self.event.self_moving && self.event.game().tables.is_empty() {
            self.push(Change::SelfMoving(false));
        }
        let relied_on = self.event.seated_by_hand || !self.event.printed.is_empty();
        let afresh = !relied_on && (many_added || sizes.len() != self.event.game().tables.len());
        self.seat_everyone(&sizes, afresh);
    }

    fn seat_everyone(&mut self, sizes: &[usize], afresh: bool) {
        let event = &self.event;
        let staying = |(number, &size): (TableNumber, &usize)| -> Vec<&Player> {
            let seated = event.game().table(number).filter(|_| !afresh).into_iter().flat_map(|table| table.seated());
            seated
                .map(|id| &event.players[&id])
                .filter(|player| player.presence == Presence::Playing)
                .take(size)
                .collect()
        };
        let mut tables: Vec<Vec<&Player>> = TableNumber::all().zip(sizes).map(staying).collect();
        let sitting: BTreeSet<PlayerId> = tables.iter().flatten().map(|player| player.id).collect();
        let standing = event.with_presence(Presence::Playing).filter(|player| !sitting.contains(&player.id)).collect();
        seating::fill(&mut tables, sizes, standing, self.rng);
        self.replace_seating(tables.iter().map(|table| table.iter().map(|player| player.id).collect()).collect());
    }

    fn replace_seating(&mut self, tables: Vec<Vec<PlayerId>>) {
        let in_use = self.event.game().tables.last().map_or(0, |table| table.number.position() + 1);
        let count = in_use.max(tables.len());
        let mut tables = tables.into_iter();
        for number in TableNumber::all().take(count) {
            self.set_seats(number, tables.next().unwrap_or_default().into_iter().map(PlayerSeat::new).collect());
        }
    }

    /// Asks before anybody is moved while the sheets are out. Somebody who has read one sheet and then sits down at
    /// another can still say so aloud.
    fn may_reseat(&self, anyway: bool) -> Outcome {
        self.check_unfinished()?;
        self.check_seats_are_known()?;
        let sheets_are_out = matches!(self.event.stage, Stage::Practise | Stage::Collect);
        if sheets_are_out && !anyway { Err(Refusal::SheetsAreOut) } else { Ok(()) }
    }

    pub(super) fn reseat(&mut self, in_order: bool, anyway: bool) -> Outcome {
        self.may_reseat(anyway)?;
        if self.event.stage == Stage::Play {
            return Err(Refusal::PlayHasBegun);
        }
        let sizes = self.event.sizes()?;
        if in_order {
            let mut ids = self.event.with_presence(Presence::Playing).map(|player| player.id);
            let tables = sizes.iter().map(|&size| ids.by_ref().take(size).collect()).collect();
            drop(ids);
            self.replace_seating(tables);
        } else {
            self.seat_everyone(&sizes, true);
        }
        self.push(Change::SeatedByHand(in_order));
        Ok(())
    }

    fn transfer(&mut self, id: PlayerId, table: TableNumber) -> Outcome {
        match self.player(id)?.presence {
            Presence::Waiting { .. } => self.set_presence(id, Presence::Waiting { table })?,
            // A move that waits for the rotation would be lost among those that the tables make.
            Presence::Playing if self.event.game().has_begun() && self.event.self_moving => {
                return Err(Refusal::SelfMoving);
            }
            Presence::Playing if self.event.game().has_begun() => self.transfer_at_rotation(id, table),
            Presence::Playing => {
                self.set_transfer(id, None);
                self.unseat(id);
                self.sit(id, table, false);
            }
            Presence::Observing | Presence::Away => return Err(Refusal::NotHere { name: self.name(id) }),
        }
        if !self.event.seated_by_hand {
            self.push(Change::SeatedByHand(true));
        }
        Ok(())
    }

    /// Has a player move at the next rotation. That takes the place of the leader's earlier pick of this player.
    fn transfer_at_rotation(&mut self, id: PlayerId, to: TableNumber) {
        let Some(from) = self.event.game().table_of(id).map(|table| table.number) else { return };
        self.drop_pick_of(id);
        self.set_transfer(id, Some(to).filter(|&to| to != from));
    }

    /// Lets the counts decide again at a table where the leader has picked this player to move.
    pub(super) fn drop_pick_of(&mut self, id: PlayerId) {
        let Some(table) = self.event.game().table_of(id) else { return };
        if matches!(table.way, RankingMethod::Pick { up, down } if up == id || down == id) {
            self.push(Change::RankingMethod { table: table.number, way: RankingMethod::Counts });
        }
    }

    pub(super) fn set_transfer(&mut self, id: PlayerId, to: Option<TableNumber>) {
        if self.event.game().transfers.get(&id).copied() != to {
            self.push(Change::Transfer { id, to });
        }
    }

    pub(super) fn drop_transfers(&mut self) {
        for id in self.event.game().transfers.clone().into_keys() {
            self.set_transfer(id, None);
        }
    }

    /// The table that somebody belongs to once the accepted moves are made.
    fn place_of(&self, id: PlayerId) -> Result<TableNumber, Refusal> {
        self.check_seats_are_known()?;
        self.player(id)?;
        let place = self.event.members().into_iter().find(|(_, members)| members.contains(&id));
        place.map(|(number, _)| number).ok_or_else(|| Refusal::NotHere { name: self.name(id) })
    }

    pub(super) fn move_by_hand(&mut self, id: PlayerId, table: TableNumber, anyway: bool) -> Outcome {
        self.table(table)?;
        if self.place_of(id)? == table {
            return Err(Refusal::SameTable);
        }
        self.may_reseat(anyway)?;
        self.transfer(id, table)
    }

    pub(super) fn swap(&mut self, a: PlayerId, b: PlayerId, anyway: bool) -> Outcome {
        let table_of_a = self.place_of(a)?;
        let table_of_b = self.place_of(b)?;
        if table_of_a == table_of_b {
            return Err(Refusal::SameTable);
        }
        self.may_reseat(anyway)?;
        self.transfer(a, table_of_b)?;
        self.transfer(b, table_of_a)
    }

    pub(super) fn rebalance(&mut self, anyway: bool) -> Outcome {
        let transfers = crate::rebalance(&self.event);
        if transfers.is_empty() {
            return Err(Refusal::NothingToMend);
        }
        self.may_reseat(anyway)?;
        transfers.into_iter().try_for_each(|transfer| self.transfer(transfer.id, transfer.to))
    }
}
