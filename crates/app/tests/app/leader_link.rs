//! What the leader's and helpers' links can do, and what they are kept from.

use serde_json::{Value, json};
use tablehop_app::Feed;
use tablehop_games::CardGame::SevenCardBridge;
use tablehop_tournament::*;

use crate::{
    meeting::{Meeting, new_event_request},
    phones::Room,
};

/// A game with real cards. The first phone has the leader's link.
fn led_from_a_phone() -> Room {
    let mut room = Room { meeting: Meeting::of(8), phones: Vec::new() };
    room.serve();
    room.phones.push(room.connect(3, None));
    room.go_to(Stage::Play);
    room
}

fn ask(room: &mut Room, request: Value) -> Value {
    room.ask(0, json!({ "ask": "app", "request": request }))["code"].clone()
}

fn edit(room: &mut Room, edit: Value) {
    assert_eq!(ask(room, json!({ "ask": "edit", "edit": edit, "spare_paper": false })), Value::Null);
}

fn run(room: &mut Room, command: Value) {
    edit(room, json!({ "ask": "run", "command": command }));
}

#[test]
fn the_leaders_link_reaches_no_file_no_other_event_and_no_preference() {
    let mut room = led_from_a_phone();
    let path = room.meeting.path("e.tablehop");
    let folder = room.meeting.path("");
    let order =
        json!({ "part": "key", "table": null, "paper": "a4", "copies": 1, "spare": false, "blank_backs": false });
    let before = room.meeting.screen();
    for request in [
        json!({ "ask": "hello", "system_language": "de" }),
        new_event_request(true),
        json!({ "ask": "new-from", "path": path }),
        json!({ "ask": "open", "path": path }),
        json!({ "ask": "close" }),
        json!({ "ask": "delete", "path": path }),
        json!({ "ask": "forget", "path": path }),
        json!({ "ask": "save-elsewhere", "folder": folder }),
        json!({ "ask": "read-roster", "source": { "file": path }, "roles": null }),
        json!({ "ask": "print", "order": order }),
        json!({ "ask": "count-pages", "order": order }),
        json!({ "ask": "sheet", "table": 1, "is_unplugged": true }),
        json!({ "ask": "export" }),
        json!({ "ask": "play", "request": { "to": "choose" } }),
        json!({ "ask": "projection", "projection": "mirrored" }),
        json!({ "ask": "both-sides", "both_sides": true }),
        json!({ "ask": "language", "tag": "de" }),
        json!({ "ask": "wording-folder", "folder": folder }),
        json!({ "ask": "copy-wording", "folder": folder }),
    ] {
        assert_eq!(ask(&mut room, request.clone()), "not-allowed", "{request}");
    }
    assert_eq!(room.meeting.screen(), before);
    let own_folder = room.meeting.folder.path().file_name().unwrap().to_str().unwrap();
    assert!(before.to_string().contains(own_folder) && !room.screen(0).to_string().contains(own_folder));
}

#[test]
fn the_leaders_link_has_no_rules_until_the_reveal_and_none_once_that_is_taken_back() {
    let mut room = led_from_a_phone();
    run(&mut room, json!({ "do": "finish" }));
    for shown in [false, true, false] {
        run(&mut room, json!({ "do": "reveal", "shown": shown }));
        let app = room.meeting.app.read();
        let (_, screen) = app.phone_screen(&room.phones[0]).unwrap();
        let wording = json!(Feed::default().missing(&app, &screen.inner_messages())).to_string();
        assert_eq!([json!(screen).to_string().contains("spades"), wording.contains("rule-trump =")], [shown; 2]);
    }
}

#[test]
fn the_leaders_link_leads_through_the_cues_and_no_other_link_does() {
    let mut room = led_from_a_phone();
    let next = json!({ "ask": "next", "from": Moment::Game { game: 1 }, "anyway": true });
    let requests = [next, json!({ "ask": "back" }), json!({ "ask": "no-printer", "on": true })];
    let before = room.meeting.evening();
    for link in [0, 1, 2] {
        room.phones.push(room.connect(link, None));
        for request in &requests {
            let refusal = room.ask(link + 1, json!({ "ask": "app", "request": request }));
            assert_eq!(refusal["code"], "not-allowed", "link {link}: {request}");
        }
    }
    assert_eq!(room.meeting.evening(), before);

    for request in requests {
        assert_eq!(ask(&mut room, request), Value::Null);
    }
    assert_eq!(room.meeting.moment(), Moment::Moves { game: 1 });
    assert_eq!(room.meeting.evening()["values"]["printed"], false);
    assert_eq!(room.screen(0)["app"]["open"]["evening"], room.meeting.evening());
}

#[test]
fn the_link_corrects_an_earlier_game_while_the_window_stays_on_the_current_one() {
    let mut room = led_from_a_phone();
    run(&mut room, json!({ "do": "rotate", "game": 1, "partial": true, "ways": [] }));
    ask(&mut room, json!({ "ask": "look-back", "game": 1 }));
    let shown_game = |screen: &Value| screen["open"]["guidance"]["games"]["results"]["game"].clone();
    assert_eq!([shown_game(&room.screen(0)["app"]), shown_game(&room.meeting.screen())], [1, 2]);
    edit(&mut room, json!({ "ask": "undo" }));
    assert_eq!(room.event().game_number(), 1);
}

#[test]
fn replacing_the_leaders_link_shuts_out_all_but_the_phone_that_asked() {
    let mut room = led_from_a_phone();
    room.phones.push(room.connect(3, None));
    ask(&mut room, json!({ "ask": "room", "request": { "to": "renew", "link": "leader" } }));
    assert!(room.screen(0)["role"] == "leader" && room.screen(1).is_null());
}

#[test]
fn a_late_arrival_is_no_clash_for_somebody_who_corrects_a_round() {
    let mut room = led_from_a_phone();
    let entered = |tricks: &[Option<u32>], ids: &[u32], seen: Value| {
        let counts: Vec<_> = ids.iter().zip(tricks).map(|(id, tricks)| json!({ "id": id, "tricks": tricks })).collect();
        json!({ "ask": "enter", "game": 1, "table": 1, "round": 1, "counts": counts, "seen": seen, "keep": true })
    };
    assert_eq!(room.ask(0, entered(&[4, 1, 1, 1].map(Some), &[1, 2, 3, 4], json!([]))), Value::Null);
    room.meeting.run(Command::Add { person: Person { first: "Abe".into(), ..Person::default() }, when: When::Now });
    let corrected = |seen| entered(&[None, Some(1), Some(4), Some(1), Some(1)], &[9, 1, 2, 3, 4], json!([seen]));
    assert_eq!(room.ask(0, corrected([1, 1, 1, 4]))["code"], "clash");
    assert_eq!(room.ask(0, corrected([4, 1, 1, 1])), Value::Null);
}

#[test]
fn another_event_does_not_cut_off_connected_phones_unasked() {
    let room = Room::in_play(SevenCardBridge, 1);
    let other = Meeting::of(8);
    let path = other.path("e.tablehop");
    room.meeting.app.open_from_outside(path.clone());
    assert_eq!(room.meeting.screen()["trouble"], json!({ "code": "phones-are-on", "path": path }));
    let new = new_event_request(false);
    assert_eq!(room.meeting.attempt(new).unwrap_err().code(), "phones-are-on");
    assert_eq!(room.scene(0)["is"], "playing");
}
