//! The served pages in Firefox and WebKit, whose consoles must stay free of errors.

use serde_json::json;

use crate::support::{
    app::{App, Shell},
    computer::Computer,
    eventually,
    folder::Folder,
    wire::{Served, Wire},
};

fn visit(browser: &App, link: &str) {
    assert_eq!(browser.console_errors(), [""; 0]);
    // Only the part after the # differs between links, and that alone would load no page.
    for address in ["about:blank", link] {
        browser.wait(browser.client.goto(address)).unwrap();
    }
    assert_eq!(browser.console_errors(), [""; 0]);
}

fn every_link_works_in(shell: Shell) {
    let computer = Computer::new(Folder::with_event(8, "--in-order"), "1400x900");
    let home = &computer.home;
    home.score_all();
    home.ok("rotate E");
    let served = Served::start(home.command("serve E"));
    let by_leader = || Wire::to(served.link("leader"), None);
    let browser = computer.start_browser(shell, json!({}));

    visit(&browser, served.link("helper"));
    browser.click_on("#table-1");
    browser.wait_for(".keys");
    visit(&browser, served.link("board"));
    browser.sees_arrive("Ada", 2);
    visit(&browser, served.link("leader"));
    browser.sees("Start game 2");
    browser.click("Somebody came or left");
    browser.sees("8 players at 2 tables");
    browser.choose_in_menu("Phones");
    browser.sees("Replace this link");

    by_leader().lead_room(json!({ "to": "mode", "mode": "table" }));
    visit(&browser, served.link("join"));
    browser.paste("#name", "Al");
    browser.click("Join");
    let mut phones = by_leader().admit_asking(1);
    phones.resize(4, json!(null));
    for (card_game, until) in
        [("seven-card-bridge", ".won"), ("cheat", ".claim"), ("ragnarok", ".hand"), ("clown-standoff", ".why")]
    {
        by_leader().deal(card_game, &["Al", "Bo", "Cy", "Di"].map(String::from), &phones);
        browser.wait_until_gone(".outcome");
        browser.play_until(until);
        by_leader().lead_room(json!({ "to": "call-time" }));
        browser.wait_for(".outcome");
    }

    home.score_all();
    home.ok("finish E");
    visit(&browser, served.link("board"));
    let lead = |command| by_leader().run(command);
    lead(json!({ "do": "reveal", "shown": true }));
    let mut heading = Vec::new();
    let cues = by_leader().screen["app"]["open"]["evening"]["cues"].take();
    for step in cues.as_array().unwrap().iter().filter_map(|cue| cue["moment"].get("step")) {
        lead(json!({ "do": "step", "step": step }));
        heading = eventually("the step shows", || Some(browser.texts(".scene h2")).filter(|now| *now != heading));
        let height = "return document.querySelector('.scene :is(.fit, svg)').getBoundingClientRect().height";
        eventually(&step.to_string(), || (browser.js(height, json!([])).as_f64() > Some(200.0)).then_some(()));
    }
    assert_eq!(browser.console_errors(), [""; 0]);

    browser.js("document.body.insertAdjacentHTML('beforeend', '<p style=\"color: red\"></p>')", json!([]));
    eventually("a blocked style is noticed", || (!browser.console_errors().is_empty()).then_some(()));
}

#[test]
fn every_link_works_in_firefox() {
    every_link_works_in(Shell::Firefox);
}

#[test]
fn every_link_works_in_webkit() {
    every_link_works_in(Shell::WebKit);
}
