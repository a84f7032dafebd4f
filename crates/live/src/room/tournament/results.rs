//! Hands what a table has played to the event. The event is given whatever it lacks, so the two cannot drift apart.

use tablehop_games::Seat;
use tablehop_host::{Host, HostError};
use tablehop_tournament::{Event, Played, PlayerId, RankingMethod, Scores, Table};

use crate::room::deals::{Purpose, SavedDeal};

/// Writes what a deal has come to. It must be one that is being played.
pub(super) fn hand_in(host: &mut Host, deal: &SavedDeal) -> Result<(), HostError> {
    match deal.purpose {
        Purpose::Practice { table } if deal.table.play.is_over() => host.note_practised(table),
        Purpose::Game { table, number } => {
            let played = Played { game: number, table, scores: scores(deal), by_time: deal.is_called };
            if host.event().lacks(&played) {
                note_disputes(host, deal)?;
            }
            host.note_played(played)
        }
        Purpose::Practice { .. } | Purpose::Casual => Ok(()),
    }
}

pub(crate) fn note_disputes(host: &mut Host, deal: &SavedDeal) -> Result<(), HostError> {
    host.note_disputes(deal.serial, deal.table.play.disputes())
}

/// The finished rounds of 7 Card Bridge and any that time was called in, or the places in another card game once it
/// is over.
fn scores(deal: &SavedDeal) -> Scores {
    let play = &deal.table.play;
    // A bot that made up the numbers has no count, and takes no place.
    let player_at = |seat: Seat| Some((deal.table.seats[seat].occupant.player_id()?, seat));
    let players: Vec<(PlayerId, Seat)> = Seat::all(deal.table.seats.len()).filter_map(player_at).collect();
    if let Some(places) = play.places().filter(|_| play.setup().rules.card_game().has_places()) {
        let ahead = |own: Seat| players.iter().filter(|&&(_, other)| places[other] < places[own]).count() as u32;
        return Scores::Places(players.iter().map(|&(id, seat)| (id, ahead(seat) + 1)).collect());
    }
    let counts = |tricks: &Vec<u32>| players.iter().map(|&(id, seat)| (id, tricks[seat])).collect();
    Scores::Rounds((1..).zip(play.rounds_played().iter().chain(play.round_cut_short()).map(counts)).collect())
}

/// Whether a table needs no more play: it has its whole result, or the leader has dealt with it by hand. A practice
/// event's own results do not count.
pub(crate) fn is_settled(event: &Event, table: &Table) -> bool {
    table.way != RankingMethod::Counts
        || (!event.practice && table.has_results() && table.is_complete(event.settings.rounds))
}
