//! `tablehop-cli serve` on loopback, and scripted phones that speak to it over a real socket.

use std::{
    io::{BufRead, BufReader, ErrorKind, Write},
    net::{Shutdown, TcpStream},
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Error, Message, WebSocket, client::IntoClientRequest};

use super::seal::{Handshake, Seal, parts_of};

const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it kills the server, with no chance to tidy up.
pub struct Served {
    server: Child,
    links: Value,
}

impl Drop for Served {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

impl Served {
    /// `serve` is the command line with `serve EVENT` as its arguments.
    pub fn start(mut serve: Command) -> Self {
        let mut server = serve.args(["--bind", "127.0.0.1:0", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next();
        Self { server, links: serde_json::from_str(&line.unwrap().unwrap()).unwrap() }
    }

    pub fn link(&self, kind: &str) -> &str {
        self.links[kind].as_str().unwrap()
    }

    pub fn token(&self, kind: &str) -> &str {
        parts_of(self.link(kind)).1
    }

    pub fn address(&self) -> &str {
        self.link("join").split('/').nth(2).unwrap()
    }

    /// Everyone on the list takes a phone, and is admitted to a tournament of this many games.
    pub fn admit(&self, players: u64, games: u32) -> (Wire, Vec<Wire>) {
        let mut leader = Wire::to(self.link("leader"), None);
        leader.lead_room(json!({ "to": "mode", "mode": "tournament" }));
        leader.lead_room(json!({ "to": "games", "count": games }));
        let mut phones: Vec<Wire> = Vec::new();
        for id in 1..=players {
            phones.push(Wire::to(self.link("join"), None));
            phones[id as usize - 1].ok(json!({ "ask": "join", "player": id, "name": "" }));
        }
        leader.lead_room(json!({ "to": "admit", "phones": Vec::from_iter(1..=players) }));
        (leader, phones)
    }
}

/// The status of the refusal, if the socket is refused.
pub fn connect(address: &str, headers: &[(&'static str, &str)]) -> Result<WebSocket<TcpStream>, u16> {
    let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).unwrap();
    match tungstenite::client(request, stream) {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
        Err(other) => panic!("{other}"),
    }
}

/// A request of the leader's window, as their link sends it.
pub fn to_app(request: Value) -> Value {
    json!({ "ask": "app", "request": request })
}

/// The request by which the leader's link runs a command.
pub fn running(command: Value) -> Value {
    to_app(json!({ "ask": "edit", "edit": { "ask": "run", "command": command }, "spare_paper": false }))
}

pub struct Wire {
    pub socket: WebSocket<TcpStream>,
    pub seal: Seal,
    pub seat: Value,
    pub screen: Value,
    /// Every message that has come, as it came.
    pub heard: Vec<String>,
    pub is_closed: bool,
    /// When the server will have made up for all that has been asked so far.
    allowance_whole: Instant,
}

/// Gives signs of life as a browser would, so that the server keeps a wire that waits while the test is busy elsewhere.
fn keep_alive(mut stream: TcpStream) {
    const EMPTY_PONG: [u8; 6] = [0x8a, 0x80, 0, 0, 0, 0];
    thread::spawn(move || {
        loop {
            thread::sleep(Duration::from_secs(3));
            if stream.write_all(&EMPTY_PONG).is_err() {
                return;
            }
        }
    });
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.socket.get_ref().shutdown(Shutdown::Both).ok();
    }
}

impl Wire {
    pub fn to(link: &str, seat: Option<&Value>) -> Self {
        let (address, token, _) = parts_of(link);
        let mut socket = connect(address, &[("origin", &format!("http://{address}"))]).unwrap();
        let handshake = Handshake::open();
        socket.send(Message::binary(handshake.opening.clone())).unwrap();
        let seal = handshake.finish(&socket.read().unwrap().into_data(), link);
        keep_alive(socket.get_ref().try_clone().unwrap());
        let mut wire = Self {
            socket,
            seal,
            seat: Value::Null,
            screen: Value::Null,
            heard: Vec::new(),
            is_closed: false,
            allowance_whole: Instant::now(),
        };
        wire.send(&json!({ "is": "hello", "link": token, "seat": seat }));
        wire.until(|wire| !wire.screen.is_null() || wire.is_closed);
        wire
    }

    pub fn send(&mut self, message: &Value) {
        self.socket.send(Message::binary(self.seal.seal(message))).ok();
    }

    /// The next message, if one comes in time.
    pub fn next(&mut self, within: Duration) -> Option<Value> {
        self.socket.get_ref().set_read_timeout(Some(within)).unwrap();
        match self.socket.read() {
            Ok(Message::Binary(records)) => {
                let text = self.seal.unseal(&records).unwrap().remove(0);
                let message: Value = serde_json::from_str(&text).unwrap();
                self.heard.push(text);
                match message["is"].as_str() {
                    Some("welcome") => self.seat = message["seat"].clone(),
                    Some("screen") => self.screen = message["screen"].clone(),
                    _ => {}
                }
                return Some(message);
            }
            Err(Error::Io(error)) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Ok(Message::Close(_)) | Err(_) => self.is_closed = true,
            Ok(_) => return self.next(within),
        }
        None
    }

    /// Reads whatever has come already.
    pub fn drain(&mut self) {
        self.socket.get_ref().set_nonblocking(true).unwrap();
        while self.next(PATIENCE).is_some() {}
        self.socket.get_ref().set_nonblocking(false).unwrap();
    }

    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !wanted(self) {
            assert!(start.elapsed() < PATIENCE && !self.is_closed, "it never came: {}", self.screen);
            self.next(Duration::from_millis(100));
        }
    }

    /// The code of the refusal, or "" if there is none.
    #[track_caller]
    pub fn ask_as(&mut self, id: &str, request: Value) -> String {
        // The server cuts off a phone that sends more than 20 messages a second, after a burst.
        self.allowance_whole = self.allowance_whole.max(Instant::now()) + Duration::from_millis(60);
        self.until(|wire| wire.allowance_whole < Instant::now() + Duration::from_secs(2));
        self.send(&json!({ "is": "ask", "id": id, "request": request }));
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE && !self.is_closed, "no answer to {request}");
            if let Some(answer) = self.next(Duration::from_millis(100)).filter(|message| message["id"] == id) {
                return answer["fault"]["code"].as_str().unwrap_or_default().to_owned();
            }
        }
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> String {
        static IDS: AtomicU32 = AtomicU32::new(0);
        self.ask_as(&IDS.fetch_add(1, Ordering::Relaxed).to_string(), request)
    }

    #[track_caller]
    pub fn ok(&mut self, request: Value) {
        assert_eq!(self.ask(request.clone()), "", "{request}");
    }

    /// As the leader: makes a request of the app.
    #[track_caller]
    pub fn lead(&mut self, request: Value) {
        self.ok(to_app(request));
    }

    #[track_caller]
    pub fn lead_room(&mut self, request: Value) {
        self.lead(json!({ "ask": "room", "request": request }));
    }

    #[track_caller]
    pub fn run(&mut self, command: Value) {
        self.ok(running(command));
    }

    #[track_caller]
    pub fn go_to(&mut self, stage: &str) {
        self.run(json!({ "do": "go-to", "stage": stage, "anyway": true }));
    }

    /// The room, as the leader sees it.
    pub fn room(&self) -> &Value {
        &self.screen["app"]["room"]
    }

    /// Another phone that types this name.
    pub fn joining(served: &Served, name: &str) -> Self {
        let mut wire = Self::to(served.link("join"), None);
        wire.ok(json!({ "ask": "join", "player": null, "name": name }));
        wire
    }

    /// As the leader: admits this many, once they have all asked, and gives their phones.
    pub fn admit_asking(&mut self, count: usize) -> Vec<Value> {
        self.until(|wire| wire.room()["awaiting_admission"].as_array().unwrap().len() == count);
        let phones = super::folder::each(&self.room()["awaiting_admission"], |guest| guest["phone"].clone());
        self.lead_room(json!({ "to": "admit", "phones": phones }));
        phones
    }

    /// As the leader: deals the one table to these names and phones, and starts without teaching.
    pub fn deal(&mut self, card_game: &str, names: &[String], phones: &[Value]) {
        self.until(|wire| !wire.room()["choice"].is_null());
        let offers = self.room()["choice"]["offers"].as_array().unwrap();
        let rules = &offers.iter().find(|offer| offer["card_game"] == card_game).unwrap()["mixes"][0];
        let sitters: Vec<_> = names.iter().map(|name| json!({ "name": name, "bot": null })).collect();
        let choices = json!({
            "rules": rules, "sitters": sitters, "dealer": names.len() - 1,
            "rounds": 1, "second_deck": card_game == "cheat" && names.len() >= 9, "three_cards": card_game == "ragnarok" && names.len() == 8,
        });
        self.lead_room(json!({ "to": "deal", "choices": choices, "phones": phones }));
        self.lead_room(json!({ "to": "start" }));
    }

    pub fn view(&self) -> &Value {
        &self.screen["scene"]["table"]["view"]
    }

    /// The request for one of the moves that are open, if any is. `lot` picks which.
    pub fn a_move(&self, lot: usize) -> Option<Value> {
        let view = self.view();
        let actions = view["actions"].as_array().filter(|actions| !actions.is_empty())?;
        let mut action = actions[lot % actions.len()].clone();
        if action["do"] == "lay" {
            action["cards"] = json!([view["hands"][view["seat"].as_u64()? as usize]["cards"][0]]);
        }
        Some(json!({ "ask": "act", "serial": self.screen["scene"]["serial"], "step": view["step"], "action": action }))
    }
}
