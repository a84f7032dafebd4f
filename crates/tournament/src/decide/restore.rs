//! Going back to an earlier seating, such as the one that was printed, with whoever is here now.

use rand::Rng;

use super::draft::Draft;
use crate::{
    Change, Event, Game, PlayerId, PlayerSeat, Presence, Stage, TableNumber,
    seating::{TABLE_SIZES, smallest_table},
};

/// The changes that seat everyone as in `earlier`, but for the fewest that a table needs to be able to play. It gives
/// nothing if those tables cannot hold the players, or the sheets are out.
pub fn restore_seats(event: &Event, earlier: &Game, rng: &mut impl Rng) -> Option<Vec<Change>> {
    if event.stage != Stage::SetUp || event.game().tables.is_empty() {
        return None;
    }
    let tables = seating_like(event, earlier)?;
    let mut draft = Draft::of(event, rng);
    let count = tables.len();
    for (number, players) in TableNumber::all().zip(tables) {
        let seats: Vec<PlayerSeat> = players.iter().copied().map(PlayerSeat::new).collect();
        let dealer = earlier.table(number).and_then(|table| table.dealer).filter(|id| players.contains(id));
        draft.set_seats(number, seats.clone());
        if dealer.is_some() {
            draft.push(Change::Seats { table: number, seats, dealer });
        }
    }
    for surplus in event.game().tables.iter().filter(|table| table.number.position() >= count) {
        draft.set_seats(surplus.number, Vec::new());
    }
    Some(draft.changes_from(event))
}

/// The players of tables 1, 2 and so on.
fn seating_like(event: &Event, earlier: &Game) -> Option<Vec<Vec<PlayerId>>> {
    let playing: Vec<PlayerId> = event.with_presence(Presence::Playing).map(|player| player.id).collect();
    let still_playing = |number| -> Vec<PlayerId> {
        let seated = earlier.table(number).into_iter().flat_map(|table| table.seated());
        seated.filter(|id| playing.contains(id)).collect()
    };
    let highest = earlier.tables.last()?.number;
    let mut tables: Vec<_> = TableNumber::all().take_while(|&number| number <= highest).map(still_playing).collect();
    while tables.last().is_some_and(Vec::is_empty) {
        tables.pop();
    }
    let least = smallest_table(event.card_game());
    let room = least * tables.len()..=TABLE_SIZES.end() * tables.len();
    let has_decks = event.settings.decks.is_none_or(|decks| tables.len() <= decks as usize);
    if tables.len() < 2 || !room.contains(&playing.len()) || !has_decks {
        return None;
    }

    let mut standing: Vec<PlayerId> = playing.iter().copied().filter(|&id| earlier.table_of(id).is_none()).collect();
    loop {
        let smallest = (0..tables.len()).min_by_key(|&index| tables[index].len())?;
        if standing.is_empty() && tables[smallest].len() >= least {
            return Some(tables);
        }
        let mover = match standing.pop() {
            Some(id) => id,
            None => tables.iter_mut().max_by_key(|table| table.len())?.pop()?,
        };
        tables[smallest].push(mover);
    }
}
