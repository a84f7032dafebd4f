//! The room of phones, with no sockets.
//!
//! A room is a [`Lobby`], which knows who is admitted and connected, and the [`Deals`] that are being played. The
//! module `people` lets phones in and out, `casual` and `tournament` decide what is dealt, `moves` plays for whoever
//! does not, and `screens` shows it all.
//!
//! The event's journal is the truth about the leader's decisions, and the deals are the truth about play. The room
//! follows the one wherever Undo and Redo take it, and hands the event whatever it lacks of the other.

mod casual;
mod deals;
mod first_format;
mod leader_requests;
mod lobby;
mod moves;
mod people;
mod player_requests;
mod screens;
mod setbacks;
mod situation;
mod timer;
mod tournament;

use std::{path::Path, sync::Arc};

use tablehop_games::CardGame;
use tablehop_host::{Edit, Host, Machine, Revision, Time, Visibility};
use tablehop_tournament::{Command, Stage};
use tablehop_wording::Wording;

use self::{
    deals::{Deals, GameStore, Place},
    lobby::{Admissions, AdmissionsFile, Lobby, RESTART_GRACE},
    screens::OverviewThrottle,
    setbacks::Setbacks,
    situation::Situation,
    timer::Timer,
    tournament::{Tournament, ending, fitting, results},
};
pub use self::{
    leader_requests::RoomRequest,
    lobby::{Caller, Endpoint, LastServed, Link, LinkKind, LinkToken, Mode, Pairing, Role, SeatToken, ServerKey},
    player_requests::PlayerRequest,
    screens::{RoomView, SeatScreen},
};
use crate::{
    error::{LiveError, RoomError},
    table::PhoneId,
    tutorials::Tutorials,
};

pub struct Room {
    machine: Arc<dyn Machine>,
    lobby: Lobby,
    deals: Deals,
    tournament: Tournament,
    timer: Timer,
    setbacks: Setbacks,
    overview: OverviewThrottle,
}

/// What one role's screen is built from. While the stamp stays the same, so does the screen, as far as the room goes.
#[derive(Clone, Copy, PartialEq)]
pub struct RoomStamp {
    shared: Revision,
    /// The revision of a player's own table, or of the leader's overview of all tables.
    tables: Revision,
}

impl Room {
    /// Takes up what `folder` has of this event's phones, or with no event, of the card games'.
    pub fn open(machine: Arc<dyn Machine>, folder: &Path, host: Option<&Host>) -> Result<Self, LiveError> {
        let mut store = GameStore::open(&*machine, folder)?;
        let file = AdmissionsFile::in_folder(machine.clone(), folder);
        first_format::upgrade(&mut store, &file, host)?;
        let saved = file.load(host.map(Host::event))?;
        store.has_lost_games |= saved.is_none() && file.exists();
        let admissions = match saved.filter(|saved| saved.identity == host.map(Host::identity)) {
            Some(saved) => saved,
            None => {
                store.remove_all()?;
                Admissions::new(host)
            }
        };
        let now = machine.now();
        Ok(Self {
            lobby: Lobby::new(file, admissions, now),
            deals: Deals::load(machine.clone(), store, now + RESTART_GRACE)?,
            tournament: Tournament::default(),
            timer: Timer::at(now),
            setbacks: Setbacks::default(),
            overview: OverviewThrottle::new(now),
            machine,
        })
    }

    /// Carries on in a new folder, written from memory.
    pub fn move_to(&mut self, folder: &Path) -> Result<(), LiveError> {
        let store = GameStore::open(&*self.machine, folder)?;
        let file = AdmissionsFile::in_folder(self.machine.clone(), folder);
        file.save(self.lobby.admissions())?;
        self.deals.move_to(store)?;
        self.lobby.file = file;
        Ok(())
    }

    pub fn last_served(&self) -> LastServed {
        let admissions = self.lobby.admissions();
        LastServed { port: admissions.port, key: admissions.key.clone() }
    }

    pub fn serve_at(&mut self, endpoint: Endpoint) -> Result<(), LiveError> {
        self.lobby.serve_at(endpoint)
    }

    pub fn endpoint(&self) -> Option<&Endpoint> {
        self.lobby.links().endpoint()
    }

    pub fn links(&self) -> &[Link] {
        self.lobby.links().all()
    }

    /// The only link that the whole room may see, while there is something to join.
    pub fn invitation(&self) -> Option<Link> {
        let is_open = self.lobby.admissions().mode != Mode::Paper;
        self.links().iter().find(|link| is_open && link.kind == LinkKind::Join).cloned()
    }

    pub fn token(&self, link: LinkKind) -> LinkToken {
        self.lobby.admissions().token(link)
    }

    /// Lets a connection in. Each caller must be handed back to [`Self::disconnect`].
    pub fn connect(&mut self, link: LinkToken, seat: Option<SeatToken>) -> Result<Caller, RoomError> {
        self.lobby.connect(link, seat, self.machine.now())
    }

    pub fn disconnect(&mut self, caller: &Caller) {
        self.lobby.disconnect(caller, self.machine.now());
    }

    /// Notes that another device has got through. This computer's own browser would prove nothing.
    pub fn note_reached(&mut self) {
        self.lobby.note_reached();
    }

    /// What a connection may do. It is refused once the caller's token has been revoked.
    pub fn role(&self, caller: &Caller) -> Result<Role, RoomError> {
        self.lobby.role(caller)
    }

    pub fn has_connections(&self) -> bool {
        self.lobby.connections().count() > 0
    }

    pub fn is_tournament(&self) -> bool {
        self.lobby.admissions().is_tournament()
    }

    /// The number of games that the leader has set for a tournament on phones, if they have.
    pub fn games_planned(&self) -> Option<u32> {
        self.lobby.admissions().games.filter(|_| self.is_tournament())
    }

    pub fn lead(&mut self, request: RoomRequest, host: Option<&mut Host>, language: &str) -> Result<(), LiveError> {
        request.carry_out(&mut self.lobby, &mut self.deals, host, language)
    }

    /// Carries out a player's request. The seat always comes from the token, and never from the request.
    pub fn receive(&mut self, caller: &Caller, request: PlayerRequest, host: Option<&Host>) -> Result<(), LiveError> {
        request.carry_out(caller, &mut self.lobby, &mut self.deals, host)
    }

    /// Refuses an edit that the tournament on phones could not go on after. Without `may_go_back`, it also refuses one
    /// that leaves a game in mid-play for an earlier one, or for the practice.
    pub fn check_spares_games(&self, edit: &Edit, may_go_back: bool, host: &Host) -> Result<(), LiveError> {
        let gives_up_seats = matches!(edit, Edit::Run { command: Command::SelfMoving { on: true } });
        if gives_up_seats && self.is_tournament() && !host.event().players.is_empty() {
            return Err(RoomError::PhonesNeedSeats.into());
        }
        if !self.deals.all().any(|deal| deal.saved.counts()) {
            return Ok(());
        }
        // An edit that the event refuses is left to say so itself.
        let Ok(Some(after)) = host.event_after(edit.clone()) else { return Ok(()) };
        Ok(fitting::check_spares_games(&self.deals, &after, may_go_back)?)
    }

    /// Whether the tournament's clock is to run: nothing holds the room, and there is something to play.
    pub fn is_running(&self, host: &Host) -> bool {
        !self.lobby.stands_still() && (host.event().stage != Stage::Play || ending::is_in_mid_game(&self.deals))
    }

    /// Whether the clock that ran out at this time has ended a game, and the leader has undone that.
    pub fn is_bell_overruled(&self, bell: Time, host: &Host) -> bool {
        ending::is_overruled(bell, host)
    }

    /// Whether the tournament's game is over, and is the leader's to end.
    pub fn awaits_leader(&self, host: &Host) -> bool {
        self.is_tournament() && ending::awaits_leader(&self.deals, host)
    }

    /// When a table last changed, be that before the room was opened.
    pub fn last_played(&self) -> Option<Time> {
        self.deals.all_saved().filter_map(|saved| saved.changed_at).max()
    }

    /// Writes the disputes of the rounds that are still being played, which the event does not have yet.
    pub fn note_disputes(&self, host: &mut Host) -> Result<(), LiveError> {
        Ok(self.deals.all().try_for_each(|deal| results::note_disputes(host, &deal.saved))?)
    }

    /// Does what is due by itself: follows the journal, writes results, deals, and moves for bots and for those out of
    /// time. `bell` is when the tournament's clock runs out, if it is running.
    pub fn advance(&mut self, mut host: Option<&mut Host>, bell: Option<Time>) {
        self.timer = Timer::at(self.machine.now());
        let progress_before = self.progress(host.as_deref());
        self.lobby.wait_for_first_phone(&self.timer);
        if let Some(host) = host.as_deref() {
            self.follow_journal(host);
        }
        if self.lobby.check_for_return(&self.timer) {
            self.deals.wait_for_phones(RESTART_GRACE);
        }
        if !self.setbacks.is_waiting(&self.timer) {
            let outcome = self.lobby.save().and(self.play_on(host.as_deref_mut(), bell));
            self.setbacks.note(outcome, &self.timer);
        }
        // One thing leads to another, as a last move does to a result. Each gets a turn of its own.
        if self.progress(host.as_deref()) != progress_before {
            self.timer.wake_at(self.timer.now);
        }
        self.overview.follow(self.deals.activity(), self.lobby.connections().revision(), &self.timer);
    }

    fn follow_journal(&mut self, host: &Host) {
        self.tournament.follow(host.event());
        self.lobby.follow_journal(host);
        let is_broken_off = fitting::lay_out(&mut self.deals, host, self.lobby.admissions().is_tournament());
        // If the earlier game went on at once, it might end with other movers before the leader could choose Redo.
        if is_broken_off && ending::may_go_on(&self.deals, host) {
            self.lobby.pause();
        }
        self.deals.follow_names(host);
    }

    fn play_on(&mut self, mut host: Option<&mut Host>, bell: Option<Time>) -> Result<(), LiveError> {
        casual::clear_if_unwanted(&self.lobby, &mut self.deals)?;
        if let Some(host) = host.as_deref_mut() {
            self.tournament.advance(&mut self.lobby, &mut self.deals, &self.timer, host, bell)?;
            // The game may just have ended.
            self.follow_journal(host);
        }
        moves::make_due_moves(&self.lobby, &mut self.deals, &self.timer, host.as_deref())
    }

    fn progress(&self, host: Option<&Host>) -> (Option<Revision>, Revision, Revision) {
        (host.map(Host::revision), self.shared_revision(), self.deals.activity())
    }

    /// A revision that rises with whatever may show on every screen.
    fn shared_revision(&self) -> Revision {
        [self.lobby.revision(), self.deals.revision(), self.setbacks.revision()].into_iter().sum()
    }

    /// When the room is next to be advanced. It is none while there is nothing to do until somebody does something.
    pub fn next_wake(&self) -> Option<Time> {
        self.timer.next_wake()
    }

    pub fn stamp(&self, role: Role, host: Option<&Host>) -> RoomStamp {
        let tables = match role {
            Role::Leader => Some(self.overview.revision()),
            Role::Seat(Some(phone)) => self.situation(host).seat_of(phone).map(|(deal, _)| deal.revision()),
            Role::Seat(None) | Role::Helper(_) | Role::Board | Role::Pairing => None,
        };
        RoomStamp { shared: self.shared_revision(), tables: tables.unwrap_or_default() }
    }

    fn situation<'a>(&'a self, host: Option<&'a Host>) -> Situation<'a> {
        Situation { lobby: &self.lobby, deals: &self.deals, timer: &self.timer, host }
    }

    pub fn view(&self, host: Option<&Host>, wording: &Wording, language: &str, visibility: Visibility) -> RoomView {
        RoomView::of(self.situation(host), self.setbacks.error(), wording, language, visibility)
    }

    pub fn seat_screen(
        &self,
        seat: &SeatToken,
        host: Option<&Host>,
        tutorials: &Tutorials,
        language: &str,
    ) -> SeatScreen {
        SeatScreen::of(self.situation(host), seat, tutorials, language)
    }

    /// The language of a player's phone, which is that of the sheet that they learn from.
    pub fn language_of<'a>(&'a self, phone: Option<PhoneId>, host: &'a Host) -> &'a str {
        self.lobby.sheets(host).language_of(phone)
    }

    /// The card game at the table outside the tournament, if one is being played.
    pub fn casual_game(&self) -> Option<CardGame> {
        self.deals.at(Place::Casual).map(|deal| deal.rules().card_game())
    }

    /// What a screen that asks to be a board is to show.
    pub fn pairing(&self, seat: &SeatToken) -> Option<Pairing> {
        self.lobby.pairings().of(seat).cloned()
    }
}
