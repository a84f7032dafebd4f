//! What the shell does unasked.

use std::{thread, time::Duration};

use keepawake::KeepAwake;
use tauri::{AppHandle, Manager};

use crate::shell::{BOARD_WINDOW, Shell};

/// How often the event is checked for other programs' changes.
const POLL: Duration = Duration::from_millis(400);

/// Shows other programs' changes to the event, and keeps the computer awake during a meeting.
pub fn keep_watch(handle: AppHandle) {
    thread::spawn(move || {
        // Windows ties staying awake to the thread that asked for it. The inner none is a system that said no.
        let mut awake: Option<Option<KeepAwake>> = None;
        loop {
            thread::sleep(POLL);
            let shell = handle.state::<Shell>();
            shell.app.look_for_changes();
            let is_meeting = shell.app.read().is_meeting();
            let is_needed = is_meeting || handle.get_webview_window(BOARD_WINDOW).is_some();
            if is_needed != awake.is_some() {
                awake = is_needed.then(keep_awake);
            }
        }
    });
}

/// Keeps both the display and the computer itself awake. Linux has a service for each, and either may be missing.
fn keep_awake() -> Option<KeepAwake> {
    [(true, true), (true, false), (false, true)].into_iter().find_map(|(display, computer)| {
        let mut request = keepawake::Builder::default();
        request.display(display).idle(computer).reason("A meeting is running").app_name("Tablehop").create().ok()
    })
}
