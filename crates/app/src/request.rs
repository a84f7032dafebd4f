//! Where every request of the leader's window comes in. `ui/src/protocol.ts` is generated from the requests' types.

use std::path::PathBuf;

use serde::Deserialize;
use tablehop_live::{LocalMove, PlayRequest};
use ts_rs::TS;

use crate::{
    error::Fault,
    event::{open::Leader, requests::EventRequest},
    library::requests::LibraryRequest,
    meeting::MeetingRequest,
    output::OutputRequest,
    preferences::requests::PreferencesRequest,
    reply::Reply,
    rosters::{RosterToRead, settings_of},
    shared::SharedApp,
};

/// A request of the leader's window. The groups do not show on the wire, where each request has an `ask` that no other
/// has.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    /// For the card games on this computer, until the library's `Close` leaves them.
    Play {
        request: PlayRequest,
    },
    ReadRoster(RosterToRead),
    #[serde(untagged)]
    Meeting(MeetingRequest),
    #[serde(untagged)]
    Library(LibraryRequest),
    #[serde(untagged)]
    Output(OutputRequest),
    #[serde(untagged)]
    Preferences(PreferencesRequest),
}

impl Request {
    /// Whether a window sends this by itself, so that it is no sign that the leader has seen the trouble.
    fn is_unprompted(&self) -> bool {
        matches!(
            self,
            Self::Preferences(PreferencesRequest::Hello { .. })
                | Self::Meeting(
                    MeetingRequest::ScreenFailed { .. } | MeetingRequest::Event(EventRequest::LookBack { .. })
                )
                | Self::ReadRoster(_)
                | Self::Output(OutputRequest::CountPages { .. })
                | Self::Play { request: PlayRequest::Move { chosen: LocalMove::Bots, .. } }
        )
    }
}

impl SharedApp {
    pub fn request(&self, request: Request) -> Result<Reply, Fault> {
        if !request.is_unprompted() && self.read().trouble.is_some() {
            self.change(|app| app.trouble = None);
        }
        let outcome = match request {
            Request::Play { request } => self.try_change(|app| app.play(request)).map(|()| Reply::Done),
            Request::ReadRoster(roster) => {
                let settings = settings_of(self.read().host());
                roster.read(&*self.machine, &settings).and_then(|read| read.reply(self.read().host()))
            }
            Request::Meeting(request) => {
                self.patiently(|| self.try_change(|app| request.clone().carry_out(app, Leader::AtWindow)))
            }
            Request::Library(request) => request.carry_out(self),
            Request::Output(request) => request.carry_out(self),
            Request::Preferences(request) => request.carry_out(self).map(|()| Reply::Done),
        };
        outcome.inspect_err(Fault::log)
    }

    pub fn open(&self, path: PathBuf) -> Result<Reply, Fault> {
        self.request(Request::Library(LibraryRequest::Open { path }))
    }

    /// Opens a file that the system handed over. Any refusal shows on the leader's screen.
    pub fn open_from_outside(&self, path: PathBuf) {
        if let Err(fault) = self.open(path) {
            self.report(fault);
        }
    }
}
