//! What passes between the hall and the phones. `ui/src/protocol.ts` is generated from these types.

use serde::{Deserialize, Serialize};
use tablehop_games::Action;
use tablehop_tournament::{Command, PlayerId, TableNumber};
use ts_rs::TS;

use super::{
    books::{LinkKind, Mode, PhoneId, Who},
    live::Gesture,
    oversight::Remote,
    seat::SeatScreen,
    slips::{Entered, Slips},
};
use crate::{BoardScreen, Fault, choices::Choices, desk::ClockAction, speech::Speech};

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
    /// `now` is the laptop's time, which countdowns go by.
    Welcome {
        seat: String,
        now: f64,
    },
    /// The link is not, or no longer, a valid one.
    Unwelcome {
        speech: Speech,
    },
    Pong,
    /// Sent before the first screen, and when it changes.
    Words {
        speech: Speech,
    },
    Screen {
        screen: Box<PhoneScreen>,
    },
    Answer {
        id: String,
        fault: Option<Fault>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum PhoneScreen {
    Seat(SeatScreen),
    Board(Box<BoardScreen>),
    Helper { slips: Option<Slips> },
    Leader(Box<Remote>),
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum PhoneRequest {
    /// Asks to be admitted: as somebody on the list, or else under this name.
    Join {
        player: Option<PlayerId>,
        name: String,
    },
    /// The sheet has been read.
    Read,
    /// `step` is that of the view in which the action was chosen.
    Act {
        serial: u32,
        step: usize,
        action: Action,
    },
    Gesture {
        gesture: Gesture,
    },
    /// A line, in hundredths of the doodle's width and height.
    Draw {
        points: Vec<(u8, u8)>,
    },

    /// A helper's, or the leader's.
    Enter(Entered),

    /// The leader's. Only the commands that lead the meeting on are taken.
    Lead {
        command: Command,
    },
    Clock {
        action: ClockAction,
    },
    Hall {
        request: HallRequest,
    },
}

/// The leader's, from the app or a phone.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub enum HallRequest {
    Mode {
        mode: Mode,
    },
    /// Gives a link a new token, which shuts out whoever has the old one. Admitted players keep their seats.
    Renew {
        link: LinkKind,
    },
    Admit {
        phones: Vec<PhoneId>,
    },
    /// Turns a phone away, or revokes its token.
    Forget {
        phone: PhoneId,
    },
    /// Takes a player out of the tournament, and revokes their token.
    Remove {
        player: PlayerId,
    },
    Bench {
        who: Who,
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
    /// Ends every table's game as it stands.
    CallTime,
    /// Writes a table's result again, after an Undo.
    UseResult {
        table: TableNumber,
    },
    /// Starts the one table. `phones` has an entry for each seat, which is none for a bot's.
    Deal {
        choices: Choices,
        phones: Vec<Option<PhoneId>>,
    },
}

/// The message for a code is `refused-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PhoneError {
    NotAllowed,
    PhonesAreOff,
    NoSuchPhone,
    Paused,
    GameIsOn,
    /// The phone gave up on it, having lost its connection.
    Unanswered,
    /// The table has moved on since the action was chosen.
    MovePassed,
    /// Somebody else has entered something since the form was filled in.
    Clash,
    GameCount {
        most: u32,
    },
    CannotListen {
        address: String,
        cause: String,
    },
}
