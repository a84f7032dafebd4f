//! `phones.json`, which lets every phone find its seat again after a crash.
//!
//! It is apart from the event, since an event that is copied or sent on must not take the tokens along. It is apart
//! from the games in progress, so that damage to those, which are written with every move, costs nobody their seat.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::Deserialize;
use serde_json::{Value, json};
use tablehop_games::Rules;
use tablehop_host::{FileError, FileProblem, Found, Machine, folder::PHONE_ADMISSIONS};
use tablehop_tournament::{Event, TableNumber};

use super::{admissions::Admissions, tokens::SeatToken};

const FORMAT_VERSION: u64 = 3;

/// What format 2 kept with a phone, and not with its sheet. A phone from format 1 has no `read_rules`.
#[derive(Deserialize)]
struct OldReading {
    token: SeatToken,
    read: TableNumber,
    read_rules: Option<Rules>,
}

pub(crate) struct AdmissionsFile {
    machine: Arc<dyn Machine>,
    path: PathBuf,
}

impl AdmissionsFile {
    pub fn in_folder(machine: Arc<dyn Machine>, folder: &Path) -> Self {
        Self { machine, path: folder.join(PHONE_ADMISSIONS) }
    }

    pub fn exists(&self) -> bool {
        self.machine.look(&self.path) != Found::Nothing
    }

    /// Reads the admissions. There are none if the file is missing or damaged.
    pub fn load(&self, event: Option<&Event>) -> Result<Option<Admissions>, FileError> {
        if !self.exists() {
            return Ok(None);
        }
        let bytes = self.machine.read(&self.path, u64::MAX).map_err(|error| FileError::reading(&self.path, error))?;
        let saved: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if saved["version"].as_u64() > Some(FORMAT_VERSION) {
            return Err(FileProblem::FileNewer.at(&self.path));
        }
        let Ok(mut admissions) = Admissions::deserialize(&saved) else { return Ok(None) };
        let phones = saved["phones"].as_object().into_iter().flat_map(|phones| phones.values());
        for old in phones.filter_map(|phone| OldReading::deserialize(phone).ok()) {
            if let Some(rules) = old.read_rules.or(event.map(|event| event.rules_of(old.read))) {
                admissions.note_read(&old.token, old.read, rules);
            }
        }
        Ok(Some(admissions))
    }

    pub fn save(&self, admissions: &Admissions) -> Result<(), FileError> {
        let mut saved = json!(admissions);
        saved["version"] = FORMAT_VERSION.into();
        let written = self.machine.replace(&self.path, saved.to_string().as_bytes());
        written.map_err(|error| FileError::saving(&self.path, error))
    }
}
