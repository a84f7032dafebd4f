//! People and commands drawn by lot.

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use tablehop_tournament::*;

/// Two pixels.
const LOGO: &str = "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAAD0lEQVR4nGM4IScnV2EDAAdLAdeBEtMQAAAAAElFTkSuQmCC";

fn lines(count: u32) -> Vec<String> {
    (0..count).map(|line| format!(" <b>{{ $x }} {line}")).collect()
}

pub fn person(rng: &mut ChaCha8Rng) -> Person {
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
pub fn command(event: &Event, rng: &mut ChaCha8Rng) -> Command {
    let id = PlayerId(rng.random_range(0..event.players.len() as u32 + 3));
    let other = PlayerId(rng.random_range(0..event.players.len() as u32 + 3));
    let game = if rng.random_bool(0.8) { event.game_number() } else { rng.random_range(0..5) };
    let table = TableNumber(rng.random_range(0..event.game().tables.len() as u32 + 2));
    let played = event.games.get((game as usize).wrapping_sub(1)).and_then(|game| game.table(table));
    let played = played.filter(|table| !table.seats.is_empty());
    let seats: Vec<PlayerId> = played.map_or(vec![id], |table| table.seats.iter().map(|seat| seat.player).collect());
    let yes = rng.random_bool(0.7);
    let small = rng.random_range(0..7);
    let when = *[When::NextGame, When::Now, When::MidGame].choose(rng).unwrap();
    let pick = RankingMethod::Pick { up: *seats.choose(rng).unwrap(), down: *seats.choose(rng).unwrap() };
    let way = *[RankingMethod::Counts, RankingMethod::Partial, RankingMethod::Skip, pick, pick].choose(rng).unwrap();
    let slide = Slide { step: *Step::ALL.choose(rng).unwrap(), question: if yes { 0 } else { small as usize } };
    match rng.random_range(0..45) {
        0 => {
            let ends = if yes { Ends::Circle } else { Ends::Ladder };
            let rounds = if rng.random_bool(0.8) { event.settings.rounds } else { small };
            let settings = [
                Setting::Rounds(rounds),
                Setting::Ends(ends),
                Setting::Movers(small % 3),
                Setting::Ties(if yes { TieRule::FewestMoves } else { TieRule::Alphabet }),
                Setting::Rings(small % 4),
                Setting::Decks(yes.then_some(small)),
                Setting::Expected(yes.then_some(small * 5)),
            ];
            Command::Configure { setting: settings.choose(rng).unwrap().clone() }
        }
        1 => Command::ShuffleRules { shuffled: yes },
        2 => Command::Import {
            people: (0..small).map(|_| person(rng)).collect(),
            played_before: vec![0, 9],
            identified: vec![],
        },
        3 => Command::Add { person: person(rng), when },
        4 => {
            let Person { first, last, group, age } = if yes { person(rng) } else { Person::default() };
            let mut details = vec![Detail::First(first), Detail::Last(last), Detail::Group(group), Detail::Age(age)];
            details.extend([Detail::PlayedBefore(yes), Detail::Stays(small < 3)]);
            Command::Edit { id, details }
        }
        5 if small == 0 => Command::SwapNames,
        5 => Command::Remove { id },
        6 => Command::Attend { ids: vec![id, other], here: yes },
        7 | 8 => Command::Return { id, when },
        9 | 10 => Command::Leave { id },
        11 => Command::Observe { ids: vec![id] },
        12 => Command::Reseat { in_order: rng.random(), anyway: yes },
        13 => Command::Move { id, table, anyway: yes },
        14 => Command::Swap { a: id, b: other, anyway: yes },
        15 => Command::Rebalance { anyway: yes },
        16 => Command::GoTo {
            stage: *[Stage::SetUp, Stage::Practise, Stage::Collect, Stage::Play].choose(rng).unwrap(),
            anyway: yes,
        },
        17 => Command::Ready { table, ready: yes },
        18 => Command::SheetsBack { table, count: small },
        19 if small < 2 => Command::CallTime,
        19 => Command::ClearScores { game, table },
        20 => Command::Settle { table, way },
        21 | 22 => Command::Rotate { game, partial: yes, ways: vec![TableMethod { table, way }] },
        23 if event.game_number() > 3 => Command::Finish,
        24 => Command::Step(slide),
        25 => Command::Hands { guess: Guess::Cheating, count: if yes { small } else { u32::MAX } },
        26 => Command::Reveal { shown: yes },
        27 => Command::CardGame { card_game: *CardGame::ALL.choose(rng).unwrap() },
        38 => {
            let tag = yes.then(|| (*["ar", "de", "!"].choose(rng).unwrap()).to_owned());
            Command::Edit { id, details: vec![Detail::Language(tag)] }
        }
        39 => Command::Timing {
            field: if small > 3 { TimingField::ByTheClock(!yes) } else { TimingField::Game(Some(small)) },
        },
        40 => Command::Questions { step: *Step::ALL.choose(rng).unwrap(), lines: yes.then(|| lines(small * 2)) },
        41 => Command::Logo { logo: yes.then(|| serde_json::from_value(LOGO[small as usize..].into()).unwrap()) },
        42 if small < 2 => Command::Agree { id: small, field: ActionField::Owner(lines(2).concat()) },
        42 if small == 2 => Command::ReportText { text: ReportText::Aims, lines: lines(if yes { 2 } else { 40 }) },
        42 if small < 5 => Command::ShowNote { slide, on_board: yes },
        42 => Command::Note { slide, lines: lines(small), seen: lines(1) },
        // Seats that are given up do not come back, so most sequences must do without this for long.
        43 => Command::SelfMoving { on: small < 2 },
        44 if small == 0 => Command::BeginGame { anyway: yes },
        44 if small == 1 => Command::TablesInUse { count: rng.random_range(0..6) },
        44 => Command::GamesTonight { games: if yes { small } else { u32::MAX } },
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
