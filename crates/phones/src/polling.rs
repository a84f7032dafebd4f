//! A connection over plain HTTP, for a phone whose browser or network refuses WebSockets.
//!
//! Nothing is numbered or sent again here. A request that fails ends the connection, as a socket's failing does.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::{
    Extension, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path, State},
    http::StatusCode,
    routing::post,
};
use tokio::{
    sync::mpsc::{self, error::TrySendError},
    time::timeout,
};

use crate::{
    connection::{self, PATIENCE, Switchboard},
    gate::{LARGEST_MESSAGE, Ticket},
    transport::{Ended, Transport},
};

/// How long a poll with nothing to fetch is kept waiting.
const LONGEST_POLL: Duration = Duration::from_secs(5);
const UNREAD_MESSAGES: usize = 16;
/// How many messages may wait to be fetched. They are few, so that a slow phone skips to the newest screen.
const UNFETCHED_MESSAGES: usize = 8;

/// The requests' end of a connection.
struct Mailbox {
    from_phone: mpsc::Sender<Bytes>,
    to_phone: tokio::sync::Mutex<mpsc::Receiver<Bytes>>,
    was_polled: Arc<AtomicBool>,
    /// The connection's ticket, by which it counts against its device between requests too.
    _ticket: Ticket,
}

/// The hub's side of a [`Mailbox`].
struct Polling {
    from_phone: mpsc::Receiver<Bytes>,
    to_phone: mpsc::Sender<Bytes>,
    was_polled: Arc<AtomicBool>,
    has_sign_of_life: bool,
}

/// The open connections, by their names. A name is not sealed, but gives nothing that the connection's keys do not open.
#[derive(Clone, Default)]
struct Mailboxes(Arc<Mutex<HashMap<String, Arc<Mailbox>>>>);

impl Mailboxes {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Arc<Mailbox>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, name: &str) -> Result<Arc<Mailbox>, StatusCode> {
        self.lock().get(name).cloned().ok_or(StatusCode::GONE)
    }
}

pub fn routes() -> Router {
    Router::new()
        .route("/polling", post(open))
        .route("/polling/{name}/send", post(send))
        .route("/polling/{name}/fetch", post(fetch))
        .route("/polling/{name}/close", post(close))
        .layer(DefaultBodyLimit::max(LARGEST_MESSAGE))
        .with_state(Mailboxes::default())
}

/// Takes the phone's first message, and gives the connection's name.
async fn open(
    State(mailboxes): State<Mailboxes>,
    Extension(switchboard): Extension<Switchboard>,
    Extension(ticket): Extension<Ticket>,
    opening: Bytes,
) -> String {
    let (sent, received) = mpsc::channel(UNREAD_MESSAGES);
    let (to_phone, to_fetch) = mpsc::channel(UNFETCHED_MESSAGES);
    sent.try_send(opening).ok();
    let was_polled = Arc::new(AtomicBool::new(false));
    let polling = Polling { from_phone: received, to_phone, was_polled: was_polled.clone(), has_sign_of_life: false };
    let mailbox = Mailbox { from_phone: sent, to_phone: to_fetch.into(), was_polled, _ticket: ticket };

    let name = format!("{:032x}", rand::random::<u128>());
    mailboxes.lock().insert(name.clone(), Arc::new(mailbox));
    let own_name = name.clone();
    tokio::spawn(async move {
        connection::run(polling, switchboard).await;
        // The mailbox stays for a while, as its last message may say why the connection ended.
        tokio::time::sleep(PATIENCE).await;
        mailboxes.lock().remove(&own_name);
    });
    name
}

async fn send(
    State(mailboxes): State<Mailboxes>,
    Path(name): Path<String>,
    message: Bytes,
) -> Result<StatusCode, StatusCode> {
    match mailboxes.find(&name)?.from_phone.try_send(message) {
        Ok(()) => Ok(StatusCode::NO_CONTENT),
        Err(TrySendError::Full(_)) => Err(StatusCode::TOO_MANY_REQUESTS),
        Err(TrySendError::Closed(_)) => Err(StatusCode::GONE),
    }
}

/// Waits for messages, and gives them one after the other.
async fn fetch(State(mailboxes): State<Mailboxes>, Path(name): Path<String>) -> Result<Vec<u8>, StatusCode> {
    let mailbox = mailboxes.find(&name)?;
    mailbox.was_polled.store(true, Ordering::Relaxed);
    let mut waiting = mailbox.to_phone.try_lock().map_err(|_| StatusCode::CONFLICT)?;
    let mut messages = Vec::new();
    if timeout(LONGEST_POLL, waiting.recv_many(&mut messages, UNFETCHED_MESSAGES)).await == Ok(0) {
        mailboxes.lock().remove(&name);
        return Err(StatusCode::GONE);
    }
    Ok(messages.concat())
}

/// Ends a connection. Otherwise a phone that has left would look connected until it had been silent for long enough.
async fn close(State(mailboxes): State<Mailboxes>, Path(name): Path<String>) -> StatusCode {
    mailboxes.lock().remove(&name);
    StatusCode::NO_CONTENT
}

impl Transport for Polling {
    async fn receive(&mut self) -> Result<Option<Bytes>, Ended> {
        if std::mem::take(&mut self.has_sign_of_life) {
            return Ok(None);
        }
        self.from_phone.recv().await.map(Some).ok_or(Ended::Closed)
    }

    async fn send(&mut self, message: Bytes) -> Result<(), Ended> {
        self.to_phone.send(message).await.map_err(|_| Ended::Closed)
    }

    /// Takes a poll as a sign of life. A page in the background goes on polling, though its timers all but stop.
    async fn ask_for_sign_of_life(&mut self) -> Result<(), Ended> {
        self.has_sign_of_life = self.was_polled.swap(false, Ordering::Relaxed);
        Ok(())
    }
}
