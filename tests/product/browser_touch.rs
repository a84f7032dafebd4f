//! A whole meeting led from one phone, at 360×640.

use serde_json::json;

use crate::support::{
    AWKWARD,
    browser::file_address,
    eventually,
    folder::{Folder, each},
    leading::Room,
    names,
    phone::Phone,
    repository,
};

/// One tap for the table and one for each count. The keypad then closes by itself.
fn enter(phone: &Phone, table: u32, counts: &[u32]) {
    phone.click_on(&format!("button#table-{table}"));
    phone.tap_counts(counts);
    phone.wait_until_gone(".keypad");
}

#[test]
fn a_leader_with_only_a_phone_runs_a_whole_meeting() {
    let phone = Phone::open(&file_address());
    phone.sees("Only players’ and helpers’ phones need the desktop app.");
    let watch_locks = "const request = navigator.wakeLock.request.bind(navigator.wakeLock);
        navigator.wakeLock.request = (kind) => ((window.keptAwake = kind), request(kind))";
    phone.js(watch_locks, json!([]));
    phone.inspect_for_touch("touch-start");
    phone.click("Help");
    phone.select("dialog select", "7-trouble.md");
    phone.sees("Somebody is upset");
    phone.inspect_for_touch("touch-help");
    phone.click("Close");
    prepare(&phone);
    assert_eq!(phone.js("return window.keptAwake", json!([])), "screen");
    play(&phone);
    talk(&phone);

    phone.click("Close the event");
    phone.sees("14 players · finished");
    phone.inspect_for_touch("touch-start-again");
    phone.click_on("[name=save-copy]");
    let copy = eventually("the copy comes", || {
        phone.downloads().into_iter().find(|file| file.extension().unwrap() == "tablehop")
    });
    let folder = Folder::new();
    std::fs::copy(copy, folder.event()).unwrap();
    let mut totals = each(&folder.json("show E")["tables"][2]["players"], |seat| seat["total"].as_u64().unwrap());
    totals.sort();
    assert_eq!(totals, [1, 3, 5, 12]);
    phone.click("Delete");
    phone.inspect_for_touch("touch-delete");
    phone.click("Delete it for good");
    phone.wait_until_gone("li");
}

#[test]
fn a_phone_shows_each_table_its_sheet_and_takes_large_totals_by_the_clock() {
    let phone = Phone::open(&file_address());
    phone.new_event(Room::NoScreen);
    phone.paste("#names", &names(8));
    phone.click_on("[name=add]");
    phone.choose_in_menu("Settings");
    phone.click("Change the plan");
    phone.click("Games by the clock");
    phone.inspect_for_touch("touch-plan");
    phone.close_dialog();
    phone.lead_through("Next: print");
    phone.choose_under_more("What goes into the kit");
    phone.sees("pieces of paper");
    phone.inspect_for_touch("touch-print-options");
    phone.click("Back to the evening");
    phone.click("I have no printer");
    phone.lead_through("Next: start the practice");
    phone.click("Show a table the rules");
    phone.click("Table 2");
    phone.sees("until the bell");
    phone.inspect_for_touch("touch-carried-sheet");
    phone.click("Close");
    phone.sees("Take this device");
    phone.close_dialog();
    phone.lead_through("Start game 1");
    phone.click_on("button#table-1");
    phone.click("More");
    phone.inspect_for_touch("touch-large-totals");
    phone.tap_counts(&[40, 3, 0, 9]);
    phone.wait_until_gone(".keypad");
    phone.sees("Table 1 done");

    // By the clock, no sum tells whether a leaver is on the slip.
    phone.click_on("button#table-2");
    phone.wait_for(".keys");
    let leaver = phone.texts(".grid bdi").remove(0);
    phone.click_on("[name=tables]");
    phone.click("Somebody came or left");
    phone.click(names(8).lines().find(|full_name| full_name.starts_with(&leaver)).unwrap());
    phone.sees(&format!("Take {leaver} aside"));
    phone.click("Back to the evening");
    phone.click_on("button#table-2");
    phone.tap_counts(&[7, 5, 3]);
    phone.sees(&format!("Do the table’s scores have a number for {leaver}?"));
    phone.inspect_for_touch("touch-absence-question");
    phone.click("Yes");
    phone.sees(&format!("{leaver} · Total"));
    phone.tap_counts(&[7, 5, 3, 1]);
    phone.sees("All the results are typed.");
}

fn prepare(phone: &Phone) {
    phone.new_event(Room::NoScreen);
    phone.inspect_for_touch("touch-players-empty");
    phone.choose_file("Open a roster", &repository().join("crates/roster/tests/rosters/adult-column.csv"));
    phone.wait_for("dialog");
    phone.inspect_for_touch("touch-roster");
    phone.click("Cancel");
    phone.paste("#names", &format!("{}\n{AWKWARD}\nMaximiliane Featherstonehaugh", names(12)));
    phone.sees("14 players found");
    phone.inspect_for_touch("touch-typed");
    phone.click_on("[name=add]");
    phone.sees("14 players at 3 tables");
    phone.inspect_for_touch("touch-players");
    phone.click("Edit");
    phone.inspect_for_touch("touch-person");
    phone.click("Cancel");
    phone.click_on("[name=menu]");
    phone.inspect_for_touch("touch-menu");
    phone.click("Settings");
    phone.inspect_for_touch("touch-settings");
    phone.click("Close");
    phone.click("Next: print");
    phone.click("Print the kit");
    phone.inspect_for_touch("touch-print-sides");
    phone.click("I don’t know");
    phone.sees("in your downloads");
    phone.inspect_for_touch("touch-print");
    for (button, cue) in [("Next: welcome", "welcome"), ("Next: start", "practise"), ("Next: end", "collect")] {
        phone.lead_through(button);
        phone.inspect_for_touch(&format!("touch-{cue}"));
    }
    phone.click("Start game 1");
}

fn play(phone: &Phone) {
    phone.wait_for("button#table-1");
    phone.inspect_for_touch("touch-games");
    enter(phone, 1, &[2, 1, 1, 1, 0].repeat(3));
    enter(phone, 2, &[0, 0, 1, 1, 3].repeat(3));

    // A sum that is off keeps the keypad open, and half a column outlasts a reload.
    phone.click_on("button#table-3");
    phone.tap_counts(&[3, 2, 2, 1, 3, 2]);
    phone.sees("That adds up to 8, not 7.");
    phone.inspect_for_touch("touch-keypad");
    phone.click("Keep it");
    phone.wait_until_stored(r#"":"2""#);
    phone.reload();
    phone.sees("not saved yet");
    enter(phone, 3, &[2, 0, 4, 1, 1, 1]);
    phone.sees("All the results are typed.");

    phone.click("Next: who moves");
    phone.sees("Start game 2");
    let mut moves = phone.texts(".calls .moves li");
    assert_eq!(moves.len(), 6);
    phone.inspect_for_touch("touch-calls");
    phone.click_on("[name=hold-up]");
    phone.inspect_for_touch("touch-hold-up");
    // They are held up in the order of their names, which tells nobody who won.
    while !moves.is_empty() {
        let [name, table] = [".held-up bdi", ".held-up > span"].map(|part| phone.texts(part).concat());
        let listed = moves.iter().position(|step| step.starts_with(&format!("{name} → {table}")));
        moves.remove(listed.unwrap_or_else(|| panic!("{name}, {table}: {moves:?}")));
        phone.click_on(".held-up");
    }
    phone.wait_until_gone(".held-up");

    phone.lead_through("Start game 2");
    phone.enter_results("Totals only");
    phone.click_on("button#table-3");
    phone.inspect_for_touch("touch-keypad-totals");
    phone.click_on("[name=tables]");
    enter(phone, 1, &[5, 4, 3, 2, 1]);
    enter(phone, 2, &[5, 4, 3, 2, 1]);
    enter(phone, 3, &[12, 5, 3, 1]);
    phone.click("Somebody came or left");
    phone.inspect_for_touch("touch-players-late");
    phone.click("Back to the evening");
    phone.set_room(Room::Mirrored);
    phone.wait_for(".mirror .board");
    phone.inspect_for_touch("touch-mirrored");
    phone.set_room(Room::NoScreen);
    phone.click_on("[name=more]");
    phone.inspect_for_touch("touch-more");
    phone.click("Go to the talk now");
}

fn talk(phone: &Phone) {
    phone.sees("How did it feel?");
    phone.next();
    phone.sees("Count the hands");
    phone.inspect_for_touch("touch-talk");
    phone.click("Reveal the secret");
    phone.confirm_the_reveal();
    for (step, title) in (3..).zip([
        "I played a trick on you",
        "Each table’s rules",
        "Who takes this trick?",
        "The answer depends on the table",
        "When did you notice?",
        "Whose rules won?",
        "Where we went",
        "Where does this happen for real?",
        "What will we do for the next newcomer?",
    ]) {
        phone.sees(title);
        phone.inspect_for_touch(&format!("touch-talk-{step}"));
        phone.next();
    }
}
