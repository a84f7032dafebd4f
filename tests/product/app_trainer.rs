//! The real app, for a trainer with a format of their own, and neither projector nor printer.

use std::fs;

use serde_json::json;

use crate::support::{
    app::{App, ENTER, Shell, TAB},
    computer::Computer,
    eventually,
    folder::Folder,
    leading::Room,
    pdf,
};

#[test]
fn a_trainer_runs_their_own_format_and_hands_it_on() {
    run(Shell::Desktop);
}

#[test]
fn a_trainer_does_the_same_in_a_browser() {
    run(Shell::Chromium);
}

fn run(shell: Shell) {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(shell);
    app.resize("Tablehop", 1024, 640);
    app.new_event(Room::NoScreen);
    app.paste("#names", "Ada\nBo\nCy\nDi\nEd\nFay\nGus\nHal");
    app.click("Add");
    app.click("Next: print");
    choose_logo(&app);
    shape_the_plan_and_questions(&app);
    count_the_paper(&app);
    play(&app);
    talk(&app);

    app.choose_in_menu("Settings");
    let before = app.handed_over().len();
    app.click("Save this set-up");
    let handed = eventually("the set-up is handed over", || app.handed_over().get(before).cloned());
    let file = computer.home.path("colleague.json");
    fs::copy(if shell == Shell::Desktop { handed.join("set-up.json") } else { handed }, &file).unwrap();
    app.click("Close");
    app.close_event();
    app.sees("Same set-up, new people");
    app.inspect("start-with-set-up");
    if shell == Shell::Desktop {
        app.click("Same set-up, new people");
    } else {
        app.choose_file("Start from a set-up", &file);
    }
    app.wait_for("#names");
    assert!(!app.text().contains("Fay") && !fs::read_to_string(&file).unwrap().contains("Fay"));
    app.choose_in_menu("Settings");
    app.click("Change the talk’s questions");
    eventually("the questions came along", || {
        (app.texts("[name=life]") == ["Where at <work>? And at home?"]).then_some(())
    });
}

fn choose_logo(app: &App) {
    let choose = "const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 600 });
        Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 1200, 600);
        canvas.toBlob((picture) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([arguments[0] ? picture : 'no picture'], 'logo.jpg'));
            const chooser = Object.assign(document.querySelector('[name=logo]'), { files: transfer.files });
            chooser.dispatchEvent(new Event('change', { bubbles: true }));
        }, 'image/jpeg')";
    app.choose_in_menu("Settings");
    app.sees("Logo on the reports");
    for (is_picture, then) in [(false, "cannot be read as a picture"), (true, "Remove the logo")] {
        app.js(choose, json!([is_picture]));
        app.sees(then);
    }
    app.inspect("settings-logo");
}

fn shape_the_plan_and_questions(app: &App) {
    app.click("Change the plan");
    app.click("Games by the clock");
    for (minutes, then) in [("90", "from 1 to 60"), ("7", "Undo")] {
        app.paste("[name=plan-game]", minutes);
        app.press(TAB);
        app.sees(then);
    }
    app.wait_for("[name=plan-games][placeholder='3']");
    app.inspect("settings-plan");
    app.click("Change the plan");
    app.click("Change the talk’s questions");
    for (step, lines) in [("happened", ""), ("life", "Where at <work>?\nAnd at home?")] {
        let typing = "const field = document.querySelector(arguments[0]);
            Object.assign(field, { value: arguments[1] }).dispatchEvent(new Event('change', { bubbles: true }))";
        app.wait_for("[name=life]");
        app.js(typing, json!([format!("[name={step}]"), lines]));
    }
    eventually("both are saved", || (app.texts("dialog .quiet:enabled").len() == 2).then_some(()));
    app.inspect("own-questions");
    app.close_dialog();
    app.wait_until_gone("[name=life]");
    app.close_dialog();
}

/// Each table has a sign, two sheets and its slips. The leader has the guide, the key and two pages of slips for home.
fn count_the_paper(app: &App) {
    app.sees("16 pieces of paper");
    app.choose_under_more("What goes into the kit");
    app.click("A spare table");
    app.click("Name tags");
    app.sees("13 pieces of paper");
    app.inspect("print-parts");
    app.click("Print the kit");
    app.click("One side");
    let kit = pdf::pages(&eventually("the kit opens", || app.handed_over().pop()));
    app.sees("14 pieces of paper");
    assert_eq!(kit.len(), 14, "the guide's two pages no longer share one");
    assert!(!kit.concat().contains("Who moves?"));
    app.click("Back to the evening");
}

fn play(app: &App) {
    app.sees("Game 3 of 3 7 min");
    app.click("I have no printer");
    app.click("Next: welcome them");
    app.sees("Leave the cards until I say.");
    assert_eq!(app.texts(".seats bdi").len(), 8);
    assert!(!app.text().contains("board"));
    app.inspect("set-up-seats");
    app.click("Next: start the practice");
    app.sees("I will bring the rules to each table.");
    app.click("Show a table the rules");
    let sheets = ["Table 1", "Table 2"].map(|table| {
        app.click(table);
        app.sees("until the bell");
        app.inspect("carried-sheet");
        let sheet = app.texts("article");
        app.click("Close");
        sheet
    });
    assert_ne!(sheets[0], sheets[1]);
    app.sees("Take this device to each table");
    app.click("Close");
    app.lead_through("Start game 1");
    app.sees("keep a tally on scrap paper");
    app.sees("At the bell, finish the trick");
    app.wait_for("input.cell:focus");
    for total in ["40", "3", "0", "9", "1", "0", "2", "1"] {
        app.press(&format!("{total}{ENTER}"));
    }
    app.sees("All the results are typed.");
    app.inspect("games-by-the-clock");
    app.choose_under_more("Go to the talk now");
}

fn talk(app: &App) {
    app.sees("How did it feel?");
    app.click_on("[name=more]");
    assert_eq!(app.texts(".cue-list button").len(), 2, "one step is left out, and the rest would tell the secret");
    app.click("What did you think was going on?");
    app.click("Reveal the secret");
    app.confirm_the_reveal();
    app.click_on("[name=more]");
    app.sees("If you have time to spare:");
    app.inspect("talk-steps");
    app.click("Where at <work>?");
    for question in ["Where at <work>?", "And at home?"] {
        eventually("the board asks one at a time", || (app.texts(".question") == [question]).then_some(()));
        app.next();
    }
    app.wait_for("[name=what]");
    app.paste("[name=what]", &"Long ".repeat(50));
    app.press(TAB);
    app.sees("The limit is 200 characters");
    app.next();
    app.sees("Thank you for playing");
    app.choose_under_more("we will all do");
    app.sees("The limit is 200 characters");
    assert!(app.texts("[name=what]").concat().starts_with("Long Long"), "what was refused is still there");
    app.paste("[name=what]", "Bo greets every new colleague");
    app.press(TAB);
    app.wait_for(".agreed");
    app.inspect("talk-agreed");
    let before = app.handed_over().len();
    app.next();
    app.click("Open the report");
    let report = pdf::pages(&eventually("the report opens", || app.handed_over().get(before).cloned())).concat();
    assert!(report.contains("Bo greets") && !report.contains("Fay"), "{report}");
}
