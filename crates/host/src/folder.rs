//! The folder beside an event, which holds what is made from it and perhaps files of the leader's own.

use std::path::{Path, PathBuf};

use crate::{
    error::{FileError, FileProblem},
    machine::{Found, Machine},
};

/// What follows the event's name in the name of its folder.
const ENDING: &str = " (Tablehop)";
/// The games in progress on phones. Whoever serves the phones holds its lock.
pub const PHONE_GAMES: &str = "phones.sqlite";
/// The endings of a database's own file, and of those that SQLite keeps beside it.
pub const DATABASE_ENDINGS: [&str; 4] = ["", "-wal", "-shm", "-journal"];
pub const PHONE_ADMISSIONS: &str = "phones.json";
/// The clock, the board's choices, and what is typed and not yet saved.
pub const DESK: &str = "desk.json";
/// The first release kept the desk in this file and the next.
pub const OLD_CLOCK: &str = "clock.json";
pub const OLD_TYPING: &str = "typing.json";

/// The folder beside an event, which need not exist.
pub fn beside(event: &Path) -> PathBuf {
    event.with_file_name(format!("{}{ENDING}", event.file_stem().unwrap_or_default().to_string_lossy()))
}

pub(crate) fn is_named_for_an_event(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.to_string_lossy().ends_with(ENDING))
}

/// The folder that a path lies in, which is `.` for a bare name.
pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses a path at which no file can be saved.
pub(crate) fn check_place(machine: &dyn Machine, path: &Path) -> Result<(), FileError> {
    let ends_like_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if ends_like_a_folder || matches!(machine.look(path), Found::Folder | Found::Other) {
        return Err(FileProblem::NotAFile.at(path));
    }
    if machine.look(parent(path)) != Found::Folder {
        return Err(FileProblem::FolderMissing.at(parent(path)));
    }
    Ok(())
}
