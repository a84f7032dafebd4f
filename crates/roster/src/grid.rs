//! A roster's cells, whatever kind of file they came from.

use std::{fs::File, io::Read, path::Path};

use crate::{encoding::Encoding, error::RosterError, sheet::Worksheet, text, workbook};

const MAX_MEGABYTES: u32 = 10;
const MAX_BYTES: usize = MAX_MEGABYTES as usize * 1_000_000;

/// A roster that has been loaded, and not yet read for its players.
#[derive(Clone, Debug)]
pub struct Grid {
    /// The sheets of a workbook that have something in them. Text is one sheet.
    pub(crate) sheets: Vec<Worksheet>,
    /// Whether the roster was text in a file, and so has an encoding.
    pub(crate) was_decoded: bool,
}

impl Grid {
    /// The most bytes of a file that need be read, since a file of this size is refused.
    pub const BYTES_TO_READ: u64 = MAX_BYTES as u64 + 1;

    /// Like [`Self::from_bytes_in`], but reads the file itself, for a program that has a disk.
    pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Self::BYTES_TO_READ).read_to_end(&mut bytes))
            .map_err(|error| RosterError::RosterUnreadable { cause: error.to_string() })?;
        Self::from_bytes(&bytes, encoding)
    }

    /// Loads a file, whose kind is told from its content, since exports are often named wrongly.
    /// With no `encoding`, that of a text file is guessed.
    pub fn from_bytes(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, RosterError> {
        check_size(bytes)?;
        match bytes {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                Ok(Self { sheets: workbook::read(bytes)?, was_decoded: false })
            }
            [b'%', b'P', b'D', b'F', ..] => Err(RosterError::RosterOtherKind { kind: "pdf" }),
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                Err(RosterError::RosterOtherKind { kind: "picture" })
            }
            _ => {
                let text = encoding.unwrap_or_else(|| Encoding::guess(bytes)).decode(bytes);
                Ok(Self { sheets: vec![text::sheet(&text)?], was_decoded: true })
            }
        }
    }

    pub fn from_text(text: &str) -> Result<Self, RosterError> {
        check_size(text.as_bytes())?;
        Ok(Self { sheets: vec![text::sheet(text)?], was_decoded: false })
    }

    /// Whether the roster was decoded from bytes, so that another encoding would give other text.
    pub fn has_encoding(&self) -> bool {
        self.was_decoded
    }
}

fn check_size(bytes: &[u8]) -> Result<(), RosterError> {
    if bytes.len() > MAX_BYTES { Err(RosterError::RosterTooLarge { megabytes: MAX_MEGABYTES }) } else { Ok(()) }
}
