//! Forgetting the names does all of its job or none, and touches only what is the event's.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::{Value, json};

use crate::meeting::{Meeting, open_host};

const FOLDER: &str = "e (Tablehop)";

/// A finished event that is closed. Its folder has a PDF, a workbook, a name that was never added, and phones' files.
fn finished() -> Meeting {
    let meeting = Meeting::of(8);
    meeting.score_round(1);
    meeting.run(json!({ "do": "finish" }));
    meeting.print("report");
    meeting.ask(json!({ "ask": "export" }));
    let identity = meeting.screen()["open"]["identity"].take();
    meeting.app.keep_field(identity.as_str().unwrap(), "names".into(), json!("Kim"));
    crate::phones::serve(&meeting.app);
    meeting.ask(json!({ "ask": "close" }));
    assert_eq!(files(&meeting).len(), 5);
    meeting
}

fn files(meeting: &Meeting) -> BTreeSet<(String, Vec<u8>)> {
    let entries = fs::read_dir(meeting.path(FOLDER)).into_iter().flatten().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

/// Gives the names of the files that were left.
fn forget(path: &Path) -> Vec<String> {
    let left = open_host(path).forget_names().unwrap();
    assert!(!String::from_utf8_lossy(&fs::read(path).unwrap()).contains("P01"));
    left.iter().map(|path| path.file_name().unwrap().to_str().unwrap().to_owned()).collect()
}

#[test]
fn the_list_says_which_events_have_forgotten_their_names() {
    let meeting = finished();
    let forgotten = |meeting: &Meeting| meeting.screen()["events"][0]["summary"]["forgotten"].take();
    assert_eq!(forgotten(&meeting), Value::Bool(false));
    assert_eq!(meeting.ask(json!({ "ask": "forget", "path": meeting.path("e.tablehop") }))["left"], json!([]));
    assert_eq!(forgotten(&meeting), Value::Bool(true));
    assert!(!meeting.path(FOLDER).exists());
}

#[test]
fn an_edited_file_and_another_events_stay_and_are_named() {
    let meeting = finished();
    let report = meeting.path(FOLDER).join("report.pdf");
    fs::write(&report, [fs::read(&report).unwrap(), b"% a note".to_vec()].concat()).unwrap();
    let other = Meeting::of(9);
    fs::copy(other.print("seating")["file"].as_str().unwrap(), meeting.path(FOLDER).join("theirs.pdf")).unwrap();
    assert_eq!(forget(&meeting.path("e.tablehop")), ["report.pdf", "theirs.pdf"]);
    assert_eq!(files(&meeting).len(), 2);
}

#[test]
fn a_file_that_cannot_be_removed_leaves_everything_as_it_was() {
    let meeting = finished();
    let state = || (files(&meeting), fs::read(meeting.path("e.tablehop")).unwrap());
    let before = state();
    *meeting.machine.in_use.lock().unwrap() = Some(meeting.path(FOLDER).join("results.xlsx"));
    meeting.attempt(json!({ "ask": "forget", "path": meeting.path("e.tablehop") })).unwrap_err();
    assert!(state() == before);
}

#[test]
fn a_copy_forgets_its_own_names_and_leaves_the_originals_files() {
    for copy in ["e.bak", "copy.tablehop", "stick/e.tablehop"] {
        let meeting = finished();
        let before = files(&meeting);
        fs::create_dir(meeting.path("stick")).unwrap();
        fs::copy(meeting.path("e.tablehop"), meeting.path(copy)).unwrap();
        assert_eq!(forget(&meeting.path(copy)).len(), 5, "{copy}");
        assert!(files(&meeting) == before, "{copy}");
        assert_eq!(forget(&meeting.path("e.tablehop")), [""; 0]);
        assert!(!meeting.path(FOLDER).exists());
    }
}

#[test]
fn the_old_folder_is_found_after_the_event_is_renamed_or_moved() {
    for name in ["camp.tablehop", "e.bak", "stick/camp.tablehop"] {
        let meeting = finished();
        fs::create_dir(meeting.path("stick")).unwrap();
        fs::rename(meeting.path("e.tablehop"), meeting.path(name)).unwrap();
        assert_eq!(forget(&meeting.path(name)), [""; 0]);
        assert!(!meeting.path(FOLDER).exists(), "{name}");
    }
}

#[test]
fn a_new_event_that_has_taken_over_the_folder_keeps_its_own_files() {
    let meeting = finished();
    fs::rename(meeting.path("e.tablehop"), meeting.path("camp.tablehop")).unwrap();
    fs::copy(Meeting::of(9).path("e.tablehop"), meeting.path("e.tablehop")).unwrap();
    let meeting = meeting.restarted();
    meeting.print("seating");
    meeting.ask(json!({ "ask": "panel", "panel": "names" }));
    fs::write(meeting.path(FOLDER).join("results.xlsx"), "edited").unwrap();
    assert_eq!(forget(&meeting.path("camp.tablehop")), ["results.xlsx"]);
    let names: Vec<_> = files(&meeting).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["desk.json", "results.xlsx", "seating.pdf"]);
}

#[test]
fn a_copy_leaves_the_files_of_an_original_that_has_been_renamed() {
    let meeting = finished();
    let before = files(&meeting);
    fs::copy(meeting.path("e.tablehop"), meeting.path("copy.tablehop")).unwrap();
    fs::rename(meeting.path("e.tablehop"), meeting.path("camp.tablehop")).unwrap();
    assert_eq!(forget(&meeting.path("copy.tablehop")).len(), 5);
    assert!(files(&meeting) == before);
    assert_eq!(forget(&meeting.path("camp.tablehop")), [""; 0]);
    assert!(!meeting.path(FOLDER).exists());
}

#[cfg(unix)]
#[test]
fn the_folder_is_found_through_a_symbolic_link() {
    let meeting = finished();
    let elsewhere = tempfile::tempdir().unwrap();
    let link = elsewhere.path().join("link.tablehop");
    std::os::unix::fs::symlink(meeting.path("e.tablehop"), &link).unwrap();
    assert_eq!(forget(&link), [""; 0]);
    assert!(!meeting.path(FOLDER).exists());
}

#[test]
fn names_in_pages_that_were_freed_without_wiping_go_too() {
    let meeting = finished();
    let path = meeting.path("e.tablehop");
    let spill = "PRAGMA secure_delete = OFF; CREATE TABLE spill AS SELECT printf('%.*c', 200000, 'x') || 'Freed'; DROP TABLE spill";
    rusqlite::Connection::open(&path).unwrap().execute_batch(spill).unwrap();
    let has_freed_name = || String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("Freed");
    assert!(has_freed_name());
    forget(&path);
    assert!(!has_freed_name() && !String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("xxxx"));
}
