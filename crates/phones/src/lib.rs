//! The server for phones: sockets and their limits around `tablehop_host::Desk`, and no rules.
//!
//! One thread runs the sockets. Another, the hub, is the only one that waits for the desk.

mod addresses;
mod gate;
mod http;
mod hub;
mod socket;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

use tablehop_host::{Desk, Fault, PhoneError, now};
use tokio::sync::oneshot;

pub use addresses::{Address, addresses};

/// Messages that may wait for the hub. Past that, a phone is cut off, and sends its own again when it is back.
const BACKLOG: usize = 4096;

#[derive(Clone)]
pub struct SharedDesk(Arc<Mutex<Desk>>);

impl SharedDesk {
    pub fn new(desk: Desk) -> Self {
        Self(Arc::new(Mutex::new(desk)))
    }

    /// The desk changes only after a save, so it is sound even if a thread has panicked.
    pub fn lock(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It serves until the desk closes its hall.
pub struct Server {
    threads: [JoinHandle<()>; 2],
}

impl Server {
    /// With port 0 it takes the port that was last used if that is free, so that phones find their way back.
    /// `show` is called when the phones have changed what the app's own windows show.
    pub fn start(desk: &SharedDesk, address: SocketAddr, show: impl Fn(&Desk) + Send + 'static) -> Result<Self, Fault> {
        let mut locked = desk.lock();
        let started = listen(&mut locked, address);
        if started.is_err() {
            locked.close_hall();
        }
        let listener = started?;
        let (inbox, messages) = mpsc::sync_channel(BACKLOG);
        let (running, stopped) = oneshot::channel::<()>();
        let desk = desk.clone();
        let hub = thread::spawn(move || {
            hub::run(&desk, &messages, show);
            drop(running);
        });
        let sockets = thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let runtime = runtime.expect("the system gives a program an event queue");
            runtime.spawn(http::serve(listener, inbox));
            runtime.block_on(stopped).ok();
        });
        Ok(Self { threads: [hub, sockets] })
    }

    /// Returns once the hall has been closed and the port is free. The desk must not be locked meanwhile.
    pub fn wait(self) {
        self.threads.into_iter().for_each(|thread| _ = thread.join());
    }
}

fn listen(desk: &mut Desk, address: SocketAddr) -> Result<TcpListener, Fault> {
    let last = desk.open_hall(now())?;
    let open = || -> io::Result<_> {
        // A Mac allows a program 256 open files unless it asks.
        rlimit::increase_nofile_limit(2 * gate::MOST_CONNECTIONS as u64).ok();
        let wanted = SocketAddr::new(address.ip(), if address.port() == 0 { last } else { address.port() });
        let listener = TcpListener::bind(wanted).or_else(|_| TcpListener::bind(address))?;
        listener.set_nonblocking(true)?;
        Ok((listener.local_addr()?, listener))
    };
    let failed = |error: io::Error| PhoneError::CannotListen { address: address.to_string(), cause: error.to_string() };
    let (bound, listener) = open().map_err(failed)?;
    let best = bound.ip().is_unspecified().then(addresses).and_then(|addresses| Some(addresses.first()?.ip));
    desk.listen_at(bound, SocketAddr::new(best.unwrap_or(bound.ip()), bound.port()))?;
    Ok(listener)
}
