//! The browser's [`Machine`]: files in memory. The page fills it from the browser's storage, and stores what changes.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use chrono::{Local, NaiveDate, Utc};
use rusqlite::{Connection, MAIN_DB, ffi};
use tablehop_host::{Found, Machine, Time};
use tablehop_print::Fonts;

/// Files in memory, under relative paths. A folder is there while a file lies in it, and from being made until it is
/// removed.
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, Vec<u8>>,
    folders: BTreeSet<PathBuf>,
    changed: BTreeSet<PathBuf>,
    /// The next seed, where seeds are counted and not drawn by lot.
    next_seed: Option<u64>,
}

impl Memory {
    pub fn new(first_seed: Option<u64>) -> Self {
        Self(Mutex::new(Contents { next_seed: first_seed, ..Contents::default() }))
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts a file in, or with no bytes takes it out. It does not count as a change.
    pub fn load(&self, path: PathBuf, bytes: Option<Vec<u8>>) {
        let files = &mut self.contents().files;
        match bytes {
            Some(bytes) => files.insert(path, bytes),
            None => files.remove(&path),
        };
    }

    /// The files that have been written or removed since this was last called.
    pub fn take_changed(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.contents().changed)
    }

    fn write(&self, path: &Path, bytes: &[u8]) {
        let mut contents = self.contents();
        if contents.files.insert(path.to_owned(), bytes.to_vec()).as_deref() != Some(bytes) {
            contents.changed.insert(path.to_owned());
        }
    }

    fn remove_with_all_in_it(&self, path: &Path) {
        let Contents { files, folders, changed, .. } = &mut *self.contents();
        changed.extend(files.keys().filter(|file| file.starts_with(path)).cloned());
        files.retain(|file, _| !file.starts_with(path));
        folders.retain(|folder| !folder.starts_with(path));
    }
}

impl Machine for Memory {
    fn now(&self) -> Time {
        Utc::now()
    }

    fn date_of(&self, time: Time) -> NaiveDate {
        time.with_timezone(&Local).date_naive()
    }

    /// No other program can hold these files, so there is never anything to wait for.
    fn wait(&self, _: Duration) {}

    /// A page cannot read the system's fonts.
    fn fonts(&self) -> Fonts {
        Fonts::Given(Vec::new())
    }

    fn random_seed(&self) -> u64 {
        let next_seed = &mut self.contents().next_seed;
        let Some(seed) = *next_seed else { return rand::random() };
        *next_seed = Some(seed + 1);
        seed
    }

    fn look(&self, path: &Path) -> Found {
        let Contents { files, folders, .. } = &*self.contents();
        if files.contains_key(path) {
            Found::File
        } else if files.keys().chain(folders).any(|inner| inner.starts_with(path)) {
            Found::Folder
        } else {
            Found::Nothing
        }
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let contents = self.contents();
        let bytes = contents.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..most.min(bytes.len() as u64) as usize].to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        match self.look(folder) {
            Found::Folder => {}
            Found::Nothing => return Err(ErrorKind::NotFound.into()),
            Found::File | Found::Other => return Err(ErrorKind::NotADirectory.into()),
        }
        let Contents { files, folders, .. } = &*self.contents();
        let entry = |inner: &PathBuf| Some(folder.join(inner.strip_prefix(folder).ok()?.components().next()?));
        let entries: BTreeSet<PathBuf> = files.keys().chain(folders).filter_map(entry).collect();
        Ok(entries.into_iter().collect())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.look(path) != Found::Nothing {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes);
        Ok(())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.contents().folders.insert(folder.to_owned());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if self.look(path) != Found::File && !self.list(path)?.is_empty() {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        self.remove_with_all_in_it(path);
        Ok(())
    }

    /// A browser has no trash, and its screens say so.
    fn send_to_trash(&self, paths: &[PathBuf]) -> io::Result<()> {
        for path in paths {
            self.remove_with_all_in_it(path);
        }
        Ok(())
    }

    fn remove_abandoned_drafts(&self, _: &Path) {}

    fn open_database(&self, path: &Path) -> rusqlite::Result<Connection> {
        let missing = |_| rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CANTOPEN), None);
        let bytes = self.read(path, u64::MAX).map_err(missing)?;
        let mut connection = Connection::open_in_memory()?;
        connection.deserialize_read_exact(MAIN_DB, bytes.as_slice(), bytes.len(), false)?;
        Ok(connection)
    }

    fn keep_database(&self, path: &Path, connection: &mut Connection) -> rusqlite::Result<()> {
        self.write(path, &connection.serialize(MAIN_DB)?);
        Ok(())
    }
}
