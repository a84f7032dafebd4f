//! The app with an open event, driven as its window drives it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::{Value, json};
use tablehop_app::{App, Fault, Feed, SharedApp};
use tablehop_host::{Host, NewEvent};
use tablehop_tournament::{Moment, Person};
use tempfile::TempDir;

use crate::machine::TestMachine;

pub fn open_host(path: &Path) -> Host {
    Host::open(TestMachine::new(), path).unwrap()
}

/// Everything that it keeps goes in `folder`.
pub fn start_app(machine: Arc<TestMachine>, folder: &Path) -> SharedApp {
    SharedApp::new(App::new(machine, folder.into(), folder.into()))
}

pub fn leader_screen(app: &SharedApp) -> Value {
    json!(app.read().leader_update(&mut Feed::default()).screen)
}

/// The request for a new event, from a leader whose screen the room cannot see.
pub fn new_event_request(practice: bool) -> Value {
    let answers = json!({ "audience": "teenagers", "expected": null, "projection": "second-screen" });
    json!({ "ask": "new", "practice": practice, "paper": "a4", "answers": answers })
}

/// The order for one copy of a part, with a spare table.
pub fn print_order(part: &str) -> Value {
    json!({ "part": part, "table": null, "paper": "a4", "copies": 1, "spare": true, "blank_backs": false })
}

pub struct Meeting {
    pub app: SharedApp,
    pub machine: Arc<TestMachine>,
    pub folder: TempDir,
}

impl Meeting {
    /// Of players P01, P02 and so on, seated in that order.
    pub fn of(players: usize) -> Self {
        let people = (1..=players).map(|n| Person { first: format!("P{n:02}"), ..Person::default() }).collect();
        Self::begin(NewEvent { people, seed: Some(1), in_order: players > 0, ..NewEvent::default() })
    }

    pub fn begin(new_event: NewEvent) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let machine = TestMachine::new();
        Host::create(machine.clone(), &folder.path().join("e.tablehop"), new_event).unwrap();
        Self::open(machine, folder)
    }

    pub fn open(machine: Arc<TestMachine>, folder: TempDir) -> Self {
        let app = start_app(machine.clone(), folder.path());
        app.open(folder.path().join("e.tablehop")).unwrap();
        Self { app, machine, folder }
    }

    pub fn restarted(self) -> Self {
        drop(self.app);
        Self::open(self.machine, self.folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn attempt(&self, request: Value) -> Result<Value, Fault> {
        self.app.request(serde_json::from_value(request).unwrap()).map(|reply| json!(reply))
    }

    #[track_caller]
    pub fn ask(&self, request: Value) -> Value {
        self.attempt(request).unwrap()
    }

    pub fn edit(&self, edit: Value) -> Result<Value, Fault> {
        self.attempt(json!({ "ask": "edit", "edit": edit, "spare_paper": false }))
    }

    #[track_caller]
    pub fn run(&self, command: impl serde::Serialize) {
        self.edit(json!({ "ask": "run", "command": command })).unwrap();
    }

    #[track_caller]
    pub fn undo(&self) {
        self.edit(json!({ "ask": "undo" })).unwrap();
    }

    /// Undoes, past any question.
    #[track_caller]
    pub fn undo_anyway(&self) {
        self.ask(json!({ "ask": "edit", "edit": { "ask": "undo" }, "spare_paper": false, "may_reveal": true }));
    }

    #[track_caller]
    pub fn redo(&self) {
        self.edit(json!({ "ask": "redo" })).unwrap();
    }

    /// The step that Undo would take back.
    pub fn last_step(&self) -> Value {
        self.screen()["open"]["guidance"]["undo"].take()
    }

    #[track_caller]
    pub fn print(&self, part: &str) -> Value {
        self.ask(json!({ "ask": "print", "order": print_order(part) }))
    }

    /// Rounds in which the first player of each table takes every trick.
    pub fn score_round(&self, round: u32) {
        for table in self.screen()["open"]["view"]["tables"].as_array().unwrap() {
            let players = table["players"].as_array().unwrap();
            let tricks = |seat| if seat == 0 { 28 / players.len() } else { 0 };
            let count = |(seat, player): (usize, &Value)| json!({ "id": player["id"], "tricks": tricks(seat) });
            let counts: Vec<_> = players.iter().enumerate().map(count).collect();
            let game = self.screen()["open"]["view"]["game"].take();
            self.run(json!({ "do": "score", "game": game, "table": table["number"], "round": round, "counts": counts, "keep": false }));
        }
    }

    /// Says whether the room sees the leader's own screen, or a second one.
    pub fn mirror(&self, is_mirrored: bool) {
        let projection = if is_mirrored { "mirrored" } else { "second-screen" };
        self.ask(json!({ "ask": "projection", "projection": projection }));
    }

    pub fn evening(&self) -> Value {
        self.screen()["open"]["evening"].take()
    }

    pub fn moment(&self) -> Moment {
        serde_json::from_value(self.evening()["current"]["moment"].take()).unwrap()
    }

    pub fn attempt_next(&self, anyway: bool) -> Result<Value, Fault> {
        self.attempt(json!({ "ask": "next", "from": self.moment(), "anyway": anyway }))
    }

    /// Presses Next, past any warning, until the evening stands at this cue.
    #[track_caller]
    pub fn go_on_to(&self, moment: Moment) {
        while self.moment() != moment {
            let before = self.moment();
            self.attempt_next(true).unwrap();
            assert_ne!(self.moment(), before, "the evening never came to {moment:?}");
        }
    }

    pub fn start_clock(&self) {
        self.ask(json!({ "ask": "clock", "action": { "start": 5 } }));
    }

    pub fn screen(&self) -> Value {
        leader_screen(&self.app)
    }

    pub fn seated(&self) -> Vec<Vec<u32>> {
        let view = self.app.read().leader_update(&mut Feed::default()).screen.open.unwrap().view;
        view.tables.iter().map(|table| table.players.iter().map(|seat| seat.id.0).collect()).collect()
    }
}
