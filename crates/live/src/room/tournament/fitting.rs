//! Which deals belong on the tables, as the event stands.

use tablehop_host::Host;
use tablehop_tournament::{Event, PlayerId, TableNumber};

use crate::{
    room::deals::{Deals, Place, Purpose, SavedDeal},
    table::Occupant,
};

/// Puts away the deals that the event has left, and brings out those that it has come back to. `is_on` says whether
/// the tournament is being played on phones.
pub(crate) fn lay_out(deals: &mut Deals, host: &Host, is_on: bool) {
    let event = host.event();
    let fits = |saved: &SavedDeal| is_on && has_its_players(saved, host) && is_due(saved, event) && suits(saved, event);
    let unfit = deals.all().filter(|deal| deal.place() != Place::Casual && !fits(&deal.saved));
    let unfit: Vec<Place> = unfit.map(|deal| deal.place()).collect();
    for &place in &unfit {
        deals.put_away(place);
    }
    let now = deals.now();
    for purpose in event.game().tables.iter().filter_map(|table| Purpose::now(event, table.number)) {
        // From one game straight to another, as when a rotation is undone, the movers have to walk again.
        if let Some(deal) = deals.bring_out(purpose, fits)
            && unfit.contains(&purpose.place())
            && !host.announcement().is_empty()
        {
            deal.wait_for_movers(now);
        }
    }
}

/// A table that is in mid-game, and that would have to start again if the event became `after`.
pub(crate) fn table_upset_by(deals: &Deals, after: &Event) -> Option<TableNumber> {
    deals.all().find_map(|deal| match deal.saved.purpose {
        Purpose::Game { table, .. } if !deal.saved.is_unplayed() && is_due(&deal.saved, after) => {
            Some(table).filter(|_| !suits(&deal.saved, after))
        }
        _ => None,
    })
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
    let player_of = |occupant| if let Occupant::Player(key) = occupant { Some(key.id) } else { None };
    let dealt: Vec<PlayerId> = saved.table.seats.iter().filter_map(|seat| player_of(seat.occupant)).collect();
    if saved.purpose.game_number().is_none() {
        return table.seated().any(|id| dealt.contains(&id));
    }
    let has_its_rounds = event.card_game().has_places() || setup.rounds == event.settings.rounds;
    let are_all_here = dealt.iter().all(|&id| table.seats.iter().any(|seat| seat.player == id));
    let lacks_somebody = saved.is_unplayed() && table.ranked().any(|id| !dealt.contains(&id));
    has_its_rounds && are_all_here && !lacks_somebody
}
