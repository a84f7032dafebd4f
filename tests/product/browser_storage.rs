//! A browser's storage when it is shared, refused, full or wiped, and what it keeps of names that are to be gone.

use std::{fs, path::Path};

use serde_json::json;

use crate::support::{
    app::{App, Shell},
    browser::file_address,
    computer::Computer,
    eventually,
    folder::{Folder, each},
    repository,
};

fn people_in_copy(app: &App) -> Vec<String> {
    app.save_copy();
    each(&app.computer.home.json("show copy.tablehop")["people"], |person| person["first"].as_str().unwrap().into())
}

#[test]
fn a_second_tab_follows_and_neither_writes_over_the_other() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.new_event_of_eight();
    let [first, second] = app.open_second_tab();
    app.click("Continue");
    app.add_names("Nina");
    app.sees("9 players");

    app.turn_to(&first);
    app.sees("9 players");
    app.stop_following_other_tabs();
    app.turn_to(&second);
    app.add_names("Olaf");
    app.sees("10 players");
    app.turn_to(&first);
    app.sees("9 players");
    app.add_names("Pia");
    app.sees("11 players");
    app.turn_to(&second);
    app.sees("11 players");
    assert_eq!(people_in_copy(&app)[5..8], ["Nina", "Olaf", "Pia"]);
}

#[test]
fn where_storage_is_refused_the_leader_is_told_first_and_can_still_save_a_copy() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let blocked = json!({ "profile.default_content_setting_values.cookies": 2 });
    let app = computer.browse(Shell::Chromium, &file_address(), blocked);
    app.sees("This browser is not saving");
    app.inspect("storage-off");
    app.new_event_of_eight();
    app.sees("This browser is not saving");
    assert_eq!(people_in_copy(&app).len(), 8);
}

#[test]
fn a_change_that_finds_no_room_is_not_shown_as_done_and_is_held() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.sees("it may delete them");
    app.new_event_of_eight();
    // Chromium's own limit is looked at too seldom to be hit at a chosen moment.
    let fill = "window.put ??= IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            if (given[1] !== 'stamp') return put.apply(this, given);
            throw new DOMException('', 'QuotaExceededError');
        }";
    app.js(fill, json!([]));
    app.add_names("Nina");
    app.sees("storage is full");
    app.sees("8 players at 2 tables");
    app.inspect("storage-full");
    assert_eq!(people_in_copy(&app).len(), 8);
    app.js("IDBObjectStore.prototype.put = put", json!([]));
    app.click("Try again");
    app.sees("9 players");
    app.wait_until_gone(".storage");

    app.js(fill, json!([]));
    app.add_names("Olaf");
    app.click("Go on all the same");
    app.sees("10 players");
    app.sees("This browser is not saving");
    assert_eq!(people_in_copy(&app).len(), 10);

    let app = app.restart();
    app.sees("9 players");
}

#[test]
fn an_events_bucket_is_still_written_after_garbage_has_been_collected() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.new_event_of_eight();
    app.devtools("HeapProfiler.collectGarbage", json!({}));
    app.add_names("Nina");
    app.sees("9 players");
}

#[test]
fn a_write_or_a_removal_of_a_bucket_that_is_tried_again_leaves_no_bucket_behind() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    let buckets = || app.js("return navigator.storageBuckets.keys().then((keys) => keys.length)", json!([]));
    let fail_once_each = "const begin = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            const transaction = begin.apply(this, given);
            if (this.name !== 'event') return transaction;
            IDBDatabase.prototype.transaction = begin;
            transaction.oncomplete = (event) => {
                event.stopImmediatePropagation();
                transaction.dispatchEvent(new Event('abort'));
            };
            return transaction;
        };
        navigator.storageBuckets.delete = async () => {
            delete navigator.storageBuckets.delete;
            throw new DOMException('', 'UnknownError');
        }";
    app.js(fail_once_each, json!([]));
    app.new_event_of_eight();
    assert_eq!(buckets(), 1);
    app.close_event();
    app.click("Delete");
    app.click("Delete it for good");
    app.wait_until_gone("li h3");
    assert_eq!(buckets(), 0);
}

#[test]
fn a_full_browser_says_so_on_the_first_screen() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.browse(
        Shell::Firefox,
        &file_address(),
        json!({ "dom.quotaManager.temporaryStorage.fixedLimit": 100 }),
    );
    app.sees("no room for changes");
}

#[test]
fn storage_that_is_cleared_under_an_open_event_is_written_anew() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.new_event_of_eight();
    // A write that was still under way would fill the storage again before the test had seen it empty.
    app.reload();
    app.sees("8 players at 2 tables");
    app.devtools("Storage.clearDataForOrigin", json!({ "origin": "file://", "storageTypes": "all" }));
    let stored = "return new Promise((counted) => {
        const opening = indexedDB.open('tablehop');
        opening.onupgradeneeded = () => { opening.transaction.abort(); counted(0); };
        opening.onsuccess = () => {
            const count = opening.result.transaction('files').objectStore('files').count();
            count.onsuccess = () => { opening.result.close(); counted(count.result); };
        };
    })";
    eventually("the storage is empty", || (app.js(stored, json!([])) == 0).then_some(()));
    app.add_names("Nina");
    app.sees("9 players");
    app.restart().sees("9 players");
}

/// The files under `folder` that hold this name, in either of the encodings that a browser uses.
fn files_holding(folder: &Path, name: &str) -> Vec<String> {
    let wide: String = name.chars().flat_map(|letter| [letter, '\0']).collect();
    let mut found = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into_owned();
        if text.contains(name) || text.contains(&wide) {
            found.push(path.display().to_string());
        }
        found.extend(files_holding(&path, name));
    }
    found
}

/// Chromium writes what is typed into its file of open tabs, a little later. A field of the test's own shows when.
fn wait_until_the_tab_is_saved(app: &App, marker: &str) {
    app.js("document.body.prepend(Object.assign(document.createElement('input'), { id: 'marker' }))", json!([]));
    app.paste("#marker", marker);
    eventually("the tab is saved", || {
        files_holding(&app.computer.home.path("chromium/Default/Sessions"), marker).pop()
    });
    app.js("document.querySelector('#marker').remove()", json!([]));
}

#[test]
fn chromium_keeps_no_name_on_the_disk_once_it_is_forgotten_or_deleted() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let traces = |name| files_holding(&computer.home.path("chromium/Default"), name);
    let app = computer.open(Shell::Chromium);
    for (name, is_finished) in [("Quillamina", true), ("Xerxabeth", false)] {
        app.new_event_of_eight();
        app.paste("#names", name);
        wait_until_the_tab_is_saved(&app, &name.to_uppercase());
        app.click_on("[name=add]");
        app.sees("9 players");
        if is_finished {
            app.lead_through("Start game 1");
            app.choose_under_more("Go to the talk now");
            app.sees("How did it feel?");
        }
        app.close_event();
        eventually("the name is on the disk", || traces(name).pop());
    }

    app.click("Forget the names");
    assert!(!app.text().contains("traces"));
    app.click("Forget them for good");
    app.sees("names forgotten");
    eventually("the forgotten name is gone", || traces("Quillamina").is_empty().then_some(()));
    let app = app.restart();
    app.sees("names forgotten");
    assert!(!traces("Xerxabeth").is_empty());
    app.click("Delete");
    app.click("Delete it for good");
    eventually("the deleted name is gone", || traces("Xerxabeth").is_empty().then_some(()));
    let app = app.restart();
    assert_eq!(app.texts("li h3").len(), 1);
    assert_eq!([traces("Quillamina"), traces("Xerxabeth")].concat(), [""; 0]);
}

#[test]
fn an_event_that_the_first_release_stored_opens_whole_and_no_more_is_promised_than_is_true() {
    let example = fs::read(repository().join("tests/events/version-3.tablehop")).unwrap();
    let store_as_released = "return new Promise((stored) => {
        indexedDB.open('tablehop', 1).onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction(['files', 'notes'], 'readwrite');
            transaction.objectStore('files').put(new Uint8Array(arguments[0]), 'Tablehop/camp.tablehop');
            transaction.objectStore('notes').put('1-2-3-4', 'stamp');
            transaction.oncomplete = () => stored(database.close());
        };
    })";
    for shell in [Shell::Chromium, Shell::Firefox] {
        let computer = Computer::new(Folder::new(), "1400x900");
        let app = computer.open(shell);
        app.js(store_as_released, json!([example]));
        app.reload();
        app.wait_for("[name=save-copy]");
        if shell == Shell::Chromium {
            assert_eq!(app.js("return navigator.storageBuckets.keys().then((keys) => keys.length)", json!([])), 1);
        }
        let app = app.restart();
        assert_eq!(app.texts("li h3").len(), 1);
        assert_eq!(fs::read(app.save_copy()).unwrap(), example);
        app.click("Forget the names");
        app.sees("may keep traces of the names");
        app.inspect("forget-traces");
    }
}
