//! Cheat.

mod rules;

pub use rules::*;
