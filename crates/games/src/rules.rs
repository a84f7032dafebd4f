//! The four card games, their house rules, and which table gets which.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{bridge, cheat, clown, ragnarok};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CardGame {
    #[default]
    SevenCardBridge,
    Cheat,
    Ragnarok,
    ClownStandoff,
}

/// One table's house rules. Files store them as their bare fields, which tell the card games apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Rules {
    Bridge(bridge::Rules),
    Cheat(cheat::Rules),
    Ragnarok(ragnarok::Rules),
    Clown(clown::Rules),
}

/// The way that play goes round the table. Seats are numbered to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Around {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Switch {
    Off,
    On,
}

/// Four house rules, a bit each, set where the rule is not the standard one. The lowest bit is the
/// direction, which alternates, and neighbours also differ in one of the next two. The highest is
/// left for the rule that matters least. Printed sheets depend on this order: never change it.
const MIXES: [u8; 16] = [0, 15, 10, 5, 6, 9, 12, 3, 8, 7, 2, 13, 14, 1, 4, 11];

impl CardGame {
    pub const ALL: [Self; 4] = [Self::SevenCardBridge, Self::Cheat, Self::Ragnarok, Self::ClownStandoff];

    pub fn players(self) -> RangeInclusive<usize> {
        match self {
            Self::SevenCardBridge => 3..=7,
            Self::Cheat => 3..=10,
            Self::Ragnarok => 4..=8,
            Self::ClownStandoff => 2..=6,
        }
    }

    /// Its result is each player's place, and not a count of tricks.
    pub fn has_places(self) -> bool {
        self != Self::SevenCardBridge
    }

    /// The kinds of message that fit it, the closest first: `ID--cheat`, then `ID--places`.
    pub fn variants(self) -> &'static [&'static str] {
        match self {
            Self::SevenCardBridge => &[],
            Self::Cheat => &["cheat", "places"],
            Self::Ragnarok => &["ragnarok", "places"],
            Self::ClownStandoff => &["clown-standoff", "places"],
        }
    }

    /// Every mix of house rules, in the order of the tables. The first is the standard one.
    pub fn standard_order(self) -> Vec<Rules> {
        self.in_order(MIXES).unwrap_or_else(|| bridge::standard_order().into_iter().map(Rules::Bridge).collect())
    }

    /// Another order in which neighbours differ as much.
    pub fn shuffled_order(self, rng: &mut impl Rng) -> Vec<Rules> {
        if self == Self::SevenCardBridge {
            return bridge::shuffled_order(rng).into_iter().map(Rules::Bridge).collect();
        }
        loop {
            let flipped = rng.random_range(0..16);
            let mut mixes = MIXES.map(|mix| mix ^ flipped);
            mixes.rotate_left(rng.random_range(0..16));
            if let Some(order) = self.in_order(mixes).filter(|_| mixes != MIXES) {
                return order;
            }
        }
    }

    fn in_order(self, mixes: [u8; 16]) -> Option<Vec<Rules>> {
        let rules = |mix: u8| {
            let direction = if mix & 1 == 0 { Around::Left } else { Around::Right };
            let changed = [2, 4, 8].map(|bit| usize::from(mix & bit != 0));
            match self {
                Self::SevenCardBridge => None,
                Self::Cheat => Some(Rules::Cheat(cheat::Rules::mix(direction, changed))),
                Self::Ragnarok => Some(Rules::Ragnarok(ragnarok::Rules::mix(direction, changed))),
                Self::ClownStandoff => Some(Rules::Clown(clown::Rules::mix(direction, changed))),
            }
        };
        mixes.into_iter().map(rules).collect()
    }
}

impl Rules {
    pub fn card_game(self) -> CardGame {
        match self {
            Self::Bridge(_) => CardGame::SevenCardBridge,
            Self::Cheat(_) => CardGame::Cheat,
            Self::Ragnarok(_) => CardGame::Ragnarok,
            Self::Clown(_) => CardGame::ClownStandoff,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::harness::rng;
    use serde_json::{Value, json};
    use std::collections::BTreeSet;

    const GAMES: [CardGame; 3] = [CardGame::Cheat, CardGame::Ragnarok, CardGame::ClownStandoff];

    fn differences(a: Rules, b: Rules) -> Vec<String> {
        let (Value::Object(a), b) = (json!(a), json!(b)) else { panic!() };
        a.into_iter().filter(|(rule, value)| b[rule] != *value).map(|(rule, _)| rule).collect()
    }

    #[test]
    fn every_order_has_sixteen_mixes_and_neighbours_differ_in_direction_and_more_that_changes_play() {
        for game in GAMES {
            let shuffled: Vec<_> = (0..50).map(|seed| game.shuffled_order(&mut rng(seed))).collect();
            assert!(!shuffled.contains(&game.standard_order()) && shuffled.iter().collect::<BTreeSet<_>>().len() > 20);
            for order in shuffled.into_iter().chain([game.standard_order()]) {
                assert_eq!((order.len(), order.iter().collect::<BTreeSet<_>>().len()), (16, 16));
                for (at, &rules) in order.iter().enumerate() {
                    let mut differences = differences(rules, order[(at + 1) % 16]);
                    differences.retain(|rule| rule != "peanut_butter");
                    assert!(differences.contains(&"direction".into()) && differences.len() > 1, "{game:?} {at}");
                    assert_eq!(rules.card_game(), game);
                }
            }
        }
    }

    #[test]
    fn the_first_table_has_the_standard_rules() {
        let standard = json!([
            { "opening": "three-of-spades", "direction": "left", "jokers": "none", "peanut_butter": "off" },
            { "offers": "off", "runs": "two-to-ten", "ragnarok_card": "ace", "direction": "left" },
            { "upset": "on", "trick_to": "highest", "ties": "drop-out", "direction": "left" },
        ]);
        assert_eq!(json!(GAMES.map(|game| game.standard_order()[0])), standard);
    }

    #[test]
    fn the_standard_order_is_the_one_on_sheets_already_printed() {
        let rules = [
            ["opening", "jokers", "peanut_butter"],
            ["ragnarok_card", "runs", "offers"],
            ["trick_to", "upset", "ties"],
        ];
        for (game, [a, b, c]) in GAMES.into_iter().zip(rules) {
            let order = game.standard_order();
            let tables = |rule: &str| -> Vec<usize> {
                (1..=16).filter(|table| differences(order[0], order[table - 1]).contains(&rule.into())).collect()
            };
            assert_eq!(tables("direction"), [2, 4, 6, 8, 10, 12, 14, 16]);
            assert_eq!(tables(a), [2, 3, 5, 8, 10, 11, 13, 16]);
            assert_eq!(tables(b), [2, 4, 5, 7, 10, 12, 13, 15]);
            assert_eq!(tables(c), [2, 3, 6, 7, 9, 12, 13, 16]);
        }
    }
}
