//! From the click that ends a game until the board's window has drawn it, and the frames of the movers' travel.

use std::{thread, time::Duration};

use serde_json::json;

use crate::{
    median, percentile,
    support::{
        app::{App, Shell},
        computer::Computer,
        eventually,
        folder::Folder,
    },
    verdict,
};

const RUNS: usize = 15;
/// The movers wait at their old seats and then travel, for 2.7 seconds in all.
const TRAVEL: Duration = Duration::from_millis(3200);
/// A task that is queued in a frame's callback runs once that frame has been painted.
const WATCH: &str =
    "new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => (window.drawn = Date.now()))))
        .observe(document.querySelector('h1'), { characterData: true, subtree: true });
    window.frameTimes = [];
    let isTravelling = false;
    const note = (time) => isTravelling && frameTimes.push(time) && requestAnimationFrame(note);
    addEventListener('animationstart', () => {
        if (isTravelling) return;
        isTravelling = true;
        frameTimes = [];
        requestAnimationFrame(note);
    });
    addEventListener('animationend', () => (isTravelling = false))";

/// All in milliseconds.
#[derive(Default)]
struct Rotations {
    until_drawn: Vec<f64>,
    between_frames: Vec<f64>,
}

fn scored(players: usize, options: &str) -> Folder {
    let folder = Folder::with_event(players, &format!("--seed 1 {options}"));
    folder.score_all();
    folder
}

fn on_the_desktop(folder: Folder) -> Rotations {
    let computer = Computer::with_projector(folder);
    let app = computer.launch(Some(&computer.home.event()));
    app.open_board();
    rotate(&app)
}

fn in_chromium(folder: Folder) -> Rotations {
    let computer = Computer::new(folder, "2000x1300");
    let app = computer.open(Shell::Chromium);
    app.resize("Tablehop", 1024, 640);
    app.choose_file("Open an event file", &computer.home.event());
    app.open_board();
    app.on_board(|| app.resize("7 Card Bridge", 1920, 1080));
    rotate(&app)
}

fn rotate(app: &App) -> Rotations {
    app.js("addEventListener('click', () => (window.clicked = Date.now()), true)", json!([]));
    app.on_board(|| app.js(WATCH, json!([])));
    let mut rotations = Rotations::default();
    for _ in 0..RUNS {
        thread::sleep(Duration::from_millis(500));
        app.click("Next: who moves");
        // Looking meanwhile would slow down what is measured.
        thread::sleep(TRAVEL);
        let clicked = app.js("return window.clicked", json!([])).as_f64().unwrap();
        let after = || app.js("return window.drawn", json!([])).as_f64().filter(|&drawn| drawn > clicked);
        app.on_board(|| {
            rotations.until_drawn.push(eventually("the board is drawn", after) - clicked);
            let frames: Vec<f64> = serde_json::from_value(app.js("return frameTimes", json!([]))).unwrap();
            rotations.between_frames.extend(frames.windows(2).map(|pair| pair[1] - pair[0]));
        });
        app.click("Undo");
        app.sees("Undone");
    }
    rotations
}

fn report(what: &str, Rotations { until_drawn, between_frames }: &Rotations, most: f64) {
    let usual = median(until_drawn);
    let slowest = percentile(until_drawn, 1.0);
    println!("board, {what}: {usual:.0} ms, at most {slowest:.0} (within {most} ms: {})", verdict(usual <= most));
    if !between_frames.is_empty() {
        let rate = 1000.0 * between_frames.len() as f64 / between_frames.iter().sum::<f64>();
        let late = between_frames.iter().filter(|&&gap| gap > 25.0).count();
        println!("  {rate:.1} frames a second, and {late} of {} came late", between_frames.len());
    }
}

pub fn run() {
    report("8 tables in Chromium", &in_chromium(scored(40, "--tables 8")), 50.0);
    report("8 tables on the desktop", &on_the_desktop(scored(40, "--tables 8")), 50.0);
    report("300 players on the desktop", &on_the_desktop(scored(300, "")), 100.0);
}
