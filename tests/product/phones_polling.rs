//! The phones' server over plain HTTP, with the same limits as at the socket.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};

use crate::support::{
    folder::Folder,
    seal::{Handshake, Seal, parts_of},
    wire::{Served, Wire, to_app},
};

/// The status and the body.
fn post_from(origin: &str, served: &Served, path: &str, body: &[u8]) -> (u16, Vec<u8>) {
    let address = served.address();
    let mut stream = TcpStream::connect(address).unwrap();
    let head = format!("POST {path} HTTP/1.1\r\nHost: {address}\r\nOrigin: {origin}\r\nContent-Length: {}", body.len());
    stream.write_all(&[head.as_bytes(), b"\r\n\r\n", body].concat()).unwrap();
    let mut reply = Vec::new();
    // A request that is refused unread may end in a reset.
    stream.read_to_end(&mut reply).ok();
    let body_start = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
    (String::from_utf8_lossy(&reply[9..12]).parse().unwrap(), reply[body_start..].to_vec())
}

fn post(served: &Served, path: &str, body: &[u8]) -> (u16, Vec<u8>) {
    post_from(&format!("http://{}", served.address()), served, path, body)
}

struct Polling<'a> {
    served: &'a Served,
    path: String,
    seal: Seal,
}

impl<'a> Polling<'a> {
    fn open(served: &'a Served, link: &str) -> Self {
        let handshake = Handshake::open();
        let (status, name) = post(served, "/polling", &handshake.opening);
        assert_eq!(status, 200);
        let path = format!("/polling/{}", String::from_utf8(name).unwrap());
        let seal = handshake.finish(&post(served, &format!("{path}/fetch"), &[]).1, link);
        let mut polling = Self { served, path, seal };
        polling.send(&json!({ "is": "hello", "link": parts_of(link).1, "seat": null }));
        polling
    }

    fn post(&self, action: &str, body: &[u8]) -> (u16, Vec<u8>) {
        post(self.served, &format!("{}/{action}", self.path), body)
    }

    /// Gives the bytes that were sent.
    fn send(&mut self, message: &Value) -> Vec<u8> {
        let sealed = self.seal.seal(message);
        assert_eq!(self.post("send", &sealed).0, 204);
        sealed
    }

    /// The messages up to the first of this kind, or up to the connection's end.
    fn fetch_until(&mut self, kind: &str) -> Vec<Value> {
        let mut messages: Vec<Value> = Vec::new();
        while !messages.iter().any(|message| message["is"] == kind) {
            match self.post("fetch", &[]) {
                (200, records) => {
                    let lines = self.seal.unseal(&records).unwrap();
                    messages.extend(lines.iter().map(|line| serde_json::from_str::<Value>(line).unwrap()));
                }
                (410, _) => break,
                other => panic!("{other:?}"),
            }
        }
        messages
    }
}

#[test]
fn polling_carries_the_same_messages_as_a_socket_and_its_closing_is_noticed() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let heard = Wire::to(served.link("board"), None).heard.clone();
    let by_socket: Vec<Value> = heard.iter().map(|text| serde_json::from_str(text).unwrap()).collect();
    let mut board = Polling::open(&served, served.link("board"));
    assert_eq!(board.fetch_until("screen")[1..], by_socket[1..]);

    let ask = json!({ "is": "ask", "id": "1", "request": to_app(json!({ "ask": "clock", "action": "ring" })) });
    board.send(&ask);
    assert_eq!(board.fetch_until("answer")[0]["fault"]["code"], "not-allowed");

    let mut leader = Wire::to(served.link("leader"), None);
    leader.until(|wire| wire.room()["connected"] == 2);
    board.post("close", &[]);
    assert_eq!(board.post("fetch", &[]).0, 410);
    leader.until(|wire| wire.room()["connected"] == 1);
}

#[test]
fn polling_shuts_out_another_site_a_guess_and_what_is_too_long_or_repeated() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let mut helper = Polling::open(&served, served.link("helper"));
    for path in ["/polling".to_owned(), format!("{}/fetch", helper.path)] {
        assert_eq!(post_from("http://elsewhere.example", &served, &path, &[]).0, 403);
    }
    let guess = "0".repeat(32);
    assert_eq!(post(&served, &format!("/polling/{guess}/fetch"), &[]).0, 410);
    let told = Polling::open(&served, &format!("http://{}/#{guess}", served.address())).fetch_until("screen");
    assert_eq!(told, [json!({ "is": "unwelcome" })]);

    helper.fetch_until("screen");
    assert_eq!(helper.post("send", &[0; 17_000]).0, 413);
    let ping = helper.send(&json!({ "is": "ping" }));
    assert_eq!(helper.fetch_until("pong").len(), 1);
    helper.post("send", &ping);
    assert_eq!(helper.fetch_until("pong"), [Value::Null; 0]);
}
