//! Long random sequences of every command, valid and not.

use std::{collections::BTreeSet, fs};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablehop_host::{Edit, Host, NewEvent};
use tablehop_tournament::*;

use crate::{
    machine::TestMachine,
    meeting::{leader_screen, open_host, start_app},
    random::{command, person},
};

fn assert_nobody_is_lost_or_doubled(event: &Event) {
    let mut seated: Vec<_> = event.game().tables.iter().flat_map(Table::seated).collect();
    seated.sort();
    if event.stage > Stage::SetUp || !seated.is_empty() {
        assert_eq!(seated, event.with_presence(Presence::Playing).map(|player| player.id).collect::<Vec<_>>());
    }
    assert!(event.game().open_tables().all(|table| table.seated().any(|id| Some(id) == table.dealer)));
    let labels = Labels::of(event);
    assert_eq!(event.players.keys().map(|&id| labels.get(id)).collect::<BTreeSet<_>>().len(), event.players.len());
}

#[test]
fn any_sequence_keeps_the_event_whole() {
    let mut accepted = BTreeSet::new();
    for seed in 0..16 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("e.tablehop");
        let people = (0..6 + seed).map(|_| person(rng)).collect();
        let card_game = CardGame::ALL[seed as usize % 4];
        let new_event =
            NewEvent { seed: Some(seed), card_game, people, practice: seed % 5 == 0, ..NewEvent::default() };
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
    assert_eq!(accepted.len(), 31, "some kind of command never took effect: {accepted:?}");
}
