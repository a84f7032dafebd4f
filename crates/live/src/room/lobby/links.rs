//! The four links, each with its QR code.

use std::{collections::BTreeMap, net::SocketAddr};

use qrcode::{Color, QrCode};
use serde::Serialize;
use ts_rs::TS;

use super::{admissions::LinkKind, tokens::LinkToken};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Link {
    pub kind: LinkKind,
    /// The token comes after the `#`, which a browser sends to nobody.
    pub url: String,
    /// The code's rows, with `#` for a dark square.
    pub code: Vec<String>,
}

impl Link {
    fn new(kind: LinkKind, url: String) -> Self {
        let code = QrCode::new(&url).expect("a link is short");
        let row = |row: &[Color]| row.iter().map(|colour| colour.select('#', ' ')).collect();
        Self { kind, url, code: code.to_colors().chunks(code.width()).map(row).collect() }
    }
}

/// The links to the address that the room is served at. There are none until it is.
#[derive(Default)]
pub(crate) struct Links {
    address: Option<SocketAddr>,
    links: Vec<Link>,
}

impl Links {
    pub fn at(address: SocketAddr) -> Self {
        Self { address: Some(address), links: Vec::new() }
    }

    pub fn address(&self) -> Option<SocketAddr> {
        self.address
    }

    pub fn all(&self) -> &[Link] {
        &self.links
    }

    /// Makes a link for each token. A code is slow to draw, so a link that has not changed is kept.
    pub fn follow(&mut self, tokens: &BTreeMap<LinkKind, LinkToken>) {
        let Some(address) = self.address else { return };
        let link = |(&kind, token): (&LinkKind, &LinkToken)| {
            let url = format!("http://{address}/#{}", token.0);
            self.links.iter().find(|link| link.url == url).cloned().unwrap_or_else(|| Link::new(kind, url))
        };
        self.links = tokens.iter().map(link).collect();
    }
}
