//! What the board and the leader are told when people come, go and change table.

use serde_json::{Value, json};
use tablehop_tournament::*;

use crate::meeting::Meeting;

/// Thirteen players in game 2, which has not begun.
fn after_a_rotation() -> Meeting {
    let meeting = Meeting::of(13);
    meeting.score_round(1);
    rotate(&meeting);
    assert_eq!(meeting.seated(), [vec![3, 4, 5, 7, 10], vec![8, 9, 1, 11], vec![12, 13, 2, 6]]);
    meeting
}

fn rotate(meeting: &Meeting) {
    let game = meeting.screen()["open"]["view"]["game"].as_u64().unwrap() as u32;
    meeting.run(Command::Rotate { game, partial: true, ways: vec![] });
}

/// Such as `P01→2`, in the order of the names. None while the board shows no moves.
fn calls(meeting: &Meeting) -> Option<String> {
    let board = meeting.screen()["board"]["view"].take();
    let call =
        |call: &Value| format!("{}→{}", call["label"].as_str().unwrap(), call.get("to").unwrap_or(&call["table"]));
    let mut calls: Vec<_> =
        ["moves", "joining"].iter().flat_map(|list| board[list].as_array().unwrap()).map(call).collect();
    calls.sort();
    (board["moves_are_new"] == true).then(|| calls.join(" "))
}

fn add(meeting: &Meeting, name: &str) {
    meeting.run(Command::Add { person: Person { first: name.into(), ..Person::default() }, when: When::NextGame });
}

#[test]
fn an_accepted_proposal_joins_the_rotations_calls_and_each_child_is_called_once() {
    let meeting = after_a_rotation();
    assert_eq!(calls(&meeting).unwrap(), "P01→2 P02→3 P06→3 P07→1 P10→1 P11→2");
    meeting.run(Command::Leave { id: PlayerId(12) });
    meeting.run(Command::Leave { id: PlayerId(13) });
    meeting.run(Command::Rebalance { anyway: false });
    assert_eq!(meeting.seated(), [vec![3, 4, 5, 7, 10, 2], vec![8, 9, 1, 11, 6]]);
    // Both have come back to where they started, and may have walked to table 3 meanwhile.
    assert_eq!(calls(&meeting).unwrap(), "P01→2 P02→1 P06→2 P07→1 P10→1 P11→2");
    meeting.start_clock();
    assert_eq!(calls(&meeting), None);
}

#[test]
fn a_swap_is_called_in_game_1_too_and_on_paper() {
    let meeting = Meeting::of(8);
    meeting.run(Command::GoTo { stage: Stage::Play, anyway: false });
    assert_eq!(calls(&meeting), None);
    meeting.run(Command::Swap { a: PlayerId(1), b: PlayerId(8), anyway: false });
    assert_eq!(calls(&meeting).unwrap(), "P01→2 P08→1");
    assert_eq!(meeting.print("moves")["is"], "made");
}

#[test]
fn undo_calls_the_movers_back_and_a_corrected_rotation_forgets_none_of_them() {
    let meeting = Meeting::of(8);
    meeting.score_round(1);
    rotate(&meeting);
    meeting.undo();
    assert_eq!(calls(&meeting).unwrap(), "P01→1 P02→1 P05→2 P06→2");
    meeting.score_round(2);
    meeting.run(Command::Rotate {
        game: 1,
        partial: true,
        ways: vec![TableMethod {
            table: TableNumber(1),
            way: RankingMethod::Pick { up: PlayerId(3), down: PlayerId(2) },
        }],
    });
    assert_eq!(calls(&meeting).unwrap(), "P01→1 P02→2 P03→2 P05→1 P06→1");
    meeting.score_round(1);
    rotate(&meeting);
    assert_eq!(calls(&meeting).unwrap().split(' ').count(), 4);
}

#[test]
fn a_clock_begins_the_game_for_good_and_is_no_step_to_undo() {
    let meeting = after_a_rotation();
    let has_begun = |meeting: &Meeting| meeting.screen()["open"]["guidance"]["games"]["game_has_begun"] == true;
    meeting.ask(json!({ "ask": "clock", "action": "ring" }));
    assert!(!has_begun(&meeting), "a bell only sends the movers off");
    meeting.start_clock();
    meeting.ask(json!({ "ask": "clock", "action": "stop" }));
    let meeting = meeting.restarted();
    assert!(has_begun(&meeting));
    assert_eq!(meeting.screen()["open"]["guidance"]["undo"]["kind"], "rotation");
    meeting.undo();
    rotate(&meeting);
    assert!(!has_begun(&meeting), "this is another game 2");
}

#[test]
fn somebody_who_is_ticked_again_at_once_changes_nothing() {
    for has_begun in [false, true] {
        let meeting = after_a_rotation();
        if has_begun {
            meeting.score_round(1);
        }
        let room =
            || (meeting.screen()["open"]["guidance"]["games"]["results"].take(), meeting.screen()["board"].take());
        let before = room();
        for id in (1..=13).map(PlayerId) {
            meeting.run(Command::Leave { id });
            meeting.run(Command::Return { id, when: When::NextGame });
            assert_eq!(room(), before, "player {id}");
        }
    }
}

#[test]
fn the_typing_passes_over_a_leaver_and_over_a_latecomers_first_round() {
    let meeting = Meeting::of(10);
    meeting.run(Command::GoTo { stage: Stage::Play, anyway: false });
    meeting.run(Command::Leave { id: PlayerId(2) });
    meeting.start_clock();
    meeting.run(Command::Leave { id: PlayerId(7) });
    meeting.run(Command::Add { person: Person { first: "Kim".into(), ..Person::default() }, when: When::MidGame });
    let forms = meeting.screen()["open"]["guidance"]["games"]["results"]["forms"].take();
    let absent = |table: usize| [0, 1, 2, 3].map(|column| forms[table]["limits"][column]["absent"].clone());
    assert!(!forms[0]["seats"].to_string().contains("P02"), "whoever left before it began was never in it");
    assert_eq!(json!(absent(0)), json!([[11], [], [], []]));
    assert_eq!(json!(absent(1)), json!([[7], [7], [7], [7]]));
}

#[test]
fn every_latecomer_is_told_of_a_sheet_and_somebody_who_has_played_of_none() {
    let meeting = after_a_rotation();
    meeting.start_clock();
    add(&meeting, "Yan");
    add(&meeting, "Zed");
    meeting.run(Command::Leave { id: PlayerId(3) });
    meeting.score_round(1);
    let secrets = |meeting: &Meeting| meeting.screen()["open"]["guidance"]["secrets"].take();
    assert_eq!(secrets(&meeting)["departures"], json!([3]));
    meeting.run(Command::Return { id: PlayerId(3), when: When::NextGame });
    let meeting = meeting.restarted();
    assert_eq!(secrets(&meeting)["sheets_to_read"], json!({ "14": 2, "15": 3 }));
    assert_eq!(meeting.screen()["open"]["guidance"]["games"]["arrivals"].as_array().unwrap().len(), 3);
    assert_eq!(secrets(&meeting)["departures"], json!([]));
}
