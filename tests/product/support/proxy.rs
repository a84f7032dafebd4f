//! A bad network between a phone and the server, on loopback. It keeps all that it carries.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use super::wire::Served;

#[derive(Default)]
pub struct Faults {
    /// A request whose first line has one of these is refused.
    pub refused: Vec<&'static str>,
    /// A connection that carries anything meanwhile stays open, and never carries anything again.
    pub is_stalled: bool,
    /// The same, but only for the server's answers: what a phone asks is still done.
    pub is_deaf: bool,
    /// The last bit of whatever the server sends is turned over.
    pub is_altering: bool,
}

/// All that one connection has carried.
#[derive(Clone, Default)]
pub struct Recording {
    pub from_phone: Vec<u8>,
    pub from_server: Vec<u8>,
}

#[derive(Default)]
struct State {
    recordings: Vec<Recording>,
    faults: Faults,
    streams: Vec<TcpStream>,
    refusals: usize,
}

pub struct Proxy {
    address: String,
    server: String,
    state: Arc<Mutex<State>>,
}

impl Proxy {
    pub fn before(served: &Served, faults: Faults) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let state = Arc::new(Mutex::new(State { faults, ..State::default() }));
        let proxy = Self { address, server: served.address().to_owned(), state: state.clone() };
        let server = proxy.server.clone();
        thread::spawn(move || {
            for phone in listener.incoming().flatten() {
                let server = server.clone();
                let state = state.clone();
                thread::spawn(move || relay(phone, &server, &state));
            }
        });
        proxy
    }

    /// The same link, through this.
    pub fn link(&self, link: &str) -> String {
        link.replace(&self.server, &self.address)
    }

    pub fn change(&self, change: impl FnOnce(&mut Faults)) {
        change(&mut self.state.lock().unwrap().faults);
    }

    pub fn refusals(&self) -> usize {
        self.state.lock().unwrap().refusals
    }

    pub fn recordings(&self) -> Vec<Recording> {
        self.state.lock().unwrap().recordings.clone()
    }

    pub fn drop_connections(&self) {
        for stream in self.state.lock().unwrap().streams.drain(..) {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}

fn relay(mut phone: TcpStream, server: &str, state: &Mutex<State>) -> std::io::Result<()> {
    let mut start = [0; 200];
    let length = phone.peek(&mut start)?;
    let request = String::from_utf8_lossy(&start[..length]).lines().next().unwrap_or_default().to_owned();
    let connection = {
        let mut state = state.lock().unwrap();
        if state.faults.refused.iter().any(|part| request.contains(part)) {
            state.refusals += 1;
            return phone.write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        }
        state.streams.push(phone.try_clone()?);
        state.recordings.push(Recording::default());
        state.recordings.len() - 1
    };
    let server = TcpStream::connect(server)?;
    let from_phone = |bytes: &mut [u8]| {
        let mut state = state.lock().unwrap();
        state.recordings[connection].from_phone.extend_from_slice(bytes);
        state.faults.is_stalled
    };
    let from_server = |bytes: &mut [u8]| {
        let mut state = state.lock().unwrap();
        state.recordings[connection].from_server.extend_from_slice(bytes);
        if state.faults.is_altering {
            bytes[bytes.len() - 1] ^= 1;
        }
        state.faults.is_stalled || state.faults.is_deaf
    };
    thread::scope(|scope| {
        scope.spawn(|| copy(&phone, &server, from_phone));
        copy(&server, &phone, from_server);
    });
    Ok(())
}

/// `handle` is given the bytes first, and says whether the connection stalls.
fn copy(mut from: &TcpStream, mut to: &TcpStream, handle: impl Fn(&mut [u8]) -> bool) {
    let mut bytes = [0; 16_384];
    let mut has_stalled = false;
    while let Ok(length @ 1..) = from.read(&mut bytes) {
        has_stalled |= handle(&mut bytes[..length]);
        if !has_stalled && to.write_all(&bytes[..length]).is_err() {
            break;
        }
    }
    if !has_stalled {
        to.shutdown(Shutdown::Write).ok();
    }
}
