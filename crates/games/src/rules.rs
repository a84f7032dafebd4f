//! What the card games' house rules share, and which table gets which.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::CardGame;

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

/// The tables' mixes of four house rules. Each rule has a bit, set where the rule is not the standard one. The lowest
/// bit is the direction, which alternates, and neighbours also differ in one of the next two. The highest is left for
/// the rule that matters least. Printed sheets depend on this order: never change it.
const MIXES: [u8; 16] = [0, 15, 10, 5, 6, 9, 12, 3, 8, 7, 2, 13, 14, 1, 4, 11];

/// Makes a game's rules from the direction of play, and from whether each of three other house rules is changed.
pub(crate) type Mix<R> = fn(Around, [bool; 3]) -> R;

/// The standard order of a game with four house rules.
pub(crate) fn standard_mixes<R>(mix: Mix<R>) -> Vec<R> {
    in_order(MIXES, mix)
}

pub(crate) fn shuffled_mixes<R>(mix: Mix<R>, rng: &mut impl Rng) -> Vec<R> {
    loop {
        let flipped = rng.random_range(0..16);
        let mut mixes = MIXES.map(|bits| bits ^ flipped);
        mixes.rotate_left(rng.random_range(0..16));
        if mixes != MIXES {
            return in_order(mixes, mix);
        }
    }
}

fn in_order<R>(mixes: [u8; 16], mix: Mix<R>) -> Vec<R> {
    let rules = |bits: u8| {
        let direction = if bits & 1 == 0 { Around::Left } else { Around::Right };
        mix(direction, [2, 4, 8].map(|bit| bits & bit != 0))
    };
    mixes.into_iter().map(rules).collect()
}

impl CardGame {
    pub fn players(self) -> RangeInclusive<usize> {
        self.facts().players
    }

    pub fn has_places(self) -> bool {
        self.facts().has_places
    }

    pub fn variants(self) -> &'static [&'static str] {
        self.facts().variants
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, harness::rng};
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
