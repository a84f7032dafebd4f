//! Takes in an event file that the leader has picked.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use tablehop_host::{FileError, Found, Host, HostError, Machine};

/// Copies a picked event into `folder`, and gives its path there. It never replaces an event, since either may be the
/// newer.
pub fn import(machine: Arc<dyn Machine>, picked: &Path, folder: &Path) -> Result<PathBuf, HostError> {
    Host::open(machine.clone(), picked)?;
    let bytes = machine.read(picked, u64::MAX).map_err(|error| FileError::reading(picked, error))?;
    let is_the_same = |path: &PathBuf| machine.read(path, u64::MAX).is_ok_and(|kept| kept == bytes);
    if let Some(path) = machine.list(folder).into_iter().flatten().find(is_the_same) {
        return Ok(path);
    }

    let name = picked.file_stem().unwrap_or_default().to_string_lossy();
    let mut path = folder.join(format!("{name}.tablehop"));
    let mut number = 1;
    while machine.look(&path) != Found::Nothing {
        number += 1;
        path = folder.join(format!("{name} ({number}).tablehop"));
    }
    machine.create(&path, &bytes).map_err(|error| FileError::saving(&path, error))?;
    Ok(path)
}
