//! The command line's names, JSON and exit statuses.

use std::fs;

use serde_json::json;

use crate::support::{
    AWKWARD,
    folder::{Folder, each},
    names,
};

#[test]
fn a_game_is_scored_rotated_undone_and_finished() {
    let folder = Folder::with_event(8, "--in-order");
    folder.ok("score E --table 1 --round 1 1=3 2=2 3=1 4=1");
    let view = folder.json("show E");
    assert_eq!(
        (&view["card_game"], &view["game"], &view["moves"]),
        (&json!("seven-card-bridge"), &json!(1), &json!([]))
    );
    let rules = json!({"trump": "spades", "ace": "high", "trumping": "when-unable", "lead": "winner"});
    assert_eq!((&view["tables"][0]["number"], &view["tables"][0]["rules"]), (&json!(1), &rules));
    let sam =
        json!({"id": 3, "first": "Sam", "last": "Whitlock", "label": "Sam W.", "rounds": [1, null, null], "total": 1});
    for (field, value) in sam.as_object().unwrap() {
        assert_eq!(&view["tables"][0]["players"][2][field], value);
    }

    folder.refused("rotate E", "tables 1, 2");
    folder.refused("score E --table 1 --round 2 1=3 2=2 3=1 4=2", "8, not 7");
    folder.refused("score E --table 1 --round 2 --keep 1=8 2=0 3=0 4=0", "only 7 tricks");
    folder.refused("score E --table 1 --round 2 1=4 2=2 3=1", "missing for Sam B.");
    folder.refused("score E --table 1 --round 2 1=3 2=2 3=1 5=1", "not at table 1");
    folder.refused("score E --table 3 --total 1=21", "no table 3");
    folder.score_all();
    assert!(folder.ok("rotate E").0.contains("Ada → table 2 (up)"));
    let moves = folder.json("show E")["moves"].clone();
    assert_eq!(moves[1], json!({"id": 4, "from": 1, "to": 2, "direction": "down", "tie": true}));

    folder.ok("print E --out kit.pdf --only sheets");
    folder.ok("undo E");
    assert_eq!(folder.seated()[0], [1, 2, 3, 4], "printing is not a step to undo");
    folder.ok("redo E");
    folder.refused("redo E", "nothing to redo");
    assert_eq!(folder.json("show E")["moves"], moves);
    folder.refused("reveal E", "Finish the last game");
    folder.score_all();
    let seated = folder.seated();
    folder.ok("finish E");
    assert_eq!(folder.seated(), seated);
    folder.refused("rotate E --partial", "finished");
}

#[test]
fn a_correction_moves_nobody_until_the_rotation_is_undone() {
    let folder = Folder::with_event(8, "--in-order");
    folder.score_all();
    folder.ok("rotate E");
    let seated = folder.seated();
    let correction = "--table 1 --total 1=0 2=12 3=4 4=5";
    assert!(folder.ok(&format!("score E --game 1 {correction}")).1.contains("does not change where anybody sat"));
    assert_eq!(folder.seated(), seated);
    for line in ["undo E", "undo E", &format!("score E {correction}"), "rotate E"] {
        folder.ok(line);
    }
    assert_eq!(folder.seated()[1][2..], [2, 1]);
}

#[test]
fn flags_cover_tables_without_results_and_people_come_and_go() {
    let folder = Folder::with_event(16, "--in-order --ends ladder");
    let (id, warning) = folder.ok("add E Nia");
    assert_eq!(id, "17\n");
    assert!(warning.contains("read table 1’s rule sheet"));
    assert!(folder.ok("leave E 16").1.contains("Table 4 is down to 3"));
    folder.ok("add E Uma --now");
    folder.refused("leave E 16", "not at a table");
    folder.ok("score E --table 1 --round 1 1=0 2=4 3=2 4=1");
    folder.refused("rotate E --skip 2 --pick 3:9:10", "tables 1, 4");
    folder.refused("rotate E --partial --skip 3 --pick 3:9:10", "more than once");
    folder.ok("rotate E --partial --skip 2 --pick 3:9:10");
    assert_eq!(folder.seated(), [vec![1, 3, 4, 17, 10], vec![5, 6, 7, 8], vec![9, 11, 12, 2], vec![13, 14, 15, 18]]);
}

#[test]
fn new_refuses_what_cannot_be_played_and_overwrites_nothing() {
    let folder = Folder::new();
    for (name, count) in [("5", 5), ("7", 7), ("9", 9), ("13", 13), ("1001", 1001)] {
        folder.write(name, names(count));
    }
    folder.write("long", "x".repeat(101));
    folder.refused("new E --roster 5", "at least 6 players. There are 5. Ask helpers or guests");
    folder.refused("new E --roster 7 --card-game ragnarok", "The other card games need only 6.");
    folder.refused("new E --roster 13 --tables 2", "at least 3 tables");
    folder.refused("new E --roster 1001", "The limit is 1000");
    folder.refused("roster long", "The limit is 100 characters");
    folder.refused("new E --roster absent", "cannot be read");
    folder.refused("new E --rounds 6", "from 1 to 5");
    folder.refused("new E --language !", "not a language tag");
    assert!(folder.ok("new E --roster 9").1.contains("10 is the advised minimum"));
    folder.refused("new E --roster 13", "exists already");
    folder.refused("print E --out E", "is an event");
    for usage in
        ["score E --table 1 1=1", "score E --table 1 --round 1 1=-1", "rotate E --pick 1:2", "new x --ends knot"]
    {
        assert_eq!(folder.run(usage).status.code(), Some(2), "{usage}");
    }
}

#[test]
fn the_board_is_the_same_whatever_the_rules_until_the_reveal() {
    let events = ["", "--shuffle-rules"].map(|option| Folder::with_event(23, &format!("--seed 5 {option}")));
    let rules = |folder: &Folder| each(&folder.json("show E")["tables"], |table| table["rules"].clone());
    assert_ne!(rules(&events[0]), rules(&events[1]));
    assert_eq!(
        rules(&events[1]),
        rules(&Folder::with_event(20, "--seed 5 --shuffle-rules")),
        "attendance does not matter"
    );
    assert_ne!(events[0].seated(), Folder::with_event(23, "--seed 6").seated());
    let boards = || events.each_ref().map(|folder| folder.ok("board E --json").0);
    for step in ["rotate E", "rotate E", "finish E"] {
        for folder in &events {
            folder.score_all();
            folder.ok(step);
        }
        let [usual, shuffled] = boards();
        assert_eq!(usual, shuffled);
        assert!(!["trump", "rules", "reveal", "total", "tricks"].iter().any(|word| usual.contains(word)));
    }
    events[1].ok("reveal E");
    let revealed = each(&events[1].json("board E")["talk"]["reveal"]["tables"], |table| table["rules"].clone());
    assert_eq!(revealed, rules(&events[1]));
}

#[test]
fn a_roster_is_shown_with_what_was_skipped() {
    let folder = Folder::new();
    folder.write("r.csv", format!("Name;Adult\nHollis, Dana;yes\nWen;\n{AWKWARD};no\n"));
    let reading = folder.json("roster r.csv");
    let players = each(&reading["players"], |p| json!([p["first"], p["last"], p["group"]]));
    assert_eq!(players, [json!(["Wen", "", ""]), json!([AWKWARD, "", ""])]);
    assert_eq!((&reading["skipped"][0]["line"], &reading["skipped"][0]["reason"]), (&json!(2), &json!("adult")));
}

#[test]
fn warnings_name_the_people_and_the_language_guides_the_encoding() {
    let folder = Folder::with_event(8, "");
    folder.write("list.txt", "José Ruiz\nJose Ruiz\nWen Li\nNot coming: Ruby");
    let (_, warnings) = folder.ok("roster list.txt");
    assert!(warnings.contains("José Ruiz / Jose Ruiz") && warnings.contains("not coming: Ruby"), "{warnings}");
    assert!(folder.ok("add E Emile").1.contains("Émile Roux is on the list, and here already"));

    folder.write("czech.txt", b"Jan Dvo\xf8\xe1k\nWen Li");
    assert!(folder.ok("roster czech.txt").1.contains("windows-1250 for Dvořák"));
    assert_eq!(folder.json("roster czech.txt --language cs")["players"][0]["last"], "Dvořák");
}

#[test]
fn a_rosters_doubts_are_named_and_another_reading_or_encoding_can_be_chosen() {
    let folder = Folder::new();
    let warnings = |line: &str| String::from_utf8(folder.command(line).output().unwrap().stderr).unwrap();
    folder.write("blocks.txt", "Lynx\nAda\nWen\n\nZulu\nOmar\nLucy");
    assert!(warnings("roster blocks.txt").contains("Each block’s first line is its group. That makes 4: "));
    let count = |way| folder.json(&format!("roster blocks.txt --reading {way}"))["players"].as_array().unwrap().len();
    assert_eq!(count(1) + count(2), 4 + 6);

    folder.write("dos.txt", b"Ana Ca\xa4umil\nWen Li");
    assert!(warnings("roster dos.txt").contains("--encoding"));
    assert_eq!(folder.json("roster dos.txt --encoding cp850")["players"][0]["last"], "Cañumil");

    folder.write("adults.csv", "First name,Last name,Adult\nDana,Hollis,yes");
    assert!(warnings("roster adults.csv").contains("Everybody in this roster is marked as an adult."));
}

#[test]
fn names_stay_text_in_the_spreadsheet() {
    let folder = Folder::with_roster(&format!("=Al+1\n+Bo\n-Cy\n@Di\n{AWKWARD}\n{}", names(3)), "--in-order");
    folder.ok("score E --table 1 --round 2 1=4 2=2 3=1 4=0");
    folder.ok("rotate E --partial --pick 2:5:6");
    folder.ok("export E --out results.csv");
    let text = fs::read_to_string(folder.path("results.csv")).unwrap();
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[0].starts_with("\u{feff}\"Game\",\"Table\",\"First name\"") && lines.len() == 17);
    assert_eq!(lines[1], r#"1,1,"'=Al+1","","","",4,"",4,0,2"#);
    assert!(["'+Bo", "'-Cy", "'@Di", r#""<b>Al</b> {x} & ""Co""""#].iter().all(|cell| text.contains(cell)));
}

#[test]
fn bots_play_each_card_game_and_a_seed_repeats() {
    let folder = Folder::new();
    for game in ["seven-card-bridge", "cheat", "ragnarok", "clown-standoff"] {
        let tally = |seed| {
            let line = format!("simulate {game} --players 4 --games 6 --seed {seed} --bots strong,easy,easy,easy");
            let mut tally = folder.json(&line);
            assert!(tally["seconds"].take().is_f64());
            tally
        };
        let first = tally(1);
        assert_eq!((&first["games"], &first["finished"]), (&json!(6), &json!(6)));
        let wins = each(&first["wins"], |share| share.as_f64().unwrap());
        assert!(wins.len() == 4 && (wins.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{first}");
        assert!(first == tally(1) && (2..6).any(|seed| first != tally(seed)), "{game}");
    }
    folder.refused("simulate ragnarok --players 3 --games 1 --seed 1", "for 4 to 8 players");
    assert_eq!(folder.run("simulate cheat --players 3 --games 1 --seed 1 --bots easy,easy").status.code(), Some(2));
}

#[test]
fn a_rotation_tells_all_that_the_board_does_and_warns_when_nobody_moves() {
    let folder = Folder::with_event(8, "--in-order --seed 1");
    let (said, warning) = folder.ok("rotate E --partial");
    assert!(said.starts_with("Everyone stays") && warning.contains("Nobody moved"), "{said}{warning}");
    folder.ok("undo E");
    folder.score_all();
    folder.ok("add E Nia");
    let (said, warning) = folder.ok("rotate E");
    assert!(said.contains("Nia → table 1 (joining)") && warning.is_empty(), "{said}{warning}");
    assert!(said.contains("Table 1: Émile, José, Mary, Nia, Sam W. ") && !said.contains(".."), "{said}");
    assert_eq!(said.matches("deals").count(), 2);
}

#[test]
fn a_name_that_is_added_beside_an_absent_one_is_pointed_out_and_so_is_outdated_paper() {
    let folder = Folder::with_event(9, "--in-order");
    folder.ok("print E --out kit.pdf");
    let warning = folder.ok("leave E 1").1;
    assert!(warning.contains("The score slips for table 1\n  The seating list\n"), "{warning}");
    folder.score_all();
    assert!(folder.ok("add E ada").1.contains("Ada Okafor is on the list"));
    folder.ok("undo E");
    folder.ok("return E 1 --now");
    assert_eq!(
        (folder.seated()[0].clone(), each(&folder.json("show E")["people"], |_| ()).len()),
        (vec![2, 3, 4, 5, 1], 9)
    );
}

#[test]
fn no_name_steers_the_terminal() {
    let roster = format!("Name,Patrol\n\u{1b}[31mRed,\u{1b}]0;x\u{7}\nEv\u{202e}e,\n\u{200b},Owls\n{}", names(8));
    let folder = Folder::with_roster(&roster, "");
    for line in ["roster roster.txt", "roster roster.txt --json", "show E", "board E"] {
        let (said, warnings) = folder.ok(line);
        assert!(said.contains("Eve") && !(said + &warnings).contains(['\u{1b}', '\u{7}', '\u{202e}', '\u{200b}']));
    }
    folder.refused("add E \u{200b}", "Type a first name");
}

#[test]
fn rebalance_accepts_the_proposal_at_once_or_for_the_next_rotation() {
    let calls =
        |folder: &Folder| each(&folder.json("board E")["moves"], |step| format!("{} {}", step["label"], step["to"]));
    let folder = Folder::with_event(13, "--in-order");
    folder.refused("rebalance E", "No change of seats would help");
    assert!(folder.ok("leave E 13").1.contains("Use `rebalance`"));
    assert_eq!(folder.ok("rebalance E").0, "Mary from table 1 to table 3\n");
    assert_eq!(calls(&folder), [r#""Mary" 3"#]);

    folder.ok("undo E");
    folder.ok("score E --table 2 --total 6=9 7=6 8=4 9=2");
    assert!(folder.ok("rebalance E").1.contains("the moves wait"));
    assert_eq!(folder.json("show E")["transfers"], json!([{ "id": 5, "from": 1, "to": 3 }]));
    assert_eq!(folder.seated()[0], [1, 2, 3, 4, 5]);
    assert!(!folder.ok("rotate E --partial").1.contains("Nobody moved"));
    assert_eq!(calls(&folder), [r#""Mary" 3"#]);
    assert!(folder.ok("finish E").1.contains("does not count as played"));
}

#[test]
fn a_proposal_calls_off_a_waiting_move_to_a_table_that_closes() {
    let folder = Folder::with_event(13, "--in-order");
    for line in ["score E --table 2 --total 6=9 7=6 8=4 9=2", "leave E 13", "rebalance E", "leave E 10"] {
        folder.ok(line);
    }
    assert!(folder.ok("rebalance E").0.contains("Mary stays at table 1\n"));
    folder.ok("rotate E --partial");
    assert_eq!(folder.seated(), [vec![1, 2, 3, 4, 5, 12], vec![6, 7, 8, 9, 11]]);
    assert_eq!(each(&folder.json("board E")["moves"], |step| step["from"].clone()), [3, 3]);
}

#[test]
fn the_audience_is_the_one_that_is_named_or_else_the_one_that_the_ages_suggest() {
    let audience = |folder: Folder| folder.json("show E")["settings"]["audience"].take();
    let children: String = (0..8).map(|nth| format!("Cub{nth},9\n")).collect();
    let children = format!("First name,Age\n{children}");
    assert_eq!(audience(Folder::with_event(8, "")), "teenagers");
    assert_eq!(audience(Folder::with_event(8, "--audience children")), "children");
    assert_eq!(audience(Folder::with_roster(&children, "")), "children");
    assert_eq!(audience(Folder::with_roster(&children, "--audience teenagers")), "teenagers");
    assert_eq!(Folder::new().run("new E --audience cubs").status.code(), Some(2));
}

#[test]
fn self_moving_tables_are_rotated_finished_and_revealed_with_no_names_and_no_results() {
    let folder = Folder::new();
    assert_eq!(folder.ok("new E --tables 3 --self-moving --ends ladder").1, "");
    for _ in 0..2 {
        let (said, warning) = folder.ok("rotate E");
        assert!(said.contains("Table 1: best → table 2, worst stays") && warning.is_empty(), "{said}{warning}");
    }
    folder.refused("score E --table 1 --total 1=21", "move themselves");
    let view = folder.json("show E");
    assert_eq!(json!([view["self_moving"], view["game"], view["moves"]]), json!([true, 3, []]));
    assert_eq!(folder.seated(), [[0; 0]; 3]);

    assert_eq!(folder.ok("finish E").1, "");
    folder.ok("reveal E");
    let reveal = folder.json("board E")["talk"]["reveal"].take();
    assert_eq!(
        each(&reveal["tables"], |table| table["rules"].clone()),
        each(&view["tables"], |table| table["rules"].clone())
    );
    assert_eq!(json!([reveal["games"], reveal["players"], reveal["moved"]]), json!([3, 0, null]));
    folder.ok("export E --out results.csv");
    assert_eq!(fs::read_to_string(folder.path("results.csv")).unwrap().lines().count(), 1, "only the headings");
}
