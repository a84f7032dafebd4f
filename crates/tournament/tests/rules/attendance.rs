use proptest::prelude::*;

use super::*;

#[test]
fn late_arrivals_share_out_the_smallest_tables_from_the_next_game() {
    let mut room = Room::of(13, Settings::default());
    for name in ["Kim", "Lee"] {
        room.run(Command::Add { person: person(name), when: When::NextGame });
    }
    assert_eq!(room.sizes(), [5, 4, 4]);
    room.rotate(true, &[]).unwrap();
    assert_eq!((room.seated(2).pop(), room.seated(3).pop()), (Some(14), Some(15)));
}

#[test]
fn somebody_who_joins_mid_game_changes_the_sum_but_is_not_ranked() {
    let mut room = Room::of(8, Settings::default());
    room.score(1, Some(1), &[3, 2, 1, 1], false).unwrap();
    room.run(Command::Add { person: person("Kim"), when: When::Now });
    assert!(matches!(room.score(1, Some(2), &[3, 2, 1, 1], false), Err(Refusal::CountMissing { .. })));
    room.score(1, Some(2), &[0, 0, 0, 0, 5], false).unwrap();
    room.score(1, Some(3), &[0, 0, 0, 0, 5], false).unwrap();
    room.score(1, Some(1), &[1, 4, 2, 0], false).unwrap();
    room.score(2, None, &[9, 6, 4, 2], false).unwrap();
    assert_eq!(room.rotate(false, &[]).unwrap()[..2], [(2, 2, false), (4, 2, false)]);
}

#[test]
fn somebody_who_leaves_keeps_their_tricks_is_not_moved_and_can_return() {
    let mut room = Room::of(10, Settings::default());
    room.score(1, Some(1), &[5, 0, 0, 0, 0], false).unwrap();
    room.run(Command::Leave { id: PlayerId(1) });
    room.score(1, Some(2), &[2, 2, 2, 1], false).unwrap();
    room.score(1, Some(3), &[1, 2, 2, 2], false).unwrap();
    room.score(2, None, &[5, 4, 3, 2, 1], false).unwrap();
    assert_eq!(room.rotate(false, &[]).unwrap()[..2], [(3, 2, true), (2, 2, true)]);
    assert_eq!((room.event.games[0].tables[0].total(PlayerId(1)), room.sizes()), (Some(5), vec![4, 5]));
    assert_eq!(room.attempt(Command::Remove { id: PlayerId(1) }), Err(Refusal::HasPlayed { name: "P001".into() }));
    room.run(Command::Return { id: PlayerId(1), when: When::Now });
    assert!(room.event.game().tables[0].ranked().any(|id| id == PlayerId(1)));
}

#[test]
fn a_table_with_one_ranked_player_is_left_out() {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2]]);
    room.score(3, None, &[9, 6, 4, 2], false).unwrap();
    (5..=7).map(PlayerId).for_each(|id| room.run(Command::Leave { id }));
    assert_eq!(room.rotate(false, &[]).unwrap(), [(1, 3, false), (4, 3, false), (9, 1, false), (12, 1, false)]);
}

#[test]
fn a_rebalance_may_close_a_table_but_renumbers_none() {
    let mut room = Room::of(12, Settings::default());
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Leave { id: PlayerId(5) });
    assert_eq!(notices(&room.event), [Notice::TableSmall { table: TableNumber(2), players: 3 }]);
    assert_eq!(rebalance(&room.event).len(), 3);
    room.run(Command::Rebalance { anyway: false });
    room.rotate(true, &[]).unwrap();
    assert_eq!(room.event.game().tables.iter().map(|table| table.number).collect::<Vec<_>>(), tables(&[1, 3]));
    assert_eq!(room.sizes(), [6, 5]);
}

#[test]
fn importing_again_adds_only_the_new_and_keeps_namesakes_apart() {
    let mut room = Room::with(["José O'Núñez", "Sam Wu", "Sam Wu"].map(person).to_vec(), Settings::default());
    let again = ["sam wu", "JOSE O’NUNEZ", "Sam Wu", "Sam Wu", "Kit"].map(person).to_vec();
    room.run(Command::Import { people: again, played_before: vec![], identified: vec![] });
    let names: Vec<_> = room.event.players.values().map(|player| player.person.full_name()).collect();
    assert_eq!(names, ["José O'Núñez", "Sam Wu", "Sam Wu", "Sam Wu", "Kit"]);
}

#[test]
fn moves_that_are_accepted_in_mid_game_wait_and_the_next_in_order_goes_up() {
    let mut room = Room::of(13, Settings::default());
    room.totals(&[&[1, 2, 3, 4, 5], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.run(Command::Leave { id: PlayerId(13) });
    room.run(Command::Rebalance { anyway: false });
    assert_eq!(
        (room.sizes(), room.event.transfers()),
        (vec![5, 4, 3], vec![Transfer { id: PlayerId(5), from: TableNumber(1), to: TableNumber(3) }])
    );
    assert!(room.event.game().tables[0].ranked().any(|id| id == PlayerId(5)) && rebalance(&room.event).is_empty());
    assert_eq!(room.rotate(false, &[]).unwrap()[0], (4, 2, false));
    assert_eq!((room.sizes(), room.event.table_for(PlayerId(5))), (vec![4, 4, 4], Some(TableNumber(3))));
}

#[test]
fn movers_pass_by_a_table_that_is_to_close() {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.run(Command::Leave { id: PlayerId(5) });
    room.run(Command::Rebalance { anyway: false });
    assert_eq!(room.rotate(false, &[]).unwrap(), [(1, 3, false), (4, 3, false), (9, 1, false), (12, 1, false)]);
    assert_eq!(room.sizes(), [6, 5]);
}

#[test]
fn a_waiting_move_is_cancelled_by_moving_back_or_by_a_pick() {
    let mut room = Room::of(8, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.run(Command::Swap { a: PlayerId(2), b: PlayerId(6), anyway: false });
    room.run(Command::Move { id: PlayerId(6), table: TableNumber(2), anyway: false });
    assert_eq!(room.event.transfers(), [Transfer { id: PlayerId(2), from: TableNumber(1), to: TableNumber(2) }]);
    room.run(Command::Settle {
        table: TableNumber(1),
        way: RankingMethod::Pick { up: PlayerId(2), down: PlayerId(3) },
    });
    assert_eq!(room.event.transfers(), []);
}

#[test]
fn a_proposal_keeps_the_table_whose_sheet_a_latecomer_has_read() {
    let mut room = Room::of(12, Settings::default());
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    (9..=11).map(PlayerId).for_each(|id| room.run(Command::Leave { id }));
    room.run(Command::Add { person: person("Zed"), when: When::NextGame });
    room.run(Command::Rebalance { anyway: false });
    room.rotate(true, &[]).unwrap();
    assert_eq!((room.sizes(), room.event.table_for(PlayerId(13))), (vec![5, 5], Some(TableNumber(3))));
}

#[test]
fn a_seat_is_given_back_only_to_somebody_who_has_missed_nothing() {
    let mut room = Room::of(10, Settings::default());
    let is_ranked = |room: &Room, id| room.event.game().tables[0].ranked().any(|other| other == PlayerId(id));
    room.score(1, Some(1), &[1, 1, 1, 1, 1], false).unwrap();
    (1..=3).map(PlayerId).for_each(|id| room.run(Command::Leave { id }));
    (1..=2).map(PlayerId).for_each(|id| room.run(Command::Return { id, when: When::NextGame }));
    assert!(is_ranked(&room, 1) && is_ranked(&room, 2));
    room.run(Command::Return { id: PlayerId(2), when: When::MidGame });
    assert!(!is_ranked(&room, 2));
    room.score(1, Some(2), &[1, 2, 2, 2], false).unwrap();
    room.run(Command::Return { id: PlayerId(3), when: When::NextGame });
    assert_eq!(room.event.players[&PlayerId(3)].presence, Presence::Waiting { table: TableNumber(1) });
}

#[test]
fn a_mistaken_untick_gives_back_the_pick_and_asks_nobody_to_read_again() {
    let mut room = Room::of(10, Settings::default());
    let way = RankingMethod::Pick { up: PlayerId(2), down: PlayerId(3) };
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Add { person: person("Zed"), when: When::Now });
    room.run(Command::Settle { table: TableNumber(1), way });
    for id in ids(&[2, 11]) {
        room.run(Command::Leave { id });
        room.run(Command::Return { id, when: When::NextGame });
    }
    assert_eq!(room.event.game().tables[0].way, way);
    assert_eq!([2, 11].map(|id| room.event.sheet_to_read(PlayerId(id))), [None, Some(TableNumber(1))]);
}

#[test]
fn a_latecomer_who_comes_back_to_a_full_table_is_given_no_second_sheet() {
    let mut room = Room::of(10, Settings::default());
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Add { person: person("Zed"), when: When::NextGame });
    room.run(Command::Leave { id: PlayerId(11) });
    room.run(Command::Add { person: person("Kim"), when: When::NextGame });
    room.run(Command::Return { id: PlayerId(11), when: When::NextGame });
    assert_eq!(
        (room.event.table_for(PlayerId(11)), room.event.sheet_to_read(PlayerId(11))),
        (Some(TableNumber(2)), Some(TableNumber(1)))
    );
}

#[test]
fn a_proposal_names_the_table_where_somebody_sits_while_their_move_waits() {
    let mut room = Room::of(13, Settings::default());
    room.totals(&[&[1, 2, 3, 4, 5]]);
    (12..=13).map(PlayerId).for_each(|id| room.run(Command::Leave { id }));
    room.run(Command::Rebalance { anyway: false });
    (12..=13).map(PlayerId).for_each(|id| room.run(Command::Return { id, when: When::NextGame }));
    let proposal = rebalance(&room.event);
    assert_eq!(proposal.iter().map(|step| (step.from.0, step.to.0)).collect::<Vec<_>>(), [(3, 3), (3, 3)]);
    room.run(Command::Rebalance { anyway: false });
    assert_eq!(room.event.transfers(), []);
}

#[test]
fn a_table_that_closed_during_set_up_is_revealed_only_if_its_sheet_may_have_been_read() {
    for (stage, revealed) in [(Stage::Practise, vec![1, 2]), (Stage::Play, vec![1, 2, 3])] {
        let mut room = Room::of(13, Settings::default());
        (12..=13).map(PlayerId).for_each(|id| room.run(Command::Leave { id }));
        room.run(Command::Rebalance { anyway: false });
        room.run(Command::GoTo { stage, anyway: false });
        assert_eq!(room.event.tables_used(), tables(&revealed));
    }
}

#[test]
fn an_edit_leaves_alone_what_it_does_not_name() {
    let mut room = Room::of(8, Settings::default());
    room.run(Command::Edit { id: PlayerId(1), details: vec![Detail::Last("Okafor".into()), Detail::Age(Some(9))] });
    room.run(Command::Edit { id: PlayerId(1), details: vec![Detail::Group("Owls".into())] });
    assert_eq!(
        room.event.players[&PlayerId(1)].person,
        Person { group: "Owls".into(), age: Some(9), ..person("P001 Okafor") }
    );
}

/// The fewest moves, by trying every size that each table, or a new one, could end with.
fn fewest_moves(sizes: &[usize], players: usize, tables: usize) -> Option<usize> {
    let Some((&size, rest)) = sizes.split_first() else { return (players == 0 && tables >= 2).then_some(0) };
    let with = |end: usize| {
        let others = fewest_moves(rest, players.checked_sub(end)?, tables + usize::from(end > 0))?;
        Some(others + size.saturating_sub(end))
    };
    [0, 4, 5, 6].into_iter().filter_map(with).min()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_rebalance_moves_the_fewest_people(
        players in 8_usize..20,
        leavers in prop::collection::btree_set(1_u32..20, 0..8),
        arrivals in 0..10,
    ) {
        let mut room = Room::of(players, Settings::default());
        room.run(Command::GoTo { stage: Stage::Play, anyway: false });
        (0..arrivals).for_each(|_| room.run(Command::Add { person: person("New"), when: When::Now }));
        leavers.into_iter().filter(|&id| id as usize <= players).map(PlayerId).for_each(|id| room.run(Command::Leave { id }));
        let sizes = [room.sizes(), vec![0; 3]].concat();
        let fewest = fewest_moves(&sizes, sizes.iter().sum(), 0).unwrap_or(0);
        prop_assert_eq!(rebalance(&room.event).len(), fewest);
        if fewest > 0 {
            room.run(Command::Rebalance { anyway: false });
            prop_assert!(room.sizes().iter().all(|size| (4..=6).contains(size)));
        }
    }
}
