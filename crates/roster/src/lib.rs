//! Reads players from a roster as troop and school software saves it, or as a leader types it.
//!
//! A file becomes a [`Grid`] of cells. [`Grid::account`] tries each layout on it and takes the one that explains it
//! best, and [`Grid::read`] gives only the people from that.

mod account;
mod age;
mod corrections;
mod doubts;
mod encoding;
mod error;
mod grid;
mod heading;
mod item;
mod layouts;
mod line_kind;
mod name;
mod reading;
mod role;
mod row;
mod sheet;
mod text;
mod words;
mod workbook;
mod written;

pub use account::{Account, Choice, Entry};
pub use corrections::{Corrections, Fix};
pub use doubts::Doubt;
pub use encoding::{Encoding, UnknownEncoding};
pub use error::RosterError;
pub use grid::Grid;
pub use item::{Meaning, SkipReason};
pub use layouts::candidate::Layout;
pub use name::split_name;
pub use reading::{Column, Found, Reading, Reason, Remark, Skipped};
pub use role::Role;
