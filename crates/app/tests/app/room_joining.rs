//! Joining the room of phones, with the typos, namesakes and second thoughts that come with it.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tablehop_games::CardGame::SevenCardBridge;
use tablehop_tournament::*;

use crate::phones::Room;

fn sizes(room: &Room) -> Vec<usize> {
    room.meeting.seated().iter().map(Vec::len).collect()
}

fn offered_names(room: &mut Room) -> String {
    room.phones.push(room.connect(0, None));
    let names = room.scene(room.phones.len() - 1)["names"].to_string();
    room.phones.pop();
    names
}

/// As its page does when its token has been taken away.
fn come_back(room: &mut Room, phone: usize) {
    room.disconnect(phone);
    room.reconnect(phone);
}

#[test]
fn twenty_who_type_their_names_sit_as_a_list_would_and_are_all_dealt() {
    let mut room = Room::setting_up(SevenCardBridge, 0);
    for number in 0..20 {
        room.admit(None, &format!("Scout{number}"));
    }
    assert_eq!(sizes(&room), [4; 5]);
    room.go_to(Stage::Practise);
    for phone in 0..20 {
        room.read(phone);
    }
    assert!((0..20).all(|phone| room.scene(phone)["is"] == "playing"));
}

#[test]
fn a_mistyped_latecomer_who_is_sent_away_leaves_no_ghost_and_comes_back_to_the_same_sheet() {
    let mut room = Room::in_play(SevenCardBridge, 1);
    room.admit(None, "Nai");
    let sheet = room.scene(1)["sheet"].take();
    room.lead(json!({ "to": "disconnect", "phone": 2 }));
    assert_eq!(room.event().players.len(), 8);

    // Somebody else now takes the place at table 1, so the next arrival is due at table 2.
    room.admit(None, "Omar");
    come_back(&mut room, 1);
    room.ask(1, json!({ "ask": "join", "player": null, "name": "Nia" }));
    room.lead(json!({ "to": "admit", "phones": [room.last_asking()] }));
    assert!(!sheet.is_null() && room.scene(1)["sheet"] == sheet && room.screen(1)["table"] == 1);
}

#[test]
fn a_typo_is_mended_by_renaming_at_the_table_too() {
    let room = Room::in_play(SevenCardBridge, 2);
    let hand = room.view(0)["hands"].take();
    room.meeting.run(Command::Edit { id: PlayerId(1), details: vec![Detail::First("Pia".into())] });
    assert!(room.screen(0)["name"] == "Pia" && room.view(0)["hands"] == hand);
    assert_eq!(room.scene(1)["table"]["names"][0], "Pia");
}

#[test]
fn a_name_that_is_removed_is_offered_to_nobody_but_one_who_is_just_absent_is() {
    let mut room = Room::setting_up(SevenCardBridge, 10);
    room.admit(None, "Rude");
    room.admit(None, "Ruder");
    room.meeting.run(Command::Attend { ids: vec![PlayerId(9)], here: false });
    room.lead(json!({ "to": "remove", "player": 11 }));
    room.lead(json!({ "to": "remove", "player": 10 }));
    assert!(!room.event().players.contains_key(&PlayerId(11)));
    room.go_to(Stage::Play);
    room.meeting.run(Command::Leave { id: PlayerId(12) });
    let names = offered_names(&mut room);
    assert!(names.contains("P9") && !names.contains("Rude") && !names.contains("P10"), "{names}");
}

#[test]
fn a_second_ada_leaves_the_first_her_seat() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    room.admit(None, "Ada");
    room.admit(None, "ada");
    room.phones.push(room.connect(0, None));
    room.ask(2, json!({ "ask": "join", "player": 9, "name": "" }));
    assert_eq!(room.overview()["awaiting_admission"][0]["has_rival"], true);
    room.lead(json!({ "to": "admit", "phones": [3], "namesake": true }));
    assert_eq!([0, 1, 2].map(|phone| room.screen(phone)["name"].take()), ["Ada (1)", "ada (2)", "Ada (3)"]);
}

#[test]
fn a_typed_name_is_known_without_its_accents_and_the_leader_is_asked_about_one_that_is_only_near() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    for (first, last) in [("José", "Ruiz"), ("Fatima", "Noor")] {
        let person = Person { first: first.into(), last: last.into(), ..Person::default() };
        room.meeting.run(Command::Add { person, when: When::Now });
    }
    room.admit(None, "jose");
    room.phones.push(room.connect(0, None));
    room.ask(1, json!({ "ask": "join", "player": null, "name": "Fatma" }));
    assert_eq!(room.overview()["awaiting_admission"][0]["lookalikes"], json!([{ "id": 10, "label": "Fatima Noor" }]));
    assert_eq!(room.scene(1)["lookalikes"], json!([{ "id": 10, "label": "Fatima" }]));
    room.lead(json!({ "to": "identify", "phone": room.last_asking(), "player": 10 }));
    assert_eq!([0, 1].map(|phone| room.screen(phone)["name"].take()), ["José", "Fatima"]);
    assert_eq!((room.event().players.len(), room.overview()["awaiting_admission"].take()), (10, json!([])));
}

fn fatima() -> Person {
    Person { first: "Fatima".into(), last: "Noor".into(), group: "Otters".into(), age: Some(11) }
}

#[test]
fn a_child_who_is_on_the_list_twice_becomes_one_and_keeps_her_phone_sheet_and_cards() {
    for (admitted_in, merged_in) in [
        (Stage::SetUp, Stage::SetUp),
        (Stage::SetUp, Stage::Practise),
        (Stage::SetUp, Stage::Play),
        (Stage::Practise, Stage::Collect),
        (Stage::Play, Stage::Play),
    ] {
        let mut room = Room::setting_up(SevenCardBridge, 8);
        room.meeting.run(Command::Add { person: fatima(), when: When::Now });
        room.admit(Some(1), "");
        room.go_to(admitted_in);
        room.admit(None, "Fatma");
        room.go_to(merged_in.min(Stage::Practise).max(admitted_in));
        room.read(1);
        room.go_to(merged_in);
        room.wait(5);
        let before = (room.event().players, room.screen(1));

        room.lead(json!({ "to": "merge", "misnamed": 10, "listed": 9 }));
        let event = room.event();
        let case = format!("{admitted_in:?} {merged_in:?}");
        let fatimas: Vec<_> = event.players.values().filter(|player| player.person.first.starts_with("Fat")).collect();
        assert!(fatimas.len() == 1 && fatimas[0].person == fatima(), "{case}");
        assert_eq!(event.people_here().count(), 9, "{case}");
        let screen = room.screen(1);
        assert!(screen["name"] == "Fatima" && screen["table"] == json!(event.table_for(fatimas[0].id)), "{case}");
        assert_eq!(room.meeting.screen()["open"]["guidance"]["secrets"]["departures"], json!([]), "{case}");
        match (admitted_in, merged_in) {
            (Stage::Play, _) => assert_eq!(screen["scene"]["is"], "playing", "she takes over from her bot"),
            (_, Stage::SetUp) => {}
            _ => {
                let cards = |screen: &Value| json!([screen["table"], screen["scene"]["table"]["view"]["hands"]]);
                assert_eq!(cards(&screen), cards(&before.1), "{case}");
            }
        }

        room.meeting.undo();
        assert!(room.event().players == before.0 && room.screen(1)["name"] == "Fatma", "{case}");
    }
}

#[test]
fn games_that_a_child_has_played_on_an_earlier_phone_keep_her_name() {
    let mut room = Room::in_play(SevenCardBridge, 2);
    room.disconnect(0);
    room.admit(None, "Pone");
    room.read(2);
    room.play_until(|room| room.scene(2)["game"] == 2 && room.view(2)["step"].as_u64() > Some(1));
    room.lead(json!({ "to": "merge", "misnamed": 9, "listed": 1 }));
    let event = room.event();
    assert!(event.players[&PlayerId(1)].person.first == "P1" && event.people_here().count() == 8);
    assert_eq!(room.scene(2)["game"], 2);
}

#[test]
fn a_phone_that_has_asked_and_gone_is_neither_listed_nor_admitted() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    for (phone, name) in ["Nia", "Omar", "Omar"].into_iter().enumerate() {
        room.phones.push(room.connect(0, None));
        room.ask(phone, json!({ "ask": "join", "player": null, "name": name }));
    }
    room.disconnect(1);
    let asking = room.overview()["awaiting_admission"].take();
    assert!(asking[1]["phone"] == 3 && asking[1]["is_duplicate"] == false && asking[2].is_null());
    room.lead(json!({ "to": "admit", "phones": [1, 2, 3] }));
    assert_eq!(room.event().players.len(), 10);

    // A phone that was only locked asks again as it wakes.
    room.reconnect(1);
    assert_eq!(room.overview()["awaiting_admission"][0]["phone"], 2);
}

#[test]
fn a_child_who_is_removed_and_joins_again_is_not_shown_the_sheet_in_the_silence() {
    let mut room = Room::full(SevenCardBridge, 2, 1);
    room.lead(json!({ "to": "remove", "player": 2 }));
    room.play_until(|room| room.view(0)["scene"]["round"] == 2);
    room.ask(1, json!({ "ask": "join", "player": 2, "name": "" }));
    room.lead(json!({ "to": "admit", "phones": [room.last_asking()] }));
    assert_eq!(room.scene(1), json!({ "is": "waiting", "until": "next-game", "sheet": null }));
}

#[test]
fn a_removed_child_who_types_her_name_is_known_to_the_leader_and_gets_no_second_look_though_she_never_read() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    room.meeting.run(Command::Add { person: fatima(), when: When::Now });
    room.admit(Some(9), "");
    room.go_to(Stage::Practise);
    room.go_to(Stage::Play);
    room.lead(json!({ "to": "remove", "player": 9 }));
    room.ask(0, json!({ "ask": "join", "player": null, "name": "Fatima" }));
    assert_eq!(room.overview()["awaiting_admission"][0]["lookalikes"][0]["id"], 9);
    assert_eq!(room.scene(0)["lookalikes"], json!([]));
    room.lead(json!({ "to": "identify", "phone": room.last_asking(), "player": 9 }));
    assert!(room.scene(0)["is"] == "playing" && room.scene(0)["sheet"].is_null());
}

#[test]
fn a_phone_with_no_cards_is_told_truly_what_it_waits_for() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    room.admit(Some(1), "");
    room.admit(Some(2), "");
    room.lead(json!({ "to": "pause", "on": true }));
    room.go_to(Stage::Play);
    room.meeting.run(Command::Leave { id: PlayerId(2) });
    assert_eq!([0, 1].map(|phone| room.scene(phone)["until"].take()), ["cards", "seat"]);
    room.meeting.run(Command::Settle { table: TableNumber(1), way: RankingMethod::Skip });
    assert_eq!(room.scene(0)["until"], "other-tables");
}

#[test]
fn a_game_does_not_wait_for_a_listed_latecomer_who_is_reading() {
    let mut room = Room::in_play(SevenCardBridge, 1);
    room.lead(json!({ "to": "bench", "who": { "player": 1 }, "on": true }));
    room.admit(Some(2), "");
    room.wait(12);
    assert!(room.scene(1)["is"] == "reading" && room.view(0)["step"].as_u64() > Some(6));
    room.read(1);
    assert_eq!(room.scene(1)["table"]["bots"][1], false);
}

#[test]
fn somebody_who_is_admitted_during_practice_waits_for_the_next_hand_and_can_reread_the_sheet() {
    let mut room = Room::setting_up(SevenCardBridge, 8);
    room.admit(Some(1), "");
    room.go_to(Stage::Practise);
    room.read(0);
    let serial = room.scene(0)["serial"].take();
    room.admit(None, "Nia");
    room.read(1);
    assert_eq!(room.scene(0)["serial"], serial);
    assert!(room.scene(1)["until"] == "next-hand" && room.scene(1)["sheet"] == room.scene(0)["sheet"]);
    room.wait_until(|room| room.scene(1)["is"] == "playing");
    room.go_to(Stage::Collect);
    assert_eq!([room.scene(0), room.scene(1)], [json!({ "is": "silence" }), json!({ "is": "silence" })]);
}

#[test]
fn a_latecomer_is_promised_a_next_game_only_if_there_is_one() {
    let mut room = Room::in_play(SevenCardBridge, 1);
    room.admit(None, "Nia");
    room.read(1);
    assert_eq!(room.scene(1)["until"], "next-game");
    room.lead(json!({ "to": "games", "count": 1 }));
    assert_eq!(room.scene(1)["until"], "talk-without-playing");
}

const PHONES: usize = 5;

/// Something that a leader or a child might do next. Much of it is refused, which changes nothing.
fn do_something(mut room: Room, rng: &mut ChaCha8Rng) -> Room {
    let phone = rng.random_range(0..PHONES);
    let player = PlayerId(rng.random_range(1..=14));
    let name = *["Nia", "Nai", "Ada", "P1", "P12"].choose(rng).unwrap();
    let overview = room.overview();
    let lists =
        [&overview["awaiting_admission"], &overview["unseated"], &overview["tables"][rng.random_range(0..3)]["seats"]];
    let known: Vec<&Value> = lists.into_iter().filter_map(Value::as_array).flatten().map(|row| &row["phone"]).collect();
    let known: Vec<u64> = known.into_iter().filter_map(Value::as_u64).collect();
    let some_phone = known.choose(rng).copied().unwrap_or(0);
    let lead = |request| _ = room.meeting.attempt(json!({ "ask": "room", "request": request }));
    let run = |command: Command| _ = room.meeting.edit(json!({ "ask": "run", "command": command }));
    match rng.random_range(0..20) {
        0..6 => {
            room.ask(phone, json!({ "ask": "join", "player": rng.random_bool(0.5).then_some(player), "name": name }));
            let asking: Vec<Value> = room.overview()["awaiting_admission"]
                .as_array()
                .unwrap()
                .iter()
                .map(|guest| guest["phone"].clone())
                .collect();
            let admit = json!({ "to": "admit", "phones": asking, "namesake": rng.random_bool(0.3) });
            room.meeting.attempt(json!({ "ask": "room", "request": admit })).ok();
        }
        6 | 7 => _ = room.ask(phone, json!({ "ask": "read" })),
        8..11 => lead(json!({ "to": "disconnect", "phone": some_phone })),
        11 => lead(json!({ "to": "remove", "player": player })),
        12 => lead(json!({ "to": "merge", "misnamed": player, "listed": rng.random_range(1..=14) })),
        13 | 14 => _ = room.meeting.edit(json!({ "ask": *["undo", "undo", "redo"].choose(rng).unwrap() })),
        15 => run(Command::GoTo {
            stage: *[Stage::SetUp, Stage::Practise, Stage::Play].choose(rng).unwrap(),
            anyway: true,
        }),
        16 => run(Command::Reseat { in_order: false, anyway: true }),
        17 => run(Command::ShuffleRules { shuffled: true }),
        18 => run(Command::Move { id: player, table: TableNumber(rng.random_range(1..=3)), anyway: true }),
        _ => return room.restarted(|_| ()),
    }
    room
}

#[test]
fn whatever_happens_no_phone_sees_two_tables_sheets() {
    let mut readers = 0;
    for seed in 0..25 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut room = Room::setting_up(SevenCardBridge, 12);
        room.phones = (0..PHONES).map(|_| room.connect(0, None)).collect();
        room.go_to(if seed % 2 == 0 { Stage::Practise } else { Stage::Play });
        let mut seen = vec![BTreeSet::new(); PHONES];
        for step in 0..50 {
            room = do_something(room, &mut rng);
            room.wait(0);
            for (phone, sheets) in seen.iter_mut().enumerate() {
                if room.screen(phone).is_null() {
                    come_back(&mut room, phone);
                }
                sheets.extend(room.scene(phone).get("sheet").filter(|sheet| !sheet.is_null()).map(Value::to_string));
                assert!(sheets.len() <= 1, "seed {seed}, step {step}, phone {phone}");
            }
        }
        readers += seen.iter().filter(|sheets| !sheets.is_empty()).count();
    }
    assert!(readers > 80, "only {readers} phones saw any sheet");
}
