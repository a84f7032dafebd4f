//! The tournament on phones. The event says who sits where; the room deals accordingly, and ends each game.

mod dealing;
pub(super) mod ending;
pub(super) mod fitting;
pub(super) mod results;

use std::collections::BTreeMap;

use chrono::TimeDelta;
use tablehop_host::{Host, Time};
use tablehop_tournament::{Event, Scores, Stage, Table};

use self::dealing::occupant;
use super::{
    deals::{Availability, Deals, Place, Purpose},
    lobby::Lobby,
    situation::Situation,
    timer::Timer,
};
use crate::error::LiveError;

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

    /// Does what is due in a tournament on phones. `bell` is when the clock runs out, if it is running.
    pub fn advance(
        &mut self,
        lobby: &mut Lobby,
        deals: &mut Deals,
        timer: &Timer,
        host: &mut Host,
        bell: Option<Time>,
    ) -> Result<(), LiveError> {
        lobby.hand_out_sheets(host)?;
        lobby.collect_sheets(host)?;
        if let Some(bell) = bell.filter(|_| !lobby.stands_still()) {
            ending::follow_clock(bell, deals, timer, host)?;
        }
        ending::follow_call(deals, host)?;
        if !host.event().game().has_begun() && deals.all().any(|deal| deal.saved.counts()) {
            host.note_game_begun()?;
        }
        deals.all().try_for_each(|deal| results::hand_in(host, &deal.saved))?;
        deals.all_put_away().try_for_each(|saved| results::note_disputes(host, saved))?;
        if !lobby.admissions().is_tournament() || lobby.stands_still() {
            return Ok(());
        }
        self.deal_where_due(lobby, deals, timer, host)?;
        Ok(ending::end_when_done(lobby, deals, timer, host)?)
    }

    fn deal_where_due(
        &mut self,
        lobby: &Lobby,
        deals: &mut Deals,
        timer: &Timer,
        host: &Host,
    ) -> Result<(), LiveError> {
        for table in host.event().game().open_tables() {
            let Some(purpose) = Purpose::now(host.event(), table.number) else { return Ok(()) };
            let is_practice = purpose.game_number().is_none();
            if is_practice && deals.at(purpose.place()).is_some_and(|deal| deal.has_been_looked_at(timer)) {
                deals.discard(purpose.place())?;
            }
            let situation = Situation { lobby, deals, timer, host: Some(host) };
            if deals.at(purpose.place()).is_none() && self.is_ready(table, situation, host) {
                if table.played != Scores::default() {
                    deals.note_lost_game();
                }
                dealing::deal(table, purpose, lobby.sheets(host), deals)?;
            }
        }
        Ok(())
    }

    /// Whether a table is to be dealt: for a game unless that is settled or over, and in practice once it has read.
    fn is_ready(&mut self, table: &Table, situation: Situation, host: &Host) -> bool {
        if host.event().stage == Stage::Play {
            return !results::is_settled(host.event(), table) && !host.event().game().is_time_called;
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
