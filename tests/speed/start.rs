//! From starting the program until its first screen is on the display, and its memory then.

use std::{
    fs::{self, File},
    os::unix::fs::FileExt,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    median, milliseconds,
    support::{
        PATIENCE, built,
        computer::{Computer, Group},
        eventually,
        folder::Folder,
    },
    verdict,
};

const RUNS: usize = 11;
const WIDTH: u64 = 1400;
const HEIGHT: u64 = 900;
/// Blue, green and red. The first screen's main button has this colour, and so has the empty window's page.
const FELT: [u8; 3] = [0x2d, 0x53, 0x14];

/// Xvfb keeps its pixels at the end of this file.
fn shows_felt(screen: &File) -> bool {
    let pixels = screen.metadata().unwrap().len() - WIDTH * HEIGHT * 4;
    let mut row = vec![0; WIDTH as usize * 4];
    (200..500).step_by(20).any(|y| {
        screen.read_exact_at(&mut row, pixels + y * WIDTH * 4).unwrap();
        row.chunks(4).filter(|pixel| pixel[..3] == FELT).count() > 100
    })
}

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
    let home = Folder::new();
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"]).arg(home.path(""));
    let computer = Computer::start(home, &mut xvfb);
    let screen = File::open(computer.home.path("Xvfb_screen0")).unwrap();
    let mut figures = [[Vec::new(), Vec::new()], [Vec::new(), Vec::new()]];
    for _ in 0..RUNS {
        for (program, [times, sizes]) in ["tablehop", "examples/empty"].into_iter().zip(&mut figures) {
            eventually("the last window goes", || (!shows_felt(&screen)).then_some(()));
            let start = Instant::now();
            let app = Group::start(computer.session().arg(built().join(program)));
            while !shows_felt(&screen) {
                assert!(start.elapsed() < PATIENCE, "{program} showed nothing");
                thread::sleep(Duration::from_millis(4));
            }
            times.push(milliseconds(start));
            thread::sleep(Duration::from_secs(2));
            sizes.push(memory(&app));
        }
    }
    for (at, what, unit) in [(0, "start", "ms"), (1, "memory", "MiB")] {
        let [ours, empty] = figures.each_ref().map(|figures| median(&figures[at]));
        let ratio = ours / empty;
        println!(
            "{what}: {ours:.0} {unit}, an empty window {empty:.0}: {ratio:.2}x (at most 1.25x: {})",
            verdict(ratio <= 1.25)
        );
    }
}
