//! Everything that can be refused, as a code with fields. The message for a code is `refused-CODE`.

use std::path::PathBuf;

use serde::Serialize;
use strum::IntoStaticStr;
use tablehop_games::Unplayable;
use tablehop_host::{EventError, FileError, HostError, RosterProblem};
use tablehop_live::{LiveError, RoomError};
use tablehop_wording::{WordingError, in_english};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[serde(untagged)]
pub enum Fault {
    #[error(transparent)]
    #[strum(transparent)]
    App(#[from] AppError),
    #[error(transparent)]
    #[strum(transparent)]
    Host(#[from] HostError),
    #[error(transparent)]
    #[strum(transparent)]
    Room(#[from] RoomError),
    #[error(transparent)]
    #[strum(transparent)]
    Unplayable(#[from] Unplayable),
    #[error(transparent)]
    #[strum(transparent)]
    Roster(#[from] RosterProblem),
    #[error(transparent)]
    #[strum(transparent)]
    Wording(#[from] WordingError),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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
    /// The same code that the fault has in JSON.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// Whether another program holds a file just now, so trying again shortly may do.
    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Host(error) if error.is_locked())
    }

    /// Logs the code and the system's own reason. The fields and the message are left out, as they may hold a name.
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

#[cfg(test)]
mod tests {
    use tablehop_host::{FileProblem, NobodyToAdd};
    use tablehop_print::PrintError;
    use tablehop_roster::RosterError;
    use tablehop_tournament::Refusal;

    use super::*;

    #[test]
    fn a_fault_of_each_kind_has_the_code_that_the_screens_are_sent() {
        let faults: [Fault; 10] = [
            AppError::PhonesAreOn { path: None }.into(),
            HostError::from(Refusal::NoFirstPlace).into(),
            EventError::NothingToUndo.into(),
            FileProblem::NotASetup.at("camp.json".as_ref()).into(),
            HostError::from(PrintError::NoPictureSheet).into(),
            RoomError::GameIsOn.into(),
            Unplayable::BadSetup.into(),
            RosterProblem::from(RosterError::RosterNoNames).into(),
            RosterProblem::from(NobodyToAdd::RosterOnlyAdults).into(),
            WordingError::WordingNotFound { folder: String::new() }.into(),
        ];
        for fault in faults {
            assert_eq!(fault.code(), serde_json::json!(fault)["code"]);
        }
    }
}
