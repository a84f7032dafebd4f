//! What passes between the connections and the hub.

use axum::body::Bytes;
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
    pub notes: mpsc::Sender<Bytes>,
    pub screen: watch::Sender<Bytes>,
}

pub fn encode(message: &ToPhone) -> Bytes {
    serde_json::to_vec(message).expect("messages are plain data").into()
}
