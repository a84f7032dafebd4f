//! Which deals belong on the tables, as the event stands.

use tablehop_host::Host;
use tablehop_tournament::{Event, PlayerId, Stage};

use crate::{
    error::RoomError,
    room::deals::{Deal, Deals, Place, Purpose, SavedDeal},
    table::Occupant,
};

/// Puts away the deals that the event has left, and brings out those that it has come back to. `is_on` says whether
/// the tournament is being played on phones. Says whether an Undo has broken a game off for the one before it.
pub(crate) fn lay_out(deals: &mut Deals, host: &Host, is_on: bool) -> bool {
    let event = host.event();
    let fits = |saved: &SavedDeal| is_on && is_due(saved, event) && has_its_players(saved, host) && suits(saved, event);
    let unfit: Vec<&Deal> = deals.all().filter(|deal| deal.place() != Place::Casual && !fits(&deal.saved)).collect();
    let is_broken_off =
        unfit.iter().any(|deal| deal.saved.counts() && deal.saved.purpose.game_number() > Some(event.game_number()));
    let cleared: Vec<Place> = unfit.into_iter().map(Deal::place).collect();
    for &place in &cleared {
        deals.put_away(place);
    }
    let now = deals.now();
    // Of several deals, the best has cards for the most players, and was played in last.
    let merit = |saved: &SavedDeal| fits(saved).then(|| (players_in(saved).len(), saved.counts(), saved.changed_at));
    for purpose in event.game().tables.iter().filter_map(|table| Purpose::now(event, table.number)) {
        // From one game straight to another, as when a rotation is undone, the movers have to walk again.
        if let Some(deal) = deals.bring_out(purpose, merit)
            && cleared.contains(&purpose.place())
            && !host.announcement().is_empty()
        {
            deal.wait_for_movers(now);
        }
    }
    is_broken_off
}

/// Refuses to let the event become `after` if a table in mid-game would have to start again. Leaving a game that has been
/// played in for an earlier one, or for the practice, needs `may_go_back`.
pub(crate) fn check_spares_games(deals: &Deals, after: &Event, may_go_back: bool) -> Result<(), RoomError> {
    for saved in deals.all().map(|deal| &deal.saved).filter(|saved| saved.counts()) {
        if after.stage < Stage::Play && !may_go_back {
            return Err(RoomError::BackToPractice);
        }
        if saved.purpose.game_number() > Some(after.game_number()) && !may_go_back {
            return Err(RoomError::BackToGame { game: after.game_number() });
        }
        if let Place::Table(table) = saved.purpose.place()
            && is_due(saved, after)
            && !suits(saved, after)
        {
            return Err(RoomError::TableIsPlaying { table });
        }
    }
    Ok(())
}

fn players_in(saved: &SavedDeal) -> Vec<PlayerId> {
    saved.table.seats.iter().filter_map(|seat| seat.occupant.player_id()).collect()
}

/// Whether the event is at the stage and game that a deal was made for.
fn is_due(saved: &SavedDeal, event: &Event) -> bool {
    matches!(saved.purpose.place(), Place::Table(number) if Purpose::now(event, number) == Some(saved.purpose))
}

/// Whether the numbers of a deal's players still mean the same people. After an Undo, one may go to somebody else.
fn has_its_players(saved: &SavedDeal, host: &Host) -> bool {
    saved.table.seats.iter().all(|seat| match seat.occupant {
        Occupant::Player(key) => host.player_key(key.id).is_none_or(|present| present == key),
        _ => true,
    })
}

/// Whether a deal has its table's rules and players. Somebody who leaves in mid-game is played for. Somebody new gets
/// cards only until the first is played, and in practice waits for the next hand.
fn suits(saved: &SavedDeal, event: &Event) -> bool {
    let Place::Table(number) = saved.purpose.place() else { return false };
    let Some(table) = event.game().table(number) else { return false };
    let setup = saved.table.play.setup();
    if setup.rules != event.rules_of(number) {
        return false;
    }
    let dealt = players_in(saved);
    if saved.purpose.game_number().is_none() {
        return table.seated().any(|id| dealt.contains(&id));
    }
    let has_its_rounds = event.card_game().has_places() || setup.rounds == event.settings.rounds;
    let are_all_here = dealt.iter().all(|&id| table.seats.iter().any(|seat| seat.player == id));
    let lacks_somebody = saved.is_unplayed() && table.ranked().any(|id| !dealt.contains(&id));
    has_its_rounds && are_all_here && !lacks_somebody
}
