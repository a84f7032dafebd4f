//! One phone's connection, whatever carries it. Whatever goes wrong with it ends it, and the phone then connects again.

use std::{
    convert::Infallible,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc::SyncSender,
    },
    time::{Duration, Instant},
};

use axum::body::Bytes;
use tablehop_app::{FromPhone, ToPhone};
use tokio::{
    sync::{mpsc, watch},
    time::{interval, timeout},
};

use crate::{
    gate::Allowance,
    inbox::{Input, Outbox, encode},
    sealing::{PrivateKey, Sealed},
    transport::{Ended, Transport},
};

/// How often a phone is asked for a sign of life. A locked phone often leaves its socket looking open.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// How long a phone may be silent before its connection is ended.
pub const PATIENCE: Duration = Duration::from_secs(12);
const UNSENT_NOTES: usize = 128;
const LONGEST_ID: usize = 64;

/// What every connection needs of the server.
#[derive(Clone)]
pub struct Switchboard {
    pub inbox: SyncSender<Input>,
    pub key: PrivateKey,
}

pub async fn run(carrier: impl Transport, Switchboard { inbox, key }: Switchboard) {
    let conversation = async { converse(in_time(Sealed::accept(carrier, key)).await?, &inbox).await };
    let Err(ended) = conversation.await;
    // Phones lock and wake all evening, and that is not worth a line.
    if !matches!(ended, Ended::Closed | Ended::Silent) {
        tracing::info!(%ended, "a connection was cut off");
    }
    inbox.try_send(Input::Wake).ok();
}

fn read(incoming: Option<Bytes>) -> Result<Option<FromPhone>, Ended> {
    incoming.map(|bytes| serde_json::from_slice(&bytes).map_err(|_| Ended::Garbled)).transpose()
}

async fn in_time<T>(work: impl Future<Output = Result<T, Ended>>) -> Result<T, Ended> {
    timeout(PATIENCE, work).await.map_err(|_| Ended::Silent)?
}

async fn converse(mut transport: impl Transport, inbox: &SyncSender<Input>) -> Result<Infallible, Ended> {
    static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
    let connection = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
    let pass_on = |input| inbox.try_send(input).map_err(|_| Ended::Flooded);
    let first = in_time(transport.receive()).await?;
    let Some(FromPhone::Hello { link, seat }) = read(first)? else { return Err(Ended::Garbled) };
    let (notes, mut next_note) = mpsc::channel(UNSENT_NOTES);
    let (screen, mut next_screen) = watch::channel("".into());
    pass_on(Input::Hello { connection, link, seat, outbox: Outbox { notes, screen } })?;

    let mut heard = Instant::now();
    let mut allowance = Allowance::new(heard);
    let mut heartbeat = interval(HEARTBEAT);
    loop {
        let outgoing = tokio::select! {
            // Notes go first, since a screen needs the wording that was sent before it.
            biased;
            note = next_note.recv() => note.ok_or(Ended::Closed)?,
            incoming = transport.receive() => {
                heard = Instant::now();
                if !allowance.spend(heard) {
                    return Err(Ended::Flooded);
                }
                match read(incoming?)? {
                    None => continue,
                    Some(FromPhone::Ping) => encode(&ToPhone::Pong),
                    Some(FromPhone::Ask { id, request }) if id.len() <= LONGEST_ID => {
                        pass_on(Input::Ask { connection, id, request })?;
                        continue;
                    }
                    Some(_) => return Err(Ended::Garbled),
                }
            }
            Ok(()) = next_screen.changed() => {
                let screen = next_screen.borrow_and_update().clone();
                // The hub's thread may have added notes since they were looked for above.
                while let Ok(note) = next_note.try_recv() {
                    in_time(transport.send(note)).await?;
                }
                screen
            }
            _ = heartbeat.tick() => {
                if heard.elapsed() >= PATIENCE {
                    return Err(Ended::Silent);
                }
                in_time(transport.ask_for_sign_of_life()).await?;
                continue;
            }
        };
        in_time(transport.send(outgoing)).await?;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, sync_channel};

    use super::*;

    /// A transport that plays the hub too, and at the worst moment: between the looks at the notes and at the screen.
    struct BadlyTimed<'a> {
        hello: Option<Bytes>,
        inputs: Receiver<Input>,
        outbox: Option<Outbox>,
        sent: &'a mut Vec<Bytes>,
    }

    impl Transport for BadlyTimed<'_> {
        async fn receive(&mut self) -> Result<Option<Bytes>, Ended> {
            if let Some(hello) = self.hello.take() {
                return Ok(Some(hello));
            }
            if let Ok(Input::Hello { outbox, .. }) = self.inputs.try_recv() {
                outbox.notes.try_send("wording".into()).unwrap();
                outbox.screen.send_replace("screen".into());
                self.outbox = Some(outbox);
            }
            std::future::pending().await
        }

        async fn send(&mut self, message: Bytes) -> Result<(), Ended> {
            self.sent.push(message);
            if self.sent.len() < 2 { Ok(()) } else { Err(Ended::Closed) }
        }

        async fn ask_for_sign_of_life(&mut self) -> Result<(), Ended> {
            Ok(())
        }
    }

    #[tokio::test]
    async fn a_screen_never_overtakes_its_wording() {
        let (inbox, inputs) = sync_channel(4);
        let hello = Some(r#"{ "is": "hello", "link": "", "seat": null }"#.into());
        let mut sent = Vec::new();
        converse(BadlyTimed { hello, inputs, outbox: None, sent: &mut sent }, &inbox).await.unwrap_err();
        assert_eq!(sent, ["wording", "screen"]);
    }
}
