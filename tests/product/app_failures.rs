//! A screen that fails leaves a line in the log, wherever it is shown, and no name.

use std::fs;

use serde_json::json;

use crate::{
    phones_browser::{link, turn_phones_on},
    support::{app::Shell, computer::Computer, eventually, folder::Folder, page::Page, phone::Phone},
};

fn fail(page: &Page) {
    let script = "const error = Object.assign(new TypeError('Zoë'), { stack: 'f@http://x/screen.js:3:14' });
        dispatchEvent(new ErrorEvent('error', { error }))";
    page.js(script, json!([]));
}

fn assert_logged(screens: &[&str], read_log: impl Fn() -> String) {
    for screen in screens {
        let line = format!("screen=\"{screen}\" trace=\"TypeError screen.js:3:14\"");
        // In a browser the log is read as JSON.
        eventually(&line, || read_log().replace('\\', "").contains(&line).then_some(()));
    }
    assert!(!read_log().contains("Zoë"));
}

#[test]
fn the_desktop_app_logs_its_own_windows_and_the_phones() {
    let computer = Computer::new(Folder::with_event(8, ""), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    turn_phones_on(&app);
    let phone = Phone::open(&link(&app, "join"));
    phone.sees("There is no game on phones");
    app.open_board();
    fail(&app);
    fail(&phone);
    app.on_board(|| {
        app.wait_for(".board");
        fail(&app);
    });
    let log = computer.home.path(".local/share/org.tablehop.desktop/logs/tablehop.log");
    assert_logged(&["leader", "board", "phone"], || fs::read_to_string(&log).unwrap());
}

#[test]
fn the_browser_logs_its_board() {
    let computer = Computer::new(Folder::with_event(8, ""), "1400x900");
    let app = computer.open(Shell::Chromium);
    app.choose_file("Open an event file", &computer.home.event());
    app.open_board();
    app.on_board(|| {
        app.wait_for(".board");
        fail(&app);
    });
    let stored = "return sessionStorage.getItem('tablehop-log') ?? ''";
    assert_logged(&["board"], || app.js(stored, json!([])).as_str().unwrap().to_owned());
}
