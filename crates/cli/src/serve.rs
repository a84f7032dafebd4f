//! The phones' server, with no window.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::Path,
    thread,
    time::Duration,
};

use serde_json::Value;
use tablehop_app::{App, AppError, Fault, SharedApp};
use tablehop_computer::Computer;
use tablehop_live::Link;
use tablehop_phones::Server;

use crate::{args::name_of, text::words};

/// How often the event is checked for other programs' changes.
const POLL: Duration = Duration::from_millis(200);

/// Serves an event, and returns only with a fault. Everything is saved as it happens, so it may be stopped in any way.
pub fn run(event: &Path, bind: SocketAddr, as_json: bool) -> Result<String, Fault> {
    let app = SharedApp::new(App::without_memory(Computer::for_the_app()));
    app.open(event.to_owned())?;
    Server::start(&app, bind)?;
    let named = |link: &Link| match link.ring {
        Some(ring) => (format!("ring-{}", ring.0), link.url.clone()),
        None => (name_of(link.kind), link.url.clone()),
    };
    let line = |(kind, url)| format!("{kind:<6} {url}\n");
    let mut known = app.read().links().to_vec();
    let links = known.iter().map(named);
    let text = if as_json { format!("{}\n", links.collect::<Value>()) } else { links.map(line).collect() };
    io::stdout().write_all(text.as_bytes()).ok();
    let mut told = None;
    loop {
        thread::sleep(POLL);
        app.look_for_changes();
        let app = app.read();
        let trouble = app.trouble();
        if !app.has_room() {
            return Err(trouble.unwrap_or(AppError::PhonesStopped.into()));
        }
        if let Some(fault) = trouble.as_ref().filter(|_| trouble != told) {
            writeln!(io::stderr(), "{}", words().coded("refused", fault)).ok();
        }
        told = trouble;
        // Standard output holds the first links and nothing else.
        for link in app.links().iter().filter(|link| !known.contains(link)) {
            io::stderr().write_all(line(named(link)).as_bytes()).ok();
        }
        known = app.links().to_vec();
    }
}
