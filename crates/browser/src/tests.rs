//! The core as its worker calls it. The product tests run it in real browsers.

use serde_json::{Value, json};

use super::*;

const EXAMPLE: &[u8] = include_bytes!("../../../tests/events/version-3.tablehop");
const KEPT: &str = "Tablehop/camp.tablehop";

fn ask(core: &Core, request: Value) -> Value {
    from_str(&core.request(&request.to_string()).unwrap()).unwrap()
}

fn begin_practice(core: &Core) {
    let answers = json!({ "audience": "teenagers", "expected": null, "projection": "nothing" });
    ask(core, json!({ "ask": "new", "practice": true, "paper": "a4", "answers": answers }));
}

fn screen(core: &mut Core) -> Value {
    from_str::<Value>(&core.leader_update().unwrap()).unwrap()["screen"].take()
}

fn pick(files: &Files, core: &Core, bytes: &[u8]) -> Value {
    files.load("camp.tablehop", Some(bytes.to_vec()));
    ask(core, json!({ "ask": "open", "path": "camp.tablehop" }))["fault"]["code"].take()
}

fn copy_of(files: &Files, path: &str) -> (Files, Core) {
    let copy = Files::new(Some(1));
    copy.load(path, files.read(path));
    let core = Core::new(&copy);
    ask(&core, json!({ "ask": "open", "path": path }));
    (copy, core)
}

#[test]
fn a_picked_event_is_kept_once_and_never_replaces_another_version() {
    let files = Files::new(Some(1));
    let mut core = Core::new(&files);
    assert_eq!(pick(&files, &core, b"Ada,Okafor"), "not-an-event");
    assert_eq!(pick(&files, &core, &EXAMPLE[..5000]), "file-damaged");
    assert_eq!(files.take_changed(), [""; 0]);
    for _ in 0..2 {
        assert_eq!(pick(&files, &core, EXAMPLE), Value::Null);
        assert_eq!(screen(&mut core)["open"]["path"], KEPT);
    }

    ask(&core, json!({ "ask": "edit", "edit": { "ask": "undo" }, "spare_paper": false }));
    let changed = files.read(KEPT).unwrap();
    pick(&files, &core, EXAMPLE);
    assert_eq!(screen(&mut core)["open"]["path"], "Tablehop/camp (2).tablehop");
    assert!(changed != EXAMPLE && files.read(KEPT).unwrap() == changed);
}

#[test]
fn forgetting_leaves_no_name_in_the_bytes_and_deleting_leaves_no_file() {
    let files = Files::new(Some(1));
    let mut core = Core::new(&files);
    begin_practice(&core);
    let path = screen(&mut core)["open"]["path"].as_str().unwrap().to_owned();
    let finish = json!({ "ask": "run", "command": { "do": "finish" } });
    let start = json!({ "ask": "run", "command": { "do": "go-to", "stage": "play", "anyway": true } });
    for edit in [start, finish] {
        assert_eq!(ask(&core, json!({ "ask": "edit", "edit": edit, "spare_paper": false }))["fault"], Value::Null);
    }
    ask(&core, json!({ "ask": "close" }));
    let has_a_name = || String::from_utf8_lossy(&files.read(&path).unwrap()).contains("Amara");
    assert!(has_a_name());
    ask(&core, json!({ "ask": "forget", "path": path }));
    assert!(!has_a_name());

    files.take_changed();
    ask(&core, json!({ "ask": "delete", "path": path }));
    assert!(files.take_changed().contains(&path) && files.read(&path).is_none());
}

#[test]
fn what_a_copy_prints_is_noted_as_of_the_moment_that_it_was_copied() {
    let files = Files::new(Some(1));
    let mut core = Core::new(&files);
    begin_practice(&core);
    let (_files, printer) = copy_of(&files, screen(&mut core)["open"]["path"].as_str().unwrap());
    let order =
        json!({ "part": "tags", "table": null, "paper": "a4", "copies": 1, "spare": true, "blank_backs": false });
    let made = printer.make_files(&json!({ "ask": "print", "order": order }).to_string()).unwrap();

    let reseat = json!({ "ask": "run", "command": { "do": "reseat", "in_order": true, "anyway": false } });
    ask(&core, json!({ "ask": "edit", "edit": reseat, "spare_paper": false }));
    assert_eq!(screen(&mut core)["open"]["guidance"]["paper"]["outdated_paper"], Value::Null);
    core.note_printed(from_str::<Value>(&made).unwrap()["notes"].as_str().unwrap()).unwrap();
    assert_eq!(screen(&mut core)["open"]["guidance"]["paper"]["outdated_paper"]["pages"][0]["code"], "tags");
}

#[test]
fn the_archive_of_wording_can_be_edited_and_used() {
    let files = Files::new(Some(1));
    let mut archive = zip::ZipArchive::new(Cursor::new(wording_archive().unwrap())).unwrap();
    let text = std::io::read_to_string(archive.by_name("en/board.ftl").unwrap()).unwrap();
    files.load("wording/en/board.ftl", Some(text.replace("Find your table", "Find your den").into()));
    let mut core = Core::new(&files);
    ask(&core, json!({ "ask": "wording-folder", "folder": "wording" }));
    assert!(core.board_update(true).unwrap().contains("Find your den"));
}
