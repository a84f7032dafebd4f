//! Who sits where, and whether they are there: the questions that need both the lobby and the deals.

use chrono::TimeDelta;
use tablehop_games::Seat;
use tablehop_host::{Host, Tracked};

use super::{
    deals::{Availability, Deal, Deals, Place},
    lobby::{Admissions, Lobby},
    timer::Timer,
};
use crate::table::{Bots, Occupant, PhoneId};

/// A phone that has been gone for this long is played for by a bot.
const GONE: TimeDelta = TimeDelta::seconds(20);

/// The room and its event at one moment, for reading.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub lobby: &'a Lobby,
    pub deals: &'a Deals,
    pub timer: &'a Timer,
    pub host: Option<&'a Host>,
}

/// The game that a phone plays in, and its seat there.
pub(super) fn seat_of<'a>(
    phone: PhoneId,
    admissions: &Admissions,
    deals: &'a Deals,
    host: Option<&Host>,
) -> Option<(&'a Tracked<Deal>, Seat)> {
    let occupant = admissions.occupant(phone)?;
    let place = match occupant {
        Occupant::Player(key) => Place::Table(host?.event().game().table_of(key.id)?.number),
        _ => Place::Casual,
    };
    let deal = deals.at(place)?;
    Some((deal, deal.table().seat_of(occupant)?))
}

impl<'a> Situation<'a> {
    pub fn admissions(self) -> &'a Admissions {
        self.lobby.admissions()
    }

    pub fn seat_of(self, phone: PhoneId) -> Option<(&'a Tracked<Deal>, Seat)> {
        seat_of(phone, self.admissions(), self.deals, self.host)
    }

    pub fn availability(self, occupant: Occupant, place: Place) -> Availability {
        let has_left = match (occupant, place, self.host) {
            (Occupant::Player(key), Place::Table(number), Some(host)) => {
                !host.event().game().table(number).is_some_and(|table| table.seated().any(|id| id == key.id))
            }
            _ => false,
        };
        let is_playing = !has_left && !self.admissions().benched.contains(&occupant);
        let Some((_, phone)) = self.admissions().phone_of(occupant).filter(|_| is_playing) else {
            return Availability::Absent;
        };
        if self.lobby.connections().is_connected(&phone.token) {
            return Availability::Connected;
        }
        let dropped = self.lobby.connections().missing_since(&phone.token);
        if self.timer.has_reached(dropped + GONE) { Availability::Absent } else { Availability::DroppedAt(dropped) }
    }

    /// Somebody's availability at a game that is under way, which does not wait for anybody who is still reading.
    pub fn availability_in_play(self, occupant: Occupant, place: Place) -> Availability {
        if self.is_reading(occupant) { Availability::Absent } else { self.availability(occupant, place) }
    }

    /// Whether somebody has been given rules to learn, and has not said that they are ready.
    pub fn is_reading(self, occupant: Occupant) -> bool {
        let Some((_, phone)) = self.admissions().phone_of(occupant) else { return false };
        match (occupant, self.host) {
            (Occupant::Player(_), Some(host)) => self.lobby.sheets(host).is_reading(phone),
            _ => self.deals.at(Place::Casual).is_some_and(|deal| {
                !deal.is_over() && deal.table().seat_of(occupant).is_some() && phone.taught != Some(deal.rules())
            }),
        }
    }

    pub fn bots(self, deal: &Deal) -> Bots {
        deal.table().bots(|person| self.availability_in_play(person, deal.place()) == Availability::Absent)
    }
}
