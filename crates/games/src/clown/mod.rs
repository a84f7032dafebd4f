//! Clown Standoff: four tricks of numbers chosen in secret, and then pies until one player is left.
//!
//! The cards won in the tricks buy a reshuffle of the pies, or a turn missed.

mod bot;
mod definition;
mod rules;
pub(crate) mod state;
#[cfg(test)]
mod tests;

pub use rules::{Rules, Ties, TrickTo};
pub(crate) use state::ClownState;
pub use state::{PIES, Scene};
