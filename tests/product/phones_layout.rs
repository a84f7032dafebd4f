//! Every card game at every size of table on a phone of 360×640, either way up, with long names that begin alike.

use serde_json::json;
use tablehop_games::CardGame;

use crate::support::{
    eventually,
    folder::Folder,
    phone::Phone,
    wire::{Served, Wire, running},
};

/// Enough moves for every kind to come up, in the games that can go on for ever.
const MOVES: u64 = 70;

fn long_names(count: usize) -> Vec<String> {
    let starts = ["Maximiliane-Wilhelmine", "Wolfgang Amadeus M"];
    (0..count).map(|at| format!("{}{}", starts[at % 2], ["a", "e", "i", "o", "u"][at / 2])).collect()
}

/// The scripted phones each make any move that is theirs, until the first of them sees what is wanted.
fn play_until(others: &mut [Wire], is_enough: impl Fn(&Wire) -> bool) {
    let mut lot = 0;
    while !is_enough(&others[0]) {
        let step = others[0].view()["step"].clone();
        eventually("the game goes on", || {
            for wire in others.iter_mut() {
                wire.drain();
                lot += 1;
                if let Some(request) = wire.a_move(lot * 7 + lot / 3) {
                    wire.ask(request);
                }
            }
            (others[0].view()["step"] != step || is_enough(&others[0])).then_some(())
        });
    }
}

#[test]
fn nothing_that_matters_is_covered_at_any_table_on_an_upright_phone() {
    check_every_table(360, 640);
}

#[test]
fn nothing_that_matters_is_covered_at_any_table_on_a_phone_on_its_side() {
    check_every_table(640, 360);
}

fn check_every_table(width: u32, height: u32) {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let by_leader = || Wire::to(served.link("leader"), None);
    by_leader().lead_room(json!({ "to": "mode", "mode": "table" }));
    let names = long_names(10);
    let phone = Phone::of_size(served.link("join"), width, height);
    phone.paste("#name", &names[0]);
    phone.click("Join");
    phone.sees("The leader will let you in.");
    let asking: Vec<_> = names[1..].iter().map(|name| Wire::joining(&served, name)).collect();
    let phones = by_leader().admit_asking(names.len());
    let seats: Vec<_> = asking.into_iter().map(|wire| wire.seat.clone()).collect();
    phone.run_script("uncovered.js", json!([]));

    let mut found = Vec::new();
    for (card_game, size) in CardGame::ALL.into_iter().flat_map(|game| game.players().map(move |size| (game, size))) {
        let is_extreme = [card_game.players().min(), card_game.players().max()].contains(&Some(size));
        let card_game = json!(card_game).as_str().unwrap().to_owned();
        let name = format!("layout-{width}-{card_game}-{size}");
        let mut others: Vec<_> =
            seats[..size - 1].iter().map(|seat| Wire::to(served.link("join"), Some(seat))).collect();
        let mut leader = by_leader();
        leader.deal(&card_game, &names[..size], &phones[..size]);
        phone.wait_until_gone(".outcome");
        phone.wait_for(".hand");
        others[0].until(|wire| wire.view()["step"].is_u64() && wire.view()["places"].is_null());
        phone.keep_playing(".outcome");
        let has_reached =
            |wire: &Wire, step| wire.view()["step"].as_u64() > Some(step) || !wire.view()["places"].is_null();
        play_until(&mut others, |wire| has_reached(wire, 2 * size as u64));
        phone.save_picture(&name);
        // The later kinds of move are seen at the tables with the least and the most room to spare.
        if is_extreme {
            play_until(&mut others, |wire| has_reached(wire, MOVES));
        }
        by_leader().lead_room(json!({ "to": "call-time" }));
        phone.wait_for(".outcome");
        phone.save_picture(&format!("{name}-end"));
        found.extend(phone.layout_problems(&name));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn seven_who_dispute_a_trick_see_every_card_beside_the_doodle() {
    let folder =
        Folder::with_roster(&format!("{}\nAl", long_names(10).join("\n").replace(' ', "-")), "--in-order --tables 2");
    let served = Served::start(folder.command("serve E"));
    let (mut leader, mut others) = served.admit(11, 2);
    others.truncate(6);
    let phone = Phone::open(served.link("join"));
    phone.paste("#name", "Maximiliane-Wilhelminey");
    phone.click("Join");
    leader.admit_asking(1);
    // Setting up has seated all twelve anew, so the first table is put together by hand.
    for id in 1..=12 {
        let table = if (7..=11).contains(&id) { 2 } else { 1 };
        leader.ask(running(json!({ "do": "move", "id": id, "table": table, "anyway": true })));
    }
    leader.go_to("play");
    phone.wait_for(".hand");
    phone.run_script("uncovered.js", json!([]));
    phone.keep_playing(".doodle");
    play_until(&mut others, |wire| wire.screen["scene"]["doodle"].is_array());
    phone.wait_for(".doodle");
    phone.inspect("layout-dispute");
    assert_eq!(phone.texts(".played").len(), 7);
    assert_eq!(phone.layout_problems("dispute"), [""; 0]);

    phone.js("document.querySelector('.middle').append('.'); document.querySelector('.own').style.marginTop = '-60px'; document.querySelector('.own').style.position = 'relative'", json!([]));
    assert!(phone.layout_problems("covered on purpose").iter().any(|problem| problem.contains("newest")));
}
