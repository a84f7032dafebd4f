//! What a leader's screen is given while the room can see it, and what may reveal the secret.

use serde_json::{Value, json};
use tablehop_app::Feed;
use tablehop_tournament::*;

use crate::meeting::{Meeting, print_order};

/// Game 1 has these tricks at table 1, and somebody has come and somebody has gone.
fn projected_with(tricks: [u32; 4]) -> Meeting {
    let meeting = Meeting::of(9);
    meeting.run(Command::Configure { setting: Setting::Title("Working across cultures".into()) });
    meeting.run(Command::GoTo { stage: Stage::Play, anyway: false });
    meeting.run(Command::Leave { id: PlayerId(5) });
    meeting.run(Command::Add { person: Person { first: "Zed".into(), ..Person::default() }, when: When::NextGame });
    meeting.score_round(1);
    let counts = (1..).map(PlayerId).zip(tricks).map(|(id, tricks)| Count { id, tricks: Some(tricks) }).collect();
    meeting.run(Command::Score { game: 1, table: TableNumber(1), round: Some(1), counts, keep: true });
    meeting.mirror(true);
    meeting
}

fn open_event(meeting: &Meeting) -> [Value; 2] {
    ["view", "guidance"].map(|part| meeting.screen()["open"][part].take())
}

#[test]
fn it_is_the_same_whoever_won_or_lost_and_whether_or_not_the_sum_is_right() {
    let first_wins = projected_with([5, 0, 1, 1]);
    let first_loses_and_sum_is_off = projected_with([0, 4, 1, 1]);
    assert_eq!(open_event(&first_wins), open_event(&first_loses_and_sum_is_off));
    let [view, guidance] = open_event(&first_wins);
    assert_eq!(guidance["games"]["moves_ahead"].as_array().unwrap().len(), 4);
    assert!(guidance["secrets"].is_null() && view["settings"]["title"] == "");

    for meeting in [&first_wins, &first_loses_and_sum_is_off] {
        meeting.mirror(false);
    }
    assert_ne!(open_event(&first_wins), open_event(&first_loses_and_sum_is_off));
}

#[test]
fn it_is_the_same_whichever_of_two_the_leader_has_picked_to_go_down() {
    let picking = |up, down| {
        let meeting = projected_with([5, 0, 1, 1]);
        meeting.run(Command::Settle { table: TableNumber(1), way: RankingMethod::Pick { up, down } });
        open_event(&meeting)
    };
    assert_eq!(picking(PlayerId(3), PlayerId(4)), picking(PlayerId(4), PlayerId(3)));
}

#[test]
fn it_has_no_title_and_no_words_for_a_reason_or_an_aside() {
    let meeting = projected_with([5, 0, 1, 1]);
    let update = meeting.app.read().leader_update(&mut Feed::default());
    assert_eq!(update.screen.messages.variants[0], "projected");
    let sent = json!(update).to_string();
    for words in ["cultures", "why-up =", "why-down =", "aside", "away from the others", "Not ranked"] {
        assert!(!sent.contains(words), "{words}");
    }
    meeting.run(Command::Configure { setting: Setting::Minutes(45) });
    meeting.ask(json!({ "ask": "close" }));
    assert!(!meeting.screen().to_string().contains("cultures"));
    meeting.mirror(false);
    assert_eq!(meeting.screen()["events"][0]["summary"]["title"], "Working across cultures");
}

#[test]
fn one_hidden_count_can_be_typed_over_and_the_others_stay() {
    let meeting = projected_with([5, 0, 1, 1]);
    let columns = || meeting.screen()["open"]["guidance"]["games"]["results"]["forms"][0]["columns"].take();
    assert_eq!(columns()[0], json!(["•", "•", "•", "•"]));
    let counts = json!([{ "id": 2, "tricks": 3 }]);
    let entered = json!({ "game": 1, "table": 1, "round": 1, "counts": counts, "seen": columns(), "keep": true });
    meeting.edit(json!({ "ask": "enter", "entered": entered })).unwrap();
    meeting.mirror(false);
    assert_eq!(columns()[0], json!([5, 3, 1, 1]));
}

#[test]
fn neither_undo_nor_redo_reveals_the_secret_without_being_told_that_it_may() {
    let meeting = Meeting::of(8);
    let is_revealed = || meeting.screen()["board"]["view"]["talk"]["reveal"].is_object();
    meeting.run(Command::Finish);
    meeting.run(Command::Reveal { shown: true });
    meeting.run(Command::Reveal { shown: false });
    assert_eq!(meeting.edit(json!({ "ask": "undo" })).unwrap()["is"], "would-reveal");
    assert!(!is_revealed());
    meeting.ask(json!({ "ask": "edit", "edit": { "ask": "undo" }, "spare_paper": false, "may_reveal": true }));
    assert!(is_revealed());

    meeting.undo();
    assert_eq!(meeting.edit(json!({ "ask": "redo" })).unwrap()["is"], "would-reveal");
    assert!(!is_revealed());
}

#[test]
fn its_cues_have_their_words_to_say_and_no_notes() {
    let meeting = projected_with([5, 0, 1, 1]);
    let notes = |evening: &Value| -> usize {
        let cues = evening["cues"].as_array().unwrap().iter().chain([&evening["current"]]);
        cues.map(|cue| cue["notes"].as_array().unwrap().len()).sum()
    };
    assert_eq!(notes(&meeting.evening()), 0);
    assert_eq!(meeting.evening()["current"]["say"], "say-play");
    meeting.mirror(false);
    assert!(notes(&meeting.evening()) > 0);
}

#[test]
fn a_pdf_is_made_only_if_it_opens_at_a_sign_and_rules_are_shown_only_once_unplugged() {
    let meeting = Meeting::of(8);
    meeting.mirror(true);
    let print = |part: &str, left_out: &[&str]| {
        let mut order = print_order(part);
        order["left_out"] = json!(left_out);
        meeting.attempt(json!({ "ask": "print", "order": order })).err().map(|fault| fault.code().to_owned())
    };
    assert_eq!(print("key", &[]).as_deref(), Some("projected"));
    assert_eq!(print("kit", &["signs"]).as_deref(), Some("projected"));
    assert_eq!(print("kit", &[]), None);

    let sheet = |is_unplugged| meeting.attempt(json!({ "ask": "sheet", "table": 1, "is_unplugged": is_unplugged }));
    assert_eq!(sheet(false).unwrap_err().code(), "projected");
    assert!(sheet(true).unwrap().to_string().contains("trumps"));
}

#[test]
fn it_is_the_same_whoever_stays_at_their_table() {
    let [first, second] = [1, 2].map(|id| {
        let meeting = Meeting::of(9);
        meeting.run(Command::Edit { id: PlayerId(id), details: vec![Detail::Stays(true)] });
        meeting.mirror(true);
        (open_event(&meeting), meeting.screen()["board"].take())
    });
    assert_eq!(first, second);
}
