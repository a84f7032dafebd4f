//! Reads a roster file, warns of what is in doubt, and shows what was read.

use std::path::Path;

use serde_json::{Value, json};
use tablehop_computer::Computer;
use tablehop_host::{RosterProblem, read_roster};
use tablehop_roster::{Account, Corrections, Decoding, Doubt, Entry, Grid, Meaning, SkipReason};
use tablehop_tournament::Audience;
use tablehop_wording::{isolate, say};

use crate::{
    args::HowToRead,
    text::{lines, padded, words},
};

const LIKELY_ENCODINGS: usize = 6;

pub fn read(file: &Path, how: &HowToRead, language: &str, audience: Audience) -> Result<Account, RosterProblem> {
    let corrections = Corrections { choice: how.reading.get() - 1, ..Corrections::default() };
    let grid = Grid::open(file, Decoding::new(how.encoding, language))?;
    let (account, problem) = read_roster(&grid, &corrections, audience, Computer::for_one_command().today());
    warn_of_choices(&account, corrections.choice);
    for doubt in account.doubts() {
        let is_garbled = matches!(doubt, Doubt::Garbled { .. });
        let cure = if is_garbled { other_encodings(&account) } else { String::new() };
        eprintln!("{}{cure}", words().coded("doubt", doubt));
    }
    if let Some(problem) = problem {
        return Err(problem);
    }
    for remark in &account.reading.remarks {
        eprintln!("{}", words().coded("remark", remark));
    }
    Ok(account)
}

fn other_encodings(account: &Account) -> String {
    let likeliest = account.encodings.iter().take(LIKELY_ENCODINGS);
    let samples = likeliest.map(|offered| format!("{} for {}", offered.encoding, isolate(&offered.sample)));
    format!(" Try --encoding {}.", samples.collect::<Vec<_>>().join(", "))
}

fn warn_of_choices(account: &Account, taken: usize) {
    let count = account.choices.len();
    if count > 0 && taken >= count {
        eprintln!("There is no reading {} of this roster: the last is {count}.", taken + 1);
    } else if count > 1 {
        eprintln!("The roster can be read in {count} ways, and way {} was taken. Choose with --reading.", taken + 1);
        let words = words();
        for (number, choice) in (1..).zip(&account.choices) {
            let sheet = choice.sheet.as_ref().map(|sheet| say!(words, "roster-sheet", sheet = sheet.as_str()) + " ");
            let layout = words.coded("layout", choice.layout);
            let sample = say!(words, "roster-sample", count = choice.count, names = choice.names.join(", "));
            eprintln!("  {number}. {}{layout} {sample}", sheet.unwrap_or_default());
        }
    }
}

fn skipped_entries(account: &Account) -> impl Iterator<Item = (&Entry, SkipReason)> {
    account.entries.iter().filter_map(|entry| match entry.meaning {
        Meaning::Skipped(why) => Some((entry, why)),
        _ => None,
    })
}

pub fn json(account: &Account) -> Value {
    let (unused, skipped): (Vec<_>, Vec<_>) =
        skipped_entries(account).partition(|(_, why)| *why == SkipReason::OtherColumn);
    json!({
        "players": account.reading.players,
        "skipped": Vec::from_iter(skipped.into_iter().map(row)),
        "unused": Vec::from_iter(unused.into_iter().map(row)),
        "doubts": Vec::from_iter(account.doubts()),
        "readings": account.choices,
    })
}

fn row((entry, why): (&Entry, SkipReason)) -> Value {
    json!({ "line": entry.line, "reason": why.reason(), "why": why, "text": entry.text })
}

pub fn text(account: &Account) -> String {
    let players = account.reading.players.iter();
    let rows = players
        .map(|found| format!("{} {} {}", padded(&found.first, 20), padded(&found.last, 24), isolate(&found.group)));
    lines(rows) + &skipped(account)
}

pub fn skipped(account: &Account) -> String {
    let words = words();
    let rows = skipped_entries(account).filter(|(_, why)| *why != SkipReason::OtherColumn);
    lines(rows.map(|(entry, why)| {
        format!("Skipped line {} ({}): {}", entry.line, words.coded("skipped", why), isolate(&entry.text))
    }))
}
