//! What lets every phone find its seat again after a crash: tokens, admissions and the games in progress.
//!
//! It is a file of its own, since an event that is copied or sent on must not take the tokens along.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use tablehop_games::{Play, Setup, Step, bots::Level};
use tablehop_tournament::{PlayerId, TableNumber};
use ts_rs::TS;

use crate::{FileError, fault::shown, store::saving};

const FORMAT_VERSION: u32 = 1;

pub type PhoneId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    Join,
    Board,
    Helper,
    Leader,
}

/// What the players' phones are for. The other links work in every mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Nothing: the tournament is played with real cards.
    Paper,
    Tournament,
    /// One table of any card game.
    Table,
}

/// Whose seat it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Player(PlayerId),
    Phone(PhoneId),
    Bot,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Phone {
    pub token: String,
    pub name: String,
    /// Who it says it is, or once admitted, who it is.
    pub player: Option<PlayerId>,
    pub admitted: bool,
    /// The table whose sheet it has read.
    pub read: Option<TableNumber>,
    /// It was admitted after the sheets were collected, and may read one all the same.
    pub late: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Books {
    /// Of the event that these books belong to.
    identity: String,
    pub port: u16,
    pub tokens: BTreeMap<LinkKind, String>,
    pub mode: Mode,
    pub phones: BTreeMap<PhoneId, Phone>,
    pub last_phone: PhoneId,
    /// Those who have had their chance to read a sheet, on this phone or an earlier one.
    pub had_a_phone: BTreeSet<PlayerId>,
    /// Those whose seat the leader has handed to a bot.
    pub benched: BTreeSet<Who>,
    pub paused: bool,
    pub doodles: bool,
    /// With none, as many as the plan has.
    pub games: Option<u32>,
    /// The last game that ended by itself. If the leader undoes that, it does not end a second time.
    pub ended: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Chair {
    pub who: Who,
    pub name: String,
    pub level: Level,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Deal {
    /// Drawn by lot, so that a move meant for one deal is never taken for another's.
    pub serial: u32,
    /// 0 for a table outside the tournament.
    pub table: TableNumber,
    /// 0 for practice.
    pub game: u32,
    pub chairs: Vec<Chair>,
    pub setup: Setup,
}

/// 128 random bits.
pub(super) fn token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

pub(super) struct Ledger {
    path: PathBuf,
    connection: Connection,
}

impl Ledger {
    /// The lock is held until it is dropped, so two programs never serve one event.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| FileError::saving(path, &error))?;
        let connect = || {
            let connection = Connection::open(path)?;
            connection.busy_timeout(Duration::ZERO)?;
            // A move then waits for no disk. It survives the app being killed, if not the power failing.
            connection.execute_batch(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
                CREATE TABLE IF NOT EXISTS books (version INTEGER PRIMARY KEY, json TEXT NOT NULL);
                CREATE TABLE IF NOT EXISTS deals (at INTEGER PRIMARY KEY, json TEXT NOT NULL);
                CREATE TABLE IF NOT EXISTS steps (at INTEGER, number INTEGER, json TEXT NOT NULL, PRIMARY KEY (at, number));",
            )?;
            Ok(connection)
        };
        Ok(Self { connection: connect().map_err(|error| saving(path, &error))?, path: path.to_owned() })
    }

    fn with<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, FileError> {
        let all_or_nothing = || {
            let transaction = self.connection.unchecked_transaction()?;
            let outcome = work(&transaction)?;
            transaction.commit().map(|()| outcome)
        };
        all_or_nothing().map_err(|error| saving(&self.path, &error))
    }

    /// The books that were kept for this event, or new ones.
    pub fn books(&self, identity: &str, mode: Mode) -> Result<Books, FileError> {
        let query = "SELECT version, json FROM books ORDER BY 1 DESC";
        let kept = self.with(|db| db.query_row(query, [], |row| <(u32, String)>::try_from(row)).optional())?;
        let kept: Option<Books> = match kept {
            Some((FORMAT_VERSION, json)) => Some(self.parse(&json)?),
            Some(_) => return Err(FileError::FileNewer { file: shown(&self.path) }),
            None => None,
        };
        if let Some(books) = kept.filter(|books| books.identity == identity) {
            return Ok(books);
        }
        self.with(|db| db.execute_batch("DELETE FROM deals; DELETE FROM steps"))?;
        let kinds = [LinkKind::Join, LinkKind::Board, LinkKind::Helper, LinkKind::Leader];
        Ok(Books {
            identity: identity.to_owned(),
            port: 0,
            tokens: kinds.map(|kind| (kind, token())).into(),
            mode,
            phones: BTreeMap::new(),
            last_phone: 0,
            had_a_phone: BTreeSet::new(),
            benched: BTreeSet::new(),
            paused: false,
            doodles: true,
            games: None,
            ended: 0,
        })
    }

    pub fn plays(&self) -> Result<Vec<(Deal, Play)>, FileError> {
        let texts = |query: &str, at: TableNumber| -> Result<Vec<String>, FileError> {
            self.with(|db| db.prepare(query)?.query_map([at], |row| row.get(0))?.collect())
        };
        let replay = |json: &String| {
            let deal: Deal = self.parse(json)?;
            let steps = texts("SELECT json FROM steps WHERE at = ? ORDER BY number", deal.table)?;
            let steps: Vec<Step> = steps.iter().map(|json| self.parse(json)).collect::<Result<_, _>>()?;
            let play = Play::replay(deal.setup.clone(), &steps).ok_or_else(|| self.damaged())?;
            Ok((deal, play))
        };
        texts("SELECT json FROM deals WHERE at >= ?", 0)?.iter().map(replay).collect()
    }

    fn parse<T: serde::de::DeserializeOwned>(&self, json: &str) -> Result<T, FileError> {
        serde_json::from_str(json).map_err(|_| self.damaged())
    }

    fn damaged(&self) -> FileError {
        FileError::FileDamaged { file: shown(&self.path) }
    }

    pub fn keep_books(&self, books: &Books) -> Result<(), FileError> {
        self.with(|db| db.execute("REPLACE INTO books VALUES (?, ?)", (FORMAT_VERSION, json(books))).map(drop))
    }

    /// Replaces a table's game with a new one, or with none.
    pub fn keep_deal(&self, table: TableNumber, dealt: Option<(&Deal, &Play)>) -> Result<(), FileError> {
        self.with(|db| {
            db.execute("DELETE FROM deals WHERE at = ?", [table])?;
            db.execute("DELETE FROM steps WHERE at = ?", [table])?;
            let Some((deal, play)) = dealt else { return Ok(()) };
            db.execute("INSERT INTO deals VALUES (?, ?)", (table, json(deal)))?;
            (0..play.steps().len()).try_for_each(|number| insert_step(db, table, play, number))
        })
    }

    pub fn keep_last_step(&self, table: TableNumber, play: &Play) -> Result<(), FileError> {
        self.with(|db| insert_step(db, table, play, play.steps().len() - 1))
    }
}

fn insert_step(db: &Connection, table: TableNumber, play: &Play, number: usize) -> rusqlite::Result<()> {
    let row = (table, number as u32, json(&play.steps()[number]));
    db.prepare_cached("INSERT INTO steps VALUES (?, ?, ?)")?.execute(row).map(drop)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the books are plain data")
}
