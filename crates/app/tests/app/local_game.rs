//! The card games on the laptop, below the screen.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tablehop_app::SharedApp;
use tablehop_games::CardGame;

use crate::{
    machine::TestMachine,
    meeting::{leader_screen, start_app},
};

fn app(folder: &Path) -> SharedApp {
    start_app(TestMachine::new(), folder)
}

/// The screen, or the refusal.
fn ask(app: &SharedApp, request: Value) -> Result<Value, Value> {
    let request = serde_json::from_value(json!({ "ask": "play", "request": request })).unwrap();
    app.request(request).map_err(|fault| json!(fault))?;
    Ok(leader_screen(app)["play"].take())
}

fn start(card_game: CardGame, sitters: &[(&str, Option<&str>)]) -> Value {
    let sitters: Vec<_> = sitters.iter().map(|(name, bot)| json!({ "name": name, "bot": bot })).collect();
    let rules = card_game.standard_order()[0];
    let options = json!({ "rules": rules, "sitters": sitters, "dealer": 0, "rounds": 1, "second_deck": false, "three_cards": false });
    json!({ "to": "start", "choices": options })
}

/// The request for a move in the game as this screen shows it.
fn move_by(screen: &Value, seat: u64, action: &Value) -> Value {
    let chosen = json!({ "by": "person", "seat": seat, "action": action });
    json!({ "to": "move", "deal": screen["table"]["deal"], "step": table(screen)["view"]["step"], "chosen": chosen })
}

fn table(screen: &Value) -> &Value {
    &screen["table"]["screen"]
}

/// The request for the first action that is open to whoever is looking.
fn first_move(screen: &Value) -> Value {
    let view = &table(screen)["view"];
    move_by(screen, view["seat"].as_u64().unwrap(), &view["actions"][0])
}

/// Has the first of those whom the game waits for look at their hand.
fn hand_over(app: &SharedApp) -> Value {
    let screen = leader_screen(app)["play"].take();
    ask(app, json!({ "to": "look", "seat": table(&screen)["view"]["awaited"][0] })).unwrap()
}

fn recap(screen: &Value) -> Vec<Value> {
    table(screen)["recap"].as_array().unwrap().iter().map(|item| item["news"].clone()).collect()
}

fn open_hands(screen: &Value) -> Vec<usize> {
    let hands = screen["table"]["screen"]["view"]["hands"].as_array().unwrap();
    (0..hands.len()).filter(|&seat| !hands[seat]["cards"].is_null()).collect()
}

#[test]
fn a_shared_laptop_is_sent_a_hand_only_while_its_owner_looks() {
    let folder = tempfile::tempdir().unwrap();
    let app = &app(folder.path());
    let sitters = [("Zoe", None), ("Ada", None), ("Owl", Some("easy"))];
    assert!(open_hands(&ask(app, start(CardGame::ClownStandoff, &sitters)).unwrap()).is_empty());
    assert!(open_hands(&ask(app, json!({ "to": "look", "seat": 2 })).unwrap()).is_empty(), "a bot's");
    assert!(open_hands(&ask(app, json!({ "to": "review", "step": 1 })).unwrap()).is_empty(), "it is not over");
    assert_eq!(open_hands(&ask(app, json!({ "to": "look", "seat": 1 })).unwrap()), [1]);

    let dealt = leader_screen(app)["play"].take();
    let play = |seat| move_by(&dealt, seat, &json!({ "do": "play", "card": { "rank": 6, "suit": "clubs" } }));
    assert_eq!(ask(app, play(2)).unwrap_err()["why"]["code"], "not-your-turn");
    let screen = ask(app, play(1)).unwrap();
    assert!(open_hands(&screen).is_empty());
    assert_eq!(screen["table"]["screen"]["view"]["scene"]["chosen"], json!([null, null, null]));
}

#[test]
fn each_person_is_shown_every_finished_trick_since_their_last_turn_at_the_hand_over_and_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let app = &app(folder.path());
    ask(app, start(CardGame::SevenCardBridge, &[("Al", None); 4])).unwrap();
    let mut trick = Vec::new();
    let mut missed = vec![Vec::new(); 4];
    for _ in 0..28 {
        let before_looking = leader_screen(app)["play"].take();
        let screen = hand_over(app);
        let chosen = first_move(&screen);
        let seat = chosen["chosen"]["seat"].as_u64().unwrap() as usize;
        let tricks: Vec<_> = recap(&screen).iter().filter_map(|news| news.get("trick").cloned()).collect();
        assert_eq!(tricks, std::mem::take(&mut missed[seat]));
        assert_eq!(recap(&before_looking), recap(&screen));

        trick.push(json!({ "seat": seat, "card": chosen["chosen"]["action"]["card"] }));
        assert!(open_hands(&ask(app, chosen).unwrap()).is_empty(), "even for somebody who leads next");
        if trick.len() == 4 {
            missed.iter_mut().for_each(|tricks| tricks.push(json!(trick)));
            trick.clear();
        }
    }
}

#[test]
fn somebody_whose_hand_was_swapped_is_told_by_whom() {
    let folder = tempfile::tempdir().unwrap();
    let app = &app(folder.path());
    ask(app, start(CardGame::Ragnarok, &[("Al", None); 4])).unwrap();
    let swapper = (0..100).find_map(|_| {
        let screen = hand_over(app);
        let view = &table(&screen)["view"];
        let seat = view["seat"].as_u64().unwrap();
        let actions = view["actions"].as_array().unwrap();
        let exchange = actions.iter().find(|action| action["do"] == "exchange" && action["with"] == (seat + 3) % 4);
        let swap = actions.iter().find(|action| action["do"] == "swap");
        ask(app, move_by(&screen, seat, exchange.or(swap).unwrap())).unwrap();
        exchange.map(|_| seat)
    });
    for _ in 0..2 {
        ask(app, first_move(&hand_over(app))).unwrap();
    }
    let told = recap(&hand_over(app));
    assert_eq!(told.len(), 3, "{told:?}");
    assert_eq!((&told[0]["code"], told[0]["seat"].as_u64()), (&json!("exchanged"), swapper));
}

#[test]
fn the_pies_need_no_hand_over() {
    let folder = tempfile::tempdir().unwrap();
    let app = &app(folder.path());
    let mut screen = ask(app, start(CardGame::ClownStandoff, &[("Al", None); 2])).unwrap();
    for _ in 0..8 {
        assert_eq!(screen["table"]["hides_hands"], true);
        screen = ask(app, first_move(&hand_over(app))).unwrap();
    }
    assert_eq!(screen["table"]["hides_hands"], false);
    assert_eq!(table(&screen)["view"]["actions"][0], json!({ "do": "draw" }));
}

#[test]
fn a_second_copy_of_the_app_follows_the_game_and_cannot_move_in_an_older_one() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (&app(folder.path()), &app(folder.path()));
    ask(first, start(CardGame::SevenCardBridge, &[("Al", None); 4])).unwrap();
    ask(second, json!({ "to": "resume" })).unwrap();
    let stale = first_move(&hand_over(second));
    for _ in 0..4 {
        ask(first, first_move(&hand_over(first))).unwrap();
    }
    let saved = fs::read(folder.path().join("game.json")).unwrap();

    second.follow_other_copy();
    assert_eq!(table(&leader_screen(second)["play"]), table(&leader_screen(first)["play"]));
    assert_eq!(ask(second, stale.clone()).unwrap_err()["code"], "move-passed");
    assert_eq!(fs::read(folder.path().join("game.json")).unwrap(), saved);

    // A new deal is at the very step at which that move was chosen.
    ask(first, start(CardGame::SevenCardBridge, &[("Al", None); 4])).unwrap();
    second.follow_other_copy();
    for request in [json!({ "to": "call-time", "deal": stale["deal"] }), stale] {
        assert_eq!(ask(second, request).unwrap_err()["code"], "move-passed");
    }
}

#[test]
fn the_lesson_stops_naming_the_trumps_at_its_second_table() {
    let folder = tempfile::tempdir().unwrap();
    let app = &app(folder.path());
    for (moved, explanation) in [(false, json!({ "code": "trumps", "suit": "spades" })), (true, Value::Null)] {
        let screen = ask(app, json!({ "to": "start-lesson", "names": ["A", "B", "C", "D"], "moved": moved })).unwrap();
        assert_eq!(table(&screen)["explanation"], explanation);
    }
}

#[test]
fn a_game_that_cannot_be_played_is_refused_and_the_last_one_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let app = &app(folder.path());
    ask(app, start(CardGame::Cheat, &[("Al", None); 3])).unwrap();
    let saved = fs::read(folder.path().join("game.json")).unwrap();
    assert_eq!(ask(app, start(CardGame::Ragnarok, &[("Al", None); 3])).unwrap_err()["code"], "player-count");
    assert_eq!(ask(app, start(CardGame::Cheat, &[(" ", None); 3])).unwrap_err()["code"], "no-name");
    assert_eq!(fs::read(folder.path().join("game.json")).unwrap(), saved);
}

/// Never change these games. A new format version adds one of its own.
const VERSION_1: &str = r#"{"version":1,"sitters":[{"name":"Zoe","bot":null},{"name":"Owl","bot":"strong"}],"lesson":null,
    "setup":{"rules":{"upset":"on","trick_to":"highest","ties":"drop-out","direction":"left"},"alphabet":[1,0],"dealer":0,
    "rounds":3,"second_deck":false,"three_cards":false,"taught":null},
    "steps":[{},{"act":[0,{"do":"play","card":{"rank":1,"suit":"clubs"}}]},{"act":[1,{"do":"play","card":{"rank":6,"suit":"clubs"}}]}]}"#;
const VERSION_2: &str = r#"{"version":2,"lesson":null,"table":{
    "seats":[{"name":"Zoe","occupant":"local"},{"name":"Owl","occupant":{"bot":"strong"}}],
    "setup":{"rules":{"upset":"on","trick_to":"highest","ties":"drop-out","direction":"left"},"alphabet":[1,0],"dealer":0,
    "rounds":3,"second_deck":false,"three_cards":false,"taught":null},
    "steps":[{},{"act":[0,{"do":"play","card":{"rank":1,"suit":"clubs"}}]},{"act":[1,{"do":"play","card":{"rank":6,"suit":"clubs"}}]}]}}"#;

#[test]
fn a_saved_game_opens_and_a_damaged_or_newer_one_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    for (text, trouble) in [
        (VERSION_1.to_owned(), Value::Null),
        (VERSION_2.to_owned(), Value::Null),
        (VERSION_2.replace(r#""rank":6"#, r#""rank":7"#), json!("file-damaged")),
        (VERSION_2.replace(r#""version":2"#, r#""version":3"#), json!("file-newer")),
        (VERSION_1.replace(r#""rank":6"#, r#""rank":7"#), json!("file-damaged")),
        (VERSION_1[..90].to_owned(), json!("file-damaged")),
    ] {
        fs::write(&file, &text).unwrap();
        let screen = ask(&app(folder.path()), json!({ "to": "resume" })).unwrap();
        assert_eq!(screen["trouble"]["code"], trouble);
        assert_eq!(screen["table"]["screen"]["view"]["scene"]["kept"] == json!([1, 0]), trouble.is_null());
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}
