//! The phones' server at the socket: who may do what, what is sent, and what survives.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{Read, Write},
    net::TcpStream,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::support::{
    folder::{Folder, each},
    repository,
    wire::{Served, Wire, connect, running, to_app},
};

fn serve(folder: &Folder) -> Served {
    Served::start(folder.command("serve E"))
}

fn result(game: u32, tricks: [u32; 4], seen: &Value) -> Value {
    let counts: Vec<_> = (1..).zip(tricks).map(|(id, tricks)| json!({ "id": id, "tricks": tricks })).collect();
    json!({ "ask": "enter", "game": game, "table": 1, "round": 1, "counts": counts, "seen": seen, "keep": false })
}

#[test]
fn no_role_can_give_a_command_that_is_not_its_own() {
    let folder = Folder::with_event(8, "--in-order");
    let served = serve(&folder);
    let (mut leader, mut players) = served.admit(7, 2);
    // A bot plays for the eighth player, and a card that is played changes the event file by itself.
    leader.lead_room(json!({ "to": "pause", "on": true }));
    leader.go_to("play");
    let mut knocking = Wire::to(served.link("join"), None);
    knocking.ok(json!({ "ask": "join", "player": 8, "name": "" }));

    let rules = folder.json("show E")["tables"][0]["rules"].clone();
    let choices = json!({ "rules": rules, "sitters": [], "dealer": null, "rounds": 1, "second_deck": false, "three_cards": false });
    let asks = |ask: &str, field: &str, list: Value| each(&list, |item| to_app(json!({ "ask": ask, field: item })));
    let leaders = [
        asks(
            "room",
            "request",
            json!([
                { "to": "mode", "mode": "paper" }, { "to": "renew", "link": "leader" }, { "to": "admit", "phones": [8] },
                { "to": "renew-ring", "ring": 1 },
                { "to": "disconnect", "phone": 1 }, { "to": "remove", "player": 1 }, { "to": "pause", "on": true },
                { "to": "bench", "who": { "player": 1 }, "on": true }, { "to": "doodles", "on": false },
                { "to": "games", "count": 1 }, { "to": "call-time" }, { "to": "deal", "choices": choices, "phones": [] },
                { "to": "play-on" }, { "to": "rename", "phone": 1, "name": "X" }, { "to": "start" },
                { "to": "pair", "code": 1234 }, { "to": "identify", "phone": 8, "player": 1 },
                { "to": "merge", "misnamed": 1, "listed": 8 },
            ]),
        ),
        asks("clock", "action", json!([{ "start": 1 }, "pause", "resume", "add-minute", "ring", "stop"])),
        vec![running(json!({ "do": "finish" })), running(json!({ "do": "leave", "id": 1 }))],
    ];
    let laptops = vec![to_app(json!({ "ask": "close" })), to_app(json!({ "ask": "export" }))];
    let seats = json!([
        { "ask": "read" }, { "ask": "act", "serial": 1, "step": 1, "action": { "do": "pass" } },
        { "ask": "look", "open": true }, { "ask": "gesture", "gesture": "yes" }, { "ask": "draw", "points": [[1, 1]] },
    ]);
    let enter = vec![result(1, [4, 1, 1, 1], &json!([]))];
    let join = vec![json!({ "ask": "join", "player": 1, "name": "" })];
    let failed = vec![json!({ "ask": "screen-failed", "trace": "TypeError" })];
    let requests = [
        (leaders.concat(), &["leader"][..]),
        (laptops, &[]),
        (enter, &["leader", "helper"]),
        (each(&seats, Value::clone), &["player"]),
        (join, &["stranger", "knocking"]),
        (failed, &["leader", "helper", "board", "unpaired", "stranger", "knocking", "player"]),
    ];
    // So that a new kind of request cannot be left out.
    let protocol = fs::read_to_string(repository().join("ui/src/protocol.ts")).unwrap();
    let listed = json!(requests.iter().map(|(requests, _)| requests).collect::<Vec<_>>()).to_string();
    for (name, tag) in [("PhoneRequest", "ask"), ("PlayerRequest", "ask"), ("RoomRequest", "to")] {
        let declared =
            protocol.split(&format!("export type {name} =")).nth(1).unwrap().split("\nexport").next().unwrap();
        let kinds: Vec<_> =
            declared.split(&format!("\"{tag}\": ")).skip(1).map(|rest| rest.split('"').nth(1).unwrap()).collect();
        assert!(
            kinds.len() >= 3 && kinds.iter().all(|kind| listed.contains(&format!("\"{tag}\":\"{kind}\""))),
            "{kinds:?}"
        );
    }

    let before = fs::read(folder.event()).unwrap();
    let by_link = |kind: &str| Wire::to(served.link(kind), None);
    for (role, mut wire) in [
        ("helper", by_link("helper")),
        ("board", by_link("board")),
        ("unpaired", Wire::to(&format!("http://{}/#", served.address()), None)),
        ("stranger", by_link("join")),
        ("knocking", knocking),
        ("player", players.remove(0)),
        ("leader", leader),
    ] {
        for request in requests.iter().filter(|(_, roles)| !roles.contains(&role)).flat_map(|(requests, _)| requests) {
            assert_eq!(wire.ask(request.clone()), "not-allowed", "{role}: {request}");
        }
        let leaders_token = served.token("leader");
        assert_eq!(wire.heard.concat().contains(leaders_token), role == "leader");
    }
    assert_eq!(fs::read(folder.event()).unwrap(), before);
}

#[test]
fn another_site_a_guess_a_flood_and_a_revoked_token_are_all_shut_out() {
    let folder = Folder::with_event(8, "--in-order");
    let served = serve(&folder);
    let address = served.address();
    let named = address.replace("127.0.0.1", "elsewhere.example");
    assert_eq!(connect(address, &[]).err(), Some(403));
    assert_eq!(connect(address, &[("origin", "http://elsewhere.example")]).err(), Some(403));
    assert_eq!(connect(address, &[("host", &named), ("origin", &format!("http://{named}"))]).err(), Some(403));
    for (path, host, status) in [("/", address, "200"), ("/", &named, "403"), ("/index.html", address, "404")] {
        let mut stream = TcpStream::connect(address).unwrap();
        let mut reply = String::new();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut reply).unwrap();
        assert_eq!(&reply[9..12], status, "{path} at {host}");
    }
    folder.refused("serve E --bind 127.0.0.1:0", "Another program");

    let (mut leader, mut players) = served.admit(2, 2);
    let guessed = format!("http://{address}/#{}", "0".repeat(32));
    for seat in [json!("Ada"), json!("1"), Value::Null] {
        let wire = Wire::to(&guessed, Some(&seat));
        assert!(wire.is_closed && wire.heard.len() == 1 && wire.heard[0].contains("unwelcome"));
    }
    let mut large = Wire::to(served.link("join"), None);
    let mut flood = Wire::to(served.link("join"), None);
    large.send(&json!({ "is": "ping", "padding": "x".repeat(17_000) }));
    (0..2000).for_each(|_| flood.send(&json!({ "is": "ping" })));
    for (wire, most) in [(&mut large, 0), (&mut flood, 1000)] {
        wire.until(|wire| wire.is_closed);
        assert!(wire.heard.iter().filter(|text| text.contains("pong")).count() <= most);
    }

    let mut helper = Wire::to(served.link("helper"), None);
    leader.lead_room(json!({ "to": "renew", "link": "helper" }));
    leader.lead_room(json!({ "to": "renew", "link": "join" }));
    leader.lead_room(json!({ "to": "disconnect", "phone": 1 }));
    helper.until(|wire| wire.is_closed);
    players[0].until(|wire| wire.is_closed);
    assert!([&helper, &players[0]].iter().all(|wire| wire.heard.last().unwrap().contains("unwelcome")));
    assert!(Wire::to(served.link("helper"), None).is_closed);
    assert!(Wire::to(served.link("join"), Some(&players[0].seat)).is_closed);
    assert_eq!(
        Wire::to(served.link("join"), Some(&players[1].seat)).screen["name"],
        "Émile",
        "the others keep their seats"
    );
}

#[test]
fn a_result_names_its_game_and_two_people_entering_one_table_are_told() {
    let folder = Folder::with_event(8, "--in-order");
    let served = serve(&folder);
    let [mut leader, mut one, mut other] = ["leader", "helper", "helper"].map(|kind| Wire::to(served.link(kind), None));
    let empty = one.screen["view"]["results"]["forms"][0]["columns"].clone();
    assert_eq!(one.ask(result(1, [4, 1, 1, 1], &empty)), "not-allowed", "a helper does not start the games");
    leader.go_to("play");
    assert_eq!(one.ask(result(1, [4, 1, 1, 2], &empty)), "sum-is-off");
    one.ok(result(1, [4, 1, 1, 1], &empty));
    other.ok(result(1, [4, 1, 1, 1], &empty));
    assert_eq!(other.ask(result(1, [1, 4, 1, 1], &empty)), "clash");
    other.until(|wire| wire.screen["view"]["results"]["forms"][0]["columns"] != empty);
    let seen = other.screen["view"]["results"]["forms"][0]["columns"].clone();
    other.ok(result(1, [1, 4, 1, 1], &seen));
    assert_eq!(folder.json("show E")["tables"][0]["players"][1]["rounds"][0], 4);
    assert!(!one.heard.concat().contains("spades"));

    leader.lead(json!({ "ask": "clock", "action": { "start": 2 } }));
    leader.lead(json!({ "ask": "clock", "action": "pause" }));
    for _ in 0..2 {
        let mut again = Wire::to(served.link("leader"), None);
        assert_eq!(again.ask_as("once", to_app(json!({ "ask": "clock", "action": "add-minute" }))), "");
    }
    let left = Wire::to(served.link("board"), None).screen["clock"]["left"].as_f64().unwrap();
    assert!((120_001.0..=180_000.0).contains(&left), "{left}");

    let rotate = running(json!({ "do": "rotate", "game": 1, "partial": true, "ways": [] }));
    leader.ok(rotate.clone());
    assert_eq!([leader.ask(rotate), one.ask(result(1, [7, 0, 0, 0], &seen))], ["game-has-passed"; 2]);
}

#[test]
fn after_a_kill_every_phone_is_back_in_its_seat_and_a_repeated_move_acts_once() {
    let folder = Folder::with_event(8, "--in-order");
    let served = serve(&folder);
    let (mut leader, mut players) = served.admit(8, 2);
    leader.go_to("play");
    players.iter_mut().for_each(|wire| wire.until(|wire| wire.view()["step"] == 1));
    let first = players.iter().position(|wire| wire.a_move(0).is_some()).unwrap();
    let play = players[first].a_move(0).unwrap();
    players[first].ok(play.clone());
    leader.lead_room(json!({ "to": "pause", "on": true }));
    players.iter_mut().for_each(|wire| wire.until(|wire| wire.screen["paused"] == true));
    let link = served.link("join").to_owned();
    drop(served);

    let served = serve(&folder);
    assert_eq!(served.link("join"), link);
    let mut back: Vec<_> = players.iter().map(|wire| Wire::to(&link, Some(&wire.seat))).collect();
    assert!(back.iter().zip(&players).all(|(now, before)| now.view() == before.view()));
    assert_eq!(back[first].ask(play.clone()), "paused");
    Wire::to(served.link("leader"), None).lead_room(json!({ "to": "pause", "on": false }));
    assert_eq!(back[first].ask(play), "move-passed");
}

/// Plays until the games are over, as fast as the server's limit allows.
fn play_on(wire: &mut Wire, moves: &AtomicUsize) {
    let mut acted = Value::Null;
    for lot in 0.. {
        wire.until(|wire| {
            let scene = &wire.screen["scene"]["is"];
            scene == "over" || (wire.a_move(0).is_some() && *wire.view() != acted)
        });
        let Some(request) = wire.a_move(lot * 7 + lot / 3) else { return };
        acted = wire.view().clone();
        assert!(["", "move-passed"].contains(&wire.ask(request).as_str()));
        moves.fetch_add(1, Ordering::Relaxed);
    }
}

fn cards_in(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Object(fields) if fields.contains_key("rank") && fields.contains_key("suit") => {
            [value.to_string()].into()
        }
        // The cards in a sheet's pictures are only examples.
        Value::Object(fields) => {
            fields.iter().filter(|(name, _)| *name != "sheet").flat_map(|(_, field)| cards_in(field)).collect()
        }
        Value::Array(items) => items.iter().flat_map(cards_in).collect(),
        _ => BTreeSet::new(),
    }
}

/// No message holds a card that another phone had in its hand at that moment, unless the table was shown it.
fn assert_hands_are_hidden(heard: &[Vec<Value>], card_game: &str) {
    let scenes = |phone: usize| {
        heard[phone].iter().map(|message| &message["screen"]["scene"]).filter(|scene| scene["is"] == "playing")
    };
    let moment = |scene: &Value| format!("{} {}", scene["serial"], scene["table"]["view"]["step"]);
    let seat = |scene: &Value| scene["table"]["view"]["seat"].as_u64().unwrap() as usize;
    let mut hands: BTreeMap<String, BTreeMap<usize, BTreeSet<String>>> = BTreeMap::new();
    let mut shown: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for scene in (0..heard.len()).flat_map(scenes) {
        let view = &scene["table"]["view"];
        hands.entry(moment(scene)).or_default().insert(seat(scene), cards_in(&view["hands"][seat(scene)]));
        let openly = |news: &&Value| {
            ["called", "opened", "declared", "exchanged"].iter().any(|code| news["news"]["code"] == *code)
        };
        let told = [&view["news"], &scene["table"]["recap"]].into_iter().flat_map(|news| news.as_array().unwrap());
        let news = told.filter(openly).flat_map(cards_in);
        shown.entry(moment(scene)).or_default().extend(news.chain(cards_in(&view["scene"]["set"])));
    }
    let mut compared = 0;
    for scene in (0..heard.len()).flat_map(scenes) {
        let view = &scene["table"]["view"];
        let own = seat(scene);
        // The cards that would complete a set are named wherever they are.
        let sent = &cards_in(scene) - &cards_in(&scene["table"]["hint"]["completing"]);
        let is_mate =
            |other: usize| card_game == "ragnarok" && view["scene"]["winners"].is_null() && other % 2 == own % 2;
        for (&other, hand) in hands[&moment(scene)].iter().filter(|(other, _)| **other != own && !is_mate(**other)) {
            compared += 1;
            assert!(view["hands"][other]["cards"].is_null() && view["scene"]["chosen"][other].is_null());
            // In Clown Standoff everyone holds the same cards.
            let leaked = &(&sent & hand) - &shown[&moment(scene)];
            assert!(leaked.is_empty() || card_game == "clown-standoff", "{leaked:?} in {scene}");
        }
    }
    assert!(compared > 100, "{compared}");
}

fn a_tournament_keeps_its_secrets(card_game: &str) -> Folder {
    let folder = Folder::with_event(9, &format!("--in-order --rounds 1 --card-game {card_game}"));
    let served = serve(&folder);
    let (mut leader, mut players) = served.admit(9, 2);
    leader.go_to("practise");
    let read = |wire: &mut Wire| {
        wire.until(|wire| wire.screen["scene"]["is"] == "reading");
        let sheet = wire.screen["scene"]["sheet"].clone();
        wire.ok(json!({ "ask": "read" }));
        sheet
    };
    let sheets: Vec<Value> = players.iter_mut().map(read).collect();
    assert!(sheets[0] == sheets[4] && sheets[0] != sheets[5]);
    leader.go_to("play");
    let mut board = Wire::to(served.link("board"), None);
    let moves = AtomicUsize::new(0);
    thread::scope(|scope| {
        for wire in &mut players {
            scope.spawn(|| play_on(wire, &moves));
        }
        // Played at random, these two can go on for a very long time.
        for game in [1, 2].into_iter().filter(|_| ["cheat", "ragnarok"].contains(&card_game)) {
            board.until(|wire| wire.screen["view"]["game"] == game);
            let enough = moves.load(Ordering::Relaxed) + 200;
            board.until(|wire| moves.load(Ordering::Relaxed) >= enough || wire.screen["view"]["stage"] == "talk");
            Wire::to(served.link("leader"), None).lead_room(json!({ "to": "call-time" }));
        }
    });
    let mut leader = Wire::to(served.link("leader"), None);
    leader.ok(running(json!({ "do": "reveal", "shown": true })));
    assert_eq!(each(&folder.json("show E")["moves"], |_| ()).len(), 4);

    let rules = folder.json("show E")["tables"][0]["rules"].clone();
    let parse = |text: &String| serde_json::from_str(text).unwrap();
    players.iter_mut().for_each(Wire::drain);
    let heard: Vec<Vec<Value>> = players.iter().map(|wire| wire.heard.iter().map(parse).collect()).collect();
    for ((wire, messages), own) in players.iter().zip(&heard).zip(&sheets) {
        let bytes = wire.heard.concat();
        let fields = rules.as_object().unwrap().keys().filter(|field| *field != "opening" && *field != "direction");
        assert!(fields.into_iter().all(|field| !bytes.contains(&format!("\"{field}\":"))), "{card_game}");
        let telling =
            ["rule-direction", "sheet-goal", "ask-feelings", "owning", "tips-", "\"left\"", "\"right\"", "-of-spades"];
        assert!(telling.iter().all(|word| !bytes.contains(word)), "{card_game}");
        for scene in
            messages.iter().map(|message| &message["screen"]["scene"]).filter(|scene| !scene["sheet"].is_null())
        {
            assert!(scene["sheet"] == *own && scene["game"].as_u64().unwrap_or(0) == 0);
        }
    }
    assert_hands_are_hidden(&heard, card_game);
    folder
}

#[test]
fn a_bridge_tournament_keeps_its_secrets_and_its_disputes() {
    let folder = a_tournament_keeps_its_secrets("seven-card-bridge");
    let clashes = folder.json("board E")["talk"]["reveal"]["clashes"].clone();
    assert!(each(&clashes, |_| ()).len() == 3 && !clashes.to_string().contains("Ada"));
}

#[test]
fn tournaments_of_the_other_card_games_keep_their_secrets() {
    thread::scope(|scope| {
        for card_game in ["cheat", "ragnarok", "clown-standoff"] {
            scope.spawn(|| {
                let tables = a_tournament_keeps_its_secrets(card_game).json("show E")["tables"].clone();
                assert!(
                    each(&tables, |table| each(&table["players"], |player| player["place"] == 1))
                        .iter()
                        .all(|t| t.contains(&true))
                );
            });
        }
    });
}

#[test]
fn a_phone_that_does_not_read_misses_screens_while_another_gets_every_one() {
    let folder = Folder::with_event(1000, "");
    let served = serve(&folder);
    let [mut leader, mut stuck] = [(); 2].map(|()| Wire::to(served.link("leader"), None));
    leader.lead_room(json!({ "to": "mode", "mode": "tournament" }));
    // More than a socket's buffers hold, which Linux may grow to 36 MiB.
    let mut on = true;
    while leader.heard.iter().map(String::len).sum::<usize>() < 40 << 20 {
        on = !on;
        leader.lead_room(json!({ "to": "doodles", "on": on }));
        leader.until(|wire| wire.room()["doodles"] == on);
        stuck.send(&json!({ "is": "ping" }));
    }
    while stuck.next(Duration::from_secs(1)).is_some() {}
    let screens = |wire: &Wire| wire.heard.iter().filter(|text| text.starts_with(r#"{"is":"screen""#)).count();
    assert!((1..screens(&leader)).contains(&screens(&stuck)));
}
