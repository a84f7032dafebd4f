//! Everything that can be refused, as a code with fields. The message for a code is `refused-CODE`.

use std::path::PathBuf;

use serde::Serialize;
use tablehop_games::Unplayable;
use tablehop_host::{EventError, FileError, HostError, RosterProblem};
use tablehop_live::{LiveError, RoomError};
use tablehop_wording::{WordingError, in_english};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(untagged)]
pub enum Fault {
    #[error(transparent)]
    App(#[from] AppError),
    #[error(transparent)]
    Host(#[from] HostError),
    #[error(transparent)]
    Room(#[from] RoomError),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error(transparent)]
    Roster(#[from] RosterProblem),
    #[error(transparent)]
    Wording(#[from] WordingError),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[error("{}", in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum AppError {
    Projected,
    PhonesAreOff,
    PhonesStopped,
    /// Another event would cut off the phones that are connected. `path` is the one that was to be opened.
    PhonesAreOn {
        path: Option<PathBuf>,
    },
    CannotListen {
        address: String,
        cause: String,
    },
    /// A window would not open, or a file in the system's own program.
    CannotOpen {
        cause: String,
    },
    /// A browser would not let the board's window open.
    WindowBlocked,
    /// A window's request never reached the app.
    NotUnderstood {
        cause: String,
    },
    /// A phone gave up on its request, having lost its connection.
    Unanswered,
    /// A phone did not send a request that is past the limit for one message.
    TooLongForPhone,
}

impl Fault {
    pub fn code(&self) -> String {
        serde_json::json!(self)["code"].as_str().unwrap_or_default().to_owned()
    }

    /// Whether another program holds a file just now, so trying again shortly may do.
    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Host(error) if error.is_locked())
    }

    /// Writes the code and the system's own reason. The fields may hold a name, and so may the message.
    pub fn log(&self) {
        match self {
            Self::Host(error) => error.log(),
            Self::App(AppError::CannotListen { cause, .. }) => tracing::warn!(code = self.code(), cause, "refused"),
            _ => tracing::warn!(code = self.code(), "refused"),
        }
    }
}

impl From<LiveError> for Fault {
    fn from(error: LiveError) -> Self {
        match error {
            LiveError::Host(error) => Self::Host(error),
            LiveError::Room(error) => Self::Room(error),
            LiveError::Unplayable(error) => Self::Unplayable(error),
        }
    }
}

impl From<FileError> for Fault {
    fn from(error: FileError) -> Self {
        Self::Host(error.into())
    }
}

impl From<EventError> for Fault {
    fn from(error: EventError) -> Self {
        Self::Host(error.into())
    }
}
