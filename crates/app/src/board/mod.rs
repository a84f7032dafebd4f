//! What the leader has the board show, beyond the event itself.

pub mod clock;
pub mod panel;
pub mod requests;
