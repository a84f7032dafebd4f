//! Learning a card game under Play, from the screen alone.

use std::collections::BTreeSet;

use crate::support::{browser::file_address, phone::Phone, playing::CARD_GAMES};

/// Goes through every step of the rules, and gives their headings.
fn read_the_steps(phone: &Phone) -> Vec<String> {
    let mut headings = Vec::new();
    loop {
        phone.sees(&format!("Step {} of", headings.len() + 1));
        assert!(phone.has(".step figure svg"), "the step after {headings:?} has no example");
        headings.extend(phone.texts(".step h3"));
        if phone.has("[name=read]") {
            phone.click_on("[name=read]");
            return headings;
        }
        phone.click_on("[name=next-step]");
    }
}

#[test]
fn a_first_game_is_taught_and_has_tips_and_a_second_has_neither() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    for card_game in CARD_GAMES {
        phone.choose_game(card_game, 4, &["Ann"]);
        phone.inspect_for_touch(&format!("touch-choose-{card_game}"));
        phone.click("Deal");
        phone.wait_for(".step");
        phone.inspect_for_touch(&format!("touch-learn-{card_game}"));
        let headings = read_the_steps(&phone);
        assert_eq!(BTreeSet::from_iter(&headings).len(), headings.len(), "{headings:?}");

        phone.hurry_the_bots();
        phone.wait_for(".own.turn .tip");
        phone.inspect(&format!("touch-play-{card_game}"));
        phone.call_time();
        assert_eq!((phone.texts(".outcome .why").len(), phone.texts(".outcome .score").len()), (1, 4));
        phone.inspect(&format!("touch-outcome-{card_game}"));

        phone.click("Play again");
        phone.wait_for(".own.turn");
        assert!(!phone.has(".tip"), "{card_game}");
        phone.click("Games");
    }
}

#[test]
fn the_rules_are_read_from_the_list_as_they_are_chosen_and_can_be_skipped_and_read_later() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    phone.choose_game("seven-card-bridge", 5, &["Ann"]);
    phone.select("[name=trump]", "hearts");
    phone.click("How to play");
    phone.click("Next");
    phone.click("Next");
    phone.sees("Hearts are trumps");
    phone.wait(phone.client.back()).unwrap();
    phone.sees("Who plays?");
    assert!(!phone.has("[name=resume]"), "reading deals nothing");

    phone.click("Deal");
    phone.click("Skip");
    phone.sees("Ann · 0 tricks");
    assert_eq!(phone.texts(".chair").len(), 4, "the form has kept what was chosen");
    phone.click("How to play");
    assert_eq!(read_the_steps(&phone).len(), 4);
    phone.wait_for(".hand");
}
