//! What each audience is given. Each view is built field by field, so nothing leaks by default.

mod board;
mod guidance;
mod helper;
mod leader;
mod table_answers;
pub(crate) mod visibility;
mod write_up;

pub use board::{BoardTable, BoardView};
pub use guidance::Guidance;
pub use helper::HelperView;
pub use leader::LeaderView;
pub use visibility::Visibility;
pub use write_up::WriteUpView;
