use serde::Serialize;
use strum::IntoStaticStr;
use ts_rs::TS;

/// Why there is no roster to be had. The message for a code is `refused-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", tablehop_wording::in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RosterError {
    RosterUnreadable { cause: String },
    RosterTooLarge { megabytes: u32 },
    RosterUnpacksTooLarge { megabytes: u32 },
    RosterTooManyCells { rows: usize, columns: usize },
    RosterTooMuchText { words: usize, unheaded: usize, sheets: usize },
    RosterEmpty,
    RosterOtherKind { kind: &'static str },
    RosterDamaged { cause: String },
    RosterOpenQuote { line: usize },
    RosterNoNameColumn { headings: Vec<String> },
    RosterNoNames,
}

pub(crate) fn damaged(error: impl std::fmt::Display) -> RosterError {
    RosterError::RosterDamaged { cause: error.to_string() }
}
