//! Play on a phone of 360×640, either way up: every size of table, alone and shared, in the four languages.

use serde_json::json;
use tablehop_games::CardGame;

use crate::support::{browser::file_address, phone::Phone};

/// Each size of table is played in one of these. German has the longest words, and gets each game's largest table.
const LANGUAGES: [&str; 4] = ["de", "fr", "es", "en"];
const PEOPLE: [&str; 2] = ["Maximiliane-Wilhelmine", "Wolfgang Amadeus"];

#[test]
fn every_action_and_the_newest_news_are_whole_on_an_upright_phone() {
    check_every_table(360, 640);
}

#[test]
fn every_action_and_the_newest_news_are_whole_on_a_phone_on_its_side() {
    check_every_table(640, 360);
}

/// The buttons below the form or the rules that do not show all of their words.
fn cut_buttons(phone: &Phone) -> Vec<String> {
    let script = "return [...document.querySelectorAll('footer button')]
        .filter((button) => button.scrollWidth > button.clientWidth || button.getBoundingClientRect().right > innerWidth)
        .map((button) => `cut: ${button.innerText}`)";
    serde_json::from_value(phone.js(script, json!([]))).unwrap()
}

fn check_every_table(width: u32, height: u32) {
    let phone = Phone::of_size(&file_address(), width, height);
    phone.wait_for("[name=play]");
    phone.run_script("uncovered.js", json!([]));
    let mut found = Vec::new();
    for (turn, language) in LANGUAGES.into_iter().enumerate() {
        phone.select("[name=language]", language);
        phone.wait_for(&format!("html[lang={language}]"));
        phone.click_on("[name=play]");
        for card_game in CardGame::ALL {
            for size in card_game.players().rev().skip(turn).step_by(LANGUAGES.len()) {
                let card_game = json!(card_game).as_str().unwrap().to_owned();
                let people = &PEOPLE[..1 + size % 2];
                let name = format!("play-layout-{width}-{language}-{card_game}-{size}");
                phone.choose_game(&card_game, size, people);
                found.extend(cut_buttons(&phone));
                phone.deal();
                play_a_while(&phone);
                phone.save_picture(&name);
                phone.call_time();
                found.extend(phone.layout_problems(&name));
                phone.click_on("[name=games]");
            }
        }
        phone.wait_for("[form=game]");
        phone.click_on("header button");
    }
    assert!(found.is_empty(), "{found:#?}");
}

/// Plays until the game's big moment, or until the news has changed often enough for the usual moves to have come up.
fn play_a_while(phone: &Phone) {
    phone.hurry_the_bots();
    let mark_when_long = "const news = document.querySelector('.newest');
        let changes = 0;
        new MutationObserver(() => news.classList.toggle('enough', ++changes > 24))
            .observe(news, { characterData: true, childList: true, subtree: true })";
    phone.js(mark_when_long, json!([]));
    phone.play_until(".spotlight, .enough");
}
