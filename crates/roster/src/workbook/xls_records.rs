//! A first pass over an xls file's records, for two things that calamine does not tell: which rows and columns are hidden,
//! and how much text it is about to copy into cells. The records are those of Microsoft's [MS-XLS].

use std::io::{Cursor, Read};

use super::cells::Hidden;
use crate::{
    budget::{Budget, MAX_BYTES},
    error::{RosterError, damaged},
};

const BEGINNING: u16 = 0x0809;
const END: u16 = 0x000a;
const SHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00fc;
const CONTINUATION: u16 = 0x003c;
const SHARED_STRING_CELL: u16 = 0x00fd;
const ROW: u16 = 0x0208;
const COLUMNS: u16 = 0x007d;
const HEADER_BYTES: usize = 4;

/// A little-endian number of `size` bytes, or None if the data ends before it does.
fn number(data: &[u8], at: usize, size: usize) -> Option<u32> {
    Some(data.get(at..at + size)?.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}

/// The kind and the data of each record, up to the end of the sheet that the stream begins with.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    // A chart within a sheet has a beginning and an end of its own.
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, length) = (number(stream, 0, 2)? as u16, number(stream, 2, 2)? as usize);
        let (data, rest) = stream[HEADER_BYTES..].split_at_checked(length)?;
        stream = rest;
        depth += i32::from(kind == BEGINNING) - i32::from(kind == END);
        (kind != END || depth > 0).then_some((kind, data))
    })
}

/// What each sheet hides, in the order of the sheets. A file whose cells come to too much text is refused.
pub(super) fn survey(file: &[u8]) -> Result<Vec<Hidden>, RosterError> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
    let name = if container.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    container.open_stream(name).map_err(damaged)?.take(MAX_BYTES as u64).read_to_end(&mut stream).map_err(damaged)?;

    let lengths = shared_string_lengths(&stream);
    let mut copied = Budget::default();
    let mut visited = Budget::default();
    let mut sheets = Vec::new();
    for (_, sheet) in records(&stream).filter(|(kind, _)| *kind == SHEET) {
        visited.spend_sheet()?;
        let start = number(sheet, 0, 4).and_then(|start| stream.get(start as usize..)).unwrap_or_default();
        let mut hidden = Hidden::default();
        for (kind, data) in records(start) {
            visited.spend_bytes(HEADER_BYTES + data.len())?;
            let field = |at, size| number(data, at, size).unwrap_or(0);
            match kind {
                ROW if field(12, 1) & 0x20 != 0 => _ = hidden.rows.insert(field(0, 2)),
                COLUMNS if field(8, 1) & 0x01 != 0 => hidden.columns.push(field(0, 2)..field(2, 2) + 1),
                SHARED_STRING_CELL => copied.spend_bytes(lengths.get(field(6, 4) as usize).copied().unwrap_or(0))?,
                _ => {}
            }
        }
        sheets.push(hidden);
    }
    Ok(sheets)
}

/// The number of characters in each string that cells can share.
fn shared_string_lengths(stream: &[u8]) -> Vec<usize> {
    let mut records = records(stream).skip_while(|(kind, _)| *kind != SHARED_STRINGS);
    // The table begins with two counts.
    let data = records.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let continuations = records.take_while(|(kind, _)| *kind == CONTINUATION).map(|(_, data)| data);
    let mut table = StringTable { data, continuations };
    std::iter::from_fn(|| table.pass_string()).collect()
}

/// What is left of the table of shared strings, which runs on over as many records as it needs.
struct StringTable<'a, Continuations> {
    data: &'a [u8],
    continuations: Continuations,
}

impl<'a, Continuations: Iterator<Item = &'a [u8]>> StringTable<'a, Continuations> {
    const IS_WIDE: u32 = 0x01;
    const HAS_PHONETICS: u32 = 0x04;
    const HAS_FORMATS: u32 = 0x08;

    fn take(&mut self, size: usize) -> Option<u32> {
        while self.data.is_empty() {
            self.data = self.continuations.next()?;
        }
        let taken = number(self.data, 0, size)?;
        self.data = &self.data[size..];
        Some(taken)
    }

    /// Moves past the next string, and gives its length.
    fn pass_string(&mut self) -> Option<usize> {
        let length = self.take(2)? as usize;
        let mut flags = self.take(1)?;
        let formats = if flags & Self::HAS_FORMATS != 0 { self.take(2)? } else { 0 };
        let phonetic_bytes = if flags & Self::HAS_PHONETICS != 0 { self.take(4)? } else { 0 };
        for _ in 0..length {
            // Where a string goes on in another record, that says again how wide its characters are.
            if self.data.is_empty() {
                flags = self.take(1)?;
            }
            self.take(if flags & Self::IS_WIDE != 0 { 2 } else { 1 })?;
        }
        for _ in 0..phonetic_bytes.saturating_add(4 * formats) {
            self.take(1)?;
        }
        Some(length)
    }
}
