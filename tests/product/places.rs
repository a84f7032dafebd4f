//! Events of the card games that have places: on the command line, on paper and in the app.

use std::{collections::BTreeSet, fs};

use serde_json::json;

use crate::{
    paper::{PAPERS, assert_inside_margins, assert_part_inside_margins, languages, print},
    support::{
        computer::Computer,
        folder::{Folder, each},
        pdf,
    },
};

/// A field of the rules, one of its two values, and words that the sheet has only with that value.
type Stated = [(&'static str, &'static str, &'static str); 4];

const CARD_GAMES: [(&str, Stated); 3] = [
    (
        "cheat",
        [
            ("opening", "ace-of-spades", "holds the ace of spades"),
            ("direction", "right", "goes to the right"),
            ("jokers", "wild", "with both jokers"),
            ("peanut_butter", "on", "Peanut butter!"),
        ],
    ),
    (
        "ragnarok",
        [
            ("ragnarok_card", "jack", "a jack, the Ragnarok card"),
            ("direction", "right", "play goes right"),
            ("runs", "ten-joins-two", "from 10 to 2"),
            ("offers", "on", "The losers keep their cards"),
        ],
    ),
    (
        "clown-standoff",
        [
            ("trick_to", "lowest", "The lowest card wins"),
            ("direction", "right", "goes to the right"),
            ("upset", "on", "If there is only one"),
            ("ties", "drop-out", "drop out"),
        ],
    ),
];

/// Three tables of four, in their second game.
fn after_a_game(options: &str) -> Folder {
    let folder = Folder::with_event(12, &format!("--in-order {options}"));
    for places in ["1 1=1 2=2 3=3 4=4", "2 5=4 6=2 7=2 8=1", "3 9=3 10=3 11=2 12=1"] {
        folder.ok(&format!("places E --table {places}"));
    }
    folder.ok("rotate E");
    folder
}

#[test]
fn the_command_line_takes_places_and_shows_them() {
    let folder = after_a_game("--card-game cheat");
    folder.refused("score E --table 1 --total 2=9 3=6 5=3 12=3", "has places, not tricks");
    folder.refused("places E --table 1 2=1 3=2 5=3", "No place was given");
    folder.refused("places E --table 1 2=1 3=2 5=3 12=5", "from 1 to 4");
    Folder::with_event(8, "--in-order").refused("places E --table 1 1=1 2=2 3=3 4=4", "has tricks, not places");
    folder.ok("places E --table 1 2=2 3=1 5=2 12=3");
    assert!(folder.ok("places E --table 1 --game 1 1=1 2=3 3=2 4=4").1.contains("earlier game"));

    let view = folder.json("show E");
    assert_eq!(view["card_game"], "cheat");
    let rules = json!({ "opening": "three-of-spades", "direction": "left", "jokers": "none", "peanut_butter": "off" });
    assert_eq!(view["tables"][0]["rules"], rules);
    assert_eq!(each(&view["tables"][0]["players"], |player| player["place"].clone()), [2, 1, 2, 3]);
    assert_eq!(each(&view["moves"], |step| step["id"].clone()), [1, 4, 8, 5, 12, 9]);
    let text = folder.ok("show E").0;
    assert!(text.contains("Table 1: 3 of spades opens") && text.contains("place 3"), "{text}");
    assert!(folder.ok("board E").0.starts_with("Cheat") && !folder.ok("board E --json").0.contains("spades"));
    folder.ok("export E --out out.csv");
    let csv = fs::read_to_string(folder.path("out.csv")).unwrap();
    assert!(csv.contains(r#""Group","Place","Newcomer""#) && csv.contains(r#"1,1,"Émile","Roux","",3,0,"#), "{csv}");
}

#[test]
fn each_of_16_tables_gets_a_sheet_that_states_its_rules() {
    for (card_game, stated) in CARD_GAMES {
        let folder = Folder::with_event(64, &format!("--card-game {card_game} --shuffle-rules --seed 4"));
        let rules = each(&folder.json("show E")["tables"], |table| table["rules"].clone());
        assert_eq!(rules.iter().map(ToString::to_string).collect::<BTreeSet<_>>().len(), 16);
        let pages = print(&folder, "--only sheets");
        assert_eq!(pages.len(), 16);
        for (page, rules) in pages.iter().zip(rules) {
            for (field, value, words) in stated {
                assert_eq!(page.contains(words), rules[field] == value, "{words}: {page}");
            }
        }
    }
}

#[test]
fn the_16_sheets_look_alike_in_every_language_on_both_papers() {
    for (language, (card_game, _)) in languages().iter().flat_map(|l| CARD_GAMES.map(|game| (l, game))) {
        let folder = Folder::new();
        folder.ok(&format!("new E --tables 16 --language {language} --card-game {card_game}"));
        for paper in PAPERS {
            let case = format!("{card_game} {language} {}", paper.0);
            let texts = print(&folder, &format!("--only sheets --paper {}", paper.0));
            let unnumbered = (1..).zip(&texts).map(|(number, text)| text.replacen(&format!(". {number} "), "", 1));
            assert_eq!(unnumbered.collect::<BTreeSet<_>>().len(), 16, "{case}");
            let lengths: BTreeSet<_> = texts.iter().map(|text| text.chars().count()).collect();
            assert!(lengths.last().unwrap() * 100 < lengths.first().unwrap() * 103, "{case}: {lengths:?}");
            let pages = pdf::words(&folder.path("out.pdf"));
            assert_inside_margins(&pages, paper);
            let lines = |page: &[pdf::Word]| -> BTreeSet<_> {
                page.iter().filter(|word| word.edges[0] < 43.0).map(|word| word.edges[1].round() as u32).collect()
            };
            assert!(pages.iter().all(|page| lines(page) == lines(&pages[0])), "{case}: a paragraph has another length");
        }
    }
}

#[test]
fn the_rest_of_the_kit_fits_and_speaks_of_places() {
    for (language, (card_game, _)) in languages().iter().flat_map(|l| CARD_GAMES.map(|game| (l, game))) {
        let folder = after_a_game(&format!("--card-game {card_game} --language {language}"));
        assert_eq!(print(&folder, "--only guide --paper letter").len(), 2, "{card_game} {language}");
        for part in ["players", "leader", "report", "journeys"] {
            let text = print(&folder, &format!("--only {part} --copies 1 --paper letter")).concat().to_lowercase();
            assert_part_inside_margins(part, &pdf::words(&folder.path("out.pdf")), PAPERS[1]);
            assert!(
                !["tricks", "trump", "28 cards", "rounds"]
                    .iter()
                    .any(|word| text.replace("four tricks", "").contains(word)),
                "{text}"
            );
            assert!(part != "players" || !["differ", "secret", "version"].iter().any(|word| text.contains(word)));
        }
    }
}

#[test]
fn every_table_of_clown_standoff_gets_the_same_cards_to_cut_out() {
    let pages = print(&Folder::with_event(8, "--card-game clown-standoff"), "--only cutouts");
    assert_eq!(pages[..2], pages[2..]);
    let cards = pages[..2].concat();
    assert_eq!(["1", "6", "Dodge", "Hit"].map(|word| cards.matches(word).count()), [12, 12, 5, 1]);
    Folder::with_event(8, "--card-game cheat").refused("print E --out out.pdf --only cutouts", "nothing to print");
}

#[test]
fn the_app_leads_from_choosing_the_card_game_through_a_rotation_to_the_reveal() {
    let computer = Computer::new(Folder::with_event(12, "--in-order"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.choose_in_menu("Settings");
    app.select("[name=card_game]", "clown-standoff");
    app.wait_until_gone("[name=rounds]");
    app.inspect("places-settings");
    app.click("Close");
    computer.home.ok("places E --table 3 9=1 10=2 11=3 12=4");
    app.wait_for("input.cell:focus");
    app.press("5");
    app.sees("places go from 1 to 4");
    app.press("21432234");
    app.sees("Somebody must have place 1.");
    app.inspect("places-grid");
    app.click("Retype");
    app.press("1");
    app.sees("All the results are typed.");
    app.click("Next: who moves");
    app.sees("Start game 2");
    assert_eq!(each(&computer.home.json("show E")["moves"], |step| step["id"].clone()), [2, 4, 6, 8, 9, 12]);

    app.next();
    app.wait_for("input.cell:focus");
    app.press("123412341224");
    app.sees("All the results are typed.");
    app.choose_under_more("Go to the talk now");
    app.sees("How did it feel?");
    computer.home.ok("reveal E");
    app.sees("Nobody cheated.");
    for (nth, words) in (1..).zip([
        "Table 2 Lowest card wins No exception",
        "Who takes this trick?",
        "takes it at table",
        "When did you first notice",
        "Whose rules did your table",
        "Where we went",
    ]) {
        app.next();
        app.sees(words);
        app.inspect(&format!("places-talk-{nth}"));
    }
    assert!(app.text().contains("Clown Standoff") && !app.text().contains('⟨'));
}

#[test]
fn the_reveal_asks_a_question_that_the_tables_answer_differently() {
    for (card_game, ranks) in [("cheat", [3, 1]), ("ragnarok", [1, 11])] {
        let folder = after_a_game(&format!("--card-game {card_game}"));
        folder.ok("finish E");
        folder.ok("reveal E");
        let answers =
            each(&folder.json("board E")["talk"]["reveal"]["trick"], |card| json!([card[0]["rank"], card[1]]));
        assert_eq!(answers, [json!([ranks[0], [1]]), json!([ranks[1], [2, 3]])]);
    }
}
