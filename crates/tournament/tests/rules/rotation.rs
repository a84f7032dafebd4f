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

fn with_two_movers(players: usize, decks: u32, ends: Ends) -> Room {
    Room::of(players, Settings { movers: 2, decks: Some(decks), ends, ..Settings::default() })
}

#[test]
fn two_go_each_way_only_between_tables_that_both_have_five() {
    let mut room = with_two_movers(14, 3, Ends::Circle);
    room.totals(&[&[5, 4, 3, 2, 1], &[5, 4, 3, 2, 1], &[9, 6, 4, 2]]);
    let expected = [(1, 2), (2, 2), (5, 3), (6, 3), (10, 1), (9, 1), (11, 1), (14, 2)];
    assert_eq!(room.rotate(false, &[]).unwrap(), expected.map(|(id, to)| (id, to, false)));
    assert_eq!(room.sizes(), [5, 5, 4]);
}

#[test]
fn with_two_movers_a_level_table_goes_up_and_down_in_turn_and_two_who_go_together_had_no_tie_to_settle() {
    let mut room = with_two_movers(10, 2, Ends::Circle);
    room.totals(&[&[3; 5], &[6, 6, 1, 1, 1]]);
    let level = [(1, 2, true), (3, 2, true), (2, 2, true), (4, 2, true)];
    let together = [(6, 1, false), (7, 1, false), (8, 1, true), (9, 1, true)];
    assert_eq!(room.rotate(false, &[]).unwrap(), [level, together].concat());
}

#[test]
fn a_pick_or_too_few_free_players_leave_one_mover_on_both_sides() {
    let mut picked = with_two_movers(10, 2, Ends::Ladder);
    picked.totals(&[&[5, 4, 3, 2, 1]]);
    let pick = RankingMethod::Pick { up: PlayerId(7), down: PlayerId(8) };
    assert_eq!(picked.rotate(false, &[(2, pick)]).unwrap(), [(1, 2, false), (8, 1, false)]);

    let mut held = with_two_movers(10, 2, Ends::Circle);
    held.stay(1);
    held.stay(2);
    held.totals(&[&[5, 4, 3, 2, 1], &[5, 4, 3, 2, 1]]);
    let expected = [(3, 2), (4, 2), (5, 2), (6, 1), (10, 1), (9, 1)];
    assert_eq!(held.rotate(false, &[]).unwrap(), expected.map(|(id, to)| (id, to, false)));
}

#[test]
fn by_fewest_moves_a_tie_moves_whoever_has_stayed_though_they_come_later_in_the_alphabet() {
    let mut room = Room::of(8, Settings { ties: TieRule::FewestMoves, ..Settings::default() });
    room.totals(&[&[5; 4], &[5; 4]]);
    assert_eq!(room.rotate(false, &[]).unwrap(), [(1, 2, true), (2, 2, true), (5, 1, true), (6, 1, true)]);
    room.totals(&[&[5; 4], &[5; 4]]);
    assert_eq!(room.rotate(false, &[]).unwrap(), [(3, 2, true), (4, 2, true), (7, 1, true), (8, 1, true)]);
}

#[test]
fn the_next_in_order_goes_for_a_player_who_stays_and_no_tie_gives_that_away() {
    let mut room = Room::of(8, Settings::default());
    room.stay(1);
    room.stay(8);
    room.totals(&[&[8, 8, 3, 2], &[9, 6, 4, 2]]);
    assert_eq!(room.rotate(false, &[]).unwrap(), [(2, 2, false), (4, 2, false), (5, 1, false), (7, 1, false)]);
    assert_eq!(journeys::reach(&room.event).never_moved, ids(&[3, 6]));
}

#[test]
fn a_table_with_one_free_player_is_passed_by() {
    let mut room = Room::of(12, Settings::default());
    for id in [5, 6, 7] {
        room.stay(id);
    }
    room.totals(&[&[9, 6, 4, 2][..]; 3]);
    assert_eq!(room.rotate(false, &[]).unwrap(), [(1, 3, false), (4, 3, false), (9, 1, false), (12, 1, false)]);
}

#[test]
fn a_player_who_stays_is_never_picked_nor_proposed_for_a_move() {
    let mut room = Room::of(13, Settings::default());
    let pick = RankingMethod::Pick { up: PlayerId(6), down: PlayerId(7) };
    room.run(Command::Settle { table: TableNumber(2), way: pick });
    room.stay(6);
    assert_eq!(room.event.game().tables[1].way, RankingMethod::Counts);
    assert_eq!(room.rotate(true, &[(2, pick)]), Err(Refusal::CannotBePicked { name: "P006".into() }));

    room.run(Command::Leave { id: PlayerId(13) });
    let proposed = rebalance(&room.event)[0].id;
    room.stay(proposed.0);
    assert!(matches!(rebalance(&room.event)[..], [Transfer { id, .. }] if id != proposed));
}

#[test]
fn a_table_is_not_closed_round_somebody_who_turns_out_to_stay() {
    let mut room = Room::of(20, Settings::default());
    room.totals(&[&[9, 6, 4, 2][..]; 5]);
    room.run(Command::Leave { id: PlayerId(1) });
    room.run(Command::Rebalance { anyway: false });
    room.stay(2);
    assert_eq!(room.event.transfers(), []);
    room.run(Command::Rebalance { anyway: false });
    room.rotate(false, &[]).unwrap();
    assert!(room.seated(1).contains(&2) && room.sizes().iter().all(|&size| size >= 4), "{:?}", room.sizes());
}
