//! Ragnarok: two teams change cards with the deck until one holds a set of four and a Ragnarok card.
//!
//! The members of that team then turn on each other, and the first to hold a set of three wins.

mod bot;
mod definition;
mod rules;
mod sets;
mod state;
#[cfg(test)]
mod tests;

pub use rules::{RagnarokCard, Rules, Runs, team_of};
pub(crate) use state::RagnarokState;
pub use state::{Phase, Scene};
