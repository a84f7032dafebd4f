//! The release builds' speed, each figure beside its peer from the same run. `scripts/bench` runs it, on Linux.

mod board;
mod browser;
mod display;
mod growth;
mod phones;
mod scale;
mod sheets;
mod start;
#[allow(dead_code, reason = "the product tests use the rest")]
#[path = "../product/support/mod.rs"]
mod support;

use std::{env, process::Command, time::Instant};

/// The value that this share of them does not exceed.
fn percentile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() as f64 * share).ceil() as usize).max(1) - 1]
}

fn median(values: &[f64]) -> f64 {
    percentile(values, 0.5)
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// This program again, for work that needs a process of its own.
fn helper(job: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["helper", job]);
    command
}

fn main() {
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["helper", "broadcast"] => phones::broadcast(),
        ["helper", "meeting", players] => scale::meeting(players.parse().unwrap()),
        ref wanted => {
            let all: [(&str, fn()); 7] = [
                ("start", start::run),
                ("sheets", sheets::run),
                ("scale", scale::run),
                ("growth", growth::run),
                ("board", board::run),
                ("phones", phones::run),
                ("browser", browser::run),
            ];
            all.iter().filter(|(name, _)| wanted.is_empty() || wanted.contains(name)).for_each(|(_, run)| run());
        }
    }
}
