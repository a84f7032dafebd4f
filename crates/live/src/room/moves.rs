//! The moves that nobody asks for: those of bots, and those made for people whose time has run out.

use tablehop_games::Seat;
use tablehop_host::Host;

use super::{
    casual,
    deals::{Deals, DueMove},
    lobby::Lobby,
    situation::Situation,
    timer::Timer,
};
use crate::error::LiveError;

/// Makes at most one move at each table.
pub(super) fn make_due_moves(
    lobby: &Lobby,
    deals: &mut Deals,
    timer: &Timer,
    host: Option<&Host>,
) -> Result<(), LiveError> {
    if lobby.stands_still() {
        return Ok(());
    }
    for deal in deals.edit_each(|deal| deal.has_expired(timer)) {
        deal.expire(timer);
    }
    casual::start_when_learnt(lobby, deals, timer)?;
    for place in deals.places() {
        let situation = Situation { lobby, deals, timer, host };
        let Some(deal) = deals.at(place) else { continue };
        let bots = situation.bots(deal);
        let availability = |seat: Seat| situation.availability_in_play(deal.table().seats[seat].occupant, place);
        match deal.due_move(timer, &bots, availability) {
            Some(DueMove::Bots) => _ = deals.change_table(place, |table| table.move_bots(&bots))?,
            Some(DueMove::OutOfTime { seat }) => {
                // Letting a call go by in silence is a way of playing, and no sign of absence.
                let is_missed = !deal.table().play.is_race();
                let deal = deals.change_table(place, |table| table.move_for(seat))?;
                if is_missed {
                    deal.missed[seat] = deal.missed[seat].saturating_add(1);
                    deal.looking_until[seat] = None;
                }
            }
            None => {}
        }
    }
    Ok(())
}
