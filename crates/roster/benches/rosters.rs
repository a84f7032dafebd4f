//! The time and memory that the worst rosters take: files made to be costly, and then mangled ones. Each is read in a
//! process of its own. `scripts/bench rosters` runs it, on Linux, and a number after that is how many to mangle.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{env, fs, path::Path, process::Command, time::Instant};

use support::{IN_ENGLISH, TODAY, mangled, workbook};
use tablehop_roster::{Corrections, Grid};

const MOST_SECONDS: f64 = 3.0;
const MOST_MEGABYTES: f64 = 512.0;
const USUAL_SEEDS: u64 = 3_000;
const SCALE: usize = 200_000;

/// A different word for each number.
fn word(number: usize) -> String {
    let letters =
        [number / 17_576, number / 676, number / 26, number].map(|digit| char::from(b'a' + (digit % 26) as u8));
    format!("K{}", String::from_iter(letters))
}

fn table(header: &str, rows: usize, columns: usize, cell: impl Fn(usize) -> String, separator: &str) -> Vec<u8> {
    let row =
        |row: usize| Vec::from_iter((0..columns).map(|column| cell(row * columns + column))).join(separator) + "\n";
    (header.to_owned() + &String::from_iter((0..rows).map(row))).into_bytes()
}

/// A sheet with one name, and then so many megabytes of one row.
fn padded(row: &str, megabytes: usize) -> String {
    workbook::sheet_data(&(workbook::xlsx_row("A", 1, "Ada") + &row.repeat(megabytes * 1_000_000 / row.len())))
}

fn costly() -> Vec<(&'static str, Vec<u8>)> {
    let sparse = |at: usize| if at % 499 == 498 || at.is_multiple_of(499) { word(at / 250) } else { String::new() };
    let export = format!("First name,Last name,{}\n", "Other,".repeat(248));
    vec![
        ("1,000 players with 250 columns", table(&export, 1_000, 250, word, ",")),
        ("10,000 rows of 29 names", table("", 10_000, 29, word, ",")),
        ("10,000 typed rows of 4 names", table("", 10_000, 4, word, ", ")),
        ("80 rows of 500 names", table("", 80, 500, word, ";")),
        ("500 columns of names, side by side", table(&("Name,".repeat(500) + "\n"), 590, 500, word, ",")),
        ("10,000 wide rows that are nearly empty", table(&("Name,".repeat(499) + "\n"), 9_999, 499, sparse, ",")),
        ("every separator", table("", 2_000, 5, |at| format!("{0},{0};{0}|{0}", word(at)), "\t")),
        ("7,000 forms of 40 answers", table(&format!("Name,{}\n", "Coming?,".repeat(39)), 7_000, 40, word, ",")),
        ("10,000 headers", "First name,Last name,Patrol,Age\n".repeat(10_000).into_bytes()),
        ("sentences", table("", 950, 6, |at| format!("we have Ada {}, Bo and Cy.", word(at)), " ")),
        ("1,000 names that are alike", table("", 1_000, 1, |at| format!("Ada {}{}", "a".repeat(80), word(at)), "")),
        ("long words", table("", 16, 1, |_| "é".repeat(49_000), "")),
        ("quotes", format!("Ada {}\nBo Li", "\"x\" ".repeat(25_000)).into_bytes()),
        ("one string on 40 sheets", workbook::xlsx_of_one_string(40, 600, &"Ada ".repeat(8_000))),
        ("49 MB of blank cells", workbook::xlsx(&[padded(r#"<row><c t="str"><v> </v></c></row>"#, 49)], "")),
        ("390 MB of formatted rows", workbook::xlsx(&[padded(r#"<row r="2"><c r="A2" s="1"/></row>"#, 390)], "")),
        ("one string in an xls file", workbook::xls_of_one_string(60_000)),
        ("199 sheets of names", workbook::xlsx_of_one_string(199, 50, "Ada Okafor")),
        ("sheets of repeated cells", workbook::ods_of_one_text(10, 2_000, 400, "x")),
        ("a sheet of repeated names", workbook::ods_of_one_text(1, 2_000, 19, "Ada")),
    ]
}

/// Reads a file, and prints the process's peak memory in megabytes.
fn read(file: &str) {
    let is_read =
        Grid::open(Path::new(file), IN_ENGLISH).map(|grid| grid.account(&Corrections::default(), TODAY)).is_ok();
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim_end_matches("kB").trim();
    print!("{} {}", peak.parse::<f64>().unwrap() * 1.024 / 1000.0, if is_read { "read" } else { "refused" });
}

struct Measure {
    seconds: f64,
    megabytes: f64,
    outcome: String,
}

impl Measure {
    fn of(bytes: &[u8]) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(file.path(), bytes).unwrap();
        let start = Instant::now();
        let mut reader = Command::new("timeout");
        let output = reader.arg("20").arg(env::current_exe().unwrap()).arg("read").arg(file.path()).output().unwrap();
        let seconds = start.elapsed().as_secs_f64();
        match String::from_utf8_lossy(&output.stdout).split_once(' ') {
            Some((megabytes, outcome)) => {
                Self { seconds, megabytes: megabytes.parse().unwrap(), outcome: outcome.into() }
            }
            None => Self {
                seconds,
                megabytes: f64::NAN,
                outcome: format!("FAILED {}", String::from_utf8_lossy(&output.stderr)),
            },
        }
    }

    fn is_within_limits(&self) -> bool {
        self.seconds <= MOST_SECONDS && self.megabytes <= MOST_MEGABYTES
    }

    fn print(&self, name: &str) {
        let verdict = if self.is_within_limits() { "met" } else { "MISSED" };
        println!("rosters, {name}: {} in {:.2} s and {:.0} MB ({verdict})", self.outcome, self.seconds, self.megabytes);
    }
}

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    if let [job, file] = &words[..]
        && job == "read"
    {
        return read(file);
    }
    for (name, bytes) in costly() {
        Measure::of(&bytes).print(name);
    }
    let seeds = words.iter().find_map(|word| word.parse().ok()).unwrap_or(USUAL_SEEDS);
    let (mut seconds, mut megabytes, mut misses) = (0.0, 0.0, 0);
    for seed in 0..seeds {
        let measure = Measure::of(&mangled::roster(seed, SCALE));
        seconds = measure.seconds.max(seconds);
        megabytes = measure.megabytes.max(megabytes);
        if !measure.is_within_limits() {
            misses += 1;
            measure.print(&format!("seed {seed}"));
        }
    }
    println!("rosters, {seeds} mangled: at most {seconds:.2} s and {megabytes:.0} MB, and {misses} missed or failed");
}
