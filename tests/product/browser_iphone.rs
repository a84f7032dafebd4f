//! The site on a stand-in for an iPhone, which is Chromium with `support/iphone.js`.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use crate::support::{
    eventually,
    folder::{Folder, each},
    leading::Room,
    pdf,
    phone::Phone,
    site::Site,
};

const FROM_ICON: bool = true;
const IN_SAFARI: bool = false;

fn run(phone: &Phone, script: &str) -> Value {
    phone.js(&format!("return {script}"), json!([]))
}

/// Waits for the share sheet to be given a file, and saves that in the folder.
fn shared_file(phone: &Phone, folder: &Folder) -> PathBuf {
    let script =
        "iphone.shared[0]?.arrayBuffer().then((bytes) => [iphone.shared.shift().name, [...new Uint8Array(bytes)]])";
    let (name, bytes): (String, Vec<u8>) =
        eventually("a file is shared", || serde_json::from_value(run(phone, script)).ok());
    fs::write(folder.path(&name), bytes).unwrap();
    folder.path(&name)
}

fn people_in_copy(phone: &Phone) -> Vec<String> {
    let folder = Folder::new();
    phone.choose_in_menu("Save a copy");
    fs::rename(shared_file(phone, &folder), folder.event()).unwrap();
    phone.close_dialog();
    each(&folder.json("show E")["people"], |person| person["first"].as_str().unwrap().into())
}

#[test]
fn from_the_icon_every_file_goes_to_the_share_sheet_and_a_slow_one_waits_for_a_tap() {
    let (site, folder) = (Site::serve(), Folder::new());
    let phone = Phone::iphone(&site.address, FROM_ICON);
    phone.new_event_of_eight();
    run(&phone, "iphone.tapLasts = 0");
    assert_eq!(people_in_copy(&phone).len(), 8);

    phone.click("Next: print");
    phone.click("Print the kit");
    phone.click("One side");
    phone.sees("kit.pdf is ready.");
    phone.inspect_for_touch("iphone-kit-waits");
    run(&phone, "iphone.hasPendingShare = true");
    phone.click_on("[name=hand-over]");
    phone.sees("the share sheet did not open");
    run(&phone, "iphone.hasPendingShare = false, iphone.closesSheet = true");
    phone.click_on("[name=hand-over]");
    phone.sees("The file is ready.");
    assert_eq!(run(&phone, "[iphone.sheets, iphone.shared.length]"), json!([2, 0]));
    assert_eq!(phone.texts(".faults"), [""], "a closed sheet is no error");
    phone.inspect_for_touch("iphone-kit-made");
    run(&phone, "iphone.closesSheet = false");
    phone.click("Save or print it");
    assert!(pdf::pages(&shared_file(&phone, &folder)).concat().contains("Get ready"));

    phone.choose_in_menu("Settings");
    phone.click("Your own wording");
    phone.click("Save the wording");
    phone.click_on("dialog [name=hand-over]");
    assert!(shared_file(&phone, &folder).ends_with("Tablehop wording.zip"));
    run(&phone, "iphone.tapLasts = 600_000");
    phone.click("Save this set-up");
    assert!(fs::read_to_string(shared_file(&phone, &folder)).unwrap().contains("tablehop_setup"));
    assert!(phone.texts("[name=hand-over]").is_empty());
    assert_eq!((run(&phone, "iphone.previews"), phone.downloads()), (json!(0), Vec::new()));
}

#[test]
fn safari_leads_to_the_icon_first_and_an_event_is_carried_over() {
    let site = Site::serve();
    let safari = Phone::iphone(&site.address, IN_SAFARI);
    safari.sees("First, put Tablehop on your Home Screen");
    safari.inspect_for_touch("iphone-safari-first");
    safari.new_event_of_eight();
    safari.close_event();
    safari.sees("Take your events to the Home Screen");
    safari.inspect_for_touch("iphone-safari-events");
    safari.click_on(".home-screen [name=save-copy]");
    let copy = eventually("Safari downloads the copy", || safari.downloads().pop());

    let app = Phone::iphone(&site.address, FROM_ICON);
    app.sees("It now works without internet.");
    app.sees("Did you prepare an event in Safari?");
    app.inspect_for_touch("iphone-icon-first");
    drop(site);
    app.reload();
    app.choose_file("Open an event file", &copy);
    app.sees("8 players at 2 tables");
    app.close_event();
    app.wait_for(".unfinished");
    assert!(app.texts(".home-screen").is_empty());
}

#[track_caller]
fn wait_for_locks(phone: &Phone, count: u32) {
    let held = "iphone.locks.filter(({ released }) => !released).length";
    eventually("the screen is kept awake, or let go", || (run(phone, held) == count).then_some(()));
}

#[test]
fn one_tap_brings_back_the_bell_and_the_wake_lock_and_the_end_of_a_game_is_seen() {
    let site = Site::serve();
    let phone = Phone::iphone(&site.address, FROM_ICON);
    phone.new_event_of_eight();
    assert_eq!(run(&phone, "iphone.contexts.length"), 0, "other apps may play while the leader prepares");
    phone.lead_through("Start game 1");
    phone.wait_for_bell();
    assert_eq!(run(&phone, "navigator.audioSession.type"), "playback");

    phone.reload();
    phone.sees("Tap here, so that the bell can ring");
    phone.inspect_for_touch("iphone-bell-needs-tap");
    assert_eq!(run(&phone, "[secondsToBell(), iphone.locks.length]"), json!([null, 0]));
    phone.click_on("[name=wake-bell]");
    phone.wait_until_gone("[name=wake-bell]");
    phone.wait_for_bell();
    wait_for_locks(&phone, 1);

    run(&phone, "iphone.tapLasts = 0, iphone.lockAndUnlock('passing')");
    phone.wait_for_bell();
    wait_for_locks(&phone, 1);
    run(&phone, "iphone.lockAndUnlock('stuck')");
    phone.sees("Tap here, so that the bell can ring");
    phone.click_on("[name=clock-add-minute]");
    phone.wait_for_bell();

    phone.click_on("button#table-1");
    phone.wait_for(".keys");
    phone.js("const now = Date.now; Date.now = () => now() + 3_600_000", json!([]));
    phone.wait_for(".time-up");
    phone.inspect_for_touch("iphone-time-up");
    phone.click_on("[name=menu]");
    phone.wait_for("dialog .time-up");
    phone.inspect_for_touch("iphone-time-up-in-dialog");
    phone.close_dialog();
    phone.set_room(Room::Mirrored);
    phone.wait_for(".mirror .board");
    phone.wait_for(".app > .time-up");
    phone.inspect_for_touch("iphone-time-up-mirrored");
    phone.close_event();
    wait_for_locks(&phone, 0);
    let is_let_go = "iphone.contexts.every(({ state }) => state === 'closed')";
    eventually("the sound is let go", || (run(&phone, is_let_go) == true).then_some(()));
}

#[test]
fn a_lost_connection_to_the_storage_is_made_again_and_no_change_is_lost_or_made_twice() {
    let site = Site::serve();
    let phone = Phone::iphone(&site.address, FROM_ICON);
    phone.new_event_of_eight();
    run(&phone, "iphone.loseStorage(2)");
    phone.add_names("Nina");
    phone.sees("9 players");
    assert_eq!(phone.texts(".faults, .storage").concat(), "");

    // An added minute shows whether a change was made twice.
    phone.lead_through("Start game 1");
    phone.click_on("[name=clock-pause]");
    phone.wait_for("[name=clock-resume]");
    let minutes = || phone.texts("[role=timer]").concat().split(':').next()?.parse::<u32>().ok();
    let at_first = minutes().unwrap();
    let wait_for_more = |added| eventually("minutes are added", || minutes().filter(|now| *now == at_first + added));
    run(&phone, "iphone.loseStorageAfterWrite(0)");
    phone.click_on("[name=clock-add-minute]");
    wait_for_more(1);

    run(&phone, "iphone.loseStorageAfterWrite(Infinity)");
    phone.click_on("[name=clock-add-minute]");
    phone.sees("Not saved");
    phone.sees("storage is not answering");
    assert!(!phone.text().contains("full") && !phone.text().contains("delete old"));
    phone.inspect_for_touch("iphone-storage-lost");
    run(&phone, "iphone.loseStorage(0)");
    phone.wait_until_gone(".storage");
    phone.click("Try again");
    wait_for_more(2);
    phone.reload();
    wait_for_more(2);
    assert_eq!(people_in_copy(&phone).len(), 9);
}

#[test]
fn storage_that_is_lost_at_the_start_or_given_up_on_is_used_again_once_it_answers() {
    let site = Site::serve();
    let phone = Phone::iphone(&site.address, FROM_ICON);
    phone.new_event_of_eight();
    run(&phone, "iphone.loseStorage(2)");
    phone.reload();
    phone.sees("8 players at 2 tables");

    run(&phone, "iphone.loseStorage(Infinity)");
    phone.sees("storage is not answering");
    run(&phone, "window.isOldPage = true");
    phone.click_on("[name=reload]");
    eventually("the page is loaded anew", || run(&phone, "window.isOldPage").is_null().then_some(()));
    phone.sees("Your events have not been deleted.");
    assert!(phone.texts(".home-screen").is_empty());
    phone.inspect_for_touch("iphone-storage-lost-at-start");
    run(&phone, "iphone.loseStorage(0)");
    phone.sees("8 players at 2 tables");

    run(&phone, "iphone.loseStorage(Infinity)");
    phone.add_names("Nina");
    phone.click("Go on all the same");
    phone.sees("This browser is not saving");
    assert_eq!(people_in_copy(&phone).len(), 9);
    run(&phone, "iphone.loseStorage(0)");
    phone.add_names("Olaf");
    phone.sees("10 players");
    phone.wait_until_gone(".storage");
    phone.reload();
    phone.sees("10 players");
}
