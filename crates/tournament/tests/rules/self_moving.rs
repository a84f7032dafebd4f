use tablehop_tournament::{
    journeys::{Totals, prompts, totals},
    rotation::{self, Ways},
};

use super::*;

fn without_names(expected: u32) -> Room {
    let mut room = Room::with(Vec::new(), Settings { expected: Some(expected), ..Settings::default() });
    room.run(Command::SelfMoving { on: true });
    room
}

#[test]
fn an_evening_without_names_counts_only_its_games_and_tables() {
    let mut room = without_names(12);
    for _ in 0..2 {
        assert_eq!(room.rotate(false, &[]), Ok(Vec::new()));
    }
    room.run(Command::Finish);
    room.run(Command::Hands { guess: Guess::Cheating, count: 9 });
    room.run(Command::Reveal { shown: true });
    assert_eq!(totals(&room.event), Totals { games: 3, tables: 3, players: 0, moved: None });
    assert_eq!(room.event.tables_used(), tables(&[1, 2, 3]));
    assert_eq!(room.attempt(Command::Step(Step::Journeys.into())), Err(Refusal::NotYet));
}

#[test]
fn after_changing_over_the_earlier_games_keep_their_results_and_no_seat_is_known() {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.rotate(false, &[]).unwrap();
    let first_game = room.event.games[0].clone();
    room.run(Command::SelfMoving { on: true });
    assert_eq!(room.sizes(), [4, 4, 4], "the seats are known until the tables next move");
    room.rotate(false, &[]).unwrap();
    assert_eq!((room.sizes(), room.event.tables_in_room()), (Vec::new(), tables(&[1, 2, 3])));

    let table = TableNumber(1);
    for command in [
        Command::SelfMoving { on: false },
        Command::Add { person: person("Late"), when: When::Now },
        Command::Move { id: PlayerId(1), table, anyway: true },
        Command::Settle { table, way: RankingMethod::Skip },
        Command::Score { game: 3, table, round: None, counts: Vec::new(), keep: true },
    ] {
        assert_eq!(room.attempt(command.clone()), Err(Refusal::SelfMoving), "{command:?}");
    }
    room.run(Command::Finish);
    assert_eq!(room.event.games[0], first_game);
    assert_eq!(totals(&room.event), Totals { games: 3, tables: 3, players: 12, moved: None });
    assert!(prompts(&room.event).is_empty());
}

#[test]
fn changing_over_in_the_last_game_loses_no_journey() {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.rotate(false, &[]).unwrap();
    room.run(Command::SelfMoving { on: true });
    room.run(Command::Finish);
    assert_eq!(totals(&room.event), Totals { games: 2, tables: 3, players: 12, moved: Some(6) });
}

#[test]
fn names_that_come_during_the_set_up_are_seated_and_used() {
    let mut room = without_names(12);
    let people = (1..=8).map(|n| person(&format!("P{n}"))).collect();
    room.run(Command::Import { people, played_before: Vec::new(), identified: vec![] });
    assert_eq!((room.event.self_moving, room.sizes()), (false, vec![4, 4]));
}

#[test]
fn once_the_tables_are_taken_only_the_leader_opens_or_closes_one() {
    let mut room = without_names(12);
    assert_eq!(room.attempt(Command::TablesInUse { count: 4 }), Err(Refusal::NotYet));
    room.rotate(false, &[]).unwrap();
    room.run(Command::Configure { setting: Setting::Expected(Some(16)) });
    assert_eq!(room.event.tables_in_room(), tables(&[1, 2, 3]));
    for (count, numbers) in [(4, &[1, 2, 3, 4][..]), (2, &[1, 2])] {
        room.run(Command::TablesInUse { count });
        assert_eq!(room.event.tables_in_room(), tables(numbers));
    }
    assert!(matches!(room.attempt(Command::TablesInUse { count: 1 }), Err(Refusal::OutOfRange { least: 2, .. })));
}

#[test]
fn the_ways_pass_by_a_closed_table_and_end_only_on_a_ladder() {
    let ways = |ends| -> Vec<_> {
        let numbers = |Ways { up, down, .. }| [up, down].map(|to| to.map(|table| table.0));
        rotation::ways(&Room::of(16, Settings { ends, ..Settings::default() }).event, &tables(&[1, 2, 4]))
            .into_iter()
            .map(numbers)
            .collect()
    };
    assert_eq!(ways(Ends::Circle), [[Some(2), Some(4)], [Some(4), Some(1)], [Some(1), Some(2)]]);
    assert_eq!(ways(Ends::Ladder), [[Some(2), None], [Some(4), Some(1)], [None, Some(2)]]);
}
