//! Hands a game's results to the event as ordinary commands, so that Undo covers them.

use tablehop_games::Seat;
use tablehop_host::{Host, HostError};
use tablehop_tournament::{Command, Count, Event, Placing, RankingMethod, Table};

use crate::{
    room::deals::{Place, Purpose, SavedDeal},
    table::Occupant,
};

/// How many results a deal has so far: one for each finished round, or else one for its end.
pub(crate) fn count(deal: &SavedDeal) -> usize {
    let play = &deal.table.play;
    match deal.purpose {
        Purpose::Casual => 0,
        Purpose::Game { .. } if !play.setup().rules.card_game().has_places() => play.rounds_played().len(),
        Purpose::Practice { .. } | Purpose::Game { .. } if play.is_over() => 1,
        Purpose::Practice { .. } | Purpose::Game { .. } => 0,
    }
}

/// The name under which the journal knows that a result has been written. It is stored, and so is fixed.
pub(crate) fn name(deal: &SavedDeal, nth: usize) -> String {
    format!("result {} of deal {}", nth + 1, deal.serial)
}

/// The name under which the journal knows that a game has ended by itself. It is stored too.
pub(crate) fn end_name(host: &Host) -> String {
    format!("end of the game from {}", host.period())
}

/// Writes each result once, and never over one that the leader has typed.
pub(crate) fn write_new(host: &mut Host, deal: &SavedDeal) -> Result<(), HostError> {
    for nth in 0..count(deal) {
        let name = name(deal, nth);
        if !host.has_happened(&name) {
            note_disputes(host, deal)?;
            host.run_once(&name, command(host, deal, nth))?;
        }
    }
    Ok(())
}

/// Writes the results that the event lacks, as after an Undo.
pub(crate) fn write_again(host: &mut Host, deal: &SavedDeal) -> Result<(), HostError> {
    for nth in 0..count(deal) {
        if let Some(command) = command(host, deal, nth) {
            host.run(command)?;
        }
    }
    Ok(())
}

pub(crate) fn note_disputes(host: &mut Host, deal: &SavedDeal) -> Result<(), HostError> {
    host.note_disputes(deal.serial, deal.table.play.disputes())
}

/// The event's table, if the deal is for the stage and game that the event is at.
pub(crate) fn table_of<'a>(host: &'a Host, deal: &SavedDeal) -> Option<&'a Table> {
    let Place::Table(number) = deal.purpose.place() else { return None };
    host.event().game().table(number).filter(|_| Purpose::now(host, number) == Some(deal.purpose))
}

/// Whether the leader has dealt with this table by hand. A practice event's own results do not count as that.
pub(crate) fn is_settled(event: &Event, table: &Table) -> bool {
    table.way != RankingMethod::Counts
        || (!event.practice && table.has_results() && table.is_complete(event.settings.rounds))
}

/// Whether the game was played out, but its result is not in the event, as after an Undo. The room then waits for the
/// leader.
pub(crate) fn is_lacking(host: &Host, deal: &SavedDeal) -> bool {
    let play = &deal.table.play;
    let is_owed = deal.purpose.game_number().is_some() && play.is_over() && !play.was_cut_short();
    is_owed && !host.event().practice && table_of(host, deal).is_some_and(|table| !is_settled(host.event(), table))
}

/// The command that records a result. There is none if the event has moved on, or has something in the result's place.
fn command(host: &Host, deal: &SavedDeal, nth: usize) -> Option<Command> {
    let table = table_of(host, deal)?;
    let Some(game) = deal.purpose.game_number() else {
        return Some(Command::Ready { table: table.number, ready: true });
    };
    let seat_of = |id| deal.table.seat_of(Occupant::Player(host.player_key(id)?));
    let seats = || table.seats.iter().map(|seat| (seat.player, seat_of(seat.player)));
    let is_free = |round| host.event().practice || (table.column(round).is_none() && table.column(None).is_none());
    let play = &deal.table.play;
    if let Some(tricks) = play.rounds_played().get(nth) {
        let round = Some(nth as u32 + 1);
        let counts = seats().map(|(id, seat)| Count { id, tricks: seat.map(|seat| tricks[seat]) }).collect();
        return is_free(round).then_some(Command::Score { game, table: table.number, round, counts, keep: true });
    }
    let places = play.places().filter(|_| is_free(None))?;
    // A bot that made up the numbers takes no place.
    let ahead = |own: Seat| seats().filter_map(|(_, seat)| seat).filter(|&other| places[other] < places[own]).count();
    let places = seats().map(|(id, seat)| Placing { id, place: seat.map(|seat| ahead(seat) as u32 + 1) }).collect();
    Some(Command::Places { game, table: table.number, places })
}
