//! The preview of a roster in the real app.

use serde_json::json;

use crate::support::{computer::Computer, eventually, folder::Folder, leading::Room};

#[test]
fn a_doubtful_list_is_previewed_and_put_right_with_one_click_each() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    app.new_event(Room::NoScreen);
    app.paste("#names", "Lynx\nAda\nWen\n\nZulu\nOmar\nLucy");
    app.click("Add");
    app.sees("Which is right?");
    app.inspect("roster-choice");
    let before = app.texts("dialog h2");
    app.click_on("[name=reading]:not(:checked)");
    eventually("the other reading shows", || (app.texts("dialog h2") != before).then_some(()));
    app.click("Cancel");

    app.paste("#names", "Mary Ann Smith\nKestrel\nWen Li\nOmar Aziz\nPat Doe");
    app.click("Add");
    app.sees("Check where the first name ends");
    app.click_on("[data-line='1'] [name=to-first]");
    app.click_on("[data-line='2'] [name=group]");
    app.click_on("[data-line='5'] [name=nothing]");
    app.sees("line 5: left out by you");
    assert_eq!(app.texts(".is-player .first"), ["Mary Ann", "Wen", "Omar"]);
    assert_eq!(app.texts(".is-player .group bdi"), ["", "Kestrel", "Kestrel"]);
    app.inspect("roster-corrected");
    app.click("Add 3 players");
    app.wait_until_gone("dialog[open]");

    let long: Vec<String> = ('a'..='w').map(|letter| format!("Al{letter}a Hale")).collect();
    app.paste("#names", &format!("{}\nJohn Paul Doe", long.join("\n")));
    app.click("Add");
    let shows_last_line =
        "const { top, bottom } = document.querySelector('[data-line=\"24\"]').getBoundingClientRect();
        return document.elementFromPoint(innerWidth / 2, (top + bottom) / 2)?.closest('.doubted') != null";
    app.wait_for("[name=show-split]");
    assert_eq!(app.js(shows_last_line, json!([])), false);
    app.click("Show me");
    app.wait_for("[data-line='24']:focus");
    assert_eq!(app.js(shows_last_line, json!([])), true);
    app.inspect("roster-doubted");
    app.click("Cancel");

    computer.home.write("dos.txt", b"Ana Ca\xa4umil\nLucy Hale");
    app.click("Open a roster file");
    computer.choose("Open File", &computer.home.path("dos.txt"));
    app.sees("These look garbled");
    app.select("[name=encoding]", "cp850");
    app.sees("Cañumil");
    app.click("Add 2 players");
    app.sees("Here: 5 of 5");
}
