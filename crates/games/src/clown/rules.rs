//! Clown Standoff's house rules.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Around, Explanation, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TrickTo {
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ties {
    DropOut,
    /// A tie for the winning card means that nobody wins.
    NobodyWins,
}

/// One table's house rules. Files store these, so the serialised names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "ClownRules")]
pub struct Rules {
    pub trick_to: TrickTo,
    pub upset: Switch,
    pub ties: Ties,
    pub direction: Around,
}

impl Rules {
    pub(crate) fn mix(direction: Around, [lowest_wins, has_no_upset, ties_stand]: [bool; 3]) -> Self {
        Self {
            trick_to: if lowest_wins { TrickTo::Lowest } else { TrickTo::Highest },
            upset: if has_no_upset { Switch::Off } else { Switch::On },
            ties: if ties_stand { Ties::NobodyWins } else { Ties::DropOut },
            direction,
        }
    }

    fn weakest_and_strongest(self) -> (u8, u8) {
        if self.trick_to == TrickTo::Highest { (1, 6) } else { (6, 1) }
    }

    /// Why a trick went as [`Self::winner`] says.
    pub(crate) fn explain_trick(self, numbers: &[u8]) -> Explanation {
        let (weakest, strongest) = self.weakest_and_strongest();
        let Some(number) = self.winner(numbers).map(|position| numbers[position]) else {
            return if self.ties == Ties::NobodyWins { Explanation::BestIsTied } else { Explanation::AllTied };
        };
        let is_best = numbers.iter().all(|other| other.abs_diff(strongest) >= number.abs_diff(strongest));
        if self.upset == Switch::On && number == weakest && numbers.contains(&strongest) {
            Explanation::Upset { number, beaten: strongest }
        } else if !is_best {
            Explanation::BestUntied { number }
        } else if self.trick_to == TrickTo::Highest {
            Explanation::Highest { number }
        } else {
            Explanation::Lowest { number }
        }
    }

    /// The position of the number that wins a trick, if any does.
    pub fn winner(self, numbers: &[u8]) -> Option<usize> {
        let (weakest, strongest) = self.weakest_and_strongest();
        let untied = |number: u8| numbers.iter().filter(|&&other| other == number).count() == 1;
        let is_upset = self.upset == Switch::On && untied(weakest) && numbers.contains(&strongest);
        let standing = numbers.iter().copied().filter(|&number| self.ties == Ties::NobodyWins || untied(number));
        let best = if is_upset { weakest } else { standing.min_by_key(|number| number.abs_diff(strongest))? };
        numbers.iter().position(|&number| number == best && untied(best))
    }
}
