//! What a player's phone is taught and told.

use serde_json::{Value, json};
use tablehop_games::CardGame::{self, *};
use tablehop_tournament::Stage;

use crate::phones::Room;

/// Two phones and two bots, who have just been dealt.
fn one_table(card_game: CardGame) -> Room {
    let mut room = Room::setting_up(card_game, 0);
    room.lead(json!({ "to": "mode", "mode": "table" }));
    assert_eq!(room.overview()["card_game"], json!(card_game), "the form opens on the event's card game");
    room.admit(None, "Al");
    room.admit(None, "Bo");
    deal(&mut room, card_game);
    room
}

fn deal(room: &mut Room, card_game: CardGame) {
    let sitters = ["Al", "Bo", "Cy", "Di"].map(|name| json!({ "name": name, "bot": null }));
    let choices = json!({
        "rules": card_game.standard_order()[0], "sitters": sitters, "dealer": 3,
        "rounds": 1, "second_deck": false, "three_cards": false,
    });
    room.lead(json!({ "to": "deal", "choices": choices, "phones": [1, 2, null, null] }));
}

fn all_ready(card_game: CardGame) -> Room {
    let mut room = one_table(card_game);
    room.read(0);
    room.read(1);
    room
}

#[test]
fn one_table_starts_when_its_players_have_learnt_the_game_and_does_not_teach_it_twice() {
    let mut room = one_table(SevenCardBridge);
    room.read(0);
    room.wait(600);
    let mut room = room.restarted(|_| ());
    room.wait(600);
    assert!(room.scene(0)["until"] == "readers" && room.scene(1)["is"] == "reading");
    room.read(1);
    room.wait(29);
    assert_eq!(room.view(1)["step"], 1);

    deal(&mut room, SevenCardBridge);
    assert_eq!(room.scene(1)["is"], "playing");
    deal(&mut room, Cheat);
    assert_eq!(room.scene(1)["is"], "reading");
    room.lead(json!({ "to": "start" }));
    assert_eq!(room.scene(1)["is"], "playing");
}

#[test]
fn a_call_of_time_at_the_one_table_can_be_taken_back_and_no_change_of_mode_ends_its_game() {
    let mut room = all_ready(Cheat);
    room.play_until(|room| room.view(0)["step"].as_u64() > Some(5));
    let games = room.games();
    let mode = json!({ "ask": "room", "request": { "to": "mode", "mode": "tournament" } });
    assert_eq!(room.meeting.attempt(mode).unwrap_err().code(), "game-is-on");
    room.lead(json!({ "to": "call-time" }));
    assert!(room.view(0)["places"].is_array() && room.overview()["can_play_on"] == true);
    room.lead(json!({ "to": "play-on" }));
    assert!(room.games() == games && room.overview()["can_play_on"] == false);
}

#[test]
fn a_guest_who_was_disconnected_has_their_hand_back_on_joining_again() {
    let mut room = all_ready(SevenCardBridge);
    let hands = room.view(1)["hands"].take();
    room.lead(json!({ "to": "disconnect", "phone": 2 }));
    room.ask(1, json!({ "ask": "join", "player": null, "name": "bo" }));
    room.lead(json!({ "to": "admit", "phones": [room.last_asking()] }));
    room.read(1);
    assert_eq!(room.view(1)["hands"], hands);
}

#[test]
fn a_turn_waits_for_an_open_sheet_but_not_for_ever_and_then_says_that_a_bot_moved() {
    let mut room = all_ready(SevenCardBridge);
    room.ask(0, json!({ "ask": "look", "open": true }));
    room.wait(100);
    room.ask(0, json!({ "ask": "look", "open": false }));
    room.wait(29);
    assert!(room.view(0)["step"] == 1 && room.scene(0)["timed_out"] == false);
    room.ask(1, json!({ "ask": "look", "open": true }));
    room.wait(2);
    assert!(room.view(0)["step"] == 2 && room.scene(0)["timed_out"] == true);
    room.wait(145);
    assert_eq!(room.view(0)["step"], 2);
    room.wait(10);
    assert_eq!(room.scene(1)["timed_out"], true);
}

#[test]
fn a_trick_and_a_set_are_explained_only_where_the_rules_are_no_secret() {
    for card_game in [SevenCardBridge, ClownStandoff] {
        let has_trick_ended = |room: &Room| room.view(0)["news"].to_string().contains("took");
        let mut room = all_ready(card_game);
        room.wait_until(has_trick_ended);
        assert!(room.scene(0)["table"]["explanation"]["code"].is_string());
        assert_eq!(room.scene(0)["table"]["knows_rules"], true);
        let mut room = Room::in_play(card_game, 1);
        assert_eq!(room.scene(0)["table"]["knows_rules"], false);
        assert_eq!(room.scene(0)["table"]["explanation"], Value::Null);
        room.wait_until(has_trick_ended);
        assert_eq!(room.scene(0)["table"]["explanation"], Value::Null);
    }

    // The other team may win part one first.
    let says_ace_is_needed = |_| {
        let mut room = all_ready(Ragnarok);
        room.wait_until(|room| {
            room.scene(0)["table"]["hint"]["counting"].as_array().unwrap().len() == 4
                || !room.view(0)["scene"]["winners"].is_null()
                || !room.view(0)["places"].is_null()
        });
        room.scene(0)["table"]["explanation"] == json!({ "code": "set-needs", "rank": 1 })
    };
    assert!((0..30).any(says_ace_is_needed));
}

#[test]
fn a_table_that_is_done_is_told_what_it_waits_for_and_a_mover_whether_the_alphabet_decided() {
    let mut room = Room::in_play(SevenCardBridge, 8);
    for player in 1..=4 {
        room.lead(json!({ "to": "bench", "who": { "player": player }, "on": true }));
    }
    room.wait_until(|room| !room.view(0)["places"].is_null());
    assert_eq!(room.scene(0)["until"], "other-tables");
    room.wait_until(|room| !room.view(7)["places"].is_null());
    assert_eq!(room.scene(0)["until"], "moves");
    room.wait_until(|room| room.scene(0)["is"] == "moving");
    room.meeting.undo();

    // With every count equal, the alphabet decides both moves.
    let counts = [1, 2, 3, 4].map(|id| json!({ "id": id, "tricks": 1 }));
    room.meeting.run(json!({ "do": "score", "game": 1, "table": 1, "round": 1, "counts": counts, "keep": true }));
    room.meeting.run(json!({ "do": "rotate", "game": 1, "partial": false, "ways": [] }));
    assert_eq!([0, 1, 2].map(|phone| room.scene(phone)["tie"].take()), [true, true, false]);
}

#[test]
fn a_restart_or_a_pause_during_the_moves_does_not_skip_them() {
    let mut room = Room::in_play(ClownStandoff, 2);
    room.wait_until(|room| room.scene(0)["is"] == "moving");
    let moving = room.scene(0);
    room.lead(json!({ "to": "pause", "on": true }));
    room.wait(60);
    room.lead(json!({ "to": "pause", "on": false }));
    room.wait(3);
    assert_eq!(room.scene(0), moving);
    let mut room = room.restarted(|_| ());
    room.wait(10);
    assert_eq!(room.scene(0), moving);
    room.wait(15);
    assert!(room.scene(0)["game"] == 2 && room.event().stage == Stage::Play);
}

#[test]
fn a_tournament_on_phones_has_its_rings_its_two_movers_and_its_players_who_stay() {
    let mut room = Room::setting_up(ClownStandoff, 20);
    for setting in [json!({ "decks": 4 }), json!({ "rings": 2 }), json!({ "movers": 2 })] {
        room.meeting.run(json!({ "do": "configure", "setting": setting }));
    }
    room.meeting.run(json!({ "do": "edit", "id": 1, "details": [{ "stays": true }] }));
    room.admit(Some(1), "");
    room.go_to(Stage::Play);
    room.wait_until(|room| room.scene(0)["is"] == "moving");
    let event = room.event();
    let rings = event.rings();
    assert_eq!((event.last_moves().len(), rings.count()), (16, 2));
    assert!(event.last_moves().iter().all(|step| rings.ring_of(step.from) == rings.ring_of(step.to)));
    assert_eq!(room.scene(0)["changes_table"], false);
}
