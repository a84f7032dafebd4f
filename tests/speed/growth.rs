//! The pages that come after a meeting, for 1,000 players beside 100. Each is a whole run of the command line.

use std::time::Instant;

use crate::{
    median, milliseconds,
    scale::played_event,
    support::{folder::Folder, names},
    verdict,
};

const RUNS: usize = 7;
const MOST_GROWTH: f64 = 12.0;

fn time_to_print(folder: &Folder, part: &str) -> f64 {
    let start = Instant::now();
    folder.ok(&format!("print E --only {part} --out {part}.pdf"));
    milliseconds(start)
}

pub fn run() {
    let folders = [1000, 100].map(|players| {
        let folder = Folder::new();
        played_event(&folder.event(), &names(players));
        folder
    });
    for part in ["journeys", "report", "leader"] {
        let runs: Vec<_> = (0..RUNS).map(|_| folders.each_ref().map(|folder| time_to_print(folder, part))).collect();
        let [large, small] = [0, 1].map(|size| median(&runs.iter().map(|run| run[size]).collect::<Vec<_>>()));
        let ratio = large / small;
        println!(
            "growth, {part}: {large:.0} ms for 1,000 players, {small:.0} for 100: {ratio:.1}x (at most {MOST_GROWTH}x: {})",
            verdict(ratio <= MOST_GROWTH)
        );
    }
}
