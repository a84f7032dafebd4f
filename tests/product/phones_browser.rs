//! Players' phones in real Chromium, beside the real app.

use serde_json::json;

use crate::support::{
    app::{App, ENTER},
    computer::Computer,
    eventually,
    folder::Folder,
    phone::Phone,
};

pub fn turn_phones_on(app: &App) {
    app.resize("Tablehop", 1024, 640);
    // An event has the button in its menu, and the card games in their bar.
    app.wait_for("[name=menu], [name=phones]");
    if app.texts("[name=phones]").is_empty() {
        app.click_on("[name=menu]");
    }
    app.click_on("[name=phones]");
    app.select("[name=address]", "127.0.0.1");
    app.sees("Phones cannot reach this address.");
    app.inspect("phones-off");
    app.click("Turn phones on");
    // The links push the rest of the page down as they come, and a click made meanwhile would miss.
    app.wait_for(".url");
}

/// The page moves up when the list goes, and a click made meanwhile would miss.
pub fn admit_all(app: &App) {
    app.click("Admit all");
    app.wait_until_gone("[name=admit]");
}

/// Opens what can be done about a player. The Undo button may have their name too.
pub fn choose_seat(app: &App, name: &str) {
    let mark = "const seat = [...document.querySelectorAll('.seat')].find((seat) => seat.querySelector('bdi').innerText === arguments[0]);
        return seat ? (seat.dataset.seat = arguments[0]) : null";
    eventually(name, || app.js(mark, json!([name])).as_str().map(drop));
    app.click_on(&format!("[data-seat='{name}']"));
}

pub fn link(app: &App, kind: &str) -> String {
    app.click_on(&format!("[name=link-{kind}]"));
    app.wait_for(&format!("[name=link-{kind}][aria-pressed=true]"));
    let link = app.texts(".url").remove(0);
    app.click_on("[name=link-join]");
    link
}

#[test]
fn players_practise_dispute_a_trick_and_change_tables() {
    let computer = Computer::new(Folder::with_event(8, "--in-order --rounds 1"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    turn_phones_on(&app);
    app.select("[name=mode]", "tournament");
    app.paste("[name=games]", "2");
    app.open_board();
    app.on_board(|| {
        app.sees("Scan to join");
        app.inspect("board-invitation");
    });
    let link = link(&app, "join");
    let join = |name: &str| {
        let phone = Phone::open(&link);
        phone.sees("Pick your name");
        if name == "Ada" {
            phone.inspect("phone-join");
        }
        phone.click(name);
        phone.sees("The leader will let you in.");
        phone
    };
    // Bots play for the other five.
    let phones = ["Ada", "Émile", "Zoë"].map(join);
    let [ada, emile, zoe] = &phones;
    app.sees("Asking to join: 3");
    app.inspect("phones-knocking");
    admit_all(&app);
    ada.sees("Go to table 1");

    app.click("Show the rules");
    for (phone, words) in [(ada, "Spades are trumps"), (zoe, "Diamonds are trumps")] {
        phone.inspect("phone-sheet-first");
        phone.click("Next");
        phone.click("Next");
        phone.sees(words);
    }
    ada.inspect("phone-sheet");
    ada.js("Element.prototype.animate = () => (window.hasMoved = true)", json!([]));
    phones.iter().for_each(|phone| phone.keep_playing(".outcome"));
    ada.play_until(".outcome");
    assert!(ada.js("return window.hasMoved", json!([])).is_null(), "these phones ask for reduced motion");
    eventually("both tables are ready", || (app.texts(".badge.ready").len() == 2).then_some(()));
    phones.iter().for_each(|phone| phone.keep_playing("body"));
    app.click("Take the rules away");
    ada.sees("Game 1");
    assert!(ada.texts("[name=sheet]").is_empty());

    // Ada's phone is reloaded when it is her turn in a trick that another has led.
    phones[1..].iter().for_each(|phone| phone.keep_playing(".doodle"));
    let her_turn = ".game:has(.played):not(:has(.won)) .hand .playable";
    while {
        ada.play_until(&format!("{her_turn}, .doodle"));
        ada.texts(her_turn).is_empty()
    } {
        phones[..2].iter().for_each(|phone| phone.click_on(".played:last-child .point"));
        ada.wait_until_gone(".doodle");
        emile.keep_playing(".doodle");
    }
    let hand = ada.hand();
    ada.reload();
    ada.wait_for(her_turn);
    assert_eq!(ada.hand(), hand);
    assert!(!ada.has(".tip"), "a tip would tell a rule");
    ada.inspect("phone-bridge");

    ada.play_until(".doodle");
    ada.sees("You do not all agree.");
    ada.click_on(".doodle");
    ada.click_on("[name=no]");
    let mark = "return document.querySelector('.mark path')?.getAttribute('d')";
    let button = "return document.querySelector('[name=no] path').getAttribute('d')";
    eventually("the gesture shows", || (emile.js(mark, json!([])) == emile.js(button, json!([]))).then_some(()));
    emile.wait_for(".doodle path[stroke='#17211b']");
    emile.inspect("phone-dispute");
    app.sees("pointing again");
    app.inspect("phones-glance");
    app.click("Doodles");
    emile.wait_until_gone(".doodle");
    app.click("Pause the room");
    ada.sees("The leader has paused the game.");
    app.click("Resume");
    choose_seat(&app, "Zoë");
    app.click("Hand the seat to a bot");
    zoe.sees("A bot is playing for you.");
    choose_seat(&app, "Zoë");
    app.click("Hand the seat back");

    phones.iter().for_each(|phone| phone.keep_playing(".never"));
    ada.play_until(".alone");
    ada.keep_playing(".never");
    app.sees("Game 2 of 2");
    let seated = computer.home.seated();
    for (id, phone) in [1, 2, 8].into_iter().zip(&phones) {
        phone.sees(&format!("Table {} · Game 2", if seated[0].contains(&id) { 1 } else { 2 }));
    }
    assert_eq!(seated[0].iter().filter(|&&id| id > 4).count(), 2, "two have come from table 2");
    ada.play_until(".alone");
    ada.sees("Put your phone away");

    app.lead_to_the_reveal();
    for words in ["Each table’s rules", "Who takes this trick?", "takes it"] {
        app.next();
        app.sees(words);
    }
    app.next();
    app.on_board(|| {
        app.sees("It happened at one of our tables Player A");
        app.sees("In the end, the table gave the trick to player");
        assert!(app.text().contains("are trumps") && !app.text().contains("Ada"));
        eventually("the replay ends", || {
            (app.js("return document.getAnimations().length", json!([])) == 0).then_some(())
        });
        app.inspect("board-clash");
    });
}

#[test]
fn a_table_plays_each_of_the_other_card_games_and_outlives_a_kill() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let mut app = computer.launch(None);
    app.click_on("[name=play]");
    turn_phones_on(&app);
    let link = link(&app, "join");
    let phones = ["<b>Al</b>", "Bo"].map(|name| {
        let phone = Phone::open(&link);
        phone.paste("#name", name);
        phone.click("Join");
        phone.sees(&format!("{name} The leader will let you in."));
        phone
    });
    admit_all(&app);
    for card_game in ["clown-standoff", "ragnarok", "cheat"] {
        app.click_on(&format!("[name={card_game}]"));
        app.wait_for(&format!("[name={card_game}][aria-pressed=true]"));
        app.inspect("phones-table");
        app.click_on("[name=deal]");
        for step in 1..=3 {
            phones[0].sees(&format!("Step {step} of"));
            phones[0].inspect(&format!("phone-learn-{card_game}-{step}"));
            phones[0].click_on("footer .primary");
        }
        phones[0].play_until(".alone");
        phones[0].sees("The game starts when the others have finished reading.");
        phones[1].play_until(".hand, .alone");
        phones[0].wait_for(".hand");
        if card_game == "clown-standoff" {
            phones[0].wait_for(".tip");
            phones[0].click_on(".hand button");
            phones[0].wait_for(".hand [aria-pressed=true]");
            drop(app);
            phones[0].sees("No connection.");
            app = computer.launch(None);
            phones[0].wait_until_gone(".offline");
            phones[0].sees("Waiting for Bo");
            phones[0].click("How to play");
            phones[0].sees("Step 1 of 5");
            phones[0].wait(phones[0].client.back()).unwrap();
            phones[0].wait_for(".hand");
        }
        if card_game == "cheat" {
            app.click("Call time");
            app.sees("This ends the game");
            app.click("Call time");
            phones.iter().for_each(|phone| _ = phone.wait_for(".outcome"));
            app.wait_for("[name=play-on]");
            app.inspect("phones-play-on");
            app.click("Play on after all");
            phones.iter().for_each(|phone| phone.wait_until_gone(".outcome"));
        }
        phones[1].keep_playing(".outcome");
        phones[0].play_until(".own.turn :is(.pie, [name=swap], .primary[name=lay]), .outcome");
        phones[0].inspect(&format!("phone-{card_game}"));
        phones[0].play_until(".outcome");
        phones[0].inspect(&format!("phone-{card_game}-end"));
        assert!(phones[0].texts(".outcome bdi").contains(&"<b>Al</b>".to_owned()));
        assert!(!phones[0].text().contains("Time is called"));
    }
}

#[test]
fn the_leader_disconnects_a_phone_removes_a_player_and_replaces_a_link() {
    let computer = Computer::new(Folder::with_event(9, "--in-order"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    turn_phones_on(&app);
    app.select("[name=mode]", "tournament");
    app.paste("[name=games]", "21");
    app.press(ENTER);
    app.sees("The number of games must be from 1 to 20.");
    app.click("Close");
    let old = link(&app, "join");
    let [ada, kit] = ["Ada", "Kit"].map(|name| {
        let phone = Phone::open(&old);
        phone.click(name);
        phone.sees("The leader will let you in.");
        phone
    });
    app.sees("Asking to join: 2");
    admit_all(&app);
    kit.sees("Go to table 2");

    app.click("Replace this link");
    app.sees("The old link stops working.");
    app.click("Replace this link");
    eventually("the link changes", || (app.texts(".url") != [old.as_str()]).then_some(()));
    Phone::open(&old).sees("This link no longer works.");
    ada.reload();
    ada.sees("Go to table 1");

    choose_seat(&app, "Ada");
    app.click("Correct the name");
    app.paste("[name=first]", "Adah");
    app.press(ENTER);
    ada.sees("Adah");
    assert_eq!(computer.home.json("show E")["people"][0]["last"], "Okafor");
    let namesake = Phone::open(&app.texts(".url")[0]);
    namesake.click("Adah");
    app.sees("Another Adah");
    app.inspect("phones-namesake");
    app.click_on("[aria-label='Turn away: Adah']");
    namesake.sees("This phone is not in the game now.");
    namesake.click("Join again");
    namesake.paste("#name", "Emil Roux");
    namesake.click("Join");
    app.sees("Somebody new");
    app.inspect("phones-lookalike");
    app.click("This is Émile Roux");
    namesake.sees("Go to table 1");

    choose_seat(&app, "Adah");
    app.click("Disconnect the phone");
    ada.sees("This link no longer works.");
    choose_seat(&app, "Kit");
    app.click("Remove the player");
    kit.sees("This link no longer works.");
    assert_eq!(computer.home.seated(), [[1, 2, 3, 4], [6, 7, 8, 5]], "Ada keeps her seat, and Kit's is filled");
}
