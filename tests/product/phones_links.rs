//! The leader's and helpers' links in real Chromium, beside the real app.

use serde_json::{Value, json};

use crate::{
    phones_browser::{link, turn_phones_on},
    support::{computer::Computer, eventually, folder::Folder, leading::Room, phone::Phone, wire::Served},
};

fn enter(phone: &Phone, table: u32, counts: &[u32]) {
    phone.click_on(&format!("button#table-{table}"));
    phone.tap_counts(counts);
}

fn rounds_of_ada(folder: &Folder) -> Value {
    let players = folder.json("show E")["tables"][0]["players"].take();
    players.as_array().unwrap().iter().find(|player| player["id"] == 1).unwrap()["rounds"].clone()
}

#[test]
fn results_that_are_entered_while_the_laptop_is_down_outlast_a_reload_and_arrive_once() {
    let computer = Computer::new(Folder::with_event(8, "--in-order"), "1400x900");
    let home = &computer.home;
    home.ok("score E --table 2 --round 1 5=7 6=0 7=0 8=0");
    let app = computer.launch(Some(&home.event()));
    turn_phones_on(&app);
    let address = link(&app, "helper");
    let helper = Phone::open(&address);
    helper.click_on("#table-1");
    drop(app);
    helper.sees("No connection.");
    helper.tap_counts(&[4, 1, 1, 1, 3, 2, 1, 1, 5]);
    helper.sees("Not sent yet.");
    helper.inspect_for_touch("link-unsent");
    helper.wait(helper.client.goto("about:blank")).unwrap();

    let app = computer.launch(None);
    helper.wait(helper.client.goto(&address)).unwrap();
    eventually("both rounds arrive", || (rounds_of_ada(home) == json!([4, 3, null])).then_some(()));
    helper.sees("not saved yet");
    app.click("Undo: result");
    app.sees("Undone");
    assert_eq!(rounds_of_ada(home), json!([4, null, null]));

    // The game ends with a count still on the phone.
    home.ok("rotate E --partial");
    helper.sees("Game 1 ended before these counts for table 1 were saved: Ada 5.");
    helper.inspect_for_touch("link-leftovers");

    app.close_event();
    app.sees("Leaving the event turns the phones off.");
    app.click("Go ahead anyway");
    helper.sees("No connection.");
}

#[test]
fn nothing_that_a_helper_types_or_has_sent_vanishes_unasked() {
    let folder = Folder::with_event(8, "--in-order");
    folder.ok("score E --table 2 --round 1 5=7 6=0 7=0 8=0");
    let served = Served::start(folder.command("serve E"));
    let helper = Phone::open(served.link("helper"));
    enter(&helper, 1, &[4, 1, 1, 1, 3, 2, 1, 1, 2, 2, 2, 1]);
    helper.sees("Table 1 done");
    assert_eq!(rounds_of_ada(&folder), json!([4, 3, 2]));

    // A late arrival changes nothing that was sent. A correction of the first round does.
    folder.ok("add E Abe --now");
    folder.ok("score E --table 2 --round 2 5=7 6=0 7=0 8=0");
    helper.sees("●●○");
    assert!(!helper.text().contains("Somebody has changed"));
    folder.ok("score E --table 1 --round 1 1=1 2=4 3=1 4=1");
    helper.sees("Somebody has changed what you sent.");
    helper.inspect_for_touch("link-helper");

    helper.click("Totals only");
    helper.click_on("#table-2");
    helper.sees("Entered by round.");
    assert!(helper.texts(".keys").is_empty());
    helper.inspect_for_touch("link-replace");
    helper.click("Go on with those");
    helper.tap_counts(&[3]);
    folder.ok("add E Aaron --now");
    helper.sees("Aaron");
    assert_eq!(helper.texts(".asked"), ["José · Round 3"]);
    helper.tap_counts(&[1, 1, 0]);
    helper.sees("Aaron · Round 3");

    helper.wait(helper.client.back()).unwrap();
    helper.sees("not saved yet");
    helper.click("By round");
    helper.click_on("#table-2");
    folder.ok("score E --table 2 --round 3 5=5 6=0 7=0 8=0 10=0");
    helper.sees("Aaron");
    helper.tap_counts(&[0]);
    helper.sees("Somebody else has entered a result");
    helper.sees("Round 3: Aaron 0, João 0, José 0, Mary 5");
    helper.inspect_for_touch("link-clash");
    helper.click("Use mine");
    helper.sees("Table 2 done");
    assert_eq!(folder.json("show E")["tables"][1]["players"][1]["rounds"][2], 3);
}

#[test]
fn the_leaders_link_runs_the_whole_meeting_with_the_apps_own_screens() {
    let computer = Computer::new(Folder::with_event(8, "--in-order"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    turn_phones_on(&app);
    let first_link = link(&app, "leader");
    let [leader, helper] = [&first_link, &link(&app, "helper")].map(|link| Phone::open(link));
    let television = Phone::of_size(&link(&app, "board"), 1280, 720);
    app.set_room(Room::Mirrored);
    app.wait_until_gone("[name=link-leader]");
    app.open_board();

    leader.sees("8 players at 2 tables");
    assert!(leader.texts("[name=print]").is_empty() && !leader.text().contains("roster file"));
    leader.inspect_for_touch("link-players");
    leader.paste("#names", "Kit");
    leader.click_on("[name=add]");
    leader.sees("9 players at 2 tables");
    leader.click("Undo");
    leader.lead_through("Next: start the practice");
    app.sees("Turn your rule sheet over");
    leader.choose_under_more("Table 1");
    leader.close_dialog();
    television.wait_for(".ready");
    leader.lead_through("Start game 1");
    television.sees("Silence");
    television.wait_for("[role=timer]");
    leader.inspect_for_touch("link-games");

    // The leader is half way through a round on the laptop when a helper sends it.
    app.click_on("#table-1 input");
    app.press("14");
    enter(&helper, 1, &[4, 1, 1, 1]);
    eventually("the laptop has it", || (app.texts("#table-1 input")[2] == "1").then_some(()));
    app.click_on("#table-1 input:nth-of-type(4)");
    app.press("1");
    app.sees("Somebody else has entered a result");
    app.click("Use mine");

    leader.enter_results("Totals only");
    enter(&leader, 2, &[3, 3, 6, 9]);
    leader.sees("Table 2 done");
    leader.click("Next: who moves");
    leader.select("dialog li:first-child [name=way]", "partial");
    leader.sees("→ table 2 Most tricks (4).");
    leader.inspect_for_touch("link-rotation");
    leader.click_on("dialog .primary");
    app.on_board(|| app.sees_arrive("Zoë", 1));
    // It asks for reduced motion, and so gets the lists.
    television.sees("Zoë 1");
    assert!(television.texts(".move").contains(&"Zoë 1".into()) && television.texts(".map").is_empty());
    television.inspect("television");

    leader.choose_in_menu("Phones");
    leader.click_on("[name=link-leader]");
    leader.inspect_for_touch("link-phones");
    leader.click("Replace this link");
    leader.click("Replace this link");
    eventually("the link changes", || (leader.js("return location.href", json!([])) != first_link).then_some(()));
    leader.reload();
    leader.sees("Start game 2");
    Phone::open(&first_link).sees("This link no longer works.");

    leader.choose_under_more("Go to the talk now");
    leader.lead_to_the_reveal();
    app.on_board(|| app.sees("I played a trick on you"));
    leader.inspect_for_touch("link-talk");
    leader.choose_under_more("Take the reveal back");
    television.wait_for(".bars");

    app.choose_in_menu("Phones");
    app.click("Turn phones off");
    leader.sees("No connection.");
}
