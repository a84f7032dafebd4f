//! The tournament on phones. The event says who sits where; the room deals accordingly, and ends each game.

mod dealing;
pub(super) mod results;

use std::collections::BTreeMap;

use chrono::TimeDelta;
use tablehop_host::{Host, Time};
use tablehop_tournament::{Command, Event, Stage, Table};

use self::dealing::occupant;
use super::{
    deals::{Availability, Deal, Deals, Place, Purpose},
    lobby::Lobby,
    situation::Situation,
    timer::Timer,
};
use crate::{error::LiveError, table::Occupant};

/// The longest that practice waits for a slow reader.
const READING: TimeDelta = TimeDelta::seconds(90);

#[derive(Default)]
pub(super) struct Tournament {
    /// When the first player of each table finished reading.
    first_read: BTreeMap<Place, Time>,
}

impl Tournament {
    pub fn follow(&mut self, event: &Event) {
        if event.stage != Stage::Practise {
            self.first_read.clear();
        }
    }

    pub fn advance(
        &mut self,
        lobby: &mut Lobby,
        deals: &mut Deals,
        timer: &Timer,
        host: &mut Host,
    ) -> Result<(), LiveError> {
        lobby.hand_out_sheets(host)?;
        if !host.event().game().has_begun() && deals.all().any(|deal| is_under_way(deal, host)) {
            host.note_game_begun()?;
        }
        let is_on = lobby.admissions().is_tournament();
        for place in deals.places() {
            let Some(deal) = deals.at(place).filter(|_| place != Place::Casual) else { continue };
            results::write_new(host, &deal.saved)?;
            if !is_on || !is_still_wanted(deal, timer, host) {
                results::note_disputes(host, &deal.saved)?;
                deals.remove(place)?;
            }
        }
        // A game that has ended by itself once, and that the leader has gone back to, is theirs to end.
        if !is_on || lobby.stands_still() || host.has_happened(&results::end_name(host)) {
            return Ok(());
        }
        for table in host.event().game().open_tables() {
            let Some(purpose) = Purpose::now(host, table.number) else { return Ok(()) };
            let situation = Situation { lobby, deals, timer, host: Some(host) };
            if deals.at(purpose.place()).is_none() && self.is_ready(table, situation, host) {
                dealing::deal(table, purpose, lobby.sheets(host), deals)?;
            }
        }
        if host.event().stage == Stage::Play && is_game_done(deals, timer, host) {
            let game = host.event().game_number();
            let is_last = lobby.admissions().is_last_game(host.event());
            let command =
                if is_last { Command::Finish } else { Command::Rotate { game, partial: true, ways: Vec::new() } };
            host.run_once(&results::end_name(host), Some(command))?;
        }
        Ok(())
    }

    /// Whether a table is to be dealt: for a game unless the leader has settled it, and in practice once it has read.
    fn is_ready(&mut self, table: &Table, situation: Situation, host: &Host) -> bool {
        if host.event().stage == Stage::Play {
            return !results::is_settled(host.event(), table);
        }
        let place = Place::Table(table.number);
        let players = table.seated().filter_map(|id| occupant(host, id));
        let present = players.filter(|&player| situation.availability(player, place) != Availability::Absent);
        let phones = present.filter_map(|player| situation.admissions().phone_of(player));
        let have_read: Vec<bool> = phones.map(|(_, phone)| situation.lobby.sheets(host).has_read(phone)).collect();
        if !have_read.contains(&true) {
            return false;
        }
        let first_read = *self.first_read.entry(place).or_insert(situation.timer.now);
        !have_read.contains(&false) || situation.timer.has_reached(first_read + READING)
    }
}

/// Whether a move has been made in a deal for the event's present game.
fn is_under_way(deal: &Deal, host: &Host) -> bool {
    let is_of_this_game = deal.saved.purpose.game_number().is_some() && results::table_of(host, &deal.saved).is_some();
    is_of_this_game && !deal.saved.is_unplayed()
}

/// Whether a deal still fits its table. Somebody who leaves in mid-game is played for. Somebody new needs cards in a
/// game, and in practice waits for the next hand.
fn is_still_wanted(deal: &Deal, timer: &Timer, host: &Host) -> bool {
    let Some(table) = results::table_of(host, &deal.saved) else { return false };
    let has_seat = |id| occupant(host, id).is_some_and(|player| deal.table().seat_of(player).is_some());
    match deal.saved.purpose {
        Purpose::Practice { .. } if !deal.is_over() => table.seated().any(has_seat),
        _ if !deal.is_over() => table.ranked().all(has_seat) && is_dealt_only_to(table, deal, host),
        Purpose::Practice { .. } => !deal.has_been_looked_at(timer),
        _ => true,
    }
}

/// Whether only the table's players hold cards. Somebody who left or changed table before the game began was never in
/// it.
fn is_dealt_only_to(table: &Table, deal: &Deal, host: &Host) -> bool {
    let is_at_table = |dealt: Occupant| table.seats.iter().any(|seat| occupant(host, seat.player) == Some(dealt));
    let mut players = deal.table().seats.iter().filter(|seat| matches!(seat.occupant, Occupant::Player(_)));
    host.event().game().has_begun() || players.all(|seat| is_at_table(seat.occupant))
}

fn is_game_done(deals: &Deals, timer: &Timer, host: &Host) -> bool {
    let event = host.event();
    let is_done = |table: &Table| match deals.at(Place::Table(table.number)) {
        Some(deal) if deal.is_over() => deal.has_been_looked_at(timer) && !results::is_lacking(host, &deal.saved),
        Some(_) => results::is_settled(event, table),
        None => true,
    };
    !deals.places().is_empty() && event.game().open_tables().all(is_done)
}
