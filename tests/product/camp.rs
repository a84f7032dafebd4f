//! Rings, two movers and players who stay: on the command line, on paper and on a helper's link.

use std::fs;

use serde_json::{Value, json};

use crate::support::{
    folder::{Folder, each},
    names, pdf,
    wire::{Served, Wire},
};

const RINGS: [&str; 4] = ["Blue ring", "Red ring", "Green ring", "Purple ring"];

fn print(folder: &Folder, options: &str) -> Vec<String> {
    folder.ok(&format!("print E {options} --out p.pdf --one-sided"));
    pdf::pages(&folder.path("p.pdf"))
}

fn rings_of_tables(folder: &Folder) -> Vec<u64> {
    each(&folder.json("show E")["tables"], |table| table["ring"].as_u64().unwrap())
}

#[test]
fn a_camp_is_advised_to_have_rings_and_none_takes_a_player_from_another() {
    let folder = Folder::with_event(120, "--rings 4");
    let (_, advice) = folder.ok("new other.tablehop --tables 30");
    assert!(advice.contains("`--rings 4`") && advice.contains("`--self-moving`"), "{advice}");
    assert!(folder.ok("new large.tablehop --roster roster.txt --tables 20").1.contains("`--movers 2`"));
    folder.refused("new x.tablehop --tables 7 --rings 4", "With 7 tables, the most is 3");
    folder.refused("new x.tablehop --movers 3", "from 1 to 2");
    assert!(!folder.path("x.tablehop").exists());

    let rings = rings_of_tables(&folder);
    assert_eq!(rings, [&[1; 8][..], &[2; 8], &[3; 7], &[4; 7]].concat());
    folder.score_all();
    let (called, _) = folder.ok("rotate E");
    assert!(RINGS.map(|name| called.find(name).unwrap()).is_sorted());
    let ring_of = |table: &Value| rings[table.as_u64().unwrap() as usize - 1];
    let stays_in_ring = each(&folder.json("show E")["moves"], |step| ring_of(&step["from"]) == ring_of(&step["to"]));
    assert_eq!(stays_in_ring, [true; 60]);

    let moves = print(&folder, "--only moves");
    assert_eq!(each(&json!(moves), |page| page.as_str().unwrap().matches(": from table").count()), [16, 16, 14, 14]);
    assert!(moves.iter().zip(RINGS).all(|(page, ring)| page.starts_with(ring)));
}

#[test]
fn the_kit_comes_ring_by_ring_and_each_helper_has_two_pages_with_their_own_tables_alone() {
    let folder = Folder::with_event(120, "--rings 4");
    let helpers = print(&folder, "--only helpers");
    assert_eq!(helpers.len(), 8);
    let red = helpers[2..4].concat();
    for wanted in ["Red ring", "8 decks", "Table 9 ", "Table 16 ", "Say aloud", "Who moves", "How did it feel?"] {
        assert!(red.contains(wanted), "{wanted}: {red}");
    }
    assert!(helpers[6..].concat().contains("Table 31 "), "the spare table is in the last ring");
    assert!(!red.contains("Table 8 ") && !red.contains("Table 17 ") && !red.contains("with a screen"));

    let kit = print(&folder, "--only kit");
    let page_with = |words: &str| kit.iter().position(|page| page.contains(words)).unwrap();
    let order = ["Table 8 · Game 1", "Blue ring · Helper", "Table 9 · Game 1", "Red ring · Helper", "Leader’s guide"];
    assert!(order.map(page_with).is_sorted());
    assert!(!print(&folder, "--only players").concat().contains("Helper"), "those pages tell the secret");

    let guide = print(&folder, "--only guide").concat();
    assert!(guide.contains("30 decks") && guide.contains("4 helpers") && !guide.contains("one circle"), "{guide}");
    let numbers: Vec<&str> = guide.split(' ').collect();
    assert!((1..=30).all(|table| numbers.contains(&table.to_string().as_str())), "the map has every table");
}

#[test]
fn signs_lead_round_their_own_ring_and_stay_right_when_fewer_come() {
    let folder = Folder::with_event(120, "--rings 4");
    let signs = print(&folder, "--only signs");
    assert!(signs[7].contains("Blue ring") && signs[7].contains("up to table 1 "), "{}", signs[7]);
    assert!(signs[8].contains("Red ring") && signs[8].contains("down to table 16 No table 16?"), "{}", signs[8]);
    assert!(signs[27].contains("No table 29? Go to table 24."), "{}", signs[27]);
    for id in 1..=8 {
        let (_, warning) = folder.ok(&format!("leave E {id}"));
        assert!(!warning.contains("sign"), "{warning}");
    }
    assert_eq!(rings_of_tables(&folder)[..23], [&[1; 8][..], &[2; 8], &[3; 7]].concat());
    assert_eq!(print(&folder, "--only signs")[7], signs[7]);
}

#[test]
fn a_seating_list_that_is_printed_for_more_than_have_come_has_the_rings_that_are_played_in() {
    let folder = Folder::with_event(120, "--rings 4");
    folder.ok("setup E --out set-up.json");
    let mut setup: Value = serde_json::from_slice(&fs::read(folder.path("set-up.json")).unwrap()).unwrap();
    setup["settings"]["expected"] = json!(120);
    folder.write("set-up.json", setup.to_string());
    folder.write("roster.txt", names(100));
    fs::remove_file(folder.event()).unwrap();
    folder.ok("new e.tablehop --roster roster.txt --setup set-up.json");
    let on_paper: Vec<usize> =
        print(&folder, "--only seating").iter().map(|page| page.matches("Table ").count()).collect();
    let in_play: Vec<usize> = rings_of_tables(&folder).chunk_by(u64::eq).map(<[_]>::len).collect();
    assert_eq!(on_paper, in_play);
}

#[test]
fn tables_that_move_themselves_are_told_of_two_movers_fewest_moves_and_that_somebody_may_stay() {
    let folder = Folder::with_event(10, "--self-moving --movers 2 --ties fewest-moves");
    print(&folder, "--only signs");
    assert!(folder.ok("stay E 1").1.contains("sign"), "the printed ones lack that rule");
    for part in ["signs", "tournament", "guide"] {
        let text = print(&folder, &format!("--only {part}")).concat();
        for words in ["both have five or more", "changed table least often", "agreed that you stay"] {
            assert!(text.contains(words), "{part} lacks {words}: {text}");
        }
    }
}

#[test]
fn nothing_in_public_marks_a_player_who_stays_and_forgetting_takes_that_out_too() {
    let folder = Folder::with_event(8, "--in-order");
    let in_public = || (folder.json("board E"), folder.ok("board E").0, print(&folder, "--only players"));
    let before = in_public();
    folder.ok("stay E 1");
    assert_eq!(in_public(), before);
    assert!(print(&folder, "--only guide").concat().contains("goes instead: Ada (Table 1)."));
    folder.refused("rotate E --pick 1:1:2 --skip 2", "Ada cannot be picked");
    folder.refused("stay E 99", "99");

    folder.score_all();
    folder.ok("rotate E");
    assert!(folder.seated()[0].contains(&1));
    folder.ok("stay E 1 --off");
    folder.ok("stay E 4");
    folder.score_all();
    folder.ok("rotate E");
    assert!(folder.seated()[1].contains(&1));
    let stayers = || each(&folder.json("show E")["people"], |person| person["stays"] == true);
    assert_eq!(stayers().iter().filter(|&&stays| stays).count(), 1);
    folder.ok("finish E");
    folder.ok("forget E");
    assert_eq!(stayers(), [false; 8]);
    assert!(!String::from_utf8_lossy(&fs::read(folder.event()).unwrap()).contains("\"stays\":true"));
}

#[test]
fn a_rings_link_has_its_own_tables_and_calls_alone_and_outlasts_a_restart() {
    let folder = Folder::with_event(16, "--in-order --rings 2");
    folder.score_all();
    folder.ok("rotate E");
    let served = Served::start(folder.command("serve E"));
    let token = served.token("ring-2").to_owned();
    let mut helper = Wire::to(served.link("ring-2"), None);
    let view = helper.screen["view"].clone();
    assert_eq!(each(&view["results"]["forms"], |form| form["table"].clone()), [3, 4]);
    assert_eq!(each(&view["calls"], |call| call["table"].as_u64() >= Some(3)), [true; 4]);

    let result = |table: usize| {
        let counts = each(&json!(folder.seated()[table - 1]), |id| json!({ "id": id, "tricks": 1 }));
        json!({ "ask": "enter", "game": 2, "table": table, "round": 1, "counts": counts, "seen": view["results"]["forms"][0]["columns"], "keep": true })
    };
    assert_eq!(helper.ask(result(2)), "not-allowed");
    helper.ok(result(3));

    drop(served);
    let served = Served::start(folder.command("serve E"));
    assert_eq!(served.token("ring-2"), token);
    let other = served.link("ring-1").to_owned();
    Wire::to(served.link("leader"), None).lead_room(json!({ "to": "renew-ring", "ring": 2 }));
    assert_eq!(Wire::to(&other, None).screen["view"]["ring"], 1);
    drop(served);
    assert_ne!(Served::start(folder.command("serve E")).token("ring-2"), token);
}
