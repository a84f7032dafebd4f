//! 7 Card Bridge: the ace and 2 to 7 of each suit are dealt out, and played in tricks.
//!
//! Players follow the suit led if they can. The highest trump wins a trick, or else the highest
//! card of the suit led. The round ends with the trick in which somebody plays their last card.

mod bot;
mod definition;
mod examples;
mod order;
mod rules;
mod state;
#[cfg(test)]
mod tests;

pub use examples::{Trick, most_disputed_trick};
pub use order::{DISTINCT_SHEETS, shuffled_order, standard_order};
pub(crate) use rules::deck;
pub use rules::{Ace, Lead, Rules, Trump, Trumping, tricks_in_round};
pub(crate) use state::BridgeState;
pub use state::{Dispute, DisputedCard, Scene};
