//! The colours and drawings in `design/`, which the screens use too.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use tablehop_games::Suit;
use tablehop_tournament::TableNumber;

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
static ANIMALS: LazyLock<Vec<Animal>> = LazyLock::new(|| read(include_str!("../../../design/animals.json")));
pub(crate) static CARDS: LazyLock<Cards> = LazyLock::new(|| read(include_str!("../../../design/cards.json")));

/// The side of the square that an icon or an animal is drawn in.
pub(crate) const ICON_SIDE: f32 = 24.0;

#[derive(Deserialize)]
struct Animal {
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

/// The light theme's value of a token, such as `felt`.
pub(crate) fn colour(token: &str) -> Colour {
    let (_, digits) = TOKENS.split_once(&format!("--{token}: #")).expect("tokens.css has this colour");
    [0, 2, 4].map(|at| f32::from(u8::from_str_radix(&digits[at..at + 2], 16).expect("it has six digits")) / 255.0)
}

pub(crate) fn icon(name: &str) -> &'static str {
    ICONS[name]
}

/// A table's animal and colour. When the animals come round again, each takes the next colour.
/// `ui/src/design/table-identity.ts` does the same for the screens.
pub(crate) fn table_identity(table: TableNumber) -> (&'static str, Colour) {
    let position = table.position();
    let count = ANIMALS.len();
    (ANIMALS[position % count].path, colour(&format!("table-{}", (position + position / count) % count + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_of_144_tables_have_the_same_animal_in_the_same_colour() {
        let all: Vec<_> = TableNumber::all().take(144).map(table_identity).collect();
        assert!(all.iter().enumerate().all(|(position, identity)| !all[..position].contains(identity)));
        assert_eq!(table_identity(TableNumber(13)), (table_identity(TableNumber(1)).0, colour("table-2")));
    }
}
