//! The card games in a browser: a second tab, the Back button, and what the form remembers.

use serde_json::json;

use crate::support::{
    app::Shell, browser::file_address, computer::Computer, eventually, folder::Folder, page::Page, phone::Phone,
};

fn play_the_first_card(page: &Page, then: &str) {
    page.click_on(".hand .playable");
    page.sees(then);
}

#[test]
fn a_second_tab_follows_the_game_and_its_stale_move_overwrites_nothing() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.click_on("[name=play]");
    app.choose_game("clown-standoff", 3, &["Ann"]);
    app.deal();
    let [first, second] = app.open_second_tab();
    app.click_on("[name=play]");
    app.click("Continue");
    play_the_first_card(&app, "Trick 2 of 4");

    app.turn_to(&first);
    app.sees("Trick 2 of 4");
    app.wait_for(".hand .playable");
    app.stop_following_other_tabs();
    app.turn_to(&second);
    play_the_first_card(&app, "Trick 3 of 4");
    play_the_first_card(&app, "Trick 4 of 4");
    let hand = app.hand();

    app.turn_to(&first);
    app.sees("Trick 2 of 4");
    app.click_on(".hand .playable:last-child");
    app.sees("Trick 4 of 4");
    assert_eq!(app.hand(), hand);
    app.turn_to(&second);
    app.reload();
    app.sees("Trick 4 of 4");
    assert_eq!(app.hand(), hand);
}

#[test]
fn back_goes_from_the_table_to_the_games_and_from_there_to_the_first_screen() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    phone.deal();
    let hand = phone.hand();
    phone.wait(phone.client.back()).unwrap();
    phone.click("Continue");
    phone.wait_for(".hand");
    assert_eq!(phone.hand(), hand);

    phone.wait(phone.client.back()).unwrap();
    phone.click_on("[name=cheat]");
    phone.wait(phone.client.back()).unwrap();
    phone.wait_for("[name=play]");
}

#[test]
fn the_second_deck_goes_when_the_table_no_longer_needs_it() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    for (players, cards) in [(10, 104), (4, 52)] {
        phone.choose_game("cheat", players, &["Ann"]);
        phone.deal();
        // Cards are counted at the seats and in the pile.
        let counted = "return [...document.querySelectorAll('.note, .standing > p')]
            .reduce((sum, { innerText }) => sum + Number(innerText.match(/\\d+/)), 0)";
        eventually("every card is there", || (phone.js(counted, json!([])) == cards).then_some(()));
        phone.click("Games");
    }
}
