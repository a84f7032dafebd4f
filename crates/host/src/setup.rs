//! How an event is run, without its people, title or troop. As a JSON file, it can be sent to a colleague.

use std::path::Path;

use serde::{Deserialize, Serialize};
use tablehop_tournament::{CardGame, Event, Programme, Settings, Step};

use crate::{
    error::{FileError, FileProblem},
    host::NewEvent,
    machine::{Found, Machine},
};

const NEWEST_VERSION: u32 = 3;
/// The most bytes that are read of a set-up file, which is twice the largest logo.
const LARGEST_FILE: u64 = 2_000_000;

/// An event's set-up. All of this is part of the file's format.
#[derive(Serialize, Deserialize)]
pub struct SetupFile {
    #[serde(flatten)]
    header: Header,
    card_game: CardGame,
    shuffle_rules: bool,
    settings: Settings,
    programme: Programme,
}

/// The part of the file that every version has.
#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(rename = "tablehop_setup")]
    version: u32,
}

impl SetupFile {
    pub fn of(event: &Event) -> Self {
        // A file has the lowest version that holds it, so that a colleague's older Tablehop can still read most.
        let version = if !event.settings.has_standard_rotation() {
            3
        } else if event.programme.questions.contains_key(&Step::Noticed) {
            2
        } else {
            1
        };
        Self {
            header: Header { version },
            card_game: event.card_game(),
            shuffle_rules: event.rules_are_shuffled(),
            settings: Settings { title: String::new(), troop: String::new(), expected: None, ..event.settings.clone() },
            programme: event.programme.clone(),
        }
    }

    /// Reads a set-up file. Its values are checked when an event is begun with it.
    pub fn read(machine: &dyn Machine, path: &Path) -> Result<Self, FileError> {
        if matches!(machine.look(path), Found::Folder | Found::Other) {
            return Err(FileProblem::NotASetup.at(path));
        }
        let bytes = machine.read(path, LARGEST_FILE).map_err(|error| FileError::reading(path, error))?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let not_a_setup = |error| FileProblem::NotASetup.because(path, error);
        if serde_json::from_slice::<Header>(bytes).map_err(not_a_setup)?.version > NEWEST_VERSION {
            return Err(FileProblem::FileNewer.at(path));
        }
        serde_json::from_slice(bytes).map_err(not_a_setup)
    }

    pub fn into_new_event(self) -> NewEvent {
        let Self { card_game, shuffle_rules, settings, programme, .. } = self;
        NewEvent { settings, card_game, programme, shuffle_rules, ..NewEvent::default() }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("it is plain data")
    }
}
