//! The real app on a display of its own, driven through WebKit's WebDriver.

use std::{
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Command, Stdio},
    thread,
};

use fantoccini::{
    Client, ClientBuilder,
    actions::{InputSource, KeyAction, KeyActions},
    elements::Element,
    wd::WindowHandle,
};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{
    PATIENCE, built,
    computer::{Computer, Group, pictures},
    eventually,
};

pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const RIGHT: &str = "\u{e014}";
pub const F2: &str = "\u{e032}";

#[track_caller]
fn wait<T>(runtime: &Runtime, call: impl Future<Output = T>) -> T {
    runtime.block_on(async { tokio::time::timeout(PATIENCE, call).await }).expect("the driver answers")
}

impl Computer {
    pub fn launch(&self, file: Option<&Path>) -> App<'_> {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let script =
            format!("dbus-monitor member=Inhibit > ~/inhibits & exec WebKitWebDriver --host=127.0.0.1 --port={port}");
        let mut driver = Command::new("dbus-run-session");
        driver.args(["--", "sh", "-c", &script]).stdout(Stdio::null());
        driver
            .env_clear()
            .env("PATH", format!("{}:{}", self.home.path("bin").display(), std::env::var("PATH").unwrap()));
        driver.env("HOME", self.home.path("")).env("DISPLAY", &self.display).env("LANG", "C.UTF-8");
        driver.envs([
            ("TAURI_WEBVIEW_AUTOMATION", "true"),
            ("WEBKIT_DISABLE_COMPOSITING_MODE", "1"),
            ("NO_AT_BRIDGE", "1"),
        ]);
        let driver = Group::start(&mut driver);
        eventually("the driver listens", || TcpStream::connect(("127.0.0.1", port)).ok());

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let options = json!({ "binary": built().join("tablehop"), "args": Vec::from_iter(file) });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("webkitgtk:browserOptions".to_owned(), options)].into_iter().collect());
        let client = wait(&runtime, builder.connect(&format!("http://127.0.0.1:{port}"))).unwrap();
        let leader = wait(&runtime, client.window()).unwrap();
        let app = App { computer: self, client, runtime, leader, _driver: driver };
        app.wait_for("main");
        app
    }
}

/// Dropping it kills the app, with no chance to tidy up.
pub struct App<'a> {
    computer: &'a Computer,
    client: Client,
    runtime: Runtime,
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

impl App<'_> {
    #[track_caller]
    pub fn js(&self, script: &str, arguments: Value) -> Value {
        wait(&self.runtime, self.client.execute(script, arguments.as_array().unwrap().clone())).unwrap()
    }

    /// The text, or for a field the value, of each match.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])]
            .map((found) => (found.matches('input, textarea') ? found.value : found.innerText ?? '').replace(/\\s+/g, ' ').trim())";
        serde_json::from_value(self.js(script, json!([selector]))).unwrap()
    }

    pub fn text(&self) -> String {
        let text = self.texts("body").concat();
        assert!(!text.contains('⟨') && !text.contains("{$"), "a message or variable is missing: {text}");
        text
    }

    #[track_caller]
    pub fn sees(&self, wanted: &str) {
        eventually(wanted, || self.text().contains(wanted).then_some(()));
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) -> Element {
        eventually(selector, || wait(&self.runtime, self.client.find(fantoccini::Locator::Css(selector))).ok())
    }

    #[track_caller]
    pub fn wait_until_gone(&self, selector: &str) {
        eventually(selector, || self.texts(selector).is_empty().then_some(()));
    }

    #[track_caller]
    pub fn click_on(&self, selector: &str) {
        eventually(selector, || wait(&self.runtime, self.wait_for(selector).click()).ok());
    }

    /// Clicks the button or label that has these words, in the open dialog if there is one.
    #[track_caller]
    pub fn click(&self, words: &str) {
        let script = "document.querySelector('[data-wanted]')?.removeAttribute('data-wanted');
            const within = document.querySelector('dialog[open]') ?? document;
            const all = [...within.querySelectorAll('button:enabled, label, summary')];
            const text = (control) => control.innerText.replace(/\\s+/g, ' ').trim();
            const found = all.find((c) => text(c) === arguments[0]) ?? all.find((c) => text(c).includes(arguments[0]));
            found?.setAttribute('data-wanted', '');
            found?.scrollIntoView({ block: 'nearest' });
            return Boolean(found)";
        eventually(words, || {
            (self.js(script, json!([words])) == true).then_some(())?;
            let click = async { self.client.find(fantoccini::Locator::Css("[data-wanted]")).await?.click().await };
            wait(&self.runtime, click).ok()
        });
    }

    pub fn select(&self, selector: &str, value: &str) {
        self.wait_for(&format!("{selector} option[value='{value}']"));
        let script = "const list = document.querySelector(arguments[0]); list.value = arguments[1];
            list.dispatchEvent(new Event('change', { bubbles: true }))";
        self.js(script, json!([selector, value]));
    }

    /// Presses keys, one after the other, wherever the focus is.
    pub fn press(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        let actions = strokes.fold(KeyActions::new("keyboard".into()), InputSource::then);
        wait(&self.runtime, self.client.perform_actions(actions)).unwrap();
    }

    pub fn paste(&self, selector: &str, text: &str) {
        self.wait_for(selector);
        let script = "const field = document.querySelector(arguments[0]); field.focus(); field.select();
            document.execCommand('insertText', false, arguments[1])";
        self.js(script, json!([selector, text]));
    }

    pub fn windows(&self) -> usize {
        wait(&self.runtime, self.client.windows()).unwrap().len()
    }

    pub fn on_board<T>(&self, look: impl FnOnce() -> T) -> T {
        let others = || wait(&self.runtime, self.client.windows()).ok()?.into_iter().find(|w| *w != self.leader);
        wait(&self.runtime, self.client.switch_to_window(eventually("the board opens", others))).unwrap();
        self.wait_for(".board");
        let seen = look();
        wait(&self.runtime, self.client.switch_to_window(self.leader.clone())).unwrap();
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

    pub fn photograph(&self, name: &str) {
        if pictures().is_some() {
            self.computer
                .photograph(&self.computer.window(self.js("return document.title", json!([])).as_str().unwrap()), name);
        }
    }
}
