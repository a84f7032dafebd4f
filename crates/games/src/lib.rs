//! Cards and card games. No I/O, no clock, and no randomness but the generator passed in.

pub mod bridge;
mod card;

pub use card::{Card, Rank, Suit};
