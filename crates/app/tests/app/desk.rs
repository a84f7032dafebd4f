//! What is not part of the event, and comes back after a restart.

use std::fs;

use serde_json::{Value, json};
use tablehop_tournament::Moment;

use crate::meeting::Meeting;

fn identity(meeting: &Meeting) -> String {
    meeting.screen()["open"]["identity"].as_str().unwrap().to_owned()
}

#[test]
fn the_clock_the_panel_and_the_fields_come_back_and_leave_no_file_once_they_are_done_with() {
    let meeting = Meeting::of(8);
    meeting.run(json!({ "do": "go-to", "stage": "play", "anyway": true }));
    meeting.start_clock();
    meeting.ask(json!({ "ask": "panel", "panel": "names" }));
    let event = identity(&meeting);
    meeting.app.keep_field(&event, "names".into(), json!("Kim"));
    meeting.app.keep_field("another event", "names".into(), json!("Lee"));
    let board = meeting.screen()["board"].take();
    assert_eq!(board["clock"]["is"], "running");

    meeting.ask(json!({ "ask": "close" }));
    assert_eq!(meeting.screen()["board"]["clock"]["is"], "off");
    let meeting = meeting.restarted();
    assert_eq!(meeting.screen()["board"], board);
    assert_eq!(meeting.screen()["open"]["fields"], json!({ "names": "Kim" }));

    meeting.app.keep_field(&event, "names".into(), Value::Null);
    meeting.run(json!({ "do": "rotate", "game": 1, "partial": true, "ways": [] }));
    let meeting = meeting.restarted();
    assert_eq!(meeting.screen()["board"]["clock"]["is"], "off");
    // The first game's clock is kept for as long as one Undo would lead back to it.
    meeting.run(json!({ "do": "rotate", "game": 2, "partial": true, "ways": [] }));
    assert!(!meeting.path("e (Tablehop)").exists());
}

#[test]
fn two_windows_keep_their_own_entries_in_one_field() {
    let meeting = Meeting::of(8);
    let event = identity(&meeting);
    let keep = |entries| meeting.app.keep_field(&event, "cells".into(), entries);
    keep(json!({ "first": "1", "second": "2" }));
    keep(json!({ "third": "3" }));
    keep(json!({ "first": null, "second": "4" }));
    assert_eq!(meeting.screen()["open"]["fields"], json!({ "cells": { "second": "4", "third": "3" } }));
    keep(json!({ "second": null, "third": null }));
    assert!(!meeting.path("e (Tablehop)").exists());
}

#[test]
fn the_cue_of_the_set_up_and_doing_without_a_printer_come_back() {
    let meeting = Meeting::of(8);
    meeting.go_on_to(Moment::Print);
    meeting.ask(json!({ "ask": "no-printer", "on": true }));
    let meeting = meeting.restarted();
    assert_eq!(meeting.moment(), Moment::Print);
    assert_eq!(meeting.screen()["board"]["printed"], false);
}

#[test]
fn undoing_a_press_that_came_too_early_brings_back_the_games_clock() {
    let meeting = Meeting::of(8);
    meeting.go_on_to(Moment::Game { game: 1 });
    let clock = meeting.screen()["board"]["clock"].take();
    meeting.go_on_to(Moment::Moves { game: 1 });
    assert_eq!(meeting.screen()["board"]["clock"]["is"], "off");
    let meeting = meeting.restarted();
    meeting.undo();
    assert_eq!(meeting.moment(), Moment::Game { game: 1 });
    assert_eq!(meeting.screen()["board"]["clock"], clock);
}

#[test]
fn the_first_releases_clock_and_typing_are_taken_over() {
    let meeting = Meeting::of(8);
    meeting.run(json!({ "do": "go-to", "stage": "play", "anyway": true }));
    let clock = json!({ "is": "paused", "left": 90_000 });
    let typing = json!({ "cells": { "1 1 1 2": "3" }, "seen": { "1 1": [[null, 2]] } });
    fs::create_dir(meeting.path("e (Tablehop)")).unwrap();
    for (name, value) in [("clock.json", json!(["play", 1, clock])), ("typing.json", typing.clone())] {
        let kept = json!({ "event": identity(&meeting), "value": value });
        fs::write(meeting.path("e (Tablehop)").join(name), kept.to_string()).unwrap();
    }
    let meeting = meeting.restarted();
    meeting.ask(json!({ "ask": "panel", "panel": "names" }));
    assert_eq!(fs::read_dir(meeting.path("e (Tablehop)")).unwrap().count(), 1);
    let screen = meeting.restarted().screen();
    assert_eq!((&screen["board"]["clock"], &screen["open"]["fields"]), (&clock, &typing));
}
