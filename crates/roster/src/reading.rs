//! Who was found in a roster, and who was not.

use serde::Serialize;
use ts_rs::TS;

use crate::{error::RosterError, role::ColumnRole};

/// A player whom the roster lists.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FoundPlayer {
    pub first: String,
    pub last: String,
    pub group: String,
    pub age: Option<u8>,
    pub line: usize,
}

/// Why a line gave no player. The message for a reason is `skipped-REASON`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Title,
    Adult,
    NoName,
    NotAPerson,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Skipped {
    pub line: usize,
    pub reason: Reason,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Column {
    pub heading: String,
    pub sample: String,
    pub role: ColumnRole,
}

/// Something to check. The message for a code is `remark-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    NoHeader,
    OneSheet { sheet: String },
    AgeUnreadable { lines: Vec<usize> },
    BirthAmbiguous { lines: Vec<usize> },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Reading {
    pub players: Vec<FoundPlayer>,
    pub skipped: Vec<Skipped>,
    pub columns: Vec<Column>,
    pub remarks: Vec<Remark>,
    /// Why there are no players. Other roles for the columns may cure it.
    pub problem: Option<RosterError>,
}

/// As much of a text as a preview shows.
pub(crate) fn shortened(text: &str) -> String {
    text.chars().take(60).collect()
}
