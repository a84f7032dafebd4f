use tablehop_tournament::journeys::*;

use super::*;

/// Three tables of four and three games. P001 goes up twice; P004 goes down and comes back.
fn played() -> Room {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.rotate(false, &[]).unwrap();
    assert_eq!([1, 2, 3].map(|table| room.seated(table)), [[2, 3, 8, 9], [6, 7, 1, 12], [10, 11, 4, 5]]);
    room.totals(&[&[9, 8, 3, 1], &[5, 5, 9, 1], &[5, 4, 9, 3]]);
    room.rotate(false, &[]).unwrap();
    room.event.apply(&Change::Begun { game: 3 });
    room.run(Command::Finish);
    room
}

#[test]
fn a_game_that_never_began_did_not_happen_until_it_is_given_a_result() {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.rotate(false, &[]).unwrap();
    room.run(Command::Finish);
    assert_eq!(totals(&room.event), Totals { games: 1, tables: 3, players: 12, moved: Some(0) });
    assert!(prompts(&room.event).is_empty() && flows(&room.event).is_empty());
    room.totals(&[&[9, 6, 4, 2]]);
    assert_eq!(totals(&room.event), Totals { games: 2, tables: 3, players: 12, moved: Some(6) });
}

#[test]
fn a_table_that_closed_before_the_first_game_is_revealed_and_its_players_are_newcomers() {
    let mut room = Room::of(12, Settings::default());
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Leave { id: PlayerId(9) });
    room.run(Command::Rebalance { anyway: false });
    room.event.apply(&Change::Begun { game: 1 });
    room.run(Command::Finish);
    assert_eq!(room.event.tables_used(), tables(&[1, 2, 3]));
    assert_eq!(totals(&room.event), Totals { games: 1, tables: 2, players: 11, moved: Some(3) });
    assert_eq!(
        journey_charts(&room.event)[0].paths.iter().filter(|path| path.first_rules == TableNumber(3)).count(),
        3
    );
}

#[test]
fn newcomers_are_set_beside_an_even_share_of_their_own_tables() {
    let Shares { newcomers, hosts } = shares(&played().event);
    assert_eq!(newcomers, Share { results: 6, tricks: 26, even: 31.0 });
    assert_eq!(hosts, Share { results: 6, tricks: 36, even: 31.0 });
}

#[test]
fn prompts_come_from_what_happened() {
    let names = |ids: &[u32]| ids.iter().map(|id| format!("P{id:03}")).collect();
    let expected = [
        Prompt::MostRules { names: names(&[1, 12]), count: 3 },
        Prompt::CameBack { names: names(&[4, 5, 9]) },
        Prompt::SumsOff { game: 2, tables: tables(&[2]) },
    ];
    assert_eq!(prompts(&played().event), expected);
}

#[test]
fn a_table_is_named_for_its_newcomers_only_if_another_had_fewer() {
    let most_newcomers = |ends| {
        let mut room = Room::of(12, Settings { ends, ..Settings::default() });
        room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2], &[9, 6, 4, 2]]);
        room.rotate(false, &[]).unwrap();
        prompts(&room.event).into_iter().find(|prompt| matches!(prompt, Prompt::MostNewcomers { .. }))
    };
    assert_eq!(most_newcomers(Ends::Circle), None);
    assert_eq!(most_newcomers(Ends::Ladder), Some(Prompt::MostNewcomers { tables: tables(&[2]), count: 2 }));
}

#[test]
fn flows_account_for_everyone_between_games() {
    let flows = flows(&played().event);
    assert_eq!(flows.iter().map(|flow| flow.people).sum::<u32>(), 24);
    assert!(flows.contains(&TableFlow { after_game: 1, from: TableNumber(3), to: TableNumber(1), people: 1 }));
}

#[test]
fn the_leader_sees_who_has_neither_moved_nor_had_a_newcomer() {
    let mut room = Room::of(12, Settings::default());
    room.totals(&[&[9, 6, 4, 2], &[9, 6, 4, 2]]);
    room.rotate(true, &[]).unwrap();
    let expected = Reach { never_moved: ids(&[2, 3, 6, 7, 9, 10, 11, 12]), untouched: ids(&[9, 10, 11, 12]) };
    assert_eq!(reach(&room.event), expected);
}

#[test]
fn only_the_reveal_opens_the_later_steps_and_it_can_be_taken_back() {
    let mut room = Room::of(8, Settings::default());
    assert_eq!(room.attempt(Command::Reveal { shown: true }), Err(Refusal::NotFinished));
    room.run(Command::Finish);
    assert_eq!(room.attempt(Command::Step(Step::Rules.into())), Err(Refusal::NotYet));
    room.run(Command::Reveal { shown: true });
    assert_eq!(room.event.talk.step, Step::Owning);
    room.run(Command::Step(Step::Life.into()));
    room.run(Command::Reveal { shown: false });
    assert_eq!((room.event.talk.step, room.event.talk.revealed), (Step::Guesses, false));
}

#[test]
fn only_those_who_are_still_here_raise_a_hand_or_are_invited_to_speak() {
    let mut room = Room::of(8, Settings::default());
    room.rotate(
        false,
        &[
            (1, RankingMethod::Pick { up: PlayerId(1), down: PlayerId(2) }),
            (2, RankingMethod::Pick { up: PlayerId(5), down: PlayerId(6) }),
        ],
    )
    .unwrap();
    room.rotate(
        false,
        &[
            (1, RankingMethod::Pick { up: PlayerId(3), down: PlayerId(5) }),
            (2, RankingMethod::Pick { up: PlayerId(1), down: PlayerId(7) }),
        ],
    )
    .unwrap();
    room.event.apply(&Change::Begun { game: 3 });
    room.run(Command::Leave { id: PlayerId(1) });
    room.run(Command::Finish);
    let prompts = journeys::prompts(&room.event);
    assert!(prompts.contains(&journeys::Prompt::CameBack { names: vec!["P005".into()] }), "{prompts:?}");
    assert!(!format!("{prompts:?}").contains("P001"));

    room.run(Command::Hands { guess: Guess::Cheating, count: 7 });
    let refusal = room.attempt(Command::Hands { guess: Guess::Cheating, count: 8 });
    assert_eq!(refusal, Err(Refusal::OutOfRange { setting: "hands", least: 0, most: 7 }));
}

#[test]
fn each_path_keeps_its_first_rules_and_has_a_lane_of_its_own() {
    let paths = journey_charts(&played().event).remove(0).paths;
    let tables = |path: &JourneyPath| path.stops.iter().map(|stop| stop.table.0).collect::<Vec<_>>();
    let from_table_1: Vec<_> = paths.iter().filter(|path| path.first_rules == TableNumber(1)).map(tables).collect();
    assert_eq!(from_table_1, [[1, 1, 1], [1, 1, 2], [1, 2, 3], [1, 3, 1]]);
    let stops = || paths.iter().flat_map(|path| &path.stops);
    let lanes: std::collections::BTreeSet<_> = stops().map(|stop| (stop.game, stop.table, stop.lane)).collect();
    assert!(lanes.len() == 36 && stops().all(|stop| stop.lanes == 4 && stop.lane < 4));
}
