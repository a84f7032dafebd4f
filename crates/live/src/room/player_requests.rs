//! What a player can ask of the room.

use serde::Deserialize;
use tablehop_games::{Action, Seat};
use tablehop_host::Host;
use tablehop_tournament::PlayerId;
use ts_rs::TS;

use super::{
    casual,
    deals::{Deal, Deals, DoodlePoint, Gesture, Pointing},
    lobby::{Admissions, Caller, Lobby, Mode, Role},
    people::joining,
    situation::seat_of,
};
use crate::{
    error::{LiveError, RoomError},
    table::PhoneId,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum PlayerRequest {
    /// Asks to be admitted: as somebody on the list, or else under this name.
    Join {
        player: Option<PlayerId>,
        name: String,
    },
    /// The sheet has been read.
    Read,
    /// The sheet has been opened again during play, or closed.
    Look {
        open: bool,
    },
    /// `step` is that of the view in which the action was chosen.
    Act {
        serial: u32,
        step: usize,
        action: Action,
    },
    Gesture {
        gesture: Gesture,
    },
    /// Adds a line to the table's doodle.
    Draw {
        points: Vec<DoodlePoint>,
    },
}

impl PlayerRequest {
    pub(super) fn carry_out(
        self,
        caller: &Caller,
        lobby: &mut Lobby,
        deals: &mut Deals,
        host: Option<&Host>,
    ) -> Result<(), LiveError> {
        let Role::Seat(phone) = lobby.role(caller)? else { return Err(RoomError::NotAllowed.into()) };
        let admissions = lobby.admissions();
        let now = deals.now();
        match self {
            Self::Join { player, name } => joining::join(lobby, caller, player, &name, host)?,
            Self::Read => {
                let phone = check_admitted(phone, admissions)?;
                match host.filter(|_| admissions.is_tournament()) {
                    Some(host) => lobby.note_read(phone, host)?,
                    None => casual::note_taught(lobby, deals, |other| other == phone)?,
                }
            }
            Self::Look { open } => {
                let (deal, seat) = open_seat(phone, admissions, deals, host)?;
                // In a game that counts, the sheets have been collected.
                if deal.saved.purpose.game_number().is_none() {
                    deals.edit(deal.place())?.look(seat, open, now);
                }
            }
            Self::Act { serial, step, action } => {
                let (deal, seat) = open_seat(phone, admissions, deals, host)?;
                if serial != deal.saved.serial || !deal.table().play.is_current(seat, step) {
                    return Err(RoomError::MovePassed.into());
                }
                let deal = deals.change_table(deal.place(), |table| table.act(seat, action))?;
                deal.missed[seat] = 0;
                deal.looking_until[seat] = None;
            }
            Self::Gesture { gesture } => {
                let (deal, seat) = open_seat(phone, admissions, deals, host)?;
                deals.edit(deal.place())?.gesture(seat, gesture, now);
            }
            Self::Draw { .. } if !admissions.doodles => return Err(RoomError::NotAllowed.into()),
            Self::Draw { points } => {
                let (deal, seat) = open_seat(phone, admissions, deals, host)?;
                if deal.pointing() != Pointing::Arguing {
                    return Err(RoomError::MovePassed.into());
                }
                deals.edit(deal.place())?.draw(seat, &points);
            }
        }
        Ok(())
    }
}

fn check_admitted(phone: Option<PhoneId>, admissions: &Admissions) -> Result<PhoneId, RoomError> {
    let is_admitted = |&phone: &PhoneId| admissions.mode != Mode::Paper && admissions.occupant(phone).is_some();
    phone.filter(is_admitted).ok_or(RoomError::NotAllowed)
}

/// A phone's game and seat, if it may do something there just now.
fn open_seat<'a>(
    phone: Option<PhoneId>,
    admissions: &Admissions,
    deals: &'a Deals,
    host: Option<&Host>,
) -> Result<(&'a Deal, Seat), RoomError> {
    let seated = seat_of(check_admitted(phone, admissions)?, admissions, deals, host);
    let (deal, seat) = seated.filter(|(deal, _)| deal.is_open()).ok_or(RoomError::MovePassed)?;
    if admissions.paused {
        return Err(RoomError::Paused);
    }
    if admissions.benched.contains(&deal.table().seats[seat].occupant) {
        return Err(RoomError::NotAllowed);
    }
    Ok((deal, seat))
}
