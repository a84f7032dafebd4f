//! The event file: an SQLite database that holds an append-only journal.
//!
//! It uses the rollback journal, never WAL, so that between commands the one file is the whole event.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, types::FromSql};
use tablehop_tournament::CardGame;

use crate::{
    error::{FileError, FileProblem},
    machine::Machine,
    record::{JournalRow, Record},
};

/// The newest format version that is not owed to a card game.
const NEWEST_OWN_VERSION: u32 = 10;
const APPLICATION_ID: [u8; 4] = *b"THOP";
const HEADER_LENGTH: usize = 100;

/// The newest format version that can be read. A file has the oldest version that holds its records.
fn newest_version() -> u32 {
    CardGame::ALL.into_iter().map(|card_game| card_game.facts().event_format).fold(NEWEST_OWN_VERSION, u32::max)
}

/// How the file's journal stands to the one that was read before.
pub(crate) enum JournalUpdate {
    /// The journal goes on with these rows, if any.
    Continued(Vec<JournalRow>),
    /// The journal is another one, and these are all of its rows.
    Replaced(Vec<JournalRow>),
}

/// Makes an event file, which appears whole or not at all, and never in place of another. It gives the rows so that
/// they need not be read back, since a virus scanner may hold a new file at once.
pub(crate) fn create(machine: &dyn Machine, path: &Path, records: &[Record]) -> Result<Vec<JournalRow>, FileError> {
    let in_memory = || {
        let mut connection = Connection::open_in_memory()?;
        connection.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
        connection.execute_batch(
            "CREATE TABLE journal (number INTEGER PRIMARY KEY, record TEXT NOT NULL, crc INTEGER NOT NULL)",
        )?;
        let mut rows = Vec::new();
        for record in records {
            rows.push(JournalRow { checksum: insert(&connection, record)?, record: Some(record.clone()) });
        }
        Ok((connection.serialize(MAIN_DB)?.to_vec(), rows))
    };
    let (bytes, rows) = in_memory().map_err(|error| FileError::saving_database(path, error))?;
    machine.create(path, &bytes).map_err(|error| FileError::saving(path, error))?;
    Ok(rows)
}

/// A connection to the file that has this name now.
///
/// It lasts for one read or one write. SQLite knows a changed file by a counter, which two versions of one event
/// can share, so a connection that lasted would serve old pages after a copy, and the old file after a rename.
pub(crate) struct EventFile {
    path: PathBuf,
    connection: Connection,
}

impl EventFile {
    pub fn open(machine: &dyn Machine, path: &Path) -> Result<Self, FileError> {
        check_header(machine, path)?;
        let connection = machine.open_database(path).map_err(|error| FileError::reading_database(path, error))?;
        let store = Self { connection, path: path.to_owned() };
        store.reading(|connection| connection.pragma_update(None, "synchronous", "EXTRA"))?;
        store.reading(|connection| connection.pragma_update(None, "secure_delete", true))?;
        Ok(store)
    }

    /// Reads what is new. `known` are the checksums of the rows that have been read.
    pub fn read(&self, known: &[u32]) -> Result<JournalUpdate, FileError> {
        self.reading(|connection| connection.execute_batch("SAVEPOINT reading"))?;
        let version: u32 = self.reading(|connection| pragma(connection, "user_version"))?;
        if version > newest_version() {
            return Err(FileProblem::FileNewer.at(&self.path));
        }
        let found: Vec<u32> = self.reading(|connection| {
            let mut query = connection.prepare("SELECT crc FROM journal WHERE number <= ? ORDER BY number")?;
            query.query_map([known.len() as i64], |row| row.get(0))?.collect()
        })?;
        let update = if found == known && !known.is_empty() {
            JournalUpdate::Continued(self.rows_after(known.len())?)
        } else if self.reading(|connection| pragma::<String>(connection, "quick_check"))? == "ok" {
            JournalUpdate::Replaced(self.rows_after(0)?)
        } else {
            return Err(self.damaged());
        };
        self.reading(|connection| connection.execute_batch("RELEASE reading"))?;
        Ok(update)
    }

    fn rows_after(&self, known: usize) -> Result<Vec<JournalRow>, FileError> {
        let stored: Vec<(i64, String, u32)> = self.reading(|connection| {
            let mut query =
                connection.prepare("SELECT number, record, crc FROM journal WHERE number > ? ORDER BY 1")?;
            query.query_map([known as i64], |row| row.try_into())?.collect()
        })?;
        let mut rows = Vec::new();
        for (expected, (number, text, checksum)) in (known as i64 + 1..).zip(stored) {
            if number != expected || checksum != crc32fast::hash(text.as_bytes()) {
                return Err(self.damaged());
            }
            rows.push(JournalRow { checksum, record: serde_json::from_str(&text).ok() });
        }
        Ok(rows)
    }

    /// Shuts out other writers until `append` or `commit` is done, or this is dropped.
    pub fn lock(&self) -> Result<(), FileError> {
        self.writing(|connection| connection.execute_batch("BEGIN IMMEDIATE"))
    }

    /// Puts a record after the first `sound` ones, and gives its checksum. Any others move to a table of their own.
    pub fn append(self, machine: &dyn Machine, sound: usize, record: &Record) -> Result<u32, FileError> {
        let checksum = self.writing(|connection| {
            let rest = format!("FROM journal WHERE number > {sound}");
            if connection.prepare(&format!("SELECT 1 {rest}"))?.exists([])? {
                connection.execute_batch(&format!(
                    "CREATE TABLE IF NOT EXISTS set_aside (number INTEGER, record TEXT, crc INTEGER);
                    INSERT INTO set_aside SELECT number, record, crc {rest};
                    DELETE {rest};"
                ))?;
            }
            insert(connection, record)
        })?;
        self.commit(machine)?;
        Ok(checksum)
    }

    /// Replaces the whole journal. Once that is committed, none of the old one's bytes are left in the file.
    pub fn rewrite(&self, records: &[Record]) -> Result<(), FileError> {
        self.writing(|connection| {
            // The first release freed pages without wiping them. To take them all and free them again wipes them
            // within this transaction, where a `VACUUM` would need one of its own.
            let free_bytes = pragma::<i64>(connection, "freelist_count")? * pragma::<i64>(connection, "page_size")?;
            connection.execute_batch(&format!(
                "CREATE TABLE free_pages AS SELECT zeroblob({free_bytes});
                DROP TABLE free_pages;
                DROP TABLE IF EXISTS set_aside;
                DELETE FROM journal;"
            ))?;
            records.iter().try_for_each(|record| insert(connection, record).map(drop))
        })
    }

    pub fn commit(mut self, machine: &dyn Machine) -> Result<(), FileError> {
        self.writing(|connection| connection.execute_batch("COMMIT"))?;
        let kept = machine.keep_database(&self.path, &mut self.connection);
        kept.map_err(|error| FileError::saving_database(&self.path, error))
    }

    fn reading<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, FileError> {
        work(&self.connection).map_err(|error| FileError::reading_database(&self.path, error))
    }

    fn writing<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, FileError> {
        work(&self.connection).map_err(|error| FileError::saving_database(&self.path, error))
    }

    fn damaged(&self) -> FileError {
        FileProblem::FileDamaged.at(&self.path)
    }
}

fn pragma<T: FromSql>(connection: &Connection, name: &str) -> rusqlite::Result<T> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}

/// Adds a record to the journal, and gives its checksum.
fn insert(connection: &Connection, record: &Record) -> rusqlite::Result<u32> {
    let needed = record.format_version();
    if needed > pragma(connection, "user_version")? {
        connection.pragma_update(None, "user_version", needed)?;
    }
    let text = serde_json::to_string(record).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
    let checksum = crc32fast::hash(text.as_bytes());
    connection.execute("INSERT INTO journal (record, crc) VALUES (?, ?)", (&text, checksum))?;
    Ok(checksum)
}

/// Whether a file is an event, of this version of Tablehop or a newer one.
pub(crate) fn is_event(machine: &dyn Machine, path: &Path) -> bool {
    check_header(machine, path).err().is_none_or(|error| error.code == FileProblem::FileNewer)
}

/// Reads the header without SQLite, which might repair or checkpoint a file that is not ours.
fn check_header(machine: &dyn Machine, path: &Path) -> Result<(), FileError> {
    let header = machine.read(path, HEADER_LENGTH as u64).map_err(|error| FileError::reading(path, error))?;
    let is_sqlite = header.starts_with(b"SQLite format 3\0");
    let is_ours = header.get(68..72) == Some(&APPLICATION_ID);
    let problem = match (is_sqlite, is_ours) {
        (true, true) if header[60..64] > newest_version().to_be_bytes()[..] => FileProblem::FileNewer,
        (true, true) => return Ok(()),
        (false, true) => FileProblem::FileDamaged,
        (true, false) if header.len() < HEADER_LENGTH => FileProblem::FileDamaged,
        (_, false) => FileProblem::NotAnEvent,
    };
    Err(problem.at(path))
}
