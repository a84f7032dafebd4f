//! What reaches a screen that the room can see, wording included.

use serde_json::json;
use tablehop_host::{Desk, Fault, FileError, Request, tournament::*};

const TELLTALES: [&str; 11] = [
    "joker",
    "peanut",
    "goes right",
    "card wins",
    "trump",
    "differ",
    "spades",
    "ace is",
    "cheated",
    "a secret",
    "reveal the",
];

/// Without the comments, which are for translators and never shown.
fn tells(screen: serde_json::Value) -> bool {
    let text = screen.to_string().to_lowercase();
    text.split("\\n").filter(|line| !line.starts_with('#')).any(|line| TELLTALES.iter().any(|word| line.contains(word)))
}

#[test]
fn the_board_and_a_projected_screen_are_told_nothing_until_the_reveal() {
    CardGame::ALL.into_iter().for_each(assert_told_nothing);
}

fn assert_told_nothing(card_game: CardGame) {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new(folder.path().into(), folder.path().join("preferences"));
    desk.handle(Request::New { practice: true, paper: Paper::A4 }).unwrap();
    desk.handle(Request::Run { command: Command::CardGame { card_game } }).unwrap();
    assert!(tells(json!(desk.leader_screen())));
    desk.handle(Request::Projected { on: true }).unwrap();
    let order =
        json!({"part": "sheets", "table": null, "paper": "a4", "copies": 1, "spare": false, "blank_backs": false});
    assert_eq!(desk.preview(serde_json::from_value(order).unwrap()).err(), Some(Fault::File(FileError::Projected)));

    for (command, told) in [
        (Command::GoTo { stage: Stage::Practise, anyway: false }, false),
        (Command::GoTo { stage: Stage::Play, anyway: false }, false),
        (Command::Rotate { game: 1, partial: false, ways: vec![] }, false),
        (Command::Finish, false),
        (Command::Step { step: Step::Guesses }, false),
        (Command::Reveal { shown: true }, true),
        (Command::Reveal { shown: false }, false),
    ] {
        desk.handle(Request::Run { command: command.clone() }).unwrap();
        assert_eq!([json!(desk.board_screen()), json!(desk.leader_screen())].map(tells), [told; 2], "{command:?}");
        let has_rules = |screen: serde_json::Value| screen.to_string().contains(r#""rules":{"#);
        assert_eq!([json!(desk.board_screen()), json!(desk.leader_screen())].map(has_rules), [told; 2], "{command:?}");
        assert_eq!(json!(desk.board_screen()).to_string().contains("secret"), told, "not even in a comment");
    }
}
