//! Events that the first release saved in the middle of a meeting.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tablehop_tournament::{Moment, Step};

use crate::{
    journals::{records, write_records},
    machine::TestMachine,
    meeting::Meeting,
};

/// Opens an example as it was when its journal had this many records.
fn saved(version: u32, length: usize) -> Meeting {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("e.tablehop");
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/events");
    fs::copy(examples.join(format!("version-{version}.tablehop")), &path).unwrap();
    write_records(&path, &records(&path)[..length]);
    Meeting::open(TestMachine::new(), folder)
}

/// Opens an example just after its first rotation, with the file in which the first release kept a clock.
fn rotated_with(clock: Value) -> Meeting {
    let meeting = saved(4, 8);
    let kept = json!({ "event": meeting.screen()["open"]["identity"], "value": clock });
    fs::create_dir_all(meeting.path("e (Tablehop)")).unwrap();
    fs::write(meeting.path("e (Tablehop)/clock.json"), kept.to_string()).unwrap();
    meeting.restarted()
}

#[test]
fn each_opens_at_the_cue_where_it_was_left_and_can_be_led_to_its_end() {
    for (version, length, moment) in [
        (1, 2, Moment::Names),
        (1, 6, Moment::Welcome),
        (1, 7, Moment::Practise),
        (1, 9, Moment::Collect),
        (1, 11, Moment::Game { game: 1 }),
        (1, 13, Moment::Moves { game: 1 }),
        (1, 14, Moment::Game { game: 1 }),
        (1, 21, Moment::Talk(Step::Feelings.into())),
        (1, 24, Moment::Talk(Step::Guesses.into())),
        (1, 26, Moment::Talk(Step::Life.into())),
        (2, 6, Moment::Moves { game: 1 }),
        (2, 11, Moment::Game { game: 2 }),
        (2, 13, Moment::Talk(Step::Owning.into())),
        (3, 3, Moment::Game { game: 1 }),
        (3, 14, Moment::Talk(Step::Owning.into())),
        (5, 5, Moment::Talk(Step::Happened.into())),
    ] {
        let meeting = saved(version, length);
        assert_eq!(meeting.moment(), moment, "version {version} with {length} records");
        meeting.go_on_to(Moment::Talk(Step::Thanks.into()));
    }
}

#[test]
fn a_game_with_no_result_yet_is_under_way_only_if_its_own_clock_was_started() {
    let countdown = json!({ "is": "running", "ends": 1_800_000_000_000_u64, "is_bell_only": false });
    let bell = json!({ "is": "running", "ends": 1_800_000_000_000_u64, "is_bell_only": true });
    assert_eq!(rotated_with(json!(["play", 2, countdown])).moment(), Moment::Game { game: 2 });
    assert_eq!(rotated_with(json!(["play", 2, bell])).moment(), Moment::Moves { game: 1 });
    assert_eq!(rotated_with(json!(["play", 1, countdown])).moment(), Moment::Moves { game: 1 });
}
