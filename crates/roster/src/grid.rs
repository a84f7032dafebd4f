//! A roster's cells, whatever kind of file they came from.

use std::{fs::File, io::Read, path::Path};

use crate::{
    budget::{MAX_BYTES, TOO_LARGE},
    encoding::{Decoding, EncodedText},
    error::RosterError,
    sheet::{HidingSheet, Worksheet},
    text, workbook,
};

/// A roster that has been loaded, and not yet read for its players.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The sheets of a workbook that show something, without their hidden rows. Text is one sheet.
    pub(crate) sheets: Vec<Worksheet>,
    pub(crate) hiding_sheets: Vec<HidingSheet>,
    /// The bytes of a text file, where another encoding would give other text.
    pub(crate) encoded: Option<EncodedText>,
}

impl Grid {
    /// The most bytes of a file that need be read, since a file of this size is refused.
    pub const BYTES_TO_READ: u64 = MAX_BYTES as u64 + 1;

    /// Like [`Self::from_bytes`], but reads the file itself, for a program that has a disk.
    pub fn open(path: &Path, decoding: Decoding) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Self::BYTES_TO_READ).read_to_end(&mut bytes))
            .map_err(|error| RosterError::RosterUnreadable { cause: error.to_string() })?;
        Self::from_bytes(&bytes, decoding)
    }

    /// Loads a file, whose kind is told from its content, since exports are often named wrongly.
    pub fn from_bytes(bytes: &[u8], decoding: Decoding) -> Result<Self, RosterError> {
        check_size(bytes)?;
        match bytes {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                let (sheets, hiding_sheets) = workbook::read(bytes)?;
                Ok(Self { sheets, hiding_sheets, encoded: None })
            }
            [b'%', b'P', b'D', b'F', ..] => Err(RosterError::RosterOtherKind { kind: "pdf" }),
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                Err(RosterError::RosterOtherKind { kind: "picture" })
            }
            _ => {
                let encoding = decoding.encoding_of(bytes);
                let sheets = vec![text::sheet(&encoding.decode(bytes))?];
                Ok(Self { sheets, hiding_sheets: Vec::new(), encoded: EncodedText::of(bytes, encoding) })
            }
        }
    }

    pub fn from_text(text: &str) -> Result<Self, RosterError> {
        check_size(text.as_bytes())?;
        Ok(Self { sheets: vec![text::sheet(text)?], ..Self::default() })
    }
}

fn check_size(bytes: &[u8]) -> Result<(), RosterError> {
    if bytes.len() > MAX_BYTES { Err(TOO_LARGE) } else { Ok(()) }
}
