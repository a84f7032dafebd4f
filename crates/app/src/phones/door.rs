//! The app's door for phones. A request's role comes from its connection's tokens, and never from the request.

use std::ops::Deref;

use tablehop_host::{Edit, Entered, HostError};
use tablehop_live::{Caller, LinkKind, LinkToken, Role, RoomError, SeatToken};
use tablehop_tournament::{Refusal, RingNumber, Stage};

use super::protocol::PhoneRequest;
use crate::{
    app::App,
    error::Fault,
    event::open::Leader,
    reply::Reply,
    request::Request,
    rosters::{Source, settings_of},
    screens::failures::Screen,
    shared::SharedApp,
};

/// The app, as the phones' server has it for one turn.
pub struct PhoneDoor<'a>(&'a mut App);

impl SharedApp {
    /// Lets `work` bring in what the phones have sent, and then has the room do what is due. A player's move rebuilds
    /// only the screens that show it. With the phones off, `work` is not called.
    pub fn phones_turn<T>(&self, work: impl FnOnce(&mut PhoneDoor) -> T) -> Option<T> {
        self.lend(|app| {
            let outcome = app.has_room().then(|| work(&mut PhoneDoor(app)));
            app.settle();
            outcome
        })
    }
}

impl Deref for PhoneDoor<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.0
    }
}

impl PhoneDoor<'_> {
    /// Notes that another device has got through to the server.
    pub fn note_reached(&mut self) {
        if let Some(phones) = &mut self.0.phones {
            phones.room.note_reached();
        }
    }

    pub fn connect(&mut self, link: LinkToken, seat: Option<SeatToken>) -> Result<Caller, Fault> {
        Ok(self.0.room_and_host()?.0.connect(link, seat)?)
    }

    pub fn disconnect(&mut self, caller: &Caller) {
        if let Some(phones) = &mut self.0.phones {
            phones.room.disconnect(caller);
        }
        if let Some(event) = &mut self.0.event {
            event.looking_back.remove(&Leader::OnLink(caller.seat.clone()));
        }
    }

    pub fn receive(&mut self, caller: &mut Caller, request: PhoneRequest) -> Result<Reply, Fault> {
        let (room, host) = self.0.room_and_host()?;
        match (room.role(caller)?, request) {
            (_, PhoneRequest::Player(request)) => room.receive(caller, request, host.as_deref())?,
            (_, PhoneRequest::ScreenFailed { trace }) => self.0.screen_failures.log(Screen::Phone, &trace),
            (Role::Helper(ring), PhoneRequest::Enter(entered)) => self.0.change(|app| enter(app, entered, ring))?,
            (Role::Leader, PhoneRequest::Enter(entered)) => self.0.change(|app| enter(app, entered, None))?,
            (Role::Leader, PhoneRequest::App { request }) => return self.lead(caller, request),
            _ => return Err(RoomError::NotAllowed.into()),
        }
        Ok(Reply::Done)
    }

    fn lead(&mut self, caller: &mut Caller, request: Request) -> Result<Reply, Fault> {
        let leader = Leader::OnLink(caller.seat.clone());
        match request {
            Request::Meeting(request) => self.0.change(|app| {
                let reply = request.carry_out(app, leader)?;
                // A leader who replaces their own link is given the new one.
                caller.link = app.room_and_host()?.0.token(LinkKind::Leader);
                Ok(reply)
            }),
            // A phone's message is too short to be worth unlocking the app for.
            Request::ReadRoster(roster) if matches!(roster.source, Source::Text(_)) => {
                roster.read(&*self.machine, &settings_of(self.host()))?.reply(self.host())
            }
            _ => Err(RoomError::NotAllowed.into()),
        }
    }
}

/// Records a helper's result. A helper with a `ring` may enter only its tables'.
fn enter(app: &mut App, entered: Entered, ring: Option<RingNumber>) -> Result<(), Fault> {
    let host = &mut app.open_event()?.host;
    host.refresh()?;
    // Otherwise a result would start the games, which is the leader's to do.
    if host.event().stage < Stage::Play {
        return Err(RoomError::NotAllowed.into());
    }
    if ring.is_some_and(|ring| ring != host.event().rings().ring_of(entered.table)) {
        return Err(RoomError::NotAllowed.into());
    }
    if entered.game != host.event().game_number() {
        return Err(HostError::from(Refusal::GameHasPassed { game: entered.game }).into());
    }
    Ok(host.edit(Edit::Enter { entered })?)
}
