//! From starting the program until its first screen is on the display, and its memory then.

use std::{fs, process::Command, thread, time::Duration};

use crate::{
    display::Display,
    median, percentile,
    support::{built, computer::Group},
    verdict,
};

const RUNS: usize = 31;

/// The proportional set size of all its processes, in MiB.
fn memory(group: &Group) -> f64 {
    let members = Command::new("pgrep").args(["-g", &group.id().to_string()]).output().unwrap().stdout;
    let of = |id: &str| -> Option<f64> {
        let text = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
        text.lines().find_map(|line| line.strip_prefix("Pss:"))?.trim_end_matches("kB").trim().parse().ok()
    };
    String::from_utf8(members).unwrap().lines().filter_map(of).sum::<f64>() / 1024.0
}

pub fn run() {
    let (display, computer) = Display::with_computer();
    let mut figures = [[Vec::new(), Vec::new()], [Vec::new(), Vec::new()]];
    for _ in 0..RUNS {
        for (program, [times, sizes]) in ["tablehop", "examples/empty"].into_iter().zip(&mut figures) {
            let (time, app) = display.time_start(|| Group::start(computer.session().arg(built().join(program))));
            times.push(time);
            thread::sleep(Duration::from_secs(2));
            sizes.push(memory(&app));
        }
    }
    for (at, what, unit, most) in [(0, "start", "ms", 1.3), (1, "memory", "MiB", 1.25)] {
        let [ours, empty] = figures.each_ref().map(|figures| median(&figures[at]));
        // A shared machine's speed drifts, so each start is compared with the one made just after it.
        let ratios: Vec<f64> = figures[0][at].iter().zip(&figures[1][at]).map(|(ours, empty)| ours / empty).collect();
        let ratio = median(&ratios);
        let [low, high] = [0.25, 0.75].map(|share| percentile(&ratios, share));
        println!(
            "{what}: {ours:.0} {unit}, an empty window {empty:.0}: {ratio:.2}x, half of them {low:.2} to {high:.2} (at most {most}x: {})",
            verdict(ratio <= most)
        );
    }
    let [ours, empty] = figures.each_ref().map(|[times, _]| times.iter().sum::<f64>() / RUNS as f64);
    println!("  the mean start: {ours:.0} ms, an empty window {empty:.0}: {:.2}x", ours / empty);
    let [ours, empty] = figures.each_ref().map(|[times, _]| percentile(times, 0.9));
    println!("  nine starts in ten within: {ours:.0} ms, an empty window {empty:.0}: {:.2}x", ours / empty);
}
