//! The phones' server over plain HTTP, with the same limits as at the socket.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};

use crate::support::{
    folder::Folder,
    wire::{Served, Wire, to_app},
};

/// The status and the body.
fn post_from(origin: &str, served: &Served, path: &str, body: &str) -> (u16, String) {
    let address = served.address();
    let mut stream = TcpStream::connect(address).unwrap();
    let head = format!("POST {path} HTTP/1.1\r\nHost: {address}\r\nOrigin: {origin}\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
    let mut reply = Vec::new();
    // A request that is refused unread may end in a reset.
    stream.read_to_end(&mut reply).ok();
    let reply = String::from_utf8(reply).unwrap();
    (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
}

struct Polling<'a> {
    served: &'a Served,
    name: String,
}

impl<'a> Polling<'a> {
    fn open(served: &'a Served, token: &str) -> Self {
        let hello = json!({ "is": "hello", "link": token, "seat": null }).to_string();
        let (status, name) = post_from(&format!("http://{}", served.address()), served, "/polling", &hello);
        assert_eq!(status, 200);
        Self { served, name }
    }

    fn post(&self, action: &str, body: &str) -> (u16, String) {
        let origin = format!("http://{}", self.served.address());
        post_from(&origin, self.served, &format!("/polling/{}/{action}", self.name), body)
    }

    /// The messages up to the first of this kind, or up to the connection's end.
    fn fetch_until(&self, kind: &str) -> Vec<Value> {
        let mut messages: Vec<Value> = Vec::new();
        while !messages.iter().any(|message| message["is"] == kind) {
            match self.post("fetch", "") {
                (200, body) => messages.extend(serde_json::from_str::<Vec<Value>>(&body).unwrap()),
                (410, _) => break,
                other => panic!("{other:?}"),
            }
        }
        messages
    }
}

fn token<'a>(served: &'a Served, kind: &str) -> &'a str {
    served.link(kind).split_once('#').unwrap().1
}

#[test]
fn polling_carries_the_same_messages_as_a_socket_and_its_closing_is_noticed() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let heard = Wire::to(served.link("board"), None).heard.clone();
    let by_socket: Vec<Value> = heard.iter().map(|text| serde_json::from_str(text).unwrap()).collect();
    let board = Polling::open(&served, token(&served, "board"));
    assert_eq!(board.fetch_until("screen")[1..], by_socket[1..]);

    let ask = json!({ "is": "ask", "id": "1", "request": to_app(json!({ "ask": "clock", "action": "ring" })) });
    assert_eq!(board.post("send", &ask.to_string()).0, 204);
    assert_eq!(board.fetch_until("answer")[0]["fault"]["code"], "not-allowed");

    let mut leader = Wire::to(served.link("leader"), None);
    leader.until(|wire| wire.room()["connected"] == 2);
    board.post("close", "");
    assert_eq!(board.post("fetch", "").0, 410);
    leader.until(|wire| wire.room()["connected"] == 1);
}

#[test]
fn polling_shuts_out_another_site_a_guess_and_what_is_too_long_or_no_message() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let helper = Polling::open(&served, token(&served, "helper"));
    for path in ["/polling".to_owned(), format!("/polling/{}/fetch", helper.name)] {
        assert_eq!(post_from("http://elsewhere.example", &served, &path, "").0, 403);
    }
    let guess = "0".repeat(32);
    assert_eq!(Polling { served: &served, name: guess.clone() }.post("fetch", "").0, 410);
    let told = Polling::open(&served, &guess).fetch_until("screen");
    assert!(told.len() == 1 && told[0]["is"] == "unwelcome");

    helper.fetch_until("screen");
    assert_eq!(helper.post("send", &"x".repeat(17_000)).0, 413);
    helper.post("send", "no message");
    assert_eq!(helper.fetch_until("screen"), [Value::Null; 0]);
}
