//! Evenings whose tables move themselves, led from the app.

use serde_json::{Value, json};
use tablehop_host::NewEvent;
use tablehop_tournament::{Command, Moment, Settings, Step};

use crate::meeting::Meeting;

fn board(meeting: &Meeting) -> Value {
    meeting.screen()["board"]["view"].take()
}

fn without_names() -> Meeting {
    let settings = Settings { expected: Some(12), ..Settings::default() };
    Meeting::begin(NewEvent { settings, seed: Some(1), ..NewEvent::default() })
}

#[test]
fn an_evening_whose_names_never_came_runs_to_its_report_with_nothing_invented() {
    let meeting = without_names();
    while meeting.moment() != (Moment::Moves { game: 3 }) {
        meeting.attempt_next(false).unwrap();
    }
    assert_eq!(board(&meeting)["ways"][0], json!({ "table": 1, "up": 2, "down": 3 }));
    assert_eq!(board(&meeting)["moves"], json!([]));

    meeting.go_on_to(Moment::Talk(Step::Thanks.into()));
    let reveal = board(&meeting)["talk"]["reveal"].take();
    assert_eq!(reveal["tables"].as_array().unwrap().len(), 3);
    let known = ["games", "players", "moved", "paths", "flows"].map(|field| &reveal[field]);
    assert_eq!(json!(known), json!([4, 0, null, [], []]));
    for made in [meeting.print("report"), meeting.print("summary"), meeting.ask(json!({ "ask": "export" }))] {
        assert_eq!(made["is"], "made");
    }
}

#[test]
fn a_game_whose_clock_never_started_is_not_counted() {
    let meeting = without_names();
    meeting.go_on_to(Moment::Moves { game: 2 });
    meeting.run(Command::Finish);
    meeting.run(Command::Reveal { shown: true });
    assert_eq!(board(&meeting)["talk"]["reveal"]["games"], 2);
}

#[test]
fn undoing_the_change_over_brings_back_the_seats_and_the_need_for_results() {
    let meeting = Meeting::of(12);
    meeting.go_on_to(Moment::Game { game: 2 });
    let seated = meeting.seated();
    meeting.run(Command::SelfMoving { on: true });
    meeting.attempt_next(false).unwrap();
    assert_eq!((meeting.moment(), meeting.seated()), (Moment::Moves { game: 2 }, vec![Vec::new(); 3]));
    assert!(!board(&meeting).to_string().contains("P01"));

    meeting.undo();
    meeting.undo();
    assert_eq!((meeting.moment(), meeting.seated()), (Moment::Game { game: 2 }, seated));
    assert_eq!(board(&meeting)["ways"], Value::Null);
    assert_eq!(meeting.attempt_next(false).unwrap_err().code(), "results-missing");
}
