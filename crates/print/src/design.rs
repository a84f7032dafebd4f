//! The colours and drawings in `design/`, which the screens use too.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use tablehop_games::Suit;
use tablehop_tournament::{Look, TableNumber};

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

/// A table's emblem and colour. When the emblems come round again, each takes the next colour.
/// `ui/src/design/table-identity.ts` does the same for the screens.
pub(crate) fn table_identity(look: Look, table: TableNumber) -> (&'static str, Colour) {
    let emblems = if look == Look::Sober { &SOBER_EMBLEMS } else { &ANIMALS };
    let position = table.position();
    let count = emblems.len();
    (emblems[position % count].path, colour(look, &format!("table-{}", (position + position / count) % count + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_of_144_tables_have_the_same_emblem_in_the_same_colour() {
        for look in [Look::Playful, Look::Sober] {
            let of = |table| table_identity(look, table);
            let all: Vec<_> = TableNumber::all().take(144).map(of).collect();
            assert!(all.iter().enumerate().all(|(position, identity)| !all[..position].contains(identity)));
            assert_eq!(of(TableNumber(13)), (of(TableNumber(1)).0, colour(look, "table-2")));
        }
    }

    #[test]
    fn no_table_has_an_animal_in_the_sober_look() {
        let mut emblems = TableNumber::all().take(12).map(|table| table_identity(Look::Sober, table).0);
        assert!(emblems.all(|emblem| ANIMALS.iter().all(|animal| animal.path != emblem)));
    }

    #[test]
    fn the_sober_look_has_its_own_light_colours_and_shares_the_rest() {
        assert_eq!([Look::Playful, Look::Sober].map(|look| hex(look, "felt")), ["14532d", "1e3552"]);
        assert_eq!(hex(Look::Sober, "red"), "b01818", "not the dark theme's");
    }
}
