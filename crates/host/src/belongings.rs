//! The files that belong to an event, for forgetting its names or deleting it.
//!
//! They lie in the folder beside it, or in one that was beside it before it was renamed or moved. Such a folder may
//! also hold the leader's own files, or have passed to a copy of the event or to another event of that name.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use rusqlite::ErrorCode;
use serde_json::Value;

use crate::{
    error::{FileError, FileProblem},
    fingerprint::Fingerprint,
    folder::{self, DATABASE_ENDINGS, DESK, OLD_CLOCK, OLD_TYPING, PHONE_ADMISSIONS, PHONE_GAMES},
    host::Host,
    machine::{Found, Machine},
    output::LARGEST_OUTPUT,
    store,
};

/// What lies in one of an event's folders.
pub(crate) struct FolderContents {
    pub folder: PathBuf,
    /// The files that the event wrote, and that nobody has changed.
    pub own: Vec<PathBuf>,
    /// The files that stay, and may hold the event's names.
    pub left: Vec<PathBuf>,
}

/// Whose a folder is now, going by its name.
enum Holder {
    ThisEvent,
    /// A copy of the event, or an event that cannot be read and so may be one.
    Copy,
    OtherEvents(Vec<Host>),
    Nobody,
}

/// An event that is looking for its files.
pub(crate) struct Owner<'a> {
    pub machine: &'a Arc<dyn Machine>,
    pub path: &'a Path,
    /// The event, if it can be read. One that cannot has only the working files in the folder of its own name.
    pub host: Option<&'a Host>,
}

impl Owner<'_> {
    /// The contents of each of the event's folders. It refuses while another program serves the event's phones.
    pub fn belongings(&self) -> Result<Vec<FolderContents>, FileError> {
        let machine = &**self.machine;
        let mut folders = vec![folder::beside(self.path), folder::beside(&machine.real_path(self.path))];
        for earlier in self.host.iter().flat_map(|host| &host.history.folders) {
            // The folder that holds them both may have been moved as well, or be on a stick.
            folders.extend([self.path.with_file_name(earlier.file_name().unwrap_or_default()), earlier.clone()]);
        }
        let mut seen = BTreeSet::new();
        folders.retain(|folder| {
            folder::is_named_for_an_event(folder)
                && machine.look(folder) == Found::Folder
                && seen.insert(machine.real_path(folder))
        });
        folders.into_iter().map(|folder| self.contents(folder)).collect()
    }

    fn contents(&self, folder: PathBuf) -> Result<FolderContents, FileError> {
        let machine = &**self.machine;
        machine.remove_abandoned_drafts(&folder);
        let mut paths = machine.list(&folder).map_err(|error| FileError::reading(&folder, error))?;
        paths.sort();
        let holder = self.holder_of(&folder);
        let (own, mut left): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| self.owns(path, &holder));
        if let Holder::OtherEvents(others) = &holder {
            for other in others {
                let owner = Owner { machine: self.machine, path: other.path(), host: Some(other) };
                left.retain(|path| !owner.owns(path, &Holder::ThisEvent));
            }
        }
        let games = folder.join(PHONE_GAMES);
        if own.contains(&games) && is_held(machine, &games) {
            return Err(FileProblem::FileBusy.at(&games));
        }
        Ok(FolderContents { folder, own, left })
    }

    /// Finds whose a folder is. Both `camp.tablehop` and its copy `camp.bak` are beside `camp (Tablehop)`, and the
    /// usual ending decides.
    fn holder_of(&self, folder: &Path) -> Holder {
        let machine = &**self.machine;
        let mut neighbours = machine.list(folder::parent(folder)).unwrap_or_default();
        neighbours.retain(|path| machine.look(path) == Found::File);
        let real_path = machine.real_path(self.path);
        let (mut own, others): (Vec<_>, Vec<_>) =
            neighbours.into_iter().partition(|path| machine.real_path(path) == real_path);
        let is_namesake = |path: &PathBuf| folder::beside(path).file_name() == folder.file_name();
        own.retain(is_namesake);
        let namesakes: Vec<_> =
            others.iter().filter(|path| is_namesake(path) && store::is_event(machine, path)).collect();

        let has_usual_ending =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tablehop"));
        if own.iter().any(has_usual_ending) || (!own.is_empty() && namesakes.is_empty()) {
            return Holder::ThisEvent;
        }
        let open = |path: &PathBuf| Host::open(self.machine.clone(), path).ok();
        let is_copy = |other: &Host| self.host.is_none_or(|host| other.identity() == host.identity());
        let namesakes: Option<Vec<Host>> = namesakes.into_iter().map(open).collect();
        // The original may have been renamed too. The last of the two to forget its names clears the folder.
        let mut renamed = others.iter().filter(|path| has_usual_ending(path)).filter_map(open);
        match namesakes {
            None => Holder::Copy,
            Some(events) if events.iter().any(is_copy) => Holder::Copy,
            Some(_) if renamed.any(|other| is_copy(&other) && other.holds_names()) => Holder::Copy,
            Some(events) if events.is_empty() => Holder::Nobody,
            Some(events) => Holder::OtherEvents(events),
        }
    }

    fn owns(&self, path: &Path, holder: &Holder) -> bool {
        if matches!(holder, Holder::Copy) || self.machine.look(path) != Found::File {
            return false;
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_of_games = name.strip_prefix(PHONE_GAMES).is_some_and(|ending| DATABASE_ENDINGS.contains(&ending));
        // The first release gave its drafts such names.
        let is_old_draft = name.strip_prefix(".tmp").is_some_and(|letters| letters.len() == 6);
        if is_of_games {
            self.owns_working_file(&path.with_file_name(PHONE_ADMISSIONS), holder)
        } else if [PHONE_ADMISSIONS, DESK, OLD_CLOCK, OLD_TYPING].contains(&&*name) {
            self.owns_working_file(path, holder)
        } else if is_old_draft {
            matches!(holder, Holder::ThisEvent)
        } else {
            let Some(host) = self.host else { return false };
            let bytes = self.machine.read(path, LARGEST_OUTPUT);
            bytes.is_ok_and(|bytes| host.history.files.contains(&Fingerprint::of(&bytes)))
        }
    }

    /// Whether a working file has this event's identity in it. One that is damaged or missing goes with its folder.
    fn owns_working_file(&self, path: &Path, holder: &Holder) -> bool {
        let bytes = self.machine.read(path, LARGEST_OUTPUT).unwrap_or_default();
        let saved: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        match (saved["identity"].as_str().or(saved["event"].as_str()), self.host) {
            (Some(identity), Some(host)) => identity == host.identity(),
            _ => matches!(holder, Holder::ThisEvent),
        }
    }
}

fn is_held(machine: &dyn Machine, database: &Path) -> bool {
    let lock = || {
        let connection = machine.open_database(database)?;
        connection.busy_timeout(Duration::ZERO)?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    };
    lock().is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

/// Sends an event and what it has written to the system's trash. All other files stay.
pub fn send_to_trash(machine: &Arc<dyn Machine>, event: &Path) -> Result<(), FileError> {
    let host = Host::open(machine.clone(), event).ok();
    let mut paths = Vec::new();
    for FolderContents { folder, own, .. } in (Owner { machine, path: event, host: host.as_ref() }).belongings()? {
        // A whole folder is easier to put back than its files.
        let is_all_own = machine.list(&folder).is_ok_and(|all| all.iter().all(|path| own.contains(path)));
        paths.extend(if is_all_own { vec![folder] } else { own });
    }
    let real_path = machine.real_path(event);
    let mut journal = real_path.as_os_str().to_owned();
    journal.push("-journal");
    let is_link = real_path != machine.real_path(folder::parent(event)).join(event.file_name().unwrap_or_default());
    if is_link {
        paths.push(event.to_owned());
    }
    paths.extend([journal.into(), real_path]);
    paths.retain(|path| machine.look(path) != Found::Nothing);
    machine.send_to_trash(&paths).map_err(|error| FileProblem::NoTrash.because(event, error))
}
