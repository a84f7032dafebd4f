//! The real app on a night when little goes to plan.

use std::fs;

use crate::support::{
    app::{ENTER, ESCAPE},
    computer::Computer,
    eventually,
    folder::Folder,
    leading::Room,
    names, pdf, repository,
};

#[test]
fn a_roster_is_previewed_corrected_imported_twice_and_used_again() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    app.new_event(Room::NoScreen);
    app.click("Open a roster file");
    computer.choose("Open File", &repository().join("crates/roster/tests/rosters/sections.csv"));
    app.sees("13 players found");
    app.sees("Dana Hollis line 3: an adult");
    app.inspect("roster");
    app.click("Add 13 players");
    app.sees("13 players at 3 tables");

    app.paste("#names", "Okafor;Ada\nHale;Lucy\nSato;Hana\nAziz;Omar");
    app.click("Add");
    app.select(".column:nth-child(1) select", "first");
    app.sees("Add 4 players");
    app.select(".column:nth-child(1) select", "last");
    app.click("Add 3 players");
    app.sees("16 players at 4 tables");
    app.paste("#names", "Wen Li");
    app.click("Add");
    app.click("No, add somebody else");
    app.sees("Wen (2)");

    app.paste("[type=search]", "NUNEZ");
    eventually("the search narrows", || (app.texts(".people bdi") == ["José Núñez"]).then_some(()));
    app.click("José Núñez");
    app.sees("Here: 16 of 17");

    // A swap by keyboard alone.
    let seat = |table: u32| format!(".seating section:nth-child({table}) .seat");
    let first_at = |table| app.texts(&format!("{} bdi", seat(table)))[0].clone();
    let mover = first_at(1);
    for table in [1, 2] {
        app.js("document.querySelector(arguments[0]).focus()", serde_json::json!([seat(table)]));
        app.press(ENTER);
    }
    eventually("they swap", || app.texts(&format!("{} bdi", seat(2))).contains(&mover).then_some(()));
    app.click_on(&seat(2));
    app.click("Move here");
    eventually("they move", || (app.texts(&seat(1)).len() == 5).then_some(()));
    app.click("Undo: seat");

    app.lead_through("Next: start the practice");
    app.click("Somebody came or left");
    app.click("Reshuffle");
    app.sees("The tables are learning the rules.");
    app.click("Back to the evening");
    app.lead_through("Start game 1");
    app.close_event();
    app.select("[name=language]", "fr");
    app.click("Nouveau avec ces joueurs");
    app.choose_in_menu("Réglages");
    app.select("[name=language]", "en");
    app.click("Close");
    app.sees("16 players have played before");
    app.click("Make them observers");
    app.wait_until_gone(".seating");
    app.close_event();
    // The older event has a folder beside it, for its running clock.
    for left in [2, 0] {
        app.click("Delete");
        app.click("Move to the trash");
        eventually("it is gone", || {
            (fs::read_dir(computer.home.path("Tablehop")).unwrap().count() == left).then_some(())
        });
    }
}

#[test]
fn people_come_and_go_and_no_table_blocks_the_room() {
    let computer = Computer::new(Folder::with_event(13, "--in-order"), "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.sees("13 players at 3 tables");
    home.ok("score E --table 1 --round 1 1=3 2=1 3=1 4=0 5=0");
    app.wait_for("#table-3.missing");
    assert_eq!(app.texts("#table-1 input")[..5], ["3", "1", "0", "0", "1"], "the other program's change shows");

    app.inspect("results");
    app.click("Somebody came or left");
    app.paste("#names", "Nia Long");
    app.press(ENTER);
    app.sees("Nia joins table 2 from the next game. First let Nia read table 2’s");
    app.click("Wen Li");
    app.sees("Table 3 is down to 3.");
    app.sees("Proposed: Kit from table 2 to table 3.");
    app.inspect("late");
    app.click("Move them");
    app.sees("After this game: Kit from table 2 to table 3.");
    app.click("Back to the evening");

    app.click("Next: who moves");
    app.select("dialog li:nth-child(2) [name=way]", "pick");
    app.select("[aria-label='Table 2: Up']", "7");
    app.select("[aria-label='Table 2: Down']", "8");
    app.sees("Your pick.");
    let preview = ["▲ Ada → table 2", "▼ Mary → table 2", "▲ José → table 1", "▼ Zoë → table 1"];
    assert_eq!(app.texts("dialog .move"), preview, "table 3 has handed in nothing, and is passed by");
    app.inspect("rotation-partial");
    app.click("Go on: who moves");
    app.sees("Start game 2");
    assert_eq!(home.seated(), [vec![2, 3, 4, 7, 8], vec![6, 14, 1, 5], vec![9, 10, 11, 12]]);
    app.choose_under_more("Print the moves");
    assert!(pdf::pages(&eventually("the list opens", || computer.opened().pop())).concat().contains("José"));

    app.click("Correct a result");
    app.sees("It does not change where anybody sat");
    app.click_on("#table-1 input");
    app.press("01130");
    eventually("it is corrected", || app.texts("#table-1 .total").eq(&["0", "1", "1", "3", "0"]).then_some(()));
    assert_eq!(home.seated()[1], [6, 14, 1, 5]);
    app.choose_in_menu("Settings");
    app.select("[name=language]", "de");
    app.sees("Tisch 1");
    app.inspect("settings-de");
    app.press(ESCAPE);
    app.wait_until_gone("dialog");
    app.click_on("[name=evening]");
    app.next();
    app.wait_for("input.cell:focus");
    app.inspect("results-de");
}

#[test]
fn a_save_that_fails_keeps_what_was_typed_and_goes_elsewhere() {
    let computer = Computer::new(Folder::with_event(8, "--in-order"), "1400x900");
    let home = &computer.home;
    home.ok("score E --table 2 --round 1 5=7 6=0 7=0 8=0");
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.wait_for("input.cell:focus");
    fs::remove_file(home.event()).unwrap();
    app.press("41112221");
    app.sees("is not there");
    assert_eq!(app.texts("#table-1 input")[..8].concat(), "41112221");
    app.inspect("unsaved");

    fs::create_dir(home.path("stick")).unwrap();
    app.click("Save elsewhere");
    computer.choose("Select Folder", &home.path("stick"));
    app.wait_until_gone(".draft");
    let files = fs::read_dir(home.path("stick")).unwrap().map(|file| file.unwrap().path());
    let saved = files.filter(|path| path.is_file()).max().unwrap();
    let view = home.json(&format!("show {}", saved.display()));
    assert_eq!(view["tables"][0]["players"][0]["rounds"], serde_json::json!([4, 2, null]));
}

#[test]
fn the_night_before_a_leader_prints_with_no_names_and_then_more_come() {
    let computer = Computer::new(Folder::new(), "1400x900");
    computer.home.write("ours/en/players.ftl", "sheet-goal = Be prepared.\n");
    let app = computer.launch(None);
    app.new_event(Room::NoScreen);
    app.click("Add the names later");
    app.sees("What to bring");
    app.click("More");
    app.paste("[name=expected]", "8");
    app.press(ENTER);
    app.wait_until_gone("[aria-label='All tables'] [value='4']");
    app.choose_in_menu("Settings");
    app.click("A table’s own language");
    app.select("dialog .cards label:nth-child(2) select", "es");
    app.click("Your own wording");
    app.click("Use a folder");
    computer.choose("Select Folder", &computer.home.path("ours"));
    app.sees("replace the built-in ones");
    app.click("Close");
    app.click("Print the kit");
    app.click("I don’t know");
    let text = pdf::pages(&eventually("the kit opens", || computer.opened().pop())).concat();
    assert!(text.contains("Be prepared.") && text.contains("Mesa 2") && text.contains("Table 3"));
    app.select("[name=part]", "signs");
    app.select("[aria-label='All tables']", "2");
    app.click("Print only this");
    let sign = pdf::pages(&eventually("the sign opens", || computer.opened().get(1).cloned())).concat();
    assert!(sign.contains("Mesa 2") && !sign.contains("Be prepared."));
    app.choose_in_menu("Settings");
    app.select("[name=ends]", "ladder");
    app.sees("The signs for tables 1, 2");
    app.click_on("dialog[open]:has(.outdated) .push");
    eventually("the choice is taken back", || {
        (app.js("return document.querySelector('[name=ends]').value", serde_json::json!([])) == "circle").then_some(())
    });
    app.click("Close");

    app.click("Back to the evening");
    app.click_on("[name=back]");
    app.paste("#names", &names(16));
    app.click("Add");
    app.sees("Printing is not up to date for table 4.");
    app.click("Use only 3 tables");
    app.sees("16 players at 3 tables");
    app.click_on("[aria-label='Edit: Ada Okafor']");
    app.paste("dialog [name=first]", "Adaeze");
    app.click("Done");
    app.click_on("[aria-label='Edit: Adaeze Okafor']");
    app.click("Watch as an observer");
    app.sees("15 players at 3 tables");
}

#[test]
fn another_leaders_event_is_opened_and_the_wording_copied_out_to_edit() {
    let computer = Computer::new(Folder::with_event(8, ""), "1400x900");
    let home = &computer.home;
    let app = computer.launch(None);
    app.click("Open an event file");
    computer.choose("Open File", &home.event());
    app.sees("8 players at 2 tables");

    fs::create_dir(home.path("stick")).unwrap();
    let copy_out = || {
        app.click("Copy to a folder");
        computer.choose("Select Folder", &home.path("stick"));
    };
    app.choose_in_menu("Settings");
    app.click("Your own wording");
    copy_out();
    app.sees("replace the built-in ones");
    let file = home.path("stick/Tablehop wording/en/players.ftl");
    let edited = fs::read_to_string(&file).unwrap().replace("Get ready", "Be prepared") + "\ntabel = Den\n";
    fs::write(&file, &edited).unwrap();
    copy_out();
    app.wait_for("dialog .error");
    assert_eq!(fs::read_to_string(&file).unwrap(), edited, "a second copy leaves the edits be");
    app.click_on("dialog > .row button");
    app.lead_through("Next: print");
    app.choose_under_more("Print only this");
    assert!(pdf::pages(&eventually("the sheets open", || computer.opened().pop()))[0].contains("Be prepared"));
    app.choose_in_menu("Settings");
    app.sees("messages that Tablehop does not know: tabel");
    app.inspect("wording-warning");
}
