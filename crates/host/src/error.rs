//! Why an event refuses something, as a code with fields. The message for a code is `refused-CODE`.

use std::{error::Error, io, path::Path, sync::Arc};

use rusqlite::ErrorCode;
use serde::{Serialize, Serializer};
use strum::IntoStaticStr;
use tablehop_print::PrintError;
use tablehop_tournament::Refusal;
use tablehop_wording::in_english;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[serde(untagged)]
pub enum HostError {
    #[error(transparent)]
    #[strum(transparent)]
    Rule(#[from] Refusal),
    #[error(transparent)]
    #[strum(transparent)]
    Event(#[from] EventError),
    #[error(transparent)]
    #[strum(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    #[strum(transparent)]
    Print(#[from] PrintError),
}

impl HostError {
    /// Whether another program holds a file just now, so that trying again shortly may do.
    pub fn is_locked(&self) -> bool {
        matches!(self, Self::File(FileError { code: FileProblem::FileBusy, cause: Some(_), .. }))
    }

    /// Logs the code and the system's own reason. The fields and the message are left out, as they may hold a name.
    pub fn log(&self) {
        let cause = if let Self::File(error) = self { error.cause_for_log() } else { None };
        tracing::warn!(code = <&str>::from(self), cause, "refused");
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EventError {
    NothingToUndo,
    NothingToRedo,
    SeatsCannotStay,
    /// Somebody else has entered a result since the form was begun.
    Clash,
    EventContradictory,
    /// The event is open, but for its last `ignored` records.
    FileCutShort {
        file: String,
        ignored: usize,
    },
}

#[derive(Clone, Debug, Serialize, TS, thiserror::Error)]
#[error("{}", in_english(self))]
pub struct FileError {
    pub code: FileProblem,
    pub file: String,
    #[source]
    #[serde(serialize_with = "as_text")]
    #[ts(type = "string")]
    pub cause: Option<Arc<dyn Error + Send + Sync>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FileProblem {
    FileExists,
    FileMissing,
    FileUnreadable,
    FileDamaged,
    FileNewer,
    FileBusy,
    FileReplaced,
    NotAnEvent,
    NotAFile,
    NotASetup,
    FolderMissing,
    DiskFull,
    ReadOnly,
    CannotSave,
    WouldReplaceEvent,
    WouldReplaceOther,
    NoTrash,
}

fn as_text<S: Serializer>(cause: &Option<Arc<dyn Error + Send + Sync>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&cause.as_ref().map(ToString::to_string).unwrap_or_default())
}

impl PartialEq for FileError {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code && self.file == other.file
    }
}

impl From<&FileError> for &'static str {
    fn from(error: &FileError) -> Self {
        error.code.into()
    }
}

impl FileProblem {
    pub fn at(self, path: &Path) -> FileError {
        FileError { code: self, file: path.display().to_string(), cause: None }
    }

    pub fn because(self, path: &Path, cause: impl Error + Send + Sync + 'static) -> FileError {
        FileError { cause: Some(Arc::new(cause)), ..self.at(path) }
    }
}

impl FileError {
    /// The system's reason as a kind or a number. Its own words may hold a path, and so a name.
    fn cause_for_log(&self) -> Option<String> {
        let cause = self.cause.as_ref()?;
        if let Some(error) = cause.downcast_ref::<rusqlite::Error>() {
            return error.sqlite_error().map(ToString::to_string);
        }
        let error = cause.downcast_ref::<io::Error>()?;
        Some(if error.raw_os_error().is_some() { error.to_string() } else { error.kind().to_string() })
    }

    pub fn reading(path: &Path, error: io::Error) -> Self {
        let problem = match error.kind() {
            io::ErrorKind::NotFound => FileProblem::FileMissing,
            io::ErrorKind::ResourceBusy => FileProblem::FileBusy,
            _ => FileProblem::FileUnreadable,
        };
        problem.because(path, error)
    }

    pub fn saving(path: &Path, error: io::Error) -> Self {
        let problem = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => FileProblem::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => FileProblem::ReadOnly,
            io::ErrorKind::AlreadyExists => FileProblem::FileExists,
            io::ErrorKind::ResourceBusy => FileProblem::FileBusy,
            _ => FileProblem::CannotSave,
        };
        problem.because(path, error)
    }

    pub(crate) fn reading_database(path: &Path, error: rusqlite::Error) -> Self {
        let problem = match error.sqlite_error_code() {
            _ if is_held(&error) => FileProblem::FileBusy,
            Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure | ErrorCode::ReadOnly) => {
                FileProblem::FileUnreadable
            }
            _ => FileProblem::FileDamaged,
        };
        problem.because(path, error)
    }

    pub fn saving_database(path: &Path, error: rusqlite::Error) -> Self {
        let detail = error.sqlite_error().map(|error| error.extended_code.get());
        let problem = match error.sqlite_error_code() {
            _ if detail == Some(rusqlite::ffi::SQLITE_READONLY_DBMOVED) => FileProblem::FileMissing,
            Some(ErrorCode::DiskFull) => FileProblem::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => FileProblem::ReadOnly,
            _ if is_held(&error) => FileProblem::FileBusy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => FileProblem::FileDamaged,
            _ => FileProblem::CannotSave,
        };
        problem.because(path, error)
    }
}

/// Whether another program holds the database. On Windows, a sync client that has opened the rollback journal keeps it
/// from being deleted, and nothing is committed then.
fn is_held(error: &rusqlite::Error) -> bool {
    error.sqlite_error().is_some_and(|error| {
        error.code == ErrorCode::DatabaseBusy
            || (cfg!(windows) && error.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_DELETE)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_that_holds_a_path_is_logged_as_its_kind() {
        let error = FileProblem::NoTrash.because(Path::new("Zoë"), io::Error::other("/home/Zoë has no trash"));
        assert_eq!(error.cause_for_log().unwrap(), io::ErrorKind::Other.to_string());
    }
}
