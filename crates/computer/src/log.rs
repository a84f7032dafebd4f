//! A small log for finding out what went wrong. It must never hold a name, a table's rules or a token.

use std::{fs, io, path::Path, sync::Mutex};

use file_rotate::{ContentLimit, FileRotate, compression::Compression, suffix::AppendCount};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

/// The size at which the log replaces the one older file that is kept.
const MOST_BYTES: usize = 200_000;

/// Sends Tablehop's own events, and every panic, to `file`. A library's events might hold anything, and are left out.
pub fn start(file: &Path) -> io::Result<()> {
    // `FileRotate` would panic if it could not make the folder.
    fs::create_dir_all(tablehop_host::folder::parent(file))?;
    let writer =
        FileRotate::new(file, AppendCount::new(1), ContentLimit::BytesSurpassed(MOST_BYTES), Compression::None, None);
    let own = Targets::new().with_target("tablehop", Level::INFO);
    let subscriber = tracing_subscriber::fmt().with_writer(Mutex::new(writer)).finish().with(own);
    tracing::subscriber::set_global_default(subscriber).map_err(io::Error::other)?;
    tablehop_host::log_panics();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_stays_small_and_has_a_panics_place_but_not_its_names() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("logs/tablehop.log");
        start(&file).unwrap();
        for line in 0..20_000 {
            tracing::info!(line);
        }
        tracing::error!(target: "some_library", "Zoë");
        let name = String::from("Zoë");
        std::panic::catch_unwind(|| panic!("{name} has no seat")).unwrap_err();

        let files: Vec<_> = fs::read_dir(file.parent().unwrap()).unwrap().map(|file| file.unwrap().path()).collect();
        let text: String = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        assert!(files.len() == 2 && text.len() < 2 * MOST_BYTES + 1000);
        assert!(text.contains("log.rs:") && !text.contains("Zoë"));
    }
}
