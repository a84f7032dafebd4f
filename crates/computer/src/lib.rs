//! The [`Machine`] of the desktop app and the command line: a real disk and a real clock.
//!
//! ```
//! use tablehop_computer::Computer;
//! use tablehop_host::{Host, NewEvent};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("camp.tablehop");
//! Host::create(Computer::for_one_command(), &path, NewEvent::default())?;
//! assert_eq!(Host::open(Computer::for_one_command(), &path)?.event().game_number(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For tests and demonstrations, `TABLEHOP_SEED` fixes every seed that is not given, and `TABLEHOP_PACE` shortens the
//! card tables' pauses to that many percent.

mod drafts;
mod held;
pub mod log;

use std::{
    env,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    str::FromStr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};

use chrono::{Local, NaiveDate, Utc};
use rusqlite::{Connection, OpenFlags, ffi};
use tablehop_host::{Found, Machine, Pace, Time};
use tablehop_print::Fonts;
use trash::TrashContext;

pub struct Computer {
    /// How long to wait for a file that another program holds.
    patience: Duration,
    pace: Pace,
    /// The next seed, where seeds are counted and not drawn by lot.
    next_seed: Option<AtomicU64>,
}

impl Computer {
    /// A computer that never waits for a file. The app tries again by itself, and serves its screens meanwhile.
    pub fn for_the_app() -> Arc<dyn Machine> {
        Self::waiting(Duration::ZERO)
    }

    /// A computer for a program that has nothing else to do while it waits.
    pub fn for_one_command() -> Arc<dyn Machine> {
        Self::waiting(Duration::from_secs(10))
    }

    fn waiting(patience: Duration) -> Arc<dyn Machine> {
        let pace = number_in("TABLEHOP_PACE").map_or(Pace::USUAL, |percent| Pace { percent });
        Arc::new(Self { patience, pace, next_seed: number_in("TABLEHOP_SEED").map(AtomicU64::new) })
    }
}

fn number_in<Number: FromStr>(variable: &str) -> Option<Number> {
    env::var(variable).ok()?.parse().ok()
}

/// A Mac's trash, reached directly. The crate would otherwise script the Finder, for which the app has no entitlement.
#[cfg(target_os = "macos")]
fn system_trash() -> TrashContext {
    use trash::macos::{DeleteMethod, TrashContextExtMacos};

    let mut trash = TrashContext::new();
    trash.set_delete_method(DeleteMethod::NsFileManager);
    trash
}

#[cfg(not(target_os = "macos"))]
fn system_trash() -> TrashContext {
    TrashContext::new()
}

impl Machine for Computer {
    fn now(&self) -> Time {
        Utc::now()
    }

    fn date_of(&self, time: Time) -> NaiveDate {
        time.with_timezone(&Local).date_naive()
    }

    fn wait(&self, duration: Duration) {
        thread::sleep(duration);
    }

    fn fonts(&self) -> Fonts {
        Fonts::Installed
    }

    fn pace(&self) -> Pace {
        self.pace
    }

    fn random_seed(&self) -> u64 {
        self.next_seed.as_ref().map_or_else(rand::random, |next| next.fetch_add(1, Ordering::Relaxed))
    }

    fn look(&self, path: &Path) -> Found {
        match fs::metadata(path) {
            Ok(found) if found.is_file() => Found::File,
            Ok(found) if found.is_dir() => Found::Folder,
            Ok(_) => Found::Other,
            Err(_) => Found::Nothing,
        }
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(most).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        held::waiting(self.patience, || read().map_err(held::when_opening))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        drafts::create(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        held::waiting(self.patience, || drafts::replace(path, bytes))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn send_to_trash(&self, paths: &[PathBuf]) -> io::Result<()> {
        system_trash().delete_all(paths).map_err(io::Error::other)
    }

    fn remove_abandoned_drafts(&self, folder: &Path) {
        drafts::remove_abandoned(folder);
    }

    fn open_database(&self, path: &Path) -> rusqlite::Result<Connection> {
        // The path is made absolute, so that SQLite takes no name for a URI.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        held::waiting(self.patience, || held::check_database(&path))
            .map_err(|_| rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None))?;
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(self.patience)?;
        // On a Mac, a plain sync leaves the bytes in the drive's cache.
        connection.pragma_update(None, "fullfsync", true)?;
        Ok(connection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_is_told_to_flush_the_drives_cache() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let connection = Computer::for_the_app().open_database(file.path()).unwrap();
        assert!(connection.pragma_query_value(None, "fullfsync", |row| row.get::<_, bool>(0)).unwrap());
    }

    #[test]
    #[cfg(target_os = "macos")]
    fn a_macs_trash_is_reached_without_the_finder() {
        use trash::macos::{DeleteMethod, TrashContextExtMacos};

        assert!(matches!(system_trash().delete_method(), DeleteMethod::NsFileManager));
    }
}
