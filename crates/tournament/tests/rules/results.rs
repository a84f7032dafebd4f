use super::*;

#[test]
fn a_sum_that_is_off_is_questioned_but_an_impossible_count_is_refused() {
    let mut room = Room::of(9, Settings::default());
    assert_eq!(room.score(1, Some(1), &[1, 1, 1, 1, 2], false), Err(Refusal::SumIsOff { got: 6, expected: 5 }));
    assert_eq!(room.score(1, Some(1), &[1, 1, 1, 1, 2], true), Ok(()));
    let impossible = |count, most| Err(Refusal::CountImpossible { name: "P006".into(), count, most });
    assert_eq!(room.score(2, Some(1), &[8, 0, 0, 0], true), impossible(8, 7));
    assert_eq!(room.score(2, None, &[22, 0, 0, 0], true), impossible(22, 21));
    assert_eq!(room.score(2, Some(4), &[7, 0, 0, 0], true), Err(Refusal::NoSuchRound { round: 4, rounds: 3 }));
    assert_eq!(room.score(2, Some(1), &[7, 0, 0], true), Err(Refusal::CountMissing { names: vec!["P009".into()] }));
}

#[test]
fn totals_and_rounds_replace_each_other() {
    let mut room = Room::of(8, Settings::default());
    let first = |room: &Room| room.event.game().tables[0].total(PlayerId(1));
    room.score(1, Some(1), &[4, 1, 1, 1], false).unwrap();
    room.score(1, Some(3), &[2, 2, 2, 1], false).unwrap();
    assert_eq!(first(&room), Some(6));
    room.score(1, None, &[9, 4, 4, 4], false).unwrap();
    assert_eq!(first(&room), Some(9));
    room.score(1, Some(2), &[1, 2, 2, 2], false).unwrap();
    assert_eq!(first(&room), Some(1));
}

#[test]
fn correcting_an_earlier_game_moves_nobody() {
    let mut room = Room::of(8, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.rotate(false, &[]).unwrap();
    let before = room.event.clone();
    let counts = [(1, 2), (2, 4), (3, 6), (4, 9)].map(|(id, n)| Count { id: PlayerId(id), tricks: Some(n) }).to_vec();
    room.run(Command::Score { game: 1, table: TableNumber(1), round: None, counts, keep: false });
    assert_eq!(room.event.games[0].tables[0].total(PlayerId(4)), Some(9));
    assert_eq!((room.event.game(), room.event.last_moves()), (before.game(), before.last_moves()));
}

#[test]
fn finishing_moves_nobody_and_ends_the_games() {
    let mut room = Room::of(8, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.run(Command::Finish);
    assert_eq!((room.event.game_number(), room.seated(1)), (1, vec![1, 2, 3, 4]));
    assert_eq!(room.rotate(false, &[]), Err(Refusal::Finished));
}

#[test]
fn a_practice_event_fills_in_results_that_add_up() {
    let mut room = Room::of(13, Settings::default());
    room.event.apply(&Change::Practice);
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    assert_eq!(room.rotate(false, &[]).unwrap().len(), 6);
    assert!(room.event.game().tables.iter().all(|table| table.is_complete(3) && !table.has_off_sum(3)));
}
