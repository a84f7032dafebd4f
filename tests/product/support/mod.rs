#[cfg(target_os = "linux")]
pub mod app;
#[cfg(target_os = "linux")]
pub mod browser;
#[cfg(target_os = "linux")]
pub mod computer;
pub mod docx;
pub mod folder;
#[cfg(target_os = "linux")]
pub mod leading;
#[cfg(target_os = "linux")]
pub mod page;
pub mod pdf;
#[cfg(target_os = "linux")]
pub mod phone;
#[cfg(target_os = "linux")]
pub mod playing;
#[cfg(target_os = "linux")]
pub mod proxy;
pub mod seal;
pub mod site;
pub mod wire;

use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

/// How long a test waits for anything. This only keeps a failing test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The environment of every program that a test starts: the same seats and cards in each run, and short pauses.
pub const QUICK_AND_SEEDED: [(&str, &str); 2] = [("TABLEHOP_SEED", "1"), ("TABLEHOP_PACE", "10")];

/// Waits for something to become true. The longer that takes, the less often it looks, as looking takes the processor.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "never happened: {what}");
        thread::sleep((start.elapsed() / 3).clamp(Duration::from_millis(40), Duration::from_millis(300)));
    }
}

pub const AWKWARD: &str = r#"<b>Al</b> {x} & "Co""#;

const NAMES: &str = "Ada Okafor,Émile Roux,Sam Whitlock,Sam Baptiste,Mary de la Cruz,João Pires,José Núñez,\
    Zoë O'Malley,Kit Lindqvist,Priya Raman,Noah Adeyemi,Björn Müller,Wen Li,Hana Sato,Omar Aziz,Lucy Hale,Theo Brandt,\
    Ines Costa,Yusuf Kaya,Freya Dahl,Max Novak,Leila Amin,Oscar Reid";

/// Invented names, one a line.
pub fn names(count: usize) -> String {
    let more = (24..).map(|number| format!("Scout{number:03}"));
    NAMES.split(',').map(String::from).chain(more).take(count).collect::<Vec<_>>().join("\n")
}

/// Where the programs are: beside the tests in `target`, unless `TABLEHOP_PROGRAMS` says otherwise.
pub fn built() -> PathBuf {
    let beside = || std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    std::env::var_os("TABLEHOP_PROGRAMS").map_or_else(beside, PathBuf::from)
}

/// What `scripts/build-browser` has made.
pub fn built_for_browsers() -> PathBuf {
    repository().join("target/browser")
}

pub fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}
