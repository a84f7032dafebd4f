//! What is typed or chosen outlasts a reload, undoes nobody else's change, and no slip of a key does harm.

use serde_json::json;

use crate::support::{
    app::{App, ENTER, RIGHT, Shell},
    computer::Computer,
    eventually,
    folder::Folder,
    leading::Room,
    names,
};

/// The cursor stays wherever it is.
fn reload_once_stored(app: &App, words: &str) {
    app.wait_until_stored(words);
    app.reload();
}

fn press_with_control(app: &App, key: &str) {
    app.computer.x("xdotool", &["key", &format!("ctrl+{key}")]).unwrap();
}

#[test]
fn a_reload_loses_nothing_that_was_typed_or_ticked() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.practice_event(Room::NoScreen);
    app.paste("#names", &names(2));
    app.paste("[data-line='2'] .group", "Kestrels");
    app.click_on("[aria-label='Edit: Amara']");
    app.paste("[name=last]", "Diallo");
    reload_once_stored(&app, "Diallo");
    assert_eq!(
        (app.texts("#names"), app.texts("[name=last]")),
        (vec![names(2).replace('\n', " ")], vec!["Diallo".into()])
    );
    app.click("Done");
    app.sees("Amara Diallo");
    eventually("the correction is back", || (app.texts("input.group") == ["", "Kestrels"]).then_some(()));
    app.choose_in_menu("Settings");
    app.paste("[name=title]", "Camp night");
    reload_once_stored(&app, "Camp night");
    app.sees("Undo: setting");

    app.click("Next: print");
    app.choose_under_more("What goes into the kit");
    app.click("Name tags");
    let ticks =
        || app.js("return [...document.querySelectorAll('main [type=checkbox]')].map((box) => box.checked)", json!([]));
    let ticked = ticks();
    reload_once_stored(&app, "parts-left-out");
    app.click("More");
    app.wait_for("[name=part]");
    assert_eq!(ticks(), ticked);

    app.click("Back to the evening");
    app.lead_through("Start game 1");
    app.choose_under_more("Go to the talk now");
    app.wait_for(".question");
    app.next();
    app.paste("[name=cheating]", "11");
    reload_once_stored(&app, r#""text":"11""#);
    app.sees("Somebody is cheating 11");
    app.click("Reveal the secret");
    app.confirm_the_reveal();
    app.choose_under_more("we will all do");
    app.paste("[name=what]", "We say hello first");
    reload_once_stored(&app, "We say hello first");
    eventually("the board shows it", || app.texts(".board").concat().contains("We say hello first").then_some(()));
}

#[test]
fn an_edit_keeps_what_was_changed_elsewhere_while_its_form_was_open() {
    let computer = Computer::new(Folder::with_event(8, ""), "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.click_on("[aria-label='Edit: Ada Okafor']");
    app.paste("[name=group]", "Owls");
    home.ok("language E 1 pl");
    app.wait_for("dialog .hint");
    app.click("Done");
    app.wait_until_gone("dialog");
    assert_eq!(home.json("show E")["people"][0]["group"], "Owls");
    assert_eq!(app.texts(".people .badge"), ["pl"]);
}

#[test]
fn no_key_reveals_the_secret_again_and_no_press_too_many_closes_the_event() {
    let home = Folder::with_event(8, "");
    for line in ["finish E", "reveal E"] {
        home.ok(line);
    }
    let computer = Computer::new(home, "1400x900");
    let is_revealed = || computer.home.json("board E")["talk"]["reveal"].is_object();
    let app = computer.launch(Some(&computer.home.event()));
    app.resize("Tablehop", 1024, 640);
    let asks_first = |key| {
        press_with_control(&app, key);
        app.sees("The board will say");
        app.inspect("reveal-question");
        app.press(ENTER);
        app.wait_until_gone("dialog");
        assert!(!is_revealed());
    };
    app.choose_under_more("Take the reveal back");
    app.sees("Count the hands");
    asks_first("z");
    app.click("Undo");
    app.confirm_the_reveal();
    app.sees("Nobody cheated");
    press_with_control(&app, "z");
    app.sees("How did it feel?");
    asks_first("y");

    app.choose_in_menu("Redo");
    app.confirm_the_reveal();
    app.sees("Nobody cheated");
    app.press(&RIGHT.repeat(15));
    app.sees("Close the event");
    assert!(app.texts("[name=next]").is_empty() && app.handed_over().is_empty());
    app.inspect("talk-end");
}
