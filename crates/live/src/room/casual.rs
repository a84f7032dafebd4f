//! The one table outside the tournament, at which the leader deals any card game to phones.

use tablehop_games::{Seat, bots::Level};
use tablehop_host::Host;

use super::{
    deals::{Availability, Deals, Place, Purpose},
    lobby::{Lobby, Mode},
    situation::Situation,
    timer::Timer,
};
use crate::{
    choices::Choices,
    error::{LiveError, RoomError},
    table::{Occupant, PhoneId},
};

/// Deals the table. `phones` has an entry for each seat, which is none for a bot's.
pub(super) fn deal(
    lobby: &Lobby,
    deals: &mut Deals,
    host: Option<&Host>,
    choices: &Choices,
    phones: &[Option<PhoneId>],
    language: &str,
) -> Result<(), LiveError> {
    if lobby.admissions().mode != Mode::Table || phones.len() != choices.sitters.len() {
        return Err(RoomError::NotAllowed.into());
    }
    let table = choices.deal(language, deals.seed_for(Purpose::Casual, host), |seat, choice| {
        let Some(phone) = phones[seat] else { return Ok(Occupant::Bot(choice.bot.unwrap_or(Level::Easy))) };
        let has_a_seat = Seat::find(phones, |&other| other == Some(phone)) != Some(seat);
        Ok(lobby.admissions().occupant(phone).filter(|_| !has_a_seat).ok_or(RoomError::NoSuchPhone)?)
    })?;
    deals.add(Purpose::Casual, table)
}

/// Notes that these phones, if they sit at the table, are ready to play by its rules.
pub(super) fn note_taught(
    lobby: &mut Lobby,
    deals: &Deals,
    is_ready: impl Fn(PhoneId) -> bool,
) -> Result<(), LiveError> {
    let Some(deal) = deals.at(Place::Casual) else { return Ok(()) };
    lobby.change(|admissions| {
        for (&id, phone) in &mut admissions.phones {
            if is_ready(id) && deal.table().seat_of(Occupant::Guest(id)).is_some() {
                phone.taught = Some(deal.rules());
            }
        }
    })
}

/// Starts the game once nobody who is there is still reading.
pub(super) fn start_when_learnt(lobby: &Lobby, deals: &mut Deals, timer: &Timer) -> Result<(), RoomError> {
    let Some(deal) = deals.at(Place::Casual).filter(|deal| deal.is_learning) else { return Ok(()) };
    let situation = Situation { lobby, deals, timer, host: None };
    let is_awaited = |occupant| {
        situation.is_reading(occupant) && situation.availability(occupant, Place::Casual) != Availability::Absent
    };
    if !deal.table().seats.iter().any(|seat| is_awaited(seat.occupant)) {
        let deal = deals.edit(Place::Casual)?;
        deal.is_learning = false;
        deal.restart_turn(timer.now);
    }
    Ok(())
}

/// Takes the game away once the phones are used for something else.
pub(super) fn clear_if_unwanted(lobby: &Lobby, deals: &mut Deals) -> Result<(), LiveError> {
    if lobby.admissions().mode == Mode::Table { Ok(()) } else { deals.discard(Place::Casual) }
}
