//! Long random sequences of every command, valid and not.

use std::{collections::BTreeSet, fs};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tablehop_host::{Edit, Host, NewEvent};
use tablehop_tournament::*;

use crate::{
    machine::TestMachine,
    meeting::{Meeting, leader_screen, open_host, start_app},
    random::{command, person},
};

fn assert_nobody_is_lost_or_doubled(event: &Event) {
    let mut seated: Vec<_> = event.game().tables.iter().flat_map(Table::seated).collect();
    seated.sort();
    if event.game().is_unnamed() {
        assert!(event.self_moving && seated.is_empty() && event.stage > Stage::SetUp);
        assert!(event.players.values().all(|player| !matches!(player.presence, Presence::Waiting { .. })));
    } else if event.stage > Stage::SetUp || !seated.is_empty() {
        assert_eq!(seated, event.with_presence(Presence::Playing).map(|player| player.id).collect::<Vec<_>>());
    }
    assert!(event.game().open_tables().all(|table| table.seated().any(|id| Some(id) == table.dealer)));
    let labels = Labels::of(event);
    assert_eq!(event.players.keys().map(|&id| labels.get(id)).collect::<BTreeSet<_>>().len(), event.players.len());
}

#[test]
fn any_sequence_keeps_the_event_whole() {
    let mut accepted = BTreeSet::new();
    for seed in 0..18 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("e.tablehop");
        let self_moving = seed >= 16;
        let people = if self_moving { Vec::new() } else { (0..6 + seed).map(|_| person(rng)).collect() };
        let card_game = CardGame::ALL[seed as usize % 4];
        let new_event = NewEvent {
            seed: Some(seed),
            card_game,
            people,
            self_moving,
            practice: seed % 5 == 0,
            ..NewEvent::default()
        };
        let mut host = Host::create(TestMachine::new(), &path, new_event).unwrap();
        let app = start_app(TestMachine::new(), folder.path());
        app.open(path.clone()).unwrap();

        for step in 0..260 {
            let before = host.event().clone();
            let bytes = fs::read(&path).unwrap();
            // A result starts the games, and setting up needs its share of the sequence too.
            let starts_play = |command: &Command| {
                matches!(
                    command,
                    Command::Score { .. } | Command::Places { .. } | Command::Settle { .. } | Command::Rotate { .. }
                )
            };
            let command =
                std::iter::repeat_with(|| command(&before, rng)).find(|c| step > 50 || !starts_play(c)).unwrap();
            // Few sequences come to the talk by themselves.
            let command = if step == 220 { Command::Finish } else { command };
            if host.run(command.clone()).is_err() {
                assert!(*host.event() == before && fs::read(&path).unwrap() == bytes, "{command:?}");
            } else if *host.event() != before {
                accepted.insert(serde_json::to_value(&command).unwrap()["do"].to_string());
                let after = host.event().clone();
                assert_nobody_is_lost_or_doubled(&after);
                host.edit(Edit::Undo).unwrap();
                assert_eq!(*host.event(), before, "{command:?}");
                if rng.random_bool(0.9) {
                    host.edit(Edit::Redo).unwrap();
                    assert_eq!(*host.event(), after, "{command:?}");
                }
                app.look_for_changes();
                assert_eq!(leader_screen(&app)["open"]["view"]["game"], host.event().game_number());
            }
        }
        assert_eq!(open_host(&path).event(), host.event());
    }
    assert_eq!(accepted.len(), 40, "some kind of command never took effect: {accepted:?}");
}

/// A request about the cues or the clock, an Undo or a Redo, or any command.
fn request(meeting: &Meeting, event: &Event, rng: &mut ChaCha8Rng) -> Value {
    let edit = |edit| json!({ "ask": "edit", "edit": edit, "spare_paper": false, "may_reveal": true });
    match rng.random_range(0..16) {
        0..6 => json!({ "ask": "next", "from": meeting.moment(), "anyway": rng.random_bool(0.7) }),
        6 => json!({ "ask": "back" }),
        7 => json!({ "ask": "no-printer", "on": rng.random_bool(0.5) }),
        8 => json!({ "ask": "clock", "action": if rng.random() { json!("stop") } else { json!({ "start": 1 }) } }),
        9 => edit(json!({ "ask": "undo" })),
        10 => edit(json!({ "ask": "redo" })),
        _ => edit(json!({ "ask": "run", "command": command(event, rng) })),
    }
}

#[test]
fn whatever_is_done_between_presses_next_leads_to_the_cue_that_it_named() {
    let mut stages = BTreeSet::new();
    for seed in 0..12 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let people = (0..seed % 3 * 7).map(|_| person(rng)).collect();
        let card_game = CardGame::ALL[seed as usize % 4];
        let practice = seed % 5 == 1;
        let meeting = Meeting::begin(NewEvent { seed: Some(seed), card_game, people, practice, ..NewEvent::default() });
        for _ in 0..90 {
            let event = open_host(&meeting.path("e.tablehop")).event().clone();
            let before = meeting.evening();
            assert!(before["cues"].as_array().unwrap().contains(&before["current"]), "seed {seed}: {before}");
            assert!(event.talk.revealed || !meeting.moment().tells_the_secret());
            assert_eq!(meeting.moment().stage(), event.stage);
            stages.insert((event.stage, event.game().is_unnamed()));

            let request = request(&meeting, &event, rng);
            let outcome = meeting.attempt(request.clone());
            if request["ask"] == "next" {
                let has_gone_on = outcome.is_ok_and(|reply| reply["is"] == "done") && !before["next"].is_null();
                let expected = if has_gone_on { &before["next"] } else { &before["current"]["moment"] };
                assert_eq!(json!(meeting.moment()), *expected, "seed {seed}: {request}");
            }
        }
    }
    assert_eq!(stages.len(), 9, "some stage was never reached, with seats or without: {stages:?}");
}
