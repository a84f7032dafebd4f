//! Playing cards. How they rank is each game's business.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    /// The order of a sorted hand, which keeps the colours apart.
    pub(crate) const ALTERNATING: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Spades, Self::Hearts];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Clubs => "♣",
            Self::Diamonds => "♦",
            Self::Hearts => "♥",
            Self::Spades => "♠",
        }
    }
}

/// The number of pips, so the ace is 1. The jack, queen and king are 11 to 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Rank(pub u8);

impl Rank {
    /// The rank of a joker, whose suit gives only its colour.
    pub const JOKER: Self = Self(0);
    pub const ACE: Self = Self(1);
    pub const JACK: Self = Self(11);
    pub const KING: Self = Self(13);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    pub const fn new(pips: u8, suit: Suit) -> Self {
        Self { rank: Rank(pips), suit }
    }

    /// A deck that has these ranks in every suit.
    pub(crate) fn deck(ranks: RangeInclusive<u8>) -> Vec<Self> {
        ranks.flat_map(|pips| Suit::ALL.map(|suit| Self::new(pips, suit))).collect()
    }
}

/// A card of a trick, with the seat that played it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct PlayedCard {
    pub seat: Seat,
    pub card: Card,
}
