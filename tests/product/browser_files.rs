//! What goes into `Tablehop.html` and comes out of it, and the same app as a site.

use std::fs;

use serde_json::{Value, json};

use crate::support::{
    app::Shell,
    computer::Computer,
    eventually,
    folder::{Folder, each},
    leading::Room,
    names, pdf, repository,
    site::Site,
};

#[test]
fn events_of_every_format_version_go_between_the_browser_the_command_line_and_the_desktop() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let home = &computer.home;
    let app = computer.open(Shell::Chromium);
    for version in 1..=10 {
        let example = repository().join(format!("tests/events/version-{version}.tablehop"));
        fs::copy(&example, home.event()).unwrap();
        let state_of = |file: &str| {
            home.ok(&format!("print {file} --only summary --out summary.pdf"));
            let summary = json!(pdf::pages(&home.path("summary.pdf")));
            [home.json(&format!("show {file}")), home.json(&format!("board {file}")), summary]
        };
        let original = state_of("E");
        app.choose_file("Open an event file", &example);
        app.wait_for("[name=menu]");
        assert_eq!(fs::read(app.save_copy()).unwrap(), fs::read(&example).unwrap(), "opening changes nothing");

        // The same undo in both gives the same event.
        app.click_on("[name=undo]");
        app.sees("Undone");
        home.ok("undo E");
        app.save_copy();
        assert_ne!(state_of("copy.tablehop"), original);
        assert_eq!(state_of("copy.tablehop"), state_of("E"));

        home.ok("redo copy.tablehop");
        assert_eq!(state_of("copy.tablehop"), original);
        app.close_event();
    }

    // An event that began in the browser, changed elsewhere, comes back beside its older self.
    app.practice_event(Room::NoScreen);
    app.sees("18 players at 4 tables");
    let copy = app.save_copy();
    home.ok("add copy.tablehop Latecomer --now");
    app.close_event();
    app.choose_file("Open an event file", &copy);
    app.sees("19 players at 4 tables");
    app.close_event();
    app.sees("18 players");
    app.choose_file("Open an event file", &repository().join("README.md"));
    app.sees("is not a Tablehop event");
    let copy = app.save_copy();
    let players = each(&home.json("show copy.tablehop")["people"], Value::clone).len();
    drop(app);
    computer.launch(Some(&copy)).sees(&format!("{players} players at"));
}

#[test]
fn every_kind_of_roster_is_read_as_the_command_line_reads_it() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let home = &computer.home;
    let app = computer.open(Shell::Chromium);
    let files = fs::read_dir(repository().join("crates/roster/tests/rosters")).unwrap();
    let rosters: Vec<_> =
        files.map(|file| file.unwrap().path()).filter(|file| !file.ends_with("expected.json")).collect();
    assert!(rosters.len() >= 11);
    for roster in rosters {
        app.new_event(Room::NoScreen);
        app.choose_file("Open a roster", &roster);
        app.click_on("dialog .primary");
        app.wait_for(".people");
        app.save_copy();
        let name = roster.file_name().unwrap().to_str().unwrap();
        home.write(name, fs::read(&roster).unwrap());
        home.ok(&format!("new {name}.tablehop --roster {name}"));
        let people = |file: &str| {
            each(&home.json(&format!("show {file}"))["people"], |person| {
                ["first", "last", "group"].map(|field| person[field].as_str().unwrap().to_owned())
            })
        };
        assert_eq!(people("copy.tablehop"), people(&format!("{name}.tablehop")), "{name}");
        app.close_event();
    }
}

#[test]
fn every_part_of_the_kit_is_made_and_a_name_without_a_font_is_reported() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.new_event(Room::NoScreen);
    app.paste("#names", &format!("{}\n王芳\nمريم", names(10)));
    app.click("Add");
    app.sees("12 players");
    app.lead_through("Next: print");
    app.click("More");
    app.wait_for("[name=part]");
    let parts =
        app.js("return [...document.querySelector('[name=part]').options].map(({ value }) => value)", json!([]));
    for (index, part) in each(&parts, |part| part.as_str().unwrap().to_owned()).iter().enumerate() {
        app.select("[name=part]", part);
        app.click_on("[name=part] ~ button:enabled");
        let file = eventually(part, || app.downloads().get(index).cloned());
        assert!(!pdf::pages(&file).concat().is_empty(), "{part}");
        if part == "tags" {
            app.sees("Write these in by hand: 王芳");
            assert!(!app.text().contains("مريم"));
            app.inspect("unprintable");
        }
    }
}

#[test]
fn the_boards_window_is_sent_the_board_alone_and_outlasts_a_reload() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.practice_event(Room::NoScreen);
    app.sees("18 players at 4 tables");
    let listen = "window.sent = [];
        const send = MessagePort.prototype.postMessage;
        MessagePort.prototype.postMessage = function (message, ...rest) {
            // The others are answers to a worker.
            if (!('id' in message && 'type' in message)) sent.push(message);
            return send.call(this, message, ...rest);
        }";
    app.js(listen, json!([]));
    app.open_board();
    app.on_board(|| app.sees("Find your table"));
    app.lead_through("Next: start the practice");
    app.on_board(|| app.sees("Read the rules"));
    let sent = app.js("return sent", json!([]));
    let last = sent.as_array().unwrap().last().unwrap();
    app.save_copy();
    assert_eq!(last["screen"]["view"], computer.home.json("board copy.tablehop"));
    for word in ["trump", "Ace is", "secret", "seed"] {
        assert!(!sent.to_string().contains(word), "{word}");
    }

    app.reload();
    app.lead_through("Start game 1");
    app.on_board(|| app.sees("Silence"));
}

#[test]
fn the_site_can_be_installed_and_then_works_with_its_server_gone() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let site = Site::serve();
    let app = computer.browse(Shell::Chromium, &site.address, json!({}));
    assert!(app.texts(".home-screen").is_empty(), "only an iPhone's icon has a storage of its own");
    app.js("return navigator.serviceWorker.ready.then(() => null)", json!([]));
    assert_eq!(app.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    drop(site);

    app.devtools("Network.clearBrowserCache", json!({}));
    app.reload();
    app.practice_event(Room::NoScreen);
    app.click("Next: print");
    app.click("Print the kit");
    app.click("One side");
    assert!(pdf::pages(&eventually("the kit comes", || app.downloads().pop())).concat().contains("Get ready"));
    app.open_board();
    app.on_board(|| app.sees("Find your table"));
}
