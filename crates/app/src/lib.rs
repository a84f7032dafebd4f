//! The application without windows: requests come in, and whole screens go out.
//!
//! A shell hands in a [`Machine`](tablehop_host::Machine), since nothing here touches a file, a clock, a thread or a
//! socket by itself. Each feature has a folder with its state, its requests and their handler.
//!
//! ```no_run
//! # use std::sync::Arc;
//! use tablehop_app::{App, Feed, SharedApp};
//!
//! # fn start(machine: Arc<dyn tablehop_host::Machine>) -> Result<(), tablehop_app::Fault> {
//! let app = SharedApp::new(App::new(machine, "Tablehop".into(), "settings".into()));
//! app.watch(|app| println!("{:?}", app.board_update(&mut Feed::default()).screen));
//! app.open("Tablehop/2026-05-01.tablehop".into())?;
//! # Ok(())
//! # }
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod app;
mod board;
mod error;
mod evening;
mod event;
mod library;
mod meeting;
mod output;
mod phones;
mod preferences;
mod reply;
mod request;
mod rosters;
mod screens;
mod shared;

pub use app::App;
pub use error::{AppError, Fault};
pub use evening::requests::CueRequest;
pub use event::requests::EventRequest;
pub use library::requests::LibraryRequest;
pub use meeting::MeetingRequest;
pub use output::OutputRequest;
pub use phones::{
    door::PhoneDoor,
    protocol::{FromPhone, PhoneRequest, ToPhone},
};
pub use preferences::requests::PreferencesRequest;
pub use reply::{Answer, Reply};
pub use request::Request;
pub use screens::{
    board::BoardScreen,
    feed::{Bundle, Feed, Update},
    leader::LeaderScreen,
    phone::{PhoneScreen, Stamp},
};
pub use shared::{LOCK_PATIENCE, LOCK_RETRY, SharedApp};
