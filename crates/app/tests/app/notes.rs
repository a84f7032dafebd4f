//! Who gets to see what the leader writes down in the talk.

use std::fs;

use serde_json::json;
use tablehop_tournament::*;

use crate::{
    meeting::{Meeting, open_host, print_order},
    phones::Room,
};

const LIFE: Slide = Slide { step: Step::Life, question: 0 };
const WRITTEN: [&str; 3] = ["Quentin felt left out", "Xiomara", "Coach Yannick"];

fn write_things_down(meeting: &Meeting) {
    meeting.run(Command::Finish);
    meeting.run(Command::Reveal { shown: true });
    meeting.run(Command::Step(LIFE));
    meeting.run(Command::Note { slide: LIFE, lines: vec![WRITTEN[0].into()], seen: Vec::new() });
    meeting.run(Command::Agree { id: 0, field: ActionField::Owner(WRITTEN[1].into()) });
    meeting.run(Command::ReportText { text: ReportText::Recommendations, lines: vec![WRITTEN[2].into()] });
}

/// Which of the note, the action and the recommendation a screen has been sent.
fn found_in(screen: impl serde::Serialize) -> [bool; 3] {
    WRITTEN.map(|text| json!(screen).to_string().contains(text))
}

#[test]
fn a_note_reaches_the_board_and_a_mirrored_screen_only_when_chosen_and_only_under_its_question() {
    let meeting = Meeting::of(8);
    write_things_down(&meeting);
    assert_eq!((found_in(meeting.screen()), found_in(&meeting.screen()["board"])), ([true; 3], [false; 3]));
    meeting.mirror(true);
    assert_eq!(found_in(meeting.screen()), [false; 3]);
    meeting.run(Command::ShowNote { slide: LIFE, on_board: true });
    assert_eq!(found_in(meeting.screen()), [true, false, false]);
    meeting.run(Command::Step(Step::Promise.into()));
    assert_eq!(found_in(meeting.screen()), [false, true, false]);
}

#[test]
fn of_the_links_only_the_leaders_gets_the_notes() {
    let room = Room::in_play(CardGame::SevenCardBridge, 1);
    room.meeting.run(Command::CallTime);
    write_things_down(&room.meeting);
    let callers = [room.phones[0].clone(), room.connect(1, None), room.connect(2, None), room.connect(3, None)];
    let found = callers.map(|caller| found_in(room.meeting.app.read().phone_screen(&caller).unwrap().1));
    assert_eq!(found, [[false; 3], [false; 3], [false; 3], [true; 3]]);
}

#[test]
fn on_a_mirrored_screen_a_report_with_private_words_waits_until_nobody_is_looking() {
    let meeting = Meeting::of(8);
    write_things_down(&meeting);
    meeting.mirror(true);
    let report = |format, is_unplugged| json!({ "ask": "report", "format": format, "is_unplugged": is_unplugged });
    for request in
        [report("pdf", false), report("docx", false), json!({ "ask": "print", "order": print_order("summary") })]
    {
        assert_eq!(meeting.attempt(request).unwrap_err().code(), "projected");
    }
    assert!(meeting.ask(report("docx", true))["file"].as_str().unwrap().ends_with("summary.docx"));
    for on in [true, false] {
        meeting.ask(json!({ "ask": "unplugged", "on": on }));
        assert_eq!((found_in(meeting.screen()), found_in(&meeting.screen()["board"])), ([on; 3], [false; 3]));
    }
}

#[test]
fn what_is_written_down_is_saved_and_forgetting_erases_it_with_the_word_document() {
    let meeting = Meeting::of(8);
    write_things_down(&meeting);
    let meeting = meeting.restarted();
    assert_eq!(found_in(meeting.screen()), [true; 3]);
    let document = meeting.ask(json!({ "ask": "report", "format": "docx", "is_unplugged": false }))["file"].take();
    meeting.undo();
    meeting.ask(json!({ "ask": "close" }));

    let path = meeting.path("e.tablehop");
    assert_eq!(meeting.ask(json!({ "ask": "forget", "path": path }))["left"], json!([]));
    assert_eq!(found_in(String::from_utf8_lossy(&fs::read(&path).unwrap())), [false; 3], "nor in what was undone");
    assert_eq!(open_host(&path).event().write_up, WriteUp::default());
    assert!(!fs::exists(document.as_str().unwrap()).unwrap());
}
