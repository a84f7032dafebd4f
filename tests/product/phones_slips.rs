//! A leader's slips during a tournament on phones, in the real app and on real phones.

use serde_json::json;

use crate::{
    phones_browser::{admit_all, choose_seat, link, turn_phones_on},
    support::{app::ENTER, computer::Computer, folder::Folder, leading::Room, names, phone::Phone, wire::Wire},
};

#[test]
fn a_call_of_time_and_a_removal_are_undone_and_the_one_pause_is_on_every_page() {
    let computer = Computer::new(Folder::with_event(8, "--in-order --rounds 1"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    turn_phones_on(&app);
    app.select("[name=mode]", "tournament");
    let join = link(&app, "join");
    let ada = Phone::open(&join);
    let is_notice_seen = "const notice = Object.assign(document.createElement('div'), { id: 'not-started' });
        const { visibility } = getComputedStyle(document.body.appendChild(notice));
        notice.remove();
        return visibility === 'visible'";
    assert_eq!(ada.js(is_notice_seen, json!([])), false, "the notice for an old browser does not flash");
    ada.click("Ada");
    // Table 2 waits for its one phone, so the game cannot end by itself.
    let mut mary = Wire::to(&join, None);
    mary.ok(json!({ "ask": "join", "player": 5, "name": "" }));
    app.sees("Asking to join: 2");
    admit_all(&app);
    app.sees("Undo: admission (Ada +1)");
    app.click("Show the rules");
    ada.play_until(".hand");
    app.click("Take the rules away");
    app.sees("Not every table is ready.");
    app.click("Take the rules away");
    ada.sees("Game 1");
    ada.wait_for(".own.turn");

    app.click_on("[name=clock-start]");
    app.click("Pause the room");
    ada.sees("The leader has paused the game.");
    ada.wait_until_gone(".own.turn");
    let hand = ada.hand();
    ada.inspect("slips-phone-paused");
    app.sees("Paused");
    app.inspect("slips-paused");
    app.click("Back to the evening");
    app.sees("Your phones keep the score.");
    assert!(!app.text().contains("slip") && app.texts(".cell").is_empty());
    app.choose_under_more("Ring the bell");
    app.inspect("slips-cue");
    app.choose_under_more("Correct a result");
    app.sees("The phones fill these in by themselves.");
    app.inspect("slips-results");
    app.click_on("[name=phones]");
    let leader = Phone::open(&link(&app, "leader"));
    leader.sees("Paused");
    leader.inspect_for_touch("slips-leaders-link");

    app.click("Call time");
    app.sees("This ends the game at every table");
    app.click("Call time");
    ada.wait_for(".outcome");
    leader.click("Resume");
    app.sees("Game 2 of");
    ada.sees("Game 2");
    ada.play_until(".played");
    app.click("Undo: time called");
    app.sees("take every table back to game 1");
    app.inspect("slips-question");
    app.click_on(".faults .warning button");
    app.sees("Undone: time called");
    app.inspect("slips-undone");
    app.click("Resume");
    ada.sees("Game 1");
    ada.wait_for(".own.turn");
    assert_eq!(ada.hand(), hand);

    app.click("Pause the room");
    choose_seat(&app, "Ada");
    app.click("Remove the player");
    ada.sees("This phone is not in the game now.");
    ada.inspect("slips-phone-removed");
    app.click("Undo: player removed (Ada)");
    ada.wait_for(".hand");
    assert!(ada.hand() == hand && ada.texts("[name=sheet]").is_empty());

    app.click("Back to the evening");
    app.set_room(Room::Mirrored);
    app.wait_for(".mirror [name=clock-resume]");
    app.inspect("slips-mirrored");
    app.click("Resume");
    ada.wait_for(".own.turn");
}

#[test]
fn a_mistyped_child_is_offered_her_name_and_is_made_one_with_it_and_an_undone_rotation_waits() {
    let folder = Folder::with_roster(&format!("{}\nFatima Noor", names(8)), "--in-order --rounds 1");
    let computer = Computer::new(folder, "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    turn_phones_on(&app);
    app.select("[name=mode]", "tournament");
    let phone = Phone::open(&link(&app, "join"));
    phone.paste("#name", "Fatma");
    phone.click("Join");
    phone.sees("Then tap your name. Fatima");
    phone.inspect("slips-phone-lookalike");
    app.click("Somebody new");
    phone.sees("Go to table");
    app.click("Show the rules");
    phone.play_until(".hand");

    choose_seat(&app, "Fatma");
    app.click("Correct the name");
    app.paste("[name=first]", "Fatima");
    app.press(ENTER);
    app.wait_for("[name=merge]");
    app.inspect("slips-merge");
    app.click("This is Fatima Noor");
    app.sees("Undo: two names made one (Fatima)");
    let people = computer.home.json("show E")["people"].to_string();
    assert!(people.matches("\"first\":\"Fat").count() == 1 && people.contains("Noor"), "{people}");

    app.click("Take the rules away");
    app.sees("Not every table is ready.");
    app.click("Take the rules away");
    phone.sees("Game 1");
    phone.play_until(".alone");
    phone.play_until(".played");
    app.click("Undo: change of tables");
    app.click_on(".faults .warning button");
    app.sees("the phones wait for you");
    phone.sees("The leader starts the next game.");
    app.inspect("slips-rotation-undone");
    app.click("Back to the evening");
    app.wait_for("[name=next]");
    app.sees("the phones wait for you");
    assert!(app.texts(".say").is_empty());
    app.inspect("slips-rotation-undone-cue");
    app.click_on("[name=phones]");
    app.wait_for("[name=go-on]");
    app.click("Next: who moves");
    phone.sees("Game 2");
}
