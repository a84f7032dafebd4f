//! What holds for the pages of every kit, in each built-in language and on both sizes of paper.

use rand::SeedableRng;
use tablehop_tournament::{CardGame, Change, Command, Detail, Person, PlayerId, Settings, TieRule, decide};

use super::*;
use crate::text::SMALLEST_TYPE;

const LANGUAGES: [&str; 4] = ["en", "de", "es", "fr"];

fn run(event: &mut Event, command: Command) {
    for change in decide(event, command, &mut rand_chacha::ChaCha8Rng::seed_from_u64(1)).unwrap() {
        event.apply(&change);
    }
}

/// A practice event, which fills in its own results. Its first player has the longest name that there can be.
fn event_of(players: usize, card_game: CardGame, settings: Settings) -> Event {
    let mut event = Event::default();
    event.apply(&Change::Settings(settings));
    event.apply(&Change::Practice);
    run(&mut event, Command::CardGame { card_game });
    let name = |number| if number == 0 { "Wolfram".repeat(14) } else { format!("Player{number}") };
    let people = (0..players).map(|number| Person { first: name(number), ..Person::default() }).collect();
    run(&mut event, Command::Import { people, played_before: Vec::new(), identified: Vec::new() });
    run(&mut event, Command::Edit { id: PlayerId(2), details: vec![Detail::Stays(true)] });
    event
}

fn pages_of(event: &Event, job: &PrintJob) -> Vec<Page> {
    let event = &event_to_print(event, job);
    let wording = Wording::default();
    let mut printer = Printer::new(event, &wording, job.paper, Fonts::Given(Vec::new()));
    lay_out(&mut printer, job, &tables_to_print(event, job), &Occasion::default()).unwrap()
}

fn small_texts(event: &Event, job: &PrintJob) -> BTreeSet<String> {
    let pages = pages_of(event, job);
    let small = pages.iter().flat_map(Page::blocks).filter(|block| block.size < SMALLEST_TYPE);
    let text = |block: &crate::text::Block| block.glyphs.iter().take(30).map(|glyph| &*glyph.text).collect::<String>();
    small
        .map(|block| format!("{:?}, {}: {} pt, {}", job.part, event.settings.language, block.size, text(block)))
        .collect()
}

#[test]
fn nothing_is_set_smaller_than_nine_points() {
    let mut small = BTreeSet::new();
    for (turn, card_game) in CardGame::ALL.into_iter().enumerate() {
        for (position, language) in LANGUAGES.into_iter().enumerate() {
            let settings = Settings {
                language: language.into(),
                title: "A long title ".repeat(7),
                troop: "A long troop ".repeat(7),
                audience: [Audience::Children, Audience::Adults][(turn + position) % 2],
                rounds: [3, 5][position % 2],
                movers: 2,
                ties: TieRule::FewestMoves,
                rings: 2,
                ..Settings::default()
            };
            let mut event = event_of(16, card_game, settings);
            let kinds = SheetKind::all_for(card_game);
            let kit = PrintJob { copies: kinds.len() as u32, sheets: kinds, ..PrintJob::new(Part::Kit, Paper::Letter) };
            let mut with_every_note = event.clone();
            run(&mut with_every_note, Command::SelfMoving { on: true });
            small.extend(small_texts(&with_every_note, &kit));
            run(&mut event, Command::BeginGame { anyway: true });
            for game in 1..12 {
                run(&mut event, Command::Rotate { game, partial: false, ways: Vec::new() });
            }
            small.extend(small_texts(&event, &PrintJob::new(Part::Moves, Paper::A4)));
            run(&mut event, Command::Finish);
            for part in [Part::Scores, Part::Report, Part::Summary, Part::Journeys] {
                small.extend(small_texts(&event, &PrintJob::new(part, Paper::A4)));
            }
        }
    }
    assert!(small.is_empty(), "{small:#?}");
}

#[test]
fn nothing_in_a_players_own_language_is_set_smaller_than_nine_points() {
    let settings = Settings { movers: 2, ties: TieRule::FewestMoves, rings: 2, ..Settings::default() };
    let mut event = event_of(16, CardGame::SevenCardBridge, settings);
    for (position, language) in Wording::default().player_languages().into_iter().enumerate() {
        run(
            &mut event,
            Command::Edit { id: PlayerId::at(position), details: vec![Detail::Language(Some(language.tag))] },
        );
    }
    run(&mut event, Command::SelfMoving { on: true });
    assert_eq!(small_texts(&event, &PrintJob::new(Part::Kit, Paper::Letter)), BTreeSet::new());
}

#[test]
fn a_helper_has_two_pages_at_most_for_a_ring_of_twelve_tables() {
    let mut too_long = Vec::new();
    for (language, card_game) in LANGUAGES.into_iter().flat_map(|tag| CardGame::ALL.map(|game| (tag, game))) {
        for minutes in [60, 240] {
            let settings = Settings {
                language: language.into(),
                minutes,
                movers: 2,
                ties: TieRule::FewestMoves,
                rings: 2,
                ..Settings::default()
            };
            let mut event = event_of(96, card_game, settings);
            run(&mut event, Command::SelfMoving { on: true });
            if pages_of(&event, &PrintJob { spare: true, ..PrintJob::new(Part::Helpers, Paper::Letter) }).len() > 4 {
                too_long.push((language, card_game, minutes));
            }
        }
    }
    assert_eq!(too_long, []);
}

#[test]
fn the_guide_to_a_plain_hour_has_two_pages() {
    let mut too_long = Vec::new();
    for language in LANGUAGES {
        for (audience, paper) in
            [(Audience::Children, Paper::A4), (Audience::Teenagers, Paper::Letter), (Audience::Adults, Paper::Letter)]
        {
            let mut event = event_of(
                24,
                CardGame::SevenCardBridge,
                Settings { language: language.into(), audience, ..Settings::default() },
            );
            event.stayers.clear();
            if pages_of(&event, &PrintJob::new(Part::Guide, paper)).len() != 2 {
                too_long.push((language, paper));
            }
        }
    }
    assert_eq!(too_long, []);
}
