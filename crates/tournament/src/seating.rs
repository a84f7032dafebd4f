//! How many tables there are, and who sits at which before play begins.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use rand::{Rng, seq::SliceRandom};

use crate::{CardGame, Player, Refusal, likeness::fold};

pub(crate) const TABLE_SIZES: RangeInclusive<usize> = 4..=6;
pub(crate) const ADVISED_PLAYERS: usize = 10;
/// The fewest tables of a tournament. With one there would be no rotation.
pub(crate) const LEAST_TABLES: usize = 2;
/// The size of table that is allowed in a group that cannot fill two usual tables, or that keeps its printed seats.
const SMALL_TABLE: usize = 3;
pub(crate) const LEAST_PLAYERS: usize = LEAST_TABLES * SMALL_TABLE;

/// The fewest that a table of this card game is ever given on purpose.
pub(crate) fn smallest_table(card_game: CardGame) -> usize {
    SMALL_TABLE.max(*card_game.players().start())
}

/// What a table should seat, in a group of this size.
pub(crate) fn table_sizes(players: usize, card_game: CardGame) -> RangeInclusive<usize> {
    let fills_usual_tables = players >= LEAST_TABLES * TABLE_SIZES.start();
    if fills_usual_tables { TABLE_SIZES } else { smallest_table(card_game)..=*TABLE_SIZES.end() }
}

/// The number of tables: as many as can each have four players, but at least two, and no more than there are decks.
pub(crate) fn table_count(players: usize, decks: Option<u32>) -> usize {
    (players / TABLE_SIZES.start()).max(LEAST_TABLES).min(decks.map_or(usize::MAX, |decks| decks as usize))
}

/// The size of each table. Lower numbers take the extra players.
pub(crate) fn sizes(players: usize, decks: Option<u32>, card_game: CardGame) -> Result<Vec<usize>, Refusal> {
    let least = LEAST_TABLES * smallest_table(card_game);
    if players < least {
        return Err(Refusal::TooFewPlayers { players, least });
    }
    let tables = table_count(players, decks);
    let needed = players.div_ceil(*TABLE_SIZES.end());
    if tables < needed {
        return Err(Refusal::TooFewTables { players, needed, decks: tables as u32 });
    }
    Ok((0..tables).map(|index| players / tables + usize::from(index < players % tables)).collect())
}

/// Gives each of `standing` a free seat. It spreads first those who have played before, then
/// each group, largest first.
pub(crate) fn fill<'a>(
    tables: &mut [Vec<&'a Player>],
    sizes: &[usize],
    mut standing: Vec<&'a Player>,
    rng: &mut impl Rng,
) {
    let group = |player: &Player| fold(&player.person.group);
    let mut company: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    let mut group_sizes: BTreeMap<String, usize> = BTreeMap::new();
    let mut experienced = vec![0; sizes.len()];
    for (index, table) in tables.iter().enumerate() {
        for player in table {
            company.entry(group(player)).or_insert_with(|| vec![0; sizes.len()])[index] += 1;
            experienced[index] += usize::from(player.played_before);
        }
    }
    for player in &standing {
        *group_sizes.entry(group(player)).or_default() += 1;
    }
    standing.shuffle(rng);
    standing.sort_by_cached_key(|player| (!player.played_before, Reverse(group_sizes[&group(player)]), group(player)));

    let mut lot: Vec<usize> = (0..sizes.len()).collect();
    lot.shuffle(rng);
    for player in standing {
        let mates = company.entry(group(player)).or_insert_with(|| vec![0; sizes.len()]);
        let room = |index: usize| sizes[index] - tables[index].len();
        let best = lot.iter().copied().filter(|&index| room(index) > 0).min_by_key(|&index| {
            (if player.played_before { experienced[index] } else { 0 }, mates[index], Reverse(room(index)))
        });
        let index = best.expect("the sizes add up to the players");
        mates[index] += 1;
        experienced[index] += usize::from(player.played_before);
        tables[index].push(player);
    }
}
