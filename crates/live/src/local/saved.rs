//! The laptop's latest game, and its file.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablehop_games::{PlayStep, Setup};
use tablehop_host::{FileError, FileProblem, Found, Machine, folder};
use ts_rs::TS;

use crate::{
    choices::SeatChoice,
    table::{CardTable, SavedTable, Sitter},
};

const FORMAT_VERSION: u64 = 2;

/// The two parts of "Feel it yourself".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LessonPart {
    AtHome,
    Moved,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub lesson: Option<LessonPart>,
    pub table: CardTable,
}

#[derive(Deserialize)]
struct Version1 {
    sitters: Vec<SeatChoice>,
    lesson: Option<LessonPart>,
    setup: Setup,
    steps: Vec<PlayStep>,
}

impl SavedGame {
    /// Reads the saved game, if there is one.
    pub fn load(machine: &dyn Machine, path: &Path) -> Result<Option<Self>, FileError> {
        if machine.look(path) == Found::Nothing {
            return Ok(None);
        }
        let bytes = machine.read(path, u64::MAX).map_err(|error| FileError::reading(path, error))?;
        let damaged = |error: serde_json::Error| FileProblem::FileDamaged.because(path, error);
        let saved: Value = serde_json::from_slice(&bytes).map_err(damaged)?;
        match saved["version"].as_u64() {
            Some(1) => {
                let Version1 { sitters, lesson, setup, steps } = serde_json::from_value(saved).map_err(damaged)?;
                let seat = |sitter: SeatChoice| Sitter { occupant: sitter.at_the_laptop(), name: sitter.name };
                let seats = sitters.into_iter().map(seat).collect();
                let table = SavedTable { seats, setup, steps, seed: None }.try_into();
                Ok(Some(Self { lesson, table: table.map_err(|error| FileProblem::FileDamaged.because(path, error))? }))
            }
            Some(version) if version > FORMAT_VERSION => Err(FileProblem::FileNewer.at(path)),
            _ => serde_json::from_value(saved).map(Some).map_err(damaged),
        }
    }

    pub fn save(&self, machine: &dyn Machine, path: &Path) -> Result<(), FileError> {
        let text = json!({ "version": FORMAT_VERSION, "lesson": self.lesson, "table": self.table }).to_string();
        let saved = machine.make_folder(folder::parent(path)).and_then(|()| machine.replace(path, text.as_bytes()));
        saved.map_err(|error| FileError::saving(path, error))
    }
}
