//! `Tablehop.html` in Chromium, beside the desktop app and the command line.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{
    display::Display,
    median, milliseconds, percentile,
    support::{
        app::{App, Shell},
        browser::file_address,
        built, built_for_browsers,
        computer::{Computer, Group},
        eventually,
        folder::Folder,
    },
    verdict,
};

const RUNS: usize = 7;
/// Long enough for a browser to finish what it does after starting, or after a page has gone.
const SETTLE: Duration = Duration::from_secs(3);

pub fn run() {
    let size = fs::metadata(built_for_browsers().join("Tablehop.html")).unwrap().len() as f64 / 1e6;
    println!("browser: the file has {size:.2} MB (at most 8: {})", verdict(size <= 8.0));
    kit();
    typing();
    start();
}

/// Stops a group of processes for 15 ms in every 20, until it is dropped. Chromium's own throttle spares workers.
struct Slowdown(Arc<AtomicBool>, Option<JoinHandle<()>>);

impl Slowdown {
    fn of(group: u32) -> Self {
        let is_over = Arc::new(AtomicBool::new(false));
        let seen_over = is_over.clone();
        let thread = thread::spawn(move || {
            let mut shell = Command::new("bash").stdin(Stdio::piped()).spawn().unwrap();
            while !seen_over.load(Ordering::Relaxed) {
                for (signal, pause) in [("STOP", 15), ("CONT", 5)] {
                    writeln!(shell.stdin.as_ref().unwrap(), "kill -{signal} -- -{group}").unwrap();
                    thread::sleep(Duration::from_millis(pause));
                }
            }
            shell.wait().unwrap();
        });
        Self(is_over, Some(thread))
    }
}

impl Drop for Slowdown {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
        self.1.take().map(JoinHandle::join);
    }
}

fn start() {
    let (display, computer) = Display::with_computer();
    for is_slowed in [false, true] {
        let (mut page, mut desktop) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            // A new browser each time, so that it has compiled nothing of the page.
            let browser = computer.start_browser(Shell::Chromium, json!({}));
            thread::sleep(SETTLE);
            let slowdown = is_slowed.then(|| Slowdown::of(browser.process_group()));
            page.push(display.time_start(|| browser.wait(browser.client.goto(&file_address())).unwrap()).0);
            drop((slowdown, browser));

            let launch = || {
                let app = Group::start(computer.session().arg(built().join("tablehop")));
                (is_slowed.then(|| Slowdown::of(app.id())), app)
            };
            desktop.push(display.time_start(launch).0);
        }
        let [page, desktop] = [median(&page), median(&desktop)];
        if is_slowed {
            println!("browser: slowed 4x, it starts in {page:.0} ms, the desktop app in {desktop:.0}");
        } else {
            println!(
                "browser: it starts in {page:.0} ms, the desktop app in {desktop:.0} (no later: {})",
                verdict(page <= desktop)
            );
        }
    }
}

/// The event is opened, and `window.made` is set when the page hands a file over.
fn with_event(computer: &Computer) -> App<'_> {
    let app = computer.open(Shell::Chromium);
    app.choose_file("Open an event file", &computer.home.event());
    app.js("HTMLAnchorElement.prototype.click = () => (window.made = performance.now())", json!([]));
    app
}

fn kit() {
    let computer = Computer::new(Folder::with_event(32, "--seed 1"), "1400x900");
    let app = with_event(&computer);
    app.lead_through("Next: print");
    app.click("More");
    app.select("[name=sides]", "both");
    app.click("Back to the evening");
    let make = "return new Promise((done) => {
        const began = performance.now();
        HTMLAnchorElement.prototype.click = () => done(performance.now() - began);
        document.querySelector('[name=kit]').click();
    })";
    let (mut page, mut native) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        thread::sleep(SETTLE);
        page.push(app.js(make, json!([])).as_f64().unwrap());
        thread::sleep(SETTLE);
        let began = Instant::now();
        computer.home.ok("print E --out kit.pdf --only kit");
        native.push(milliseconds(began));
    }
    let first = page[0];
    let [page, native] = [median(&page), median(&native)];
    let ratio = page / native;
    println!(
        "browser: a kit takes {page:.0} ms, the first {first:.0}, the command line {native:.0}: {ratio:.2}x (at most 3x: {})",
        verdict(ratio <= 3.0)
    );
}

/// A key that completes a column is timed until the column is stored and shown as saved.
fn typing() {
    let folder = Folder::with_event(300, "--seed 1 --tables 75");
    folder.score_all();
    folder.ok("rotate E");
    let computer = Computer::new(folder, "1400x900");
    let app = with_event(&computer);
    // With the usual two copies, the kit can be done before the first key is pressed.
    app.lead_through("Start game 2");
    app.choose_under_more("Print");
    app.select("[name=sides]", "both");
    app.paste("[name=copies]", "7");
    app.click_on("[name=evening]");
    let watch = "addEventListener('keydown', () => (window.pressed = performance.now()), true);
        window.saved = () => new Promise(function look(done) {
            if (document.querySelector('.draft')) requestAnimationFrame(() => look(done));
            else done([performance.now() - pressed, window.made === undefined]);
        })";
    app.js(watch, json!([]));
    let type_column = || {
        app.wait_for("input.cell:focus");
        app.press("3220");
        serde_json::from_value::<(f64, bool)>(app.js("return saved()", json!([]))).unwrap()
    };
    let (mut busy, mut idle) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        app.choose_under_more("Print");
        thread::sleep(SETTLE);
        app.js("delete window.made; document.querySelector('[name=kit]').click()", json!([]));
        app.click_on("[name=evening]");
        let (time, was_printing) = type_column();
        busy.extend(was_printing.then_some(time));
        eventually("the kit is made", || app.js("return window.made", json!([])).as_f64());
        app.choose_under_more("Print");
        thread::sleep(SETTLE);
        app.click_on("[name=evening]");
        idle.push(type_column().0);
    }
    println!(
        "browser: {} of {RUNS} columns were saved before the PDF was done (all: {})",
        busy.len(),
        verdict(busy.len() == RUNS)
    );
    if !busy.is_empty() {
        let [usual, slowest, idle] = [median(&busy), percentile(&busy, 1.0), median(&idle)];
        println!("browser: they took {usual:.0} ms, at most {slowest:.0}, and {idle:.0} with no PDF");
    }
}
