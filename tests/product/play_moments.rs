//! How the card games look: their big moments, and the cards themselves.

use serde_json::json;

use crate::support::{browser::file_address, phone::Phone};

/// Each card game, with the word that its big moment shouts.
const MOMENTS: [(&str, &str); 4] = [
    ("seven-card-bridge", "Round 1 is over."),
    ("cheat", "Cheat!"),
    ("ragnarok", "Ragnarok!"),
    ("clown-standoff", "Hit!"),
];

/// Counts what is set moving in the spotlight.
const COUNT_MOVES: &str = "const animate = Element.prototype.animate;
    window.moves = 0;
    Element.prototype.animate = function (...given) {
        if (this.closest('.spotlight')) moves++;
        return animate.apply(this, given);
    }";

fn play_to_the_big_moment(phone: &Phone, card_game: &str) {
    phone.choose_game(card_game, 4, &["Ann"]);
    phone.deal();
    phone.hurry_the_bots();
    phone.play_until(".spotlight");
}

#[test]
fn each_game_stages_its_big_moment_and_moves_only_where_motion_is_welcome() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    // The moment may be over by the time that the test looks, so the page notes what it showed.
    let note_moments = "new MutationObserver(() => {
        const lit = document.querySelector('.spotlight');
        if (lit) window.staged = [lit.querySelector('.shout').innerText, Boolean(lit.querySelector('.portrait'))];
    }).observe(document.body, { childList: true, subtree: true })";
    phone.js(note_moments, json!([]));
    phone.js(COUNT_MOVES, json!([]));
    for (card_game, shout) in MOMENTS {
        play_to_the_big_moment(&phone, card_game);
        assert_eq!(phone.js("return staged", json!([])), json!([shout, true]));
        phone.click("Games");
    }
    assert_eq!(phone.js("return moves", json!([])), 0);

    let motion = json!([{ "name": "prefers-reduced-motion", "value": "no-preference" }]);
    phone.devtools("Emulation.setEmulatedMedia", json!({ "features": motion }));
    play_to_the_big_moment(&phone, "clown-standoff");
    assert!(phone.js("return moves", json!([])).as_u64() > Some(0));
}

#[test]
fn no_pip_touches_a_corner_and_a_corners_sign_cannot_be_taken_for_a_pip() {
    let phone = Phone::of_size(&file_address(), 1280, 800);
    phone.click_on("[name=play]");
    phone.choose_game("cheat", 3, &["Ann"]);
    phone.click("A second deck");
    phone.deal();
    let cards = phone.run_script("pips.js", json!([]));
    let cards = cards.as_object().unwrap();
    assert_eq!(cards.len(), 10, "the hand has every rank that has pips");
    for (rank, card) in cards {
        assert!(card["gap"].as_f64() > Some(1.0) && card["corner_to_pip"].as_f64() < Some(0.75), "{rank}: {card}");
    }
}

#[test]
fn ragnaroks_star_covers_nothing_on_its_card() {
    let phone = Phone::open(&file_address());
    phone.click_on("[name=play]");
    phone.choose_game("ragnarok", 4, &["Ann"]);
    phone.deal();
    phone.play_until(".own.turn .counting");
    let is_clear = "return [...document.querySelectorAll('.hand .counting')].map((star) => {
        const a = star.firstElementChild.getBoundingClientRect();
        const signs = [...star.parentElement.querySelectorAll('.card-face :is(path, text)')];
        return signs.map((sign) => sign.getBoundingClientRect())
            .every((b) => b.top >= a.bottom || b.right <= a.left || b.left >= a.right);
    })";
    let stars: Vec<bool> = serde_json::from_value(phone.js(is_clear, json!([]))).unwrap();
    assert!(!stars.is_empty() && !stars.contains(&false), "{stars:?}");
}
