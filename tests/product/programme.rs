//! A trainer's own format, through the command line: games by the clock, questions, reports and set-up files.

use std::{fs, process::Command};

use serde_json::{Value, json};
use tablehop_computer::Computer;
use tablehop_host::Host;
use tablehop_tournament::cues;

use crate::support::{folder::Folder, pdf, repository};

fn setup() -> Value {
    serde_json::from_slice(&fs::read(repository().join("tests/events/set-up-1.json")).unwrap()).unwrap()
}

fn printed(folder: &Folder, options: &str) -> String {
    folder.ok(&format!("print E {options} --out p.pdf"));
    pdf::pages(&folder.path("p.pdf")).concat().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn by_the_clock_any_totals_are_right_and_the_paper_says_so() {
    let folder = Folder::with_event(8, "--in-order --game-minutes 7");
    for part in ["sheets", "tournament"] {
        let text = printed(&folder, &format!("--only {part}"));
        assert!(text.contains("the bell") && !text.contains("3 rounds"), "{text}");
    }
    let slips = printed(&folder, "--only scores");
    assert!(slips.contains("Tally") && !slips.contains("R1"), "{slips}");
    assert!(printed(&folder, "--only guide").contains("games of 7 minutes"));
    for (tag, bell) in [("it", "campana"), ("nl", "de bel"), ("pl", "dzwonka"), ("pt", "sino"), ("uk", "дзвінка")]
    {
        folder.ok(&format!("language E 1 {tag}"));
        let own = printed(&folder, "--only sheets --table 1");
        assert!(own.contains(bell), "{own}");
    }

    folder.refused("score E --table 1 --round 1 1=7 2=0 3=0 4=0", "only totals");
    folder.refused("score E --table 1 --total 1=1000 2=0 3=0 4=0", "999");
    folder.ok("score E --table 1 --total 1=40 2=3 3=0 4=9");
    folder.ok("score E --table 2 --total 5=1 6=0 7=2 8=1");
    assert!(!printed(&folder, "--only report").contains("add up"));
    folder.ok("rotate E");
    assert_eq!(folder.seated(), [[2, 4, 7, 6], [5, 8, 1, 3]].map(Vec::from));
    folder.refused("new other.tablehop --game-minutes 0", "from 1 to 60");
    assert!(folder.ok("new other.tablehop --card-game cheat --game-minutes 7").1.contains("only sets the plan"));
    assert!(printed(&Folder::with_event(8, "--game-minutes 30"), "--only guide").contains("Timing for 81 minutes"));
}

#[test]
fn a_set_up_goes_round_whole_and_holds_no_name() {
    let folder = Folder::new();
    folder.write("in.json", setup().to_string());
    folder.ok("new e.tablehop --setup in.json --title Ada --troop Lynxes");
    folder.ok("add E Bruno");
    for _ in 0..2 {
        folder.ok("setup E --out out.json");
    }
    let mut expected = setup();
    for (setting, standard) in [("movers", json!(1)), ("ties", json!("alphabet")), ("rings", json!(1))] {
        expected["settings"][setting] = standard;
    }
    assert_eq!(serde_json::from_slice::<Value>(&fs::read(folder.path("out.json")).unwrap()).unwrap(), expected);
    folder.refused("setup E --out in.json", "--force");

    let guide = printed(&folder, "--only guide");
    assert!(guide.contains("Where does our <team> do this { $too }?") && guide.contains("3 Practice"), "{guide}");
    assert!(guide.contains("15 Collect the rule sheets"), "the practice has its 12 minutes: {guide}");
    assert!(!guide.contains("How did it feel?") && guide.contains("before step 3") && guide.contains("3. I played"));

    folder.ok("new other.tablehop --setup in.json --rounds 2 --language de");
    let settings = &folder.json("show other.tablehop")["settings"];
    assert_eq!(
        [&settings["rounds"], &settings["language"], &settings["ends"]],
        [&json!(2), &json!("de"), &json!("ladder")]
    );
}

#[test]
fn a_set_up_with_its_own_question_about_noticing_is_of_version_2() {
    let folder = Folder::new();
    let example = fs::read(repository().join("tests/events/set-up-2.json")).unwrap();
    folder.write("in.json", &example);
    folder.ok("new e.tablehop --setup in.json");
    folder.ok("setup E --out out.json");
    let [read, written] = [example, fs::read(folder.path("out.json")).unwrap()];
    let [read, written]: [Value; 2] = [read, written].map(|bytes| serde_json::from_slice(&bytes).unwrap());
    assert_eq!([&written["tablehop_setup"], &written["programme"]], [&json!(2), &read["programme"]]);
    let guide = printed(&folder, "--only guide");
    assert!(guide.contains("Which card gave it away?") && !guide.contains("When did you first notice"), "{guide}");
}

#[test]
fn a_set_up_with_its_own_rotation_is_of_version_3() {
    let folder = Folder::new();
    let example = fs::read(repository().join("tests/events/set-up-3.json")).unwrap();
    folder.write("in.json", &example);
    folder.ok("new e.tablehop --setup in.json");
    folder.ok("setup E --out out.json");
    assert_eq!(fs::read(folder.path("out.json")).unwrap(), example);
    let settings = &folder.json("show E")["settings"];
    assert_eq!(json!([settings["movers"], settings["ties"], settings["rings"]]), json!([2, "fewest-moves", 2]));
}

#[test]
fn the_guide_has_each_slide_of_the_talk_with_its_minutes_and_the_other_questions_as_follow_ups() {
    let folder = Folder::with_event(12, "--audience children");
    let guide = printed(&folder, "--only guide");
    let host = Host::open(Computer::for_one_command(), &folder.event()).unwrap();
    let talk: Vec<_> = cues(host.event(), 4).into_iter().filter(|cue| cue.moment.slide().is_some()).collect();
    for (number, cue) in (1..).zip(&talk) {
        let row = format!("{} {} min {number}. ", cue.minute, cue.minutes);
        assert!(guide.contains(&row), "{row} in {guide}");
    }
    assert!(talk.len() == 12 && !guide.contains("min 13. "));
    assert!(guide.contains("what did you do then? Follow-ups: How did you try to show the others?"), "{guide}");
}

#[test]
fn a_bad_set_up_is_refused_and_makes_no_event() {
    let folder = Folder::new();
    let with = |pointer: &str, value: Value| {
        let mut setup = setup();
        *setup.pointer_mut(pointer).unwrap() = value;
        setup.to_string()
    };
    for (content, cause) in [
        (String::new(), "not a Tablehop set-up"),
        ("Ada\nBruno".into(), "not a Tablehop set-up"),
        (setup().to_string()[..200].into(), "not a Tablehop set-up"),
        (with("/programme/logo", "A".repeat(3_000_000).into()), "not a Tablehop set-up"),
        (with("/tablehop_setup", json!(4)), "newer"),
        (with("/programme/logo", json!("QWRh")), "cannot be read as a picture"),
        (with("/programme/timing/games", json!(1)), "from 2 to 20"),
        (with("/programme/questions/life", json!(vec!["SkipReason?"; 9])), "too many lines"),
        (with("/programme/questions", json!({ "owning": [] })), "no questions"),
        (with("/settings/minutes", json!(5)), "from 20 to 240"),
    ] {
        folder.write("bad.json", content);
        folder.refused("new e.tablehop --setup bad.json", cause);
        assert!(!folder.event().exists());
    }
}

#[test]
fn the_report_to_send_has_the_day_the_method_the_logo_and_what_was_agreed_and_no_name() {
    let folder = Folder::new();
    folder.write("e.tablehop", fs::read(repository().join("tests/events/version-5.tablehop")).unwrap());
    let report = printed(&folder, "--only report");
    assert!(report.contains("Ada: 40") && report.contains("Bo greets every new colleague"), "{report}");
    let summary = printed(&folder, "--only summary");
    for words in ["December 2026", "How the activity works", "8 players, 2 tables", "Bo greets every new colleague"] {
        assert!(summary.contains(words), "{words} in {summary}");
    }
    assert!(!summary.contains("Ada") && !summary.contains("40"));
    let images = Command::new("pdfimages").arg("-list").arg(folder.path("p.pdf")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&images.stdout).matches(" rgb ").count(), 1);

    folder.ok("forget E");
    assert!(!String::from_utf8_lossy(&fs::read(folder.event()).unwrap()).contains("Bo greets"));
}
