//! The PDFs, read back.

use std::{collections::BTreeSet, fs};

use tablehop_computer::Computer;
use tablehop_host::Host;
use tablehop_print::{Part, PrintJob};
use tablehop_tournament::{Command, Paper};
use tablehop_wording::Wording;

use crate::support::{
    AWKWARD,
    folder::{Folder, each},
    names, pdf, repository,
};

const PARTS: [&str; 14] = [
    "sheets",
    "tournament",
    "signs",
    "scores",
    "seating",
    "tags",
    "observer",
    "guide",
    "key",
    "reveal",
    "moves",
    "report",
    "journeys",
    "take-home",
];
pub const PAPERS: [(&str, f32, f32); 2] = [("a4", 595.3, 841.9), ("letter", 612.0, 792.0)];

pub fn languages() -> Vec<String> {
    let folders = fs::read_dir(repository().join("templates")).unwrap();
    let languages: Vec<_> = folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect();
    assert!(languages.len() >= 4);
    languages
}

pub fn print(folder: &Folder, options: &str) -> Vec<String> {
    folder.ok(&format!("print E --out out.pdf {options}"));
    pdf::pages(&folder.path("out.pdf"))
}

#[track_caller]
pub fn assert_inside_margins(pages: &[Vec<pdf::Word>], paper: (&str, f32, f32)) {
    assert_inside(40.0, pages, paper);
}

/// The same for a part by its name. The leader's file has the guide, whose margins are narrower.
pub fn assert_part_inside_margins(part: &str, pages: &[Vec<pdf::Word>], paper: (&str, f32, f32)) {
    assert_inside(if part == "leader" { 27.0 } else { 40.0 }, pages, paper);
}

fn assert_inside(margin: f32, pages: &[Vec<pdf::Word>], (_, width, height): (&str, f32, f32)) {
    for word in pages.iter().flatten() {
        let [left, top, right, bottom] = word.edges;
        assert!(left >= margin && top >= margin && right <= width - margin && bottom <= height - margin, "{word:?}");
    }
}

#[test]
fn each_of_36_tables_gets_a_different_sheet_that_states_its_rules() {
    for options in ["", "--shuffle-rules --seed 2"] {
        let folder = Folder::with_event(144, options);
        let rules = each(&folder.json("show E")["tables"], |table| table["rules"].clone());
        let pages = print(&folder, "--only sheets --copies 1");
        let key = print(&folder, "--only key").concat().to_lowercase();
        assert_eq!(pages.len(), 36);
        let mut texts = BTreeSet::new();
        for (number, (page, rules)) in (1..).zip(pages.iter().zip(&rules)) {
            let page = page.to_lowercase();
            let unnumbered = page.replacen(&format!("table. {number} "), "", 1);
            assert_ne!(unnumbered, page);
            texts.insert(unnumbered);
            for suit in ["clubs", "diamonds", "hearts", "spades"] {
                assert_eq!(page.contains(&format!("{suit} are trumps")), rules["trump"] == suit);
            }
            for (rule, value, words) in [
                ("trump", "none", "there are no trumps"),
                ("ace", "high", "the ace is the highest"),
                ("ace", "low", "the ace is the lowest"),
                ("trumping", "any-time", "a trump is allowed at any time"),
                ("trumping", "when-unable", "you must play that suit"),
                ("lead", "winner", "that same player leads"),
                ("lead", "left-of-winner", "the player on their left leads"),
            ] {
                assert_eq!(page.contains(words), rules[rule] == value, "table {number}: {words}");
            }
            let trump = rules["trump"].as_str().unwrap().replace("none", "no");
            assert!(key.contains(&format!("table {number} {trump}")));
        }
        assert_eq!(texts.len(), 36);
    }
    assert!(Folder::new().ok("new E --tables 37").1.contains("repeat"));
}

/// Headings stand in the same places, paragraphs have as many lines, and no sheet is much longer than another.
#[track_caller]
fn assert_look_alike(folder: &Folder, options: &str, has_paragraphs: bool) {
    for paper in PAPERS {
        let texts = print(folder, &format!("--only sheets --paper {} {options}", paper.0));
        let pages = pdf::words(&folder.path("out.pdf"));
        let about = format!("{} {options}: {}", paper.0, texts[0]);
        assert_eq!(pages.len(), 36);
        assert_inside_margins(&pages, paper);
        let lengths: BTreeSet<_> = texts.iter().map(|text| text.chars().count()).collect();
        assert!(lengths.last().unwrap() * 100 < lengths.first().unwrap() * 104, "{lengths:?} {about}");

        // Headings are larger than the type of the paragraphs, which most words have.
        let mut heights: Vec<f32> = pages[0].iter().map(|word| word.edges[3] - word.edges[1]).collect();
        heights.sort_by(f32::total_cmp);
        let heading_height = if has_paragraphs { heights[heights.len() / 2] * 1.1 } else { 0.0 };
        let is_heading = |word: &&pdf::Word| {
            word.text.chars().filter(|letter| letter.is_alphabetic()).count() > 2
                && word.edges[3] - word.edges[1] > heading_height
        };
        let lines = |page: &[pdf::Word]| -> BTreeSet<_> {
            page.iter().filter(|word| word.edges[0] < 43.0).map(|word| word.edges[1].round() as u32).collect()
        };
        let headings: Vec<_> = pages[0].iter().filter(is_heading).collect();
        let rows: BTreeSet<_> = headings.iter().map(|word| word.edges[1] as u32).collect();
        assert!(rows.len() >= 5, "{headings:?} {about}");
        for page in &pages {
            assert_eq!(page.iter().filter(is_heading).collect::<Vec<_>>(), headings, "{about}");
            assert_eq!(lines(page), lines(&pages[0]), "a paragraph has another length: {about}");
        }
    }
}

#[test]
fn sheets_look_alike_in_every_language_on_both_papers() {
    for language in languages() {
        let folder = Folder::new();
        folder.ok(&format!("new E --tables 36 --language {language}"));
        assert_look_alike(&folder, "", true);
        assert_look_alike(&folder, "--sheet pictures", false);
    }
}

#[test]
fn a_tables_colour_is_on_its_sign_and_slips_and_never_on_its_sheet() {
    const BLUE_OF_TABLE_2: [u8; 3] = [0x1d, 0x63, 0xb8];
    let folder = Folder::with_event(8, "");
    for (part, is_coloured) in
        [("signs", true), ("scores", true), ("sheets", false), ("sheets --sheet pictures", false)]
    {
        print(&folder, &format!("--table 2 --only {part}"));
        let is_blue = |pixel: &[u8; 3]| pixel.iter().zip(BLUE_OF_TABLE_2).all(|(value, blue)| value.abs_diff(blue) < 3);
        assert_eq!(pdf::pixels(&folder.path("out.pdf")).iter().any(is_blue), is_coloured, "{part}");
    }
}

#[test]
fn no_page_is_a_tenth_ink() {
    let folder = Folder::with_event(8, "");
    for part in ["signs", "sheets", "tournament", "scores", "tags", "guide", "take-home"] {
        print(&folder, &format!("--only {part}"));
        let pixels = pdf::pixels(&folder.path("out.pdf"));
        let ink: f32 = pixels.iter().flatten().map(|&value| 1.0 - f32::from(value) / 255.0).sum();
        let share = ink / (3 * pixels.len()) as f32;
        assert!(share > 0.005 && share < 0.1, "{part} is {share} ink");
    }
}

#[test]
fn the_guides_timeline_follows_the_plan_and_has_the_apps_words_to_say() {
    let front = print(&Folder::with_event(8, ""), "--only guide").remove(0);
    for row in [
        "0 Welcome",
        "2 Practice",
        "10 Collect",
        "12, 18, 24, 30 4 games of 5",
        "17, 23, 29 Change tables",
        "36 The talk",
    ] {
        assert!(front.contains(row), "{row}: {front}");
    }
    assert!(front.contains("Today we are holding a card tournament.") && front.contains("28 cards"));
}

#[test]
fn every_part_fits_with_the_longest_names_in_every_language() {
    let roster =
        format!("{}\n{} {}\n{}", "W".repeat(100), "Wolfeschlegel".repeat(3), "Steinhausen".repeat(5), names(48));
    for language in languages() {
        let folder = Folder::with_roster(
            &roster,
            &format!("--language {language} --in-order --rounds 5 --title {0} --troop {0}", "M".repeat(100)),
        );
        for _ in 0..2 {
            let picks = (1..).zip(folder.seated()).map(|(table, ids)| format!(" --pick {table}:{}:{}", ids[0], ids[1]));
            folder.ok(&format!("rotate E{}", picks.collect::<String>()));
        }
        for paper in PAPERS {
            for part in ["players --copies 1", "leader", "moves", "report", "journeys"] {
                print(&folder, &format!("--paper {} --only {part}", paper.0));
                assert_part_inside_margins(part, &pdf::words(&folder.path("out.pdf")), paper);
            }
            assert_eq!(print(&folder, &format!("--paper {} --only guide", paper.0)).len(), 2, "{language}");
        }
    }
}

#[test]
fn the_kit_comes_table_by_table_with_a_spare_and_nothing_for_the_leader() {
    let folder = Folder::with_event(9, "--in-order");
    let pages = print(&folder, "--copies 3");
    let (tables, room) = pages.split_at(3 * 12);
    for (number, leaves) in (1..).zip(tables.chunks(12)) {
        assert!(leaves.iter().skip(1).step_by(2).all(String::is_empty), "every back is blank");
        let expected = [
            &format!("Table {number}"),
            "Get ready",
            "Get ready",
            "Get ready",
            "Who moves?",
            &format!("Table {number} · Game 1"),
        ];
        assert!(leaves.iter().step_by(2).zip(expected).all(|(page, words)| page.contains(words)), "{leaves:?}");
    }
    assert!(tables[10].contains("Ada Émile Mary Sam B. Sam W."), "the first slip is in the order of the grid");
    assert!(room[0].contains("Where to start") && room[2].contains("Start at table 1") && room[4].contains("observer"));
    let text = pages.concat().to_lowercase();
    assert!(!["differ", "secret", "version", "leader only", "spare"].iter().any(|word| text.contains(word)));
    assert_eq!(print(&folder, "--table 2 --copies 1 --one-sided").len(), 4);
}

#[test]
fn a_name_appears_as_typed_on_every_page_that_has_names() {
    let folder = Folder::new();
    let rows: String = names(7).lines().map(|name| format!("{name}\t\n")).collect();
    folder.write("roster.tsv", format!("First name\tLast name\n{AWKWARD}\t\n{rows}"));
    folder.ok("new E --roster roster.tsv --in-order");
    folder.ok("rotate E --pick 1:1:2 --pick 2:5:6");
    assert!(folder.json("board E")["moves"][0]["label"] == AWKWARD);
    for part in PARTS {
        let has_names = ["scores", "seating", "tags", "moves", "report", "journeys"].contains(&part);
        assert_eq!(print(&folder, &format!("--only {part}")).concat().contains(AWKWARD), has_names, "{part}");
    }
}

#[test]
fn other_scripts_print_in_their_direction_and_a_missing_letter_is_reported() {
    let folder =
        Folder::with_roster(&format!("Ольга\nשרה\nمحمد\n美咲\nप्रिया\nBo\u{10fffd}b\n{}", names(2)), "--in-order");
    folder.ok("rotate E --pick 1:2:3 --pick 2:7:8");
    let warning = folder.ok("print E --out out.pdf --only tags").1;
    assert!(warning.ends_with("by hand: Bo\u{10fffd}b\n"), "{warning}");
    let text = pdf::pages(&folder.path("out.pdf")).concat();
    assert!(text.contains("Ольга") && text.contains("美咲"), "{text}");

    folder.ok("print E --out out.pdf --only moves");
    let words = pdf::words(&folder.path("out.pdf")).remove(0);
    // These words are listed with their letters as they stand on the paper, from the left.
    let name = words.iter().find(|word| word.text.starts_with("הרש")).unwrap();
    assert!(name.edges[0] < 43.0, "the name comes first in its left-to-right line");
}

#[test]
fn a_table_has_its_own_language_and_a_leader_their_own_wording() {
    let folder = Folder::new();
    folder.ok("new E --tables 2 --table-language 2=es --troop Jamboree");
    folder.write("ours/en/players.ftl", "sheet-goal = Be prepared.\n");
    let pages = print(&folder, "--only sheets --wording ours");
    assert!(pages[0].contains("Be prepared.") && pages[0].contains("Get ready") && pages[0].contains("Jamboree"));
    assert!(pages[1].to_lowercase().contains("diamantes") && !pages[1].contains("Be prepared."));
    folder.write("ours/en/players.ftl", "\nsheet-goal = Be { prepared\n");
    folder.refused("print E --out out.pdf --wording ours", "players.ftl, line 2");
    folder.write("ours/en/players.ftl", format!("sheet-end = {}", "And so on. ".repeat(900)));
    folder.refused("print E --out out.pdf --wording ours", "does not fit on one page");
}

#[test]
fn wording_that_was_copied_out_of_the_first_release_is_still_read() {
    let folder = Folder::with_event(8, "");
    folder.write("ours/en/all.ftl", fs::read(repository().join("tests/events/released-messages.ftl")).unwrap());
    assert!(!print(&folder, "--only sheets --wording ours")[0].contains("Get ready"));
    // A released message that is dropped later raises this count.
    let (_, warning) = folder.ok("print E --out out.pdf --only sheets --wording ours");
    assert!(warning.contains("arrival-read") && warning.contains("and 49 more"), "{warning}");
}

#[test]
fn the_moves_say_all_that_the_board_says_and_every_page_lists_a_table_in_its_order() {
    let folder = Folder::with_event(9, "--in-order");
    folder.score_all();
    for line in ["add E Nia", "rotate E", "leave E 1"] {
        folder.ok(line);
    }
    let text_of = |options: &str| {
        folder.ok(&format!("print E --out part.pdf {options}"));
        pdf::pages(&folder.path("part.pdf")).concat()
    };
    let moves = text_of("--only moves");
    assert!(
        moves.contains("Nia: joins table 2") && moves.contains("João: from table") && !moves.contains("Ada"),
        "{moves}"
    );
    let seating = text_of("--only seating").replace(" deals", "");
    for table in folder.json("board E")["tables"].as_array().unwrap() {
        let names: Vec<String> = serde_json::from_value(table["players"].clone()).unwrap();
        let dealer = table["dealer"].as_str().unwrap();
        assert!(moves.contains(&format!("{} {dealer} deals", names.join(", "))), "{moves}");
        assert!(seating.contains(&names.join(" ")), "{seating}");
        let slips = text_of(&format!("--only scores --table {}", table["number"]));
        assert!(slips.contains(&names.join(" ")) && slips.contains("Names, A to Z"), "{slips}");
    }
}

#[test]
fn the_dot_of_an_initial_stands_where_the_name_ends() {
    let folder = Folder::with_roster(&format!("שרה כהן\nשרה לוי\n{}", crate::support::names(6)), "--in-order");
    folder.ok("rotate E --pick 1:1:2 --pick 2:5:6");
    for part in ["tags", "seating", "moves", "report", "journeys", "scores"] {
        assert_eq!(folder.ok(&format!("print E --out part.pdf --only {part}")).1, "");
        // Poppler gives a word's letters from left to right.
        let words: Vec<_> = pdf::words(&folder.path("part.pdf")).into_iter().flatten().map(|word| word.text).collect();
        assert!(
            words.iter().any(|word| word == ".כ") && !words.iter().any(|word| word.contains("הרש.")),
            "{part}: {words:?}"
        );
    }
}

#[test]
fn every_family_has_a_slip_before_there_are_names_and_the_players_file_has_none() {
    let slips =
        |folder: &Folder, options| print(folder, options).concat().matches("Nobody cheated, and nobody").count();
    let folder = Folder::new();
    folder.ok("new E");
    assert_eq!(slips(&folder, "--only take-home"), 24);
    let folder = Folder::with_event(7, "");
    assert_eq!(["--only take-home", "--only leader", ""].map(|options| slips(&folder, options)), [12, 12, 0]);
}

#[test]
fn the_title_is_on_the_leaders_pages_and_the_reports_only() {
    let folder = Folder::with_event(8, "--title Cultures --troop Kestrels");
    folder.ok("language E 1 pl");
    folder.score_all();
    folder.ok("rotate E");
    let text = |part: &str| {
        folder.ok(&format!("print E --only {part} --out p.pdf"));
        pdf::pages(&folder.path("p.pdf")).concat()
    };
    for part in ["players", "moves"] {
        assert!(text(part).contains("Kestrels") && !text(part).contains("Cultures"), "{part}");
    }
    for part in ["guide", "report", "summary"] {
        assert!(text(part).contains("Cultures"), "{part}");
    }
}

fn open(folder: &Folder) -> Host {
    Host::open(Computer::for_one_command(), &folder.event()).unwrap()
}

/// Prints as the app does, which unlike the command line can leave parts out.
fn print_job(folder: &Folder, job: &PrintJob) -> Vec<String> {
    folder.write("job.pdf", open(folder).snapshot().pdf(&Wording::default(), job).unwrap().pdf);
    pdf::pages(&folder.path("job.pdf"))
}

#[test]
fn the_whole_kit_is_the_players_file_and_then_the_leaders() {
    let folder = Folder::with_event(9, "");
    let [kit, players, leader] = ["kit", "players", "leader"].map(|part| print(&folder, &format!("--only {part}")));
    assert_eq!(kit, [players, leader].concat());
}

#[test]
fn the_guide_mentions_only_paper_that_the_kit_has() {
    let folder = Folder::with_event(8, "");
    let guide = |left_out: &[Part]| {
        let job = PrintJob { left_out: left_out.to_vec(), ..PrintJob::new(Part::Kit, Paper::A4) };
        let pages = print_job(&folder, &job);
        let front = pages.iter().position(|page| page.contains("Leader’s guide")).unwrap();
        pages[front..front + 2].join(" ").to_lowercase()
    };
    let whole = guide(&[]);
    for (part, name) in [
        (Part::Signs, "its sign"),
        (Part::Scores, "the slip"),
        (Part::Reveal, "reveal card"),
        (Part::TakeHome, "take-home"),
    ] {
        assert!(whole.contains(name) && !guide(&[part]).contains(name), "{name}");
    }
    let standard = guide(&Part::EXTRAS);
    assert!(standard.contains("the key") && !guide(&[Part::Reveal, Part::Key]).contains("the key"));
    for name in ["tournament sheet", "seating list", "name tag", "observer’s task", "reveal card"] {
        assert!(!standard.contains(name), "{name}");
    }
}

#[test]
fn with_blank_backs_no_piece_of_paper_has_anything_behind_a_tables_page() {
    let folder = Folder::with_event(22, "");
    folder.ok("language E 1 pl");
    let standard =
        PrintJob { left_out: Part::EXTRAS.to_vec(), copies: 2, spare: true, ..PrintJob::new(Part::Kit, Paper::A4) };
    let one_sided = print_job(&folder, &standard);
    let backed = print_job(&folder, &PrintJob { blank_backs: true, ..standard });
    let tables_pages = one_sided.iter().position(|page| page.contains("Leader’s guide")).unwrap();
    assert!(tables_pages >= 6 * 4 && !one_sided.contains(&String::new()));
    for (page, sides) in one_sided[..tables_pages].iter().zip(backed.chunks(2)) {
        assert_eq!(sides, [page.as_str(), ""]);
    }
}

#[test]
fn a_self_moving_evenings_paper_tells_the_tables_who_goes_where_and_its_reports_invent_nothing() {
    let folder = Folder::new();
    folder.ok("new E --tables 3 --self-moving");
    let sign = print(&folder, "--only signs --table 2").remove(0);
    assert!(["table 3", "table 1", "alphabet"].iter().all(|words| sign.contains(words)), "{sign}");
    for language in languages() {
        folder.ok(&format!("new {language}.tablehop --tables 3 --self-moving --language {language}"));
        for (paper, ..) in PAPERS {
            folder.ok(&format!("print {language}.tablehop --only guide --paper {paper} --out guide.pdf"));
            assert_eq!(pdf::pages(&folder.path("guide.pdf")).len(), 2, "{language} on {paper}");
        }
    }
    for line in ["rotate E", "finish E", "reveal E"] {
        folder.ok(line);
    }
    for part in ["report", "summary"] {
        let text = print(&folder, &format!("--only {part}")).concat();
        assert!(text.contains("3 tables, 2 games.") && text.contains("no results or moves"), "{text}");
        assert!(!["0 players", "0 of", "game by game"].iter().any(|words| text.contains(words)), "{text}");
    }
    for part in ["moves", "journeys", "seating"] {
        folder.refused(&format!("print E --out out.pdf --only {part}"), "nothing to print");
    }
}

#[test]
fn the_report_of_an_evening_that_changed_over_has_only_the_games_whose_seats_were_known() {
    let folder = Folder::with_event(8, "--in-order");
    folder.score_all();
    folder.ok("rotate E");
    open(&folder).run(Command::SelfMoving { on: true }).unwrap();
    for line in ["rotate E", "finish E", "export E --out results.csv"] {
        folder.ok(line);
    }
    let report = print(&folder, "--only report").concat();
    assert!(report.contains("8 players, 2 tables, 3 games.") && report.contains("Game 2"), "{report}");
    assert!(!report.contains("Game 3") && !report.contains("changed table"), "{report}");
    let csv = fs::read_to_string(folder.path("results.csv")).unwrap();
    let games: Vec<_> = csv.lines().skip(1).map(|line| &line[..1]).collect();
    assert_eq!(games, [["1"; 8], ["2"; 8]].concat());
}
