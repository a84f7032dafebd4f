//! The colours and drawings in `design/`, which the screens use too.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use tablehop_games::Suit;
use tablehop_tournament::{Look, RingNumber, TableNumber};

use crate::geometry::Point;

/// Red, green and blue, each from 0 to 1.
pub(crate) type Colour = [f32; 3];
pub(crate) const BLACK: Colour = [0.0; 3];
pub(crate) const GREY: Colour = [0.38; 3];
pub(crate) const FAINT: Colour = [0.7; 3];
pub(crate) const SHADE: Colour = [0.93; 3];
pub(crate) const WHITE: Colour = [1.0; 3];

const TOKENS: &str = include_str!("../../../design/tokens.css");
static ICONS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| read(include_str!("../../../design/icons.json")));
static ANIMALS: LazyLock<Vec<Emblem>> = LazyLock::new(|| read(include_str!("../../../design/animals.json")));
static SOBER_EMBLEMS: LazyLock<Vec<Emblem>> = LazyLock::new(|| read(include_str!("../../../design/emblems.json")));
pub(crate) static CARDS: LazyLock<Cards> = LazyLock::new(|| read(include_str!("../../../design/cards.json")));

/// How many colours `tokens.css` has for tables.
const COLOURS: usize = 12;
/// Which of those each ring has. They are in the order of the colours' names in the message `ring`.
const RING_COLOURS: [u8; COLOURS] = [2, 10, 3, 4, 1, 7, 6, 8, 5, 12, 11, 9];

/// The side of the square that an icon or an emblem is drawn in.
pub(crate) const ICON_SIDE: f32 = 24.0;

#[derive(Deserialize)]
struct Emblem {
    path: &'static str,
}

/// The drawings on a playing card of 100 by 140 units. The suits and the star are 100 across, and centred on 0.
#[derive(Deserialize)]
pub(crate) struct Cards {
    pub suits: BTreeMap<Suit, &'static str>,
    pub star: &'static str,
    /// Where the suit stands on a number card, by its rank.
    pub pips: BTreeMap<u8, Pips>,
    pub body: &'static str,
    pub face: &'static str,
    /// The hat of a court card's figure, by its rank.
    pub hats: BTreeMap<u8, &'static str>,
}

#[derive(Deserialize)]
pub(crate) struct Pips {
    pub size: f32,
    pub at: Vec<Point>,
}

fn read<T: Deserialize<'static>>(json: &'static str) -> T {
    serde_json::from_str(json).expect("the files in design/ are valid")
}

/// The six hexadecimal digits of a token, such as `felt`, in the light theme.
pub(crate) fn hex(look: Look, token: &str) -> &'static str {
    let (playful, rest) = TOKENS.split_once(":root.sober").expect("tokens.css has the sober look");
    let (sober, _dark) = rest.split_once("@media").expect("the dark theme comes last");
    let value_in = |tokens: &'static str| Some(&tokens.split_once(&format!("--{token}: #"))?.1[..6]);
    let own = if look == Look::Sober { value_in(sober) } else { None };
    own.or_else(|| value_in(playful)).expect("tokens.css has this colour")
}

pub(crate) fn colour(look: Look, token: &str) -> Colour {
    let digits = hex(look, token);
    [0, 2, 4].map(|at| f32::from(u8::from_str_radix(&digits[at..at + 2], 16).expect("it has six digits")) / 255.0)
}

pub(crate) fn icon(name: &str) -> &'static str {
    ICONS[name]
}

/// A table's emblem. This and the two colours are as `ui/src/design/table-identity.ts` has them for the screens.
pub(crate) fn emblem(look: Look, table: TableNumber) -> &'static str {
    let emblems = if look == Look::Sober { &SOBER_EMBLEMS } else { &ANIMALS };
    emblems[table.position() % emblems.len()].path
}

/// A table's own colour. Each time that the colours come round they shift by one, so an emblem returns in another.
pub(crate) fn table_colour(look: Look, table: TableNumber) -> Colour {
    let position = table.position();
    colour(look, &format!("table-{}", (position + position / COLOURS) % COLOURS + 1))
}

pub(crate) fn ring_colour(look: Look, ring: RingNumber) -> Colour {
    colour(look, &format!("table-{}", RING_COLOURS[ring.position() % COLOURS]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_of_144_tables_have_the_same_emblem_in_the_same_colour() {
        for look in [Look::Playful, Look::Sober] {
            let of = |table| (emblem(look, table), table_colour(look, table));
            let all: Vec<_> = TableNumber::all().take(144).map(of).collect();
            assert!(all.iter().enumerate().all(|(position, identity)| !all[..position].contains(identity)));
            assert_eq!(of(TableNumber(25)), (of(TableNumber(1)).0, colour(look, "table-3")));
        }
    }

    #[test]
    fn no_run_of_24_tables_has_an_emblem_twice() {
        for look in [Look::Playful, Look::Sober] {
            let emblems: Vec<_> = TableNumber::all().take(60).map(|table| emblem(look, table)).collect();
            assert!(emblems.windows(24).all(|run| !run[1..].contains(&run[0])));
        }
    }

    #[test]
    fn no_table_has_an_animal_in_the_sober_look() {
        let mut emblems = TableNumber::all().take(24).map(|table| emblem(Look::Sober, table));
        assert!(emblems.all(|emblem| ANIMALS.iter().all(|animal| animal.path != emblem)));
    }

    #[test]
    fn the_sober_look_has_its_own_light_colours_and_shares_the_rest() {
        assert_eq!([Look::Playful, Look::Sober].map(|look| hex(look, "felt")), ["14532d", "1e3552"]);
        assert_eq!(hex(Look::Sober, "red"), "b01818", "not the dark theme's");
    }
}
