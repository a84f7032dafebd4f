//! A whole meeting on the desktop and in each browser, from pasted names to the end of the debrief.

use serde_json::{Value, json};

use crate::support::{
    AWKWARD,
    app::{App, DOWN, ENTER, F2, RIGHT, Shell},
    computer::Computer,
    eventually,
    folder::{Folder, each},
    names, pdf,
};

/// Words that would give the secret away.
const TELLTALES: [&str; 8] = ["trump", "differ", "secret", "reveal", "rules", "ace is", "the key", "spades"];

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
    app.sees("Every table is in.");
}

/// Rotates by keyboard, and checks the board against the preview and the file.
fn rotate(app: &App, next: u32) {
    app.wait_for("button[name=rotate]:focus");
    app.press(ENTER);
    app.wait_for("dialog .primary:focus");
    app.sees("so the alphabet decided");
    let preview = app.texts("dialog .move");
    app.inspect("rotation");
    app.press(ENTER);
    app.sees(&format!("Game {next} of"));

    let board = app.board_in_file();
    let steps = board["moves"].as_array().unwrap();
    let moves = each(&board["moves"], |step| {
        let arrow = if step["direction"] == "up" { '▲' } else { '▼' };
        format!("{arrow} {} → table {}", step["label"].as_str().unwrap(), step["to"])
    });
    assert_eq!((moves.len(), &preview), (10, &moves));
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
    app.click("New event");
    app.inspect("players-empty");

    // Four actions from names to a printed kit.
    app.paste("#names", &format!("{}\n{AWKWARD}", names(22)));
    app.click("Add");
    app.sees("23 players at 5 tables");
    app.sees(AWKWARD);
    app.inspect("players");
    app.click("Next: print");
    app.click("Make the print kit");
    let kit = eventually("the kit opens", || app.handed_over().pop());
    let sheets: Vec<_> = pdf::pages(&kit).into_iter().filter(|page| page.contains("Get ready")).collect();
    let rules: std::collections::BTreeSet<_> = sheets.iter().map(|page| page.rsplit_once(' ').unwrap().0).collect();
    assert_eq!((sheets.len(), rules.len()), (12, 6), "two copies for five tables and a spare");
    assert_eq!(app.handed_over().len(), 1, "the leader's file never opens by itself");
    app.click(if shell == Shell::Desktop { "Open the leader’s file" } else { "Download the leader’s file" });
    let guide = eventually("the leader's file opens", || app.handed_over().get(1).cloned());
    assert!(pdf::pages(&guide).concat().contains("Table 6 (spare)"));
    let inked = "const canvas = document.querySelector('canvas');
        return canvas?.height > 300 && canvas.getContext('2d').getImageData(0, 0, 200, 100).data.some((value) => value < 90)";
    eventually("the preview is drawn", || (app.js(inked, json!([])) == true).then_some(()));
    app.inspect("print");

    app.click("Next: set up");
    app.paste("[name=minutes]", "90");
    app.press(ENTER);
    app.sees("6 games of 5 minutes");
    app.inspect("set-up");
    app.click("Board window");
    app.on_board(|| {
        app.sees("Find your table");
        assert!(app.texts(".table bdi").contains(&AWKWARD.to_owned()));
        assert_safe(&app);
    });
    app.click("start practising");
    if shell == Shell::Desktop {
        eventually("the display is kept awake", || {
            std::fs::read_to_string(home.path("inhibits")).ok().filter(|calls| calls.contains("A meeting is running"))
        });
    }
    app.click("Table 2");
    app.sees("1 of 5 tables ready");
    app.click("Start 10 min");
    app.click("Pause");
    app.sees("Resume");
    app.inspect("practise");
    app.on_board(|| {
        app.sees("paused");
        assert_eq!((app.texts("#map-table-2 .ready"), app.texts(".ready").len()), (vec!["ready".to_owned()], 1));
        app.inspect("board-practise");
    });
    app.click("Ring the bell");
    app.on_board(|| app.sees("Time!"));
    app.click("Next: collect");
    app.click_on("[aria-label='Table 1, sheet 2']");
    app.sees("2 of 10 sheets back");
    app.inspect("collect");
    app.click("Start the silent games");
    app.sees("Not every sheet is back from tables 2, 3, 4, 5");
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
    app.sees("Waiting for tables 2, 3, 4, 5");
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
    app.sees("Waiting for tables 2, 3, 4, 5");
    assert_eq!(app.texts("input.cell"), typed);
    app.click("Undo: result");
    app.sees("Waiting for tables 1, 2");
    app.click("Redo");
    app.sees("Waiting for tables 2, 3");
    app.click("Board window");
    app.on_board(|| app.sees("Game 2"));
    app.click("Totals only");
    app.click_on("#table-2 input.cell");
    app.press(&["10 2 1 1 1 ".repeat(2), "12 3 3 3 ".repeat(2)].concat().replace(' ', ENTER));
    app.sees("Every table is in.");
    app.inspect("totals");
    rotate(&app, 3);

    app.click("By round");
    type_rounds(&app);
    let seats = app.board_in_file()["tables"].clone();
    app.click("Finish");
    app.sees("How did it feel?");
    assert_eq!(app.board_in_file()["tables"], seats);
    debrief(&app);

    app.click("Report with names");
    let report = eventually("the report opens", || app.handed_over().get(2).cloned());
    assert!(pdf::pages(&report).concat().contains("23 players, 5 tables, 3 games."));
    app.click("Players’ cards");
    let cards = eventually("the cards open", || app.handed_over().get(3).cloned());
    assert!(pdf::pages(&cards).concat().contains("Priya"));
    app.click("Results as a spreadsheet");
    let results = eventually("the results open", || app.handed_over().get(4).cloned());
    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(results).unwrap();
    assert_eq!(calamine::Reader::worksheets(&mut workbook)[0].1.height(), 1 + 3 * 23);
    app.click("Close the event");
    app.sees("23 players · finished");
    if shell != Shell::Desktop {
        app.assert_offline();
    }
}

fn debrief(app: &App) {
    app.inspect("talk");
    for title in ["How did it feel?", "What happened?", "What did you think was going on?"] {
        app.on_board(|| {
            app.sees(title);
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
    app.click("Take the reveal back");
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
        ("hosts", "How did your table treat a newcomer?"),
        ("journeys", "of 23 players changed table"),
        ("newcomers", "(20 results)"),
        ("life", "unwritten rules"),
        ("promise", "next newcomer"),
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
        app.click("Next");
    }
    app.sees("Thank you for playing");
}

/// Each key shows one more table's rules. The trick is then asked, and answered on the next key.
fn turn_the_tables_over(app: &App) {
    app.click("Next");
    app.on_board(|| {
        app.sees("Each table’s rules");
        assert!(!app.text().contains("trumps"));
    });
    app.press(&RIGHT.repeat(2));
    app.sees("Turn over table 3");
    app.on_board(|| {
        app.sees("Table 2 Diamonds are trumps Ace is low");
        assert_eq!(app.text().matches("trumps").count(), 2);
        app.inspect("board-rules");
    });
    app.click("Turn all over");
    app.on_board(|| app.sees("Table 5"));
    app.click("Next");
    app.on_board(|| {
        app.sees("Who takes this trick?");
        assert!(!app.text().contains("takes it"));
    });
    app.click("Show the answer");
}

#[test]
fn every_screen_is_safe_to_show_once_the_leader_has_flipped_to_the_board() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    app.sees("secret");
    app.click("Try a practice event");
    app.sees("18 players at 4 tables");
    app.press(F2);
    app.sees("Find your table");
    assert!(!app.text().contains("Reshuffle"));
    app.press(F2);
    app.wait_for("header input:checked");

    assert_eq!(app.texts("nav :disabled").len(), 4, "a look at a tab must not start the meeting");
    assert_safe(&app);
    for page in ["print", "welcome", "practise", "collect", "play"] {
        app.click_on("footer .primary");
        app.wait_for(&format!("nav [name={page}][aria-current]"));
        assert_safe(&app);
    }
    app.sees("Every table is in.");
    assert!(app.texts("input.cell:not([type=password])").is_empty());
    assert_eq!(app.texts(".total"), ["•"; 18]);
    app.inspect("projected");
    app.click("See who moves");
    app.wait_for("dialog .move");
    assert!(!app.texts("dialog").concat().contains(['(', '▲', '▼']));
    app.click("Move them");
    app.sees("Game 2 of");
    app.click("Board window");
    app.on_board(|| {
        app.sees("Change tables");
        app.inspect("board");
    });
    app.click("Settings");
    app.sees("Troop name");
    assert_safe(&app);
    app.click("Close");
    app.click("Finish");
    for (words, button) in [("How did it feel?", "Next"), ("What happened?", "Next"), ("Count the hands", "next part")]
    {
        app.sees(words);
        assert_safe(&app);
        app.click(button);
    }
    app.wait_for("dialog");
    assert_safe(&app);
    drop(app);

    let app = computer.launch(None);
    app.sees("wrapping up");
    assert_safe(&app);
}
