//! What the room of phones takes up again after a restart, and what it must not.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tablehop_games::CardGame;
use tablehop_tournament::{Command, Setting, Stage};

use crate::{machine::TestMachine, meeting::Meeting, phones::Room};

#[test]
fn a_rotation_that_was_undone_stays_undone_and_the_room_waits() {
    let mut room = Room::in_play(CardGame::ClownStandoff, 1);
    room.wait_until(|room| room.scene(0)["is"] == "moving");
    room.meeting.undo();
    let undone = room.event();
    let mut room = room.restarted(|_| ());
    room.wait(600);
    assert_eq!(room.event(), undone);
    assert!(room.overview()["notice"] == "game-is-over" && room.scene(0)["until"] == "leader");
}

#[test]
fn damaged_games_are_dealt_afresh_and_cost_nobody_their_seat() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes.fill(b'x'), |bytes| bytes.truncate(5000), |bytes| bytes[4096..].fill(0xff)];
    for damage in damages {
        let room = Room::in_play(CardGame::SevenCardBridge, 2);
        let links = room.overview()["links"].take();
        let serial = room.screen(0)["scene"]["serial"].take();
        let room = room.restarted(|meeting| {
            let file = meeting.path("e (Tablehop)/phones.sqlite");
            let mut bytes = fs::read(&file).unwrap();
            damage(&mut bytes);
            fs::write(file, bytes).unwrap();
        });
        assert_eq!(room.overview()["links"], links);
        assert_eq!(room.overview()["notice"], "games-lost");
        let screen = room.screen(1);
        assert!(screen["name"] == "P2" && screen["scene"]["is"] == "playing" && screen["scene"]["serial"] != serial);
    }
}

/// Each example has an event in mid-game, its phones' files, and one phone's token and view as its release had them.
#[test]
fn the_phones_files_of_every_version_give_a_phone_its_hand_back() {
    for version in ["phones-1", "phones-2", "phones-3"] {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/examples").join(version);
        let folder = tempfile::tempdir().unwrap();
        let beside = folder.path().join("e (Tablehop)");
        fs::create_dir(&beside).unwrap();
        for file in fs::read_dir(&example).unwrap() {
            let name = file.unwrap().file_name();
            let target = if name == "e.tablehop" { folder.path() } else { &beside };
            fs::copy(example.join(&name), target.join(&name)).unwrap();
        }
        let expected: Value = serde_json::from_slice(&fs::read(example.join("expected.json")).unwrap()).unwrap();

        let mut room = Room { meeting: Meeting::open(TestMachine::new(), folder), phones: Vec::new() };
        room.serve();
        room.phones.push(room.connect(0, serde_json::from_value(expected["seat"].clone()).unwrap()));
        for _ in 0..2 {
            assert_eq!(json!(room.phones[0].link), expected["link"], "{version}");
            assert!(room.overview()["notice"].is_null() && room.overview()["paused"] == true);
            room.lead(json!({ "to": "pause", "on": false }));
            assert_eq!(room.view(0), expected["view"], "{version}");
            room.lead(json!({ "to": "pause", "on": true }));
            room = room.restarted(|_| ());
        }
    }
}

#[test]
fn a_sheet_that_was_read_under_format_2_is_not_shown_again() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 0);
    room.admit(Some(1), "");
    room.wait(0);
    let room = room.restarted(|meeting| {
        let file = meeting.path("e (Tablehop)/phones.json");
        let mut saved: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let token = saved["phones"]["1"]["token"].as_str().unwrap().to_owned();
        let sheet = saved["shown"][&token][0].as_object_mut().unwrap();
        assert_eq!(sheet.remove("is_read"), Some(json!(false)));
        saved["phones"]["1"]["read_rules"] = sheet["rules"].clone();
        saved["phones"]["1"]["read"] = json!(1);
        saved["version"] = json!(2);
        fs::write(file, saved.to_string()).unwrap();
    });
    assert_eq!(room.scene(0)["is"], "playing");
}

#[test]
fn a_game_that_is_dealt_afresh_takes_the_place_of_the_lost_ones_rounds() {
    let mut room = Room::full(CardGame::SevenCardBridge, 3, 1);
    room.play_until(|room| room.view(0)["scene"]["round"] == 3);
    let room = room.restarted(|meeting| fs::remove_file(meeting.path("e (Tablehop)/phones.sqlite")).unwrap());
    assert_eq!(room.overview()["notice"], "games-lost");
    assert!(room.view(0)["scene"]["round"] == 1 && !room.event().game().has_results());
}

#[test]
fn admissions_that_cannot_be_saved_or_read_for_a_while_lose_and_double_nobody() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.phones.push(room.connect(0, None));
    room.ask(1, json!({ "ask": "join", "player": null, "name": "Nia" }));
    let file = room.meeting.path("e (Tablehop)/phones.json");
    let aside = room.meeting.path("aside");
    let block = || fs::rename(&file, &aside).and_then(|()| fs::create_dir(&file)).unwrap();
    let unblock = || fs::remove_dir(&file).and_then(|()| fs::rename(&aside, &file)).unwrap();

    let admit = json!({ "ask": "room", "request": { "to": "admit", "phones": [2] } });
    block();
    room.meeting.ask(admit.clone());
    assert!(room.overview()["trouble"].is_object());
    unblock();
    room.meeting.ask(admit);
    room.wait(3);
    assert!(room.event().players.len() == 9 && room.overview()["trouble"].is_null());

    let hand = room.view(0)["hands"].take();
    let room = room.restarted(|meeting| {
        block();
        assert_eq!(meeting.app.open_room(|| ()).err().unwrap().code(), "file-unreadable");
        unblock();
    });
    assert!(room.view(0)["hands"] == hand && room.scene(1)["is"] == "reading");
}

#[test]
fn an_events_seed_decides_its_deals_and_none_comes_twice_even_after_a_restart() {
    let in_play = |seed| {
        let mut room = Room::setting_up_with(CardGame::SevenCardBridge, 8, Some(seed));
        room.admit(Some(1), "");
        room.go_to(Stage::Play);
        room
    };
    let hand = |room: &Room| room.view(0)["hands"][0]["cards"].take();
    let room = in_play(1);
    let first = hand(&room);
    assert!(first.is_array() && first == hand(&in_play(1)) && first != hand(&in_play(2)));

    room.meeting.undo();
    let mut room = room.restarted(|_| ());
    room.meeting.run(Command::Configure { setting: Setting::Rounds(2) });
    room.go_to(Stage::Play);
    assert!(hand(&room).is_array() && hand(&room) != first);

    let room = in_play(1).restarted(|meeting| {
        fs::write(meeting.path("e (Tablehop)/phones.sqlite"), "damaged".repeat(100)).unwrap();
    });
    assert!(hand(&room).is_array() && hand(&room) != first);
}

#[test]
fn a_change_that_cannot_be_saved_leaves_the_turn_its_deadline() {
    let mut room = Room::in_play(CardGame::SevenCardBridge, 4);
    room.wait(10);
    let deadline = |room: &Room| room.scene(room.awaited())["deadline"].take();
    let before = deadline(&room);
    let file = room.meeting.path("e (Tablehop)/phones.json");
    fs::remove_file(&file).and_then(|()| fs::create_dir(&file)).unwrap();
    assert!(room.meeting.attempt(json!({ "ask": "room", "request": { "to": "pause", "on": true } })).is_err());
    assert!(before.is_i64() && deadline(&room) == before);
}
