//! Leading the evening: which cue it stands at, and the one step that leads on.

pub mod place;
pub mod requests;
pub mod view;
