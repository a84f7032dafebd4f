//! A whole meeting led from one phone, at 360×640.

use serde_json::json;

use crate::support::{
    AWKWARD,
    browser::file_address,
    eventually,
    folder::{Folder, each},
    names,
    phone::Phone,
    repository,
};

fn from_menu(phone: &Phone, words: &str) {
    phone.click_on("[name=menu]");
    phone.click(words);
}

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
    phone.sees("A child is upset");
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
    phone.click("New event");
    phone.paste("#names", &names(8));
    phone.click_on("[name=add]");
    ["Next: print", "What goes into the kit", "Change the plan", "Games by the clock"]
        .into_iter()
        .for_each(|words| phone.click(words));
    phone.sees("sheets of paper");
    phone.inspect_for_touch("touch-plan");
    ["Next: set up", "start practising", "No printer?", "Table 2"].into_iter().for_each(|words| phone.click(words));
    phone.sees("until the bell");
    phone.inspect_for_touch("touch-carried-sheet");
    phone.click("Close");
    phone.sees("Take this device");
    ["Close", "Next: collect", "Start the silent games"].into_iter().for_each(|words| phone.click(words));
    phone.click_on("button#table-1");
    phone.click("More");
    phone.inspect_for_touch("touch-large-totals");
    phone.tap_counts(&[40, 3, 0, 9]);
    phone.wait_until_gone(".keypad");
    phone.sees("Waiting for table 2");

    // By the clock, no sum tells whether a leaver is on the slip.
    phone.click_on("button#table-2");
    phone.wait_for(".keys");
    let leaver = phone.texts(".grid bdi").remove(0);
    phone.click_on("[name=tables]");
    phone.click("Somebody came or left");
    phone.click(names(8).lines().find(|full_name| full_name.starts_with(&leaver)).unwrap());
    phone.sees(&format!("Take {leaver} aside"));
    phone.click("Back to the meeting");
    phone.click_on("button#table-2");
    phone.tap_counts(&[7, 5, 3]);
    phone.sees(&format!("Does the slip have a number for {leaver}?"));
    phone.inspect_for_touch("touch-absence-question");
    phone.click("Yes");
    phone.sees(&format!("{leaver} · Total"));
    phone.tap_counts(&[7, 5, 3, 1]);
    phone.sees("Every table is in.");
}

fn prepare(phone: &Phone) {
    phone.click("New event");
    phone.inspect_for_touch("touch-players-empty");
    phone.choose_file("Open a roster", &repository().join("crates/roster/tests/rosters/adult-column.csv"));
    phone.wait_for("dialog");
    phone.inspect_for_touch("touch-roster");
    phone.click("Cancel");
    phone.paste("#names", &format!("{}\n{AWKWARD}\nMaximiliane Featherstonehaugh", names(12)));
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
    phone.click("Make the print kit");
    phone.sees("in your downloads");
    phone.inspect_for_touch("touch-print");
    for (button, page) in [("Next: set up", "welcome"), ("start practising", "practise"), ("Next: collect", "collect")]
    {
        phone.click(button);
        phone.wait_for(&format!("nav [name={page}][aria-current]"));
        phone.inspect_for_touch(&format!("touch-{page}"));
    }
    phone.click("Start the silent games");
}

fn play(phone: &Phone) {
    phone.wait_for("button#table-1");
    phone.inspect_for_touch("touch-games");
    let words_end = "return [...document.querySelectorAll('details[open] p')][0].getBoundingClientRect().bottom";
    assert!(phone.js(words_end, json!([])).as_f64() < Some(500.0), "the words to say need no scrolling");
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
    phone.sees("Every table is in.");

    phone.click_on("[name=rotate]");
    phone.inspect_for_touch("touch-rotation");
    let mut moves = phone.texts("dialog .move");
    phone.click("Move them");
    phone.sees("Game 2 of");
    phone.inspect_for_touch("touch-calls");
    phone.click_on("[name=hold-up]");
    phone.inspect_for_touch("touch-hold-up");
    // They are held up in the order of their names, which tells nobody who won.
    while !moves.is_empty() {
        let [name, table] = [".held-up bdi", ".held-up > span"].map(|part| phone.texts(part).concat());
        let listed = moves.iter().position(|step| step.ends_with(&format!("{name} → {table}")));
        moves.remove(listed.unwrap_or_else(|| panic!("{name}, {table}: {moves:?}")));
        phone.click_on(".held-up");
    }
    phone.wait_until_gone(".held-up");

    phone.click("Totals only");
    phone.click_on("button#table-3");
    phone.inspect_for_touch("touch-keypad-totals");
    phone.click_on("[name=tables]");
    enter(phone, 1, &[5, 4, 3, 2, 1]);
    enter(phone, 2, &[5, 4, 3, 2, 1]);
    enter(phone, 3, &[12, 5, 3, 1]);
    phone.click("Somebody came or left");
    phone.inspect_for_touch("touch-players-late");
    phone.click("Back to the meeting");
    from_menu(phone, "Board here");
    phone.wait_for(".flipped .board");
    phone.inspect_for_touch("touch-board");
    phone.click("Leave the board");
    from_menu(phone, "My screen is projected");
    phone.click_on("[name=menu]");
    phone.click_on("[name=finish]");
}

fn talk(phone: &Phone) {
    for words in ["How did it feel?", "What happened?"] {
        phone.sees(words);
        phone.click("Next");
    }
    phone.sees("Count the hands");
    phone.inspect_for_touch("touch-talk");
    phone.click("Reveal the secret");
    phone.click("Show it on the board");
    for page in 4..12 {
        phone.sees(&format!("{page} of 12"));
        let turns: &[&str] = match page {
            5 => &["Turn over table 1", "Turn all over"],
            6 => &["Show the answer"],
            _ => &[],
        };
        turns.iter().for_each(|words| phone.click(words));
        phone.inspect_for_touch(&format!("touch-talk-{page}"));
        phone.click("Next");
    }
}

#[test]
fn the_card_games_fit_a_phone() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    for card_game in ["seven-card-bridge", "cheat", "ragnarok", "clown-standoff"] {
        phone.click_on(&format!("[name={card_game}]"));
        phone.inspect_for_touch(&format!("touch-choose-{card_game}"));
        phone.click("Deal");
        phone.wait_for(".hand");
        phone.inspect(&format!("touch-play-{card_game}"));
        phone.click("Call time");
        phone.sees("as it stands");
        phone.click("Call time");
        phone.wait_for(".outcome");
        phone.inspect(&format!("touch-outcome-{card_game}"));
        phone.click("Games");
    }
}
