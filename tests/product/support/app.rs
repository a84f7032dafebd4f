//! The real app on a display of its own, driven through WebKit's WebDriver.

use std::{ops::Deref, path::Path, thread};

use fantoccini::wd::WindowHandle;
use serde_json::json;

use super::{
    built,
    computer::{Computer, Group, pictures},
    eventually,
    page::{Page, free_port},
};

pub const DOWN: &str = "\u{e015}";
pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const RIGHT: &str = "\u{e014}";
pub const TAB: &str = "\u{e004}";
pub const F2: &str = "\u{e032}";

impl Computer {
    pub fn launch(&self, file: Option<&Path>) -> App<'_> {
        let port = free_port();
        let script =
            format!("dbus-monitor member=Inhibit > ~/inhibits & exec WebKitWebDriver --host=127.0.0.1 --port={port}");
        let mut driver = self.session();
        let driver = Group::start(driver.args(["sh", "-c", &script]).env("TAURI_WEBVIEW_AUTOMATION", "true"));
        let options = json!({ "binary": built().join("tablehop"), "args": Vec::from_iter(file) });
        let page = Page::start(port, "webkitgtk:browserOptions", options);
        let leader = page.wait(page.client.window()).unwrap();
        let app = App { computer: self, page, leader, _driver: driver };
        app.wait_for("main");
        app
    }
}

/// Dropping it kills the app, with no chance to tidy up.
pub struct App<'a> {
    computer: &'a Computer,
    page: Page,
    leader: WindowHandle,
    _driver: Group,
}

impl Drop for App<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.computer.photograph("root", &format!("failure-{}", thread::current().name().unwrap_or("")));
        }
    }
}

impl Deref for App<'_> {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl App<'_> {
    pub fn windows(&self) -> usize {
        self.wait(self.client.windows()).unwrap().len()
    }

    pub fn on_board<T>(&self, look: impl FnOnce() -> T) -> T {
        let others = || self.wait(self.client.windows()).ok()?.into_iter().find(|w| *w != self.leader);
        self.wait(self.client.switch_to_window(eventually("the board opens", others))).unwrap();
        self.wait_for(".board");
        let seen = look();
        self.wait(self.client.switch_to_window(self.leader.clone())).unwrap();
        self.computer.x("xdotool", &["windowactivate", "--sync", &self.computer.window("Tablehop")]);
        seen
    }

    /// Resizes the window that is being looked at, which has this title.
    pub fn resize(&self, title: &str, width: u32, height: u32) {
        let window = self.computer.window(title);
        eventually("the window takes its size", || {
            self.computer.x(
                "xdotool",
                &["windowmove", &window, "0", "0", "windowsize", &window, &width.to_string(), &height.to_string()],
            );
            (self.js("return [innerWidth, innerHeight]", json!([])) == json!([width, height])).then_some(())
        });
    }

    /// Checks the screen, and saves its picture if pictures are wanted.
    #[track_caller]
    pub fn inspect(&self, name: &str) {
        self.audit(name);
        if pictures().is_some() {
            self.computer
                .photograph(&self.computer.window(self.js("return document.title", json!([])).as_str().unwrap()), name);
        }
    }
}
