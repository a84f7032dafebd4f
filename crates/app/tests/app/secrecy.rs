//! What reaches a screen that the room can see, wording included.

use serde_json::{Value, json};
use tablehop_app::{Bundle, Feed};
use tablehop_tournament::*;
use tablehop_wording::Wording;

use crate::{
    meeting::{Meeting, new_event_request},
    phones::Room,
};

/// For each language: words of the house rules, and words of what the evening is about.
const TELLTALES: [(&str, &str); 4] = [
    (
        "en",
        "joker,peanut,goes right,card wins,trump,differ,spades,ace is,cheated,a secret,reveal the,\
        newcomer,stranger,outsider,foreign,cultur,own rules",
    ),
    (
        "es",
        "comodin,comodín,triunfo,distint,diferen,picas,hizo trampa,hecho trampa,secreto,revela,recién llegad,sin nadie nuevo,forastero,cultur",
    ),
    (
        "fr",
        "joker,atout,différen,pique,triché,secret,révél,nouveau venu,nouveaux venus,sans nouveau,pas de nouveau,étranger,cultur",
    ),
    (
        "de",
        "joker,trumpf,unterschied,verschieden,geschummelt,geheimnis,auflös,neuling,neue am tisch,neu am tisch,fremd,kultur",
    ),
];

/// The telltales in all that a screen could show: its wording, without the names of messages and the comments.
fn telltales(wording: &[Bundle], language: &str) -> Vec<String> {
    assert!(!wording.is_empty() && wording.iter().all(|bundle| bundle.language == language));
    let lines = wording.iter().flat_map(|bundle| &bundle.sources).flat_map(|source| source.lines());
    let lines = lines.filter(|line| !line.starts_with('#'));
    let shown = lines.map(|line| line.split_once(" =").map_or(line, |(_, text)| text).to_lowercase());
    let (_, words) = TELLTALES.iter().find(|(tag, _)| *tag == language).unwrap();
    shown.filter(|line| words.split(',').any(|word| line.contains(word))).collect()
}

#[test]
fn the_board_and_a_projected_screen_are_told_nothing_until_the_reveal() {
    for language in Wording::default().languages() {
        for card_game in CardGame::ALL {
            assert_told_nothing(card_game, &language.tag);
        }
    }
}

/// Each as a window that has just opened gets it.
fn board_and_leader(meeting: &Meeting) -> [(Vec<Bundle>, Value); 2] {
    let app = meeting.app.read();
    let board = app.board_update(&mut Feed::default());
    let leader = app.leader_update(&mut Feed::default());
    [(board.wording, json!(board.screen)), (leader.wording, json!(leader.screen))]
}

fn assert_told_nothing(card_game: CardGame, language: &str) {
    let meeting = Meeting::of(0);
    meeting.ask(new_event_request(true));
    meeting.run(Command::CardGame { card_game });
    meeting.ask(json!({ "ask": "language", "tag": language }));
    assert!(!telltales(&board_and_leader(&meeting)[1].0, language).is_empty());
    meeting.run(Command::Timing { field: TimingField::ByTheClock(true) });
    meeting.run(Command::Questions { step: Step::Hosts, lines: Some(vec!["Who guessed the secret?".into()]) });
    meeting.mirror(true);
    let sheet = serde_json::from_value(json!({ "ask": "sheet", "table": 1, "is_unplugged": false })).unwrap();
    assert_eq!(meeting.app.request(sheet).unwrap_err().code(), "projected");
    let order =
        json!({"part": "sheets", "table": null, "paper": "a4", "copies": 1, "spare": false, "blank_backs": false});
    assert_eq!(meeting.app.preview(&serde_json::from_value(order).unwrap()).unwrap_err().code(), "projected");

    for (command, told) in [
        (Command::GoTo { stage: Stage::Practise, anyway: false }, false),
        (Command::GoTo { stage: Stage::Play, anyway: false }, false),
        (Command::Rotate { game: 1, partial: false, ways: vec![] }, false),
        (Command::SelfMoving { on: true }, false),
        (Command::Rotate { game: 2, partial: false, ways: vec![] }, false),
        (Command::Finish, false),
        (Command::Step(Step::Happened.into()), false),
        (Command::Step(Step::Guesses.into()), false),
        (Command::Reveal { shown: true }, true),
        (Command::Reveal { shown: false }, false),
    ] {
        meeting.run(&command);
        let screens = board_and_leader(&meeting);
        for (wording, screen) in &screens {
            let found = telltales(wording, language);
            assert_eq!(!found.is_empty(), told, "{language}, {command:?}: {found:#?}");
            assert!(told || !screen.to_string().contains("Who guessed"), "{command:?}");
            assert_eq!(screen.to_string().contains(r#""rules":{"#), told, "{command:?}");
        }
        assert!(told || !json!(screens[0]).to_string().contains("secret"), "not even in a comment");
    }
}

#[test]
fn the_boards_link_and_a_helpers_are_told_nothing_and_a_players_nothing_of_other_tables() {
    for language in Wording::default().languages() {
        let room = Room::in_play(CardGame::SevenCardBridge, 1);
        room.meeting.ask(json!({ "ask": "language", "tag": language.tag }));
        let sent_to = |caller| {
            let app = room.meeting.app.read();
            let (messages, screen) = app.phone_screen(&caller).unwrap();
            assert!(!json!(screen).to_string().contains(r#""trump""#));
            Feed::default().missing(&app, &[screen.inner_messages(), vec![&messages]].concat())
        };
        for link in [1, 2] {
            assert_eq!(telltales(&sent_to(room.connect(link, None)), &language.tag), [""; 0], "link {link}");
        }
        assert!(!telltales(&sent_to(room.connect(3, None)), &language.tag).is_empty(), "the leader's");
        let players = json!(sent_to(room.phones[0].clone())).to_string();
        for id in ["rule-trump", "sheet-goal", "rules-title", "tips-play"] {
            assert!(!players.contains(&format!("\\n{id} =")), "{id} in {}", language.tag);
        }
    }
}
