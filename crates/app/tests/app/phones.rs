//! Phones in made-up time, with this in the place of their server.

use chrono::TimeDelta;
use serde_json::{Value, json};
use tablehop_app::{PhoneDoor, SharedApp};
use tablehop_games::CardGame;
use tablehop_host::{Machine, NewEvent};
use tablehop_live::{Caller, Endpoint, LinkToken, SeatToken, ServerKey};
use tablehop_tournament::{Command, Event, Person, Settings, Stage};

use crate::meeting::{Meeting, open_host};

pub fn serve(app: &SharedApp) {
    let address = "127.0.0.1:1".parse().unwrap();
    let key = ServerKey { public: "public".to_owned(), private: "private".to_owned() };
    app.open_room(|| ()).unwrap();
    app.serve_at(address, Endpoint { address, key }).unwrap();
}

pub struct Room {
    pub meeting: Meeting,
    pub phones: Vec<Caller>,
}

impl Room {
    /// Eight players at two tables, of whom the first few have phones, in the first of two games.
    pub fn in_play(card_game: CardGame, phones: u32) -> Self {
        let mut room = Self::setting_up(card_game, 8);
        for id in 1..=phones {
            room.admit(Some(id), "");
        }
        room.go_to(Stage::Play);
        room
    }

    /// Players P1, P2 and so on are listed for a tournament of two games, and no phone has come yet.
    pub fn setting_up(card_game: CardGame, listed: u32) -> Self {
        Self::setting_up_with(card_game, listed, None)
    }

    /// With no seed, the event takes the test machine's next.
    pub fn setting_up_with(card_game: CardGame, listed: u32, seed: Option<u64>) -> Self {
        let settings = Settings { rounds: 1, ..Settings::default() };
        Self::of(NewEvent { settings, card_game, seed, ..NewEvent::default() }, listed)
    }

    /// As [`Self::in_play`], with a phone for everybody and games of this many rounds.
    pub fn full(card_game: CardGame, rounds: u32, seed: u64) -> Self {
        let settings = Settings { rounds, ..Settings::default() };
        let mut room = Self::of(NewEvent { settings, card_game, seed: Some(seed), ..NewEvent::default() }, 8);
        (1..=8).for_each(|id| room.admit(Some(id), ""));
        room.go_to(Stage::Practise);
        (0..8).for_each(|phone| room.read(phone));
        room.go_to(Stage::Play);
        room
    }

    fn of(new_event: NewEvent, listed: u32) -> Self {
        let people = (1..=listed).map(|n| Person { first: format!("P{n}"), ..Person::default() }).collect();
        let meeting = Meeting::begin(NewEvent { people, in_order: listed > 0, ..new_event });
        let mut room = Self { meeting, phones: Vec::new() };
        room.serve();
        room.lead(json!({ "to": "mode", "mode": "tournament" }));
        room.lead(json!({ "to": "games", "count": 2 }));
        room
    }

    pub fn go_to(&mut self, stage: Stage) {
        self.meeting.run(Command::GoTo { stage, anyway: true });
        self.wait(0);
    }

    pub fn serve(&self) {
        serve(&self.meeting.app);
    }

    /// The app is killed, `meanwhile` is done, and every phone finds its way back.
    pub fn restarted(self, meanwhile: impl FnOnce(&Meeting)) -> Self {
        let mut room = Self { meeting: self.meeting.restarted(), phones: self.phones };
        meanwhile(&room.meeting);
        room.serve();
        for phone in 0..room.phones.len() {
            room.reconnect(phone);
        }
        room.wait(0);
        room
    }

    /// `kind` is a link's position: join, board, helper or leader.
    pub fn connect(&self, kind: usize, seat: Option<SeatToken>) -> Caller {
        let link = self.meeting.app.read().links()[kind].url.clone();
        self.connect_with(&link, seat)
    }

    pub fn connect_with(&self, link: &str, seat: Option<SeatToken>) -> Caller {
        let token = link.split_once('#').map_or("", |(_, fragment)| fragment.split('.').next().unwrap());
        let connect = |door: &mut PhoneDoor| {
            door.note_reached();
            door.connect(LinkToken(token.to_owned()), seat).unwrap()
        };
        self.meeting.app.phones_turn(connect).unwrap()
    }

    pub fn reconnect(&mut self, phone: usize) {
        self.phones[phone] = self.connect(0, Some(self.phones[phone].seat.clone()));
    }

    pub fn disconnect(&mut self, phone: usize) {
        self.meeting.app.phones_turn(|door| door.disconnect(&self.phones[phone]));
    }

    pub fn admit(&mut self, player: Option<u32>, name: &str) {
        self.phones.push(self.connect(0, None));
        let refusal = self.ask(self.phones.len() - 1, json!({ "ask": "join", "player": player, "name": name }));
        assert_eq!(refusal, Value::Null);
        self.lead(json!({ "to": "admit", "phones": [self.last_asking()] }));
    }

    pub fn last_asking(&self) -> Value {
        self.overview()["awaiting_admission"].as_array().unwrap().last().unwrap()["phone"].clone()
    }

    pub fn read(&mut self, phone: usize) {
        assert_eq!(self.ask(phone, json!({ "ask": "read" })), Value::Null);
    }

    pub fn scene(&self, phone: usize) -> Value {
        self.screen(phone)["scene"].take()
    }

    #[track_caller]
    pub fn lead(&mut self, request: Value) {
        self.meeting.ask(json!({ "ask": "room", "request": request }));
    }

    /// The refusal, if there is one.
    pub fn ask(&mut self, phone: usize, request: Value) -> Value {
        let request = serde_json::from_value(request).unwrap();
        json!(self.meeting.app.phones_turn(|door| door.receive(&mut self.phones[phone], request)).unwrap().err())
    }

    /// The app is woken only when it has asked to be, so a deadline that it forgets fails a test.
    pub fn wait(&mut self, seconds: i64) {
        let machine = &self.meeting.machine;
        let end = machine.now() + TimeDelta::seconds(seconds);
        let next_wake = || self.meeting.app.read().next_wake();
        while let Some(time) = next_wake().filter(|&time| time <= end) {
            machine.set_time(time.max(machine.now()));
            self.meeting.app.phones_turn(|_| ());
        }
        machine.set_time(end);
    }

    #[track_caller]
    pub fn wait_until(&mut self, wanted: impl Fn(&Self) -> bool) {
        while !wanted(self) {
            assert!(self.meeting.app.read().next_wake().is_some(), "it never happened");
            self.wait(2);
        }
    }

    pub fn screen(&self, phone: usize) -> Value {
        json!(self.meeting.app.read().phone_screen(&self.phones[phone]).ok().map(|(_, screen)| screen))
    }

    pub fn view(&self, phone: usize) -> Value {
        self.screen(phone)["scene"]["table"]["view"].take()
    }

    pub fn overview(&self) -> Value {
        self.meeting.screen()["room"].take()
    }

    pub fn act(&mut self, phone: usize, step: &Value, action: &Value) -> Value {
        let serial = self.screen(phone)["scene"]["serial"].take();
        self.ask(phone, json!({ "ask": "act", "serial": serial, "step": step, "action": action }))["code"].clone()
    }

    /// Has a phone make one of the moves that are open to it, and says whether any is. `lot` picks which.
    pub fn make_a_move(&mut self, phone: usize, lot: usize) -> bool {
        let view = self.view(phone);
        let Some(actions) = view["actions"].as_array().filter(|actions| !actions.is_empty()) else { return false };
        let mut action = actions[lot % actions.len()].clone();
        if action["do"] == "lay" {
            action["cards"] = json!([view["hands"][view["seat"].as_u64().unwrap() as usize]["cards"][0]]);
        }
        self.act(phone, &view["step"], &action).is_null()
    }

    /// Has the phones move in turn until something is true.
    #[track_caller]
    pub fn play_until(&mut self, wanted: impl Fn(&Self) -> bool) {
        for turn in 0..20_000 {
            if wanted(self) {
                return;
            }
            if !self.make_a_move(turn % self.phones.len(), 0) && turn % self.phones.len() == 0 {
                self.wait(1);
            }
        }
        panic!("it never happened");
    }

    /// Each phone's deal, with its hand, its tricks and whose turn it is.
    pub fn games(&self) -> Vec<Value> {
        (0..self.phones.len()).map(|phone| json!([self.scene(phone)["serial"], self.view(phone)])).collect()
    }

    pub fn clock(&self) -> Value {
        self.meeting.screen()["board"]["clock"].take()
    }

    pub fn work_clock(&self, action: Value) {
        self.meeting.ask(json!({ "ask": "clock", "action": action }));
    }

    pub fn awaited(&self) -> usize {
        self.view(0)["awaited"][0].as_u64().unwrap() as usize
    }

    pub fn event(&self) -> Event {
        open_host(&self.meeting.path("e.tablehop")).event().clone()
    }
}
