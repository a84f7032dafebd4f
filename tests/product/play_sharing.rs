//! Several people play a card game on one device.

use serde_json::json;

use crate::support::{
    app::{ENTER, ESCAPE, Shell},
    browser::file_address,
    computer::Computer,
    folder::Folder,
    page::Page,
    phone::{Aim, Phone},
};

/// A phone on which this card game has been dealt to these people, and to no bot.
fn shared_phone(card_game: &str, people: &[&str]) -> Phone {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    phone.choose_game(card_game, people.len(), people);
    phone.deal();
    phone
}

fn no_hand_is_shown(page: &Page) -> bool {
    !page.has(".hand, .chair .card-face[role=img]")
}

/// The name of whoever is looking at their cards.
fn looker(page: &Page) -> String {
    page.wait_for(".hand");
    page.texts(".who bdi").concat()
}

/// Whoever's turn it is in Cheat lays their first card. This gives their name.
fn lay_a_card(page: &Page) -> String {
    page.click_on(".primary[name=look]");
    let name = looker(page);
    page.click_on(".hand button");
    page.click_on(".primary[name=lay]");
    page.wait_for("[name=call]");
    name
}

#[test]
fn a_peek_goes_through_the_hand_over_and_costs_nobody_their_call() {
    let phone = shared_phone("cheat", &["Sam", "Sam", "Ann"]);
    let layer = lay_a_card(&phone);
    let others: Vec<_> = ["Sam 1", "Sam 2", "Ann"].into_iter().filter(|&name| name != layer).collect();
    assert_eq!(others.len(), 2, "{layer} is told apart");
    let shown_keys = "return [...document.querySelectorAll('kbd')].map((key) => key.checkVisibility())";
    assert_eq!(phone.js(shown_keys, json!([])), json!([false, false, false]));

    phone.click("Peek");
    phone.sees("Everyone else, look away!");
    assert!(no_hand_is_shown(&phone));
    assert_eq!(phone.texts("[name=look]"), others);
    phone.inspect("sharing-who-peeks");
    phone.click_on("[name=look]");
    assert_eq!(looker(&phone), others[0]);
    assert_eq!(phone.texts(".chair [name=call]").len(), 2, "the other can still call");

    phone.click("Hide my cards");
    phone.wait_until_gone(".hand");
    assert_eq!(phone.texts(".chair [name=call]").len(), 2, "hiding lets no chance go");

    phone.click("Peek");
    phone.click_on("[name=look]");
    phone.wait_for(".hand");
    phone.click_on(&format!("[name=call][aria-label*='{}']", others[1]));
    phone.sees(&format!("{} calls “Cheat!”", others[1]));
    assert!(no_hand_is_shown(&phone));

    // The next person is shown the card that was turned up, however long the hand-over takes.
    phone.wait_until_gone(".spotlight");
    phone.sees("Since your last turn");
    assert_eq!(phone.texts(".recap .card-face").len(), 1);
    phone.inspect("sharing-recap");
}

#[test]
fn a_slow_second_tap_lets_no_call_go() {
    let phone = shared_phone("cheat", &["Ann", "Ben", "Cy"]);
    phone.play_until(".primary[name=lay]");
    // This is the part of the button that is about to be "Nobody calls".
    let aim = Aim { x: 220.0, ..phone.aim_at("[name=lay]") };
    phone.tap(aim);
    phone.wait_for("[name=pass]");
    phone.wait_for_paint();
    let note_tap = "addEventListener('click', ({ target, defaultPrevented }) =>
        (window.tapped = [target.closest('button').name, defaultPrevented]), true)";
    phone.js(note_tap, json!([]));
    phone.tap(Aim { at: aim.at + 900.0, ..aim });
    assert_eq!(phone.js("return window.tapped", json!([])), json!(["pass", true]));
}

#[test]
fn no_slip_at_the_keyboard_makes_a_call_or_loses_one() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.click_on("[name=play]");
    app.choose_game("cheat", 3, &["Ann", "Ben", "Cy"]);
    app.deal();
    app.click_on(".primary[name=look]");
    app.click_on(".hand button");
    app.js("document.querySelector('[name=lay]').focus()", json!([]));
    app.press(ENTER);
    app.wait_for("[name=call]");
    app.wait_for(".own:focus");
    app.press(ENTER);

    let key = app.texts("[name=call] kbd").remove(0);
    app.click("Call time");
    app.press(&key);
    app.press("n");
    app.press(ESCAPE);
    app.wait_until_gone("dialog[open]");

    // This is the last key's doing only if the claim is still open, and that seat has not called.
    let other_key = app.texts("[name=call] kbd").remove(1);
    app.press(&other_key);
    app.sees(&format!("{} calls “Cheat!”", ["Ann", "Ben", "Cy"][other_key.parse::<usize>().unwrap() - 1]));
}

#[test]
fn in_ragnarok_a_swapped_hand_is_explained_and_an_offer_goes_through_the_hand_over() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    phone.choose_game("ragnarok", 4, &["Ann", "Ben", "Cy", "Di"]);
    phone.select("[name=offers]", "on");
    phone.deal();
    phone.play_until(".own.turn .hand [aria-label^='jack' i]");
    let swapper = looker(&phone);
    phone.click_on(".hand button:has([aria-label^='jack' i])");
    phone.wait_for("[name=exchange]");
    let rival = phone.texts(".chair:has([name=exchange]) .name").remove(0);
    phone.click_on("[name=exchange]");
    phone.sees(" is next.");

    phone.play_until(".remark:not(.tip)");
    assert_eq!(looker(&phone), rival);
    phone.sees(&format!("{swapper} swapped hands with you."));
    phone.inspect("sharing-swapped");

    phone.play_until("[name=want]");
    phone.click_on("[name=want]");
    phone.sees("Everyone else, look away!");
    assert!(no_hand_is_shown(&phone));
    phone.click_on("[name=look]");
    phone.sees("Pick a card to hand to");
    phone.click("Hide my cards");
    phone.wait_for("[name=want]");
    assert_eq!(phone.texts("[name=want]").len(), 2);
}

#[test]
fn the_pies_need_no_hand_over_and_a_double_enter_draws_one() {
    let phone = shared_phone("clown-standoff", &["Ann", "Ben", "Cy"]);
    phone.sees("Over to Ann.");
    phone.play_until("button.pie");
    phone.wait_for(".pie:focus");
    phone.js("window.taken = 0; addEventListener('click', () => taken++)", json!([]));
    // The page is told when each press came, however long the test takes.
    let now = phone.now();
    for delay in [0.0, 200.0] {
        let timestamp = (now + delay) / 1000.0;
        for kind in ["keyDown", "keyUp"] {
            let key = json!({ "type": kind, "key": "Enter", "text": "\r", "timestamp": timestamp });
            phone.devtools("Input.dispatchKeyEvent", key);
        }
        phone.wait_for(".pie:focus");
    }
    assert_eq!(phone.js("return taken", json!([])), 1);

    phone.click_on("button.pie:last-child");
    phone.wait_for(".line > :last-child [aria-label=Dodge], .spotlight");
    phone.play_until(".outcome, [name=look]");
    assert!(phone.has(".outcome"));
}
