//! The room of phones on a real hall's network: a TV, a firewall, and a change of address.

use chrono::TimeDelta;
use serde_json::{Value, json};
use tablehop_games::CardGame;
use tablehop_host::Machine;
use tablehop_live::{Caller, SeatToken};
use tablehop_tournament::Stage;

use crate::phones::Room;

fn at_the_bare_address(room: &mut Room, seat: Option<SeatToken>) -> usize {
    room.phones.push(room.connect_with("", seat));
    room.phones.len() - 1
}

#[test]
fn a_tv_gets_the_boards_link_once_the_leader_confirms_its_code_and_no_other_screen_does() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    let tv = at_the_bare_address(&mut room, None);
    let other = at_the_bare_address(&mut room, None);
    let code = room.screen(tv)["code"].take();
    assert_eq!(room.screen(tv), json!({ "role": "pairing", "code": code, "link": null }));
    assert_eq!(room.ask(tv, json!({ "ask": "join", "player": 2, "name": "" }))["code"], "not-allowed");
    assert_eq!(room.overview()["pairing_codes"].as_array().unwrap().len(), 2);

    room.disconnect(tv);
    assert_eq!(room.overview()["pairing_codes"], json!([room.screen(other)["code"]]));
    let seat = room.phones[tv].seat.clone();
    let tv = at_the_bare_address(&mut room, Some(seat));
    room.lead(json!({ "to": "pair", "code": code }));
    assert!(room.screen(other)["link"].is_null());
    let link = room.screen(tv)["link"].as_str().unwrap().to_owned();
    room.phones[tv] = room.connect_with(&link, None);
    assert_eq!(room.screen(tv)["role"], "board");

    let unknown = json!({ "ask": "room", "request": { "to": "pair", "code": 7 } });
    assert_eq!(room.meeting.attempt(unknown).unwrap_err().code(), "no-such-screen");
    room.lead(json!({ "to": "renew", "link": "board" }));
    assert!(room.screen(tv).is_null());
}

#[test]
fn a_player_who_opens_the_bare_address_is_back_in_their_seat() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    let seat = room.phones[0].seat.clone();
    let again = at_the_bare_address(&mut room, Some(seat));
    assert!(room.screen(again)["name"] == "P1" && room.overview()["pairing_codes"] == json!([]));
}

#[test]
fn the_leader_is_told_when_no_phone_has_got_through_until_one_does() {
    let mut room = Room::setting_up(CardGame::SevenCardBridge, 8);
    room.wait(44);
    assert_eq!(room.overview()["is_unreached"], false);
    let shown = room.meeting.app.read().revision();
    room.wait(2);
    assert!(room.overview()["is_unreached"] == true && room.meeting.app.read().revision() > shown);
    room.phones.push(room.connect(0, None));
    room.disconnect(0);
    room.wait(600);
    assert_eq!(room.overview()["is_unreached"], false);
}

/// At another address a phone's browser has no token. Gives the phones as they were.
fn change_address(room: &mut Room) -> Vec<Caller> {
    room.serve();
    std::mem::take(&mut room.phones)
}

fn ask_to_join(room: &mut Room, player: Option<u32>, name: &str) {
    room.phones.push(room.connect(0, None));
    assert!(room.ask(room.phones.len() - 1, json!({ "ask": "join", "player": player, "name": name })).is_null());
}

/// What the leader's one button does. Gives the names of those who are left asking.
fn reseat_all(room: &mut Room) -> Vec<Value> {
    let asking = |room: &Room| room.overview()["awaiting_admission"].as_array().unwrap().clone();
    let returning = asking(room).into_iter().filter(|guest| guest["is_returning"] == true);
    let phones: Vec<Value> = returning.map(|mut guest| guest["phone"].take()).collect();
    room.lead(json!({ "to": "admit", "phones": phones, "namesake": false }));
    asking(room).into_iter().map(|mut guest| guest["name"].take()).collect()
}

#[test]
fn after_a_change_of_address_one_action_gives_everybody_their_hand_back_unless_there_is_doubt() {
    let mut room = Room::setting_up(CardGame::SevenCardBridge, 8);
    (1..=6).for_each(|id| room.admit(Some(id), ""));
    room.go_to(Stage::Practise);
    (0..6).for_each(|phone| room.read(phone));
    room.go_to(Stage::Play);
    let hands = |room: &Room| [0, 1, 2, 3].map(|phone| room.view(phone)["hands"].take());
    let before = hands(&room);
    assert!(before.iter().all(Value::is_array));

    let old = change_address(&mut room);
    (1..=3).for_each(|id| ask_to_join(&mut room, Some(id), ""));
    ask_to_join(&mut room, None, "p4");
    // Two claim to be P5, P6's own phone is still there, and P7 never had one.
    [5, 5, 6, 7].into_iter().for_each(|id| ask_to_join(&mut room, Some(id), ""));
    room.connect(0, Some(old[5].seat.clone()));
    assert_eq!(reseat_all(&mut room), ["P5", "P5", "P6", "P7"]);
    assert!(hands(&room) == before && room.event().players.len() == 8);
}

#[test]
fn at_the_one_table_they_come_back_by_typing_their_names() {
    let mut room = Room::setting_up(CardGame::SevenCardBridge, 0);
    room.lead(json!({ "to": "mode", "mode": "table" }));
    ["Al", "Bo"].into_iter().for_each(|name| room.admit(None, name));
    let sitters = ["Al", "Bo", "Cy", "Di"].map(|name| json!({ "name": name, "bot": null }));
    let rules = room.overview()["choice"]["offers"][0]["mixes"][0].take();
    let choices = json!({
        "rules": rules, "sitters": sitters, "dealer": 3, "rounds": 1, "second_deck": false, "three_cards": false,
    });
    room.lead(json!({ "to": "deal", "choices": choices, "phones": [1, 2, null, null] }));
    room.lead(json!({ "to": "start" }));
    let hands = |room: &Room| [0, 1].map(|phone| room.view(phone)["hands"].take());
    let before = hands(&room);
    assert!(before.iter().all(Value::is_array));

    let old = change_address(&mut room);
    ["al", "Bo", "Eve"].into_iter().for_each(|name| ask_to_join(&mut room, None, name));
    assert_eq!(reseat_all(&mut room), ["Eve"]);
    assert_eq!(hands(&room), before);
    room.phones.push(room.connect(0, Some(old[0].seat.clone())));
    assert_eq!(room.scene(3)["is"], "joining");
}

#[test]
fn a_namesake_of_somebody_whose_phone_is_only_locked_is_not_taken_for_them() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 2);
    room.disconnect(0);
    ask_to_join(&mut room, None, "P1");
    assert_eq!(reseat_all(&mut room), ["P1"]);
}

#[test]
fn one_who_changes_their_name_meanwhile_keeps_nobody_else_out() {
    let mut room = Room::setting_up(CardGame::SevenCardBridge, 8);
    (1..=2).for_each(|id| ask_to_join(&mut room, Some(id), ""));
    room.ask(0, json!({ "ask": "join", "player": 3, "name": "" }));
    room.lead(json!({ "to": "admit", "phones": [1, 2] }));
    assert!(room.scene(0)["is"] == "asking" && room.scene(1)["is"] == "waiting");
}

#[test]
fn files_that_stay_held_are_reported_and_the_room_goes_on_when_they_are_free() {
    let mut room = Room::in_play(CardGame::ClownStandoff, 1);
    let machine = room.meeting.machine.clone();
    *machine.held_until.lock().unwrap() = Some(machine.now() + TimeDelta::days(1));
    room.wait_until(|room| room.overview()["trouble"]["code"] == "file-busy");
    *machine.held_until.lock().unwrap() = None;
    room.wait_until(|room| room.scene(0)["is"] == "over");
    assert!(room.overview()["trouble"].is_null());
}
