//! A whole meeting on the desktop and in each browser, from pasted names to the end of the debrief.

use serde_json::{Value, json};

use crate::support::{
    AWKWARD,
    app::{App, DOWN, ENTER, RIGHT, Shell},
    computer::Computer,
    eventually,
    folder::Folder,
    leading::Room,
    names, pdf,
};

/// Words that would give the secret away.
const TELLTALES: [&str; 7] = ["trump", "differ", "secret", "reveal", "ace is", "the key", "spades"];

#[track_caller]
fn assert_safe(app: &App) {
    // The browser's file carries its core as Base64, which spells any short word somewhere.
    let script = "const parts = [...document.querySelectorAll('body > :not(script)')].map((part) => part.outerHTML);
        return document.title + parts.join().replace(/<i>[^<> ]{200,}<.i>/g, '')";
    let markup = app.js(script, json!([])).to_string().to_lowercase();
    assert!(!TELLTALES.iter().any(|word| markup.contains(word)), "{}", app.text());
}

/// Types one game for 23 players, who sit 5, 5, 5, 4 and 4.
fn type_rounds(app: &App) {
    app.wait_for("input.cell:focus");
    app.press(&["211102111011111".repeat(3), "322032200223".repeat(2)].concat());
    app.sees("All the results are typed.");
}

/// Rotates by keyboard, checks the board against the file, and starts the next game.
fn rotate(app: &App, next: u32) {
    app.wait_for("button[name=next]:focus");
    app.press(ENTER);
    app.sees(&format!("Start game {next}"));
    app.inspect("moves");

    let board = app.board_in_file();
    let steps = board["moves"].as_array().unwrap();
    assert_eq!(steps.len(), 10);
    app.on_board(|| {
        app.sees(&format!("Game {next}"));
        for table in 1..=5 {
            let arrives = |step: &&Value| step["to"] == table;
            let mut expected: Vec<_> =
                steps.iter().filter(arrives).map(|step| step["label"].as_str().unwrap()).collect();
            let mut marked = app.texts(&format!("#map-table-{table} .arriving bdi"));
            expected.sort();
            marked.sort();
            assert_eq!(marked, expected);
        }
        assert!(!app.text().contains(['▲', '▼']));
        app.sees("a tie, so the alphabet decided");
        assert_eq!(app.texts(".dealer").len(), 5);
        assert_safe(app);
    });
    app.next();
    app.sees(&format!("Game {next} of"));
}

#[test]
fn a_whole_meeting_on_the_desktop() {
    whole_meeting(Shell::Desktop);
}

#[test]
fn a_whole_meeting_in_chromium() {
    whole_meeting(Shell::Chromium);
}

#[test]
fn a_whole_meeting_in_firefox() {
    whole_meeting(Shell::Firefox);
}

#[test]
fn a_whole_meeting_in_webkit() {
    whole_meeting(Shell::WebKit);
}

/// The app is killed halfway, and loses nothing.
fn whole_meeting(shell: Shell) {
    let computer = Computer::new(Folder::new(), "1400x900");
    let home = &computer.home;
    let app = computer.open(shell);
    app.resize("Tablehop", 1024, 640);
    app.inspect("start");
    app.new_event(Room::SecondScreen);
    app.inspect("players-empty");
    app.paste("#names", &format!("{}\n{AWKWARD}", names(22)));
    app.click("Add");
    app.sees("23 players at 5 tables");
    app.sees(AWKWARD);
    app.inspect("players");
    app.click("Next: print");
    app.paste("[name=minutes]", "90");
    app.press(ENTER);
    app.sees("Game 6 of 6");
    app.click("Print the kit");
    app.inspect("print-sides");
    app.click("One side");
    let kit = eventually("the kit opens", || app.handed_over().pop());
    let sheets: Vec<_> = pdf::pages(&kit).into_iter().filter(|page| page.contains("Get ready")).collect();
    let rules: std::collections::BTreeSet<_> = sheets.iter().map(|page| page.rsplit_once(' ').unwrap().0).collect();
    assert_eq!((sheets.len(), rules.len()), (12, 6), "two copies for five tables and a spare");
    assert!(pdf::pages(&kit).concat().contains("Table 6 (spare)"));
    app.inspect("print");
    app.click("More");
    let inked = "const canvas = document.querySelector('canvas');
        return canvas?.height > 300 && canvas.getContext('2d').getImageData(0, 0, 200, 100).data.some((value) => value < 90)";
    eventually("the preview is drawn", || (app.js(inked, json!([])) == true).then_some(()));
    app.inspect("print-options");
    app.click("Back to the evening");

    app.click("Next: welcome them");
    app.inspect("welcome");
    if shell == Shell::WebKit {
        // It does not say whether a window may open, and so none opens by itself.
        app.click_on("[name=open-board]");
    }
    app.on_board(|| {
        app.sees("Find your table");
        assert!(app.texts(".table bdi").contains(&AWKWARD.to_owned()));
        assert_safe(&app);
    });
    app.click("Next: start the practice");
    if shell == Shell::Desktop {
        eventually("the display is kept awake", || {
            std::fs::read_to_string(home.path("inhibits")).ok().filter(|calls| calls.contains("A meeting is running"))
        });
    }
    app.choose_under_more("Table 2");
    app.inspect("more");
    app.close_dialog();
    app.click("Pause");
    app.sees("Resume");
    app.inspect("practise");
    app.on_board(|| {
        app.sees("paused");
        assert_eq!((app.texts("#map-table-2 .ready"), app.texts(".ready").len()), (vec!["ready".to_owned()], 1));
        app.inspect("board-practise");
    });
    app.choose_under_more("Ring the bell");
    app.on_board(|| app.sees("Time!"));
    app.click("Next: end the practice");
    app.sees("I am collecting the rule sheets now.");
    app.inspect("collect");
    app.click_on("[name=more]");
    app.click_on("[aria-label='Table 1, rule sheet 2']");
    app.sees("2 of 10 rule sheets back");
    app.close_dialog();
    app.click("Start game 1");
    app.sees("back from tables 2, 3, 4, 5");
    app.click("Go ahead anyway");
    app.on_board(|| app.sees("Silence"));

    app.wait_for("input.cell:focus");
    assert!(app.texts("input.cell").iter().all(String::is_empty));
    for (key, message) in [("x", "Type a whole number"), ("6", "there are only 5 tricks"), ("-", "Type a whole number")]
    {
        app.press(key);
        app.sees(message);
    }
    type_rounds(&app);
    app.sees(AWKWARD);
    rotate(&app, 2);

    // A sum that is off is questioned, and kept with Enter.
    app.wait_for("input.cell:focus");
    app.press("2111021111");
    app.sees("That adds up to 6, not 5.");
    app.wait_for(".warning button:focus");
    app.inspect("sum-is-off");
    app.press(ENTER);
    app.sees("6≠5");
    app.press("11111");
    app.wait_for("#table-1.done");
    app.press(&DOWN.repeat(16));
    let is_in_sight = "const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2)?.matches('#table-3 :focus')";
    eventually("the page follows the typing", || (app.js(is_in_sight, json!([])) == true).then_some(()));
    let typed = app.texts("input.cell");

    let app = app.restart();
    app.resize("Tablehop", 1024, 640);
    app.sees("23 players · game 2");
    assert!(!app.text().contains("rules"), "the children may be watching");
    app.inspect("start-again");
    app.click("Continue");
    app.wait_for("#table-5.missing");
    assert_eq!(app.texts("input.cell"), typed);
    app.click("Undo: result");
    app.wait_for("#table-1.missing");
    app.choose_in_menu("Redo");
    app.wait_for("#table-1.done");
    app.open_board();
    app.on_board(|| app.sees("Game 2"));
    app.enter_results("Totals only");
    app.click_on("#table-2 input.cell");
    app.press(&["10 2 1 1 1 ".repeat(2), "12 3 3 3 ".repeat(2)].concat().replace(' ', ENTER));
    app.sees("All the results are typed.");
    app.inspect("totals");
    rotate(&app, 3);

    app.enter_results("By round");
    type_rounds(&app);
    let seats = app.board_in_file()["tables"].clone();
    app.choose_under_more("Go to the talk now");
    app.sees("How did it feel?");
    assert_eq!(app.board_in_file()["tables"], seats);
    debrief(&app);

    app.choose_under_more("Report with names");
    let report = eventually("the report opens", || app.handed_over().get(1).cloned());
    assert!(pdf::pages(&report).concat().contains("23 players, 5 tables, 3 games."));
    app.click("Players’ cards");
    let cards = eventually("the cards open", || app.handed_over().get(2).cloned());
    assert!(pdf::pages(&cards).concat().contains("Priya"));
    app.click("Results as a spreadsheet");
    let results = eventually("the results open", || app.handed_over().get(3).cloned());
    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(results).unwrap();
    assert_eq!(calamine::Reader::worksheets(&mut workbook)[0].1.height(), 1 + 3 * 23);
    app.close_dialog();
    app.click("Close the event");
    app.sees("23 players · finished");
    if shell != Shell::Desktop {
        app.assert_offline();
    }
}

fn debrief(app: &App) {
    app.inspect("talk");
    for question in ["Which one word", "What surprised you?"] {
        app.on_board(|| {
            app.sees(question);
            assert_safe(app);
        });
        app.press(RIGHT);
    }
    for (guess, hands) in [("cheating", "11"), ("my-mistake", "7"), ("their-mistake", "9")] {
        app.paste(&format!("[name={guess}]"), hands);
        app.press(ENTER);
    }
    app.click("Reveal the secret");
    app.on_board(|| {
        app.sees("Somebody is cheating 11 I have got it wrong 7 They have got it wrong 9");
        assert_safe(app);
        app.inspect("board-guesses");
    });
    app.click("Show it on the board");
    app.on_board(|| app.sees("Nobody cheated. Nobody was slow."));
    app.choose_under_more("Take the reveal back");
    app.on_board(|| {
        app.sees("What did you think");
        assert_safe(app);
    });
    app.click("Undo");
    app.click("Show it on the board");
    app.on_board(|| {
        app.sees("I played a trick on you");
        app.inspect("board-owning");
    });
    turn_the_tables_over(app);
    for (name, words) in [
        ("trick", "takes it at table"),
        ("noticed", "When did you first notice that the rules were different, and what did you do then?"),
        ("hosts", "whose rules did your table use?"),
        ("journeys", "of 23 players changed table"),
        ("life", "When were you the new one"),
        ("life-2", "what did everybody else seem to know?"),
        ("promise", "the next person who is new"),
        ("promise-2", "on their first day with us?"),
    ] {
        app.on_board(|| {
            app.sees(words);
            assert!(!names(22).lines().any(|name| app.text().contains(name.split(' ').next().unwrap())));
            app.inspect(&format!("board-{name}"));
        });
        if name == "hosts" {
            app.sees("In game 2, the tricks did not add up at table 1.");
            app.inspect("talk-hosts");
        }
        app.next();
    }
    app.sees("Thank you for playing");
}

/// One press turns every table's rules over. The trick is then asked, and answered on the next.
fn turn_the_tables_over(app: &App) {
    app.next();
    app.on_board(|| {
        app.wait_for(".face");
        app.wait_for_paint();
        app.sees("Table 2 Diamonds are trumps Ace is low");
        app.inspect("board-rules");
    });
    app.next();
    app.on_board(|| {
        app.sees("Who takes this trick?");
        assert!(!app.text().contains("takes it"));
    });
    app.click("Show the answer");
}

#[test]
fn a_mirrored_screen_is_the_board_and_never_tells_the_secret() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    app.sees("secret");
    app.practice_event(Room::Mirrored);
    app.sees("18 players at 4 tables");
    assert_safe(&app);
    for button in ["Next: print", "Next: welcome", "Next: start", "Next: end", "Start game 1"] {
        app.lead_through(button);
        assert_safe(&app);
    }
    app.click_on("[aria-label^='Table 2: ']");
    app.press("21110");
    app.wait_until_gone(".draft");
    assert_eq!(app.texts("#table-2 input.cell")[..5], ["2", "1", "1", "1", "0"], "they can be read back");
    app.inspect("mirrored");
    app.click("Next: who moves");
    app.sees("Change tables");
    app.wait_for(".mirror .arriving");
    assert!(app.texts("input.cell").is_empty() && !app.text().contains(['▲', '▼']));
    app.inspect("mirrored-moves");
    for opens in ["[name=more]", "[name=menu]"] {
        app.click_on(opens);
        app.wait_for("dialog[open]");
        assert_safe(&app);
        app.close_dialog();
    }
    app.choose_in_menu("Settings");
    app.sees("Troop name");
    assert_safe(&app);
    app.close_dialog();
    app.choose_under_more("Go to the talk now");
    for words in ["in the last game?", "Count the hands"] {
        app.sees(words);
        assert_safe(&app);
        app.next();
    }
    app.wait_for("dialog");
    assert_safe(&app);
    drop(app);

    let app = computer.launch(None);
    app.sees("in the talk");
    assert_safe(&app);
}
