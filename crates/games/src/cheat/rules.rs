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
    /// Each deck has two jokers, which pass for any rank.
    Wild,
}

/// One table's house rules. Files store these, so the serialised names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "CheatRules")]
pub struct Rules {
    pub opening: Opening,
    pub direction: Around,
    pub jokers: Jokers,
    pub peanut_butter: Switch,
}

impl Rules {
    pub(crate) fn mix(direction: Around, [opens_with_ace, has_jokers, has_peanut_butter]: [bool; 3]) -> Self {
        Self {
            opening: if opens_with_ace { Opening::AceOfSpades } else { Opening::ThreeOfSpades },
            direction,
            jokers: if has_jokers { Jokers::Wild } else { Jokers::None },
            peanut_butter: if has_peanut_butter { Switch::On } else { Switch::Off },
        }
    }

    pub fn opening_card(self) -> Card {
        Card::new(if self.opening == Opening::ThreeOfSpades { 3 } else { 1 }, Suit::Spades)
    }
}

/// The rank that is due next. After the king comes the ace.
pub fn rank_after(rank: Rank) -> Rank {
    Rank(rank.0 % Rank::KING.0 + 1)
}

pub fn passes_for(card: Card, rank: Rank) -> bool {
    card.rank == rank || card.rank == Rank::JOKER
}
