use tablehop_tournament::journeys::*;

use super::*;

impl Room {
    fn playing(card_game: CardGame, players: usize) -> Self {
        let mut room = Self::of(players, Settings::default());
        room.run(Command::CardGame { card_game });
        room
    }

    fn place(&mut self, table: u32, places: &[(u32, Option<u32>)]) -> Result<(), Refusal> {
        let places = places.iter().map(|&(id, place)| Placing { id: PlayerId(id), place }).collect();
        self.attempt(Command::Places { game: self.event.game_number(), table: TableNumber(table), places })
    }

    fn places(&mut self, table: u32, places: &[u32]) -> Result<(), Refusal> {
        self.place(table, &self.seated(table).into_iter().zip(places.iter().copied().map(Some)).collect::<Vec<_>>())
    }
}

#[test]
fn the_best_place_moves_up_and_the_worst_down_with_the_alphabet_for_ties() {
    let mut room = Room::playing(CardGame::Cheat, 12);
    room.places(1, &[4, 2, 2, 1]).unwrap();
    room.places(2, &[2, 1, 3, 3]).unwrap();
    assert_eq!(room.rotate(false, &[]), Err(Refusal::ResultsMissing { tables: tables(&[3]) }));
    room.places(3, &[1, 1, 1, 1]).unwrap();
    let expected = [(4, 2, false), (1, 3, false), (6, 3, false), (7, 1, true), (9, 1, true), (10, 2, true)];
    assert_eq!(room.rotate(false, &[]).unwrap(), expected);
}

#[test]
fn a_result_needs_everyone_once_a_first_place_and_no_place_beyond_the_table() {
    let mut room = Room::playing(CardGame::Ragnarok, 8);
    let name = || "P004".to_owned();
    for place in [0, 5] {
        assert_eq!(room.places(1, &[1, 2, 3, place]), Err(Refusal::PlaceImpossible { name: name(), place, most: 4 }));
    }
    assert_eq!(room.places(1, &[2, 2, 3, 4]), Err(Refusal::NoFirstPlace));
    assert_eq!(room.places(1, &[1, 2, 3]), Err(Refusal::CountMissing { names: vec![name()] }));
    assert_eq!(room.place(1, &[(4, Some(1)), (4, Some(2))]), Err(Refusal::CountTwice { name: name() }));
    assert_eq!(room.score(1, None, &[9, 6, 4, 2], true), Err(Refusal::NeedsPlaces));
    assert_eq!(Room::of(8, Settings::default()).places(1, &[1, 2, 3, 4]), Err(Refusal::NeedsTricks));
    for last in [4, 3] {
        room.places(1, &[1, 2, 2, last]).unwrap();
        assert_eq!(room.event.game().tables[0].place(PlayerId(4)), Some(last));
    }
}

#[test]
fn those_who_came_or_went_may_have_a_place_but_do_not_move() {
    let mut room = Room::playing(CardGame::Cheat, 8);
    room.places(2, &[1, 2, 3, 4]).unwrap();
    room.run(Command::Leave { id: PlayerId(1) });
    room.run(Command::Add { person: person("Nia"), when: When::MidGame });
    room.place(1, &[(2, Some(1)), (3, Some(2)), (4, Some(3)), (9, None)]).unwrap();
    room.place(1, &[(1, Some(1)), (2, Some(2)), (3, Some(3)), (4, Some(4)), (9, Some(5))]).unwrap();
    let beyond = room.place(1, &[(2, Some(2)), (3, Some(3)), (4, Some(5)), (9, Some(1))]);
    assert_eq!(beyond, Err(Refusal::PlaceImpossible { name: "P004".into(), place: 5, most: 4 }));
    room.place(1, &[(2, Some(2)), (3, Some(3)), (4, Some(4)), (9, Some(1))]).unwrap();
    assert_eq!(room.rotate(false, &[]).unwrap()[..2], [(2, 2, false), (4, 2, false)]);
}

#[test]
fn the_card_game_is_chosen_while_setting_up_and_outdates_the_sheets() {
    let mut room = Room::of(8, Settings::default());
    room.run(Command::ShuffleRules { shuffled: true });
    room.event.apply(&Change::Printed([1, 2].map(TableNumber).map(|table| (table, room.event.sheet_of(table))).into()));
    room.run(Command::CardGame { card_game: CardGame::Cheat });
    assert!(room.event.card_game() == CardGame::Cheat && room.event.rules_are_shuffled());
    assert_eq!(room.event.tables_unprinted(), tables(&[1, 2]));
    room.run(Command::ShuffleRules { shuffled: false });
    assert_eq!(room.event.rules_of(TableNumber(2)), CardGame::Cheat.standard_order()[1]);
    room.places(1, &[1, 2, 3, 4]).unwrap();
    assert_eq!(room.attempt(Command::CardGame { card_game: CardGame::Ragnarok }), Err(Refusal::RulesAreFixed));
}

#[test]
fn the_leader_is_told_of_repeated_sheets_and_of_a_table_that_cannot_play() {
    assert_eq!(notices(&Room::playing(CardGame::Cheat, 64).event), []);
    assert_eq!(notices(&Room::playing(CardGame::Cheat, 68).event), [Notice::SheetsRepeat { after: 16 }]);
    let mut room = Room::playing(CardGame::Ragnarok, 8);
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    room.run(Command::Leave { id: PlayerId(1) });
    assert_eq!(
        notices(&room.event),
        [Notice::TableUnplayable { table: TableNumber(1), players: 3, least: 4, most: 8 }]
    );
}

#[test]
fn newcomers_are_measured_by_the_players_that_they_finished_ahead_of() {
    let mut room = Room::playing(CardGame::ClownStandoff, 8);
    (1..=2).for_each(|table| room.places(table, &[1, 2, 3, 4]).unwrap());
    room.rotate(false, &[]).unwrap();
    assert_eq!(room.seated(1), [2, 3, 5, 8]);
    room.places(1, &[1, 2, 2, 4]).unwrap();
    let Shares { newcomers, hosts } = shares(&room.event);
    assert_eq!(newcomers, Share { results: 2, tricks: 1, even: 2.5 });
    assert_eq!(hosts, Share { results: 2, tricks: 4, even: 2.5 });
    assert!(!prompts(&room.event).iter().any(|prompt| matches!(prompt, Prompt::SumsOff { .. })));
}

#[test]
fn a_practice_event_fills_in_places() {
    let mut room = Room::playing(CardGame::Ragnarok, 12);
    room.event.apply(&Change::Practice);
    room.run(Command::GoTo { stage: Stage::Play, anyway: false });
    let mut places: Vec<_> = (1..=4).map(PlayerId).filter_map(|id| room.event.game().tables[0].place(id)).collect();
    places.sort();
    assert_eq!(places, [1, 2, 3, 3]);
    assert_eq!(room.rotate(false, &[]).unwrap().len(), 6);
}
