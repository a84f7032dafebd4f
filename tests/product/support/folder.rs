//! A scratch folder in which the command line is run. `E` in a command stands for its event file.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

use super::{QUICK_AND_SEEDED, built, names};

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_event(players: usize, options: &str) -> Self {
        Self::with_roster(&names(players), options)
    }

    pub fn with_roster(roster: &str, options: &str) -> Self {
        let folder = Self::new();
        folder.write("roster.txt", roster);
        folder.ok(&format!("new E --roster roster.txt {options}"));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn event(&self) -> PathBuf {
        self.path("e.tablehop")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(built().join("tablehop-cli"));
        command
            .current_dir(&self.0)
            .envs(QUICK_AND_SEEDED)
            .args(line.split_whitespace().map(|word| if word == "E" { "e.tablehop" } else { word }));
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// Standard output and standard error of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> (String, String) {
        let output = self.run(line);
        let [out, warnings] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success() && !warnings.contains('⟨') && !out.contains('⟨'), "{line}: {warnings}{out}");
        (out, warnings)
    }

    /// The command must exit with 1, name the cause, and leave the event file as it was.
    #[track_caller]
    pub fn refused(&self, line: &str, cause: &str) {
        let before = fs::read(self.event()).ok();
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(cause), "{line}: {} {message}", output.status);
        assert!(output.stdout.is_empty() && before == fs::read(self.event()).ok(), "{line} changed something");
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json")).0).unwrap()
    }

    pub fn seated(&self) -> Vec<Vec<u64>> {
        each(&self.json("show E")["tables"], |table| each(&table["players"], |player| player["id"].as_u64().unwrap()))
    }

    /// Totals for every table, with the first seat best and a tie for the fewest.
    pub fn score_all(&self) {
        for (table, ids) in (1..).zip(self.seated()) {
            let tricks = [&[9, 6, 3, 3][..], &[5, 3, 3, 2, 2], &[4, 2, 2, 2, 1, 1]][ids.len() - 4];
            let counts: Vec<_> = ids.iter().zip(tricks).map(|(id, tricks)| format!("{id}={tricks}")).collect();
            self.ok(&format!("score E --table {table} --total {}", counts.join(" ")));
        }
    }
}

pub fn each<T>(list: &Value, read: impl FnMut(&Value) -> T) -> Vec<T> {
    list.as_array().unwrap().iter().map(read).collect()
}
