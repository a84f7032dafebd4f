//! Reads players from a roster as troop and school software saves it, or as a leader types it.
//!
//! A file becomes a [`Grid`] of cells. [`Grid::account`] tries each layout on it and takes the one that explains it
//! best, and [`Grid::read`] gives only the people from that.

mod account;
mod age;
mod corrections;
mod doubts;
mod encoding;
mod grid;
mod heading;
mod item;
mod layouts;
mod line_kind;
mod name;
mod reading;
mod role;
mod row;
mod text;
mod words;
mod workbook;
mod written;

use serde::Serialize;
use ts_rs::TS;

pub use account::{Account, Choice, Entry};
pub use corrections::{Corrections, Fix};
pub use doubts::Doubt;
pub use encoding::{Encoding, UnknownEncoding};
pub use grid::Grid;
pub use item::{Meaning, SkipReason};
pub use layouts::Layout;
pub use name::split_name;
pub use reading::{Column, Found, Reading, Reason, Remark, Skipped};
pub use role::Role;

/// Why there is no roster to be had. The message for a code is `refused-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[error("{}", tablehop_wording::in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RosterError {
    RosterUnreadable { cause: String },
    RosterTooLarge { megabytes: u32 },
    RosterUnpacksTooLarge { megabytes: u32 },
    RosterTooManyCells { rows: usize, columns: usize },
    RosterEmpty,
    RosterOtherKind { kind: &'static str },
    RosterDamaged { cause: String },
    RosterOpenQuote { line: usize },
    RosterNoNameColumn { headings: Vec<String> },
    RosterNoNames,
}
