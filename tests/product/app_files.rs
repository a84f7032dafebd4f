//! The real app and the files around an event.

use std::{fs, process::Command};

use serde_json::json;

use crate::support::{built, computer::Computer, eventually, folder::Folder, repository};

#[test]
fn a_half_typed_column_and_the_clock_come_back_after_the_app_is_killed() {
    let folder = Folder::with_event(8, "--in-order");
    folder.ok("score E --table 2 --round 1 5=7 6=0 7=0 8=0");
    let computer = Computer::new(folder, "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.click("Start 5 min");
    app.sees("Pause");
    app.click_on("#table-1 input");
    app.press("42");
    let kept = || fs::read_to_string(home.path("e (Tablehop)/desk.json")).unwrap_or_default();
    eventually("both keys are kept", || kept().contains(r#":"2""#).then_some(()));
    drop(app);

    let app = computer.launch(Some(&home.event()));
    app.sees("Pause");
    app.wait_for("input.cell:focus");
    assert_eq!(app.texts("#table-1 input")[..4], ["4", "2", "", ""]);
    app.press("01");
    let counts = || [0, 1, 2, 3].map(|seat| home.json("show E")["tables"][0]["players"][seat]["rounds"][0].clone());
    // Sam B. is listed before Sam W., who was entered first.
    eventually("the column is saved", || (json!(counts()) == json!([4, 2, 1, 0])).then_some(()));
    eventually("no typing is kept any more", || kept().contains(r#""fields":{}"#).then_some(()));
}

#[test]
fn an_event_forgets_its_names_and_goes_to_the_trash_without_the_leaders_own_files() {
    let folder = Folder::with_event(8, "");
    folder.score_all();
    folder.ok("finish E");
    for own in ["map.pdf", "parents.csv", "players.pdf"] {
        folder.write(&format!("e (Tablehop)/{own}"), "the leader's own");
    }
    let computer = Computer::new(folder, "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.close_event();
    app.click("Forget the names");
    app.inspect("forget");
    app.click("Forget them for good");
    app.sees("names forgotten");
    app.sees("parents.csv");
    app.inspect("forgotten");

    app.click("Open");
    app.choose_under_more("Report with names");
    app.click("Results as a spreadsheet");
    eventually("both open", || (computer.opened().len() == 2).then_some(()));
    app.close_dialog();
    app.close_event();
    app.click("Delete");
    app.click("Move to the trash");
    eventually("it is gone", || (!home.event().exists()).then_some(()));
    let listed = |folder: &str| {
        let mut names: Vec<_> =
            fs::read_dir(home.path(folder)).unwrap().map(|file| file.unwrap().file_name()).collect();
        names.sort();
        names
    };
    assert_eq!(listed("e (Tablehop)"), ["map.pdf", "parents.csv", "players.pdf"]);
    assert_eq!(listed(".local/share/Trash/files"), ["e.tablehop", "report.pdf", "results.xlsx"]);
}

#[test]
fn with_no_display_the_script_and_the_app_say_so_and_name_the_command_line() {
    for (program, lines) in [(repository().join("scripts/run"), 5), (built().join("tablehop"), 1)] {
        let folder = Folder::new();
        let mut command = Command::new(program);
        let output = command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", folder.path("")).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains("no display") && said.contains("tablehop-cli"), "{said}");
        assert_eq!((output.status.code(), said.lines().count()), (Some(1), lines));
    }
}
