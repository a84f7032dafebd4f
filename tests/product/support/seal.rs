//! A scripted phone's side of the sealing.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::Value;
use snow::{Builder, HandshakeState, TransportState};

/// A link's address, token and key. The last two may be empty.
pub fn parts_of(link: &str) -> (&str, &str, &str) {
    let (address, fragment) = link.trim_start_matches("http://").split_once("/#").unwrap();
    let (token, key) = fragment.split_once('.').unwrap_or((fragment, ""));
    (address, token, key)
}

pub struct Handshake {
    state: HandshakeState,
    pub opening: Vec<u8>,
}

impl Handshake {
    pub fn open() -> Self {
        let mut state = Builder::new("Noise_NX_25519_ChaChaPoly_SHA256".parse().unwrap()).build_initiator().unwrap();
        let mut opening = vec![0; 100];
        let length = state.write_message(&[], &mut opening).unwrap();
        opening.truncate(length);
        Self { state, opening }
    }

    /// Reads the laptop's answer, which must have the link's key if the link has one.
    pub fn finish(mut self, answer: &[u8], link: &str) -> Seal {
        self.state.read_message(&answer[2..], &mut []).unwrap();
        let shown = BASE64_URL_SAFE_NO_PAD.encode(self.state.get_remote_static().unwrap());
        assert!(["", &shown].contains(&parts_of(link).2), "the laptop has another key than its link");
        Seal { noise: self.state.into_transport_mode().unwrap() }
    }
}

pub struct Seal {
    noise: TransportState,
}

impl Seal {
    pub fn seal(&mut self, message: &Value) -> Vec<u8> {
        let text = message.to_string();
        let mut sealed = vec![0; text.len() + 16];
        self.noise.write_message(text.as_bytes(), &mut sealed).unwrap();
        sealed
    }

    /// The messages in a socket's frame or a poll's answer, unless they were not sealed for this phone.
    pub fn unseal(&mut self, mut records: &[u8]) -> Option<Vec<String>> {
        let mut lines = Vec::new();
        while let Some((length, rest)) = records.split_first_chunk() {
            let (record, rest) = rest.split_at(u16::from_be_bytes(*length).into());
            let mut part = vec![0; record.len()];
            let length = self.noise.read_message(record, &mut part).ok()?;
            lines.extend_from_slice(&part[..length]);
            records = rest;
        }
        Some(String::from_utf8(lines).unwrap().lines().map(|line| line.trim_end().to_owned()).collect())
    }
}
