//! Printed pages that a change would make wrong.

use std::fs;

use serde_json::{Value, json};
use tablehop_tournament::{Command, Stage};

use crate::meeting::{Meeting, print_order};

fn untick(id: u32) -> Value {
    json!({ "do": "attend", "ids": [id], "here": false })
}

/// The warning, if the edit is held back.
fn propose(meeting: &Meeting, edit: Value) -> Value {
    let before = fs::read(meeting.path("e.tablehop")).unwrap();
    let warning = meeting.ask(json!({ "ask": "edit", "edit": edit, "spare_paper": true }))["warning"].take();
    assert_eq!(fs::read(meeting.path("e.tablehop")).unwrap() == before, !warning.is_null());
    warning
}

fn propose_command(meeting: &Meeting, command: Value) -> Value {
    propose(meeting, json!({ "ask": "run", "command": command }))
}

fn keep_seats(meeting: &Meeting, command: Value) {
    meeting.ask(json!({ "ask": "edit", "edit": { "ask": "keep-seats", "command": command }, "spare_paper": false }));
}

fn codes(warning: &Value) -> Vec<&str> {
    warning["pages"].as_array().into_iter().flatten().map(|page| page["code"].as_str().unwrap()).collect()
}

fn standing(meeting: &Meeting) -> Value {
    meeting.screen()["open"]["guidance"]["paper"]["outdated_paper"].take()
}

#[test]
fn two_who_stay_away_from_one_table_cost_one_change_of_seat_and_not_five() {
    let meeting = Meeting::of(17);
    meeting.print("players");
    let meeting = meeting.restarted();

    let warning = propose_command(&meeting, untick(6));
    let pages = json!([
        { "code": "scores", "tables": [1, 2] }, { "code": "seating" }, { "code": "tags", "names": ["P05"] }
    ]);
    assert_eq!(warning, json!({ "pages": pages, "reseated": 1, "reseated_if_kept": [] }));
    keep_seats(&meeting, untick(6));
    assert_eq!(meeting.seated()[..2], [vec![1, 2, 3, 4, 5], vec![7, 8, 9]]);

    let warning = propose_command(&meeting, untick(7));
    assert_eq!(warning["reseated_if_kept"], json!(["P05"]));
    assert_eq!(warning["pages"][1], json!({ "code": "tags", "names": ["P14", "P15", "P16", "P17"] }));
    keep_seats(&meeting, untick(7));
    assert_eq!(meeting.seated(), [vec![1, 2, 3, 4], vec![8, 9, 5], vec![10, 11, 12, 13], vec![14, 15, 16, 17]]);
    assert_eq!(codes(&standing(&meeting)), ["scores", "seating", "tags"]);

    meeting.print("tags");
    assert_eq!(codes(&standing(&meeting)), ["scores", "seating"]);
    meeting.print("players");
    assert_eq!(standing(&meeting), Value::Null);
    assert_eq!(codes(&propose(&meeting, json!({ "ask": "undo" }))), ["scores", "seating", "tags"]);
}

#[test]
fn the_printed_seats_can_be_had_back_unless_too_few_have_come() {
    let meeting = Meeting::of(16);
    meeting.print("seating");
    let printed = meeting.seated();
    meeting.run(json!({ "do": "reseat", "in_order": false, "anyway": false }));
    assert_eq!(standing(&meeting)["reseated_if_kept"], json!([]));
    keep_seats(&meeting, Value::Null);
    assert_eq!((meeting.seated(), standing(&meeting)), (printed, Value::Null));

    let warning = propose_command(&meeting, json!({ "do": "attend", "ids": [1, 2, 5, 6, 9], "here": false }));
    assert!(warning["reseated"].as_u64() > Some(0) && warning["reseated_if_kept"].is_null(), "{warning}");
}

#[test]
fn each_setting_names_the_pages_that_say_it_and_only_those_that_were_printed() {
    let meeting = Meeting::of(8);
    let configure = |name: &str, value: Value| json!({ "do": "configure", "setting": { name: value } });
    let command = configure("rounds", json!(2));
    assert_eq!(propose_command(&meeting, command), Value::Null, "nothing is printed yet");
    meeting.print("players");
    meeting.print("leader");
    for (name, value, pages) in [
        ("rounds", json!(4), &["sheets", "tournament", "scores", "leader"][..]),
        ("ends", json!("ladder"), &["signs", "tournament", "leader"]),
        ("table_language", json!({ "table": 2, "tag": "es" }), &["sheets", "signs", "tournament", "scores"]),
        ("minutes", json!(90), &[]),
        ("copies", json!(3), &[]),
    ] {
        let command = configure(name, value);
        assert_eq!(codes(&propose_command(&meeting, command)), pages, "{name}");
    }
    assert_eq!(codes(&standing(&meeting)), ["leader"], "its plan is for other minutes");
    let shuffle = json!({ "do": "shuffle-rules", "shuffled": true });
    assert_eq!(codes(&propose_command(&meeting, shuffle)), ["sheets", "leader"]);

    meeting.run(json!({ "do": "go-to", "stage": "play", "anyway": true }));
    assert_eq!(propose_command(&meeting, json!({ "do": "leave", "id": 1 })), Value::Null, "the tags have served");
}

#[test]
fn paper_that_was_printed_with_no_names_is_not_made_wrong_by_names() {
    let meeting = Meeting::of(0);
    meeting.print("players");
    let people: Vec<_> = (1..=12).map(|n| json!({ "first": format!("P{n}"), "last": "", "group": "" })).collect();
    let import = json!({ "do": "import", "people": people, "played_before": [] });
    assert_eq!(propose_command(&meeting, import), Value::Null);
}

#[test]
fn a_guide_with_the_words_for_names_is_out_of_date_for_tables_that_move_themselves_until_it_is_too_late() {
    let meeting = Meeting::of(0);
    meeting.print("kit");
    let self_moving = json!({ "do": "self-moving", "on": true });
    assert_eq!(propose_command(&meeting, self_moving), Value::Null, "the leader is told, and not asked");
    assert_eq!(codes(&standing(&meeting)), ["leader"]);
    meeting.run(Command::GoTo { stage: Stage::Practise, anyway: false });
    assert_eq!(standing(&meeting), Value::Null);
}

#[test]
fn counting_a_kits_pages_writes_no_file_and_notes_nothing_as_printed() {
    let meeting = Meeting::of(8);
    let before = fs::read(meeting.path("e.tablehop")).unwrap();
    let reply = meeting.ask(json!({ "ask": "count-pages", "order": print_order("signs") }));
    assert_eq!(reply, json!({ "is": "pages", "pages": 3 }));
    assert!(fs::read(meeting.path("e.tablehop")).unwrap() == before && !meeting.path("e (Tablehop)").exists());
}
