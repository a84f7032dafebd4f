//! Real Chromium at a phone's size, a fresh one for each phone.

use std::{
    fs,
    ops::Deref,
    process::{Command, Stdio},
    thread,
};

use serde_json::json;
use tempfile::TempDir;

use super::{
    browser::{chromium_flags, downloads_in},
    computer::{Group, pictures},
    eventually,
    page::{Page, free_port},
};

#[derive(Clone, Copy)]
pub struct Aim {
    pub x: f64,
    pub y: f64,
    pub at: f64,
}

pub struct Phone {
    page: Page,
    _driver: Group,
    profile: TempDir,
}

impl Deref for Phone {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        if thread::panicking() {
            self.save_picture(&format!("failure-phone-{:p}", self));
        } else {
            assert_eq!(self.console_errors(), [""; 0]);
        }
    }
}

impl Phone {
    pub fn open(link: &str) -> Self {
        Self::of_size(link, 360, 640)
    }

    /// A stand-in for an iPhone, in Safari or in the app on its Home Screen. `iphone.js` says what it does.
    pub fn iphone(link: &str, is_opened_from_icon: bool) -> Self {
        let phone = Self::open("about:blank");
        let (stand_in, bells) = (include_str!("iphone.js"), include_str!("bells.js"));
        let source = format!("{{ const isOpenedFromIcon = {is_opened_from_icon}; {stand_in} }} {{ {bells} }}");
        phone.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
        phone.wait(phone.client.goto(link)).unwrap();
        phone
    }

    pub fn of_size(link: &str, width: u32, height: u32) -> Self {
        let port = free_port();
        let profile = tempfile::tempdir().unwrap();
        let mut driver = Command::new("chromedriver");
        let driver =
            Group::start(driver.arg(format!("--port={port}")).env("TMPDIR", profile.path()).stdout(Stdio::null()));
        let mut args = chromium_flags(profile.path());
        args.extend(["--headless", "--no-proxy-server", "--force-prefers-reduced-motion"].map(String::from));
        let preferences = json!({
            "download.default_directory": profile.path().join("Downloads"),
            "profile.default_content_setting_values.automatic_downloads": 1,
        });
        let metrics = json!({ "width": width, "height": height, "pixelRatio": 1, "touch": true });
        let page = Page::start(
            port,
            "goog:chromeOptions",
            json!({ "args": args, "prefs": preferences, "mobileEmulation": { "deviceMetrics": metrics } }),
        );
        page.wait(page.client.goto(link)).unwrap();
        Self { page, _driver: driver, profile }
    }

    /// Since the last call. A connection that fails is no fault of the page's.
    pub fn console_errors(&self) -> Vec<String> {
        let log = self.ask_driver("se/log", json!({ "type": "browser" }));
        let errors = log.as_array().unwrap().iter().filter(|line| line["level"] == "SEVERE");
        let messages = errors.map(|line| line["message"].as_str().unwrap().to_owned());
        messages.filter(|message| !message.contains("WebSocket") && !message.contains("/polling")).collect()
    }

    /// The middle of the first match, once it has been there for long enough to be tapped.
    pub fn aim_at(&self, selector: &str) -> Aim {
        self.wait_for(selector);
        self.js("document.querySelector(arguments[0]).scrollIntoView({ block: 'nearest' })", json!([selector]));
        self.wait_for_paint();
        let now = self.now();
        eventually("a second has passed", || (self.now() > now + 1000.0).then_some(()));
        let script = "if (document.getAnimations().some(({ playState, effect }) => playState === 'running' && effect.target.closest('.hand'))) return null;
            const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
            return [x + Math.min(width / 2, 25), y + height / 2]";
        let (x, y) = eventually("nothing moves", || serde_json::from_value(self.js(script, json!([selector]))).ok());
        Aim { x, y, at: self.now() }
    }

    /// In milliseconds.
    pub fn now(&self) -> f64 {
        self.js("return Date.now()", json!([])).as_f64().unwrap()
    }

    /// The page is told that the tap came at the aim's time, however long the test has taken.
    pub fn tap(&self, Aim { x, y, at }: Aim) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": at / 1000.0 });
            self.devtools("Input.dispatchMouseEvent", event);
        }
    }

    /// One tap for each count, on a table's open keypad.
    pub fn tap_counts(&self, counts: &[u32]) {
        for count in counts {
            self.click_on(&format!(".keys [value='{count}']"));
        }
    }

    pub fn downloads(&self) -> Vec<std::path::PathBuf> {
        downloads_in(&self.profile.path().join("Downloads"))
    }

    pub fn reload(&self) {
        self.wait(self.client.refresh()).unwrap();
    }

    /// Checks the screen, and saves its picture if pictures are wanted. Nothing may stick out sideways.
    #[track_caller]
    pub fn inspect(&self, name: &str) {
        self.audit(name);
        self.audit_in_the_dark(name);
        self.save_picture(name);
        let script =
            "return [...document.querySelectorAll('body, main, .game')].some((box) => box.scrollWidth > innerWidth)";
        eventually("it fits the phone", || (self.js(script, json!([])) == false).then_some(()));
    }

    /// Beyond what every phone's page must do: each target is 44 px, and no part of the page scrolls sideways.
    #[track_caller]
    pub fn inspect_for_touch(&self, name: &str) {
        self.inspect(name);
        let script =
            "const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
            const small = shown('button, select, textarea, summary, input').filter((control) => {
                const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
                return Math.min(width, height) < 43.5;
            });
            const wide = shown('body *').filter((box) =>
                box.scrollWidth > box.clientWidth + 1 && ['auto', 'scroll'].includes(getComputedStyle(box).overflowX));
            return [...small, ...wide].map((part) => part.outerHTML.slice(0, 120))";
        assert_eq!(self.js(script, json!([])), json!([]), "{name}");
    }

    pub fn save_picture(&self, name: &str) {
        let Some(folder) = pictures() else { return };
        self.wait_for_paint();
        if let Ok(picture) = self.wait(self.client.screenshot()) {
            fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(format!("{name}.png")), picture)).unwrap();
        }
    }
}
