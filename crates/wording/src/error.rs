use std::path::Path;

use serde::Serialize;
use strum::IntoStaticStr;
use ts_rs::TS;

use crate::in_english;

/// Why a leader's folder is refused, or what is left out of it. The message for a code is `refused-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum WordingError {
    WordingUnreadable { file: String, cause: String },
    WordingNotFound { folder: String },
    WordingSyntax { file: String, line: usize, cause: String },
    WordingUnknownMessage { file: String, line: usize, id: String },
    WordingUnknownVariable { file: String, line: usize, name: String },
    WordingReference { file: String, line: usize, name: String },
    WordingTooManyFiles { folder: String, most: usize },
    WordingTooLarge { file: String, megabytes: u32 },
    WordingTooManyBraces { file: String, line: usize, most: usize },
    WordingMessageTooLong { file: String, line: usize, kilobytes: usize },
    WordingLeftOut { names: Vec<String>, more: usize },
}

pub(crate) fn unreadable(path: &Path, error: &impl std::error::Error) -> WordingError {
    WordingError::WordingUnreadable { file: path.display().to_string(), cause: error.to_string() }
}
