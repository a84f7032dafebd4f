//! Why a game stands as it does. It tells house rules, so it is only for a table where those are no secret.

use serde::Serialize;
use ts_rs::TS;

use crate::{Rank, Suit};

/// A reason that a player can be shown. The message for one is `explain-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Explanation {
    /// This suit is trumps in 7 Card Bridge. The next two say why a trick of that game was taken.
    Trumps {
        suit: Suit,
    },
    StrongestTrump {
        suit: Suit,
    },
    /// The trick had no card of the suit that is `trumps`, if any is.
    StrongestOfSuitLed {
        trumps: Option<Suit>,
    },
    /// The highest number took Clown Standoff's last trick. The variants down to `AllTied` are about that trick too.
    Highest {
        number: u8,
    },
    Lowest {
        number: u8,
    },
    BestUntied {
        number: u8,
    },
    Upset {
        number: u8,
        beaten: u8,
    },
    BestIsTied,
    AllTied,
    /// The viewer's team in Ragnarok holds a set, and wins with a card of this rank.
    SetNeeds {
        rank: Rank,
    },
    /// In Ragnarok's part two, this rank swaps hands, and the other special one is of no use.
    PartTwo {
        exchanging: Rank,
    },
}
