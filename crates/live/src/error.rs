//! Why a card table refuses something. The message for a code is `refused-CODE`.

use serde::Serialize;
use strum::IntoStaticStr;
use tablehop_games::{Illegal, Unplayable};
use tablehop_host::{FileError, HostError};
use tablehop_tournament::{Refusal, TableNumber};
use tablehop_wording::in_english;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[serde(untagged)]
pub enum LiveError {
    #[error(transparent)]
    #[strum(transparent)]
    Host(#[from] HostError),
    #[error(transparent)]
    #[strum(transparent)]
    Room(#[from] RoomError),
    #[error(transparent)]
    #[strum(transparent)]
    Unplayable(#[from] Unplayable),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RoomError {
    /// The table's screen words this itself.
    Illegal {
        #[source]
        why: Illegal,
    },
    NotAllowed,
    NoEvent,
    NoSuchPhone,
    NoSuchScreen,
    Paused,
    GameIsOn,
    /// The phones would show the rules again, in the middle of the first game. The leader may pass this warning.
    BackToPractice,
    /// The game that is being played would be broken off for this earlier one. The leader may pass this warning too.
    BackToGame {
        game: u32,
    },
    PhonesNeedSeats,
    /// A table would have to start its game again.
    TableIsPlaying {
        table: TableNumber,
    },
    /// The table has moved on since the action was chosen.
    MovePassed,
    GameCount {
        most: u32,
    },
}

impl LiveError {
    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Host(error) if error.is_locked())
    }

    /// Logs the code and the system's own reason. The fields and the message are left out, as they may hold a name.
    pub fn log(&self) {
        match self {
            Self::Host(error) => error.log(),
            _ => tracing::warn!(code = <&str>::from(self), "refused"),
        }
    }
}

impl From<Illegal> for LiveError {
    fn from(why: Illegal) -> Self {
        Self::Room(RoomError::Illegal { why })
    }
}

impl From<Refusal> for LiveError {
    fn from(refusal: Refusal) -> Self {
        Self::Host(refusal.into())
    }
}

impl From<FileError> for LiveError {
    fn from(error: FileError) -> Self {
        Self::Host(error.into())
    }
}
