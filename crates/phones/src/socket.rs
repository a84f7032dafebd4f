//! One phone's connection. Whatever goes wrong with it ends it, and the phone then connects again.

use std::{
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc::SyncSender,
    },
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use tablehop_host::{FromPhone, ToPhone};
use tokio::{
    sync::{mpsc, watch},
    time::{interval, timeout},
};

use crate::{gate::Allowance, hub::Input};

/// A locked phone often leaves its socket looking open.
const HEARTBEAT: Duration = Duration::from_secs(4);
const PATIENCE: Duration = Duration::from_secs(12);
const UNSENT_NOTES: usize = 128;
const LONGEST_ID: usize = 64;

/// The hub's end of a connection. It never waits: a slow phone just skips to the newest screen.
pub struct Outbox {
    pub notes: mpsc::Sender<Utf8Bytes>,
    pub screen: watch::Sender<Utf8Bytes>,
}

pub fn encode(message: &ToPhone) -> Utf8Bytes {
    serde_json::to_string(message).expect("messages are plain data").into()
}

pub async fn run(mut socket: WebSocket, inbox: SyncSender<Input>) -> Option<()> {
    static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
    let connection = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
    let first = timeout(PATIENCE, socket.recv()).await.ok()??.ok()?;
    let FromPhone::Hello { link, seat } = serde_json::from_str(first.to_text().ok()?).ok()? else { return None };
    let ((notes, mut next_note), (screen, mut next_screen)) = (mpsc::channel(UNSENT_NOTES), watch::channel("".into()));
    inbox.try_send(Input::Hello { connection, link, seat, outbox: Outbox { notes, screen } }).ok()?;

    let (mut heard, mut allowance, mut heartbeat) =
        (Instant::now(), Allowance::new(Instant::now()), interval(HEARTBEAT));
    loop {
        let outgoing = tokio::select! {
            // Notes go first, since a screen needs the wording that was sent before it.
            biased;
            note = next_note.recv() => Message::Text(note?),
            incoming = socket.recv() => {
                heard = Instant::now();
                allowance.spend(heard).then_some(())?;
                let text = match incoming?.ok()? {
                    Message::Text(text) => text,
                    Message::Ping(_) | Message::Pong(_) => continue,
                    Message::Binary(_) | Message::Close(_) => return None,
                };
                match serde_json::from_str(&text).ok()? {
                    FromPhone::Ping => Message::Text(encode(&ToPhone::Pong)),
                    FromPhone::Ask { id, request } if id.len() <= LONGEST_ID => {
                        inbox.try_send(Input::Ask { connection, id, request }).ok()?;
                        continue;
                    }
                    _ => return None,
                }
            }
            Ok(()) = next_screen.changed() => Message::Text(next_screen.borrow_and_update().clone()),
            _ = heartbeat.tick() => (heard.elapsed() < PATIENCE).then(|| Message::Ping(Default::default()))?,
        };
        timeout(PATIENCE, socket.send(outgoing)).await.ok()?.ok()?;
    }
}
