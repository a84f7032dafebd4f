//! The leader's few preferences, and their own wording.

pub mod answers;
pub mod requests;
pub mod saved;
pub mod wording;
