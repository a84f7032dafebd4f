//! The real app on a display of its own, driven through WebDriver.

use std::{
    fs,
    ops::Deref,
    path::{Path, PathBuf},
    thread,
};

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
pub const PAGE_DOWN: &str = "\u{e00f}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shell {
    Desktop,
    Chromium,
    Firefox,
    WebKit,
}

impl Computer {
    pub fn launch(&self, file: Option<&Path>) -> App<'_> {
        let port = free_port();
        let script = format!(
            "echo $DBUS_SESSION_BUS_ADDRESS > ~/bus; dbus-monitor member=Inhibit > ~/inhibits & \
                exec WebKitWebDriver --host=127.0.0.1 --port={port}"
        );
        let mut driver = self.session();
        let driver = Group::start(driver.args(["sh", "-c", &script]).env("TAURI_WEBVIEW_AUTOMATION", "true"));
        let options = json!({ "binary": built().join("tablehop"), "args": Vec::from_iter(file) });
        let page = Page::start(port, "webkitgtk:browserOptions", options);
        page.wait_for("main");
        App::new(self, Shell::Desktop, page, driver)
    }
}

/// Dropping it kills the app, with no chance to tidy up.
pub struct App<'a> {
    pub computer: &'a Computer,
    pub shell: Shell,
    page: Page,
    leader: WindowHandle,
    driver: Group,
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

impl<'a> App<'a> {
    pub fn new(computer: &'a Computer, shell: Shell, page: Page, driver: Group) -> Self {
        let leader = page.wait(page.client.window()).unwrap();
        App { computer, shell, page, leader, driver }
    }

    #[allow(dead_code, reason = "the benchmark uses it")]
    pub fn process_group(&self) -> u32 {
        self.driver.id()
    }

    /// Kills the app or its browser, and starts it again.
    pub fn restart(self) -> Self {
        let (computer, shell) = (self.computer, self.shell);
        if shell == Shell::WebKit {
            // Under WebDriver, WebKit stores nothing beyond its own run. A new tab is as near as it gets.
            self.js("history.replaceState(null, '')", json!([]));
            self.reload();
            return self;
        }
        drop(self);
        computer.open(shell)
    }

    /// What the app has asked the system to open, or the browser to download.
    pub fn handed_over(&self) -> Vec<PathBuf> {
        if self.shell == Shell::Desktop { self.computer.opened() } else { self.downloads() }
    }

    /// The only event, as the command line's `board --json` shows it.
    pub fn board_in_file(&self) -> serde_json::Value {
        let home = &self.computer.home;
        if self.shell == Shell::Desktop {
            let kit = &self.handed_over()[0];
            let file = kit.parent().unwrap().to_str().unwrap().replace(" (Tablehop)", ".tablehop");
            fs::copy(file, home.path("copy.tablehop")).unwrap();
        } else {
            self.save_copy();
        }
        home.json("board copy.tablehop")
    }

    pub fn windows(&self) -> usize {
        self.wait(self.client.windows()).unwrap().len()
    }

    pub fn on_board<T>(&self, look: impl FnOnce() -> T) -> T {
        let others = || self.wait(self.client.windows()).ok()?.into_iter().find(|w| *w != self.leader);
        self.wait(self.client.switch_to_window(eventually("the board opens", others))).unwrap();
        self.wait_for(".board");
        let seen = look();
        self.wait(self.client.switch_to_window(self.leader.clone())).unwrap();
        self.computer.x("xdotool", &["windowactivate", "--sync", &self.window("Tablehop")]);
        seen
    }

    fn window(&self, title: &str) -> String {
        // A browser adds its own name.
        self.computer.window(&if self.shell == Shell::Desktop { title.into() } else { format!("(.* )?{title}( .*)?") })
    }

    /// Gives the page that is being looked at, which has this title, this much room.
    pub fn resize(&self, title: &str, page_width: u32, page_height: u32) {
        let window = self.window(title);
        eventually("the window takes its size", || {
            let frame = self.computer.x("xdotool", &["getwindowgeometry", "--shell", &window])?;
            let of_frame = |name| frame.lines().find_map(|line| line.strip_prefix(name)?.parse::<i64>().ok());
            let page = self.js("return [innerWidth, innerHeight]", json!([]));
            if page == json!([page_width, page_height]) {
                self.computer.x("xdotool", &["windowmove", &window, "0", "0"]);
                return Some(());
            }
            let width = i64::from(page_width) + of_frame("WIDTH=")? - page[0].as_i64()?;
            let height = i64::from(page_height) + of_frame("HEIGHT=")? - page[1].as_i64()?;
            self.computer.x(
                "xdotool",
                &["windowmove", &window, "0", "0", "windowsize", &window, &width.to_string(), &height.to_string()],
            );
            self.wait_for_paint();
            None
        });
    }

    /// Checks the screen, and saves its picture if pictures are wanted. Firefox and WebKit are given the very markup that
    /// is audited in Chromium, and the desktop app has WebKit's engine.
    #[track_caller]
    pub fn inspect(&self, name: &str) {
        if matches!(self.shell, Shell::Desktop | Shell::Chromium) {
            self.audit(name);
        }
        if self.shell == Shell::Chromium {
            self.audit_in_the_dark(name);
        }
        if pictures().is_some() {
            let window = self.window(self.js("return document.title", json!([])).as_str().unwrap());
            let name = if self.shell == Shell::Desktop { name.into() } else { format!("{:?}-{name}", self.shell) };
            self.computer.photograph(&window, &name);
        }
    }
}
