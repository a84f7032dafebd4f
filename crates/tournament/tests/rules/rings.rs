use super::*;

fn camp() -> Room {
    Room::of(120, Settings { rings: 4, ..Settings::default() })
}

fn ring_sizes(room: &Room) -> Vec<usize> {
    room.event.rings().split(&room.event.tables_in_room()).iter().map(|ring| ring.tables.len()).collect()
}

fn note_signs_printed(room: &mut Room) {
    room.event.apply(&Change::RingsPrinted(room.event.rings_to_print()));
}

/// Ticks people off the list, the last first, until this many are here.
fn keep_only(room: &mut Room, players: u32) {
    room.run(Command::Attend { ids: (players + 1..=120).map(PlayerId).collect(), here: false });
}

fn configure(room: &mut Room, setting: Setting) -> Result<(), Refusal> {
    room.attempt(Command::Configure { setting })
}

#[test]
fn rings_are_as_equal_as_can_be_and_have_two_tables_or_more() {
    let mut room = camp();
    assert_eq!(ring_sizes(&room), [8, 8, 7, 7]);
    assert_eq!(configure(&mut room, Setting::Rings(16)), Err(Refusal::TooManyRings { tables: 30, most: 15 }));
    keep_only(&mut room, 112);
    assert_eq!(ring_sizes(&room), [7; 4]);
    keep_only(&mut room, 20);
    assert_eq!(ring_sizes(&room), [3, 2]);
}

#[test]
fn printed_rings_stand_when_fewer_come_and_a_table_left_alone_joins_the_ring_before() {
    let mut room = camp();
    note_signs_printed(&mut room);
    keep_only(&mut room, 112);
    assert_eq!((ring_sizes(&room), notices(&room.event)), (vec![8, 8, 7, 5], vec![]));
    keep_only(&mut room, 96);
    assert_eq!(ring_sizes(&room), [8, 8, 8]);
    assert_eq!(notices(&room.event), [Notice::RingJoined { table: TableNumber(24) }]);
    note_signs_printed(&mut room);
    assert_eq!((ring_sizes(&room), notices(&room.event)), (vec![8, 8, 8], vec![]), "the new signs say so");
    configure(&mut room, Setting::Rings(2)).unwrap();
    assert_eq!(ring_sizes(&room), [12, 12]);
    configure(&mut room, Setting::Rings(4)).unwrap();
    assert_eq!(ring_sizes(&room), [6; 4]);
}

#[test]
fn printed_rings_take_in_a_few_more_tables_and_give_way_to_many() {
    let mut room = camp();
    keep_only(&mut room, 80);
    note_signs_printed(&mut room);
    room.run(Command::Attend { ids: (81..=96).map(PlayerId).collect(), here: true });
    assert_eq!(ring_sizes(&room), [5, 5, 5, 9]);
    room.run(Command::Attend { ids: (97..=100).map(PlayerId).collect(), here: true });
    assert_eq!(ring_sizes(&room), [7, 6, 6, 6]);
}

#[test]
fn a_kit_has_rings_for_all_who_are_expected_though_few_names_are_in() {
    let mut room = Room::of(12, Settings { expected: Some(120), ..Settings::default() });
    configure(&mut room, Setting::Rings(4)).unwrap();
    assert_eq!((room.event.rings().count(), room.event.as_planned().rings()), (1, camp().event.rings()));
}

#[test]
fn once_the_set_up_is_over_nobody_who_leaves_changes_the_rings_or_the_plan() {
    let mut room = Room::of(44, Settings { rings: 2, ..Settings::default() });
    let (rings, plan) = (room.event.rings(), room.event.plan());
    room.run(Command::BeginGame { anyway: false });
    for id in 1..=8 {
        room.run(Command::Leave { id: PlayerId(id) });
    }
    room.rotate(true, &[]).unwrap();
    assert_eq!((room.event.rings(), room.event.plan(), plan.moves), (rings, plan, 2));
    assert_eq!(configure(&mut room, Setting::Rings(3)), Err(Refusal::RingsAreFixed));
}

#[test]
fn small_tables_are_mended_within_their_ring_where_that_can_be_done() {
    let mut room = Room::of(34, Settings { rings: 2, ..Settings::default() });
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Leave { id: PlayerId(34) });
    let rings = room.event.rings();
    let crossings = |room: &Room| -> Vec<bool> {
        rebalance(&room.event).iter().map(|step| rings.ring_of(step.from) != rings.ring_of(step.to)).collect()
    };
    assert_eq!(crossings(&room), [false; 3], "table 1 has one to spare, but is in the other ring");

    let mut room = Room::of(17, Settings { rings: 2, ..Settings::default() });
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Leave { id: PlayerId(17) });
    assert!(matches!(rebalance(&room.event)[..], [Transfer { from: TableNumber(1), to: TableNumber(4), .. }]));
}

#[test]
fn a_ring_is_left_with_one_table_only_when_another_cannot_play_and_the_leader_is_told() {
    let mut room = Room::of(16, Settings { rings: 2, ..Settings::default() });
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Leave { id: PlayerId(1) });
    assert_eq!(rebalance(&room.event), []);
    room.run(Command::Leave { id: PlayerId(2) });
    room.run(Command::Rebalance { anyway: false });
    assert_eq!(notices(&room.event), [Notice::LoneTable { table: TableNumber(2) }]);
}

#[test]
fn a_plain_meeting_gets_no_suggestion_and_a_camp_or_large_tables_get_theirs() {
    let suggested = |players, settings| suggestions(&Room::of(players, settings).event);
    for players in [8, 12, 16, 22, 30, 40] {
        assert_eq!(suggested(players, Settings::default()), [], "{players}");
    }
    assert_eq!(suggestions(&Event::default()), []);
    let typing = Suggestion::SelfMoving { counts: 360, minutes: 2 };
    assert_eq!(suggested(120, Settings::default()), [Suggestion::Rings { people: 120, rings: 4 }, typing]);
    assert_eq!(suggested(120, Settings { rings: 4, ..Settings::default() }), [typing]);
    assert_eq!(
        suggested(120, Settings { rings: 2, rounds: 1, ..Settings::default() }).len(),
        1,
        "15 tables are too many"
    );
    assert_eq!(suggested(30, Settings { decks: Some(6), ..Settings::default() }), [Suggestion::TwoMovers]);
    assert_eq!(suggested(30, Settings { decks: Some(6), movers: 2, ..Settings::default() }), []);
}

#[test]
fn each_ring_has_a_chart_of_its_own_journeys_and_a_large_room_without_rings_has_several() {
    let charts = |rings| {
        let mut room = Room::of(120, Settings { rings, ..Settings::default() });
        room.totals(&[&[9, 6, 4, 2][..]; 30]);
        room.rotate(false, &[]).unwrap();
        journey_charts(&room.event)
    };
    for (chart, ring) in charts(4).iter().zip(1..) {
        assert_eq!((chart.ring, chart.paths.len()), (Some(RingNumber(ring)), 4 * chart.tables.len()));
        assert!(chart.paths.iter().all(|path| path.stops.len() == 2 && chart.tables.contains(&path.first_rules)));
    }
    let unringed = charts(1);
    assert_eq!(unringed.iter().map(|chart| (chart.ring, chart.tables.len())).collect::<Vec<_>>(), [(None, 15); 2]);
    assert_eq!(unringed.iter().flat_map(|chart| &chart.paths).map(|path| path.stops.len()).sum::<usize>(), 240);
}
