//! What the tests of this crate share. Each of them is a program of its own, and uses a part of it.
#![allow(dead_code)]

pub mod mangled;
pub mod workbook;

use chrono::NaiveDate;
use tablehop_roster::{Account, Corrections, Decoding, Grid};

pub const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2025, 6, 1).unwrap();
pub const IN_ENGLISH: Decoding = Decoding::Guessed { language: "en" };

pub fn account(text: &str) -> Account {
    Grid::from_text(text).unwrap().account(&Corrections::default(), TODAY)
}

/// As `First|Last@Group`, sorted, with the parts that are empty left off.
pub fn people(account: &Account) -> Vec<String> {
    let players = account.reading.players.iter();
    sorted(players.map(|found| person(&found.first, &found.last, &found.group)))
}

pub fn person(first: &str, last: &str, group: &str) -> String {
    let name = format!("{first}|{last}");
    let group = group.trim_end_matches(" Patrol");
    format!("{}@{group}", name.trim_end_matches('|')).trim_end_matches('@').to_owned()
}

pub fn sorted(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

/// Reads each text, and compares its players with those that follow it, which have `; ` between them.
#[track_caller]
pub fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, wanted)| {
        let found = people(&account(text));
        (found != sorted(wanted.split("; ").map(String::from)))
            .then(|| format!("{text:?}\n  gave {}\n", found.join("; ")))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}
