//! What a phone is sent, according to its role.

use serde::Serialize;
use tablehop_host::{HelperView, Host, Revision};
use tablehop_live::{Caller, Messages, Pairing, Role, RoomError, RoomStamp, SeatScreen};
use tablehop_wording::File;
use ts_rs::TS;

use super::{
    board::BoardScreen,
    feed::{messages, variants},
    leader::LeaderScreen,
};
use crate::{
    app::App,
    error::{AppError, Fault},
};

/// The wording that a player is sent. It has none of the debrief's, and none of the sheets' but their own sheet's text.
const FOR_A_PLAYER: &[File] = &[File::Board, File::Cards, File::Table, File::Seat, File::Messages];
const FOR_A_HELPER: &[File] = &[File::Board, File::Seat, File::Phones, File::Leader, File::Messages];

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum PhoneScreen {
    Seat(SeatScreen),
    Board(Box<BoardScreen>),
    Pairing(Pairing),
    Helper { view: Option<HelperView>, revision: Revision },
    Leader { app: Box<LeaderScreen>, revision: Revision },
}

impl PhoneScreen {
    /// The messages of each part of the screen that has its own.
    pub fn inner_messages(&self) -> Vec<&Messages> {
        match self {
            Self::Seat(_) | Self::Pairing(_) | Self::Helper { .. } => Vec::new(),
            Self::Board(board) => vec![&board.messages],
            Self::Leader { app, .. } => app.all_messages(),
        }
    }
}

/// What a phone's screen is built from. While the stamp stays the same, so does the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    app: Revision,
    event: Option<Revision>,
    room: RoomStamp,
}

impl App {
    /// The stamp of a caller's screen. It refuses once the caller's token has been revoked.
    pub fn stamp(&self, caller: &Caller) -> Result<Stamp, Fault> {
        let room = self.room().ok_or(AppError::PhonesAreOff)?;
        let role = room.role(caller)?;
        Ok(Stamp {
            // A player's screen depends on nothing else that the leader does.
            app: if matches!(role, Role::Seat(_)) { self.wording.revision() } else { self.revision() },
            event: self.host().map(Host::revision),
            room: room.stamp(role, self.host()),
        })
    }

    /// What any screen may be told.
    fn messages_for_anyone(&self) -> Messages {
        messages(self, &[File::Board, File::Seat])
    }

    pub fn phone_screen(&self, caller: &Caller) -> Result<(Messages, PhoneScreen), Fault> {
        let room = self.room().ok_or(AppError::PhonesAreOff)?;
        let host = self.host();
        Ok(match room.role(caller)? {
            Role::Seat(phone) => {
                let language = host.map_or(self.language(), |host| room.language_of(phone, host));
                let variants =
                    room.casual_game().map_or_else(|| variants(self), |card_game| card_game.variants().into());
                let screen = room.seat_screen(&caller.seat, host, &self.wording.tutorials, language);
                (Messages::new(language, FOR_A_PLAYER, &variants), PhoneScreen::Seat(screen))
            }
            Role::Board => (self.messages_for_anyone(), PhoneScreen::Board(Box::new(BoardScreen::of(self)))),
            Role::Pairing => {
                let pairing = room.pairing(&caller.seat).ok_or(RoomError::NotAllowed)?;
                (self.messages_for_anyone(), PhoneScreen::Pairing(pairing))
            }
            Role::Helper(ring) => {
                let view = host.map(|host| HelperView::of(host, ring));
                (messages(self, FOR_A_HELPER), PhoneScreen::Helper { view, revision: self.revision() })
            }
            Role::Leader => {
                let app = Box::new(LeaderScreen::on_link(self, &caller.seat));
                (self.messages_for_anyone(), PhoneScreen::Leader { app, revision: self.revision() })
            }
        })
    }
}
