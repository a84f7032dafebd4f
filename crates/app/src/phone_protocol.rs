//! What passes between the app and the phones. `ui/src/protocol.ts` is generated from these types.

use serde::{Deserialize, Serialize};
use tablehop_host::{Entered, ResultForms};
use tablehop_live::{Messages, Pairing, PlayerRequest, RoomRequest, RoomView, SeatScreen};
use tablehop_tournament::{Command, Plan, Step, TableNumber};
use ts_rs::TS;

use crate::{
    clock::ClockAction,
    error::Fault,
    feed::Bundle,
    protocol::{BoardScreen, LeaderScreen, Reply, Request},
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum FromPhone {
    /// The first message. `link` is the token after the link's `#`, and `seat` the one that this phone was given.
    Hello {
        link: String,
        seat: Option<String>,
    },
    Ping,
    /// A request that comes again with the same `id` is only answered again.
    Ask {
        id: String,
        request: PhoneRequest,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum ToPhone {
    /// `now` is the laptop's time, which countdowns go by, as JavaScript's `Date` counts it.
    Welcome {
        seat: String,
        #[ts(type = "number")]
        now: i64,
    },
    /// The link is not, or no longer, a valid one.
    Unwelcome {
        messages: Messages,
        wording: Vec<Bundle>,
    },
    Pong,
    /// Sent before the first screen, and before any that needs other wording.
    Words {
        messages: Messages,
        wording: Vec<Bundle>,
    },
    Screen {
        screen: Box<PhoneScreen>,
    },
    /// A helper or a leader waits for the screen of this `revision`, so as never to act on a reply without it.
    Answer {
        id: String,
        revision: u32,
        reply: Option<Reply>,
        fault: Option<Fault>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum PhoneScreen {
    Seat(SeatScreen),
    Board(Box<BoardScreen>),
    Pairing(Pairing),
    Helper {
        #[serde(rename = "slips")]
        results: Option<ResultForms>,
        revision: u32,
    },
    Leader {
        #[serde(rename = "hall")]
        room: Box<RoomView>,
        app: Box<LeaderScreen>,
        revision: u32,
        meeting: Option<Box<Meeting>>,
    },
}

impl PhoneScreen {
    /// Those of each part that has its own.
    pub fn inner_messages(&self) -> Vec<&Messages> {
        match self {
            Self::Seat(_) | Self::Pairing(_) | Self::Helper { .. } => Vec::new(),
            Self::Board(board) => vec![&board.messages],
            Self::Leader { room, app, .. } => {
                let of_choice = room.choice.iter().map(|(messages, _)| messages);
                of_choice.chain(app.all_messages()).collect()
            }
        }
    }
}

/// The event in brief. No screen reads it, but it is released, and so stays for programs that use the leader's link.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Meeting {
    #[serde(rename = "slips")]
    pub results: ResultForms,
    pub board: BoardScreen,
    pub plan: Plan,
    pub steps: Vec<Step>,
    /// Who would go to which table, and whether that is up, if the game ended now.
    pub preview: Vec<(String, TableNumber, bool)>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum PhoneRequest {
    /// A helper's, or the leader's.
    Enter(Entered),

    /// The leader's, as the app's own window would send it.
    App {
        request: Request,
    },
    /// These three are the released way to lead. Only the commands that lead the meeting on are taken.
    Lead {
        command: Command,
    },
    Clock {
        action: ClockAction,
    },
    #[serde(rename = "hall")]
    Room {
        request: RoomRequest,
    },

    /// Anybody's. `trace` is as in [`Request::ScreenFailed`].
    ScreenFailed {
        trace: String,
    },

    #[serde(untagged)]
    Player(PlayerRequest),
}
