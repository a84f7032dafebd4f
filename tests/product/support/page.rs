//! A page in the app or in a browser, driven through WebDriver.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    path::Path,
};

use fantoccini::{
    Client, ClientBuilder,
    actions::{InputSource, KeyAction, KeyActions},
    elements::Element,
    wd::WebDriverCompatibleCommand,
};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{PATIENCE, eventually, repository};

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

#[track_caller]
fn wait<T>(runtime: &Runtime, call: impl Future<Output = T>) -> T {
    runtime.block_on(async { tokio::time::timeout(PATIENCE, call).await }).expect("the driver answers")
}

/// One that is not in the standard: its path within the session, and its body.
#[derive(Debug)]
struct DriversOwn(&'static str, Value);

impl WebDriverCompatibleCommand for DriversOwn {
    fn endpoint(&self, driver: &url::Url, session: Option<&str>) -> Result<url::Url, url::ParseError> {
        driver.join(&format!("session/{}/{}", session.unwrap(), self.0))
    }

    fn method_and_body(&self, _: &url::Url) -> (axum::http::Method, Option<String>) {
        (axum::http::Method::POST, Some(self.1.to_string()))
    }
}

pub struct Page {
    pub client: Client,
    runtime: Runtime,
}

impl Page {
    /// Has the driver at this port start a browser.
    pub fn start(port: u16, browser: &str, options: Value) -> Self {
        eventually("the driver listens", || TcpStream::connect(("127.0.0.1", port)).ok());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([(browser.to_owned(), options)].into_iter().collect());
        Self { client: wait(&runtime, builder.connect(&format!("http://127.0.0.1:{port}"))).unwrap(), runtime }
    }

    #[track_caller]
    pub fn wait<T>(&self, call: impl Future<Output = T>) -> T {
        wait(&self.runtime, call)
    }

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
        eventually(selector, || self.try_click(self.wait_for(selector)));
    }

    /// Gives none if the click did not reach the control: it could not be clicked, it moved away meanwhile, or the page
    /// took the click for a slip because it came so soon.
    fn try_click(&self, control: Element) -> Option<()> {
        self.wait(self.client.execute(include_str!("aim.js"), vec![json!(control)])).ok()?;
        self.wait(control.click()).ok()?;
        let has_failed = self.wait(self.client.execute("return window.aim?.hasFailed()", Vec::new()));
        (has_failed.ok() != Some(json!(true))).then_some(())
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
            return Boolean(found)";
        eventually(words, || {
            (self.js(script, json!([words])) == true).then_some(())?;
            self.try_click(self.wait(self.client.find(fantoccini::Locator::Css("[data-wanted]"))).ok()?)
        });
    }

    /// The board's map marks this name as new at this table.
    #[track_caller]
    pub fn sees_arrive(&self, name: &str, table: u32) {
        let arrivals = || self.texts(&format!("#map-table-{table} .arriving bdi"));
        eventually(name, || arrivals().iter().any(|arrival| arrival == name).then_some(()));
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

    /// Returns once what has changed so far has been drawn.
    pub fn wait_for_paint(&self) {
        let script = "document.getAnimations().forEach((animation) => animation.finish());
            return new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(() => painted(null))))";
        self.js(script, json!([]));
    }

    /// axe-core must find no serious or critical violation, and no field may let the browser remember what is typed.
    #[track_caller]
    pub fn audit(&self, screen: &str) {
        assert_eq!(self.violations(json!({})), json!([]), "{screen}");
        let remembering = "return [...document.querySelectorAll('input, textarea')]
            .filter(({ type, autocomplete }) => ['text', 'search', 'textarea'].includes(type) && autocomplete !== 'off')
            .map(({ outerHTML }) => outerHTML)";
        assert_eq!(self.js(remembering, json!([])), json!([]), "{screen}");
    }

    /// What axe-core finds with these options, as far as it is serious or critical.
    fn violations(&self, options: Value) -> Value {
        if self.js("return typeof axe", json!([])) == "undefined" {
            let axe = fs::read_to_string(repository().join("ui/node_modules/axe-core/axe.min.js")).unwrap();
            self.js(&axe, json!([]));
        }
        // Something that is half faded in has too little contrast.
        let script = "document.getAnimations().forEach((animation) => animation.finish());
            return axe.run({ resultTypes: ['violations'], ...arguments[0] }).then(({ violations }) => violations
                .filter(({ impact }) => impact === 'serious' || impact === 'critical')
                .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150))}`))";
        self.js(script, json!([options]))
    }

    /// Checks the colours of the dark theme, which changes nothing else.
    /// Only Chromium can be told to have a dark theme for a moment.
    #[track_caller]
    pub fn audit_in_the_dark(&self, screen: &str) {
        let set_theme = |theme| {
            let features = json!([{ "name": "prefers-color-scheme", "value": theme }]);
            self.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
        };
        set_theme("dark");
        assert_eq!(self.js("return getComputedStyle(document.body).colorScheme", json!([])), "dark");
        let about_colour = json!({ "runOnly": ["color-contrast", "link-in-text-block"] });
        assert_eq!(self.violations(about_colour), json!([]), "{screen}, in the dark");
        set_theme("");
    }

    /// Answers the file chooser that a page in a browser has opened.
    pub fn choose_file(&self, button: &str, file: &Path) {
        // WebDriver cannot reach the system's dialog, so that is kept shut.
        self.js("HTMLInputElement.prototype.click = () => {}", json!([]));
        self.click(button);
        self.wait(self.wait_for("#chooser").send_keys(file.to_str().unwrap())).unwrap();
    }

    /// Waits until Chromium has stored these words with its only event.
    pub fn wait_until_stored(&self, words: &str) {
        let script = "return (async () => {
            const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
            const [name] = await navigator.storageBuckets.keys();
            const database = await result((await navigator.storageBuckets.open(name)).indexedDB.open('event'));
            const files = await result(database.transaction('files').objectStore('files').getAll());
            database.close();
            return files.some((bytes) => new TextDecoder().decode(bytes).includes(arguments[0]));
        })()";
        eventually(words, || (self.js(script, json!([words])) == true).then_some(()));
    }

    /// Sends Chromium a command of its DevTools protocol.
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.ask_driver("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    pub fn ask_driver(&self, path: &'static str, body: Value) -> Value {
        self.wait(self.client.issue_cmd(DriversOwn(path, body))).unwrap()
    }

    /// Runs one of the scripts beside this file.
    pub fn run_script(&self, name: &str, arguments: Value) -> Value {
        self.js(&fs::read_to_string(repository().join("tests/product/support").join(name)).unwrap(), arguments)
    }

    /// Waits until the bell is set for the time that the clock shows. The page must have run `bells.js`.
    #[track_caller]
    pub fn wait_for_bell(&self) {
        let script = "const [minutes, seconds] = document.querySelector('[role=timer]').innerText.split(':');
            return secondsToBell() !== null && Math.abs(secondsToBell() - minutes * 60 - seconds) < 5";
        eventually("the bell is set", || (self.js(script, json!([])) == true).then_some(()));
    }
}
