use proptest::prelude::*;

use super::*;

#[test]
fn lower_tables_take_the_extra_players() {
    for (players, sizes) in [(8, &[4, 4][..]), (10, &[5, 5]), (11, &[6, 5]), (13, &[5, 4, 4]), (23, &[5, 5, 5, 4, 4])] {
        assert_eq!(Room::of(players, Settings::default()).sizes(), sizes);
    }
    assert_eq!(Room::of(23, Settings { decks: Some(4), ..Settings::default() }).sizes(), [6, 6, 6, 5]);
}

#[test]
fn too_few_players_or_decks_are_refused_and_nine_get_a_remark() {
    let start = Command::GoTo { stage: Stage::Practise, anyway: true };
    let mut room = Room::with(vec![person("A"); 5], Settings::default());
    assert_eq!(room.attempt(start.clone()), Err(Refusal::TooFewPlayers { players: 5, least: 6 }));
    let mut room = Room::with(vec![person("A"); 13], Settings { decks: Some(2), ..Settings::default() });
    assert_eq!(room.attempt(start), Err(Refusal::TooFewTables { players: 13, needed: 3, decks: 2 }));
    assert_eq!(notices(&Room::of(9, Settings::default()).event), [Notice::FewPlayers { players: 9, advised: 10 }]);
    assert_eq!(notices(&Room::of(10, Settings::default()).event), []);
}

#[test]
fn six_or_seven_play_at_two_tables_where_the_card_game_allows_three() {
    for (players, sizes) in [(6, [3, 3]), (7, [4, 3])] {
        let mut room = Room::of(players, Settings::default());
        assert_eq!(room.sizes(), sizes);
        assert_eq!(notices(&room.event), [Notice::FewPlayers { players, advised: 10 }]);

        room.run(Command::CardGame { card_game: CardGame::Ragnarok });
        assert_eq!(room.event.seating_problem(), Some(Refusal::TooFewPlayers { players, least: 8 }));
        room.run(Command::CardGame { card_game: CardGame::Cheat });
        room.run(Command::GoTo { stage: Stage::Play, anyway: true });
        assert!(room.sizes() == sizes && notices(&room.event).is_empty() && rebalance(&room.event).is_empty());
    }
    let planned = Room::with(vec![], Settings { expected: Some(6), ..Settings::default() }).event.tables_planned();
    assert_eq!(planned, tables(&[1, 2]));
}

#[test]
fn a_table_of_two_in_a_small_group_is_made_up_to_three() {
    let mut room = Room::of(7, Settings::default());
    room.run(Command::GoTo { stage: Stage::Play, anyway: true });
    room.run(Command::Leave { id: PlayerId(7) });
    assert_eq!(notices(&room.event), [Notice::TableSmall { table: TableNumber(2), players: 2 }]);
    room.run(Command::Rebalance { anyway: false });
    assert_eq!([1, 2].map(|table| room.seated(table).len()), [3, 3]);
}

#[test]
fn ages_suggest_an_audience_and_never_change_the_leaders_answer() {
    for (ages, audience) in [
        (&[][..], Audience::Teenagers),
        (&[8, 9, 42], Audience::Children),
        (&[11, 12], Audience::Children),
        (&[11, 12, 17], Audience::Teenagers),
        (&[18], Audience::Adults),
    ] {
        assert_eq!(Audience::of_ages(ages.iter().copied()), audience, "{ages:?}");
    }
    let children = vec![Person { age: Some(8), ..person("Kim") }];
    assert_eq!(Room::with(children, Settings::default()).event.settings.audience, Audience::Teenagers);
}

#[test]
fn the_oldest_deals() {
    let people = [11, 14, 12, 13, 15, 11, 11, 16].map(|age| Person { age: Some(age), ..person("A") });
    let mut room = Room::with(people.to_vec(), Settings::default());
    room.run(Command::Reseat { in_order: true, anyway: false });
    let dealers = |room: &Room| room.event.game().tables.iter().map(|t| t.dealer.unwrap().0).collect::<Vec<_>>();
    assert_eq!(dealers(&room), [2, 8]);
    room.rotate(
        false,
        &[
            (1, RankingMethod::Pick { up: PlayerId(2), down: PlayerId(1) }),
            (2, RankingMethod::Pick { up: PlayerId(5), down: PlayerId(6) }),
        ],
    )
    .unwrap();
    assert_eq!(dealers(&room), [5, 8]);
}

#[test]
fn those_who_have_played_before_are_spread() {
    let mut room = Room::with(vec![], Settings::default());
    room.run(Command::Import { people: vec![person("A"); 20], played_before: (0..5).collect(), identified: vec![] });
    for table in 1..=5 {
        assert_eq!(room.seated(table).iter().filter(|&&id| id <= 5).count(), 1);
    }
}

#[test]
fn one_absence_keeps_the_other_seats() {
    let mut room = Room::of(14, Settings::default());
    room.run(Command::Attend { ids: ids(&[7]), here: false });
    assert_eq!(
        [1, 2, 3].map(|table| room.seated(table)),
        [vec![1, 2, 3, 4, 5], vec![6, 8, 9, 10], vec![11, 12, 13, 14]]
    );
}

#[test]
fn using_more_tables_than_were_printed_is_questioned() {
    let mut room = Room::of(12, Settings::default());
    room.event.apply(&Change::Printed([1, 2].map(TableNumber).map(|table| (table, room.event.sheet_of(table))).into()));
    assert_eq!(notices(&room.event), [Notice::Unprinted { tables: tables(&[3]) }]);
    let start = |anyway| Command::GoTo { stage: Stage::Practise, anyway };
    assert_eq!(room.attempt(start(false)), Err(Refusal::Unprinted { tables: tables(&[3]) }));
    room.run(Command::Configure { setting: Setting::Rounds(2) });
    assert_eq!(room.event.tables_unprinted(), tables(&[1, 2, 3]), "the sheets state the rounds");
    room.run(start(true));
}

#[test]
fn reseating_is_questioned_only_between_handing_out_and_silence() {
    let mut room = Room::of(8, Settings::default());
    let swap = |anyway| Command::Swap { a: PlayerId(1), b: PlayerId(8), anyway };
    room.run(swap(false));
    room.run(Command::GoTo { stage: Stage::Practise, anyway: false });
    assert_eq!(room.attempt(swap(false)), Err(Refusal::SheetsAreOut));
    assert_eq!(room.attempt(Command::Reseat { in_order: false, anyway: false }), Err(Refusal::SheetsAreOut));
    room.run(swap(true));
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(swap(false));
    assert_eq!(room.seated(1), [2, 3, 4, 8]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn everyone_is_seated_once_and_each_group_is_spread(groups in prop::collection::vec(0..9_u8, 8..=300)) {
        let people = groups.iter().map(|group| Person { group: group.to_string(), ..person("A") }).collect();
        let room = Room::with(people, Settings::default());
        let sizes = room.sizes();
        prop_assert_eq!(sizes.len(), groups.len() / 4);
        prop_assert!(sizes.is_sorted_by(|a, b| a >= b) && sizes[0] <= sizes[sizes.len() - 1] + 1);
        let tables: Vec<_> = (1..=sizes.len() as u32).map(|table| room.seated(table)).collect();
        let mut everyone = tables.concat();
        everyone.sort();
        prop_assert_eq!(everyone, (1..=groups.len() as u32).collect::<Vec<_>>());
        for group in 0..9 {
            let each = || tables.iter().map(|ids| ids.iter().filter(|&&id| groups[id as usize - 1] == group).count());
            prop_assert!(each().max().unwrap() <= each().sum::<usize>().div_ceil(sizes.len()));
        }
    }
}
