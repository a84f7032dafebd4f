//! All that differs between the machines that Tablehop runs on. A shell hands one in.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use rusqlite::Connection;
use tablehop_print::Fonts;

pub type Time = DateTime<Utc>;

/// What lies at a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Nothing,
    File,
    Folder,
    /// Something else, such as a device.
    Other,
}

/// How long a card table pauses for people to take in a move. The time that a player has for a turn does not depend on
/// it.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The length of each pause, as a share of its usual one.
    pub percent: u8,
}

impl Pace {
    pub const USUAL: Self = Self { percent: 100 };

    pub fn pause(self, usual: TimeDelta) -> TimeDelta {
        usual * self.percent.into() / 100
    }
}

/// The files, time and fonts that the app has to work with. A path is a name for some bytes, and need not be on a disk.
pub trait Machine: Send + Sync {
    fn now(&self) -> Time;
    /// The date in the leader's time zone.
    fn date_of(&self, time: Time) -> NaiveDate;
    fn today(&self) -> NaiveDate {
        self.date_of(self.now())
    }
    /// Lets time pass. It is never called with the app locked.
    fn wait(&self, duration: Duration);
    fn fonts(&self) -> Fonts;
    fn pace(&self) -> Pace {
        Pace::USUAL
    }
    /// A fresh seed, for a new event or for a card game outside any event. No link or token comes from it.
    fn random_seed(&self) -> u64 {
        rand::random()
    }

    fn look(&self, path: &Path) -> Found;
    /// The one name of what lies at a path: absolute, and with every link followed.
    fn real_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
    /// Reads the first `most` bytes of a file.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    /// Makes a new file. It appears whole or not at all, never in place of another, and outlasts a power cut.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Writes the whole file, or leaves the old one be.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Makes a folder, and any that it lies in.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn send_to_trash(&self, paths: &[PathBuf]) -> io::Result<()>;
    /// Removes what `create` and `replace` left in a folder when their program was killed.
    fn remove_abandoned_drafts(&self, folder: &Path);
    /// A connection to a file that exists. The machine sets how long it waits for another program's lock.
    fn open_database(&self, path: &Path) -> rusqlite::Result<Connection>;
    /// Keeps what has just been committed. Where a connection works on a copy in memory, this puts the copy back.
    fn keep_database(&self, _path: &Path, _connection: &mut Connection) -> rusqlite::Result<()> {
        Ok(())
    }
}
