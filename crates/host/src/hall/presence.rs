//! Who a connection is, where they sit, and whether they are there.

use tablehop_games::Seat;
use tablehop_tournament::{Event, TableNumber};

use super::{
    GRACE, Hall, LinkKind, PhoneRequest,
    books::{Mode, Phone, PhoneId, Who, token},
    live::{Live, Minder},
};

/// A phone that has been gone for this many milliseconds is played for by a bot.
const GONE: f64 = 20_000.0;

/// The tokens that a connection came with. What they are good for is looked up afresh each time.
#[derive(Clone)]
pub struct Caller {
    link: String,
    pub seat: String,
}

impl Caller {
    /// The token in whose name a request is made.
    pub fn token_for(&self, request: &PhoneRequest) -> &str {
        use PhoneRequest::*;
        if matches!(request, Enter(_) | Lead { .. } | Clock { .. } | Hall { .. }) { &self.link } else { &self.seat }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Leader,
    Helper,
    Board,
    /// With no phone, it has not asked to join yet.
    Seat(Option<PhoneId>),
}

impl Hall {
    /// A connection begins. A phone whose seat token is unknown is given a new one.
    pub fn greet(&mut self, link: String, seat: Option<String>) -> Option<Caller> {
        let seat = seat.filter(|seat| self.phone_with(seat).is_some()).unwrap_or_else(token);
        *self.present.entry(seat.clone()).or_default() += 1;
        let caller = Caller { link, seat };
        if self.role(&caller).is_none() {
            self.part(&caller);
            return None;
        }
        Some(caller)
    }

    pub fn part(&mut self, Caller { seat, .. }: &Caller) {
        if let Some(count) = self.present.remove(seat).filter(|&count| count > 1) {
            self.present.insert(seat.clone(), count - 1);
        } else if self.phone_with(seat).is_some() {
            self.went.insert(seat.clone(), self.now);
        }
    }

    pub(super) fn phone_with(&self, token: &str) -> Option<PhoneId> {
        self.books.phones.iter().find(|(_, phone)| phone.token == token).map(|(&id, _)| id)
    }

    pub fn role(&self, Caller { link, seat }: &Caller) -> Option<Role> {
        match self.books.tokens.iter().find(|(_, token)| *token == link).map(|(kind, _)| kind) {
            Some(LinkKind::Leader) => Some(Role::Leader),
            Some(LinkKind::Helper) => Some(Role::Helper),
            Some(LinkKind::Board) => Some(Role::Board),
            join => {
                let phone = self.phone_with(seat);
                (phone.is_some() || (join.is_some() && self.present.contains_key(seat))).then_some(Role::Seat(phone))
            }
        }
    }

    /// What an admitted phone stands for at a table.
    pub(super) fn who(&self, id: PhoneId) -> Option<Who> {
        let phone = self.books.phones.get(&id).filter(|phone| phone.admitted)?;
        if self.books.mode == Mode::Table { Some(Who::Phone(id)) } else { phone.player.map(Who::Player) }
    }

    pub(super) fn phone_of(&self, who: Who) -> Option<(PhoneId, &Phone)> {
        let is_theirs = |(id, phone): &(PhoneId, &Phone)| {
            phone.admitted && (who == Who::Phone(*id) || phone.player.map(Who::Player) == Some(who))
        };
        self.books.phones.iter().map(|(&id, phone)| (id, phone)).find(is_theirs)
    }

    pub(super) fn seat_of(&self, id: PhoneId, event: Option<&Event>) -> Option<(&Live, Seat)> {
        let who = self.who(id)?;
        let table = if let Who::Player(player) = who { event?.game().table_of(player)?.number } else { 0 };
        let live = self.tables.get(&table)?;
        Some((live, live.deal.chairs.iter().position(|chair| chair.who == who)?))
    }

    pub(super) fn minder(&self, who: Who, table: TableNumber, event: Option<&Event>) -> Minder {
        let sits_here = |player| {
            event.and_then(|event| event.game().table(table)).is_some_and(|t| t.seated().any(|id| id == player))
        };
        let has_left = matches!(who, Who::Player(player) if !sits_here(player));
        let Some((_, phone)) = self.phone_of(who).filter(|_| !has_left && !self.books.benched.contains(&who)) else {
            return Minder::Bot;
        };
        match self.went.get(&phone.token).copied().unwrap_or(self.opened + GRACE) {
            _ if self.present.contains_key(&phone.token) => Minder::Person,
            went if self.now < went + GONE => Minder::Dropped(went),
            _ => Minder::Bot,
        }
    }

    /// No player's phone is there, as when the network fails. Bots must not play the tournament out by themselves.
    pub fn is_deserted(&self) -> bool {
        let is_there =
            |phone: &Phone| phone.admitted && phone.player.is_some() && self.present.contains_key(&phone.token);
        self.is_tournament() && !self.books.phones.values().any(is_there)
    }
}
