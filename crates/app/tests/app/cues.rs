//! Leading an evening by its cues.

use chrono::TimeDelta;
use serde_json::{Value, json};
use tablehop_host::Machine;
use tablehop_tournament::{Command, Moment, Slide, Stage, Step};

use crate::meeting::Meeting;

const FIRST_GAME: Moment = Moment::Game { game: 1 };

fn listed(evening: &Value) -> Vec<Moment> {
    let cues = evening["cues"].as_array().unwrap();
    cues.iter().map(|cue| serde_json::from_value(cue["moment"].clone()).unwrap()).collect()
}

fn minutes_until(meeting: &Meeting, time: &Value) -> Option<i64> {
    Some((time.as_i64()? - meeting.machine.now().timestamp_millis()) / 60_000)
}

fn minutes_until_due(meeting: &Meeting) -> Option<i64> {
    minutes_until(meeting, &meeting.evening()["due"])
}

fn let_minutes_pass(meeting: &Meeting, minutes: i64) {
    meeting.machine.set_time(meeting.machine.now() + TimeDelta::minutes(minutes));
}

fn score_game(meeting: &Meeting) {
    for round in 1..=3 {
        meeting.score_round(round);
    }
}

#[test]
fn one_press_a_cue_leads_from_the_names_to_the_thanks_and_starts_every_clock() {
    let meeting = Meeting::of(8);
    let mut visited = Vec::new();
    let mut clocks = Vec::new();
    loop {
        let moment = meeting.moment();
        let board = meeting.screen()["board"].take();
        assert_eq!(board["moment"], json!(moment));
        visited.push(moment);
        clocks.extend(minutes_until(&meeting, &board["clock"]["ends"]));
        match moment {
            Moment::Game { game: ..4 } => score_game(&meeting),
            Moment::Moves { .. } => assert_eq!(board["view"]["moves"].as_array().unwrap().len(), 4),
            Moment::Talk(Slide { step: Step::Thanks, .. }) => break,
            _ => {}
        }
        meeting.attempt_next(moment == Moment::Talk(Step::Guesses.into())).unwrap();
        assert_ne!(meeting.moment(), moment);
    }
    assert_eq!(visited, listed(&meeting.evening()));
    assert_eq!(clocks, [8, 5, 5, 5, 5]);
    assert_eq!(visited.iter().position(|moment| moment.stage() == Stage::Talk), Some(12));
    assert_eq!(meeting.screen()["board"]["view"]["talk"]["reveal"]["games"], 4, "the last game needs no results");

    meeting.attempt_next(true).unwrap();
    assert_eq!((meeting.moment(), meeting.evening()["next"].take()), (Moment::Talk(Step::Thanks.into()), Value::Null));
}

#[test]
fn undo_takes_back_one_press_and_shows_the_moves_again() {
    let meeting = Meeting::of(8);
    meeting.go_on_to(Moment::Game { game: 1 });
    score_game(&meeting);
    meeting.go_on_to(Moment::Moves { game: 1 });
    let board = meeting.screen()["board"].take();
    meeting.go_on_to(Moment::Game { game: 2 });
    meeting.undo();
    assert_eq!(meeting.screen()["board"], board);
    assert_eq!(board["view"]["moves_are_new"], true);
}

#[test]
fn when_nobody_moves_the_leader_does_not_say_that_some_do() {
    let meeting = Meeting::of(8);
    meeting.go_on_to(Moment::Game { game: 1 });
    meeting.attempt_next(true).unwrap();
    assert_eq!(meeting.screen()["open"]["evening"]["current"]["say"], "board-nobody-moves");
}

#[test]
fn two_leaders_who_press_together_go_on_only_once() {
    let meeting = Meeting::of(8);
    meeting.go_on_to(FIRST_GAME);
    for _ in 0..2 {
        meeting.ask(json!({ "ask": "next", "from": FIRST_GAME, "anyway": true }));
    }
    assert_eq!(meeting.moment(), Moment::Moves { game: 1 });
}

#[test]
fn a_game_with_results_missing_is_left_only_once_the_leader_insists() {
    let meeting = Meeting::of(8);
    meeting.go_on_to(FIRST_GAME);
    assert_eq!(meeting.attempt_next(false).unwrap_err().code(), "results-missing");
    assert_eq!((meeting.moment(), meeting.screen()["board"]["clock"]["is"].take()), (FIRST_GAME, json!("running")));
}

#[test]
fn the_reveal_takes_a_deliberate_press_and_no_cue_after_it_is_listed_before() {
    let meeting = Meeting::of(8);
    let guesses = Moment::Talk(Step::Guesses.into());
    meeting.go_on_to(guesses);
    assert_eq!(meeting.attempt_next(false).unwrap()["is"], "would-reveal");
    for is_mirrored in [true, false] {
        meeting.mirror(is_mirrored);
        assert_eq!(listed(&meeting.evening()).last(), Some(&guesses));
        assert_eq!(meeting.screen()["board"]["moment"], json!(guesses));
    }
    meeting.attempt_next(true).unwrap();
    assert_eq!(meeting.moment(), Moment::Talk(Step::Owning.into()));
    assert_eq!(listed(&meeting.evening()).last(), Some(&Moment::Talk(Step::Thanks.into())));
    meeting.undo();
    assert_eq!(listed(&meeting.evening()).last(), Some(&guesses));
}

#[test]
fn back_leads_within_the_set_up_and_the_talk_and_takes_back_nothing_else() {
    let meeting = Meeting::of(8);
    let feelings = Moment::Talk(Step::Feelings.into());
    for (from, to) in [
        (Moment::Names, Moment::Names),
        (Moment::Welcome, Moment::Print),
        (Moment::Practise, Moment::Practise),
        (Moment::Moves { game: 1 }, Moment::Moves { game: 1 }),
        (feelings, feelings),
        (Moment::Talk(Step::Guesses.into()), feelings),
    ] {
        meeting.go_on_to(from);
        meeting.ask(json!({ "ask": "back" }));
        assert_eq!(meeting.moment(), to);
    }
}

#[test]
fn time_runs_from_the_end_of_the_set_up_and_dropping_a_game_wins_its_minutes_back() {
    let meeting = Meeting::of(8);
    meeting.go_on_to(Moment::Welcome);
    let_minutes_pass(&meeting, 90);
    assert_eq!(minutes_until_due(&meeting), None);
    meeting.go_on_to(Moment::Practise);
    assert_eq!(minutes_until_due(&meeting), Some(8));

    let_minutes_pass(&meeting, 21);
    meeting.go_on_to(FIRST_GAME);
    let meeting = meeting.restarted();
    assert_eq!(minutes_until_due(&meeting), Some(-6));
    assert_eq!(meeting.evening()["can_drop_game"], true);
    meeting.run(Command::GamesTonight { games: 3 });
    assert_eq!(minutes_until_due(&meeting), Some(0));

    meeting.go_on_to(Moment::Game { game: 3 });
    let evening = meeting.evening();
    assert_eq!(evening["can_drop_game"], false);
    assert_eq!(evening["next"], json!(Moment::Talk(Step::Feelings.into())));
    meeting.go_on_to(Moment::Talk(Step::Thanks.into()));
    assert_eq!(minutes_until_due(&meeting), Some(60 - 2 - 21), "the talk may last until the meeting ends");
}

#[test]
fn the_cues_are_told_of_the_paper_that_was_printed_and_of_none_without_a_printer() {
    let meeting = Meeting::of(8);
    let paper = || {
        let values = meeting.evening()["values"].take();
        let kinds = ["printed", "signs", "slips", "tournament_sheets", "key", "reveal_cards", "take_home"];
        kinds.into_iter().filter(|kind| values[kind] == true).collect::<Vec<_>>()
    };
    assert_eq!(paper(), ["printed", "signs", "slips", "key", "take_home"], "the standard kit");
    meeting.print("sheets");
    meeting.print("reveal");
    assert_eq!(paper(), ["printed", "reveal_cards"]);
    meeting.ask(json!({ "ask": "no-printer", "on": true }));
    assert_eq!(paper(), [""; 0]);
}
