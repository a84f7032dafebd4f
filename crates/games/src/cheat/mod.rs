//! Cheat: all the cards are dealt, and the players race to be rid of them.
//!
//! Each in turn lays cards face down and claims that they are of the rank that is due. Anyone may
//! call. The cards are then shown, and the liar or the mistaken caller takes the pile.

mod bot;
mod definition;
mod rules;
mod state;
#[cfg(test)]
mod tests;

pub use rules::{Jokers, Opening, Rules, passes_for, rank_after};
pub(crate) use state::CheatState;
pub use state::{Claim, Scene};
