//! Measures the bots against their targets, and fails on a miss.
//!
//! `cargo bench -p tablehop-games --bench bots`, with `-- Cheat` or the like for one card game.

use std::{process::ExitCode, time::Instant};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tablehop_games::{
    CardGame, Play, Rules, Setup, Viewer,
    bots::{self, Level},
};

const GAMES: u32 = 2000;

/// The players, and the least percentage of wins for `strong` among `random` and among `easy`.
const TARGETS: [(CardGame, usize, f64, Option<f64>); 4] = [
    (CardGame::SevenCardBridge, 4, 55.0, Some(30.0)),
    (CardGame::Cheat, 4, 97.0, Some(30.0)),
    (CardGame::Ragnarok, 6, 60.0, Some(20.0)),
    (CardGame::ClownStandoff, 4, 23.0, None),
];

/// The percentage of finished games that one `strong` wins, taking each seat in turn, and how many were finished.
fn wins_among(others: Level, game: CardGame, players: usize) -> (f64, u32) {
    let mut wins = 0.0;
    let mut finished = 0;
    for seat in 0..players {
        let mut seats = vec![others; players];
        seats[seat] = Level::Strong;
        let games = (GAMES + seat as u32) / players as u32;
        let tally = bots::tally(game.standard_order()[0], &seats, games, seat as u64).expect("it takes that many");
        wins += tally.wins[seat] * f64::from(tally.finished);
        finished += tally.finished;
    }
    (100.0 * wins / f64::from(finished), finished)
}

/// Every player count with every mix of house rules.
fn tables(game: CardGame) -> impl Iterator<Item = (usize, Rules)> {
    game.players().flat_map(move |players| game.standard_order().into_iter().map(move |rules| (players, rules)))
}

/// The percentage finished at the worst player count and mix, and a remark on them all.
fn finishing(level: Level, game: CardGame) -> (f64, String) {
    // This many games are played at each player count and mix. Only Ragnarok comes near the turn limit, and only Cheat
    // also has one.
    let games = match game {
        CardGame::Ragnarok => 100,
        CardGame::Cheat => 25,
        _ => 2,
    };
    let finished = |(seed, (players, rules))| {
        bots::tally(rules, &vec![level; players], games, seed).expect("it takes that many").finished
    };
    let finished: Vec<u32> = (0..).zip(tables(game)).map(finished).collect();
    let worst = finished.iter().copied().min().unwrap_or(0);
    let remark = format!("{} of {} in all", finished.iter().sum::<u32>(), finished.len() as u32 * games);
    (100.0 * f64::from(worst) / f64::from(games), remark)
}

/// The slowest move of `strong` in milliseconds, over a game at each player count and mix.
fn slowest_move(game: CardGame) -> f64 {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut slowest = 0.0_f64;
    for (players, rules) in tables(game) {
        let mut play = Play::deal(Setup::new(rules, players), rng).expect("it takes that many");
        while let Some(&seat) = play.awaited().first() {
            let view = play.view(Viewer::Seat(seat));
            let start = Instant::now();
            let action = bots::choose(Level::Strong, &view, rules, rng);
            slowest = slowest.max(start.elapsed().as_secs_f64() * 1000.0);
            play.act(seat, action, rng).expect("bots keep the rules");
        }
    }
    slowest
}

fn main() -> ExitCode {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let start = Instant::now();
    let mut misses = 0;
    println!("{:<16} {:<30} {:>8} {:>8}", "card game", "figure", "measured", "target");
    for (game, players, among_random, among_easy) in TARGETS {
        let name = format!("{game:?}");
        if only.as_ref().is_some_and(|only| !name.contains(only)) {
            continue;
        }
        let mut row = |figure: &str, measured: f64, target: String, is_met: bool, remark: &str| {
            misses += u32::from(!is_met);
            let verdict = if is_met { "" } else { "MISSED" };
            println!("{name:<16} {figure:<30} {measured:>8.1} {target:>8} {verdict:<6} {remark}");
        };
        for (others, target) in [(Level::Random, Some(among_random)), (Level::Easy, among_easy)] {
            let (wins, finished) = wins_among(others, game, players);
            let (shown, is_met) = target.map_or(("none".into(), true), |least| (format!(">= {least}"), wins >= least));
            let remark = format!("{players} players, {finished} of {GAMES} finished");
            row(&format!("Strong among {others:?}, % won"), wins, shown, is_met, &remark);
        }
        for level in [Level::Easy, Level::Strong] {
            let (worst, remark) = finishing(level, game);
            row(&format!("all {level:?}, worst % finished"), worst, ">= 99".into(), worst >= 99.0, &remark);
        }
        let slowest = slowest_move(game);
        row("slowest Strong move, ms", slowest, "< 100".into(), slowest < 100.0, "");
    }
    println!("{misses} missed, in {:.0} s", start.elapsed().as_secs_f64());
    if misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
