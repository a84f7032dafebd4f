//! A roster's cells, whatever kind of file they came from.

use std::{fs::File, io::Read, path::Path};

use crate::{encoding::Encoding, error::RosterError, sheet::Sheet, text, workbook};

const MAX_MEGABYTES: u32 = 10;
const MAX_BYTES: usize = MAX_MEGABYTES as usize * 1_000_000;

#[derive(Clone, Debug)]
pub struct Grid {
    /// Text is one sheet. Of a workbook's, those with something in them.
    pub(crate) sheets: Vec<Sheet>,
    /// It was text in a file, and so has an encoding.
    pub(crate) was_decoded: bool,
}

impl Grid {
    /// More than this many bytes of a file need not be read, as it is refused.
    pub const BYTES_TO_READ: u64 = MAX_BYTES as u64 + 1;

    /// [`Self::from_bytes`], for a program that has a disk.
    pub fn open(path: &Path) -> Result<Self, RosterError> {
        Self::open_in(path, None)
    }

    pub fn open_in(path: &Path, encoding: Option<Encoding>) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Self::BYTES_TO_READ).read_to_end(&mut bytes))
            .map_err(|error| RosterError::RosterUnreadable { cause: error.to_string() })?;
        Self::from_bytes_in(&bytes, encoding)
    }

    /// The kind of file is told from its content, since exports are often named wrongly.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RosterError> {
        Self::from_bytes_in(bytes, None)
    }

    /// With no `encoding`, that of a text file is guessed.
    pub fn from_bytes_in(bytes: &[u8], encoding: Option<Encoding>) -> Result<Self, RosterError> {
        check_size(bytes)?;
        let other = |kind| Err(RosterError::RosterOtherKind { kind });
        match bytes {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                Ok(Self { sheets: workbook::read(bytes)?, was_decoded: false })
            }
            [b'%', b'P', b'D', b'F', ..] => other("pdf"),
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => other("picture"),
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

    /// Another encoding would give other text.
    pub fn has_encoding(&self) -> bool {
        self.was_decoded
    }
}

fn check_size(bytes: &[u8]) -> Result<(), RosterError> {
    if bytes.len() > MAX_BYTES { Err(RosterError::RosterTooLarge { megabytes: MAX_MEGABYTES }) } else { Ok(()) }
}
