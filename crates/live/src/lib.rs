//! Card tables in play: seats, bots, time limits, and the phones that people play on.
//!
//! [`LocalGame`] is a table on the laptop's own screen. [`Room`] is the tables on phones, with who is admitted. Neither
//! has a socket or a thread: the app passes requests in and takes screens out.
//!
//! ```no_run
//! # use std::{path::Path, sync::Arc};
//! # use tablehop_host::{Host, Machine};
//! use tablehop_live::{Mode, Room, RoomRequest};
//!
//! # fn serve(machine: Arc<dyn Machine>, host: &mut Host) -> Result<(), tablehop_live::LiveError> {
//! let mut room = Room::open(machine, Path::new("Spring camp (Tablehop)"), Some(host))?;
//! room.lead(RoomRequest::Mode { mode: Mode::Tournament }, Some(host), "en")?;
//! // The room deals, moves for bots and hands in results. It asks to be advanced again at `next_wake`.
//! room.advance(Some(host), None);
//! # Ok(())
//! # }
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod choices;
mod error;
mod local;
mod messages;
mod room;
mod seed;
mod table;
mod tutorials;

pub use error::{LiveError, RoomError};
pub use local::{LocalGame, LocalMove, PlayRequest, PlayScreen};
pub use messages::Messages;
pub use room::{
    Caller, Endpoint, LastServed, Link, LinkKind, LinkToken, Mode, Pairing, PlayerRequest, Role, Room, RoomRequest,
    RoomStamp, RoomView, SeatScreen, SeatToken, ServerKey,
};
pub use tutorials::Tutorials;
