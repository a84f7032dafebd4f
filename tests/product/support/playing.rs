//! What a player does at a card game, under Play or on a phone.

use serde_json::json;

use super::{app::ESCAPE, eventually, page::Page};

/// The card games, as their buttons are named.
pub const CARD_GAMES: [&str; 4] = ["seven-card-bridge", "cheat", "ragnarok", "clown-standoff"];

impl Page {
    pub fn has(&self, selector: &str) -> bool {
        !self.texts(selector).is_empty()
    }

    /// Chooses a card game under Play, with these people in the first seats, and bots in the rest.
    pub fn choose_game(&self, card_game: &str, players: usize, people: &[&str]) {
        self.click_on(&format!("[name={card_game}]"));
        self.select("[name=players]", &players.to_string());
        for seat in 0..players {
            let row = format!(".seat:nth-child({})", seat + 2);
            self.select(&format!("{row} select"), if seat < people.len() { "person" } else { "easy" });
            if let Some(name) = people.get(seat) {
                self.paste(&format!("{row} input"), name);
            }
        }
    }

    /// Deals the game that has been chosen, and skips the teaching that comes before a first game.
    pub fn deal(&self) {
        self.click_on("[form=game]");
        self.wait_for(".game, [name=skip]");
        if self.has("[name=skip]") {
            self.click_on("[name=skip]");
        }
        self.wait_for(".game");
    }

    /// Opens what a phone has under More, and a laptop in its bar.
    fn open_more(&self) {
        if self.has("[name=more]") {
            self.click_on("[name=more]");
        }
    }

    pub fn hurry_the_bots(&self) {
        self.open_more();
        if !self.has("[type=checkbox]:checked") {
            self.click_on("label:has([type=checkbox])");
        }
        if self.has("dialog[open]") {
            self.press(ESCAPE);
        }
    }

    /// Ends a game under Play as it stands, unless it is over.
    pub fn call_time(&self) {
        self.open_more();
        if self.has("[name=call-time]") {
            self.click_on("[name=call-time]");
            self.click_on("dialog .primary");
        } else {
            self.press(ESCAPE);
        }
        self.wait_for(".outcome");
    }

    /// From now on presses whatever a card game offers, until `selector` appears.
    pub fn keep_playing(&self, selector: &str) {
        self.run_script("player.js", json!([selector]));
    }

    /// Patience runs out only if the game stands still.
    pub fn play_until(&self, selector: &str) {
        self.keep_playing(selector);
        // The page answers when the player stops, or else after a second.
        let look = "return Promise.race([window.player.stopped, new Promise((later) => setTimeout(later, 1000))])";
        let is_there = || self.js(look, json!([])) == true;
        let mut seen = String::new();
        while !is_there() {
            seen = eventually("the game goes on", || Some(self.text()).filter(|text| *text != seen || is_there()));
        }
    }

    pub fn hand(&self) -> Vec<String> {
        let script = "return [...document.querySelectorAll('.hand .card-face')].map((card) => card.ariaLabel)";
        serde_json::from_value(self.js(script, json!([]))).unwrap()
    }

    /// Whatever `uncovered.js` has found wrong since the last call. It must have been started before.
    pub fn layout_problems(&self, name: &str) -> Vec<String> {
        self.wait_for_paint();
        let notes = self.run_script("uncovered.js", json!([]));
        assert!(notes["looks"].as_u64() > Some(0), "{name}");
        notes["problems"].as_array().unwrap().iter().map(|problem| format!("{name}: {problem}")).collect()
    }
}
