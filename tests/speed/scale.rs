//! A whole event of 300 players beside one of 30, each in a process of its own, with every result saved to disk.

use std::{fs, path::Path, time::Instant};

use tablehop_computer::Computer;
use tablehop_host::{Host, LeaderView, NewEvent, Visibility, person, read_roster};
use tablehop_print::{Part, PrintJob};
use tablehop_roster::Grid;
use tablehop_tournament::{Command, Count, Paper};
use tablehop_wording::Wording;

use crate::{helper, median, milliseconds, support::names, verdict};

const RUNS: usize = 5;
const GAMES: u32 = 10;

/// Makes an event of this roster, and takes it through all its games.
pub fn played_event(path: &Path, roster: &str) -> Host {
    let machine = Computer::for_one_command();
    let people = read_roster(
        &Grid::from_text(roster).unwrap(),
        &Default::default(),
        tablehop_tournament::Audience::Teenagers,
        machine.today(),
    )
    .0
    .reading
    .players
    .iter()
    .map(person)
    .collect();
    let mut host = Host::create(machine, path, NewEvent { people, seed: Some(1), ..NewEvent::default() }).unwrap();
    for game in 1..=GAMES {
        for table in host.event().game().tables.clone() {
            let tricks = if table.seats.len() == 4 { &[9, 6, 3, 3][..] } else { &[5, 3, 3, 2, 2] };
            let counts = table.seated().zip(tricks).map(|(id, &tricks)| Count { id, tricks: Some(tricks) }).collect();
            host.run(Command::Score { game, table: table.number, round: None, counts, keep: false }).unwrap();
        }
        host.run(if game < GAMES {
            Command::Rotate { game, partial: false, ways: Vec::new() }
        } else {
            Command::Finish
        })
        .unwrap();
    }
    host
}

/// Prints its milliseconds and its peak memory in MiB.
pub fn meeting(players: usize) {
    let folder = tempfile::tempdir().unwrap();
    let roster = names(players);
    let start = Instant::now();
    let path = folder.path().join("e.tablehop");
    let mut host = played_event(&path, &roster);
    for part in [Part::Players, Part::Leader] {
        let order = PrintJob { copies: 2, spare: true, blank_backs: true, ..PrintJob::new(part, Paper::A4) };
        let saved = host.snapshot().print(&Wording::default(), &order, &folder.path().join("kit.pdf")).unwrap();
        host.note_printed(&saved).unwrap();
    }
    drop(host);
    let view = LeaderView::of(Host::open(Computer::for_one_command(), &path).unwrap().event(), Visibility::Private);
    assert_eq!((view.game, view.people.len()), (GAMES, players));
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim_end_matches("kB").trim();
    println!("[{}, {}]", milliseconds(start), peak.parse::<f64>().unwrap() / 1024.0);
}

pub fn run() {
    let once = |players: &str| -> [f64; 2] {
        serde_json::from_slice(&helper("meeting").arg(players).output().unwrap().stdout).unwrap()
    };
    let runs: Vec<_> = (0..RUNS).map(|_| ["300", "30"].map(once)).collect();
    for (at, what, unit) in [(0, "scale, time", "ms"), (1, "scale, memory", "MiB")] {
        let [large, small] = [0, 1].map(|size| median(&runs.iter().map(|run| run[size][at]).collect::<Vec<_>>()));
        let ratio = large / small;
        println!(
            "{what}: {large:.0} {unit} for 300 players, {small:.0} for 30: {ratio:.1}x (at most 10x: {})",
            verdict(ratio <= 10.0)
        );
    }
}
