//! Slow work leaves the app free for its screens, and a screen is sent nothing that it has.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use chrono::TimeDelta;
use serde_json::json;
use tablehop_app::Feed;
use tablehop_host::Machine;

use crate::meeting::{Meeting, leader_screen, new_event_request};

/// Has another thread fetch a screen each time that the app waits or begins a PDF, and counts the times.
fn fetch_screens_meanwhile(meeting: &Meeting, mut then: impl FnMut(u32) + Send + 'static) -> Arc<AtomicU32> {
    let count = Arc::new(AtomicU32::new(0));
    let counter = count.clone();
    let app = meeting.app.clone();
    *meeting.machine.meanwhile.lock().unwrap() = Some(Box::new(move || {
        let (sender, screen) = mpsc::channel();
        let app = app.clone();
        thread::spawn(move || sender.send(leader_screen(&app)));
        screen.recv_timeout(Duration::from_secs(60)).expect("the app is not locked");
        then(counter.fetch_add(1, Ordering::Relaxed) + 1);
    }));
    count
}

#[test]
fn screens_are_served_while_a_pdf_is_made() {
    let meeting = Meeting::of(8);
    let served = fetch_screens_meanwhile(&meeting, |_| ());
    meeting.print("seating");
    assert_eq!(served.load(Ordering::Relaxed), 1);
}

#[test]
fn screens_are_served_while_another_program_writes_and_the_change_follows_it() {
    let meeting = Meeting::of(8);
    let other = rusqlite::Connection::open(meeting.path("e.tablehop")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let served = fetch_screens_meanwhile(&meeting, move |times| {
        if times == 3 {
            other.execute_batch("COMMIT").unwrap();
        }
    });
    meeting.run(json!({ "do": "finish" }));
    assert_eq!(served.load(Ordering::Relaxed), 3);
    assert_eq!(meeting.screen()["open"]["view"]["stage"], "talk");
}

#[test]
fn a_lock_that_is_never_given_up_ends_in_a_refusal() {
    let meeting = Meeting::of(8);
    let other = rusqlite::Connection::open(meeting.path("e.tablehop")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let refusal = meeting.edit(json!({ "ask": "run", "command": { "do": "finish" } })).unwrap_err();
    assert_eq!(refusal.code(), "file-busy");
}

#[test]
fn a_file_that_a_sync_client_holds_for_a_while_is_waited_for_and_raises_no_alarm() {
    let meeting = Meeting::of(8);
    let hold = |seconds| {
        *meeting.machine.held_until.lock().unwrap() = Some(meeting.machine.now() + TimeDelta::seconds(seconds));
    };
    let finish = json!({ "ask": "run", "command": { "do": "finish" } });
    hold(60);
    meeting.app.look_for_changes();
    assert!(meeting.screen()["trouble"].is_null());
    assert_eq!(meeting.edit(finish.clone()).unwrap_err().code(), "file-busy");
    hold(5);
    meeting.edit(finish).unwrap();
    assert_eq!(meeting.screen()["open"]["view"]["stage"], "talk");
}

#[test]
fn a_new_file_that_is_held_at_once_is_made_only_once() {
    let meeting = Meeting::of(8);
    *meeting.machine.held_until.lock().unwrap() = Some(meeting.machine.now() + TimeDelta::seconds(5));
    meeting.ask(json!({ "ask": "save-elsewhere", "folder": meeting.path("stick") }));
    meeting.ask(new_event_request(false));
    let files = fs::read_dir(meeting.path("stick")).unwrap().flatten();
    assert_eq!(files.filter(|file| file.path().extension().is_some_and(|ending| ending == "tablehop")).count(), 2);
}

#[test]
fn wording_is_sent_once_and_again_when_it_changes() {
    let meeting = Meeting::of(8);
    let mut feed = Feed::default();
    let mut wording = || json!(meeting.app.read().leader_update(&mut feed).wording).to_string();
    assert!(wording().contains("Find your table"));
    meeting.run(json!({ "do": "go-to", "stage": "play", "anyway": true }));
    assert_eq!(wording(), "[]");

    fs::create_dir(meeting.path("ours")).unwrap();
    fs::write(meeting.path("ours/board.ftl"), "table = Den { $table }").unwrap();
    meeting.ask(json!({ "ask": "wording-folder", "folder": meeting.path("ours") }));
    assert!(wording().contains("Den {"));
    assert_eq!(wording(), "[]");
}
