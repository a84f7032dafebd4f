//! How much a whole file may hold. A workbook can repeat a text in every cell of every sheet at no cost to its own size,
//! so what comes out of it is counted too.

use crate::{error::RosterError, row::Row};

const MAX_MEGABYTES: u32 = 10;
pub(crate) const MAX_BYTES: usize = MAX_MEGABYTES as usize * 1_000_000;
/// The most rows of a roster. It is far more than 1,000 players need, even with rows for their parents.
pub(crate) const MAX_ROWS: usize = 10_000;
pub(crate) const MAX_COLUMNS: usize = 500;
/// The most words and numbers. The time that it takes to read a roster follows them.
const MAX_WORDS: usize = 300_000;
/// The most of those that stand under no headings, since each of them is read in several ways.
const MAX_UNHEADED_WORDS: usize = 40_000;
/// A longer stretch of text counts as several words.
const LONGEST_WORD: usize = 40;
const MAX_SHEETS: usize = 200;

pub(crate) const TOO_LARGE: RosterError = RosterError::RosterTooLarge { megabytes: MAX_MEGABYTES };
pub(crate) const TOO_MANY_CELLS: RosterError = RosterError::RosterTooManyCells { rows: MAX_ROWS, columns: MAX_COLUMNS };
const TOO_MUCH_TEXT: RosterError =
    RosterError::RosterTooMuchText { words: MAX_WORDS, unheaded: MAX_UNHEADED_WORDS, sheets: MAX_SHEETS };

/// What a file has used so far, over all its sheets.
#[derive(Default)]
pub(crate) struct Budget {
    sheets: usize,
    rows: usize,
    words: usize,
    unheaded_words: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend_sheet(&mut self) -> Result<(), RosterError> {
        spend(&mut self.sheets, 1, MAX_SHEETS, TOO_MUCH_TEXT)
    }

    pub fn spend_row(&mut self) -> Result<(), RosterError> {
        spend(&mut self.rows, 1, MAX_ROWS, TOO_MANY_CELLS)
    }

    /// Counts bytes that a workbook repeats, whether or not they are words.
    pub fn spend_bytes(&mut self, count: usize) -> Result<(), RosterError> {
        spend(&mut self.bytes, count, MAX_BYTES, TOO_LARGE)
    }

    pub fn spend_text(&mut self, text: &str) -> Result<(), RosterError> {
        self.spend_bytes(text.len())?;
        spend(&mut self.words, words_in(text), MAX_WORDS, TOO_MUCH_TEXT)
    }

    /// Counts rows that have no header a second time, against the lower limit for those.
    pub fn spend_unheaded(&mut self, rows: &[Row]) -> Result<(), RosterError> {
        let words = rows.iter().flat_map(Row::filled).map(words_in).sum();
        spend(&mut self.unheaded_words, words, MAX_UNHEADED_WORDS, TOO_MUCH_TEXT)
    }
}

fn words_in(text: &str) -> usize {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.count().max(text.len().div_ceil(LONGEST_WORD))
}

fn spend(used: &mut usize, count: usize, most: usize, refusal: RosterError) -> Result<(), RosterError> {
    *used += count;
    if *used > most { Err(refusal) } else { Ok(()) }
}
