//! Play, mixed by lot with all that a leader can do, with Undo, Redo and restarts. It is judged from the phones' screens.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tablehop_games::CardGame;
use tablehop_tournament::*;

use crate::phones::Room;

/// A game, and a table in it.
type Key = (u32, TableNumber);
/// The players who hold cards at a table.
type Company = BTreeSet<Option<PlayerId>>;

/// A table as its phones last showed it.
struct Shown {
    serial: Value,
    view: Value,
    /// The players by their seats. A bot that makes up the numbers is none.
    players: Vec<Option<PlayerId>>,
    /// The phones have shown another game since, or none.
    was_left: bool,
}

#[derive(Default)]
struct Witness {
    tables: BTreeMap<Key, Shown>,
    /// The deal that each company has played at a table, and how many steps.
    played_together: BTreeMap<(Key, Company), (Value, u64)>,
    /// The tables whose result or movers the leader has decided by hand.
    overruled: BTreeSet<Key>,
    games_brought_back: usize,
    rotations_checked: usize,
}

fn was_called(view: &Value) -> bool {
    view["news"].as_array().unwrap().last().is_some_and(|item| item["news"]["code"] == "time-up")
}

/// How many steps have been played. The deal is none, and nor is a call of time.
fn steps_played(view: &Value) -> u64 {
    view["step"].as_u64().unwrap() - 1 - u64::from(was_called(view))
}

/// Who sits at a table. No two of the test's players have one name.
fn players_named(names: &Value, event: &Event) -> Vec<Option<PlayerId>> {
    let labels = Labels::of(event);
    names
        .as_array()
        .unwrap()
        .iter()
        .map(|name| event.players.keys().copied().find(|&id| labels.get(id) == name))
        .collect()
}

impl Witness {
    fn look(&mut self, room: &Room) {
        let event = room.event();
        let mut on_show = BTreeSet::new();
        for screen in (0..room.phones.len()).map(|phone| room.screen(phone)) {
            let scene = &screen["scene"];
            let Some(game) = scene["game"].as_u64() else { continue };
            let key = (game as u32, serde_json::from_value(screen["table"].clone()).unwrap());
            if on_show.insert(key) {
                let players = players_named(&scene["table"]["names"], &event);
                let view = scene["table"]["view"].clone();
                self.compare(key, Shown { serial: scene["serial"].clone(), view, players, was_left: false });
                self.check_result(key, &event);
            }
        }
        for (key, shown) in &mut self.tables {
            shown.was_left |= event.stage != Stage::Play || event.game_number() != key.0;
        }
    }

    /// No trick is lost. A table starts again only if the leader has left its game and come back with people who have
    /// not played it together.
    fn compare(&mut self, key: Key, now: Shown) {
        let before = self.tables.get(&key).filter(|before| steps_played(&before.view) > 0);
        if let Some(before) = before.filter(|before| !before.was_left) {
            assert_eq!(now.serial, before.serial, "{key:?} was dealt afresh");
        }
        let company = (key, now.players.iter().copied().collect());
        if let Some((serial, steps)) = self.played_together.get(&company) {
            assert!(now.serial == *serial && steps_played(&now.view) >= *steps, "{key:?} has lost tricks");
            self.games_brought_back += usize::from(before.is_some_and(|before| before.was_left));
        }
        if steps_played(&now.view) > 0 {
            self.played_together.insert(company, (now.serial.clone(), steps_played(&now.view)));
        }
        self.tables.insert(key, now);
    }

    /// The event has the game that the phones show.
    fn check_result(&self, key: Key, event: &Event) {
        let Shown { view, players, .. } = &self.tables[&key];
        let table = event.games[key.0 as usize - 1].table(key.1).unwrap();
        let seats = || players.iter().enumerate().filter_map(|(seat, id)| Some((seat, (*id)?)));
        if self.overruled.contains(&key) {
            return;
        }
        if let Some(round) = view["scene"]["round"].as_u64().filter(|_| !event.card_game().has_places()) {
            let is_over = view["places"].is_array();
            assert!(is_over || table.columns().len() as u64 == round - 1, "{key:?}");
            for (seat, id) in seats() {
                let (counted, taken) = (table.total(id).unwrap_or(0), view["scene"]["totals"][seat].as_u64().unwrap());
                assert!(counted as u64 == taken || (!is_over && (counted as u64) < taken), "{key:?}");
            }
        } else {
            assert_eq!(table.has_results(), view["places"].is_array(), "{key:?}");
        }
    }

    /// Where the phones have shown a game's end, the best of those free to move goes up, and the worst down.
    fn check_rotation(&mut self, before: &Event, after: &Event) {
        let game = before.game_number();
        if after.game_number() != game + 1 {
            return;
        }
        for step in after.last_moves().iter().filter(|step| !self.overruled.contains(&(game, step.from))) {
            let Some(Shown { view, players, was_left: false, .. }) = self.tables.get(&(game, step.from)) else {
                continue;
            };
            let place = |id| view["places"][players.iter().position(|&player| player == Some(id))?].as_u64();
            let is_free = |id: &PlayerId| before.transfers().iter().all(|transfer| transfer.id != *id);
            let places = before.game().table(step.from).unwrap().ranked().filter(is_free).filter_map(place);
            let due = if step.direction == Direction::Up { places.min() } else { places.max() };
            if due.is_some() {
                assert_eq!(place(step.id), due, "{step:?} after {view}");
                self.rotations_checked += 1;
            }
        }
    }
}

fn leaders_request(room: &Room, witness: &mut Witness, rng: &mut ChaCha8Rng) -> Value {
    let event = room.event();
    let game = event.game_number();
    let [id, other] = [(); 2].map(|()| PlayerId(rng.random_range(1..=9)));
    let table = TableNumber(rng.random_range(1..=2));
    let edit = |edit| json!({ "ask": "edit", "edit": edit, "spare_paper": false, "may_reveal": true });
    let run = |command: Command| edit(json!({ "ask": "run", "command": command }));
    let lead = |request| json!({ "ask": "room", "request": request });
    let clock = [json!("ring"), json!("pause"), json!("resume"), json!("add-minute"), json!({ "start": 1 })];
    // The leader does not go back past the first game, where there is no play to lose.
    let is_stranded = event.stage != Stage::Play;
    match rng.random_range(0..32) {
        0..20 if event.stage == Stage::Talk => edit(json!({ "ask": "undo" })),
        0..10 if is_stranded => edit(json!({ "ask": "redo" })),
        10..14 if is_stranded => run(Command::Swap { a: id, b: other, anyway: true }),
        _ if is_stranded => run(Command::GoTo { stage: Stage::Play, anyway: true }),
        0..7 => edit(json!({ "ask": "undo" })),
        7..10 => edit(json!({ "ask": "redo" })),
        10 | 11 => lead(json!({ "to": "call-time" })),
        12 => run(Command::Finish),
        13 => run(Command::Rotate { game, partial: true, ways: Vec::new() }),
        14 => json!({ "ask": "next", "from": room.meeting.moment(), "anyway": true }),
        15..18 => json!({ "ask": "clock", "action": clock.choose(rng) }),
        18 | 19 => lead(json!({ "to": "pause", "on": false })),
        20 => lead(json!({ "to": "bench", "who": { "player": id }, "on": rng.random_bool(0.5) })),
        21 => lead(json!({ "to": "remove", "player": id })),
        22 => lead(json!({ "to": "disconnect", "phone": id })),
        23 => {
            let asking = room.overview()["awaiting_admission"].take();
            let phones: Vec<&Value> = asking.as_array().unwrap().iter().map(|asking| &asking["phone"]).collect();
            lead(json!({ "to": "admit", "phones": phones }))
        }
        24 => run(Command::Swap { a: id, b: other, anyway: true }),
        25 => run(Command::Leave { id }),
        26 => run(Command::Return { id, when: When::Now }),
        27 => run(Command::GoTo { stage: *[Stage::Practise, Stage::Collect].choose(rng).unwrap(), anyway: true }),
        28 => run(Command::Configure { setting: Setting::Rounds(2) }),
        29 => {
            lead(json!({ "to": "mode", "mode": *["paper", "table", "tournament", "tournament"].choose(rng).unwrap() }))
        }
        30 => run(Command::ClearScores { game, table }),
        _ => {
            witness.overruled.insert((game, table));
            run(Command::Settle { table, way: RankingMethod::Skip })
        }
    }
}

fn run_an_evening(seed: u64, witness: &mut Witness) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let card_game = [CardGame::SevenCardBridge, CardGame::ALL[seed as usize / 2 % 4]][seed as usize % 2];
    let mut room = Room::full(card_game, 2, seed);
    room.lead(json!({ "to": "games", "count": 4 }));
    room.phones.push(room.connect(0, None));
    room.ask(8, json!({ "ask": "join", "player": null, "name": "Nia" }));
    for _ in 0..120 {
        let before = room.event();
        match rng.random_range(0..20) {
            0..8 => {
                let request = leaders_request(&room, witness, rng);
                room.meeting.attempt(request).ok();
                // Real cards would end the test, so the leader thinks better of them.
                room.meeting.attempt(json!({ "ask": "room", "request": { "to": "mode", "mode": "tournament" } })).ok();
            }
            8 => room = room.restarted(|_| ()),
            9..15 => room.wait(5),
            _ => (0..90).for_each(|turn| _ = room.make_a_move(turn % 9, rng.random_range(0..100))),
        }
        witness.check_rotation(&before, &room.event());
        witness.look(&room);
    }
}

#[test]
fn no_slip_of_the_leader_loses_a_trick_and_the_rotation_follows_what_the_phones_showed() {
    let (mut games_brought_back, mut rotations_checked) = (0, 0);
    for seed in 0..8 {
        println!("seed {seed}");
        let mut witness = Witness::default();
        run_an_evening(seed, &mut witness);
        games_brought_back += witness.games_brought_back;
        rotations_checked += witness.rotations_checked;
    }
    assert!(games_brought_back >= 20 && rotations_checked >= 20, "{games_brought_back} and {rotations_checked}");
}
