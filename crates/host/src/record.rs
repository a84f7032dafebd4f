//! One record of an event's journal. All of this is part of the file format.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tablehop_print::{Part, Printout};
use tablehop_tournament::{Change, PlayerId};
use ts_rs::TS;

use crate::{fingerprint::Fingerprint, machine::Time};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    /// A leader's command. `action` names it on the Undo button.
    Did {
        action: EditKind,
        changes: Vec<Change>,
        /// The players whose phones the step is about. Such a step may change nothing in the event itself.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        about: Vec<PlayerId>,
    },
    /// What came of the step before by itself, as a rotation does of calling time. Undo takes back both at once.
    Sequel(Vec<Change>),
    /// What cannot be undone: the event's beginning, and the changes that [outlast Undo](Change::outlasts_undo).
    Noted(Vec<Change>),
    Undo,
    Redo,
}

/// What Undo would take back. Its button may be on the projector, so no kind tells of rules or a reveal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum EditKind {
    Attendance,
    Finish,
    Names,
    Result,
    Note,
    Rotation,
    Seats,
    Settings,
    Step,
    TimeCalled,
    // The rest are about players' phones.
    Admission,
    Bench,
    Disconnection,
    Merge,
    Removal,
}

impl EditKind {
    fn format_version(self) -> u32 {
        use EditKind::*;
        match self {
            Attendance | Finish | Names | Result | Rotation | Seats | Settings | Step => 1,
            TimeCalled | Admission | Bench | Disconnection | Merge | Removal => 8,
            Note => 9,
        }
    }
}

impl Entry {
    pub fn changes(&self) -> &[Change] {
        match self {
            Self::Did { changes, .. } | Self::Sequel(changes) | Self::Noted(changes) => changes,
            Self::Undo | Self::Redo => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub at: Time,
    pub entry: Entry,
    // A release that does not know these passes over them and reads the same event, so they need no new version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub printout: Option<PrintNote>,
    /// Names something that happens by itself, and must not happen again if it is undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub once: Option<String>,
    /// The fingerprint of a file that was made from the event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<Fingerprint>,
    /// The folder beside the event, so that it is still found after the event is renamed or moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<PathBuf>,
}

/// Tells a record from every other, in this journal or another version of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RecordId {
    pub(crate) position: usize,
    pub(crate) at: Time,
}

impl std::fmt::Display for RecordId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "record {} of {}", self.position + 1, self.at.to_rfc3339())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PrintNote {
    /// How many records the event had when the pages were made from it.
    pub as_of: usize,
    #[serde(flatten)]
    pub printout: Printout,
}

impl PrintNote {
    fn format_version(&self) -> u32 {
        match self.printout.part {
            _ if self.printout.left_out.contains(&Part::Helpers) => 10,
            Part::Helpers => 10,
            Part::Kit => 7,
            _ => 1,
        }
    }
}

impl Record {
    pub fn new(at: Time, entry: Entry) -> Self {
        Self { at, entry, printout: None, once: None, file: None, folder: None }
    }

    /// The oldest format version that can hold this record.
    pub fn format_version(&self) -> u32 {
        let of_changes = self.entry.changes().iter().map(Change::format_version).max().unwrap_or(1);
        let of_entry = match self.entry {
            Entry::Did { action, .. } => action.format_version(),
            Entry::Sequel(_) => 8,
            _ => self.printout.as_ref().map_or(1, PrintNote::format_version),
        };
        of_changes.max(of_entry)
    }
}

/// A record as it lies in the file.
pub(crate) struct JournalRow {
    pub checksum: u32,
    /// The record, unless the text passes its checksum and is no record all the same.
    pub record: Option<Record>,
}
