//! What a player can do, why it may be refused, and what the whole table sees happen.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, PlayedCard, Rank, Seat, Suit};

/// A move of any of the card games. Saved games store these, so the serialised names are fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    /// Plays a card to a trick: openly in 7 Card Bridge, and in secret in Clown Standoff.
    Play {
        card: Card,
    },
    /// Lets a chance to call, offer or point go by. It is also what running out of time for one does.
    Pass,
    /// Points at whoever took the trick, where no referee says.
    Point {
        at: Seat,
    },

    /// Lays cards in Cheat, and claims a rank for them. In a list of actions it has no cards, and stands for any that
    /// the hand and the limit allow.
    Lay {
        cards: Vec<Card>,
        rank: Rank,
    },
    Call,

    Keep,
    /// Puts a card under the deck and draws.
    Swap {
        card: Card,
    },
    Exchange {
        card: Card,
        with: Seat,
    },
    Declare {
        card: Card,
    },
    /// Picks the card of the set that goes on into part two.
    Hold {
        card: Card,
    },
    Offer {
        card: Card,
    },
    /// Makes room for an offered card.
    Discard {
        card: Card,
    },

    Draw,
    /// Pays a kept card to shuffle the face-up pies back in, and draws.
    Reshuffle,
    /// Pays kept cards to miss a turn.
    Duck,
}

impl Action {
    /// Whether this is a player's own turn, and not their answer to somebody else's.
    pub(crate) fn is_a_turn(&self) -> bool {
        !matches!(self, Self::Pass | Self::Point { .. } | Self::Call)
    }
}

/// Why a move is refused. The message for a code is `illegal-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[error("the rules do not allow that move")]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Illegal {
    GameOver,
    NotYourTurn,
    NotNow,
    NotInHand,
    MustFollow { suit: Suit },
    CardCount { most: usize },
    WrongRank { rank: Rank },
    WrongCard,
    NoSet,
    NotInSet,
    NotAnOpponent,
    TooFewKept { needed: usize },
}

/// Something that happened, as everyone at the table saw it. The message for a code is `news-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum News {
    Dealt {
        seat: Seat,
        round: u32,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    Disagreed,
    Took {
        seat: Seat,
        trick: Vec<PlayedCard>,
    },
    RoundOver {
        round: u32,
        /// Each seat's tricks in that round.
        tricks: Vec<u32>,
    },
    TimeUp,

    Opened {
        seat: Seat,
        card: Card,
    },
    Laid {
        seat: Seat,
        count: usize,
        rank: Rank,
    },
    /// `seat` called, and `other` had laid the cards.
    Called {
        seat: Seat,
        other: Seat,
        cards: Vec<Card>,
        /// The rank that was claimed for them.
        rank: Rank,
        lied: bool,
        pile: usize,
    },
    Believed {
        seat: Seat,
    },
    PeanutButter {
        seat: Seat,
    },
    Out {
        seat: Seat,
        place: u32,
    },

    Kept {
        seat: Seat,
    },
    Swapped {
        seat: Seat,
    },
    Exchanged {
        seat: Seat,
        other: Seat,
        card: Card,
    },
    Declared {
        seat: Seat,
        card: Card,
        set: Vec<Card>,
    },
    PartTwo {
        seat: Seat,
    },
    Offered {
        seat: Seat,
        other: Seat,
    },
    Completed {
        seat: Seat,
    },

    NobodyTook {
        trick: Vec<PlayedCard>,
    },
    Pies {
        seat: Seat,
    },
    Reshuffled {
        seat: Seat,
    },
    Ducked {
        seat: Seat,
        count: usize,
    },
    Dodged {
        seat: Seat,
    },
    Hit {
        seat: Seat,
    },
}
