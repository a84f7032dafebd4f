//! The requests that lead a meeting, which are all that the leader's link may make. They reach the open event, the
//! board and the phones: no file, no other event and no preference of the computer.

use serde::Deserialize;
use tablehop_live::RoomRequest;
use ts_rs::TS;

use crate::{
    app::App,
    board::requests::BoardRequest,
    error::Fault,
    evening::requests::CueRequest,
    event::{open::Leader, requests::EventRequest},
    reply::Reply,
    screens::failures::Screen,
};

/// A request that leads the meeting. Each writes before it changes anything else, so one that finds a file locked can
/// be tried again.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum MeetingRequest {
    /// For the phones, once they are on.
    Room { request: RoomRequest },
    /// Logs a failure of the screen. `trace` has the kind of error and places in the code, and never its message.
    ScreenFailed { trace: String },
    #[serde(untagged)]
    Cue(CueRequest),
    #[serde(untagged)]
    Event(EventRequest),
    #[serde(untagged)]
    Board(BoardRequest),
}

impl MeetingRequest {
    pub(crate) fn carry_out(self, app: &mut App, leader: Leader) -> Result<Reply, Fault> {
        match self {
            Self::Room { request } => app.lead_room(request)?,
            Self::ScreenFailed { trace } => app.screen_failures.log(Screen::Leader, &trace),
            Self::Cue(request) => return request.carry_out(app),
            Self::Event(request) => return request.carry_out(app, leader),
            Self::Board(request) => request.carry_out(app)?,
        }
        Ok(Reply::Done)
    }
}
