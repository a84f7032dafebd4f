//! The four links, each with its QR code.

use qrcode::{Color, QrCode};
use serde::Serialize;
use ts_rs::TS;

use super::{Hall, LinkKind, books::Mode};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Link {
    pub kind: LinkKind,
    /// The token comes after the `#`, which a browser sends to nobody.
    pub url: String,
    /// The code's rows, with `#` for a dark square.
    pub code: Vec<String>,
}

impl Hall {
    pub(super) fn write_links(&mut self) {
        let link = |(&kind, token): (&LinkKind, &String)| {
            let url = format!("http://{}/#{token}", self.address);
            self.links.iter().find(|link| link.url == url).cloned().unwrap_or_else(|| {
                let code = QrCode::new(&url).expect("a link is short");
                let row = |row: &[Color]| row.iter().map(|colour| colour.select('#', ' ')).collect();
                Link { kind, code: code.to_colors().chunks(code.width()).map(row).collect(), url }
            })
        };
        self.links = self.books.tokens.iter().map(link).collect();
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The only link that the room may see, while there is something to join.
    pub fn invitation(&self) -> Option<Link> {
        self.links.iter().find(|link| link.kind == LinkKind::Join && self.books.mode != Mode::Paper).cloned()
    }
}
