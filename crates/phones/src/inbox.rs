//! What passes between the connections and the hub.

use axum::extract::ws::Utf8Bytes;
use tablehop_app::{PhoneRequest, ToPhone};
use tablehop_live::{LinkToken, SeatToken};
use tokio::sync::{mpsc, watch};

pub enum Input {
    Hello {
        connection: u64,
        link: LinkToken,
        seat: Option<SeatToken>,
        outbox: Outbox,
    },
    Ask {
        connection: u64,
        id: String,
        request: PhoneRequest,
    },
    /// Another device has connected, for the first time.
    Reached,
    /// The app has changed, or a connection has ended.
    Wake,
}

/// The hub's end of a connection. It never waits: a slow phone just skips to the newest screen.
pub struct Outbox {
    pub notes: mpsc::Sender<Utf8Bytes>,
    pub screen: watch::Sender<Utf8Bytes>,
}

pub fn encode(message: &ToPhone) -> Utf8Bytes {
    serde_json::to_string(message).expect("messages are plain data").into()
}
