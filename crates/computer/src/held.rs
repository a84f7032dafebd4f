//! Files that another program holds. Windows lets a sync client, a virus scanner or a viewer shut all others out.

use std::{
    fs::File,
    io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;
const RETRY: Duration = Duration::from_millis(50);

fn busy_if(error: io::Error, windows_codes: &[i32]) -> io::Error {
    let is_held = cfg!(windows) && error.raw_os_error().is_some_and(|code| windows_codes.contains(&code));
    if is_held { io::Error::new(io::ErrorKind::ResourceBusy, error) } else { error }
}

/// Gives the error the kind `ResourceBusy`, if that is what it means.
pub(crate) fn when_opening(error: io::Error) -> io::Error {
    busy_if(error, &[SHARING_VIOLATION, LOCK_VIOLATION])
}

/// Does as [`when_opening`] does, for a rename over the file.
pub(crate) fn when_replacing(error: io::Error) -> io::Error {
    busy_if(error, &[ACCESS_DENIED, SHARING_VIOLATION])
}

/// Refuses a database that another program holds. SQLite would open it for reading only, and then call it read-only.
pub(crate) fn check_database(path: &Path) -> io::Result<()> {
    // Elsewhere, closing a file gives up the locks that SQLite has on it.
    if !cfg!(windows) {
        return Ok(());
    }
    match File::options().read(true).write(true).open(path).map_err(when_opening) {
        Err(error) if error.kind() == io::ErrorKind::ResourceBusy => Err(error),
        _ => Ok(()),
    }
}

/// Tries again for as long as the file is held, up to `patience`.
pub(crate) fn waiting<T>(patience: Duration, work: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let began = Instant::now();
    loop {
        match work() {
            Err(error) if error.kind() == io::ErrorKind::ResourceBusy && began.elapsed() < patience => {
                thread::sleep(RETRY);
            }
            outcome => return outcome,
        }
    }
}
