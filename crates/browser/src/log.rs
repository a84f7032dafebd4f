//! Hands each line of the log to the page as it is written, so that a panic's is not lost with the worker.

use std::io;

use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Adds a line to the page's log. The worker defines this function.
    #[wasm_bindgen(js_name = writeToLog)]
    fn write_to_log(line: &str);
}

struct PageLog;

impl io::Write for PageLog {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write_to_log(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Sends Tablehop's own events to the page, which adds the time. A library's events might hold anything, and are left
/// out.
#[wasm_bindgen(js_name = startLog)]
pub fn start_log() {
    let own = Targets::new().with_target("tablehop", Level::INFO);
    let subscriber = tracing_subscriber::fmt().without_time().with_writer(|| PageLog).finish().with(own);
    if tracing::subscriber::set_global_default(subscriber).is_ok() {
        tablehop_host::log_panics();
    }
}
