//! The app's own screens on the leader's link. It reaches the open event and its phones: no file, no other event, no
//! preference of the computer, and before the reveal no table's rules.

use std::path::PathBuf;

use tablehop_host::{Guidance, Host, LeaderView, ResultForms, Visibility};
use tablehop_live::{Caller, RoomError};
use tablehop_tournament::{Labels, rotation::Verdict};

use crate::{
    app::App,
    desk::Fields,
    error::Fault,
    phone_protocol::Meeting,
    protocol::{LeaderScreen, OpenEvent, Reply, Request, Source},
    rosters::ReadRoster,
};

impl App {
    pub(crate) fn answer_link(&mut self, caller: &Caller, request: Request) -> Result<Reply, Fault> {
        match request {
            Request::Edit { .. }
            | Request::FindAbsent { .. }
            | Request::Room { .. }
            | Request::Clock { .. }
            | Request::Panel { .. }
            | Request::Turn { .. }
            | Request::ScreenFailed { .. } => self.answer(request),
            Request::LookBack { game } => {
                match game {
                    Some(game) => self.links_looking_back.insert(caller.seat.clone(), game),
                    None => self.links_looking_back.remove(&caller.seat),
                };
                Ok(Reply::Done)
            }
            // A phone's message is too short to be worth unlocking the app for.
            Request::ReadRoster { source: source @ Source::Text(_), corrections, .. } => {
                self.roster_reply(ReadRoster::of(&source, &corrections, None, &*self.machine)?)
            }
            _ => Err(RoomError::NotAllowed.into()),
        }
    }

    /// Without the room, which travels beside it.
    pub(crate) fn link_screen(&self, caller: &Caller) -> LeaderScreen {
        let is_revealed = self.host.as_ref().is_some_and(|host| host.event().talk.revealed);
        let visibility = if is_revealed { Visibility::Private } else { Visibility::WithoutRules };
        let open = |host: &Host| OpenEvent {
            identity: host.identity(),
            path: PathBuf::new(),
            view: LeaderView::of(host.event(), visibility),
            guidance: Guidance::of(host, self.links_looking_back.get(&caller.seat).copied(), visibility),
            fields: Fields::new(),
        };
        LeaderScreen { open: self.host.as_ref().map(open), ..self.bare_leader_screen(false, is_revealed) }
    }

    pub(crate) fn meeting(&self, host: &Host, guidance: &Guidance) -> Meeting {
        let labels = Labels::of(host.event());
        let movers = guidance.secrets.iter().flat_map(|secrets| &secrets.verdicts).flat_map(|verdict| match verdict {
            Verdict::Decided { up, down } => vec![(up, true), (down, false)],
            Verdict::Skipped | Verdict::Unranked | Verdict::Dispersing => Vec::new(),
        });
        Meeting {
            results: ResultForms::of(host.event(), None, Visibility::WithoutRules),
            board: self.board_screen(),
            plan: guidance.plan,
            steps: guidance.steps.clone(),
            preview: movers.filter_map(|(mover, up)| Some((labels.get(mover.id).to_owned(), mover.to?, up))).collect(),
        }
    }
}
