//! 7 Card Bridge's house rules, and who takes a trick under them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Explanation, PlayedCard, Rank, Seat, Suit};

const DECK_SIZE: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Trump {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
    None,
}

impl Trump {
    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::Clubs => Some(Suit::Clubs),
            Self::Diamonds => Some(Suit::Diamonds),
            Self::Hearts => Some(Suit::Hearts),
            Self::Spades => Some(Suit::Spades),
            Self::None => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ace {
    High,
    Low,
}

/// When a trump may be played on another suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Trumping {
    WhenUnable,
    AnyTime,
}

/// Who leads the next trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Lead {
    Winner,
    LeftOfWinner,
}

/// One table's house rules. Event files store these, so the serialised names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "BridgeRules")]
pub struct Rules {
    pub trump: Trump,
    pub ace: Ace,
    pub trumping: Trumping,
    pub lead: Lead,
}

impl Rules {
    pub(crate) fn strength(self, rank: Rank) -> u8 {
        if rank == Rank::ACE && self.ace == Ace::High { u8::MAX } else { rank.0 }
    }

    /// The ranks of a suit, strongest first.
    pub fn ranking(self) -> [Rank; 7] {
        let mut ranks = [1, 2, 3, 4, 5, 6, 7].map(Rank);
        ranks.sort_by_key(|&rank| std::cmp::Reverse(self.strength(rank)));
        ranks
    }

    /// The position of the winning card in a trick whose first card was led.
    pub fn winner(self, trick: &[Card]) -> usize {
        let power =
            |card: Card| (Some(card.suit) == self.trump.suit(), card.suit == trick[0].suit, self.strength(card.rank));
        (0..trick.len()).max_by_key(|&position| power(trick[position])).unwrap_or(0)
    }

    /// The seat that takes a trick.
    pub(crate) fn taker(self, trick: &[PlayedCard]) -> Seat {
        trick[self.winner(&trick.iter().map(|played| played.card).collect::<Vec<_>>())].seat
    }

    /// Why a trick goes as [`Self::winner`] says.
    pub(crate) fn explain_trick(self, trick: &[PlayedCard]) -> Explanation {
        match self.trump.suit().filter(|&trump| trick.iter().any(|played| played.card.suit == trump)) {
            Some(suit) => Explanation::StrongestTrump { suit },
            None => Explanation::StrongestOfSuitLed { trumps: self.trump.suit() },
        }
    }

    /// Who leads the trick after one that `taker` took.
    pub fn next_leader(self, taker: Seat, players: usize) -> Seat {
        if self.lead == Lead::Winner { taker } else { taker.to_the_left(players) }
    }

    /// Whether a card of this hand may be played to the suit that was led.
    pub fn allows(self, hand: &[Card], led: Suit, card: Card) -> bool {
        let is_free_trump = self.trumping == Trumping::AnyTime && Some(card.suit) == self.trump.suit();
        card.suit == led || is_free_trump || hand.iter().all(|held| held.suit != led)
    }
}

pub(crate) fn deck() -> Vec<Card> {
    Card::deck(1..=7)
}

/// How many tricks a round has when this many players play it.
pub fn tricks_in_round(players: usize) -> u32 {
    (DECK_SIZE / players.max(1)) as u32
}
