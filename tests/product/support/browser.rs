//! `Tablehop.html` in a real browser with no network. The browser has a profile that outlasts it, in the computer's home.

use std::{
    fs,
    net::TcpListener,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    process::Command,
};

use fantoccini::wd::WindowHandle;
use serde_json::{Value, json};

use super::{
    app::{App, Shell},
    built_for_browsers,
    computer::{Computer, Group},
    eventually,
    page::{Page, free_port},
};

pub fn file_address() -> String {
    let file = built_for_browsers().join("Tablehop.html");
    assert!(file.exists(), "run scripts/build-browser first");
    format!("{}?seed=1", url::Url::from_file_path(file).unwrap())
}

/// The flags that every Chromium here is started with. `home` tells whether that is as root.
pub fn chromium_flags(home: &Path) -> Vec<String> {
    let flags = "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update \
        disable-sync disable-dev-shm-usage disable-extensions";
    // Chromium would load pages of its own ahead of need, which takes three times as long as the rest of its start.
    let preloading = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,\
        WebUIReloadButton,SpareRendererForSitePerProcess";
    let is_root = fs::metadata(home).unwrap().uid() == 0;
    flags
        .split(' ')
        .chain(is_root.then_some("no-sandbox"))
        .map(|flag| format!("--{flag}"))
        .chain([preloading.to_owned()])
        .collect()
}

/// A proxy that never answers. Whatever a browser asks of any other computer ends here.
pub struct DeadProxy(TcpListener);

impl DeadProxy {
    pub fn new() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    pub fn port(&self) -> u16 {
        self.0.local_addr().unwrap().port()
    }
}

impl Computer {
    pub fn open(&self, shell: Shell) -> App<'_> {
        match shell {
            Shell::Desktop => self.launch(None),
            _ => self.browse(shell, &file_address(), json!({})),
        }
    }

    pub fn browse(&self, shell: Shell, address: &str, preferences: Value) -> App<'_> {
        let app = self.start_browser(shell, preferences);
        app.wait(app.client.goto(address)).unwrap();
        app.wait_for("main");
        app.catch_downloads();
        app
    }

    /// `preferences` are the browser's own settings, beyond those that it needs here.
    pub fn start_browser(&self, shell: Shell, preferences: Value) -> App<'_> {
        let port = free_port();
        let (driver, key, options) = match shell {
            Shell::Chromium => {
                (format!("chromedriver --port={port}"), "goog:chromeOptions", self.chromium(preferences))
            }
            Shell::Firefox => (
                format!("geckodriver --allow-system-access --port={port} --websocket-port={}", free_port()),
                "moz:firefoxOptions",
                self.firefox(preferences),
            ),
            Shell::WebKit => {
                (format!("WebKitWebDriver --host=127.0.0.1 --port={port}"), "webkitgtk:browserOptions", self.webkit())
            }
            Shell::Desktop => panic!("the desktop app is no browser"),
        };
        let driver = Group::start(self.session().args(driver.split(' ')).env("TMPDIR", self.home.path("")));
        App::new(self, shell, Page::start(port, key, options), driver)
    }

    fn chromium(&self, more: Value) -> Value {
        let mut args = chromium_flags(&self.home.path(""));
        args.push(format!("--user-data-dir={}", self.home.path("chromium").display()));
        args.push(format!("--proxy-server=127.0.0.1:{}", self.proxy.port()));
        args.extend(["--hide-crash-restore-bubble".into(), "--password-store=basic".into()]);
        let preferences = json!({
            "download.default_directory": self.home.path("Downloads"),
            "download_bubble.partial_view_enabled": false,
            // The driver would wait for the usual start page, which waits for a network.
            "session.restore_on_startup": 4,
            "session.startup_urls": ["about:blank"],
            "profile.default_content_setting_values.automatic_downloads": 1,
        });
        json!({ "args": args, "prefs": merged(preferences, more), "excludeSwitches": ["enable-automation"] })
    }

    fn firefox(&self, more: Value) -> Value {
        let profile = self.home.path("firefox");
        fs::create_dir_all(&profile).unwrap();
        let preferences = json!({
            "browser.download.folderList": 2,
            "browser.download.dir": self.home.path("Downloads"),
            "browser.download.alwaysOpenPanel": false,
            "pdfjs.disabled": true,
            "permissions.default.persistent-storage": 1,
            "network.proxy.type": 1,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": self.proxy.port(),
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": self.proxy.port(),
            "network.proxy.failover_direct": false,
            "network.proxy.allow_bypass": false,
        });
        json!({ "args": ["--profile", profile, "--width=1024", "--height=700"], "prefs": merged(preferences, more) })
    }

    fn webkit(&self) -> Value {
        let files = Command::new("dpkg-query").args(["--listfiles", "libwebkit2gtk-4.1-0"]).output().unwrap().stdout;
        let files = String::from_utf8(files).unwrap();
        let binary = files.lines().find(|file| file.ends_with("/MiniBrowser")).unwrap();
        let proxy = format!("--proxy=http://127.0.0.1:{}", self.proxy.port());
        let args = ["--automation", &proxy, "--ignore-host=127.0.0.1"];
        json!({ "binary": binary, "args": args })
    }
}

fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

impl App<'_> {
    /// Opens the page in another tab, and turns to that. This gives the first tab and the new one.
    pub fn open_second_tab(&self) -> [WindowHandle; 2] {
        let first = self.wait(self.client.window()).unwrap();
        let second = self.wait(self.client.new_window(false)).unwrap().handle;
        self.turn_to(&second);
        self.wait(self.client.goto(&file_address())).unwrap();
        [first, second]
    }

    pub fn turn_to(&self, tab: &WindowHandle) {
        self.wait(self.client.switch_to_window(tab.clone())).unwrap();
    }

    /// Stops this tab's timers, so that it no longer looks for another's changes.
    pub fn stop_following_other_tabs(&self) {
        let stop =
            "return new Promise((stopped) => (window.setTimeout = (_, delay) => delay === 500 && stopped(null)))";
        self.js(stop, json!([]));
    }

    pub fn reload(&self) {
        self.downloads();
        self.wait(self.client.refresh()).unwrap();
        self.wait_for("main");
        self.catch_downloads();
    }

    /// WebKit's test browser asks where to put each download, so there the page's are caught on their way out.
    fn catch_downloads(&self) {
        let script = "const blobs = new Map();
            const makeAddress = URL.createObjectURL;
            URL.createObjectURL = (blob) => { const address = makeAddress(blob); blobs.set(address, blob); return address; };
            window.caught = [];
            HTMLAnchorElement.prototype.click = function () { caught.push([this.download, blobs.get(this.href)]); }";
        if self.shell == Shell::WebKit {
            self.js(script, json!([]));
        }
    }

    /// The finished downloads, the oldest first.
    pub fn downloads(&self) -> Vec<PathBuf> {
        if self.shell == Shell::WebKit {
            let script = "return Promise.all(caught.splice(0).map(async ([name, blob]) =>
                [name, [...new Uint8Array(await blob.arrayBuffer())]]))";
            for (name, bytes) in serde_json::from_value::<Vec<(String, Vec<u8>)>>(self.js(script, json!([]))).unwrap() {
                self.computer.home.write(&format!("Downloads/{name}"), bytes);
            }
        }
        downloads_in(&self.computer.home.path("Downloads"))
    }

    /// Presses Save a copy: in the menu of an open event, or else beside the first event that is listed.
    pub fn save_copy(&self) -> PathBuf {
        self.wait_for("[name=save-copy], [name=menu]");
        let is_in_menu = !self.texts("[name=menu]").is_empty();
        if is_in_menu {
            self.click_on("[name=menu]");
            self.click_on("dialog [name=save-copy]");
            self.close_dialog();
        } else {
            self.click_on("[name=save-copy]");
        }
        let is_event = |file: &PathBuf| file.extension().is_some_and(|ending| ending == "tablehop");
        let download = eventually("the copy is downloaded", || self.downloads().into_iter().find(is_event));
        let copy = self.computer.home.path("copy.tablehop");
        fs::rename(download, &copy).unwrap();
        copy
    }

    /// What the served page has put on Firefox's console. WebKit shows its console to no driver, so there the page
    /// is asked: for the styles that its policy has blocked, and for other errors since the first call.
    pub fn console_errors(&self) -> Vec<String> {
        if self.shell == Shell::WebKit {
            let script = "if (!window.errors) {
                    window.errors = [];
                    addEventListener('securitypolicyviolation', ({ effectiveDirective }) => errors.push(effectiveDirective));
                    addEventListener('error', ({ message }) => errors.push(String(message)), true);
                    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
                    console.error = (...parts) => errors.push(parts.join(' '));
                }
                const blocked = [...document.querySelectorAll('[style*=\":\"]')].filter(({ style }) => !style.length);
                return [...errors, ...blocked.map((part) => part.getAttribute('style'))]";
            return serde_json::from_value(self.js(script, json!([]))).unwrap();
        }
        let script =
            "const thrown = Services.console.getMessageArray().filter((entry) => entry instanceof Ci.nsIScriptError
                && !(entry.flags & (entry.warningFlag | entry.infoFlag)));
            return thrown.map((entry) => entry.message).filter((message) => /127.0.0.1|Security-Policy/.test(message))";
        self.ask_driver("moz/context", json!({ "context": "chrome" }));
        let errors = serde_json::from_value(self.js(script, json!([]))).unwrap();
        self.ask_driver("moz/context", json!({ "context": "content" }));
        errors
    }

    /// The page has loaded nothing from anywhere, and the browser would not let it.
    pub fn assert_offline(&self) {
        let loaded = "return performance.getEntriesByType('resource').map(({ name }) => name)
            .filter((name) => !/^(blob|data):/.test(name))";
        assert_eq!(self.js(loaded, json!([])), json!([]));
        let refusal = "return new Promise((refused) => {
            addEventListener('securitypolicyviolation', (event) => refused(event.effectiveDirective));
            fetch(arguments[0]).catch(() => {});
        })";
        let own_proxy = format!("http://127.0.0.1:{}/", self.computer.proxy.port());
        assert_eq!(self.js(refusal, json!([own_proxy])), "connect-src");
    }
}

pub fn downloads_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter_map(|entry| Some((entry.metadata().ok().filter(|file| file.len() > 0)?.modified().ok()?, entry.path())))
        .collect();
    files.sort();
    let is_finished = |file: &PathBuf| {
        let name = file.file_name().unwrap().to_string_lossy();
        !(name.starts_with('.') || name.ends_with(".part") || name.ends_with(".crdownload"))
    };
    files.into_iter().map(|(_, file)| file).filter(is_finished).collect()
}
