//! Ragnarok.

mod rules;
mod sets;

pub use rules::*;
