//! The event file's format version.

use tablehop_host::{Edit, Host, NewEvent};
use tablehop_tournament::*;

use crate::{
    machine::TestMachine,
    meeting::{Meeting, open_host},
    phones::Room,
};

#[test]
fn a_file_stays_at_version_1_until_a_record_needs_a_later_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("e.tablehop");
    let version = || std::fs::read(&path).unwrap()[63];
    let mut host = Host::create(TestMachine::new(), &path, NewEvent::default()).unwrap();
    host.run(Command::ShuffleRules { shuffled: true }).unwrap();
    assert_eq!(version(), 1);
    host.run(Command::CardGame { card_game: CardGame::Ragnarok }).unwrap();
    assert_eq!((version(), open_host(&path).event().card_game()), (2, CardGame::Ragnarok));
    host.edit(Edit::Undo).unwrap();
    assert_eq!(version(), 2, "the record is still in the journal");
    host.run(Command::Add { person: Person { first: "Amal".into(), ..Person::default() }, when: When::Now }).unwrap();
    host.run(Command::Edit { id: PlayerId(1), details: vec![Detail::Language(Some("ar".into()))] }).unwrap();
    assert_eq!((version(), open_host(&path).event().languages[&PlayerId(1)].as_str()), (4, "ar"));
    host.run(Command::Timing { field: TimingField::Game(None) }).unwrap();
    assert_eq!(version(), 4, "nothing changed");
    host.run(Command::Questions { step: Step::Life, lines: Some(Vec::new()) }).unwrap();
    assert_eq!(version(), 5);
}

#[test]
fn a_game_that_was_begun_by_its_clock_or_never_begun_needs_version_6() {
    for is_finished in [false, true] {
        let meeting = Meeting::of(8);
        let version = || std::fs::read(meeting.path("e.tablehop")).unwrap()[63];
        meeting.run(Command::GoTo { stage: Stage::Play, anyway: false });
        meeting.print("seating");
        assert_eq!(version(), 1);
        if is_finished {
            meeting.run(Command::Finish)
        } else {
            meeting.start_clock()
        }
        assert_eq!(version(), 6);
    }
}

#[test]
fn self_moving_tables_a_dropped_game_the_answer_and_a_whole_kit_need_version_7() {
    let version = |meeting: &Meeting| std::fs::read(meeting.path("e.tablehop")).unwrap()[63];
    for command in [Command::SelfMoving { on: true }, Command::GamesTonight { games: 3 }] {
        let meeting = Meeting::of(8);
        meeting.run(command);
        assert_eq!(version(&meeting), 7);
    }
    let meeting = Meeting::of(8);
    meeting.print("kit");
    assert_eq!(version(&meeting), 7);

    let meeting = Meeting::of(8);
    meeting.go_on_to(Moment::Talk(Step::Trick.into()));
    assert_eq!(version(&meeting), 6);
    meeting.go_on_to(Moment::Talk(Step::Answer.into()));
    assert_eq!(version(&meeting), 7);
}

#[test]
fn a_tournament_on_phones_needs_version_8() {
    let mut room = Room::setting_up(CardGame::SevenCardBridge, 8);
    let version = |room: &Room| std::fs::read(room.meeting.path("e.tablehop")).unwrap()[63];
    assert_eq!(version(&room), 1);
    room.admit(Some(1), "");
    assert_eq!(version(&room), 8);
}

#[test]
fn the_moment_of_noticing_a_second_question_and_all_that_is_written_down_need_version_9() {
    for command in [
        Command::Step(Step::Noticed.into()),
        Command::Step(Slide { step: Step::Life, question: 1 }),
        Command::Questions { step: Step::Noticed, lines: Some(Vec::new()) },
        Command::ShowNote { slide: Step::Life.into(), on_board: true },
        Command::Agree { id: 0, field: ActionField::What("Say hello".into()) },
        Command::ReportText { text: ReportText::Aims, lines: vec!["Listen".into()] },
    ] {
        let meeting = Meeting::of(8);
        let version = || std::fs::read(meeting.path("e.tablehop")).unwrap()[63];
        meeting.go_on_to(Moment::Talk(Step::Answer.into()));
        assert_eq!(version(), 7);
        meeting.run(&command);
        assert_eq!(version(), 9, "{command:?}");
    }
}

#[test]
fn a_tables_ranking_method_is_stored_under_its_released_name() {
    let released = r#"{"way":{"table":2,"way":{"by":"pick","up":6,"down":7}}}"#;
    let change: Change = serde_json::from_str(released).unwrap();
    assert_eq!(serde_json::to_string(&change).unwrap(), released);
}

#[test]
fn an_event_that_was_saved_at_the_newcomers_figures_stands_at_the_journeys() {
    let talk: Talk = serde_json::from_str(r#"{"step":"newcomers","revealed":true,"hands":{}}"#).unwrap();
    assert_eq!(talk.slide(), Step::Journeys.into());
}
