//! The links, each with its QR code.

use std::net::SocketAddr;

use qrcode::{Color, QrCode};
use serde::Serialize;
use tablehop_tournament::RingNumber;
use ts_rs::TS;

use super::{
    admissions::{Admissions, LinkKind},
    tokens::{LinkToken, ServerKey},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Link {
    pub kind: LinkKind,
    /// The one ring that a helper's link is for. Without it, the link is for every table.
    pub ring: Option<RingNumber>,
    /// The token and the laptop's public key come after the `#`, which a browser sends to nobody.
    pub url: String,
    /// The code's rows, with `#` for a dark square.
    pub code: Vec<String>,
}

impl Link {
    fn new(kind: LinkKind, ring: Option<RingNumber>, url: String) -> Self {
        let code = QrCode::new(&url).expect("a link is short");
        let row = |row: &[Color]| row.iter().map(|colour| colour.select('#', ' ')).collect();
        Self { kind, ring, url, code: code.to_colors().chunks(code.width()).map(row).collect() }
    }
}

/// Where phones find the room, and the key by which they know it.
#[derive(Clone)]
pub struct Endpoint {
    pub address: SocketAddr,
    pub key: ServerKey,
}

/// What the room was last served with. Phones look for it at that port, and their links hold that key.
pub struct LastServed {
    pub port: Option<u16>,
    pub key: Option<ServerKey>,
}

/// The links to where the room is served. There are none until it is.
#[derive(Default)]
pub(crate) struct Links {
    endpoint: Option<Endpoint>,
    links: Vec<Link>,
}

impl Links {
    pub fn at(endpoint: Endpoint) -> Self {
        Self { endpoint: Some(endpoint), links: Vec::new() }
    }

    pub fn endpoint(&self) -> Option<&Endpoint> {
        self.endpoint.as_ref()
    }

    pub fn all(&self) -> &[Link] {
        &self.links
    }

    /// Makes a link of each kind, and one for each of the `rings`. A code is slow to draw, so a link that has not changed
    /// is kept.
    pub fn follow(&mut self, admissions: &Admissions, rings: &[RingNumber]) {
        let Some(Endpoint { address, key }) = &self.endpoint else { return };
        let link = |kind, ring, token: &LinkToken| {
            let url = format!("http://{address}/#{}.{}", token.0, key.public);
            self.links.iter().find(|link| link.url == url).cloned().unwrap_or_else(|| Link::new(kind, ring, url))
        };
        let of_kinds = admissions.tokens.iter().map(|(&kind, token)| link(kind, None, token));
        let ring_tokens = admissions.ring_tokens.iter().filter(|(ring, _)| rings.contains(ring));
        self.links =
            of_kinds.chain(ring_tokens.map(|(&ring, token)| link(LinkKind::Helper, Some(ring), token))).collect();
    }
}
