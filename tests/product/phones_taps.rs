//! Double taps, and taps on what has only just appeared.

use serde_json::json;

use crate::support::{
    eventually,
    folder::Folder,
    phone::{Aim, Phone},
    wire::{Served, Wire},
};

/// Taps twice in one place, with the first tap's outcome on the screen before the second.
#[track_caller]
fn double_tap(phone: &Phone, selector: &str, outcome: &str, gap: f64) {
    let aim = phone.aim_at(selector);
    phone.js("window.taken = 0; addEventListener('click', (window.count ??= () => taken++))", json!([]));
    phone.tap(aim);
    phone.sees(outcome);
    phone.tap(Aim { at: aim.at + gap, ..aim });
    let is_on_a_control = "return Boolean(document.elementFromPoint(...arguments).closest('button:enabled'))";
    let taken = phone.js("return taken", json!([]));
    assert!(taken == 1 || phone.js(is_on_a_control, json!([aim.x, aim.y])) == false, "{selector} acted twice");
    phone.sees(outcome);
}

#[test]
fn a_leaders_double_tap_acts_once() {
    let folder = Folder::with_event(8, "--in-order");
    folder.score_all();
    let served = Served::start(folder.command("serve E"));
    let leader = Phone::open(served.link("leader"));
    double_tap(&leader, "[name=next]", "Start game 2", 100.0);
    assert_eq!(folder.json("show E")["game"], 2);

    // The bell sends the movers off, so their moves stay on the board.
    let television = Phone::of_size(served.link("board"), 1280, 720);
    television.sees("Change tables");
    leader.choose_under_more("Ring");
    television.wait_for(".ringing");
    television.sees("Change tables");
    double_tap(&leader, "[name=next]", "Pause", 300.0);
    television.wait_until_gone(".moves");

    leader.choose_in_menu("Phones");
    leader.select("[name=mode]", "table");
    leader.sees("Bots take the empty seats.");
    let _asking = ["Al", "Bo"].map(|name| Wire::joining(&served, name));
    leader.sees("Asking to join: 2");
    double_tap(&leader, "[name=admit]", "Asking to join: 1", 200.0);

    folder.ok("finish E");
    leader.sees("How did it feel?");
    double_tap(&leader, "footer .primary", "Count the hands", 300.0);
    assert_eq!(folder.json("board E")["talk"]["step"], "guesses");
}

#[test]
fn a_players_double_tap_spends_one_card_and_a_button_that_has_just_come_takes_no_tap() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let by_leader = || Wire::to(served.link("leader"), None);
    by_leader().lead_room(json!({ "to": "mode", "mode": "table" }));
    let names = ["Al", "Bo", "Cy"].map(String::from);
    let phone = Phone::open(served.link("join"));
    phone.paste("#name", &names[0]);
    phone.click("Join");
    phone.sees("The leader will let you in.");
    let mut others = [1, 2].map(|at| Wire::joining(&served, &names[at]));
    let phones = by_leader().admit_asking(3);

    by_leader().deal("clown-standoff", &names, &phones);
    for wire in &mut others {
        wire.until(|wire| wire.a_move(0).is_some());
        wire.ok(wire.a_move(0).unwrap());
    }
    double_tap(&phone, ".hand button:nth-child(3)", "Trick 2 of 4", 200.0);
    assert!(phone.hand().len() == 5 && phone.texts(".hand [aria-pressed=true]").is_empty());
    phone.sees("The 3 is the highest card.");

    // A phone that has not read for a while is taken for a locked one.
    let mut others = others.map(|wire| Wire::to(served.link("join"), Some(&wire.seat)));
    by_leader().deal("cheat", &names, &phones);
    phone.sees("Cards in the pile");
    let mut play_others = |until: &str| {
        eventually(until, || {
            for wire in &mut others {
                wire.drain();
                let is_race = wire.view()["race"] == true;
                let choice = wire.view()["actions"].as_array()?.iter().position(|action| action["do"] != "call");
                if let Some(request) =
                    choice.and_then(|choice| wire.a_move(choice)).filter(|_| is_race || phone.texts(until).is_empty())
                {
                    wire.ask(request);
                }
            }
            if until != "[name=call]" {
                phone.js("document.querySelector('[name=pass]')?.click()", json!([]));
            }
            (!phone.texts(until).is_empty()).then_some(())
        });
    };
    play_others("[name=lay]");
    phone.js("document.querySelectorAll('.hand button').forEach((card) => card.click())", json!([]));
    phone.sees("You can lay 4 cards at most.");
    assert_eq!(phone.texts(".hand [aria-pressed=true]").len(), 4);
    let aim = phone.aim_at("[name=lay]");
    phone.tap(aim);
    phone.wait_until_gone("[name=lay]");

    // The finger is on its way down to where "Cheat!" is about to be.
    let early = Aim { x: 40.0, at: aim.at + 1.0, ..aim };
    play_others("[name=call]");
    phone.wait_for_paint();
    let tapped = "addEventListener('click', ({ target, defaultPrevented }) => (window.tapped = [target.name, defaultPrevented]), true)";
    phone.js(tapped, json!([]));
    phone.tap(early);
    assert_eq!(phone.js("return window.tapped", json!([])), json!(["call", true]));
}
