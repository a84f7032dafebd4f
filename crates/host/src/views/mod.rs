//! What each audience is given. Each view is built field by field, so nothing leaks by default.

mod board;
mod dispute;
mod guidance;
mod leader;

pub use board::BoardView;
pub use guidance::Guidance;
pub use leader::LeaderView;

/// How much one of the leader's screens is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Private,
    /// The leader's link before the reveal: all but the tables' rules.
    WithoutRules,
    /// The room can see it. It gets no rules, title, count or reason, and no remark on a child or on a table's sum.
    Projected,
}
