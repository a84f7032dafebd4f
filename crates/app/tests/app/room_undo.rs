//! On phones, Undo takes back the leader's last decision, and never play.

use serde_json::{Value, json};
use tablehop_games::CardGame::{self, *};
use tablehop_host::Edit;
use tablehop_tournament::*;

use crate::{meeting::open_host, phones::Room};

fn in_round(round: u32) -> Room {
    let mut room = Room::full(SevenCardBridge, 3, 1);
    room.play_until(|room| room.view(0)["scene"]["round"] == round && room.view(0)["hands"][0]["count"] == 5);
    room
}

fn rotation(game: u32) -> Command {
    Command::Rotate { game, partial: true, ways: Vec::new() }
}

#[test]
fn an_undone_finish_brings_the_game_back_and_its_winner_moves_up() {
    let room = in_round(3);
    let games = room.games();
    room.meeting.run(Command::Finish);
    let mut room = room.restarted(|_| ());
    room.meeting.undo();
    assert_eq!(room.games(), games);

    room.play_until(|room| !room.view(0)["places"].is_null());
    let shown = room.view(0);
    room.play_until(|room| room.scene(0)["is"] == "moving");
    let event = room.event();
    let counted: Vec<_> = (1..=4).map(|id| event.games[0].tables[0].total(PlayerId(id))).collect();
    assert_eq!(json!(counted), shown["scene"]["totals"]);
    let up = event.last_moves().iter().find(|step| step.from.0 == 1 && step.direction == Direction::Up).unwrap();
    assert_eq!(shown["places"][up.id.0 as usize - 1], 1);
}

#[test]
fn an_undone_rotation_calls_the_movers_back_and_doing_it_again_goes_on_with_the_same_cards() {
    let do_again: [fn(&Room); 2] = [|room| room.meeting.redo(), |room| room.meeting.run(rotation(1))];
    for do_again in do_again {
        let mut room = Room::full(SevenCardBridge, 2, 1);
        room.play_until(|room| room.scene(0)["game"] == 2 && room.view(0)["scene"]["round"] == 2);
        let (games, event) = (room.games(), room.event());
        let movers = |room: &Room| (0..8).filter(|&phone| room.scene(phone)["changes_table"] == true).count();

        assert_eq!(room.meeting.edit(json!({ "ask": "undo" })).unwrap_err().code(), "back-to-game");
        room.meeting.undo_anyway();
        assert!(movers(&room) == 4 && room.overview()["notice"] == "game-is-over");
        assert_eq!(room.meeting.evening()["current"]["say"], Value::Null);
        room.wait(600);
        assert!((0..8).all(|phone| room.scene(phone)["game"] == 1 && room.scene(phone)["until"] == "leader"));

        do_again(&room);
        assert_eq!(movers(&room), 4);
        room.wait(6);
        assert!(room.games() == games && room.event().games == event.games);
    }
}

#[test]
fn one_undo_takes_back_a_call_of_time_and_the_rotation_that_came_of_it() {
    for card_game in CardGame::ALL {
        let mut room = Room::full(card_game, 2, 1);
        room.admit(None, "Nia");
        room.play_until(|room| room.view(0)["step"].as_u64() > Some(5));
        let (games, event) = (room.games(), room.event());
        room.lead(json!({ "to": "call-time" }));
        for seconds in [0, 20] {
            room.wait(seconds);
            assert_eq!(room.meeting.last_step()["kind"], "time-called");
        }
        room.play_until(|room| room.view(0)["step"].as_u64() > Some(2));
        let second_games = room.games();
        let resume = |room: &mut Room| room.lead(json!({ "to": "pause", "on": false }));

        // The room pauses, so a Redo that comes late still leads to the same second game.
        room.meeting.undo_anyway();
        room.wait(600);
        room.meeting.redo();
        resume(&mut room);
        room.wait_until(|room| room.scene(0)["game"] == 2);
        assert!(room.games() == second_games, "{card_game:?}");

        room.meeting.undo_anyway();
        resume(&mut room);
        room.wait(6);
        assert!(room.games() == games && room.event().games == event.games, "{card_game:?}");
    }
}

#[test]
fn the_tricks_of_a_round_that_time_is_called_in_count_and_are_no_miscount() {
    let mut room = in_round(2);
    let totals = room.view(0)["scene"]["totals"].take();
    room.lead(json!({ "to": "call-time" }));
    let table = room.event().game().tables[0].clone();
    assert_eq!(json!([1, 2, 3, 4].map(|id| table.total(PlayerId(id)))), totals);
    assert!(table.columns().len() == 2 && !table.has_off_sum(3));
    room.meeting.undo();
    assert_eq!(room.event().game().tables[0].columns().len(), 1);
}

#[test]
fn going_back_to_practice_in_mid_game_is_asked_about_and_the_game_outlasts_other_seats() {
    let mut room = in_round(2);
    let (games, event) = (room.games(), room.event());
    assert_eq!(room.meeting.edit(json!({ "ask": "undo" })).unwrap_err().code(), "back-to-practice");
    room.meeting.undo_anyway();
    assert!(room.scene(0)["sheet"].is_object());

    room.meeting.run(Command::Leave { id: PlayerId(4) });
    room.go_to(Stage::Play);
    room.play_until(|room| room.view(0)["step"] == 3);
    room.meeting.undo_anyway();
    room.meeting.undo();
    let mut room = room.restarted(|_| ());
    room.go_to(Stage::Play);
    assert!(room.games()[..4] == games[..4] && room.event().game().tables[0] == event.game().tables[0]);
}

#[test]
fn what_another_program_undoes_and_redoes_costs_no_trick() {
    let mut room = Room::full(SevenCardBridge, 2, 1);
    room.meeting.run(Command::Swap { a: PlayerId(2), b: PlayerId(5), anyway: true });
    room.play_until(|room| room.view(0)["scene"]["round"] == 2);
    let (games, event) = (room.games(), room.event());
    for edit in [Edit::Undo, Edit::Redo] {
        open_host(&room.meeting.path("e.tablehop")).edit(edit).unwrap();
        room.meeting.app.look_for_changes();
        room.wait(7);
    }
    assert!(room.games() == games && room.event().games == event.games);
}

#[test]
fn a_latecomer_who_has_played_is_not_shown_the_sheet_when_the_rotation_is_undone() {
    let mut room = Room::full(SevenCardBridge, 1, 1);
    room.admit(None, "Nia");
    room.read(8);
    assert!(room.scene(8)["sheet"].is_object());
    room.play_until(|room| room.scene(8)["game"] == 2);
    room.meeting.undo();
    assert_eq!(room.scene(8), json!({ "is": "waiting", "until": "next-game", "sheet": null }));
}

#[test]
fn a_rotation_cannot_be_redone_once_play_has_outdated_it_but_an_admission_can() {
    let mut room = in_round(1);
    room.admit(None, "Nia");
    room.meeting.run(rotation(1));
    room.meeting.undo();
    room.meeting.undo();
    room.play_until(|room| room.view(0)["scene"]["round"] == 2);
    room.meeting.redo();
    assert_eq!(room.scene(8)["is"], "reading");
    assert_eq!(room.meeting.edit(json!({ "ask": "redo" })).unwrap_err().code(), "nothing-to-redo");
}

#[test]
fn undo_names_the_leaders_last_act_however_many_rounds_come_in_and_keeps_those() {
    let mut room = in_round(1);
    let named = |room: &Room, field: &str| room.meeting.last_step()[field].take();
    assert_eq!(named(&room, "begins"), "play");
    room.admit(None, "Nia Long");
    room.play_until(|room| room.view(0)["scene"]["round"] == 3);
    assert_eq!([named(&room, "kind"), named(&room, "name")], ["admission", "Nia"]);
    room.meeting.mirror(true);
    assert_eq!(named(&room, "name"), Value::Null);

    let (games, tables) = (room.games(), room.event().game().tables.clone());
    room.meeting.undo();
    assert!(room.scene(8)["is"] == "asking" && room.event().players.len() == 8);
    assert!(room.games() == games && room.event().game().tables == tables);
}

#[test]
fn whatever_took_a_phone_out_of_the_game_is_undone_with_its_seat_and_without_its_sheet() {
    let slips = [
        json!({ "to": "remove", "player": 1 }),
        json!({ "to": "disconnect", "phone": 1 }),
        json!({ "to": "bench", "who": { "player": 1 }, "on": true }),
    ];
    for slip in slips {
        let mut room = in_round(1);
        let before = room.screen(0);
        room.lead(slip.clone());
        let after = room.scene(0);
        assert!(after["is_sent_away"] == true || after["benched"] == true, "{slip}");
        assert_eq!(room.meeting.last_step()["name"], "P1");

        let room = room.restarted(|_| ());
        room.meeting.undo();
        let scene = room.scene(0);
        assert!(scene["table"] == before["scene"]["table"] && scene["sheet"].is_null(), "{slip}");
        room.meeting.redo();
        assert_eq!(room.scene(0)["is"], after["is"]);
    }
}

#[test]
fn a_player_who_is_deleted_from_the_list_comes_back_with_their_phone() {
    let mut room = Room::setting_up(SevenCardBridge, 9);
    room.admit(Some(9), "");
    room.meeting.run(Command::Remove { id: PlayerId(9) });
    assert_eq!(room.scene(0)["is_sent_away"], true);
    room.meeting.undo();
    assert_eq!(room.screen(0)["name"], "P9");
}

#[test]
fn admitting_all_is_one_step() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    for (phone, name) in ["Nia", "Omar", "P1"].into_iter().enumerate() {
        room.phones.push(room.connect(0, None));
        room.ask(phone, json!({ "ask": "join", "player": null, "name": name }));
    }
    room.lead(json!({ "to": "admit", "phones": [1, 2, 3] }));
    assert_eq!(room.meeting.last_step()["others"], 2);
    room.meeting.undo();
    assert!(room.event().players.len() == 8 && (0..3).all(|phone| room.scene(phone)["is"] == "asking"));
}

#[test]
fn no_change_of_seats_or_rounds_has_a_table_start_again() {
    let mut room = Room::full(SevenCardBridge, 2, 1);
    room.meeting.run(Command::Swap { a: PlayerId(1), b: PlayerId(5), anyway: true });
    room.play_until(|room| room.view(0)["step"] == 3);
    let games = room.games();
    let fewer_rounds = json!({ "ask": "run", "command": Command::Configure { setting: Setting::Rounds(1) } });
    for edit in [json!({ "ask": "undo" }), fewer_rounds] {
        assert_eq!(room.meeting.edit(edit).unwrap_err().code(), "table-is-playing");
    }
    let back_to_practice = json!({ "ask": "run", "command": Command::GoTo { stage: Stage::Practise, anyway: true } });
    assert_eq!(room.meeting.edit(back_to_practice).unwrap_err().code(), "play-has-begun");

    // Somebody who is seated at once has no cards, and so is not ranked.
    let person = Person { first: "Nia".into(), ..Person::default() };
    room.meeting.run(Command::Add { person, when: When::Now });
    assert_eq!(room.games(), games);
    room.play_until(|room| room.scene(0)["is"] == "moving");
    assert!(room.event().last_moves().iter().all(|step| step.id != PlayerId(9)));
}

#[test]
fn a_round_that_the_leader_types_stands_until_it_is_undone_or_cleared() {
    let mut room = in_round(2);
    let first_round = |room: &Room| json!(room.event().game().tables[0].column(Some(1)));
    let played = first_round(&room);
    let counts = (1..=4).map(|id| Count { id: PlayerId(id), tricks: Some(if id == 1 { 1 } else { 2 }) }).collect();
    room.meeting.run(Command::Score { game: 1, table: TableNumber(1), round: Some(1), counts, keep: false });
    room.play_until(|room| room.view(0)["scene"]["round"] == 3);
    assert!(first_round(&room)["1"] == 1 && first_round(&room) != played && room.meeting.last_step()["table"] == 1);

    room.meeting.undo();
    assert!(first_round(&room) == played && room.event().game().tables[0].columns().len() == 2);
    room.meeting.redo();
    room.meeting.run(Command::ClearScores { game: 1, table: TableNumber(1) });
    assert_eq!(first_round(&room), played);
}

#[test]
fn a_table_is_ready_only_by_playing_and_that_is_no_step_to_undo() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    room.admit(Some(1), "");
    room.go_to(Stage::Practise);
    room.read(0);
    room.lead(json!({ "to": "call-time" }));
    assert!(room.event().ready.is_empty());
    room.play_until(|room| room.overview()["tables"][0]["doing"] == "ready");
    assert_eq!(room.meeting.last_step()["begins"], "practise");
    room.meeting.undo();
    assert!(room.event().ready.is_empty());
}
