//! What the leader can ask of the room.

use serde::Deserialize;
use tablehop_host::Host;
use tablehop_tournament::{Command, PlayerId, RingNumber};
use ts_rs::TS;

use super::{
    casual,
    deals::{Deals, Place},
    lobby::{LinkKind, LinkToken, Lobby, Mode, OccupantId},
    people::{admitting, dismissing, renaming},
    tournament::ending,
};
use crate::{
    choices::Choices,
    error::{LiveError, RoomError},
    table::PhoneId,
};

const MOST_GAMES: u32 = 20;

/// A request from the leader's window, or from their link.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub enum RoomRequest {
    Mode {
        mode: Mode,
    },
    /// Gives a link a new token, which shuts out whoever has the old one. Admitted players keep their seats.
    Renew {
        link: LinkKind,
    },
    /// Does the same for the link of one ring's helper.
    RenewRing {
        ring: RingNumber,
    },
    /// Where another phone has that player, `namesake` says whether this is another child, or their new phone.
    Admit {
        phones: Vec<PhoneId>,
        #[ts(optional)]
        namesake: Option<bool>,
    },
    /// Says that the name which an asking phone has typed means this player.
    Identify {
        phone: PhoneId,
        player: PlayerId,
    },
    /// Makes a board of the screen that shows this code.
    Pair {
        code: u16,
    },
    /// Says that two players are one child, who has a phone under either name. The name of `listed` is the right one.
    Merge {
        misnamed: PlayerId,
        listed: PlayerId,
    },
    /// Renames a guest at the one table.
    Rename {
        phone: PhoneId,
        name: String,
    },
    /// Turns a phone away, or revokes its token.
    Disconnect {
        phone: PhoneId,
    },
    /// Takes a player out of the tournament, and revokes their token.
    Remove {
        player: PlayerId,
    },
    Bench {
        who: OccupantId,
        on: bool,
    },
    Pause {
        on: bool,
    },
    Doodles {
        on: bool,
    },
    Games {
        count: u32,
    },
    /// Ends every table's game as it stands. In a tournament, Undo takes that back.
    CallTime,
    /// Takes back a call of time at the one table, which has no Undo.
    PlayOn,
    /// Deals the one table. `phones` has an entry for each seat, which is none for a bot's.
    Deal {
        choices: Choices,
        phones: Vec<Option<PhoneId>>,
    },
    /// The one table begins without waiting for those who are still reading.
    Start,
}

impl RoomRequest {
    pub(super) fn carry_out(
        self,
        lobby: &mut Lobby,
        deals: &mut Deals,
        host: Option<&mut Host>,
        language: &str,
    ) -> Result<(), LiveError> {
        match self {
            Self::Mode { mode } => use_for(lobby, deals, mode, host),
            Self::Renew { link } => {
                lobby.revoke(|_, phone| link == LinkKind::Join && !phone.admitted)?;
                lobby.change(|admissions| _ = admissions.tokens.insert(link, LinkToken::draw()))
            }
            Self::RenewRing { ring } => lobby.change(|admissions| {
                admissions.ring_tokens.entry(ring).and_modify(|token| *token = LinkToken::draw());
            }),
            Self::Admit { phones, namesake } => admitting::admit(lobby, deals, &phones, namesake, host),
            Self::Identify { phone, player } => {
                admitting::identify(lobby, phone, player, host.ok_or(RoomError::NoEvent)?)
            }
            Self::Pair { code } => Ok(lobby.confirm_pairing(code)?),
            Self::Merge { misnamed, listed } => {
                renaming::merge(lobby, misnamed, listed, host.ok_or(RoomError::NoEvent)?)
            }
            Self::Rename { phone, name } => renaming::rename_guest(lobby, deals, phone, &name),
            Self::Disconnect { phone } => dismissing::disconnect(lobby, phone, host),
            Self::Remove { player } => dismissing::remove_player(lobby, player, host.ok_or(RoomError::NoEvent)?),
            Self::Bench { who, on } => {
                let person = who.person(host.as_deref()).ok_or(RoomError::NotAllowed)?;
                dismissing::bench(lobby, person, on, host)?;
                deals.restart_turns(|deal| deal.table().seat_of(person).is_some());
                Ok(())
            }
            Self::Pause { on } => {
                lobby.change(|admissions| admissions.paused = on)?;
                deals.restart_turns(|_| true);
                Ok(())
            }
            Self::Doodles { on } => {
                lobby.change(|admissions| admissions.doodles = on)?;
                for deal in deals.edit_each(|_| true) {
                    deal.doodle.clear();
                }
                Ok(())
            }
            Self::Games { count: count @ 1..=MOST_GAMES } => lobby.change(|admissions| admissions.games = Some(count)),
            Self::Games { .. } => Err(RoomError::GameCount { most: MOST_GAMES }.into()),
            Self::CallTime => match host.filter(|_| ending::is_in_mid_game(deals)) {
                Some(host) => Ok(host.run(Command::CallTime)?),
                None => deals.call_time(Place::Casual),
            },
            Self::PlayOn => deals.play_on(Place::Casual),
            Self::Deal { choices, phones } => casual::deal(lobby, deals, host.as_deref(), &choices, &phones, language),
            Self::Start => casual::note_taught(lobby, deals, |_| true),
        }
    }
}

/// Changes what the players' phones are for.
fn use_for(lobby: &mut Lobby, deals: &Deals, mode: Mode, host: Option<&mut Host>) -> Result<(), LiveError> {
    if mode != Mode::Table && host.is_none() {
        return Err(RoomError::NoEvent.into());
    }
    // A tournament's games are put away, and come back with it. The one table's game would be lost.
    if deals.at(Place::Casual).is_some_and(|deal| !deal.is_over() && !deal.saved.is_unplayed()) {
        return Err(RoomError::GameIsOn.into());
    }
    let with_names = host.filter(|host| !host.event().players.is_empty());
    if let Some(host) = with_names.filter(|_| mode == Mode::Tournament && !lobby.admissions().is_tournament()) {
        // Cards are dealt by seats, so the app must know who moves where.
        if host.event().self_moving {
            host.run(Command::SelfMoving { on: false })?;
        }
        // Those who typed a name for one table now pick it from the list, or they would be on it twice.
        lobby.revoke(|_, phone| phone.player.is_none())?;
    }
    lobby.change(|admissions| admissions.mode = mode)
}
