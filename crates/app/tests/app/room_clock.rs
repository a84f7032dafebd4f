//! A tournament on phones has one pause and one clock.

use chrono::TimeDelta;
use serde_json::{Value, json};
use tablehop_games::CardGame::*;
use tablehop_host::Machine;
use tablehop_tournament::Command;

use crate::phones::Room;

fn with_minutes(minutes: u32) -> Room {
    let room = Room::full(SevenCardBridge, 3, 1);
    room.work_clock(json!({ "start": minutes }));
    room
}

fn seconds_left(room: &Room) -> i64 {
    let clock = room.clock();
    let now = room.meeting.machine.now().timestamp_millis();
    (clock["left"].as_i64().unwrap_or_else(|| clock["ends"].as_i64().unwrap() - now) + 500) / 1000
}

#[test]
fn either_pause_stops_both_the_clock_and_the_turns_and_either_resume_starts_both() {
    let room_pause = |on: bool| json!({ "ask": "room", "request": { "to": "pause", "on": on } });
    let clock = |action: &str| json!({ "ask": "clock", "action": action });
    for (pause, resume) in [(room_pause(true), clock("resume")), (clock("pause"), room_pause(false))] {
        let mut room = with_minutes(2);
        room.wait(20);
        let games = room.games();
        let awaited = room.awaited();
        room.meeting.ask(pause);
        room.wait(600);
        assert!(room.screen(awaited)["paused"] == true && room.clock()["is"] == "paused");
        assert_eq!([&room.view(awaited)["actions"], &room.scene(awaited)["deadline"]], [&json!([]), &Value::Null]);

        room.meeting.ask(resume);
        assert!(room.games() == games && room.screen(0)["paused"] == false);
        room.wait(40);
        assert!(seconds_left(&room) == 60 && room.games() != games);
    }
}

#[test]
fn a_clock_that_is_started_in_a_paused_room_waits_too() {
    let mut room = Room::full(Cheat, 1, 1);
    room.lead(json!({ "to": "pause", "on": true }));
    room.work_clock(json!({ "start": 1 }));
    room.wait(600);
    assert_eq!(seconds_left(&room), 60);
}

#[test]
fn the_clock_waits_while_every_phone_is_gone_and_while_the_app_is_down() {
    let mut room = with_minutes(2);
    room.wait(10);
    (0..8).for_each(|phone| room.disconnect(phone));
    room.wait(600);
    (0..8).for_each(|phone| room.reconnect(phone));
    room.wait(10);
    assert!(room.make_a_move(room.awaited(), 0));
    assert_eq!(seconds_left(&room), 100);

    let room = room.restarted(|meeting| meeting.machine.set_time(meeting.machine.now() + TimeDelta::minutes(10)));
    assert!(room.clock()["is"] == "running" && seconds_left(&room) == 100);
}

#[test]
fn the_bell_only_rings() {
    for minutes in [None, Some(5)] {
        let mut room = minutes.map_or_else(|| Room::full(SevenCardBridge, 3, 1), with_minutes);
        let (games, clock, event) = (room.games(), room.clock(), room.event());
        room.work_clock(json!("ring"));
        room.wait(20);
        assert!(room.meeting.screen()["board"]["rung_at"].is_i64());
        assert!(room.games() == games && room.clock() == clock && room.event() == event);
    }
}

#[test]
fn a_clock_that_runs_out_calls_time_once_and_undo_takes_that_back() {
    let mut room = with_minutes(1);
    room.wait(59);
    let games = room.games();
    room.wait(1);
    assert!(room.view(0)["places"].is_array());
    room.wait(20);
    assert!(room.scene(0)["game"] == 2 && room.meeting.last_step()["kind"] == "time-called");

    room.meeting.undo_anyway();
    room.wait(20);
    assert!(room.games() == games && room.clock()["is"] == "off");
    room.work_clock(json!({ "start": 1 }));
    room.wait(61);
    assert!(room.view(0)["places"].is_array());
}

#[test]
fn a_game_that_comes_back_has_the_time_that_it_had_left() {
    let mut room = with_minutes(2);
    room.wait(20);
    room.meeting.run(Command::Finish);
    room.wait(600);
    room.meeting.undo();
    assert!(room.clock()["is"] == "running" && seconds_left(&room) == 100);
}
