//! What a request is answered with.

use std::path::PathBuf;

use serde::Serialize;
use tablehop_host::{PaperWarning, Revision, RosterProblem};
use tablehop_print::RuleText;
use tablehop_roster::Account;
use tablehop_tournament::{PlayerId, Recognition};
use ts_rs::TS;

use crate::error::Fault;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Reply {
    Done,
    /// `recognitions` tell, for each player read, who on the list they are or may be.
    Roster {
        #[serde(flatten)]
        account: Box<Account>,
        recognitions: Vec<Recognition>,
        is_certain: bool,
        problem: Option<RosterProblem>,
    },
    Made {
        file: PathBuf,
        unprintable: Vec<String>,
    },
    Pages {
        pages: usize,
    },
    WouldOutdate {
        warning: PaperWarning,
    },
    WouldReveal,
    Twins {
        players: Vec<PlayerId>,
    },
    /// `left` are the files in the event's folders that were not its own to remove.
    Forgotten {
        left: Vec<PathBuf>,
    },
    Sheet {
        text: RuleText,
        language: String,
    },
}

/// A request's reply or fault. The window waits for the screen of this `revision`, so that it never acts on a reply
/// without it.
#[derive(Serialize, TS)]
pub struct Answer {
    pub revision: Revision,
    pub reply: Option<Reply>,
    pub fault: Option<Fault>,
}

impl Answer {
    pub fn new(outcome: Result<Reply, Fault>, revision: Revision) -> Self {
        Self { revision, fault: outcome.as_ref().err().cloned(), reply: outcome.ok() }
    }
}
