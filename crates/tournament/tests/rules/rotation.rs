use proptest::prelude::*;
use rand::RngExt;

use super::*;

/// The first names that move up and down from a first table with these names and totals.
fn movers(names: [&str; 4], tricks: [u32; 4], language: &str) -> [(String, bool); 2] {
    let everyone = [&names[..], &["W", "X", "Y", "Z"]].concat();
    let mut room = Room::named(&everyone, Settings { language: language.into(), ..Settings::default() });
    room.totals(&[&tricks, &[9, 6, 4, 2]]);
    let moves = room.rotate(false, &[]).unwrap();
    [0, 1].map(|index| (names[moves[index].0 as usize - 1].to_owned(), moves[index].2))
}

fn tied(name: &str) -> (String, bool) {
    (name.into(), true)
}

#[test]
fn a_tie_for_the_most_or_the_fewest_goes_to_the_first_in_the_alphabet() {
    let names = ["Dan", "Cy", "Bo", "Al"];
    assert_eq!(movers(names, [8, 8, 4, 1], "en"), [tied("Cy"), ("Al".into(), false)]);
    assert_eq!(movers(names, [2, 2, 8, 9], "en"), [("Al".into(), false), tied("Cy")]);
}

#[test]
fn when_the_whole_table_ties_the_first_goes_up_and_the_second_down() {
    assert_eq!(movers(["Dan", "Cy", "Bo", "Al"], [5; 4], "en"), [tied("Al"), tied("Bo")]);
}

#[test]
fn equal_first_names_go_by_last_name_then_by_entry() {
    assert_eq!(movers(["Sam Wu", "sam Bell", "SAM", "Zed"], [5; 4], "en"), [tied("SAM"), tied("sam Bell")]);
    assert_eq!(movers(["Zed", "SAM WU", "sam wu", "Sam Wu"], [5; 4], "en"), [tied("SAM WU"), tied("sam wu")]);
}

#[test]
fn the_alphabet_is_that_of_the_events_language() {
    let room = Room::named(&["Zoe", "José", "João", "Eve", "Émile", "adam", "zz", "zzz"], Settings::default());
    let sorted = Alphabet::of(&room.event).sorted(room.event.players.values());
    let names: Vec<_> = sorted.iter().map(|player| player.person.first.as_str()).collect();
    assert_eq!(names[..6], ["adam", "Émile", "Eve", "João", "José", "Zoe"]);
    assert_eq!(movers(["Iñaki", "Inés", "Y", "Z"], [5; 4], "es")[0], tied("Inés"));
    assert_eq!(movers(["Iñaki", "Inés", "Y", "Z"], [5; 4], "en")[0], tied("Iñaki"));
}

#[test]
fn movers_pass_a_skipped_table_by() {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
    let moves = room.rotate(false, &[(2, RankingMethod::Skip)]).unwrap();
    assert_eq!(moves, [(1, 3, false), (4, 3, false), (9, 1, false), (12, 1, false)]);
}

#[test]
fn missing_results_block_a_rotation_until_each_table_is_covered() {
    let mut room = Room::of(16, Settings::default());
    room.totals(&[&[9, 6, 4, 2]]);
    room.score(2, Some(1), &[0, 1, 2, 4], false).unwrap();
    assert_eq!(
        room.rotate(false, &[(4, RankingMethod::Skip)]),
        Err(Refusal::ResultsMissing { tables: tables(&[2, 3]) })
    );
    let moves = room.rotate(true, &[(3, RankingMethod::Pick { up: PlayerId(10), down: PlayerId(11) })]).unwrap();
    let expected = [(1, 2), (4, 3), (8, 3), (5, 1), (10, 1), (11, 2)].map(|(id, to)| (id, to, false));
    assert_eq!(moves, expected, "table 4 handed in nothing, and is left out");
}

#[test]
fn a_pick_needs_two_people_of_that_table() {
    let mut room = Room::of(8, Settings::default());
    assert_eq!(
        room.rotate(true, &[(1, RankingMethod::Pick { up: PlayerId(1), down: PlayerId(1) })]),
        Err(Refusal::SamePick)
    );
    assert_eq!(
        room.rotate(true, &[(1, RankingMethod::Pick { up: PlayerId(1), down: PlayerId(5) })]),
        Err(Refusal::NotAtTable { id: PlayerId(5), table: TableNumber(1) })
    );
}

#[test]
fn a_lone_table_in_the_circle_moves_nobody() {
    let mut room = Room::of(8, Settings::default());
    room.totals(&[&[9, 6, 4, 2]]);
    assert_eq!(room.rotate(false, &[(2, RankingMethod::Skip)]), Ok(vec![]));
}

#[test]
fn a_repeated_rotation_does_not_end_the_next_game() {
    let mut room = Room::of(8, Settings::default());
    let command = Command::Rotate { game: 1, partial: true, ways: vec![] };
    room.run(command.clone());
    assert_eq!(room.attempt(command), Err(Refusal::GameHasPassed { game: 1 }));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn exactly_the_right_players_move(players in 8_usize..=300, ladder: bool, crowded: bool, seed: u64) {
        let ends = if ladder { Ends::Ladder } else { Ends::Circle };
        let decks = crowded.then_some(players.div_ceil(6) as u32);
        let mut room = Room::of(players, Settings { ends, decks, ..Settings::default() });
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let sizes = room.sizes();
        let last = sizes.len() as u32;
        for _ in 0..2 {
            let mut expected = std::collections::BTreeMap::new();
            for table in 1..=last {
                let ids = room.seated(table);
                let tricks: Vec<u32> = ids.iter().map(|_| rng.random_range(2..5)).collect();
                room.score(table, None, &tricks, true).unwrap();
                // These names sort as their ids do.
                let results = || tricks.iter().zip(&ids);
                let up = *results().min_by_key(|(n, id)| (100 - **n, **id)).unwrap().1;
                let down = *results().filter(|(_, id)| **id != up).min().unwrap().1;
                expected.extend(ids.iter().map(|&id| (id, table)));
                if !ladder || table < last {
                    expected.insert(up, table % last + 1);
                }
                if !ladder || table > 1 {
                    expected.insert(down, if table == 1 { last } else { table - 1 });
                }
            }
            room.rotate(false, &[]).unwrap();
            let mut seats: Vec<_> = (1..=last).flat_map(|t| room.seated(t).into_iter().map(move |id| (id, t))).collect();
            seats.sort();
            prop_assert_eq!(seats.len(), players);
            prop_assert_eq!(seats, expected.into_iter().collect::<Vec<_>>());
            prop_assert_eq!(&room.sizes(), &sizes);
        }
    }
}
