//! `phones.sqlite`, which holds every table's games, so that neither a crash nor an Undo loses a move.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::Connection;
use tablehop_host::{
    FileError, FileProblem, Found, Machine,
    folder::{DATABASE_ENDINGS, PHONE_GAMES},
};

use super::deal::SavedDeal;

pub(crate) struct GameStore {
    pub path: PathBuf,
    connection: Connection,
    /// Some game in progress could not be read back.
    pub has_lost_games: bool,
}

impl GameStore {
    /// Opens the file and holds its lock until the store is dropped, so two programs never serve one event.
    pub fn open(machine: &dyn Machine, folder: &Path) -> Result<Self, FileError> {
        let path = folder.join(PHONE_GAMES);
        machine.make_folder(folder).map_err(|error| FileError::saving(&path, error))?;
        let (connection, has_lost_games) = match connect(machine, &path) {
            Err(error) if error.code == FileProblem::FileDamaged => {
                for ending in DATABASE_ENDINGS {
                    machine.remove(&folder.join(format!("{PHONE_GAMES}{ending}"))).ok();
                }
                (connect(machine, &path)?, true)
            }
            connected => (connected?, false),
        };
        Ok(Self { path, connection, has_lost_games })
    }

    /// The deals that can be read. Any other is removed.
    pub fn deals(&mut self) -> Result<Vec<SavedDeal>, FileError> {
        let rows: Vec<(i64, Vec<u8>)> = self.with(|database| {
            let mut query = database.prepare("SELECT rowid, CAST(json AS BLOB) FROM tables")?;
            query.query_map([], |row| row.try_into())?.collect()
        })?;
        let mut deals = Vec::new();
        for (row, bytes) in rows {
            if let Ok(deal) = serde_json::from_slice::<SavedDeal>(&bytes) {
                // Format 2 had only the game that a table was at, and kept that under the table alone.
                let rename = "UPDATE OR REPLACE tables SET place = ?1 WHERE rowid = ?2 AND place != ?1";
                self.with(|database| database.execute(rename, (key_of(&deal), row)))?;
                deals.push(deal);
            } else {
                self.with(|database| database.execute("DELETE FROM tables WHERE rowid = ?", [row]))?;
                self.has_lost_games = true;
            }
        }
        Ok(deals)
    }

    pub fn save_deal(&self, deal: &SavedDeal) -> Result<(), FileError> {
        let row = (key_of(deal), serde_json::to_string(deal).expect("a game is plain data"));
        self.with(|database| database.prepare_cached("REPLACE INTO tables VALUES (?, ?)")?.execute(row).map(drop))
    }

    pub fn remove_deal(&self, deal: &SavedDeal) -> Result<(), FileError> {
        self.with(|database| database.execute("DELETE FROM tables WHERE place = ?", [key_of(deal)]).map(drop))
    }

    /// How many deals have been made, by [`Purpose::series`](super::purpose::Purpose::series).
    pub fn counts(&self) -> Result<BTreeMap<String, u32>, FileError> {
        self.with(|database| {
            database.prepare("SELECT series, count FROM counts")?.query_map([], |row| row.try_into())?.collect()
        })
    }

    pub fn save_count(&self, series: &str, count: u32) -> Result<(), FileError> {
        self.with(|database| database.execute("REPLACE INTO counts VALUES (?, ?)", (series, count)).map(drop))
    }

    pub fn remove_all(&self) -> Result<(), FileError> {
        self.with(|database| database.execute_batch("DELETE FROM tables"))
    }

    pub fn with<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, FileError> {
        work(&self.connection).map_err(|error| FileError::saving_database(&self.path, error))
    }
}

/// What a deal's row is found by. A table may have several deals for one game, each with other players. Any other deal
/// takes the place of the one before it.
fn key_of(deal: &SavedDeal) -> String {
    let series = deal.purpose.series();
    if deal.purpose.game_number().is_some() { format!("{series}, deal {}", deal.serial) } else { series }
}

fn connect(machine: &dyn Machine, path: &Path) -> Result<Connection, FileError> {
    if machine.look(path) == Found::Nothing {
        machine.create(path, &[]).map_err(|error| FileError::saving(path, error))?;
    }
    let open = || {
        let connection = machine.open_database(path)?;
        connection.busy_timeout(Duration::ZERO)?;
        // A move then waits for no disk. It survives the app being killed, if not the power failing.
        connection.execute_batch(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS tables (place TEXT PRIMARY KEY, json TEXT NOT NULL);
            CREATE TABLE IF NOT EXISTS counts (series TEXT PRIMARY KEY, count INTEGER NOT NULL)",
        )?;
        let verdict: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        let has_columns = connection.prepare("SELECT place, json FROM tables").is_ok();
        Ok((connection, verdict == "ok" && has_columns))
    };
    match open().map_err(|error| FileError::saving_database(path, error))? {
        (connection, true) => Ok(connection),
        (_, false) => Err(FileProblem::FileDamaged.at(path)),
    }
}
