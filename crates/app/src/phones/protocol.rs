//! What passes between the app and the phones. `ui/src/protocol.ts` is generated from these types.

use serde::{Deserialize, Serialize};
use tablehop_host::{Entered, Revision};
use tablehop_live::{LinkToken, Messages, PlayerRequest, SeatToken};
use tablehop_tournament::{Look, Rings};
use ts_rs::TS;

use crate::{
    error::Fault,
    reply::Reply,
    request::Request,
    screens::{feed::Bundle, phone::PhoneScreen},
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum FromPhone {
    /// The first message. `link` is the token in the link, and `seat` the one that this phone was given.
    Hello {
        link: LinkToken,
        seat: Option<SeatToken>,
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
        seat: SeatToken,
        #[ts(type = "number")]
        now: i64,
    },
    /// The link is not, or no longer, a valid one.
    Unwelcome,
    Pong,
    /// Sent before the first screen, and before any that needs other wording.
    Words {
        messages: Messages,
        wording: Vec<Bundle>,
    },
    Screen {
        screen: Box<PhoneScreen>,
        look: Look,
        rings: Rings,
    },
    /// A helper or a leader waits for the screen of this `revision`, so as never to act on a reply without it.
    Answer {
        id: String,
        revision: Revision,
        reply: Option<Reply>,
        fault: Option<Fault>,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum PhoneRequest {
    /// A result, from a helper or the leader.
    Enter(Entered),
    /// A request of the leader's link, as the app's own window would send it.
    App { request: Request },
    /// Logs a failure of any phone's screen. `trace` has the kind of error and places in the code.
    ScreenFailed { trace: String },
    #[serde(untagged)]
    Player(PlayerRequest),
}
