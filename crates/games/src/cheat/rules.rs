//! Cheat's house rules.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Around, Card, Rank, Suit, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    ThreeOfSpades,
    AceOfSpades,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Jokers {
    None,
    /// Two for each deck.
    Wild,
}

/// Files store these, so the serialised names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "CheatRules")]
pub struct Rules {
    pub opening: Opening,
    pub direction: Around,
    pub jokers: Jokers,
    pub peanut_butter: Switch,
}

impl Rules {
    pub(crate) fn mix(direction: Around, [opening, jokers, peanut_butter]: [usize; 3]) -> Self {
        Self {
            opening: [Opening::ThreeOfSpades, Opening::AceOfSpades][opening],
            direction,
            jokers: [Jokers::None, Jokers::Wild][jokers],
            peanut_butter: [Switch::Off, Switch::On][peanut_butter],
        }
    }

    pub fn opening_card(self) -> Card {
        Card::new(if self.opening == Opening::ThreeOfSpades { 3 } else { 1 }, Suit::Spades)
    }
}

/// Ranks go round: after the king comes the ace.
pub fn rank_after(rank: Rank) -> Rank {
    Rank(rank.0 % Rank::KING.0 + 1)
}

pub fn passes_for(card: Card, rank: Rank) -> bool {
    card.rank == rank || card.rank == Rank::JOKER
}
