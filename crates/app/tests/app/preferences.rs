//! The answers that are remembered from one event to the next.

use std::fs;

use serde_json::json;

use crate::meeting::Meeting;

#[test]
fn the_opening_answers_shape_the_new_event_and_are_remembered() {
    let meeting = Meeting::of(0);
    let mut answers = json!({ "audience": "children", "expected": 22, "projection": "mirrored" });
    meeting.ask(json!({ "ask": "new", "practice": false, "paper": "a4", "answers": answers }));
    let screen = meeting.screen();
    let settings = &screen["open"]["view"]["settings"];
    assert_eq!(json!([settings["audience"], settings["expected"], screen["projected"]]), json!(["children", 22, true]));

    meeting.ask(json!({ "ask": "both-sides", "both_sides": false }));
    answers["both_sides"] = json!(false);
    assert_eq!(meeting.restarted().screen()["answers"], answers);
}

#[test]
fn a_screen_that_was_projected_in_the_first_release_is_mirrored_until_the_leader_says_otherwise() {
    let meeting = Meeting::of(8);
    let released = r#"{ "language": "de", "projected": true, "wording_folder": null, "opened": [], "serving": null }"#;
    fs::write(meeting.path("preferences.json"), released).unwrap();
    let meeting = meeting.restarted().restarted();
    assert_eq!(meeting.screen()["answers"]["projection"], "mirrored");
    assert_eq!(meeting.screen()["projected"], true);
    meeting.mirror(false);
    assert_eq!(meeting.restarted().screen()["projected"], false);
}
