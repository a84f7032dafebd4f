//! The server for phones: connections, their sealing and their limits in front of the app, and no rules.
//!
//! One thread runs the sockets. Another, the hub, is the only one that waits for the app.
//!
//! ```no_run
//! # fn serve(app: &tablehop_app::SharedApp) -> Result<(), tablehop_app::Fault> {
//! let server = tablehop_phones::Server::start(app, ([0, 0, 0, 0], 0).into())?;
//! println!("Players join at {}", app.read().links()[0].url);
//! app.close_room();
//! server.wait();
//! # Ok(())
//! # }
//! ```

mod addresses;
mod connection;
mod gate;
mod http;
mod hub;
mod inbox;
mod polling;
mod sealing;
mod socket;
mod transport;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::mpsc,
    thread::{self, JoinHandle},
};

pub use addresses::{Address, addresses};
use tablehop_app::{AppError, Fault, SharedApp};
use tablehop_live::{Endpoint, LastServed};
use tokio::sync::oneshot;

use crate::{connection::Switchboard, inbox::Input, sealing::PrivateKey};

/// How many messages may wait for the hub. Past that, a phone is cut off, and sends its own again when it is back.
const BACKLOG: usize = 4096;

/// A running server. It serves until the app closes its room.
pub struct Server {
    threads: [JoinHandle<()>; 2],
}

impl Server {
    /// Starts serving. With port 0 it takes the port that was last used if that is free, so that phones find their way
    /// back.
    pub fn start(app: &SharedApp, address: SocketAddr) -> Result<Self, Fault> {
        let (inbox, inputs) = mpsc::sync_channel(BACKLOG);
        let waker = inbox.clone();
        // If the inbox is full, the hub is awake anyway.
        let last_served = app.open_room(move || _ = waker.try_send(Input::Wake));
        let (listener, key) = last_served.and_then(|last| listen(app, address, last)).inspect_err(|fault| {
            fault.log();
            app.close_room();
        })?;
        tracing::info!("serving phones");
        let (running, stopped) = oneshot::channel::<()>();
        let hub = spawn_watched(app, move |app| {
            hub::run(app, &inputs);
            drop(running);
        });
        let sockets = spawn_watched(app, move |_| {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.expect("the system gives a program an event queue").block_on(async {
                tokio::select! {
                    () = http::serve(listener, Switchboard { inbox, key }) => {}
                    _ = stopped => {}
                }
            });
        });
        Ok(Self { threads: [hub, sockets] })
    }

    /// Returns once the room has been closed and the port is free. The app must not be locked meanwhile.
    pub fn wait(self) {
        for thread in self.threads {
            thread.join().ok();
        }
    }
}

/// Starts a thread. If that panics, the app is told that the server has stopped, which ends the other thread too.
fn spawn_watched(app: &SharedApp, work: impl FnOnce(&SharedApp) + Send + 'static) -> JoinHandle<()> {
    let app = app.clone();
    thread::spawn(move || {
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&app))).is_err() {
            app.server_stopped();
        }
    })
}

fn listen(app: &SharedApp, address: SocketAddr, last: LastServed) -> Result<(TcpListener, PrivateKey), Fault> {
    let open = || -> io::Result<_> {
        // A Mac allows a program 256 open files unless it asks.
        rlimit::increase_nofile_limit(2 * gate::MOST_CONNECTIONS as u64).ok();
        let wanted = last.port.filter(|_| address.port() == 0).map_or(address, |port| (address.ip(), port).into());
        let listener = TcpListener::bind(wanted).or_else(|_| TcpListener::bind(address))?;
        listener.set_nonblocking(true)?;
        Ok((listener.local_addr()?, listener))
    };
    let failed = |error: io::Error| AppError::CannotListen { address: address.to_string(), cause: error.to_string() };
    let (bound, listener) = open().map_err(failed)?;
    let best = if bound.ip().is_unspecified() { addresses().first().map(|address| address.ip) } else { None };
    let key = last.key.filter(|key| PrivateKey::of(key).is_some()).unwrap_or_else(sealing::draw_key);
    let private_key = PrivateKey::of(&key).expect("the key is sound or new");
    app.serve_at(bound, Endpoint { address: SocketAddr::new(best.unwrap_or(bound.ip()), bound.port()), key })?;
    Ok((listener, private_key))
}
