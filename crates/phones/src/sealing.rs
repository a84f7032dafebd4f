//! Seals a connection with the Noise protocol, so that nobody on the network can read, alter or repeat its messages.
//!
//! In the pattern NX the phone speaks first and stays anonymous. The laptop answers with its public key, which the phone
//! compares with its link's before it sends any token. Both sides draw new keys for every connection.
//!
//! A phone sends one Noise message at a time. The laptop's screens can be longer than a Noise message may be, so it
//! sends lines of JSON, cut into records: each is a Noise message behind its length in two bytes. The phone's side is
//! `ui/src/phone/sealing.ts`.

use axum::body::Bytes;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use snow::{Builder, TransportState};
use tablehop_live::ServerKey;

use crate::transport::{Ended, Transport};

const PROTOCOL: &str = "Noise_NX_25519_ChaChaPoly_SHA256";
/// How many bytes sealing adds to a message.
pub const TAG_LENGTH: usize = 16;
const MOST_IN_A_RECORD: usize = u16::MAX as usize - TAG_LENGTH;
/// The laptop's half of the handshake: a new public key, its own key sealed, and an empty message sealed.
const ANSWER_LENGTH: usize = 32 + (32 + TAG_LENGTH) + TAG_LENGTH;
/// Every line is padded to a multiple of this, so that its length does not tell one name, card or suit from another.
const PADDING: usize = 256;

/// The half of the laptop's key that never leaves it.
#[derive(Clone, Copy)]
pub struct PrivateKey([u8; 32]);

impl PrivateKey {
    /// Reads a stored key, unless it is damaged.
    pub fn of(key: &ServerKey) -> Option<Self> {
        BASE64_URL_SAFE_NO_PAD.decode(&key.private).ok()?.try_into().ok().map(Self)
    }
}

pub fn draw_key() -> ServerKey {
    let pair = builder().generate_keypair().expect("the system has random numbers");
    ServerKey {
        public: BASE64_URL_SAFE_NO_PAD.encode(pair.public),
        private: BASE64_URL_SAFE_NO_PAD.encode(pair.private),
    }
}

fn builder<'a>() -> Builder<'a> {
    Builder::new(PROTOCOL.parse().expect("snow is built with this protocol's parts"))
}

impl From<snow::Error> for Ended {
    fn from(_: snow::Error) -> Self {
        Self::BrokenSeal
    }
}

/// A transport whose messages are sealed on their way over another.
pub struct Sealed<T> {
    carrier: T,
    noise: TransportState,
}

impl<T: Transport> Sealed<T> {
    /// Answers the handshake that a phone opens with.
    pub async fn accept(mut carrier: T, key: PrivateKey) -> Result<Self, Ended> {
        let opening = carrier.receive().await?.ok_or(Ended::Garbled)?;
        let mut handshake = builder().local_private_key(&key.0)?.build_responder()?;
        handshake.read_message(&opening, &mut [])?;
        let mut answer = [0; ANSWER_LENGTH];
        handshake.write_message(&[], &mut answer)?;
        carrier.send(record(&answer).into()).await?;
        Ok(Self { carrier, noise: handshake.into_transport_mode()? })
    }
}

fn record(message: &[u8]) -> Vec<u8> {
    let length = u16::try_from(message.len()).expect("no Noise message is longer");
    [&length.to_be_bytes(), message].concat()
}

impl<T: Transport> Transport for Sealed<T> {
    async fn receive(&mut self) -> Result<Option<Bytes>, Ended> {
        let Some(sealed) = self.carrier.receive().await? else { return Ok(None) };
        let mut message = vec![0; sealed.len()];
        let length = self.noise.read_message(&sealed, &mut message)?;
        message.truncate(length);
        Ok(Some(message.into()))
    }

    async fn send(&mut self, message: Bytes) -> Result<(), Ended> {
        let mut line = message.to_vec();
        line.resize((line.len() + 1).next_multiple_of(PADDING) - 1, b' ');
        line.push(b'\n');
        let mut records = Vec::new();
        for part in line.chunks(MOST_IN_A_RECORD) {
            let mut sealed = vec![0; part.len() + TAG_LENGTH];
            self.noise.write_message(part, &mut sealed)?;
            records.extend(record(&sealed));
        }
        self.carrier.send(records.into()).await
    }

    async fn ask_for_sign_of_life(&mut self) -> Result<(), Ended> {
        self.carrier.ask_for_sign_of_life().await
    }
}
