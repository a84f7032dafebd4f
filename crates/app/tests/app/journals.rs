//! Event files that change under the app, and journals that pass their checksums and make no sense.

use std::{fs, path::Path};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tablehop_app::{App, EventRequest, MeetingRequest, Request, SharedApp};
use tablehop_host::{Edit, Host, NewEvent};
use tablehop_print::{Part, PrintJob};
use tablehop_tournament::*;
use tablehop_wording::Wording;

use crate::{
    machine::TestMachine,
    meeting::{Meeting, leader_screen, open_host},
    random::{command, person},
};

pub fn records(path: &Path) -> Vec<String> {
    let file = rusqlite::Connection::open(path).unwrap();
    let mut query = file.prepare("SELECT record FROM journal ORDER BY number").unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

pub fn write_records(path: &Path, records: &[String]) {
    let file = rusqlite::Connection::open(path).unwrap();
    file.execute_batch("PRAGMA synchronous = OFF; BEGIN; DELETE FROM journal").unwrap();
    for text in records {
        file.execute("INSERT INTO journal (record, crc) VALUES (?, ?)", (text, crc32fast::hash(text.as_bytes())))
            .unwrap();
    }
    file.execute_batch("COMMIT").unwrap();
}

fn add(name: &str) -> Value {
    json!({ "do": "add", "person": { "first": name, "last": "", "group": "", "age": null }, "when": "now" })
}

fn names(meeting: &Meeting) -> String {
    meeting.screen()["open"]["view"]["people"].to_string()
}

#[test]
fn a_version_that_is_copied_or_renamed_over_the_open_one_is_opened_and_never_written_to_blindly() {
    let replace_by: [fn(&Path, &Path); 2] =
        [|from, to| _ = fs::copy(from, to).unwrap(), |from, to| fs::rename(from, to).unwrap()];
    for replace in replace_by {
        let meeting = Meeting::of(8);
        let open = meeting.path("e.tablehop");
        let other = meeting.path("other");
        fs::copy(&open, &other).unwrap();
        // Both versions get one record, so neither their length nor SQLite's counter tells them apart.
        meeting.run(add("Mine"));
        open_host(&other).run(serde_json::from_value(add("Hers")).unwrap()).unwrap();
        replace(&other, &open);

        let refusal = meeting.edit(json!({ "ask": "run", "command": { "do": "leave", "id": 9 } }));
        assert_eq!(json!(refusal.unwrap_err())["code"], "file-replaced");
        assert!(names(&meeting).contains("Hers") && !names(&meeting).contains("Mine"));
        assert_eq!(records(&open).len(), 2);
        meeting.run(add("Next"));
        assert_eq!(open_host(&open).event().players.len(), 10);
    }
}

#[test]
fn the_leader_is_told_of_an_older_version_and_a_file_that_comes_back_is_no_longer_missing() {
    let meeting = Meeting::of(8);
    let open = meeting.path("e.tablehop");
    let older = meeting.path("older");
    fs::copy(&open, &older).unwrap();
    meeting.run(add("Late"));
    fs::remove_file(&open).unwrap();
    let notices_a_change = || {
        let before = meeting.app.read().revision();
        meeting.app.look_for_changes();
        meeting.app.read().revision() != before
    };
    assert!(notices_a_change());
    assert_eq!(meeting.screen()["trouble"]["code"], "file-missing");
    fs::rename(&older, &open).unwrap();
    assert!(notices_a_change() && !notices_a_change());
    meeting.ask(json!({ "ask": "look-back", "game": null }));
    assert_eq!(meeting.screen()["trouble"]["code"], "file-replaced");
    assert!(!names(&meeting).contains("Late"));

    write_records(&open, &["{}".to_owned()]);
    assert!(notices_a_change() && !notices_a_change());
    assert_eq!(meeting.screen()["trouble"]["code"], "file-damaged");
}

#[test]
fn what_follows_a_senseless_record_is_left_out_and_set_aside_by_the_next_change() {
    let meeting = Meeting::of(8);
    let path = meeting.path("e.tablehop");
    meeting.run(add("Late"));
    meeting.run(json!({ "do": "swap", "a": 9, "b": 5, "anyway": true }));
    meeting.run(json!({ "do": "go-to", "stage": "practise", "anyway": true }));
    let mut journal = records(&path);
    journal.remove(1);
    write_records(&path, &journal);

    let meeting = meeting.restarted();
    let trouble = &meeting.screen()["trouble"];
    assert_eq!((&trouble["code"], &trouble["ignored"]), (&json!("file-cut-short"), &json!(2)));
    assert_eq!(meeting.seated(), [[1, 2, 3, 4], [5, 6, 7, 8]]);
    assert_eq!(records(&path), journal, "looking changes nothing");
    meeting.run(add("Next"));
    let meeting = meeting.restarted();
    assert!(meeting.screen()["trouble"].is_null() && names(&meeting).contains("Next"));
    let file = rusqlite::Connection::open(&path).unwrap();
    assert_eq!(file.query_row("SELECT count(*) FROM set_aside", [], |row| row.get(0)), Ok(2));
}

/// Runs commands, undos and redos by lot, until the journal has grown by `steps`.
fn go_on(path: &Path, steps: usize, rng: &mut ChaCha8Rng) -> Vec<String> {
    let mut host = open_host(path);
    let mut done = 0;
    for _ in 0..20 * steps {
        let outcome = match rng.random_range(0..16) {
            0 => host.edit(Edit::Undo),
            1 => host.edit(Edit::Redo),
            _ => host.run(command(host.event(), rng)),
        };
        done += usize::from(outcome.is_ok());
        if done == steps {
            break;
        }
    }
    records(path)
}

/// Changes one number or shortens one list, somewhere in a record.
fn alter(value: &mut Value, rng: &mut ChaCha8Rng) {
    match value {
        Value::Number(_) => *value = json!([0, 1, 2, 3, 5, 9, 40, u32::MAX].choose(rng)),
        Value::Array(items) if items.is_empty() || rng.random_bool(0.1) => items.truncate(items.len() / 2),
        Value::Array(items) => {
            let index = rng.random_range(0..items.len());
            alter(&mut items[index], rng);
        }
        Value::Object(fields) if !fields.is_empty() => {
            let index = rng.random_range(0..fields.len());
            alter(fields.values_mut().nth(index).unwrap(), rng);
        }
        Value::Bool(yes) => *yes = !*yes,
        _ => {}
    }
}

fn spliced(versions: &[Vec<String>], rng: &mut ChaCha8Rng) -> Vec<String> {
    let head = versions.choose(rng).unwrap();
    let tail = versions.choose(rng).unwrap();
    let cut = rng.random_range(1..=head.len());
    let resume = if rng.random() { cut.min(tail.len()) } else { rng.random_range(0..tail.len()) };
    let mut journal = [&head[..cut], &tail[resume..]].concat();
    for _ in 0..rng.random_range(0..4) {
        let index = rng.random_range(0..journal.len());
        let mut record: Value = serde_json::from_str(&journal[index]).unwrap();
        alter(&mut record["entry"], rng);
        journal[index] = record.to_string();
    }
    journal
}

/// Every view of the event, at each step of undoing some of it and going on. Any panic fails the test.
fn use_every_part(path: &Path, rng: &mut ChaCha8Rng) {
    let host = open_host(path);
    host.snapshot().export(&Wording::default(), &path.with_extension("csv")).unwrap();
    let part = *[Part::Report, Part::Moves, Part::Scores, Part::Tags].choose(rng).unwrap();
    let order = PrintJob { table: Some(TableNumber(1)), ..PrintJob::new(part, Paper::A4) };
    if rng.random_bool(0.2) {
        host.snapshot().print(&Wording::default(), &order, &path.with_extension("pdf")).ok();
    }
    let app = SharedApp::new(App::without_memory(TestMachine::new()));
    app.open(path.to_owned()).unwrap();
    let ask = |request| app.request(Request::Meeting(MeetingRequest::Event(request)));
    ask(EventRequest::LookBack { game: Some(1) }).unwrap();
    let mut commands: Vec<_> = (0..4).map(|_| command(host.event(), rng)).collect();
    commands.push(Command::Rotate { game: host.event().game_number(), partial: true, ways: vec![] });
    commands.extend([Command::Finish, Command::Reveal { shown: true }]);
    for command in commands {
        leader_screen(&app);
        ask(EventRequest::Edit { edit: Edit::Run { command }, spare_paper: false, may_reveal: true }).ok();
    }
    leader_screen(&app);
    let has_written = ask(EventRequest::Edit { edit: Edit::Undo, spare_paper: false, may_reveal: true }).is_ok();
    assert!(!has_written || open_host(path).warning().is_none(), "what is written can be read");
}

#[test]
fn no_journal_that_passes_its_checksums_causes_a_panic() {
    let mut whole = 0;
    let mut cut_short = 0;
    for seed in 0..4 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("e.tablehop");
        let people = (0..9 + 3 * seed).map(|_| person(rng)).collect();
        let card_game = CardGame::ALL[seed as usize % 2];
        Host::create(
            TestMachine::new(),
            &path,
            NewEvent { seed: Some(seed), card_game, people, ..NewEvent::default() },
        )
        .unwrap();
        let shared = go_on(&path, 4, rng);
        let mut versions = Vec::new();
        for _ in 0..3 {
            write_records(&path, &shared);
            versions.push(go_on(&path, 25, rng));
        }

        for _ in 0..50 {
            write_records(&path, &spliced(&versions, rng));
            match Host::open(TestMachine::new(), &path).map(|host| host.warning()) {
                Ok(None) => whole += 1,
                Ok(Some(_)) => cut_short += 1,
                // Only when the beginning itself makes no sense.
                Err(fault) => {
                    assert_eq!(json!(fault)["code"], "file-damaged");
                    continue;
                }
            }
            use_every_part(&path, rng);
        }
    }
    assert!(whole >= 20 && cut_short >= 20, "{whole} journals opened whole, and {cut_short} in part");
}
