//! What somebody on the hall's network can read of a tournament, or slip into it.

use std::io::Cursor;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, protocol::Role};

use crate::support::{
    eventually,
    folder::Folder,
    phone::Phone,
    proxy::{Faults, Proxy, Recording},
    seal::parts_of,
    wire::{Served, Wire},
};

/// What a listener makes of a connection. A browser masks what it sends over a socket, with a key that it sends along.
fn overheard(Recording { from_phone, from_server }: &Recording) -> String {
    let mut bytes = [from_phone.as_slice(), from_server].concat();
    if from_phone.starts_with(b"GET /socket") {
        let frames_start = from_phone.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        let frames = Cursor::new(from_phone[frames_start..].to_vec());
        let mut socket = WebSocket::from_raw_socket(frames, Role::Server, None);
        while let Ok(message) = socket.read() {
            bytes.extend(message.into_data());
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn a_listener_finds_no_name_card_rule_or_token_in_a_whole_tournament() {
    let folder = Folder::with_event(8, "--in-order --rounds 1");
    let served = Served::start(folder.command("serve E"));
    let with_sockets = Proxy::before(&served, Faults::default());
    let without = Proxy::before(&served, Faults { refused: vec!["/socket"], ..Faults::default() });
    let mut leader = Wire::to(&with_sockets.link(served.link("leader")), None);
    leader.lead_room(json!({ "to": "mode", "mode": "tournament" }));
    leader.lead_room(json!({ "to": "games", "count": 2 }));

    let television = Phone::of_size(&with_sockets.link(&format!("http://{}/", served.address())), 1280, 720);
    television.wait_for(".pairing");
    leader.lead_room(json!({ "to": "pair", "code": television.texts(".pairing")[0].parse::<u16>().unwrap() }));
    television.wait_for(".board");
    let join = |proxy: &Proxy, name: &str| {
        let phone = Phone::open(&proxy.link(served.link("join")));
        phone.paste("#name", name);
        phone.click("Join");
        phone
    };
    let phones = [join(&with_sockets, "Ada Okafor"), join(&without, "Émile Roux")];
    leader.admit_asking(2);
    leader.go_to("practise");
    for phone in &phones {
        phone.click("Next");
        phone.click("Next");
        phone.sees("Spades are trumps");
        phone.keep_playing(".never");
    }
    phones.iter().for_each(|phone| _ = phone.wait_for(".hand"));
    leader.go_to("play");
    leader.until(|wire| wire.screen["app"]["open"]["view"]["game"] == 2);
    leader.until(|wire| wire.screen["app"]["open"]["view"]["stage"] == "talk");
    leader.run(json!({ "do": "reveal", "shown": true }));
    leader.run(json!({ "do": "step", "step": "rules" }));
    television.sees("Each table’s rules");

    let seat_of = |phone: &Phone| phone.js("return JSON.parse(localStorage.seat)", json!([]));
    let seats: Vec<Value> = phones.iter().map(seat_of).chain([leader.seat.clone()]).collect();
    let mut secrets = vec!["Okafor", "Émile", "Whitlock", "Baptiste", "Spades are trumps"];
    secrets.extend(seats.iter().map(|seat| seat.as_str().unwrap()));
    secrets.extend(["join", "board", "helper", "leader"].map(|kind| served.token(kind)));
    // The page's own code, which is the same for everybody, has these words too.
    let vocabulary = ["spades", "hearts", "diamonds", "trump", "\"rank\"", "\"ask\"", "\"is\""];
    for (proxy, request) in [(&with_sockets, "GET /socket"), (&without, "POST /polling/")] {
        let connections: Vec<String> = proxy.recordings().iter().map(overheard).collect();
        for heard in &connections {
            let is_code = heard.starts_with("GET /assets/");
            let unwanted = secrets.iter().chain(vocabulary.iter().filter(|_| !is_code));
            let found: Vec<_> = unwanted.filter(|secret| heard.contains(*secret)).collect();
            assert!(found.is_empty(), "{found:?} in {}", heard.lines().next().unwrap());
        }
        let carried: usize = connections.iter().filter(|heard| heard.starts_with(request)).map(String::len).sum();
        assert!(carried > 100_000, "{request} carried only {carried} bytes");
    }

    // The listener does find what a page sends unsealed.
    let send = "new WebSocket(`ws://${location.host}/socket`).onopen = ({ target }) => target.send('Okafor')";
    phones[0].js(send, json!([]));
    let is_found = || with_sockets.recordings().iter().any(|recording| overheard(recording).contains("Okafor"));
    eventually("the name is overheard", || is_found().then_some(()));
}

#[test]
fn the_laptop_refuses_a_message_that_is_repeated_altered_unsealed_or_anothers() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let ping = json!({ "is": "ping" });
    let player = || Wire::to(served.link("join"), None);
    let pongs_after = |mut wire: Wire, messages: Vec<Message>| {
        messages.into_iter().for_each(|message| wire.socket.send(message).unwrap());
        wire.until(|wire| wire.is_closed);
        wire.heard.iter().filter(|text| text.contains("pong")).count()
    };

    let mut wire = player();
    let sealed = Message::binary(wire.seal.seal(&ping));
    assert_eq!(pongs_after(wire, vec![sealed.clone(), sealed.clone()]), 1);
    assert_eq!(pongs_after(player(), vec![sealed]), 0);
    assert_eq!(pongs_after(player(), vec![Message::binary(ping.to_string())]), 0);
    let mut wire = player();
    let mut altered = wire.seal.seal(&ping);
    *altered.last_mut().unwrap() ^= 1;
    assert_eq!(pongs_after(wire, vec![Message::binary(altered)]), 0);

    // Both have scanned the same code, and have been sent as many messages.
    let [mut one, mut other] = [player(), player()];
    one.send(&ping);
    let pong = std::iter::repeat_with(|| one.socket.read().unwrap()).find(Message::is_binary).unwrap().into_data();
    assert!(other.seal.unseal(&pong).is_none() && one.seal.unseal(&pong).is_some());
}

#[test]
fn a_phone_shows_no_altered_screen_and_gives_its_token_only_to_the_laptop_of_its_link() {
    let folder = Folder::with_event(8, "--in-order");
    let served = Served::start(folder.command("serve E"));
    let proxy = Proxy::before(&served, Faults::default());
    let link = proxy.link(served.link("board"));
    let board = Phone::open(&link);
    board.sees("Find your table");
    proxy.change(|faults| faults.is_altering = true);
    folder.score_all();
    board.sees("No connection.");
    board.sees("Find your table");
    proxy.change(|faults| faults.is_altering = false);
    board.sees("Game 1");

    let (address, token, _) = parts_of(&link);
    let open = |fragment: &str| {
        for url in ["about:blank".to_owned(), format!("http://{address}/#{fragment}")] {
            board.wait(board.client.goto(&url)).unwrap();
        }
    };
    open(&format!("{token}.{}", "A".repeat(43)));
    board.sees("This link no longer works.");
    // The first release's links have no key.
    open(token);
    board.sees("Game 1");
}
