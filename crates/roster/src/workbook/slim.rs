//! Unpacks a workbook within limits, as the sizes that an archive declares may be false.

use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom, Write};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::error::{RosterError, damaged};

const MOST_MEGABYTES: u32 = 50;
const MOST_KEPT: usize = MOST_MEGABYTES as usize * 1_000_000;
/// The most bytes passed over in rows that are only formatted. A few columns that are formatted to the last row come to
/// this.
const MOST_PASSED_OVER: usize = 400_000_000;
const TOO_LARGE: RosterError = RosterError::RosterUnpacksTooLarge { megabytes: MOST_MEGABYTES };

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn read_within(part: impl Read, most: usize) -> Result<Vec<u8>, RosterError> {
    let mut bytes = Vec::new();
    part.take(most as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() > most { Err(TOO_LARGE) } else { Ok(bytes) }
}

pub(super) fn unpacked(mut archive: Archive, name: &str) -> Result<Vec<u8>, RosterError> {
    read_within(archive.by_name(name).map_err(damaged)?, MOST_KEPT)
}

/// The same workbook, stored plainly, without its pictures and the rows that hold no value.
pub(super) fn without_empty_rows(mut archive: Archive) -> Result<Vec<u8>, RosterError> {
    let mut slim = ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = MOST_KEPT;
    let mut may_pass_over = MOST_PASSED_OVER;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = part.name().map_err(damaged)?.to_string();
        let bytes = match name.as_str() {
            name if name.starts_with("xl/media/") => continue,
            name if name.starts_with("xl/worksheets/") && name.ends_with(".xml") => {
                filled_rows(part, room, &mut may_pass_over)?
            }
            _ => read_within(part, room)?,
        };
        room -= bytes.len();
        slim.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .map_err(damaged)?;
        slim.write_all(&bytes).map_err(damaged)?;
    }
    Ok(slim.finish().map_err(damaged)?.into_inner())
}

/// A worksheet's XML without the rows that hold no value. In XML, `<` stands only at the start of a tag, so rows can be
/// told apart without parsing them.
fn filled_rows(part: impl Read, room: usize, may_pass_over: &mut usize) -> Result<Vec<u8>, RosterError> {
    let mut reader = BufReader::with_capacity(1 << 16, part);
    let mut kept = Vec::new();
    // Where the row that is being read began, while it has shown no value.
    let mut empty_since = None;
    loop {
        let start = kept.len();
        let allowed = (room + 1 - start) as u64;
        if reader.by_ref().take(allowed).read_until(b'<', &mut kept).map_err(damaged)? == 0 {
            return Ok(kept);
        }
        if kept.len() > room {
            return Err(TOO_LARGE);
        }
        let tag = &kept[start..];
        let begins_row = tag.starts_with(b"row ");
        if begins_row || tag.starts_with(b"/sheetData") {
            let from = empty_since.unwrap_or(start);
            *may_pass_over = may_pass_over.checked_sub(start - from).ok_or(TOO_LARGE)?;
            kept.drain(from..start);
            empty_since = begins_row.then_some(from);
        } else if tag.starts_with(b"/v>") || tag.starts_with(b"/is>") {
            empty_since = None;
        }
    }
}

/// An unpacked workbook that gives out little more than its own size, since any number of sheets could name one part.
pub(super) struct ReadOnce<'a> {
    workbook: Cursor<&'a [u8]>,
    bytes_left: usize,
}

impl<'a> ReadOnce<'a> {
    pub fn new(workbook: &'a [u8]) -> Self {
        /// The archive's index, and the small parts that describe the workbook, are read more than once.
        const SPARE: usize = 10_000_000;
        Self { workbook: Cursor::new(workbook), bytes_left: workbook.len() + SPARE }
    }
}

impl Read for ReadOnce<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.workbook.read(buffer)?;
        self.bytes_left = self.bytes_left.checked_sub(count).ok_or_else(|| io::Error::other("sheets overlap"))?;
        Ok(count)
    }
}

impl Seek for ReadOnce<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.workbook.seek(to)
    }
}
