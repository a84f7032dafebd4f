//! Cards and card games. No I/O, no clock, and no randomness but the generator passed in.

pub mod bridge;
mod card;
pub mod cheat;
pub mod clown;
pub mod ragnarok;
mod rules;

pub use card::{Card, Rank, Suit};
pub use rules::{Around, CardGame, Rules, Switch};
