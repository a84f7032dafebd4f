//! A leader's folder of messages: which of its files count, and for which language.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{
    error::{WordingError, unreadable},
    templates::ENGLISH,
};

/// The limits on a folder's `.ftl` files, all together. A whole language is 13 files and about 0.1 MB.
const MOST_FILES: usize = 500;
const MEGABYTES_REFUSED: u32 = 4;

pub struct WordingFile {
    pub language: String,
    /// The path is only for naming the file in an error.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// Reads the `.ftl` files of a folder that holds a folder for each language, like `templates/`. Loose files are English.
///
/// The caller says how to `list` a folder and how to `read` at most so many bytes from the start of a file, so the
/// files need not be on a disk.
pub fn read_folder(
    folder: &Path,
    list: impl Fn(&Path) -> io::Result<Vec<PathBuf>>,
    read: impl Fn(&Path, u64) -> io::Result<Vec<u8>>,
) -> Result<Vec<WordingFile>, WordingError> {
    let mut files = Vec::new();
    for entry in list(folder).map(visible).map_err(|error| unreadable(folder, &error))? {
        let (language, mut paths) = match list(&entry) {
            Ok(paths) => (name_of(&entry), visible(paths)),
            Err(error) if error.kind() == io::ErrorKind::NotADirectory => (ENGLISH.to_owned(), vec![entry]),
            Err(error) => return Err(unreadable(&entry, &error)),
        };
        paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl")));
        if files.len() + paths.len() > MOST_FILES {
            return Err(WordingError::WordingTooManyFiles { folder: folder.display().to_string(), most: MOST_FILES });
        }
        files.extend(paths.into_iter().map(|path| WordingFile { language: language.clone(), path, bytes: Vec::new() }));
    }
    let mut bytes_left = u64::from(MEGABYTES_REFUSED) * 1_000_000;
    for WordingFile { path, bytes, .. } in &mut files {
        *bytes = read(path, bytes_left).map_err(|error| unreadable(path, &error))?;
        bytes_left = bytes_left.saturating_sub(bytes.len() as u64);
        if bytes_left == 0 {
            return Err(WordingError::WordingTooLarge {
                file: path.display().to_string(),
                megabytes: MEGABYTES_REFUSED,
            });
        }
    }
    Ok(files)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The paths that are not hidden, in the order of their names.
fn visible(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    paths
}

pub(crate) fn list_on_disk(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub(crate) fn read_from_disk(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
