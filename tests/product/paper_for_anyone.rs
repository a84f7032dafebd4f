//! Sheets in pictures, in large print, and in a player's own language, read back.

use std::{collections::BTreeSet, fs};

use crate::{
    paper::{PAPERS, assert_inside_margins, languages, print},
    support::{folder::Folder, pdf},
};

const ONLY_FOR_PLAYERS: [&str; 8] = ["ar", "it", "nl", "pl", "pt", "tr", "uk", "zh"];

/// The heights at which a page has words.
fn lines_of(page: &[pdf::Word]) -> Vec<f32> {
    let is_chinese = |letter| ('\u{4e00}'..='\u{9fff}').contains(&letter);
    let is_word = |word: &&pdf::Word| {
        word.text.contains(is_chinese) || word.text.chars().filter(|letter| letter.is_alphabetic()).count() > 1
    };
    let mut heights: Vec<f32> = page.iter().filter(is_word).map(|word| word.edges[3]).collect();
    heights.dedup();
    heights
}

/// Each line of one page has a line at that height on the other. Arabic's vowel signs stand a little off theirs.
fn have_same_lines(one: &[pdf::Word], other: &[pdf::Word]) -> bool {
    let all_in =
        |lines: &[f32], others: &[f32]| lines.iter().all(|line| others.iter().any(|at| (line - at).abs() < 5.0));
    let [one, other] = [one, other].map(lines_of);
    all_in(&one, &other) && all_in(&other, &one)
}

#[test]
fn each_of_36_picture_sheets_is_its_own_and_has_at_most_30_words() {
    for language in languages() {
        let folder = Folder::new();
        folder.ok(&format!("new E --tables 36 --language {language}"));
        for page in print(&folder, "--only sheets --sheet pictures") {
            let words = page.split(' ').filter(|word| word.chars().any(char::is_alphabetic)).count();
            assert!(words <= 30, "{words}: {page}");
        }
        let without_number = |page: &Vec<pdf::Word>| {
            let drawn = page.iter().filter(|word| word.edges[1] < 785.0);
            format!("{:?}", drawn.collect::<Vec<_>>())
        };
        assert_eq!(pdf::words(&folder.path("out.pdf")).iter().map(without_number).collect::<BTreeSet<_>>().len(), 36);
    }
}

#[test]
fn large_print_is_larger_fits_one_page_and_looks_alike() {
    for language in languages() {
        let folder = Folder::new();
        folder.ok(&format!("new E --tables 36 --language {language}"));
        for paper in PAPERS {
            let [usual, large] = ["text --table 1", "large"].map(|kind| {
                print(&folder, &format!("--only sheets --paper {} --sheet {kind}", paper.0));
                pdf::words(&folder.path("out.pdf"))
            });
            assert_inside_margins(&large, paper);
            assert!(large.len() == 36 && large.iter().all(|page| have_same_lines(page, &large[0])), "{language}");
            let size = |pages: &[Vec<pdf::Word>]| {
                let word = pages[0].iter().find(|word| word.text == "28").unwrap();
                word.edges[3] - word.edges[1]
            };
            assert!(size(&large) > size(&usual) * 1.2, "{language}: {} and {}", size(&large), size(&usual));
        }
    }
}

#[test]
fn a_table_may_get_both_and_only_7_card_bridge_has_pictures() {
    let folder = Folder::with_event(8, "");
    let pages = print(&folder, "--only sheets --table 1 --copies 3 --one-sided --sheet pictures,text");
    assert_eq!(pages.iter().map(|page| page.contains("Get ready")).collect::<Vec<_>>(), [false, true, false]);
    let folder = Folder::with_event(8, "--card-game cheat");
    folder.refused("print E --out out.pdf --sheet pictures", "Only 7 Card Bridge has its rules in pictures.");
    assert_eq!(print(&folder, "--only sheets --sheet large").len(), 2);
}

#[test]
fn a_players_own_sheet_is_their_tables_has_no_english_and_looks_like_any_other_in_that_language() {
    let roster: Vec<String> = (1..=80).map(|number| format!("P{number:03}")).collect();
    let folder = Folder::with_roster(&roster.join("\n"), "--in-order");
    // Between them these have each variant of each paragraph.
    let tables = [1, 2, 3, 4, 9, 10, 20];
    for language in ONLY_FOR_PLAYERS {
        for table in tables {
            folder.ok(&format!("language E {} {language}", table * 4));
        }
        for paper in PAPERS {
            let warnings = folder.ok(&format!("print E --out out.pdf --only sheets --paper {}", paper.0)).1;
            assert_eq!(warnings, "", "{language} has a font for every letter");
            let is_own = |page: &Vec<pdf::Word>| !page.iter().any(|word| word.text == "Get");
            let own: Vec<_> = pdf::words(&folder.path("out.pdf")).into_iter().filter(is_own).collect();
            assert_inside_margins(&own, paper);
            assert_eq!(own.len(), tables.len());
            for (page, table) in own.iter().zip(tables) {
                assert!(have_same_lines(page, &own[0]), "{language} {} table {table}", paper.0);
                assert!(page.iter().any(|word| word.text == table.to_string() && word.edges[1] > paper.2 - 56.0));
            }
        }
        for (part, count) in [("players --table 1 --copies 1 --one-sided", 2), ("leader", 2 * tables.len())] {
            assert_eq!(folder.ok(&format!("print E --out out.pdf --only {part}")).1, "");
            let is_own = |page: &String| page.contains('·') && !page.contains("Table") && page.contains("P0");
            let own: Vec<_> = pdf::pages(&folder.path("out.pdf")).into_iter().filter(is_own).collect();
            assert_eq!(own.len(), count, "{language} {part}");
            assert!(
                !own.iter().any(|page| [" the ", " you ", " and "].iter().any(|word| page.contains(word))),
                "{own:?}"
            );
        }
    }
    let italian = Folder::with_event(8, "--in-order");
    italian.ok("language E 5 it");
    let pages = print(&italian, "--only sheets");
    assert!(pages[1].contains("Diamonds are trumps") && pages[2].contains("La briscola è quadri"), "{pages:?}");
    assert!(pages[2].contains("l’asso è la carta più bassa") && pages[2].contains("Per Mary"));
}

#[test]
fn an_arabic_page_runs_from_right_to_left_and_chinese_brings_only_its_own_letters() {
    let folder = Folder::with_event(8, "--in-order");
    folder.ok("language E 1 ar");
    print(&folder, "--only sheets --table 1");
    let page = pdf::words(&folder.path("out.pdf")).remove(1);
    let goal: Vec<_> = page.iter().filter(|word| (76.0..82.0).contains(&word.edges[1])).collect();
    let leftmost = goal.iter().min_by(|a, b| a.edges[0].total_cmp(&b.edges[0])).unwrap();
    assert!(goal.iter().any(|word| word.edges[2] > 552.0), "it begins at the right margin");
    // Poppler gives a word's letters from left to right.
    assert!(leftmost.text.starts_with('.') && leftmost.edges[0] > 200.0, "{leftmost:?}");

    folder.ok("language E 1 zh");
    assert!(print(&folder, "--only sheets --table 1")[1].contains("黑桃"));
    assert!(fs::metadata(folder.path("out.pdf")).unwrap().len() < 80_000);
}

#[test]
fn a_language_outdates_paper_is_undone_and_forgotten_and_another_card_game_says_what_it_lacks() {
    let folder = Folder::with_event(8, "--in-order");
    let version = || fs::read(folder.event()).unwrap()[63];
    print(&folder, "--sheet pictures");
    assert_eq!(version(), 1);
    assert!(folder.ok("language E 1 uk").1.contains("own language for Ada"));
    assert_eq!((version(), print(&folder, "--only sheets").len()), (4, 3));
    folder.ok("undo E");
    assert_eq!(print(&folder, "--only sheets").len(), 2);
    folder.refused("language E 99 uk", "99");
    folder.refused("language E 1 !", "not a language tag");
    assert!(folder.ok("language E 1 sv").1.contains("no built-in wording"));
    folder.ok("finish E");
    folder.ok("forget E");
    let bytes = String::from_utf8_lossy(&fs::read(folder.event()).unwrap()).into_owned();
    assert!(!bytes.contains("\"uk\"") && !bytes.contains("\"sv\""));

    let folder = Folder::with_event(8, "--in-order --card-game cheat");
    assert!(folder.ok("language E 1 uk").1.contains("no rule sheet in the language of Ada"));
    folder.ok("language E 2 de");
    assert_eq!(print(&folder, "--only sheets").len(), 3);
    assert!(print(&folder, "--only reveal").concat().contains("інші правила"));
}
