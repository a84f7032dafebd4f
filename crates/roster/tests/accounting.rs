//! Whatever the layout and the mess, nobody vanishes without a word.

use chrono::NaiveDate;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use tablehop_roster::{Corrections, Grid, Meaning};

const HEADINGS: [&str; 9] = ["Name", "First name", "Last name", "Patrol", "Age", "Parent", "Email", "Notes", ""];
const OTHER_CELLS: [&str; 10] =
    ["", "", "12", "Foxes", "Last", "yes", "a@example.org", "2013-04-05", "Owl Patrol", "Adults"];
const OTHER_LINES: [&str; 6] = ["", "Camp list 2025", "# check the fees", "Foxes:", "Total: 4", "Leaders"];

/// Each is unlike all others, and no part of any.
fn name(number: usize) -> String {
    let syllables = ["ba", "ke", "li", "mo", "nu", "ra", "si", "to"];
    let middle: String = [number / 64, number / 8, number].iter().map(|digit| syllables[digit % 8]).collect();
    format!("Z{middle}n")
}

/// The text, and each name in it with its line.
fn roster(random: &mut ChaCha8Rng) -> (String, Vec<(usize, String)>) {
    let separator = [",", ";", "\t", ", "].choose(random).unwrap();
    let width = random.random_range(1..6);
    let holds_names: Vec<bool> = (0..width).map(|_| random.random_bool(0.6)).collect();
    let mut names = Vec::new();
    let mut lines = Vec::new();
    for line in 1..random.random_range(3..12) {
        let cells: Vec<String> = if random.random_bool(if line == 1 { 0.6 } else { 0.05 }) {
            (0..width).map(|_| HEADINGS.choose(random).unwrap().to_string()).collect()
        } else if random.random_bool(0.15) {
            vec![OTHER_LINES.choose(random).unwrap().to_string()]
        } else {
            let cell = |column| {
                if !random.random_bool(if holds_names.get(column) == Some(&true) { 0.9 } else { 0.1 }) {
                    return OTHER_CELLS.choose(random).unwrap().to_string();
                }
                let words = [name(names.len()), name(names.len() + 1)];
                let words = &words[..1 + usize::from(column % 2 == 0)];
                names.extend(words.iter().map(|word| (line, word.clone())));
                words.join(" ")
            };
            (0..width + usize::from(line % 5 == 0)).map(cell).collect()
        };
        lines.push(cells.join(separator));
    }
    (lines.join("\n"), names)
}

#[test]
fn every_line_and_every_name_is_a_player_a_heading_or_skipped_with_a_reason() {
    let today = NaiveDate::from_ymd_opt(2025, 6, 1).unwrap();
    let mut wrong = Vec::new();
    let mut names_checked = 0;
    for seed in 0..600 {
        let (text, names) = roster(&mut ChaCha8Rng::seed_from_u64(seed));
        let Ok(grid) = Grid::from_text(&text) else { continue };
        for choice in 0..grid.account(&Corrections::default(), today).choices.len() {
            let corrections = Corrections { choice, ..Corrections::default() };
            let account = grid.account(&corrections, today);
            let on_line = |line| account.entries.iter().filter(move |entry| entry.line == line);
            for (line, _) in (1..).zip(text.lines()).filter(|(_, text)| text.contains(char::is_alphabetic)) {
                if on_line(line).next().is_none() {
                    wrong.push(format!("line {line} of {text:?} as {:?}", account.choices[choice].layout));
                }
            }
            for (line, name) in &names {
                let is_told = on_line(*line).any(|entry| {
                    let found = entry.player.map(|at| &account.reading.players[at]);
                    // A long line that is skipped is quoted by its beginning.
                    let is_cut = entry.meaning != Meaning::Player && entry.text.chars().count() == 60;
                    entry.text.contains(name) || format!("{found:?}").contains(name) || is_cut
                });
                if !is_told {
                    wrong.push(format!("{name} in {text:?} as {:?}", account.choices[choice].layout));
                }
                names_checked += 1;
            }
        }
    }
    assert!(wrong.is_empty(), "{} are lost, such as {:#?}", wrong.len(), {
        wrong.sort_by_key(String::len);
        &wrong[..wrong.len().min(25)]
    });
    assert!(names_checked > 4_000);
}
