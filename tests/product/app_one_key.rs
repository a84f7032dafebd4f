//! What an evening costs its leader: the presses that it takes, and the controls that each cue shows.

use std::{thread, time::Duration};

use serde_json::json;

use crate::support::{
    app::{App, PAGE_DOWN, Shell},
    browser::file_address,
    computer::Computer,
    eventually,
    folder::Folder,
    leading::Room,
    names,
    page::Page,
    pdf,
    phone::Phone,
};

/// The pages take anything quicker for a slip, and a space sooner after a digit for the gap between two counts.
const BETWEEN_PRESSES: Duration = Duration::from_millis(450);
const AFTER_TYPING: Duration = Duration::from_millis(1100);

/// From now on, counts the page's clicks and keys. Digits are counted apart. A click that comes faster than a person's,
/// and is ignored, does not count, and nor does one that the page makes itself.
fn start_counting(page: &Page) {
    let script = "window.effort = { actions: 0, digits: 0 };
        const isOwn = (click) => !click.isTrusted || click.target.matches('label input');
        addEventListener('click', (click) => (effort.actions += !click.defaultPrevented && !isOwn(click)), true);
        addEventListener('keydown', ({ key }) => effort[/^\\d$/.test(key) ? 'digits' : 'actions']++, true)";
    page.js(script, json!([]));
}

fn counted(page: &Page, what: &str) -> u64 {
    page.js("return effort[arguments[0]]", json!([what])).as_u64().unwrap()
}

/// Presses Space, and waits for the cue that has these words.
#[track_caller]
fn space(app: &App, then: &str) {
    thread::sleep(BETWEEN_PRESSES);
    app.press(" ");
    app.sees(then);
    assert_plain(app);
}

/// The cue has at most eight controls besides the results, and its words and its button are in view.
#[track_caller]
fn assert_plain(page: &Page) {
    page.wait_for_paint();
    let script = "const controls = [...document.querySelectorAll('button, input, select, textarea, summary, a')]
            .filter((control) => control.getClientRects().length && !control.closest('.results'));
        const isInView = (part) => {
            const { x, width, top, bottom } = part.getBoundingClientRect();
            return [top + 3, bottom - 3].every((y) => part.contains(document.elementFromPoint(x + width / 2, y)));
        };
        return [
            controls.map((control) => control.name || control.innerText),
            [...document.querySelectorAll('.say, [name=next]')].filter((part) => !isInView(part)).map((part) => part.innerText),
        ]";
    let (controls, out_of_view): (Vec<String>, Vec<String>) =
        serde_json::from_value(page.js(script, json!([]))).unwrap();
    assert!(controls.len() <= 8, "{controls:?}");
    assert_eq!(out_of_view, [""; 0]);
}

/// Looks at what the room sees. With no screen, it sees nothing.
fn in_the_room(app: &App, room: Room, look: impl FnOnce()) {
    match room {
        Room::SecondScreen => app.on_board(look),
        Room::Mirrored => look(),
        Room::NoScreen => assert_eq!(app.windows(), 1),
    }
}

fn assert_clock_runs(app: &App, room: Room) {
    app.wait_for("[name=clock-pause]");
    in_the_room(app, room, || drop(app.wait_for(".board [role=timer]")));
}

/// Leads 22 children through four games, with every one of the three questions answered anew and the kit printed.
fn four_games_take_eighteen_actions(room: Room, answer: &str) {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    start_counting(&app);
    app.click("New event");
    app.click("Ages 12 to 17");
    app.paste("[name=expected]", "22");
    app.click(answer);
    app.inspect("questions");
    app.click("Next: names");
    app.paste("#names", &names(22));
    app.click("Next: print");
    app.sees("pieces of paper");
    assert_plain(&app);
    app.click("Print the kit");
    app.click("One side");
    app.sees("The file is saved");
    space(&app, "Today we are holding a card tournament.");
    in_the_room(&app, room, || app.sees("Find your table"));
    space(&app, "Turn your rule sheet over");
    assert_clock_runs(&app, room);
    space(&app, "I am collecting the rule sheets now.");

    for game in 1..=3 {
        space(&app, "Next: who moves");
        assert_clock_runs(&app, room);
        app.press(&["211102111011111".repeat(2), "322032200223".repeat(3)].concat());
        app.sees("All the results are typed.");
        assert_plain(&app);
        thread::sleep(AFTER_TYPING);
        space(&app, &format!("Start game {}", game + 1));
        let moves = if room == Room::NoScreen { ".calls .moves li" } else { ".arriving" };
        let are_shown = || eventually("ten moves show", || (app.texts(moves).len() == 10).then_some(()));
        if room == Room::SecondScreen { app.on_board(are_shown) } else { are_shown() }
    }
    space(&app, "you need not type its results");
    assert_clock_runs(&app, room);
    space(&app, "How did your mood change");
    assert_eq!([counted(&app, "actions"), counted(&app, "digits")], [18, 3 * 3 * 22]);

    talk_with_a_clicker(&app, room);
}

/// Each step takes one press, and the reveal a confirmation as well, which no number of presses gives.
fn talk_with_a_clicker(app: &App, room: Room) {
    let press = |title: &str| {
        app.press(PAGE_DOWN);
        app.sees(title);
        assert_plain(app);
    };
    press("What did you think was going on?");
    app.press(&PAGE_DOWN.repeat(3));
    app.wait_for("dialog[open]");
    assert_eq!(app.board_in_file()["talk"]["reveal"], json!(null));
    app.confirm_the_reveal();
    press("Each table’s rules");
    if room == Room::SecondScreen {
        // A clicker's keys go to whichever window was touched last.
        app.on_board(|| app.press(PAGE_DOWN));
        app.sees("Who takes this trick?");
    } else {
        press("Who takes this trick?");
    }
    for title in [
        "The answer depends on the table",
        "When did you first notice",
        "Whose rules did your table end up using",
        "Where we went",
        "Where have you been the one",
        "and who starts it?",
        "Thank you for playing",
    ] {
        press(title);
    }
}

#[test]
fn an_evening_with_a_second_screen() {
    four_games_take_eighteen_actions(Room::SecondScreen, "A second screen");
}

#[test]
fn an_evening_on_a_mirrored_screen() {
    four_games_take_eighteen_actions(Room::Mirrored, "My own screen");
}

#[test]
fn an_evening_with_no_screen() {
    four_games_take_eighteen_actions(Room::NoScreen, "There is no screen");
}

#[test]
fn every_cue_is_as_plain_on_a_phone_in_the_longest_language() {
    let phone = Phone::open(&file_address());
    phone.select("[name=language]", "de");
    for room in [Room::NoScreen, Room::Mirrored] {
        phone.practice_event(room);
        let mut cues = 0;
        while let Some(before) = phone.texts("[name=next]").pop().map(|_| phone.texts("h1, h2, [name=next]")) {
            phone.next();
            eventually("the next cue comes", || (phone.texts("h1, h2, [name=next]") != before).then_some(()));
            if !phone.texts("dialog[open]").is_empty() {
                phone.click_on("dialog .primary");
                phone.wait_until_gone("dialog");
                phone.sees("Niemand");
            }
            assert_plain(&phone);
            cues += 1;
        }
        assert!(cues > 20, "{cues}");
        phone.click_on("[name=leave]");
    }
}

#[test]
fn with_no_names_the_tables_move_themselves_and_nothing_is_made_up() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.resize("Tablehop", 1024, 640);
    app.new_event(Room::Mirrored);
    app.click("Go on without names");
    app.sees("What to bring");
    space(&app, "That makes 6 tables.");
    space(&app, "Turn your rule sheet over");
    space(&app, "I am collecting");
    space(&app, "see who has the most tricks");
    assert!(app.texts(".results").is_empty());
    assert_clock_runs(&app, Room::Mirrored);
    app.inspect("self-moving-game");
    app.click("Somebody came or left");
    app.click("Close table 6");
    app.wait_until_gone("#ways-6");
    space(&app, "Whoever did best goes up one table");
    app.sees("Most tricks: go up");
    app.inspect("self-moving-moves");
    app.lead_through("Start game 4");
    assert!(!app.text().contains("go up"), "nobody moves after the last game");
    app.next();
    app.lead_to_the_reveal();
    app.click_on("[name=more]");
    let steps = app.texts(".cue-list").concat();
    assert!(steps.contains("Each table’s rules") && !steps.contains("Where we went"));
    app.click("Thank you for playing");
    app.click("Open the report");
    let report = pdf::pages(&eventually("the report comes", || app.downloads().pop())).concat();
    assert!(report.contains("5 tables, 4 games") && !report.contains("changed table"), "{report}");
}

#[test]
fn a_leader_who_falls_behind_lets_the_tables_move_themselves() {
    let computer = Computer::new(Folder::with_event(8, "--in-order"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.lead_through("Start game 1");
    app.wait_for("input.cell:focus");
    app.press("4111");
    app.click("Pause");
    app.click("Resume");
    app.wait_for("#table-1 [data-column='2']:focus");
    app.set_room(Room::Mirrored);
    app.wait_for(".mirror #table-1 [data-column='2']:focus");

    app.next();
    app.sees("Some results of game 1 are missing");
    app.click("Let the tables move themselves");
    app.sees("Whoever did best goes up one table");
    app.next();
    app.sees("Game 2 of");
    assert!(app.texts(".results").is_empty());
    assert_eq!(computer.home.json("board E")["moves"], json!([]));
}
