//! How a game of the tournament ends: by the clock, by the leader's call, or by every table being done.

use tablehop_host::{Host, HostError, Time};
use tablehop_tournament::{Command, Stage, Table};

use super::results;
use crate::{
    error::LiveError,
    room::{
        deals::{Deal, Deals, Place},
        lobby::Lobby,
        timer::Timer,
    },
};

/// The name under which the journal knows that a game has ended by itself. It is stored, and so is fixed.
fn end_name(host: &Host) -> String {
    format!("end of the game from {}", host.period())
}

/// The name under which the journal knows that a clock has run out. It is stored too.
fn bell_name(bell: Time) -> String {
    format!("bell at {}", bell.to_rfc3339())
}

/// Whether some table is in the middle of a game that counts.
pub(crate) fn is_in_mid_game(deals: &Deals) -> bool {
    deals.all().any(|deal| deal.saved.purpose.game_number().is_some() && !deal.is_over())
}

/// Whether some table has more of the event's present game to play, be it that a call of time has yet to be taken back.
pub(crate) fn may_go_on(deals: &Deals, host: &Host) -> bool {
    !host.event().game().is_time_called && deals.all().any(|deal| !deal.is_over() || deal.saved.is_called)
}

/// Calls time when the clock runs out. That happens once, so the leader can undo it.
pub(super) fn follow_clock(bell: Time, deals: &Deals, timer: &Timer, host: &mut Host) -> Result<(), HostError> {
    if is_in_mid_game(deals) && timer.has_reached(bell) && !host.has_happened(&bell_name(bell)) {
        host.run_once(&bell_name(bell), Command::CallTime)?;
    }
    Ok(())
}

/// Whether a clock has run out, and the leader has taken that back.
pub(crate) fn is_overruled(bell: Time, host: &Host) -> bool {
    host.has_happened(&bell_name(bell)) && !host.event().game().is_time_called
}

/// Ends the tables' games while the event says that time is called, and lets them go on once it no longer does.
pub(super) fn follow_call(deals: &mut Deals, host: &Host) -> Result<(), LiveError> {
    let counted = deals.all().filter(|deal| deal.saved.purpose.game_number().is_some());
    for place in counted.map(Deal::place).collect::<Vec<_>>() {
        if host.event().game().is_time_called { deals.call_time(place) } else { deals.play_on(place) }?;
    }
    Ok(())
}

/// Whether the game is over, and the leader has undone what came of that. It is then theirs to end.
pub(crate) fn awaits_leader(deals: &Deals, host: &Host) -> bool {
    host.event().stage == Stage::Play && !is_in_mid_game(deals) && host.has_happened(&end_name(host))
}

/// Moves the players, or after the last game begins the talk, once every table is done.
pub(super) fn end_when_done(lobby: &Lobby, deals: &Deals, timer: &Timer, host: &mut Host) -> Result<(), HostError> {
    let event = host.event();
    let is_done = |table: &Table| match deals.at(Place::Table(table.number)) {
        Some(deal) if deal.is_over() => deal.has_been_looked_at(timer),
        Some(_) => results::is_settled(event, table),
        None => true,
    };
    let is_game_done =
        event.stage == Stage::Play && !deals.places().is_empty() && event.game().open_tables().all(is_done);
    if !is_game_done || host.has_happened(&end_name(host)) {
        return Ok(());
    }
    let command = if lobby.admissions().is_last_game(event) {
        Command::Finish
    } else {
        Command::Rotate { game: event.game_number(), partial: true, ways: Vec::new() }
    };
    host.end_game(&end_name(host), command)
}
