//! The tournament's rulings, through `decide`.

mod agenda;
mod attendance;
mod cue_list;
mod debrief;
mod every_rotation;
mod names;
mod places;
mod results;
mod rings;
mod rotation;
mod seating;
mod self_moving;
mod write_up;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tablehop_tournament::*;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn person(name: &str) -> Person {
    let (first, last) = name.split_once(' ').unwrap_or((name, ""));
    Person { first: first.into(), last: last.into(), ..Person::default() }
}

fn ids(numbers: &[u32]) -> Vec<PlayerId> {
    numbers.iter().copied().map(PlayerId).collect()
}

fn tables(numbers: &[u32]) -> Vec<TableNumber> {
    numbers.iter().copied().map(TableNumber).collect()
}

/// An event under test. Its methods take and give players and tables as bare numbers, to keep the examples short.
struct Room {
    event: Event,
    rng: ChaCha8Rng,
}

impl Room {
    fn with(people: Vec<Person>, settings: Settings) -> Self {
        let mut room = Self { event: Event::default(), rng: ChaCha8Rng::seed_from_u64(1) };
        room.event.apply(&Change::Settings(settings));
        room.run(Command::Import { people, played_before: vec![], identified: vec![] });
        room
    }

    /// Seated as listed, so ids run from 1 through table 1, then table 2.
    fn named(names: &[&str], settings: Settings) -> Self {
        let mut room = Self::with(names.iter().map(|name| person(name)).collect(), settings);
        room.run(Command::Reseat { in_order: true, anyway: false });
        room
    }

    fn of(players: usize, settings: Settings) -> Self {
        let names: Vec<String> = (1..=players).map(|n| format!("P{n:03}")).collect();
        Self::named(&names.iter().map(String::as_str).collect::<Vec<_>>(), settings)
    }

    fn attempt(&mut self, command: Command) -> Result<(), Refusal> {
        decide(&self.event, command, &mut self.rng)?.iter().for_each(|change| self.event.apply(change));
        Ok(())
    }

    #[track_caller]
    fn run(&mut self, command: Command) {
        self.attempt(command).unwrap();
    }

    fn seated(&self, table: u32) -> Vec<u32> {
        self.event.game().table(TableNumber(table)).unwrap().seated().map(|id| id.0).collect()
    }

    fn stay(&mut self, id: u32) {
        self.run(Command::Edit { id: PlayerId(id), details: vec![Detail::Stays(true)] });
    }

    fn sizes(&self) -> Vec<usize> {
        self.event.game().open_tables().map(|table| table.seated().count()).collect()
    }

    fn score(&mut self, table: u32, round: Option<u32>, tricks: &[u32], keep: bool) -> Result<(), Refusal> {
        let counts =
            ids(&self.seated(table)).into_iter().zip(tricks).map(|(id, &n)| Count { id, tricks: Some(n) }).collect();
        self.attempt(Command::Score { game: self.event.game_number(), table: TableNumber(table), round, counts, keep })
    }

    fn totals(&mut self, tables: &[&[u32]]) {
        for (table, tricks) in (1..).zip(tables) {
            self.score(table, None, tricks, true).unwrap();
        }
    }

    fn rotate(&mut self, partial: bool, ways: &[(u32, RankingMethod)]) -> Result<Vec<(u32, u32, bool)>, Refusal> {
        let ways = ways.iter().map(|&(table, way)| TableMethod { table: TableNumber(table), way }).collect();
        self.attempt(Command::Rotate { game: self.event.game_number(), partial, ways })?;
        Ok(self.event.last_moves().iter().map(|step| (step.id.0, step.to.0, step.tie)).collect())
    }
}
