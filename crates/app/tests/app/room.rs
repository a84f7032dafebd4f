//! The room of phones in made-up time: nobody who is absent or slow holds a table up.

use serde_json::{Value, json};
use tablehop_games::CardGame;
use tablehop_tournament::*;

use crate::phones::Room;

#[test]
fn a_tournament_ends_by_itself_though_nobody_ever_moves() {
    for card_game in CardGame::ALL {
        let mut room = Room::in_play(card_game, 6);
        room.disconnect(1);
        room.wait_until(|room| room.screen(0)["scene"]["is"] == "over");
        let event = room.event();
        assert_eq!((event.games.len(), event.last_moves().len()), (2, 4), "{card_game:?}");
        assert!(event.games.iter().flat_map(|game| &game.tables).all(|table| table.is_complete(event.rounds())));
    }
}

#[test]
fn a_turn_waits_for_a_person_less_for_a_lost_phone_and_not_at_all_while_paused() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 4);
    room.wait(29);
    room.lead(json!({ "to": "pause", "on": true }));
    room.wait(600);
    room.lead(json!({ "to": "pause", "on": false }));
    room.wait(29);
    assert_eq!(room.view(0)["step"], 1);
    room.wait(3);
    assert_eq!(room.view(0)["step"], 2);

    room.disconnect(room.awaited());
    room.wait(7);
    assert_eq!(room.view(0)["step"], 2, "a reload takes less than this");
    room.wait(2);
    assert_eq!(room.view(0)["step"], 3);

    let seat = room.awaited();
    room.lead(json!({ "to": "bench", "who": { "player": seat + 1 }, "on": true }));
    assert_eq!(room.act(seat, &json!(3), &room.view(seat)["actions"][0]), "not-allowed");
    room.wait(2);
    assert_eq!(room.view(0)["step"], 4);
}

#[test]
fn moves_made_at_once_all_count_but_a_late_call_does_not_fall_on_the_next_play() {
    let mut room = Room::in_play(CardGame::Cheat, 4);
    let lay = |room: &mut Room| {
        let seat = room.awaited();
        let view = room.view(room.awaited());
        let action =
            json!({ "do": "lay", "rank": view["actions"][0]["rank"], "cards": [view["hands"][seat]["cards"][0]] });
        assert_eq!(room.act(seat, &view["step"], &action), Value::Null);
        seat
    };
    let first = lay(&mut room);
    let step = room.view(0)["step"].clone();
    for seat in (0..4).filter(|&seat| seat != first) {
        assert_eq!(room.act(seat, &step, &json!({ "do": "pass" })), Value::Null);
        assert_eq!(room.act(seat, &step, &json!({ "do": "call" })), "move-passed");
    }
    lay(&mut room);
    assert_eq!(room.act(first, &step, &json!({ "do": "call" })), "move-passed");
}

#[test]
fn a_mover_plays_and_a_bot_points_by_their_first_tables_rules() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.lead(json!({ "to": "bench", "who": { "player": 1 }, "on": true }));
    room.wait_until(|room| room.screen(0)["scene"]["game"] == 2);
    assert!(room.event().disputes.is_empty(), "players of one table agree");
    room.wait_until(|room| room.screen(0)["scene"]["is"] == "over");
    let event = room.event();
    assert!(!event.clashes().is_empty());
    for dispute in event.disputes.values().flatten() {
        let cards: Vec<_> = dispute.plays.iter().map(|play| play.card).collect();
        assert!(dispute.plays.iter().all(|play| play.pointed == Some(play.rules.winner(&cards))));
        assert_eq!(dispute.plays.iter().filter(|play| play.rules == dispute.plays[0].rules).count(), 2);
    }
}

#[test]
fn people_come_and_go_and_an_undone_rotation_stays_undone() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 2);
    room.lead(json!({ "to": "remove", "player": 2 }));
    assert_eq!(room.scene(1)["is_sent_away"], true);
    room.admit(None, "Nia Long");
    let screen = room.screen(2);
    assert!(screen["table"] == 1 && screen["scene"]["sheet"].to_string().contains("Spades are trumps"));
    room.ask(2, json!({ "ask": "read" }));
    assert_eq!(room.screen(2)["scene"]["is"], "waiting");

    // A new phone takes over the old one's seat.
    let hand = room.view(0)["hands"].clone();
    room.admit(Some(1), "");
    room.ask(3, json!({ "ask": "read" }));
    assert!(room.scene(0)["is_sent_away"] == true && room.view(3)["hands"] == hand);

    room.wait_until(|room| room.screen(2)["scene"]["is"] == "moving");
    room.meeting.undo();
    room.wait(60);
    assert_eq!(room.event().game_number(), 1);
    room.meeting.run(Command::Rotate { game: 1, partial: false, ways: Vec::new() });
    room.wait(10);
    assert_eq!(room.screen(2)["scene"]["game"], 2);
}

#[test]
fn a_slip_of_the_mode_loses_no_game() {
    let mut room = Room::in_play(CardGame::ClownStandoff, 1);
    room.wait(5);
    let games = room.games();
    for mode in ["paper", "table", "tournament"] {
        room.lead(json!({ "to": "mode", "mode": mode }));
    }
    assert_eq!(room.games(), games);
}

#[test]
fn tables_on_phones_never_move_themselves() {
    let mut room = Room::in_play(CardGame::ClownStandoff, 1);
    let self_moving = json!({ "ask": "run", "command": Command::SelfMoving { on: true } });
    assert_eq!(room.meeting.edit(self_moving.clone()).unwrap_err().code(), "phones-need-seats");
    room.lead(json!({ "to": "mode", "mode": "paper" }));
    room.meeting.edit(self_moving).unwrap();
    room.lead(json!({ "to": "mode", "mode": "tournament" }));
    room.wait_until(|room| room.scene(0)["game"] == 2);
}

#[test]
fn bots_do_not_play_on_in_a_room_that_has_lost_its_network() {
    let mut room = Room::in_play(CardGame::ClownStandoff, 2);
    let notice = |room: &Room| room.overview()["notice"].take();
    room.disconnect(0);
    room.disconnect(1);
    let before = room.event();
    let step = room.view(0)["step"].take();
    room.wait(10);
    assert!(notice(&room).is_null(), "phones that reload are back sooner than this");
    room.wait(3600);
    assert!(room.event() == before && room.view(0)["step"] == step && notice(&room) == "deserted");

    let mut room = Room::in_play(CardGame::ClownStandoff, 2);
    room.disconnect(0);
    room.disconnect(1);
    room.wait(3600);
    room.reconnect(0);
    room.wait(15);
    assert!(notice(&room).is_null());
    assert_eq!(room.view(0)["awaited"], json!([0, 1]), "the bots have chosen, and the second phone is waited for");
    room.disconnect(0);
    room.lead(json!({ "to": "mode", "mode": "paper" }));
    // The table that has only bots may have finished by now.
    let before = room.event();
    room.wait(60);
    assert!(room.event() == before && !before.game().tables[0].has_results());
}

#[test]
fn those_who_warmed_up_at_one_table_pick_their_names_for_the_tournament() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 0);
    room.lead(json!({ "to": "mode", "mode": "table" }));
    room.admit(None, "Pete");
    room.lead(json!({ "to": "mode", "mode": "tournament" }));
    assert_eq!(room.overview()["awaiting_admission"], json!([]));
    room.reconnect(0);
    room.wait(1);
    let scene = room.screen(0)["scene"].take();
    assert!(scene["is"] == "joining" && scene["names"][7] == json!({ "id": 8, "label": "P8" }));
}

#[test]
fn going_back_to_setting_up_warns_once_a_sheet_has_been_read() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    let notice = |room: &Room| room.overview()["notice"].take();
    room.meeting.undo();
    assert!(notice(&room).is_null());
    room.meeting.run(Command::GoTo { stage: Stage::Practise, anyway: true });
    room.ask(0, json!({ "ask": "read" }));
    room.meeting.undo();
    assert_eq!(notice(&room), "sheets-seen");
}

#[test]
fn turning_the_phones_off_in_mid_round_keeps_its_disputes() {
    // Bots that go by different rules still agree on many tricks, so a round may have no dispute.
    let is_kept = |_| {
        let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
        room.lead(json!({ "to": "bench", "who": { "player": 1 }, "on": true }));
        room.wait_until(|room| room.screen(0)["scene"]["game"] == 2);
        room.wait(40);
        let before = room.event();
        room.meeting.app.close_room();
        room.event().disputes != before.disputes
    };
    assert!((0..20).any(is_kept));
}

#[test]
fn a_typed_name_finds_its_player_and_their_hand() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    let hand = room.view(0)["hands"].clone();
    room.disconnect(0);
    room.admit(None, "p1");
    room.ask(1, json!({ "ask": "read" }));
    assert!(room.view(1)["hands"] == hand && room.event().players.len() == 8);
}

#[test]
fn changing_phones_gives_no_second_look_at_the_sheet() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.admit(Some(5), "");
    room.ask(1, json!({ "ask": "read" }));
    room.admit(Some(5), "");
    assert_eq!(room.screen(2)["scene"]["is"], "playing");
}

#[test]
fn the_real_player_gets_a_sheet_after_somebody_has_read_it_under_their_name() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.admit(Some(5), "");
    room.ask(1, json!({ "ask": "read" }));
    room.lead(json!({ "to": "disconnect", "phone": 2 }));
    room.admit(Some(5), "");
    assert!(room.screen(2)["scene"]["is"] == "reading" && room.screen(2)["table"] == 2);
}

#[test]
fn a_latecomer_inherits_nothing_from_one_who_was_undone_and_had_their_number() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.admit(None, "Nai");
    room.ask(1, json!({ "ask": "read" }));
    room.lead(json!({ "to": "bench", "who": { "player": 9 }, "on": true }));
    room.meeting.run(Command::Remove { id: PlayerId(9) });
    (0..3).for_each(|_| room.meeting.undo());
    assert_eq!(room.scene(1)["is"], "asking");
    room.admit(None, "Nia");
    assert_eq!(room.event().players[&PlayerId(9)].person.first, "Nia");
    assert_eq!(room.screen(2)["scene"]["is"], "reading");
    room.ask(2, json!({ "ask": "read" }));
    room.wait_until(|room| room.screen(2)["scene"]["is"] == "playing");
    assert_eq!(room.screen(2)["scene"]["benched"], false);
}

#[test]
fn a_room_with_nothing_to_do_asks_for_no_waking() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 4);
    assert!(room.meeting.app.read().next_wake().is_some());
    room.lead(json!({ "to": "pause", "on": true }));
    room.wait(60);
    assert_eq!(room.meeting.app.read().next_wake(), None);
}

#[test]
fn the_phones_follow_an_event_that_is_saved_elsewhere() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.wait(5);
    room.meeting.ask(json!({ "ask": "save-elsewhere", "folder": room.meeting.path("stick") }));
    room.wait(40);
    let view = room.view(0);
    room.serve();
    assert!(view["step"].as_u64() > Some(2) && room.view(0) == view);
}

#[test]
fn a_sheet_is_read_again_if_its_rules_have_changed_since() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.meeting.undo();
    for card_game in [CardGame::SevenCardBridge, CardGame::Cheat] {
        room.meeting.run(Command::CardGame { card_game });
        room.meeting.run(Command::GoTo { stage: Stage::Practise, anyway: true });
        assert_eq!(room.screen(0)["scene"]["is"], "reading", "{card_game:?}");
        room.ask(0, json!({ "ask": "read" }));
        assert_eq!(room.screen(0)["scene"]["is"], "playing");
        room.meeting.undo();
    }
}

#[test]
fn replacing_the_players_link_shuts_out_those_who_have_only_asked() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.phones.push(room.connect(0, None));
    room.ask(1, json!({ "ask": "join", "player": 2, "name": "" }));
    room.lead(json!({ "to": "renew", "link": "join" }));
    assert!(room.screen(1).is_null() && room.screen(0)["name"] == "P1");
}
