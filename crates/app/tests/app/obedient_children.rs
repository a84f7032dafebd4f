//! Children who know only what the board tells them, through random evenings.
//!
//! The list to call out is drawn from the board's view, so it says the same.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tablehop_wording::Wording;

use crate::meeting::{Meeting, open_host};

type Name = String;
type Table = u64;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn name(value: &Value) -> Name {
    value["label"].as_str().unwrap().to_owned()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// What the children have done. Undo says that the last step did not happen, so it takes this back too.
#[derive(Clone, Default)]
struct Story {
    sheets_read: BTreeSet<Table>,
    /// Each game that a child played, with the table.
    played: BTreeSet<(u64, Table, Name)>,
    /// By table, in this game.
    rounds_in: BTreeMap<Table, u64>,
    /// Tells this game from one of the same number whose start was undone.
    game_serial: usize,
}

struct Evening {
    meeting: Meeting,
    rng: ChaCha8Rng,
    screen: Value,
    /// Where each child last sat down. No Undo reaches this.
    chairs: BTreeMap<Name, Table>,
    story: Story,
    done: Vec<Story>,
    undone: Vec<Story>,
    games_with_clock: BTreeSet<usize>,
    steps: usize,
    /// A rotation has been undone, and no other made since.
    is_correcting: bool,
    kinds_of_step: BTreeSet<String>,
}

impl Evening {
    fn new(seed: u64) -> Self {
        let meeting = Meeting::of(9 + seed as usize % 11);
        let mut evening = Self {
            screen: meeting.screen(),
            meeting,
            rng: ChaCha8Rng::seed_from_u64(seed),
            chairs: BTreeMap::new(),
            story: Story::default(),
            done: Vec::new(),
            undone: Vec::new(),
            games_with_clock: BTreeSet::new(),
            steps: 0,
            is_correcting: false,
            kinds_of_step: BTreeSet::new(),
        };
        evening.chairs = evening.seats_in_the_app();
        evening.run(json!({ "do": "go-to", "stage": "practise", "anyway": true }), |_| {});
        evening.done.clear();
        evening
    }

    fn board(&self) -> &Value {
        &self.screen["board"]["view"]
    }

    fn guidance(&self) -> &Value {
        &self.screen["open"]["guidance"]
    }

    fn game(&self) -> u64 {
        number(&self.board()["game"])
    }

    fn has_begun(&self) -> bool {
        !self.story.rounds_in.is_empty() || self.games_with_clock.contains(&self.story.game_serial)
    }

    fn seats_in_the_app(&self) -> BTreeMap<Name, Table> {
        let people = list(&self.screen["open"]["view"]["people"]).iter();
        people.filter_map(|person| Some((name(person), person["table"].as_u64()?))).collect()
    }

    fn somebody(&mut self, presences: &[&str]) -> Value {
        let people = list(&self.screen["open"]["view"]["people"]).iter();
        let fitting: Vec<_> =
            people.filter(|person| presences.iter().any(|is| person["presence"]["is"] == *is)).collect();
        fitting.choose(&mut self.rng).map_or(json!(0), |person| person["id"].clone())
    }

    /// Whoever is called gets up. The others keep their chairs, or stand aside while their name is off the board.
    fn children_obey(&mut self) {
        let board = self.board().clone();
        let moves = list(&board["moves"]).iter().map(|call| (name(call), number(&call["to"])));
        let joining = list(&board["joining"]).iter().map(|call| (name(call), number(&call["table"])));
        let calls: Vec<_> = moves.chain(joining).collect();
        assert_eq!(calls.iter().map(|(child, _)| child).collect::<BTreeSet<_>>().len(), calls.len(), "told twice");
        if board["moves_are_new"] == true {
            self.chairs.extend(calls);
        }
        let on_the_board = list(&board["names"]).iter().map(name);
        let room: BTreeMap<_, _> =
            on_the_board.filter_map(|child| Some((child.clone(), *self.chairs.get(&child)?))).collect();
        assert_eq!(room, self.seats_in_the_app(), "the room and the app after step {}", self.steps);
    }

    /// `happens` is what the command means for the children, if it is carried out.
    fn run(&mut self, command: Value, happens: impl FnOnce(&mut Story)) {
        if self.meeting.edit(json!({ "ask": "run", "command": command })).is_err() {
            return;
        }
        println!("{}: {command}", self.steps);
        let before = std::mem::replace(&mut self.screen, self.meeting.screen());
        assert_ne!(before["open"], self.screen["open"], "{command} did nothing");
        self.kinds_of_step.insert(command["do"].to_string());
        self.done.push(self.story.clone());
        self.undone.clear();
        happens(&mut self.story);
        if self.board()["stage"] == "practise" {
            self.story.sheets_read.extend(self.seats_in_the_app().into_values());
        }
        let sheets = self.screen["open"]["guidance"]["secrets"]["sheets_to_read"].as_object().unwrap();
        self.story.sheets_read.extend(sheets.values().map(number));
    }

    fn hand_in_a_round(&mut self) {
        let tables = list(&self.screen["open"]["view"]["tables"]);
        let Some(table) = tables.choose(&mut self.rng).cloned() else { return };
        let table_number = number(&table["number"]);
        let round = self.story.rounds_in.get(&table_number).unwrap_or(&0) + 1;
        let players = list(&table["players"]);
        let count = |player: &Value| json!({ "id": player["id"], "tricks": self.rng.random_range(0..3) });
        let counts: Vec<_> = players.iter().map(count).collect();
        let game = self.game();
        let score = json!({ "do": "score", "game": game, "table": table_number, "round": round, "counts": counts, "keep": true });
        self.run(score, |story| {
            story.rounds_in.insert(table_number, round);
            story.played.extend(players.iter().map(|player| (game, table_number, name(player))));
        });
    }

    /// Those at a table that handed in nothing have played all the same.
    fn players_without_counts(&self) -> Vec<(u64, Table, Name)> {
        let seats = self.seats_in_the_app().into_iter().filter(|(_, table)| !self.story.rounds_in.contains_key(table));
        seats.map(|(child, table)| (self.game(), table, child)).collect()
    }

    fn rotate(&mut self) {
        let has_good_sizes = |screen: &Value| list(&screen["open"]["view"]["notices"]).is_empty();
        let had_good_sizes = has_good_sizes(&self.screen);
        let players = self.players_without_counts();
        let serial = self.steps;
        self.run(json!({ "do": "rotate", "game": self.game(), "partial": true, "ways": [] }), |story| {
            story.played.extend(players);
            story.rounds_in.clear();
            story.game_serial = serial;
        });
        self.is_correcting = false;
        assert!(!had_good_sizes || has_good_sizes(&self.screen), "a rotation spoilt a table's size");
    }

    fn reseat(&mut self, command: Value) {
        let before = self.seats_in_the_app();
        self.run(command, |_| {});
        assert!(!self.has_begun() || self.seats_in_the_app() == before, "somebody was moved in mid-game");
    }

    fn accept_the_proposal(&mut self) {
        let people = list(&self.screen["open"]["view"]["people"]);
        for transfer in list(&self.guidance()["games"]["rebalance"]) {
            let person = people.iter().find(|person| person["id"] == transfer["id"]).unwrap();
            assert_eq!(person["presence"]["is"], "playing", "a latecomer is sent away from the sheet that they read");
        }
        self.reseat(json!({ "do": "rebalance", "anyway": true }));
        assert_eq!(self.guidance()["games"]["rebalance"], json!([]));
    }

    fn step_through(&mut self, way: &str) {
        let (from, to) =
            if way == "undo" { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        let Some(story) = from.pop() else { return };
        to.push(std::mem::replace(&mut self.story, story));
        if self.guidance()[way] == "rotation" {
            self.is_correcting = way == "undo";
        }
        println!("{}: {way}", self.steps);
        self.meeting.edit(json!({ "ask": way })).unwrap();
        self.screen = self.meeting.screen();
        self.kinds_of_step.insert(way.to_owned());
    }

    /// The leader may make several changes before the children look up, but they do before play goes on. Only a
    /// rotation that is undone, corrected and made again is too quick for them.
    fn take_a_step(&mut self) {
        self.steps += 1;
        let is_playing = self.board()["stage"] == "play";
        let when = *["next-game", "next-game", "now", "mid-game"].choose(&mut self.rng).unwrap();
        let when = if is_playing { when } else { "now" };
        let choice = self.rng.random_range(0..26);
        let play_goes_on = choice == 0 || (choice < 11 && !self.is_correcting);
        if play_goes_on || self.rng.random_bool(0.3) {
            self.children_obey();
        }
        match choice {
            0..=2 if !is_playing => {
                let serial = self.steps;
                self.run(json!({ "do": "go-to", "stage": "play", "anyway": true }), |story| story.game_serial = serial);
            }
            0..=8 if !is_playing => {}
            0 => {
                self.meeting.start_clock();
                self.screen = self.meeting.screen();
                self.games_with_clock.insert(self.story.game_serial);
                self.is_correcting = false;
            }
            1..=5 => self.hand_in_a_round(),
            6..=8 => self.rotate(),
            9 | 10 => self.step_through("redo"),
            11..=14 => self.step_through("undo"),
            15..=17 => {
                let id = self.somebody(&["playing", "waiting"]);
                self.run(json!({ "do": "leave", "id": id }), |_| {});
            }
            18 | 19 => {
                let id = self.somebody(&["away"]);
                self.run(json!({ "do": "return", "id": id, "when": when }), |_| {});
            }
            20 | 21 => {
                let person = json!({ "first": format!("Late{}", self.steps), "last": "", "group": "", "age": null });
                self.run(json!({ "do": "add", "person": person, "when": when }), |_| {});
            }
            22 => {
                let [a, b] = [(); 2].map(|()| self.somebody(&["playing", "waiting"]));
                self.reseat(json!({ "do": "swap", "a": a, "b": b, "anyway": true }));
            }
            _ => self.accept_the_proposal(),
        }
    }

    fn finish_and_check_the_talk(&mut self) {
        self.children_obey();
        let has_begun = self.has_begun();
        let games = self.game() - u64::from(!has_begun);
        let players = if has_begun { self.players_without_counts() } else { Vec::new() };
        self.run(json!({ "do": "finish" }), |story| story.played.extend(players));
        self.run(json!({ "do": "reveal", "shown": true }), |_| {});

        let reveal = &self.board()["talk"]["reveal"];
        let revealed: BTreeSet<Table> = list(&reveal["tables"]).iter().map(|table| number(&table["number"])).collect();
        assert!(
            revealed.is_superset(&self.story.sheets_read),
            "{revealed:?} lacks one of {:?}",
            self.story.sheets_read
        );
        let players: BTreeSet<_> = self.story.played.iter().map(|(.., child)| child).collect();
        assert_eq!((number(&reveal["games"]), number(&reveal["players"])), (games, players.len() as u64));

        let host = open_host(&self.meeting.path("e.tablehop"));
        host.snapshot().export(&Wording::default(), &self.meeting.path("results.csv")).unwrap();
        let csv = fs::read_to_string(self.meeting.path("results.csv")).unwrap().replace('"', "");
        let row = |line: &str| {
            let cells: Vec<_> = line.split(',').collect();
            (cells[0].parse().unwrap(), cells[1].parse().unwrap(), cells[2].to_owned())
        };
        assert_eq!(csv.lines().skip(1).map(row).collect::<BTreeSet<_>>(), self.story.played);
    }
}

#[test]
fn children_who_do_as_the_board_says_sit_where_the_app_thinks_they_do() {
    let mut kinds_of_step = BTreeSet::new();
    for seed in 0..24 {
        println!("seed {seed}");
        let mut evening = Evening::new(seed);
        for _ in 0..60 {
            evening.take_a_step();
        }
        let host = open_host(&evening.meeting.path("e.tablehop"));
        assert_eq!(json!(tablehop_host::BoardView::of(&host)), *evening.board(), "a restart changes the calls");
        evening.finish_and_check_the_talk();
        kinds_of_step.append(&mut evening.kinds_of_step);
    }
    assert_eq!(kinds_of_step.len(), 12, "some kind of step never took effect: {kinds_of_step:?}");
}
