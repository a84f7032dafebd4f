//! The results grid under a hurried leader's fingers.

use serde_json::{Value, json};

use crate::support::{
    app::{ENTER, ESCAPE},
    computer::Computer,
    eventually,
    folder::{Folder, each},
};

/// Two tables of five, of which the second has its first round in.
fn in_play() -> Computer {
    let folder = Folder::with_event(10, "--in-order");
    folder.ok("score E --table 2 --round 1 6=1 7=1 8=1 9=1 10=1");
    Computer::new(folder, "1400x900")
}

/// `expected` is in the order of the grid.
#[track_caller]
fn assert_saved(home: &Folder, list: &str, expected: Value) {
    let saved = || {
        let mut players = each(&home.json("show E")["tables"][0][list], Value::clone);
        players.sort_by_key(|player| player["label"].as_str().unwrap().replace('É', "E"));
        players.iter().map(|player| player["rounds"].clone()).collect::<Value>()
    };
    eventually("the counts are saved", || (saved() == expected).then_some(()));
}

#[test]
fn typing_past_a_question_loses_nothing_and_undo_takes_back_the_typing_first() {
    let computer = in_play();
    let app = computer.launch(Some(&computer.home.event()));
    app.wait_for("input.cell:focus");
    app.press("22111");
    app.wait_for(".warning button:focus");
    app.press("1211044");
    eventually("only the third round is unsaved", || (app.texts(".draft") == ["4", "4"]).then_some(()));
    let undo = || computer.x("xdotool", &["key", "ctrl+z"]);
    undo();
    app.wait_until_gone(".draft");
    app.press("9");
    app.sees("there are only 5 tricks");
    app.press(ESCAPE);
    app.press("11111");
    assert_saved(&computer.home, "players", json!([[2, 1, 1], [2, 2, 1], [1, 1, 1], [1, 1, 1], [1, 0, 1]]));
    app.sees("That adds up to 7, not 5.");

    undo();
    app.sees("Undone: result");
    app.wait_for("#table-1 [data-column='3']:focus");
    app.press("50000");
    assert_saved(&computer.home, "players", json!([[2, 1, 5], [2, 2, 0], [1, 1, 0], [1, 1, 0], [1, 0, 0]]));

    // Totals replace rounds only once all are typed, and a click selects what is there.
    app.enter_results("Totals only");
    app.wait_for("#table-2 input:focus");
    app.press(&"3 3 3 3 3 ".replace(' ', ENTER));
    app.sees("All the results are typed.");
    app.click_on("#table-2 input");
    app.press(&format!("4{ENTER}"));
    app.sees("16≠15");
    app.click_on("#table-1 input");
    app.press("9");
    app.click("Next: who moves");
    app.click("Start game 2");
    app.sees("Game 1 ended before these counts for table 1 were saved");
}

#[test]
fn the_typing_passes_over_a_leaver_and_a_newcomers_first_round_unless_they_are_on_the_slip() {
    let computer = in_play();
    computer.home.ok("leave E 2");
    let app = computer.launch(Some(&computer.home.event()));
    app.click("Somebody came or left");
    app.select("[aria-label='When they sit down']", "mid-game");
    app.paste("#names", "Nia");
    app.press(ENTER);
    app.sees("Nia joins table 1 now.");
    app.click("Back to the evening");
    app.wait_for("input.cell:focus");
    app.press("3010");
    app.sees("Do the table’s scores have a number for Émile?");
    app.click("Yes, up to round 1");
    app.wait_for("input.cell:focus");
    app.press("0101");
    app.sees("Do the table’s scores have a number for Nia?");
    app.click_on(".absence button");
    app.wait_for("input.cell:focus");
    app.press("11111");
    app.press("21011");
    assert_saved(&computer.home, "left", json!([[0, null, null]]));
    assert_saved(&computer.home, "players", json!([[3, 1, 2], [1, 1, 1], [null, 1, 0], [0, 1, 1], [1, 1, 1]]));
    app.sees("5 ✓ Total");
    app.inspect("came-and-went");
}

#[test]
fn a_large_room_opens_at_the_first_table_that_is_awaited_and_shows_them_all() {
    let folder = Folder::with_event(120, "--in-order");
    for (table, id) in (1..=9).zip((1..).step_by(4)) {
        folder.ok(&format!("score E --table {table} --total {id}=9 {}=6 {}=3 {}=3", id + 1, id + 2, id + 3));
    }
    let computer = Computer::new(folder, "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.wait_for("#table-10 input:focus");
    app.wait_for("#table-30");
}

#[test]
fn six_tables_of_six_fit_a_small_laptop_in_the_longest_language() {
    let folder = Folder::with_event(36, "--tables 6 --language de --seed 1");
    folder.score_all();
    folder.ok("rotate E");
    let computer = Computer::new(folder, "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.resize("Tablehop", 1024, 640);
    app.next();
    app.wait_for("input.cell:focus");
    app.press(&"111100".repeat(3));
    app.wait_for("#table-1.done");
    app.wait_for("#table-2 :focus");
    assert_eq!(app.texts("input.cell").len(), 36 * 3);
    let spare = "const work = document.querySelector('.work');
        return [work.scrollHeight - work.clientHeight, work.scrollWidth - work.clientWidth, document.body.scrollWidth]";
    assert_eq!(app.js(spare, json!([])), json!([0, 0, 1024]));
    app.inspect("six-tables");
}
