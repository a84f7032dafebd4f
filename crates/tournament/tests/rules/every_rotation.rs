//! Every combination of ends, movers, ties, rings and players who stay, against the rulings written out again.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::RngExt;

use super::*;

/// One table's players with their tricks. These players' names sort as their ids do.
type Results = Vec<(u32, u32)>;

/// Where everybody sits after a rotation. `times_moved` is empty where the alphabet alone decides.
fn seats_after(
    results: &[Results],
    settings: &Settings,
    stayers: &[u32],
    times_moved: &BTreeMap<u32, u32>,
) -> BTreeMap<u32, usize> {
    let mut seats = BTreeMap::new();
    let mut free = Vec::new();
    for (table, players) in results.iter().enumerate() {
        seats.extend(players.iter().map(|&(id, _)| (id, table)));
        free.push(players.iter().copied().filter(|(id, _)| !stayers.contains(id)).collect::<Results>());
    }
    let rings = settings.rings as usize;
    let mut tables = 0..results.len();
    for ring in 0..rings {
        let size = results.len() / rings + usize::from(ring < results.len() % rings);
        let ring: Vec<usize> = tables.by_ref().take(size).collect();
        for (position, &table) in ring.iter().enumerate() {
            let is_circle = settings.ends == Ends::Circle;
            let above = (position + 1 < size || is_circle).then(|| ring[(position + 1) % size]);
            let below = (position > 0 || is_circle).then(|| ring[(position + size - 1) % size]);
            for nth in 0..settings.movers {
                for (neighbour, sign) in [(above, -1), (below, 1)] {
                    let both_are_large =
                        neighbour.is_some_and(|other| results[table].len().min(results[other].len()) >= 5);
                    if nth == 0 || both_are_large {
                        let order = |&(id, tricks): &(u32, u32)| (sign * tricks as i32, times_moved.get(&id), id);
                        let (mover, _) = free[table].iter().copied().min_by_key(order).unwrap();
                        free[table].retain(|&(id, _)| id != mover);
                        seats.insert(mover, neighbour.unwrap_or(table));
                    }
                }
            }
        }
    }
    seats
}

fn seats(room: &Room) -> BTreeMap<u32, usize> {
    let tables = room.event.game().tables.iter().enumerate();
    tables.flat_map(|(position, table)| table.seated().map(move |id| (id.0, position))).collect()
}

fn every_setting() -> Vec<Settings> {
    let mut all = Vec::new();
    for ends in [Ends::Circle, Ends::Ladder] {
        for ties in [TieRule::Alphabet, TieRule::FewestMoves] {
            all.extend([1, 2].map(|movers| Settings { ends, ties, movers, ..Settings::default() }));
        }
    }
    all
}

/// A room with any number of decks and rings that its players allow.
fn room_by_lot(players: usize, settings: Settings, rng: &mut ChaCha8Rng) -> Room {
    let decks = rng.random_range(players.div_ceil(6)..=players / 4) as u32;
    let rings = if rng.random() { 1 } else { rng.random_range(1..=decks / 2) };
    Room::of(players, Settings { decks: Some(decks), rings, ..settings })
}

fn play_by_lot(room: &mut Room, rng: &mut ChaCha8Rng) -> Vec<Results> {
    let mut results = Vec::new();
    for table in 1..=room.sizes().len() as u32 {
        let ids = room.seated(table);
        let tricks: Vec<u32> = ids.iter().map(|_| rng.random_range(2..5)).collect();
        room.score(table, None, &tricks, true).unwrap();
        results.push(ids.into_iter().zip(tricks).collect());
    }
    results
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn exactly_the_right_players_move(players in prop_oneof![3 => 8_usize..=60, 1 => 61_usize..=300], seed: u64) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        for settings in every_setting() {
            let mut room = room_by_lot(players, settings, rng);
            let sizes = room.sizes();
            // One to a table leaves every table all the movers that it may need.
            let stayers: Vec<u32> = (1..=sizes.len() as u32).filter(|_| rng.random()).map(|table| room.seated(table)[1]).collect();
            for &id in &stayers {
                room.stay(id);
            }
            let settings = room.event.settings.clone();
            let mut times_moved = BTreeMap::new();
            for _ in 0..3 {
                let before = seats(&room);
                let expected = seats_after(&play_by_lot(&mut room, rng), &settings, &stayers, &times_moved);
                room.rotate(false, &[]).unwrap();
                prop_assert_eq!(&seats(&room), &expected);
                prop_assert_eq!(&room.sizes(), &sizes);
                for (id, table) in expected.into_iter().filter(|_| settings.ties == TieRule::FewestMoves) {
                    *times_moved.entry(id).or_default() += u32::from(table != before[&id]);
                }
            }
        }
    }

    #[test]
    fn whoever_stays_and_whatever_is_skipped_or_picked_tables_keep_their_size_and_rings_their_players(
        players in 8_usize..=80,
        seed: u64,
    ) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        for settings in every_setting() {
            let mut room = room_by_lot(players, settings, rng);
            let stayers: Vec<u32> = (1..=players as u32).filter(|_| rng.random_ratio(1, 3)).collect();
            for &id in &stayers {
                room.stay(id);
            }
            let (sizes, rings) = (room.sizes(), room.event.rings());
            for _ in 0..3 {
                play_by_lot(&mut room, rng);
                let mut ways = Vec::new();
                for table in 1..=sizes.len() as u32 {
                    let free: Vec<u32> = room.seated(table).into_iter().filter(|id| !stayers.contains(id)).collect();
                    match (rng.random_range(0..8), &ids(&free)[..]) {
                        (0, _) => ways.push((table, RankingMethod::Skip)),
                        (1, &[up, down, ..]) => ways.push((table, RankingMethod::Pick { up, down })),
                        _ => {}
                    }
                }
                room.rotate(false, &ways).unwrap();
                prop_assert_eq!(&room.sizes(), &sizes);
                for step in room.event.last_moves() {
                    prop_assert!(!stayers.contains(&step.id.0));
                    prop_assert_eq!(rings.ring_of(step.from), rings.ring_of(step.to));
                }
            }
        }
    }
}

/// Of 6,000 players at tables of this size, the percentage who have not moved after three rotations. Each trick goes by lot.
fn never_moved(table_size: usize, settings: Settings) -> usize {
    let mut unmoved = 0;
    let players = 60;
    for seed in 0..100 {
        let mut room = Room::of(players, Settings { decks: Some((players / table_size) as u32), ..settings.clone() });
        room.rng = ChaCha8Rng::seed_from_u64(seed);
        room.event.apply(&Change::Practice);
        room.run(Command::GoTo { stage: Stage::Play, anyway: false });
        for _ in 0..3 {
            room.rotate(false, &[]).unwrap();
        }
        unmoved += journeys::reach(&room.event).never_moved.len();
    }
    (unmoved + players / 2) / players
}

/// `docs/reference/rules.md` has these figures.
#[test]
fn two_movers_and_ties_by_fewest_moves_leave_fewer_who_never_move() {
    let at_each_size = |settings: Settings| [4, 5, 6].map(|size| never_moved(size, settings.clone()));
    let standard = at_each_size(Settings::default());
    let two_movers = at_each_size(Settings { movers: 2, ..Settings::default() });
    let fewest_moves = at_each_size(Settings { ties: TieRule::FewestMoves, ..Settings::default() });
    assert_eq!([standard, two_movers, fewest_moves], [[13, 23, 31], [13, 1, 4], [9, 16, 23]]);
}
