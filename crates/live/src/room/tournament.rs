//! The tournament on phones. The event says who sits where; the room deals accordingly, and ends each game.

use chrono::TimeDelta;
use tablehop_games::{Rules, Setup, bots::Level};
use tablehop_host::Host;
use tablehop_tournament::{Alphabet, Command, Event, Labels, PlayerId, Stage, Table as EventTable};

use super::{
    admissions::Mode,
    deal::{Attendance, Deal, Place, Purpose, SavedDeal},
    results,
    state::Room,
};
use crate::{
    error::LiveError,
    table::{Occupant, Seat, Table, new_rng},
};

/// For a finished game to be looked at.
const AFTERWARDS: TimeDelta = TimeDelta::seconds(6);
/// The longest that practice waits for a slow reader.
const READING: TimeDelta = TimeDelta::seconds(90);

fn occupant(host: &Host, id: PlayerId) -> Option<Occupant> {
    host.player_key(id).map(Occupant::Player)
}

/// Somebody who left or changed table before the game began was never in it, and must hold no cards.
fn is_dealt_only_to(table: &EventTable, deal: &Deal, host: &Host) -> bool {
    let is_at_table = |dealt: Occupant| table.seats.iter().any(|seat| occupant(host, seat.player) == Some(dealt));
    let mut players = deal.table().seats.iter().filter(|seat| matches!(seat.occupant, Occupant::Player(_)));
    host.event().game().has_begun() || players.all(|seat| is_at_table(seat.occupant))
}

impl Room {
    pub(super) fn games(&self, event: &Event) -> u32 {
        self.admissions.games.unwrap_or_else(|| event.plan().games)
    }

    pub(super) fn is_last_game(&self, event: &Event) -> bool {
        event.game_number() >= self.games(event)
    }

    pub(super) fn run_tournament(&mut self, host: &mut Host) -> Result<(), LiveError> {
        self.hand_out_sheets(host)?;
        let is_under_way = |deal: &Deal| {
            let is_of_this_game =
                deal.saved.purpose.game_number().is_some() && results::table_of(host, &deal.saved).is_some();
            is_of_this_game && !deal.saved.is_unplayed()
        };
        if !host.event().game().has_begun() && self.deals.values().any(is_under_way) {
            host.note_game_begun()?;
        }
        for place in self.deals.keys().copied().collect::<Vec<Place>>() {
            let deal = &self.deals[&place];
            results::write_new(host, &deal.saved)?;
            if !self.is_still_wanted(deal, host) {
                results::note_disputes(host, &deal.saved)?;
                self.remove_deal(place)?;
            }
        }
        // A game that has ended by itself once, and that the leader has gone back to, is theirs to end.
        if !self.is_tournament() || self.stands_still() || host.has_happened(&results::end_name(host)) {
            return Ok(());
        }
        for table in host.event().game().open_tables() {
            let Some(purpose) = Purpose::now(host, table.number) else { return Ok(()) };
            if !self.deals.contains_key(&purpose.place()) && self.is_ready(host, table) {
                self.deal(host, table, purpose)?;
            }
        }
        if host.event().stage == Stage::Play { self.end_game_if_done(host) } else { Ok(()) }
    }

    /// Somebody who leaves in mid-game is played for. Somebody new needs cards in a game, and in practice waits for the next hand.
    fn is_still_wanted(&self, deal: &Deal, host: &Host) -> bool {
        if deal.saved.purpose == Purpose::Casual {
            return self.admissions.mode == Mode::Table;
        }
        let Some(table) = results::table_of(host, &deal.saved).filter(|_| self.is_tournament()) else { return false };
        let has_seat = |id| occupant(host, id).is_some_and(|player| deal.table().seat_of(player).is_some());
        match deal.saved.purpose {
            Purpose::Practice { .. } if !deal.is_over() => table.seated().any(has_seat),
            _ if !deal.is_over() => table.ranked().all(has_seat) && is_dealt_only_to(table, deal, host),
            Purpose::Practice { .. } => !self.timer.has_reached(deal.since + AFTERWARDS),
            _ => true,
        }
    }

    fn is_ready(&mut self, host: &Host, table: &EventTable) -> bool {
        if host.event().stage == Stage::Play {
            return !results::is_settled(host.event(), table);
        }
        let players = table.seated().filter_map(|id| occupant(host, id));
        let present = players
            .filter(|&player| self.attendance(player, Place::Table(table.number), Some(host)) != Attendance::Absent);
        let phones = present.filter_map(|player| self.admissions.phone_of(player));
        let have_read: Vec<bool> = phones.map(|(_, phone)| self.has_read(phone, host.event())).collect();
        if !have_read.contains(&true) {
            return false;
        }
        let first_read = *self.first_read.entry(table.number).or_insert(self.timer.now);
        !have_read.contains(&false) || self.timer.has_reached(first_read + READING)
    }

    /// Bots make up a table that is too small for the card game. One that is too large is not dealt.
    fn deal(&mut self, host: &Host, table: &EventTable, purpose: Purpose) -> Result<(), LiveError> {
        let event = host.event();
        let allowed = event.card_game().players();
        let players: Vec<PlayerId> = table.seated().collect();
        if players.len() > *allowed.end() {
            return Ok(());
        }
        let labels = Labels::of(event);
        let seat = |&id: &PlayerId| Some(Seat { name: labels.get(id).to_owned(), occupant: occupant(host, id)? });
        let mut seats: Vec<Seat> = players.iter().filter_map(seat).collect();
        while seats.len() < *allowed.start() {
            seats.push(Seat { name: format!("#{}", seats.len() + 1), occupant: Occupant::Bot(Level::Easy) });
        }

        let seat_of = |id| players.iter().position(|&player| player == id);
        let by_name = Alphabet::of(event).listed_players(event, table).into_iter().filter_map(seat_of);
        let learnt = |seat: usize| {
            let sheet = players.get(seat).and_then(|&id| self.learnt_by(host, id));
            let rules = sheet.map_or(event.rules_of(table.number), |sheet| sheet.rules);
            if let Rules::Bridge(rules) = rules { Some(rules) } else { None }
        };
        let game = purpose.game_number();
        let setup = Setup {
            alphabet: by_name.chain(players.len()..seats.len()).collect(),
            dealer: table.dealer.and_then(seat_of).unwrap_or(0),
            rounds: if game.is_some() { event.settings.rounds } else { 1 },
            taught: game.and_then(|_| (0..seats.len()).map(learnt).collect()),
            ..Setup::new(event.rules_of(table.number), seats.len())
        };
        let table = Table::deal(seats, setup, &mut new_rng(&*self.machine))?;
        self.add_deal(SavedDeal { serial: rand::random(), purpose, table })
    }

    fn end_game_if_done(&mut self, host: &mut Host) -> Result<(), LiveError> {
        let event = host.event();
        let is_done = |table: &EventTable| match self.deals.get(&Place::Table(table.number)) {
            Some(deal) if deal.is_over() => {
                self.timer.has_reached(deal.since + AFTERWARDS) && !results::is_lacking(host, &deal.saved)
            }
            Some(_) => results::is_settled(event, table),
            None => true,
        };
        if self.deals.is_empty() || !event.game().open_tables().all(is_done) {
            return Ok(());
        }
        let game = event.game_number();
        let is_last = self.is_last_game(event);
        let command = if is_last { Command::Finish } else { Command::Rotate { game, partial: true, ways: Vec::new() } };
        Ok(host.run_once(&results::end_name(host), Some(command))?)
    }
}
