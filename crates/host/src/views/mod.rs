//! What each audience is given. Each view is built field by field, so nothing leaks by default.

mod board;
mod dispute;
mod leader;
mod table;

pub use board::BoardView;
pub use leader::{Guidance, LeaderView};
pub(crate) use table::{TableScreen, pause};
