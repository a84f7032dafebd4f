//! Who may come into the room, who has, and who is connected.

mod admissions;
mod connections;
mod file;
mod links;
mod pairings;
mod reversals;
mod sheets;
mod tokens;

use chrono::TimeDelta;
use serde::Serialize;
use tablehop_host::{Host, RecordId, Revision, Time, Tracked};
use tablehop_tournament::{Alphabet, Labels, Player, PlayerId, Presence, RingNumber, Rings};
use ts_rs::TS;

pub(super) use self::{
    admissions::{Admissions, Enrolment, OccupantId, Phone, ShownSheet},
    connections::RESTART_GRACE,
    file::AdmissionsFile,
    sheets::{Sheets, table_to_join},
};
pub use self::{
    admissions::{LinkKind, Mode},
    links::{Endpoint, LastServed, Link},
    pairings::Pairing,
    tokens::{LinkToken, SeatToken, ServerKey},
};
use self::{connections::Connections, links::Links, pairings::Pairings};
use super::timer::Timer;
use crate::{
    error::{LiveError, RoomError},
    table::PhoneId,
};

/// How long the first phone may take to get through before the leader is warned. It is long enough to scan a code.
const FIRST_PHONE_PATIENCE: TimeDelta = TimeDelta::seconds(45);

/// The tokens that a connection came with. What they are good for is looked up afresh each time.
#[derive(Clone)]
pub struct Caller {
    pub link: LinkToken,
    pub seat: SeatToken,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Leader,
    /// A helper, who may have a link for only one ring.
    Helper(Option<RingNumber>),
    Board,
    /// A screen that has opened the bare address, and may become a board.
    Pairing,
    /// A player's phone. It has no id until it asks to join.
    Seat(Option<PhoneId>),
}

/// A name that a joining phone can pick.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ListedName {
    pub id: PlayerId,
    pub label: String,
}

/// Whether phones get through to this computer.
#[derive(Clone, Copy, PartialEq)]
enum Reachability {
    Unknown,
    /// No phone has for a while, as when a firewall is in the way.
    Doubtful,
    Proven,
}

pub(super) struct Lobby {
    pub file: AdmissionsFile,
    admissions: Tracked<Admissions>,
    links: Links,
    connections: Connections,
    pairings: Tracked<Pairings>,
    reachability: Tracked<Reachability>,
    /// The admissions have changed with the journal, and their file has yet to follow.
    is_unsaved: bool,
    deserted_since: Option<Time>,
    /// The room has been deserted for longer than phones take to come back after a reload or a restart.
    is_abandoned: Tracked<bool>,
    names: Vec<ListedName>,
    /// The event's rings, if it has several.
    rings: Vec<RingNumber>,
    /// The revision of the event that `names`, `rings` and the phones have caught up with.
    followed: Option<Revision>,
}

impl Lobby {
    pub fn new(file: AdmissionsFile, admissions: Admissions, now: Time) -> Self {
        Self {
            file,
            admissions: Tracked::new(admissions),
            links: Links::default(),
            connections: Connections::new(now),
            pairings: Tracked::default(),
            reachability: Tracked::new(Reachability::Unknown),
            is_unsaved: false,
            deserted_since: None,
            is_abandoned: Tracked::default(),
            names: Vec::new(),
            rings: Vec::new(),
            followed: None,
        }
    }

    pub fn admissions(&self) -> &Admissions {
        &self.admissions
    }

    pub fn links(&self) -> &Links {
        &self.links
    }

    pub fn connections(&self) -> &Connections {
        &self.connections
    }

    pub fn pairings(&self) -> &Pairings {
        &self.pairings
    }

    pub fn names(&self) -> &[ListedName] {
        &self.names
    }

    pub fn sheets<'a>(&'a self, host: &'a Host) -> Sheets<'a> {
        Sheets { admissions: &self.admissions, host }
    }

    pub fn revision(&self) -> Revision {
        let notices = [self.reachability.revision(), self.is_abandoned.revision()];
        [self.admissions.revision(), self.pairings.revision()].into_iter().chain(notices).sum()
    }

    /// Changes the admissions. They are saved first, so nothing changes if that fails.
    pub fn change(&mut self, change: impl FnOnce(&mut Admissions)) -> Result<(), LiveError> {
        let mut changed = self.admissions.clone();
        change(&mut changed);
        self.file.save(&changed)?;
        *self.admissions.edit() = changed;
        self.is_unsaved = false;
        self.links.follow(&self.admissions, &self.rings);
        Ok(())
    }

    /// Makes the change that goes with a step which the journal has taken. Undo and Redo then reach it too.
    pub fn change_with(&mut self, step: RecordId, change: impl FnOnce(&mut Admissions)) {
        self.admissions.edit().change_with(step, change);
        self.is_unsaved = true;
    }

    /// Pauses the room because of something that the journal has done.
    pub fn pause(&mut self) {
        self.admissions.edit().paused = true;
        self.is_unsaved = true;
    }

    /// Saves what has changed with the journal.
    pub fn save(&mut self) -> Result<(), LiveError> {
        if self.is_unsaved {
            self.file.save(&self.admissions)?;
            self.is_unsaved = false;
        }
        Ok(())
    }

    /// Takes these phones' tokens away.
    pub fn revoke(&mut self, is_unwanted: impl Fn(PhoneId, &Phone) -> bool) -> Result<(), LiveError> {
        if !self.admissions.phones.iter().any(|(&id, phone)| is_unwanted(id, phone)) {
            return Ok(());
        }
        self.change(|admissions| admissions.phones.retain(|&id, phone| !is_unwanted(id, phone)))
    }

    pub fn serve_at(&mut self, endpoint: Endpoint) -> Result<(), LiveError> {
        self.links = Links::at(endpoint.clone());
        self.change(|admissions| {
            admissions.port = Some(endpoint.address.port());
            admissions.key = Some(endpoint.key);
        })
    }

    /// Lets a connection in. A phone whose seat token is unknown is given a new one. One that has seen a sheet, or
    /// has been sent away, stays known.
    pub fn connect(&mut self, link: LinkToken, seat: Option<SeatToken>, now: Time) -> Result<Caller, RoomError> {
        let is_known = |seat: &SeatToken| {
            self.admissions.phone_with(seat).is_some()
                || self.admissions.shown.contains_key(seat)
                || self.admissions.sent_away.contains(seat)
                || self.pairings.of(seat).is_some()
        };
        let seat = seat.filter(is_known).unwrap_or_else(SeatToken::draw);
        self.connections.add(&seat);
        if link.0.is_empty() && self.admissions.phone_with(&seat).is_none() {
            self.pairings.edit().connect(&seat);
        }
        let caller = Caller { link, seat };
        if let Err(refusal) = self.role(&caller) {
            self.disconnect(&caller, now);
            return Err(refusal);
        }
        Ok(caller)
    }

    pub fn disconnect(&mut self, Caller { seat, .. }: &Caller, now: Time) {
        self.connections.remove(seat);
        if self.connections.is_connected(seat) {
            return;
        }
        if self.admissions.phone_with(seat).is_some() {
            self.connections.note_dropped(seat, now);
        }
        if self.pairings.of(seat).is_some() {
            self.pairings.edit().disconnect(seat);
        }
    }

    pub fn role(&self, Caller { link, seat }: &Caller) -> Result<Role, RoomError> {
        if let Some((&ring, _)) = self.admissions.ring_tokens.iter().find(|(_, token)| *token == link) {
            return Ok(Role::Helper(Some(ring)));
        }
        let kind = self.admissions.tokens.iter().find(|(_, token)| *token == link).map(|(kind, _)| kind);
        match (kind, self.admissions.phone_with(seat)) {
            (Some(LinkKind::Leader), _) => Ok(Role::Leader),
            (Some(LinkKind::Helper), _) => Ok(Role::Helper(None)),
            (Some(LinkKind::Board), _) => Ok(Role::Board),
            (_, Some(phone)) => Ok(Role::Seat(Some(phone))),
            (Some(LinkKind::Join), None) => Ok(Role::Seat(None)),
            (None, None) if link.0.is_empty() && self.pairings.of(seat).is_some() => Ok(Role::Pairing),
            (_, None) => Err(RoomError::NotAllowed),
        }
    }

    pub fn confirm_pairing(&mut self, code: u16) -> Result<(), RoomError> {
        let board = self.links.all().iter().find(|link| link.kind == LinkKind::Board).ok_or(RoomError::NoSuchScreen)?;
        self.pairings.edit().confirm(code, board)
    }

    /// The admitted phone of the person whom this one asks to be. Of several, it is one that is not connected.
    pub fn rival_of(&self, phone: &Phone) -> Option<(PhoneId, &Phone)> {
        let admissions = self.admissions();
        let is_rival = |(id, other): &(PhoneId, &Phone)| {
            admissions.occupant(*id).is_some() && other.token != phone.token && admissions.is_same_person(phone, other)
        };
        let rivals = admissions.phones.iter().map(|(&id, other)| (id, other)).filter(is_rival);
        rivals.min_by_key(|(_, rival)| self.connections.is_connected(&rival.token))
    }

    pub fn note_reached(&mut self) {
        self.reachability.set(Reachability::Proven);
    }

    pub fn wait_for_first_phone(&mut self, timer: &Timer) {
        let deadline = self.connections.awaited_since() + FIRST_PHONE_PATIENCE;
        if *self.reachability == Reachability::Unknown && timer.has_reached(deadline) {
            self.reachability.set(Reachability::Doubtful);
        }
    }

    /// Whether the phones have been on for a while, and none has got through.
    pub fn is_unreached(&self) -> bool {
        *self.reachability == Reachability::Doubtful
    }

    /// Whether no player's phone is there, as when the network fails. Bots must not play the tournament out by
    /// themselves.
    pub fn is_deserted(&self) -> bool {
        let is_there =
            |phone: &Phone| phone.admitted && phone.player.is_some() && self.connections.is_connected(&phone.token);
        self.admissions.is_tournament() && !self.admissions.phones.values().any(is_there)
    }

    /// Whether no time runs at any table.
    pub fn stands_still(&self) -> bool {
        self.admissions.paused || self.is_deserted()
    }

    pub fn is_abandoned(&self) -> bool {
        *self.is_abandoned
    }

    /// Tells whether the first phone has just come back to a deserted room. The others are then waited for afresh.
    pub fn check_for_return(&mut self, timer: &Timer) -> bool {
        let was_deserted = self.deserted_since.is_some();
        self.deserted_since = self.is_deserted().then(|| self.deserted_since.unwrap_or(timer.now));
        self.is_abandoned.set(self.deserted_since.is_some_and(|since| timer.has_reached(since + RESTART_GRACE)));
        let has_returned = was_deserted && self.deserted_since.is_none();
        if has_returned {
            self.connections.await_all(timer.now);
        }
        has_returned
    }

    /// Follows the journal's undos and redos, and takes over the event's names.
    pub fn follow_journal(&mut self, host: &Host) {
        if self.followed.replace(host.revision()) == Some(host.revision()) {
            return;
        }
        self.is_unsaved |= self.admissions.edit().follow_steps(host);
        let event = host.event();
        self.follow_rings(&event.rings());
        let labels = Labels::of(event);
        // Players who have a phone are listed too, for whoever has lost theirs.
        let is_listed = |player: &&Player| {
            player.presence != Presence::Away
                || host.player_key(player.id).is_none_or(|key| !self.admissions.unlisted.contains(&key))
        };
        let listed = Alphabet::of(event).sorted(event.players.values().filter(is_listed));
        self.names =
            listed.iter().map(|&Player { id, .. }| ListedName { id: *id, label: labels.get(*id).into() }).collect();

        for phone in self.admissions.edit().phones.values_mut() {
            if let Some(key) = phone.player {
                labels.get(key.id).clone_into(&mut phone.name);
            }
        }
    }

    /// Gives each of several rings a helper's link. A ring that goes keeps its token, since Undo may bring it back.
    fn follow_rings(&mut self, rings: &Rings) {
        self.rings = rings.numbers().filter(|_| rings.are_several()).collect();
        for &ring in &self.rings {
            if !self.admissions.ring_tokens.contains_key(&ring) {
                self.admissions.edit().ring_tokens.insert(ring, LinkToken::draw());
                self.is_unsaved = true;
            }
        }
        self.links.follow(&self.admissions, &self.rings);
    }

    /// Notes the sheet of each phone that may read one. Only a sheet that has been noted is ever shown.
    pub fn hand_out_sheets(&mut self, host: &Host) -> Result<(), LiveError> {
        let owed = self.sheets(host).owed();
        if owed.is_empty() {
            return Ok(());
        }
        self.change(|admissions| {
            for (token, sheet) in owed {
                admissions.shown.entry(token).or_default().push(sheet);
            }
        })
    }

    /// Notes which phones are done with their sheets, so that neither an Undo nor joining again gives them back.
    pub fn collect_sheets(&mut self, host: &Host) -> Result<(), LiveError> {
        let due = self.sheets(host).to_collect();
        if due.is_empty() {
            return Ok(());
        }
        self.change(|admissions| {
            let seen = admissions.shown.iter_mut().filter(|(token, _)| due.contains(token));
            seen.flat_map(|(_, sheets)| sheets).for_each(|sheet| sheet.is_collected = true);
        })
    }

    /// Notes that a phone's owner has read the sheet that it shows.
    pub fn note_read(&mut self, id: PhoneId, host: &Host) -> Result<(), LiveError> {
        let phone = self.admissions.phones[&id].clone();
        let Some(sheet) = self.sheets(host).in_hand(&phone) else { return Ok(()) };
        self.change(|admissions| admissions.note_read(&phone.token, sheet.table, sheet.rules))
    }
}
