//! Ragnarok's house rules and teams.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Around, Rank, Seat, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Runs {
    TwoToTen,
    /// A run may go round from the ten to the two, as in 9, 10, 2, 3.
    TenJoinsTwo,
}

/// Which rank is the Ragnarok card. The other of the two is the Exchange card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RagnarokCard {
    Ace,
    Jack,
}

/// One table's house rules. Files store these, so the serialised names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "RagnarokRules")]
pub struct Rules {
    pub offers: Switch,
    pub runs: Runs,
    pub ragnarok_card: RagnarokCard,
    pub direction: Around,
}

impl Rules {
    pub(crate) fn mix(direction: Around, [jack_declares, ten_joins_two, has_offers]: [bool; 3]) -> Self {
        Self {
            offers: if has_offers { Switch::On } else { Switch::Off },
            runs: if ten_joins_two { Runs::TenJoinsTwo } else { Runs::TwoToTen },
            ragnarok_card: if jack_declares { RagnarokCard::Jack } else { RagnarokCard::Ace },
            direction,
        }
    }

    /// The rank that wins part one.
    pub fn declaring(self) -> Rank {
        if self.ragnarok_card == RagnarokCard::Ace { Rank::ACE } else { Rank::JACK }
    }

    /// The rank that swaps hands.
    pub fn exchanging(self) -> Rank {
        if self.ragnarok_card == RagnarokCard::Ace { Rank::JACK } else { Rank::ACE }
    }
}

/// The team of a seat. The teams sit alternately, and at an odd table team 0 is the larger.
pub fn team_of(seat: Seat) -> usize {
    seat.0 % 2
}
