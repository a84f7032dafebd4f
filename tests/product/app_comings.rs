//! People coming and leaving in the real app: through a whole meeting, and while their table's slip is typed.

use serde_json::json;

use crate::support::{
    app::{App, ENTER},
    computer::Computer,
    eventually,
    folder::{Folder, each},
    leading::Room,
    pdf,
};

const ROSTER: &str = "Ada,Ben,Cy,Dee,Eli,Fay,Gus,Hal,Ivy,Jun,Kit,Lou,Max";

fn tick(app: &App, name: &str) {
    app.click_on(&format!("li:has([aria-label='Edit: {name}']) input"));
}

fn add(app: &App, names: &str) {
    app.paste("#names", names);
    app.click("Add");
}

fn rotate(app: &App, next_game: u32) {
    app.sees("All the results are typed.");
    app.click("Next: who moves");
    app.sees(&format!("Start game {next_game}"));
}

/// The board and the list to call out name just these children, each with their table.
#[track_caller]
fn assert_called(app: &App, calls: &[(&str, u32)]) {
    let lines: Vec<String> = calls.iter().map(|(name, table)| format!("{name} → table {table}")).collect();
    let listed = || app.texts(".calls ul:not(.hint) li").iter().map(|line| line.replace(" A–Z", "")).collect();
    eventually(&format!("{lines:?}"), || Some(listed()).filter(|listed: &Vec<String>| *listed == lines));
    app.on_board(|| {
        calls.iter().for_each(|&(name, table)| app.sees_arrive(name, table));
        assert_eq!(app.texts(".arriving").len(), calls.len());
    });
}

#[test]
fn the_room_is_told_of_every_move_and_the_reports_count_only_what_was_played() {
    let computer = Computer::new(Folder::with_roster(&ROSTER.replace(',', "\n"), "--in-order"), "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.open_board();
    app.on_board(|| app.sees("Find your table"));
    // With the board's window still open, the moves are both shown and listed to be called out.
    app.set_room(Room::NoScreen);
    app.lead_through("Next: end the practice");
    app.click("Somebody came or left");

    // Game 1. Max leaves before it begins, so Eli changes table at once. Two come and Ben leaves once the clock runs.
    tick(&app, "Max");
    app.sees("Take Max aside");
    app.click("Move them");
    app.click("Go ahead anyway");
    assert_called(&app, &[("Eli", 3)]);
    app.inspect("comings-players");
    app.on_board(|| app.inspect("comings-board"));
    app.click("Back to the evening");
    app.click("Start game 1");
    app.on_board(|| app.wait_until_gone(".arriving"));
    app.click("Somebody came or left");
    add(&app, "Yan\nZed");
    app.sees("First let Yan read table 1’s rule sheet");
    app.sees("First let Zed read table 2’s rule sheet");
    tick(&app, "Ben");
    app.sees("Take Ben, Max aside");
    app.click("Back to the evening");
    app.wait_for("input.cell:focus");
    app.press(&["531".repeat(3), "4210".repeat(6)].concat());
    app.sees("All the results are typed.");
    assert_eq!(each(&home.json("show E")["tables"][0]["players"], |seat| seat["total"].clone()), [15, 9, 3]);
    app.inspect("comings-results");
    rotate(&app, 2);
    let first_moves = [("Ada", 2), ("Dee", 3), ("Eli", 1), ("Fay", 3), ("Ivy", 1), ("Lou", 2), ("Yan", 1), ("Zed", 2)];
    assert_called(&app, &first_moves);

    // Game 2. Cy is unticked by mistake. Jun really leaves, and the move that makes up for her waits.
    app.next();
    app.wait_for("input.cell:focus");
    app.press("4210");
    app.click("Somebody came or left");
    tick(&app, "Cy");
    app.sees("Take Cy aside");
    tick(&app, "Cy");
    app.sees("Cy joins table 1 now.");
    tick(&app, "Jun");
    app.sees("The game has begun, so the moves wait until it ends.");
    app.click("Move them");
    app.sees("After this game: Lou from table 2 to table 3.");
    tick(&app, "Max");
    app.sees("Max joins table 3 from the next game.");
    app.inspect("comings-waiting");
    app.click("Back to the evening");
    app.wait_for("input.cell:focus");
    app.press(&["4210".repeat(2), "11120".repeat(3), "531".repeat(3)].concat());
    rotate(&app, 3);
    assert_called(
        &app,
        &[("Ada", 3), ("Cy", 2), ("Dee", 1), ("Kit", 2), ("Lou", 3), ("Max", 3), ("Yan", 3), ("Zed", 1)],
    );

    // Game 3 has a newcomer and a leaver too, and the evening ends before game 4 begins.
    app.click("Start game 3");
    app.click("Somebody came or left");
    tick(&app, "Eli");
    app.select("select[aria-label='When they sit down']", "mid-game");
    app.paste("#names", "Abe");
    app.press(ENTER);
    assert_called(&app, &[("Abe", 1)]);
    app.click("Back to the evening");
    app.wait_for("input.cell:focus");
    app.press(&["531", &"4210".repeat(2), &"4210".repeat(3), &"21110".repeat(3)].concat());
    rotate(&app, 4);
    app.click_on("[name=more]");
    app.sees("Game 4 has had no clock and no result.");
    app.click("Go to the talk now");
    app.sees("How did it feel?");
    app.choose_under_more("Report with names");
    let report = pdf::pages(&eventually("the report opens", || app.handed_over().pop())).concat();
    assert!(report.contains("15 players, 3 tables, 3 games.") && !report.contains("Game 4"), "{report}");
    assert!(!report.contains("Ben") && report.contains("Abe: 8"), "{report}");
}

/// Table 3 has handed in game 1, and then these commands have been run.
fn in_mid_game(commands: &[&str]) -> Computer {
    let home = Folder::with_roster(&ROSTER.replace(',', "\n"), "--in-order --title Cultures");
    home.ok("score E --table 3 --total 10=9 11=6 12=4 13=2");
    for command in commands {
        home.ok(command);
    }
    Computer::new(home, "1400x900")
}

#[test]
fn a_leavers_round_can_be_entered_and_a_projected_screen_says_nothing_of_a_child() {
    let computer = in_mid_game(&["leave E 2", "add E Zed"]);
    let app = computer.launch(Some(&computer.home.event()));
    app.resize("Tablehop", 1024, 640);
    app.enter_results("By round");
    app.click_on("[aria-label='Table 1, Ben, Round 1']");
    app.press("2");
    app.click_on("[aria-label='Table 1, Ada, Round 1']");
    app.press("02111");
    app.sees("5 ✓");
    assert_eq!(computer.home.json("show E")["tables"][0]["left"][0]["total"], 2);

    app.set_room(Room::Mirrored);
    // Leaving a round that is half typed must not move the button that is being pressed.
    app.click_on("[aria-label^='Table 1: ']");
    app.press("1");
    std::thread::sleep(std::time::Duration::from_millis(400));
    app.wait(app.wait_for("[aria-label^='Table 2: ']").click()).unwrap();
    app.wait_for("#table-2 input:focus");
    app.press("9");
    app.sees("That number does not fit.");
    app.press("3210");
    app.wait_for("#table-2 .quiet");
    let mut shown = app.text();
    app.inspect("projected-results");
    app.click("Next: who moves");
    app.sees("Some results of game 1 are missing");
    shown += &app.text();
    app.inspect("projected-rotation");
    app.click("Cancel");
    app.click("Somebody came or left");
    app.sees("Zed joins table");
    shown += &app.text();
    app.inspect("projected-players");
    for words in ["▲", "▼", "Fewest", "Most", "cannot have", "adds up", "≠", "aside", "word with", "read", "Cultures"]
    {
        assert!(!shown.contains(words), "{words} in {shown}");
    }
}

#[test]
fn a_slip_that_has_a_leavers_counts_stops_the_typing_before_anybody_gets_anothers() {
    let computer = in_mid_game(&["leave E 2", "leave E 7"]);
    let totals =
        |table: usize, who| each(&computer.home.json("show E")["tables"][table][who], |seat| seat["total"].clone());
    let app = computer.launch(Some(&computer.home.event()));
    app.resize("Tablehop", 1024, 640);
    app.enter_results("By round");
    app.set_room(Room::Mirrored);
    app.click_on("[aria-label^='Table 1: ']");
    app.press(&["12011", "10211", "4210"].concat());
    app.sees("Do the table’s scores have a number for Ben?");
    app.inspect("absence-question");
    assert_eq!(totals(0, "players"), [0; 4]);
    app.click("Yes, up to round 2");
    app.wait_for("[aria-label='Table 1, Ben, Round 1']:focus");
    app.press(&["2011", "10211", "4210"].concat());

    // Gus played nothing, and this table's first sum is simply wrong.
    app.press("431");
    app.sees("Do the table’s scores have a number for Gus?");
    app.click_on(".absence button");
    app.wait_for("[aria-label='Table 2, Fay, Round 2']:focus");
    app.wait_until_gone(".draft");
    app.press(&["531", "431"].concat());
    app.sees("All the results are typed.");
    assert_eq!(json!([totals(0, "players"), totals(0, "left")]), json!([[6, 4, 3, 2], [2]]));
    assert_eq!(totals(1, "players"), [13, 9, 3]);
}
