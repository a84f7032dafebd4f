//! The event file: an SQLite database that holds an append-only journal.
//!
//! It uses the rollback journal, never WAL, so that between commands the one file is the whole event.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use chrono::{DateTime, Utc};
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use serde::{Deserialize, Serialize};
use tablehop_tournament::Change;

use crate::{Fault, FileError, fault::shown, output::beside};

/// The newest that can be read. A file has the oldest version that holds its records.
const FORMAT_VERSION: u32 = 3;
const APPLICATION_ID: [u8; 4] = *b"THOP";
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    /// A leader's command. `action` names it on the Undo button.
    Did {
        action: String,
        changes: Vec<Change>,
    },
    /// What cannot be undone: the event's beginning, what has been printed, and tricks that were disputed.
    Noted(Vec<Change>),
    Undo,
    Redo,
}

impl Entry {
    pub fn changes(&self) -> &[Change] {
        match self {
            Self::Did { changes, .. } | Self::Noted(changes) => changes,
            Self::Undo | Self::Redo => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub at: DateTime<Utc>,
    pub entry: Entry,
}

impl From<Entry> for Record {
    fn from(entry: Entry) -> Self {
        Self { at: Utc::now(), entry }
    }
}

pub(crate) struct Store {
    pub path: PathBuf,
    connection: Connection,
}

impl Store {
    /// The file appears whole or not at all, and never in place of another.
    pub fn create(path: &Path, records: &[Record]) -> Result<Self, FileError> {
        let exists = || FileError::FileExists { file: shown(path) };
        if path.symlink_metadata().is_ok() {
            return Err(exists());
        }
        let draft = beside(path)?.into_temp_path();
        let write = || {
            let mut connection = Connection::open(&draft)?;
            let transaction = connection.transaction()?;
            transaction.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
            transaction.execute_batch(
                "CREATE TABLE journal (number INTEGER PRIMARY KEY, record TEXT NOT NULL, crc INTEGER NOT NULL)",
            )?;
            records.iter().try_for_each(|record| insert(&transaction, record))?;
            transaction.commit()
        };
        write().map_err(|error| saving(path, &error))?;
        draft.persist_noclobber(path).map_err(|failure| match failure.error.kind() {
            io::ErrorKind::AlreadyExists => exists(),
            _ => FileError::saving(path, &failure.error),
        })?;
        Self::open(path)
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        check_header(path)?;
        // Absolute, so that SQLite takes no name for a URI, and a change of folder does no harm.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let connect = || {
            let connection = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            connection.busy_timeout(PATIENCE)?;
            connection.pragma_update(None, "synchronous", "EXTRA")?;
            let verdict: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
            Ok((connection, verdict == "ok"))
        };
        match connect().map_err(|error| reading(&path, &error))? {
            (connection, true) => Ok(Self { path, connection }),
            (_, false) => Err(FileError::FileDamaged { file: shown(&path) }),
        }
    }

    /// The records after the first `known`.
    pub fn read(&self, known: usize) -> Result<Vec<Record>, FileError> {
        let query = || {
            let version: u32 = self.connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
            let mut query =
                self.connection.prepare("SELECT number, record, crc FROM journal WHERE number > ? ORDER BY 1")?;
            let rows = query.query_map([known as i64], |row| <(i64, String, u32)>::try_from(row))?;
            Ok((version, rows.collect::<Result<Vec<_>, _>>()?))
        };
        let (version, rows) = query().map_err(|error| reading(&self.path, &error))?;
        if version > FORMAT_VERSION {
            return Err(FileError::FileNewer { file: shown(&self.path) });
        }
        let whole = |(expected, (number, text, crc)): (i64, (i64, String, u32))| {
            serde_json::from_str(&text).ok().filter(|_| number == expected && crc == crc32fast::hash(text.as_bytes()))
        };
        let records: Option<Vec<Record>> = (known as i64 + 1..).zip(rows).map(whole).collect();
        records
            .filter(|records| known + records.len() > 0)
            .ok_or_else(|| FileError::FileDamaged { file: shown(&self.path) })
    }

    /// Shuts out other writers, hands what they wrote to `decide`, and appends its entry, if any.
    pub fn append(
        &self,
        known: usize,
        decide: impl FnOnce(Vec<Record>) -> Result<Option<Entry>, Fault>,
    ) -> Result<Option<Record>, Fault> {
        let failed = |error| saving(&self.path, &error);
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate).map_err(failed)?;
        let Some(record) = decide(self.read(known)?)?.map(Record::from) else { return Ok(None) };
        insert(&transaction, &record).and_then(|()| transaction.commit()).map_err(failed)?;
        Ok(Some(record))
    }
}

fn insert(connection: &Connection, record: &Record) -> rusqlite::Result<()> {
    let needed = record.entry.changes().iter().map(Change::format_version).max().unwrap_or(1);
    if needed > connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        connection.pragma_update(None, "user_version", needed)?;
    }
    let text = serde_json::to_string(record).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
    connection
        .execute("INSERT INTO journal (record, crc) VALUES (?, ?)", (&text, crc32fast::hash(text.as_bytes())))
        .map(drop)
}

/// Reads the header without SQLite, which might repair or checkpoint a file that is not ours.
pub(crate) fn check_header(path: &Path) -> Result<(), FileError> {
    let file = shown(path);
    let mut header = Vec::new();
    if let Err(error) = File::open(path).and_then(|opened| opened.take(100).read_to_end(&mut header)) {
        return Err(match error.kind() {
            io::ErrorKind::NotFound => FileError::FileMissing { file },
            _ => FileError::FileUnreadable { file, cause: error.to_string() },
        });
    }
    let is_sqlite = header.starts_with(b"SQLite format 3\0");
    let is_ours = header.get(68..72) == Some(&APPLICATION_ID);
    match (is_sqlite, is_ours) {
        (true, true) if header[60..64] > FORMAT_VERSION.to_be_bytes()[..] => Err(FileError::FileNewer { file }),
        (true, true) => Ok(()),
        (false, true) => Err(FileError::FileDamaged { file }),
        (true, false) if header.len() < 100 => Err(FileError::FileDamaged { file }),
        (_, false) => Err(FileError::NotAnEvent { file }),
    }
}

fn reading(path: &Path, error: &rusqlite::Error) -> FileError {
    let file = shown(path);
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => FileError::FileBusy { file },
        Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure | ErrorCode::ReadOnly) => {
            FileError::FileUnreadable { file, cause: error.to_string() }
        }
        _ => FileError::FileDamaged { file },
    }
}

pub(crate) fn saving(path: &Path, error: &rusqlite::Error) -> FileError {
    let file = shown(path);
    let moved =
        error.sqlite_error().is_some_and(|error| error.extended_code.get() == rusqlite::ffi::SQLITE_READONLY_DBMOVED);
    match error.sqlite_error_code() {
        _ if moved => FileError::FileMissing { file },
        Some(ErrorCode::DiskFull) => FileError::DiskFull { file },
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => FileError::ReadOnly { file },
        Some(ErrorCode::DatabaseBusy) => FileError::FileBusy { file },
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => FileError::FileDamaged { file },
        _ => FileError::CannotSave { file, cause: error.to_string() },
    }
}
