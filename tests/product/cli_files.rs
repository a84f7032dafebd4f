//! The files that the command line writes, replaces and forgets.

use std::fs;

use calamine::{Data, Reader};
use serde_json::json;

use crate::support::{
    AWKWARD,
    folder::Folder,
    names,
    wire::{Served, Wire, running},
};

#[test]
fn an_earlier_output_is_replaced_and_anything_else_needs_force() {
    let folder = Folder::with_event(8, "--language de");
    let writers = ["export E --out", "print E --only seating --out"];
    for (line, file) in [(writers[0], "a.csv"), (writers[0], "a.xlsx"), (writers[1], "a.pdf")] {
        folder.ok(&format!("{line} {file}"));
        for writer in writers {
            folder.ok(&format!("{writer} {file}"));
        }
    }
    folder.write("empty", "");
    folder.ok("export E --out empty");
    // A PDF and a workbook tell by themselves that they are unchanged.
    folder.ok("new other.tablehop --tables 4");
    folder.ok("export E --out b.xlsx");
    for file in ["a.pdf", "b.xlsx"] {
        folder.ok(&format!("print other.tablehop --only signs --out {file}"));
    }

    for writer in writers {
        for (file, content) in [("roster.csv", "\u{feff}First,Last\nAda,Okafor\n"), ("map.pdf", "%PDF-1.7\n%%EOF\n")] {
            folder.write(file, content);
            folder.refused(&format!("{writer} {file}"), "Add --force");
            assert_eq!(fs::read_to_string(folder.path(file)).unwrap(), content);
            folder.ok(&format!("{writer} {file} --force"));
            assert_ne!(fs::read(folder.path(file)).unwrap(), content.as_bytes());
        }
        folder.refused(&format!("{writer} E --force"), "is an event");
        folder.refused(&format!("{writer} ."), "“.” is a folder");
        folder.refused(&format!("{writer} out/ --force"), "is a folder");
        folder.refused(&format!("{writer} absent/x"), "There is no folder absent.");
    }
    folder.refused("new absent/x", "There is no folder absent.");
}

#[test]
fn an_output_that_has_been_edited_needs_force() {
    let folder = Folder::with_event(8, "");
    for line in
        ["export E --out a.csv", "export E --out a.xlsx", "print E --only seating --out a.pdf", "setup E --out a.json"]
    {
        let file = line.rsplit(' ').next().unwrap();
        folder.ok(line);
        let written = fs::read(folder.path(file)).unwrap();
        let mut changed = written.clone();
        changed[written.len() / 2] ^= 1;
        for edited in [changed, [&written[..], b"\n"].concat()] {
            folder.write(file, &edited);
            folder.refused(line, "Add --force");
            assert_eq!(fs::read(folder.path(file)).unwrap(), edited);
        }
        folder.ok(&format!("{line} --force"));
        folder.ok(line);
    }
}

#[test]
fn the_workbook_has_the_rows_of_the_csv_with_numbers_as_numbers_and_names_as_text() {
    let folder = Folder::with_roster(&format!("=Al+1\n<r>007</r>\n{AWKWARD}\n{}", names(5)), "--in-order");
    folder.ok("score E --table 1 --round 2 1=4 2=2 3=1 4=0");
    folder.ok("rotate E --partial --pick 2:5:6");
    folder.ok("export E --out Results.XLSX");
    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(folder.path("Results.XLSX")).unwrap();
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
    let sheet = workbook.worksheet_range("Sheet1").unwrap();
    let rows: Vec<_> = sheet.rows().collect();
    let line = |row: &[Data]| row.iter().map(Data::to_string).collect::<Vec<_>>().join("|");
    assert_eq!(
        line(rows[0]),
        "Game|Table|First name|Last name|Group|Round 1|Round 2|Round 3|Total|Newcomer|Moved to table"
    );
    assert_eq!((rows.len(), line(rows[1])), (17, "1|1|=Al+1||||4||4|0|2".into()));
    assert_eq!(rows[1][6], Data::Float(4.0));
    assert_eq!([&rows[2][2], &rows[3][2]], ["<r>007</r>", AWKWARD].map(|name| Data::String(name.into())).each_ref());
}

#[test]
fn forgetting_leaves_no_name_group_or_age_in_the_event_or_beside_it() {
    let roster: String = names(9).lines().map(|name| format!("{name},Kestrels,13\n")).collect();
    let folder = Folder::with_roster(&format!("Name,Patrol,Age\n{roster}"), "--in-order");
    fs::remove_file(folder.path("roster.txt")).unwrap();
    for line in ["add E Mistyped", "undo E", "add E Latecomer"] {
        folder.ok(line);
    }
    folder.score_all();
    folder.ok("rotate E");
    folder.score_all();
    folder.refused("forget E", "Finish the last game");
    folder.ok("finish E");

    let served = Served::start(folder.command("serve E"));
    let _phones = served.admit(2, 2);
    folder.refused("forget E", "Another program is holding");
    drop(served);
    let beside = "e (Tablehop)";
    for (line, file) in [("export E", "a.csv"), ("export E", "a.xlsx"), ("print E --only report", "a.pdf")] {
        folder.ok(&format!("{line} --out {file}"));
        fs::rename(folder.path(file), folder.path(beside).join(file)).unwrap();
    }
    folder.write(&format!("{beside}/map.pdf"), "%PDF-1.7");
    let results = || {
        let mut view = folder.json("show E");
        let totals = view["tables"][0]["players"][0]["id"].take();
        (totals, view["moves"].take(), folder.seated())
    };
    let before = results();

    assert!(folder.ok("forget E").1.contains("map.pdf"));
    let listed = |name| fs::read_dir(folder.path(name)).unwrap().count();
    assert_eq!((listed(""), listed(beside)), (2, 1));
    let bytes = String::from_utf8_lossy(&fs::read(folder.event()).unwrap()).into_owned();
    for word in names(9).split_whitespace().filter(|word| word.len() > 2).chain(["Mistyped", "Latecomer", "Kestrels"]) {
        assert!(!bytes.contains(word), "{word} is still in the file");
    }
    assert!(!bytes.contains(r#""age":1"#));
    assert_eq!(results(), before);
    folder.ok("export E --out a.csv");
    assert!(fs::read_to_string(folder.path("a.csv")).unwrap().contains(r##"1,1,"#01","","","","","",5,0,2"##));
    folder.ok("print E --only report --out a.pdf");
}

#[test]
fn a_version_copied_over_a_served_event_is_not_rotated_twice() {
    let folder = Folder::with_event(8, "");
    folder.score_all();
    fs::copy(folder.event(), folder.path("b")).unwrap();
    let served = Served::start(folder.command("serve E"));
    let mut leader = Wire::to(served.link("leader"), None);
    folder.ok("add E Late --now");
    leader.until(|leader| leader.screen.to_string().contains("Late"));
    folder.ok("rotate b");
    fs::copy(folder.path("b"), folder.event()).unwrap();

    let rotate = running(json!({ "do": "rotate", "game": 1, "partial": true, "ways": [] }));
    let refusal = leader.ask(rotate);
    assert!(["file-replaced", "game-has-passed"].contains(&refusal.as_str()), "{refusal}");
    assert_eq!(folder.ok("show E --json"), folder.ok("show b --json"));
    leader.until(|leader| leader.screen["app"]["open"]["view"]["game"] == 2);
}

#[test]
fn the_clock_runs_on_when_the_server_is_restarted() {
    let folder = Folder::with_event(8, "");
    let served = Served::start(folder.command("serve E"));
    let mut leader = Wire::to(served.link("leader"), None);
    leader.go_to("play");
    leader.lead(json!({ "ask": "clock", "action": { "start": 5 } }));
    let clock = |wire: &Wire| wire.screen["app"]["board"]["clock"].clone();
    leader.until(|leader| clock(leader)["is"] == "running");
    drop(served);
    let served = Served::start(folder.command("serve E"));
    assert_eq!(clock(&Wire::to(served.link("leader"), None)), clock(&leader));
}

/// A sync client may share a file with no other program, or only with readers.
#[cfg(windows)]
#[test]
fn a_change_waits_for_a_program_that_holds_the_event() {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_NOTHING: u32 = 0;
    const SHARE_READING: u32 = 1;
    for sharing in [SHARE_NOTHING, SHARE_READING] {
        let folder = Folder::with_event(8, "");
        let held = std::fs::File::options().read(true).share_mode(sharing).open(folder.event()).unwrap();
        folder.refused("add E Early", "Another program");
        let mut adding = folder.command("add E Late").spawn().unwrap();
        // By the time that a command begun later has ended, this one has met the lock.
        folder.ok("new other.tablehop --tables 4");
        drop(held);
        assert!(adding.wait().unwrap().success());
        assert_eq!(folder.json("show E")["people"].as_array().unwrap().len(), 9);
    }
}
