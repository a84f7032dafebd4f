//! Writes a whole file or leaves the old one be: first to a hidden draft beside it, then by a rename.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tablehop_host::folder;
use tempfile::NamedTempFile;

use crate::held;

const DRAFT: &str = ".tablehop-draft-";

pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    let draft = draft_of(path, bytes)?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(path) {
        Ok(_) => Ok(()),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Err(failure.error),
        Err(failure) => claim_and_replace(failure.file, path),
    }
}

/// Creates a file by taking its name first. This is for a drive that has neither hard links nor a rename that spares
/// its target, such as an exFAT stick on a Mac.
fn claim_and_replace(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    draft.persist(path).map(drop).map_err(|failure| {
        fs::remove_file(path).ok();
        failure.error
    })
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_of(path, bytes)?.persist(path).map(drop).map_err(|failure| held::when_replacing(failure.error))
}

/// Writes a draft. It is locked for as long as its program lives, which tells it from one that a killed program left.
fn draft_of(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = folder::parent(path);
    remove_abandoned(folder);
    loop {
        let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, |draft| File::create_new(draft))?;
        // Where files cannot be locked, no draft is taken for abandoned either.
        draft.as_file().lock().ok();
        // Another program may have removed it in the moment before it was locked.
        if draft.path().exists() {
            draft.as_file_mut().write_all(bytes)?;
            return Ok(draft);
        }
    }
}

pub(crate) fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(DRAFT.as_bytes())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
