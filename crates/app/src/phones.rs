//! The app's door for phones. A request's role comes from its connection's tokens, and never from the request.

use std::net::SocketAddr;

use tablehop_host::{Edit, Entered, Host, HostError, Time, folder};
use tablehop_live::{Caller, Link, LinkKind, PlayRequest, Role, Room, RoomError, RoomRequest};
use tablehop_tournament::{Command, Refusal, Stage};

use crate::{
    app::App,
    clock::{Clock, ClockAction},
    error::{AppError, Fault},
    phone_protocol::PhoneRequest,
    protocol::Reply,
    screen_failures::Shown,
};

/// While it stays the same, so does the screen that it goes with.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    app: u32,
    event: Option<usize>,
    room: (u32, u32),
}

impl App {
    /// Gets ready for phones, and gives the port that they were last served on. `wake_server` is called, with the
    /// app locked, whenever something other than a phone has changed it, and when the room closes.
    pub fn open_room(&mut self, wake_server: impl Fn() + Send + 'static) -> Result<Option<u16>, Fault> {
        self.close_room();
        let port = self.load_room()?.last_port();
        self.wake_server = Some(Box::new(wake_server));
        Ok(port)
    }

    /// The phones belong to the open event, or with none, to the card games.
    fn load_room(&mut self) -> Result<&mut Room, Fault> {
        if let Some(host) = &mut self.host {
            host.note_folder().ok();
        }
        let of_event = self.host.as_ref().map(|host| folder::beside(host.path()));
        let folder = of_event.or(self.settings_folder.clone()).ok_or(RoomError::NoEvent)?;
        Ok(self.room.insert(Room::open(self.machine.clone(), &folder, self.host.as_mut())?))
    }

    /// `bound` is remembered until the phones are turned off, so that an app that was killed can serve them again.
    pub fn serve_at(&mut self, bound: SocketAddr, shown: SocketAddr) -> Result<(), Fault> {
        self.room()?.serve_at(shown)?;
        let event = self.host.as_ref().map(|host| host.path().to_owned());
        self.prefer(|preferences| preferences.serving = Some((event, bound)));
        Ok(())
    }

    pub fn close_room(&mut self) {
        // If the disputes cannot be saved now, the room's own file still has them when it next opens.
        if let (Some(room), Some(host)) = (self.room.take(), &mut self.host) {
            room.note_disputes(host).ok();
        }
        if let Some(wake) = self.wake_server.take() {
            self.prefer(|preferences| preferences.serving = None);
            self.revision += 1;
            wake();
        }
    }

    /// The server has died. Its code goes off the board, and the leader is told.
    pub fn server_stopped(&mut self) {
        if self.room.is_some() {
            self.close_room();
            self.report(AppError::PhonesStopped.into());
        }
    }

    /// Another event has taken the open one's place, and the phones that were admitted mean nothing to it.
    pub(crate) fn reopen_room(&mut self) {
        let Some(address) = self.room.take().and_then(|room| room.address()) else { return };
        if let Err(fault) = self.load_room().and_then(|room| Ok(room.serve_at(address)?)) {
            self.close_room();
            self.report(fault);
        }
    }

    /// If the app was killed while it served phones: goes back to what they were served, and gives the address.
    pub fn resume_serving(&mut self) -> Result<Option<SocketAddr>, Fault> {
        let Some((event, address)) = self.preferences.serving.clone() else { return Ok(None) };
        let open = self.host.as_ref().map(Host::path);
        let is_wanted = open.is_none() || open == event.as_deref();
        let resumed = match event {
            _ if !is_wanted => Ok(None),
            Some(path) => self.open_event(&path).map(|()| Some(address)),
            None => self.play(PlayRequest::Choose).map(|()| Some(address)),
        };
        // A locked file is tried again.
        if !resumed.as_ref().is_err_and(Fault::is_locked) {
            self.prefer(|preferences| preferences.serving = None);
        }
        resumed
    }

    pub fn has_room(&self) -> bool {
        self.room.is_some()
    }

    pub fn links(&self) -> &[Link] {
        self.room.as_ref().map_or(&[], Room::links)
    }

    fn room(&mut self) -> Result<&mut Room, AppError> {
        self.room.as_mut().ok_or(AppError::PhonesAreOff)
    }

    pub(crate) fn lead_room(&mut self, request: RoomRequest) -> Result<(), Fault> {
        if let RoomRequest::Pause { on } = request
            && self.room()?.is_tournament()
        {
            self.set_clock(if on { ClockAction::Pause } else { ClockAction::Resume })?;
        }
        let language = self.language().to_owned();
        let room = self.room.as_mut().ok_or(AppError::PhonesAreOff)?;
        Ok(room.lead(request, self.host.as_mut(), &language)?)
    }

    /// Another device has got through to the server.
    pub fn note_reached(&mut self) {
        if let Some(room) = &mut self.room {
            room.note_reached();
        }
    }

    /// This, `disconnect` and `receive` are each to be followed by `advance`.
    pub fn connect(&mut self, link: String, seat: Option<String>) -> Result<Caller, Fault> {
        Ok(self.room()?.connect(link, seat)?)
    }

    pub fn disconnect(&mut self, caller: &Caller) {
        if let Some(room) = &mut self.room {
            room.disconnect(caller);
        }
        self.links_looking_back.remove(&caller.seat);
    }

    /// A leader who replaces their own link is given the new one.
    pub fn receive(&mut self, caller: &mut Caller, request: PhoneRequest) -> Result<Reply, Fault> {
        let room = self.room.as_mut().ok_or(AppError::PhonesAreOff)?;
        let role = room.role(caller)?;
        let mut reply = Reply::Done;
        match (role, request) {
            (_, PhoneRequest::Player(request)) => {
                room.receive(caller, request, self.host.as_ref())?;
                return Ok(reply);
            }
            (_, PhoneRequest::ScreenFailed { trace }) => {
                self.screen_failures.log(Shown::Phone, &trace);
                return Ok(reply);
            }
            (Role::Leader, PhoneRequest::App { request }) => reply = self.answer_link(caller, request)?,
            (Role::Helper | Role::Leader, PhoneRequest::Enter(entered)) => self.enter_from_phone(entered)?,
            (Role::Leader, PhoneRequest::Lead { command }) if leads_the_meeting_on(&command) => {
                self.host()?.run(command)?
            }
            (Role::Leader, PhoneRequest::Clock { action }) => self.set_clock(action)?,
            (Role::Leader, PhoneRequest::Room { request }) => self.lead_room(request)?,
            _ => return Err(RoomError::NotAllowed.into()),
        }
        if role == Role::Leader {
            self.room()?.token(LinkKind::Leader).clone_into(&mut caller.link);
        }
        self.revision += 1;
        // The next request may come before `advance`, and must not start a clock that this one's change then stops.
        self.follow_event();
        Ok(reply)
    }

    fn enter_from_phone(&mut self, entered: Entered) -> Result<(), Fault> {
        let host = self.host()?;
        host.refresh()?;
        // Otherwise a result would start the games, which is the leader's to do.
        if host.event().stage < Stage::Play {
            return Err(RoomError::NotAllowed.into());
        }
        if entered.game != host.event().game_number() {
            return Err(HostError::from(Refusal::GameHasPassed { game: entered.game }).into());
        }
        Ok(host.edit(Edit::Enter { entered })?)
    }

    /// Lets the room follow the event and the time. The server calls it again at [`Self::next_wake`].
    pub fn advance(&mut self) {
        self.follow_event();
        let before = self.stamp_of(Role::Leader);
        let is_in_play = self.host.as_ref().is_some_and(|host| host.event().stage == Stage::Play);
        let now = self.now();
        let has_rung = matches!(self.desk.clock, Clock::Running { ends, .. } if ends <= now);
        let Some(room) = &mut self.room else { return };
        if is_in_play
            && has_rung
            && room.is_tournament()
            && !room.is_deserted()
            && let Err(error) = room.call_time()
        {
            error.log();
        }
        room.advance(self.host.as_mut(), now);
        self.follow_event();
        let after = self.stamp_of(Role::Leader);
        if after != before || self.room_shown != after.map(|stamp| stamp.room) {
            self.room_shown = after.map(|stamp| stamp.room);
            self.revision += 1;
        }
    }

    /// None while there is nothing to do until somebody does something.
    pub fn next_wake(&self) -> Option<Time> {
        let ringing = if let Clock::Running { ends, .. } = self.desk.clock { Some(ends) } else { None };
        let room = self.room.as_ref()?;
        [room.next_wake(), ringing.filter(|&ends| ends > room.last_advanced())].into_iter().flatten().min()
    }

    fn stamp_of(&self, role: Role) -> Option<Stamp> {
        Some(Stamp {
            // A player's screen depends on nothing else that the leader does.
            app: if matches!(role, Role::Seat(_)) { self.wording_revision } else { self.revision },
            event: self.host.as_ref().map(Host::revision),
            room: self.room.as_ref()?.stamp(role, self.host.as_ref()),
        })
    }

    /// Refuses once the caller's token has been revoked.
    pub fn stamp(&self, caller: &Caller) -> Result<Stamp, Fault> {
        let role = self.room.as_ref().ok_or(AppError::PhonesAreOff)?.role(caller)?;
        Ok(self.stamp_of(role).ok_or(AppError::PhonesAreOff)?)
    }
}

fn leads_the_meeting_on(command: &Command) -> bool {
    use Command::{Finish, GoTo, Reveal, Rotate, Step};
    matches!(command, GoTo { .. } | Rotate { .. } | Finish | Step { .. } | Reveal { .. })
}
