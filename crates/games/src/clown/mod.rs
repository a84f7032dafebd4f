//! Clown Standoff.

mod rules;

pub use rules::*;
