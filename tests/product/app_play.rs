//! The four card games on the laptop, each to its end, and in a browser.

use crate::support::{
    app::{App, ENTER, RIGHT, Shell},
    computer::Computer,
    eventually,
    folder::Folder,
    leading::Room,
    playing::CARD_GAMES,
};

fn at_the_choice(computer: &Computer) -> App<'_> {
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    app.click_on("[name=play]");
    app.sees("Who plays?");
    app
}

#[test]
fn bridge_explains_a_refusal_survives_a_restart_and_is_looked_through() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = at_the_choice(&computer);
    app.inspect("play-choose");
    app.select("[name=trump]", "hearts");
    app.click("Deal");
    app.sees("Step 1 of");
    app.press(&RIGHT.repeat(2));
    app.sees("Hearts are trumps");
    app.inspect("play-learn");
    app.play_until(".game");
    app.hurry_the_bots();
    app.play_until(".hand .dim");
    app.click_on(".hand .dim");
    app.sees("the suit that was led. That card is not allowed.");
    app.inspect("play-bridge");
    let cards = app.hand();
    drop(app);

    let app = at_the_choice(&computer);
    app.click("Continue: 7 Card Bridge");
    app.wait_for(".hand .playable:focus");
    assert_eq!(app.hand(), cards);
    app.press(ENTER);
    eventually("the card is played by keyboard", || (app.hand() != cards).then_some(()));
    app.hurry_the_bots();
    app.play_until(".outcome");
    let tricks = app.texts(".score").into_iter().filter_map(|score| score.split(' ').next()?.parse::<u32>().ok());
    assert_eq!(tricks.sum::<u32>(), 21);
    app.inspect("play-outcome");

    app.click("Look through the game");
    app.wait_for("[type=range]:focus");
    assert_eq!(app.texts(".chair .card-face[role=img]").len(), 28, "all hands are shown");
    app.press(RIGHT);
    app.sees("Move 2 of 85");
    assert_eq!(app.texts(".chair .card-face[role=img]").len(), 27);
    app.inspect("play-review");
}

#[test]
fn two_people_share_the_laptop_for_cheat_and_no_bot_calls_before_them() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = at_the_choice(&computer);
    app.click_on("[name=cheat]");
    app.select("[aria-label='Who sits in seat 2']", "person");
    app.select("[name=jokers]", "wild");
    app.deal();
    app.play_until(".primary[name=look]");
    app.sees("Over to Player");
    assert!(app.texts(".hand, .chair .card-face[role=img]").is_empty(), "no hand is in the page");
    app.inspect("play-hand-over");
    app.click_on("[name=look]");
    app.click_on(".hand button");
    app.inspect("play-cheat");
    app.click_on("[name=lay]");
    app.wait_for("[name=call]");
    assert!(app.hand().is_empty());
    app.inspect("play-cheat-call");
    let key = app.texts("[name=call] kbd").remove(0);
    app.press(&key);
    app.sees(&format!("Player {key} calls “Cheat!”"));
    app.hurry_the_bots();
    app.play_until(".outcome");
    assert_eq!(app.texts(".outcome li").len(), 4);
    assert!(!app.text().contains("Time is called"));
}

#[test]
fn ragnarok_and_clown_standoff_are_played_to_the_end() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = at_the_choice(&computer);
    app.click_on("[name=ragnarok]");
    app.select("[name=offers]", "on");
    app.select("[name=players]", "6");
    app.select("[name=dealer]", "5");
    app.click("Three cards each");
    for seat in 2..=6 {
        app.select(&format!("[aria-label='Who sits in seat {seat}']"), "strong");
    }
    app.inspect("play-choose-ragnarok");
    app.deal();
    app.hurry_the_bots();
    app.click_on(".hand .playable");
    assert_eq!(app.texts(".chair .card-face[role=img]").len(), 6, "only the two team-mates' hands are open");
    app.inspect("play-ragnarok");
    app.play_until(".outcome");
    app.sees("has a set of three!");
    app.inspect("play-ragnarok-end");

    app.click("Games");
    app.click_on("[name=clown-standoff]");
    app.deal();
    app.click_on(".hand .playable");
    app.sees("Trick 2 of 4");
    app.sees("Trick 1 was:");
    app.inspect("play-clown");
    app.play_until(".outcome, button.pie");
    app.inspect("play-pies");
    app.play_until(".outcome");
    assert_eq!(app.texts(".outcome b"), ["1", "2", "3", "4", "5", "6"]);
    app.click("Play again");
    app.sees("Trick 1 of 4");
    app.click("Games");
    app.click("Feel it yourself");
    app.sees("This replaces the game that you have not finished.");
}

#[test]
fn the_largest_tables_fit_and_time_can_be_called() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = at_the_choice(&computer);
    for (card_game, players) in [("cheat", "10"), ("ragnarok", "8")] {
        app.click_on(&format!("[name={card_game}]"));
        app.select("[name=players]", players);
        app.deal();
        app.wait_for(".hand");
        app.inspect(&format!("play-{card_game}-{players}"));
        app.call_time();
        app.sees("Time is called.");
        app.click("Look through the game");
        app.wait_for("[type=range]");
        app.inspect(&format!("play-{card_game}-{players}-review"));
        let fits = "const game = document.querySelector('.game'); return game.scrollHeight <= game.clientHeight";
        assert_eq!(app.js(fits, serde_json::json!([])), true, "{card_game}");
        app.click("Games");
    }
}

#[test]
fn a_leader_feels_it_themselves_unless_the_room_is_looking() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = at_the_choice(&computer);
    app.click("Feel it yourself");
    app.sees("Step 1 of");
    app.press(&RIGHT.repeat(2));
    app.sees("Spades are trumps");
    app.play_until(".game");
    app.hurry_the_bots();
    app.play_until(".outcome");
    app.click("Move to table 2");
    app.sees("Your rule sheet has been collected");
    app.click("Let’s play");
    assert!(app.texts("[name=sheet]").is_empty());
    // The leader's own finger shows for a moment at every trick, before the bots have pointed.
    while !app.text().contains("You do not all agree.") {
        assert!(app.texts(".outcome").is_empty(), "no trick was disputed");
        app.play_until(".played:has(.point) .finger, .outcome");
    }
    app.inspect("play-pointing");
    app.play_until(".outcome");
    app.click("What was going on?");
    app.sees("What they were taught Diamonds are trumps Ace is low");
    app.inspect("play-moral");
    app.click("Close");
    app.click("Games");
    app.click("Tablehop");
    app.practice_event(Room::Mirrored);
    app.close_event();
    app.sees("A card tournament for your group.");
    app.click_on("[name=play]");
    app.sees("Who plays?");
    assert!(!["Feel it", "trumps"].iter().any(|words| app.text().contains(words)));
}

#[test]
fn every_card_game_is_played_against_bots_in_a_browser_and_survives_a_reload() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.click_on("[name=play]");
    for card_game in CARD_GAMES {
        app.click_on(&format!("[name={card_game}]"));
        app.deal();
        app.wait_for(".hand");
        if card_game == "seven-card-bridge" {
            app.hurry_the_bots();
            app.wait_for(".hand .playable");
            let cards = app.hand();
            app.reload();
            eventually("the game is back", || (app.hand() == cards).then_some(()));
        }
        app.hurry_the_bots();
        app.play_until(".outcome");
        app.inspect(&format!("play-{card_game}"));
        app.click("Games");
    }
}
