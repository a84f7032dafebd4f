//! Long random sequences of every command, valid and not.

use std::{collections::BTreeSet, fs};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use tablehop_host::{Beginning, Desk, Host, Request, tournament::*};

fn person(rng: &mut ChaCha8Rng) -> Person {
    let mut word = |words: &[&str]| (*words.choose(rng).unwrap()).to_owned();
    let first = word(&["Ada", "ada", "Émile", "Sam", "Kit", "Wen", "<b>{x}", "محمد", "Bo", "Cy"]);
    Person {
        first,
        last: word(&["", "Li", "Lin", "W."]),
        group: word(&["", "Foxes"]),
        age: rng.random_bool(0.5).then_some(12),
    }
}

/// Mostly about people and tables that exist, so that the sequence gets somewhere.
fn command(event: &Event, rng: &mut ChaCha8Rng) -> Command {
    let id = rng.random_range(0..event.players.len() as u32 + 3);
    let other = rng.random_range(0..event.players.len() as u32 + 3);
    let game = if rng.random_bool(0.8) { event.game_number() } else { rng.random_range(0..5) };
    let table = rng.random_range(0..event.game().tables.len() as u32 + 2);
    let played = event.games.get((game as usize).wrapping_sub(1)).and_then(|game| game.table(table));
    let seats: Vec<u32> = played.map_or(vec![id], |table| table.seats.iter().map(|seat| seat.player).collect());
    let (yes, small) = (rng.random_bool(0.7), rng.random_range(0..7));
    let when = *[When::NextGame, When::Now, When::MidGame].choose(rng).unwrap();
    let pick = Way::Pick { up: *seats.choose(rng).unwrap(), down: *seats.choose(rng).unwrap() };
    let way = *[Way::Counts, Way::Partial, Way::Skip, pick, pick].choose(rng).unwrap();
    match rng.random_range(0..38) {
        0 => {
            let ends = if yes { Ends::Circle } else { Ends::Ladder };
            let rounds = if rng.random_bool(0.8) { event.settings.rounds } else { small };
            Command::Configure {
                settings: Settings { rounds, ends, decks: yes.then_some(small), ..event.settings.clone() },
            }
        }
        1 => Command::ShuffleRules { shuffled: yes },
        2 => Command::Import { people: (0..small).map(|_| person(rng)).collect(), played_before: vec![0, 9] },
        3 => Command::Add { person: person(rng), when },
        4 => Command::Edit { id, person: if yes { person(rng) } else { Person::default() }, played_before: yes },
        5 => Command::Remove { id },
        6 => Command::Attend { ids: vec![id, other], here: yes },
        7 | 8 => Command::Return { id, when },
        9 | 10 => Command::Leave { id },
        11 => Command::Observe { ids: vec![id] },
        12 => Command::Reseat { in_order: rng.random(), anyway: yes },
        13 => Command::Move { id, table, anyway: yes },
        14 => Command::Swap { a: id, b: other, anyway: yes },
        15 => Command::Mend { anyway: yes },
        16 => Command::GoTo {
            stage: *[Stage::SetUp, Stage::Practise, Stage::Collect, Stage::Play].choose(rng).unwrap(),
            anyway: yes,
        },
        17 => Command::Ready { table, ready: yes },
        18 => Command::SheetsBack { table, count: small },
        19 => Command::ClearScores { game, table },
        20 => Command::Settle { table, way },
        21 | 22 => Command::Rotate { game, partial: yes, ways: vec![(table, way)] },
        23 if event.game_number() > 3 => Command::Finish,
        24 => Command::Step { step: *Step::ALL.choose(rng).unwrap() },
        25 => Command::Hands { guess: Guess::Cheating, count: if yes { small } else { u32::MAX } },
        26 => Command::Reveal { shown: yes },
        27 => Command::CardGame { card_game: *CardGame::ALL.choose(rng).unwrap() },
        // Now and then, the kind of result that the card game does not have.
        kind if event.card_game().has_places() != (kind == 28) => {
            let places = [1, 1, 2, 3].map(Some).repeat(8).into_iter().chain([None, Some(0), Some(u32::MAX)]);
            let places: Vec<_> = places.collect();
            let places = seats.iter().map(|&id| Placing { id, place: *places.choose(rng).unwrap() }).collect();
            Command::Places { game, table, places }
        }
        _ => {
            let tricks = [Some(0), Some(1), Some(2), Some(3)].repeat(8).into_iter().chain([None, Some(u32::MAX)]);
            let tricks: Vec<_> = tricks.collect();
            let counts = seats.iter().map(|&id| Count { id, tricks: *tricks.choose(rng).unwrap() }).collect();
            Command::Score { game, table, round: rng.random_bool(0.5).then_some(small), counts, keep: yes }
        }
    }
}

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
        let beginning =
            Beginning { seed: Some(seed), card_game, people, practice: seed % 5 == 0, ..Beginning::default() };
        let mut host = Host::create(&path, beginning).unwrap();
        let mut desk = Desk::new(folder.path().into(), folder.path().join("preferences"));
        desk.handle(Request::Open { path: path.clone() }).unwrap();

        for step in 0..220 {
            let (before, bytes) = (host.event().clone(), fs::read(&path).unwrap());
            // A result starts the games, and setting up needs its share of the sequence too.
            let starts_play = |command: &Command| {
                matches!(
                    command,
                    Command::Score { .. } | Command::Places { .. } | Command::Settle { .. } | Command::Rotate { .. }
                )
            };
            let command =
                std::iter::repeat_with(|| command(&before, rng)).find(|c| step > 50 || !starts_play(c)).unwrap();
            if host.run(command.clone()).is_err() {
                assert!(*host.event() == before && fs::read(&path).unwrap() == bytes, "{command:?}");
            } else if *host.event() != before {
                accepted.insert(serde_json::to_value(&command).unwrap()["do"].to_string());
                let after = host.event().clone();
                assert_nobody_is_lost_or_doubled(&after);
                host.undo().unwrap();
                assert_eq!(*host.event(), before, "{command:?}");
                if rng.random_bool(0.9) {
                    host.redo().unwrap();
                    assert_eq!(*host.event(), after, "{command:?}");
                }
                desk.poll();
                assert_eq!(desk.leader_screen().open.unwrap().view.game, host.event().game_number());
            }
        }
        assert_eq!(Host::open(&path).unwrap().event(), host.event());
    }
    assert_eq!(accepted.len(), 27, "some kind of command never took effect: {accepted:?}");
}
