//! Cards and card games. No I/O, no clock, and no randomness but the generator passed in.
//!
//! A [`Play`] is one playing of any of the games: [`Action`]s go in, and a [`View`] for each seat comes out.
//!
//! ```
//! use rand::SeedableRng;
//! use tablehop_games::{CardGame, Play, Setup, Viewer};
//!
//! let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
//! let rules = CardGame::SevenCardBridge.standard_order()[0];
//! let mut play = Play::deal(Setup::new(rules, 4), rng)?;
//! while let Some(&seat) = play.awaited().first() {
//!     let view = play.view(Viewer::Seat(seat));
//!     play.act(seat, view.actions[0].clone(), rng)?;
//! }
//! assert!(play.places().is_some_and(|places| places.contains(&1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
pub mod bots;
pub mod bridge;
mod card;
pub mod cheat;
pub mod clown;
mod definition;
mod explanation;
mod game_state;
#[cfg(test)]
mod harness;
mod list;
mod play;
pub mod ragnarok;
mod rules;
mod seat;
mod view;

pub use action::{Action, Illegal, News};
pub use card::{Card, PlayedCard, Rank, Suit};
use definition::Definition;
pub use definition::{Facts, Hint, Question, QuestionAnswer, TableSize};
pub use explanation::Explanation;
pub use play::{Play, PlayStep, Setup, Unplayable};
pub use rules::{Around, Switch};
pub use seat::Seat;
pub use view::{Hand, NewsItem, View, Viewer};

list::card_games! {
    #[default]
    SevenCardBridge(Bridge) in bridge,
    Cheat(Cheat) in cheat,
    Ragnarok(Ragnarok) in ragnarok,
    ClownStandoff(Clown) in clown,
}
