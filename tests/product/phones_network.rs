//! Real browsers on a hall's network: sockets that are refused, connections that stall, a TV, and a change of address.

use serde_json::json;

use crate::{
    phones_browser::{link, turn_phones_on},
    support::{
        app::Shell,
        computer::Computer,
        eventually,
        folder::Folder,
        phone::Phone,
        proxy::{Faults, Proxy},
        wire::{Served, Wire},
    },
};

fn without_sockets() -> Faults {
    Faults { refused: vec!["/socket"], ..Faults::default() }
}

/// The phone joins the one table, and is dealt 7 Card Bridge with the lead.
fn deal_to(phone: &Phone, served: &Served) {
    let by_leader = || Wire::to(served.link("leader"), None);
    by_leader().lead_room(json!({ "to": "mode", "mode": "table" }));
    phone.paste("#name", "Al");
    phone.click("Join");
    let mut phones = by_leader().admit_asking(1);
    phones.resize(4, json!(null));
    by_leader().deal("seven-card-bridge", &["Al", "Bo", "Cy", "Di"].map(String::from), &phones);
    phone.wait_for(".hand");
}

#[test]
fn a_phone_whose_socket_is_refused_plays_a_game_and_stays_awake_only_while_it_plays() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let proxy = Proxy::before(&served, without_sockets());
    let phone = Phone::open(&proxy.link(served.link("join")));
    deal_to(&phone, &served);

    // What Safari asks of a video before it keeps the screen on.
    let is_awake = "const video = document.querySelector('video');
        return !video.paused && !video.muted && !video.loop && video.webkitAudioDecodedByteCount > 0 && video.videoWidth > 0";
    eventually("the video plays", || (phone.js(is_awake, json!([])) == true).then_some(()));
    let rewinds =
        "return new Promise((done) => document.querySelector('video').onseeked = ({ target }) => done(target.ended))";
    assert_eq!(phone.js(rewinds, json!([])), false);

    phone.play_until(".won");
    phone.inspect("polling");
    assert!(proxy.refusals() > 0);
    let mut leader = Wire::to(served.link("leader"), None);
    leader.lead_room(json!({ "to": "call-time" }));
    leader.lead_room(json!({ "to": "mode", "mode": "paper" }));
    phone.wait_until_gone("video");
}

#[test]
fn the_board_needs_no_socket_in_firefox_or_webkit() {
    for shell in [Shell::Firefox, Shell::WebKit] {
        let computer = Computer::new(Folder::with_event(8, "--in-order"), "1400x900");
        let served = Served::start(computer.home.command("serve E"));
        let proxy = Proxy::before(&served, without_sockets());
        let browser = computer.start_browser(shell, json!({}));
        browser.wait(browser.client.goto(&proxy.link(served.link("board")))).unwrap();
        browser.sees("Find your table");
        computer.home.score_all();
        computer.home.ok("rotate E");
        browser.sees_arrive("Ada", 2);
        assert!(proxy.refusals() > 0);
    }
}

#[test]
fn a_result_arrives_once_through_a_network_that_stalls_and_drops() {
    for faults in [Faults::default(), without_sockets()] {
        let folder = Folder::with_event(8, "--in-order");
        folder.ok("score E --table 2 --round 1 5=7 6=0 7=0 8=0");
        let served = Served::start(folder.command("serve E"));
        let proxy = Proxy::before(&served, faults);
        let helper = Phone::open(&proxy.link(served.link("helper")));
        let rounds_of_ada = || folder.json("show E")["tables"][0]["players"][0]["rounds"].take();
        helper.click_on("button#table-1");

        // The first round may be saved, but the phone never hears so. The second goes nowhere.
        proxy.change(|faults| faults.is_deaf = true);
        helper.tap_counts(&[4, 1, 1, 1]);
        proxy.change(|faults| faults.is_stalled = true);
        helper.tap_counts(&[3, 2, 1, 1]);
        helper.sees("No connection.");
        proxy.change(|faults| faults.is_deaf = false);
        proxy.change(|faults| faults.is_stalled = false);
        proxy.drop_connections();
        eventually("both rounds arrive", || (rounds_of_ada() == json!([4, 3, null])).then_some(()));
        helper.wait_until_gone(".offline");
        assert!(!helper.text().contains("Keep theirs"));
        folder.ok("undo E");
        folder.ok("undo E");
        assert_eq!(rounds_of_ada(), json!([null, null, null]));
    }
}

#[test]
fn a_page_that_gets_no_further_says_why_and_carries_on_when_it_can() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let proxy = Proxy::before(&served, Faults { refused: vec!["/socket", "/polling", "/Board-"], ..Faults::default() });
    let phone = Phone::open(&proxy.link(served.link("board")));
    phone.sees("The leader’s computer does not answer.");
    phone.inspect("unreachable");
    proxy.change(|faults| faults.refused = vec!["/Board-"]);
    let refusals = proxy.refusals();
    eventually("the board's code is lost", || (proxy.refusals() > refusals + 1).then_some(()));
    proxy.change(|faults| faults.refused.clear());
    let shows_board = "return document.body?.innerText.includes('Find your table')";
    let look = || phone.wait(phone.client.execute(shows_board, Vec::new())).ok();
    eventually("the page loads itself again", || (look()? == true).then_some(()));
    phone.console_errors();

    let as_older_browser = |script: &str, link: &str| {
        phone.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
        for address in ["about:blank", served.link(link)] {
            phone.wait(phone.client.goto(address)).unwrap();
        }
    };
    as_older_browser("delete Array.prototype.toSorted", "helper");
    phone.sees("This browser is too old for this link.");
    as_older_browser("CSS.supports = () => false", "board");
    phone.sees("dieser Browser zu alt");
}

#[test]
fn a_tv_is_paired_by_its_code_and_one_click_reseats_everybody_after_a_change_of_address() {
    let computer = Computer::new(Folder::with_event(8, "--in-order"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    turn_phones_on(&app);
    app.click("Phones cannot connect?");
    app.sees("any phone’s hotspot will do");
    app.select("[name=mode]", "tournament");
    app.sees("For 9 phones");
    let join = link(&app, "join");
    let bare = join.split_once("/#").unwrap().0;
    app.sees(&format!("sudo ufw allow {}/tcp", bare.rsplit(':').next().unwrap()));
    app.click("Phones cannot connect?");

    let tv = Phone::of_size(bare, 1280, 720);
    tv.wait_for(".pairing");
    tv.inspect("tv-code");
    app.click("Board");
    app.sees(&format!("type only {}", bare.trim_start_matches("http://")));
    app.wait_for("[name=pair]");
    app.inspect("phones-pairing");
    app.click(&format!("Show the board on {}", tv.texts(".pairing")[0]));
    tv.wait_for(".board");
    tv.sees("Find your table");
    drop(tv);

    // A change of address starts the server anew, and leaves every phone without its token.
    let pick_names = || {
        let join = link(&app, "join");
        let pick = |id: u32| {
            let mut phone = Wire::to(&join, None);
            phone.ok(json!({ "ask": "join", "player": id, "name": "" }));
            phone
        };
        [1, 2, 3].map(pick)
    };
    let before = pick_names();
    app.sees("Asking to join: 3");
    app.click("Admit all");
    app.wait_until_gone("[name=admit]");
    app.click("Turn phones off");
    app.click("Turn phones on");
    drop(before);
    let mut after = pick_names();
    app.sees("Put them back in their seats (3)");
    app.inspect("phones-returning");
    app.click("Put them back in their seats (3)");
    for phone in &mut after {
        phone.until(|wire| wire.screen["table"] == 1);
    }
}
