//! Cards and card games. No I/O, no clock, and no randomness but the generator passed in.
//!
//! A [`Play`] is one playing of any of the games: [`Action`]s go in, and a [`View`] for each seat comes out.

mod action;
pub mod bots;
pub mod bridge;
mod card;
pub mod cheat;
pub mod clown;
mod game;
#[cfg(test)]
mod harness;
mod play;
pub mod ragnarok;
mod rules;
mod view;

pub use action::{Action, Illegal, News, Seat};
pub use card::{Card, Rank, Suit};
pub use play::{Play, Setup, Step};
pub use rules::{Around, CardGame, Rules, Switch};
pub use view::{Hand, Scene, View, Viewer};
