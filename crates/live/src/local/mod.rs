//! A card game on the laptop itself, for people who share it and for bots.

mod game;
mod saved;
mod screen;

pub use game::{LocalGame, LocalMove, PlayRequest};
pub use screen::PlayScreen;
