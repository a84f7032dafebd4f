//! Reads players from a roster as troop and school software saves it, or as a leader types it.
//!
//! A file becomes a [`Grid`] of cells. [`Grid::account`] tries each layout on it and takes the one that explains it
//! best, and [`Grid::read`] gives only the people from that.
//!
//! ```
//! use tablehop_roster::{Corrections, Grid};
//!
//! let today = chrono::NaiveDate::from_ymd_opt(2026, 9, 1).unwrap();
//! let grid = Grid::from_text("Surname;First name;Patrol;Age\nOkafor;Ada;Owls;11\nBerg;Bo;Otters;12")?;
//! let account = grid.account(&Corrections::default(), today);
//!
//! let ada = &account.reading.players[0];
//! assert_eq!((ada.first.as_str(), ada.group.as_str(), ada.age), ("Ada", "Owls", Some(11)));
//! assert!(account.is_certain());
//! # Ok::<(), tablehop_roster::RosterError>(())
//! ```

mod account;
mod age;
mod attendance;
mod budget;
mod corrections;
mod doubts;
mod draft;
mod encoding;
mod error;
mod given_names;
mod grid;
mod heading;
mod hidden;
mod layouts;
mod line_kind;
mod name;
mod name_order;
mod reading;
mod role;
mod row;
mod sheet;
mod text;
mod words;
mod workbook;
mod written;

pub use account::{Account, Choice, Entry};
pub use corrections::{Corrections, Edit, Fix};
pub use doubts::{Doubt, Question, Remedy, RemedyKind};
pub use draft::{Meaning, SkipReason};
pub use encoding::{Decoding, Encoding, EncodingSample, UnknownEncoding};
pub use error::RosterError;
pub use grid::Grid;
pub use layouts::candidate::Layout;
pub use name::split_name;
pub use reading::{Column, FoundPlayer, Reading, Reason, Remark, Skipped};
pub use role::ColumnRole;
