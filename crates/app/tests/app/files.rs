//! Which files in the folder beside an event are replaced.

use std::fs;

use serde_json::json;

use crate::meeting::Meeting;

#[test]
fn the_app_replaces_its_own_files_and_steps_round_the_leaders() {
    let meeting = Meeting::of(8);
    let first = meeting.print("seating")["file"].take();
    assert_eq!(meeting.print("seating")["file"], first);
    let own = meeting.path("e (Tablehop)/results.xlsx");
    fs::write(&own, "the leader's notes").unwrap();
    for _ in 0..2 {
        let made = meeting.ask(json!({ "ask": "export" }));
        assert_eq!(made["file"], json!(meeting.path("e (Tablehop)/results (2).xlsx")));
    }
    assert_eq!(fs::read(own).unwrap(), b"the leader's notes");
}

#[test]
fn a_file_that_the_leader_has_edited_is_theirs() {
    let meeting = Meeting::of(8);
    let make_all = || {
        [meeting.print("seating"), meeting.ask(json!({ "ask": "export" })), meeting.ask(json!({ "ask": "save-setup" }))]
    };
    let paths = make_all().map(|made| made["file"].as_str().unwrap().to_owned());
    let edited = paths.clone().map(|path| [fs::read(path).unwrap(), b"\n".to_vec()].concat());
    for (path, bytes) in paths.iter().zip(&edited) {
        fs::write(path, bytes).unwrap();
    }
    for made in make_all() {
        assert!(made["file"].as_str().unwrap().contains(" (2)."), "{made}");
    }
    assert_eq!(paths.map(|path| fs::read(path).unwrap()), edited);
}
