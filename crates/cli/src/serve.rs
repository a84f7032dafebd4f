//! The phones' server, with no window.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::Path,
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tablehop_host::{Desk, Fault, Host, Link};
use tablehop_phones::{Server, SharedDesk};

const POLL: Duration = Duration::from_millis(200);

/// It returns only with a fault. Everything is saved as it happens, so it may be stopped in any way.
pub fn run(event: &Path, bind: SocketAddr, as_json: bool) -> Result<String, Fault> {
    let desk = SharedDesk::new(Desk::with_event(Host::open(event)?));
    let server = Server::start(&desk, bind, |_| ())?;
    let named = |link: &Link| (format!("{:?}", link.kind).to_lowercase(), link.url.clone());
    let links = server.links.iter().map(named);
    let text = match as_json {
        true => format!("{}\n", links.map(|(kind, url)| (kind, json!(url))).collect::<Value>()),
        false => links.map(|(kind, url)| format!("{kind:<7}{url}\n")).collect(),
    };
    io::stdout().write_all(text.as_bytes()).ok();
    loop {
        thread::sleep(POLL);
        desk.lock().poll();
    }
}
