//! The wording in use: the built-in one, with the leader's own folder of messages laid over it.

use std::path::{Path, PathBuf};

use tablehop_host::{FileError, FileProblem, Found, Machine, folder};
use tablehop_live::Tutorials;
use tablehop_wording::{Language, Wording, WordingError, read_folder};

/// A wording, and what is slow to work out from it. They are replaced together, so none goes stale.
pub(crate) struct ActiveWording {
    pub wording: Wording,
    /// The languages that a player can be given.
    pub player_languages: Vec<Language>,
    pub tutorials: Tutorials,
}

impl ActiveWording {
    pub fn read(machine: &dyn Machine, folder: Option<&Path>) -> Result<Self, WordingError> {
        let Some(folder) = folder else { return Ok(Self::default()) };
        let files = read_folder(folder, |folder| machine.list(folder), |file, most| machine.read(file, most))?;
        Ok(Self::of(Wording::with_files(folder, &files)?))
    }

    fn of(wording: Wording) -> Self {
        Self { player_languages: wording.player_languages(), tutorials: Tutorials::new(wording.clone()), wording }
    }
}

impl Default for ActiveWording {
    fn default() -> Self {
        Self::of(Wording::default())
    }
}

impl PartialEq for ActiveWording {
    fn eq(&self, other: &Self) -> bool {
        self.wording == other.wording
    }
}

/// Copies the built-in wording into a new folder, and never over an earlier copy, which the leader may have edited.
pub(crate) fn copy_built_in(machine: &dyn Machine, into: &Path) -> Result<PathBuf, FileError> {
    let copy = into.join("Tablehop wording");
    if machine.look(&copy) != Found::Nothing {
        return Err(FileProblem::FileExists.at(&copy));
    }
    for (name, bytes) in Wording::built_in_files() {
        let path = copy.join(name);
        let written = machine.make_folder(folder::parent(&path)).and_then(|()| machine.replace(&path, bytes));
        written.map_err(|error| FileError::saving(&path, error))?;
    }
    Ok(copy)
}
