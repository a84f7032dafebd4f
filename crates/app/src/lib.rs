//! The application without windows: the open event, the list of others, the settings and the clock.
//!
//! A shell hands in a [`Machine`](tablehop_host::Machine), passes [`Request`]s to [`SharedApp::request`], and sends
//! each window its screen through a [`Feed`]. Nothing here touches a file, a clock, a thread or a socket by itself.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod app;
mod clock;
mod custom_wording;
mod desk;
mod error;
mod events;
mod feed;
mod leader_link;
mod library;
mod new_events;
mod phone_protocol;
mod phones;
mod preferences;
mod printing;
mod protocol;
mod requests;
mod rosters;
mod screen_failures;
mod screens;
mod staged_reveal;

pub use app::App;
pub use error::{AppError, Fault};
pub use feed::{Bundle, Feed, Update};
pub use phone_protocol::{FromPhone, PhoneRequest, PhoneScreen, ToPhone};
pub use phones::Stamp;
pub use protocol::{Answer, BoardScreen, LeaderScreen, Reply, Request};
pub use requests::{LOCK_PATIENCE, LOCK_RETRY, SharedApp};
