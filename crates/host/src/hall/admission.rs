//! Phones asking to join, and the leader letting them in, seating them or sending them away.

use tablehop_games::bots::Level;
use tablehop_tournament::{
    Alphabet, Command, Event, Labels, MAX_PLAYERS, Person, PlayerId, Presence, Refusal, Stage, When, recognise,
};

use super::{
    Caller, Hall, PhoneError,
    books::{Chair, Deal, Mode, Phone, PhoneId, Who},
    live::Live,
};
use crate::{Fault, FileError, Host, choices::Choices};

impl Hall {
    /// Asking again changes the name, until the phone is admitted.
    pub fn join(
        &mut self,
        caller: &Caller,
        player: Option<PlayerId>,
        name: String,
        event: Option<&Event>,
    ) -> Result<(), Fault> {
        let known = self.phone_with(&caller.seat);
        if self.books.mode == Mode::Paper || known.is_some_and(|id| self.who(id).is_some()) {
            return Err(PhoneError::NotAllowed.into());
        }
        if known.is_none() && self.books.phones.len() >= MAX_PLAYERS {
            self.forget(|_, phone| !phone.admitted)?;
        }
        // A name that is typed in full may be on the list all the same.
        let typed = |event| recognise(event, &[person(&name)])[0];
        let player = player.or_else(|| event.filter(|_| self.books.mode == Mode::Tournament).and_then(typed));
        let name = match player {
            Some(id) => {
                let event =
                    event.filter(|event| event.players.contains_key(&id)).ok_or(Refusal::NoSuchPlayer { id })?;
                Labels::of(event).get(id).to_owned()
            }
            None => Person { first: name, ..Person::default() }.checked()?.first,
        };
        let phone = Phone { token: caller.seat.clone(), name, player, admitted: false, read: None, late: false };
        self.amend(|books| {
            books.last_phone += 1;
            // The id is new each time, so that the leader never admits a name other than the one on their screen.
            books.phones.retain(|&id, _| Some(id) != known);
            books.phones.insert(books.last_phone, phone);
        })
    }

    pub(super) fn admit(&mut self, ids: &[PhoneId], mut host: Option<&mut Host>) -> Result<(), Fault> {
        for &id in ids {
            let mut phone = self.books.phones.get(&id).cloned().ok_or(PhoneError::NoSuchPhone)?;
            if self.who(id).is_some() {
                continue;
            }
            if self.books.mode != Mode::Table {
                let host = host.as_deref_mut().ok_or(FileError::NoEvent)?;
                let player = enrol(host, &phone)?;
                // A new phone takes the place of the one that they had, and need not read the sheet again.
                let earlier = self.phone_of(Who::Player(player)).map(|(_, phone)| phone.clone());
                let is_late = host.event().stage >= Stage::Collect && !self.books.had_a_phone.contains(&player);
                phone.late = earlier.as_ref().map_or(is_late, |earlier| earlier.late);
                (phone.player, phone.read) = (Some(player), earlier.and_then(|earlier| earlier.read));
                self.forget(|other, held| other != id && held.admitted && held.player == Some(player))?;
            }
            self.amend(|books| {
                books.had_a_phone.extend(phone.player);
                books.phones.insert(id, Phone { admitted: true, ..phone });
            })?;
        }
        Ok(())
    }

    /// Revokes these phones' tokens.
    pub(super) fn forget(&mut self, unwanted: impl Fn(PhoneId, &Phone) -> bool) -> Result<(), Fault> {
        let phones = self.books.phones.iter().filter(|(id, phone)| unwanted(**id, phone));
        let tokens: Vec<String> = phones.map(|(_, phone)| phone.token.clone()).collect();
        if !tokens.is_empty() {
            self.amend(|books| books.phones.retain(|_, phone| !tokens.contains(&phone.token)))?;
            self.present.retain(|token, _| !tokens.contains(token));
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, id: PlayerId, host: &mut Host) -> Result<(), Fault> {
        let is_set_up = host.event().stage == Stage::SetUp;
        host.run(if is_set_up { Command::Attend { ids: vec![id], here: false } } else { Command::Leave { id } })?;
        self.forget(|_, phone| phone.player == Some(id))
    }

    pub(super) fn deal_the_table(
        &mut self,
        mut choices: Choices,
        phones: &[Option<PhoneId>],
        language: &str,
    ) -> Result<(), Fault> {
        if self.books.mode != Mode::Table || phones.len() != choices.sitters.len() {
            return Err(PhoneError::NotAllowed.into());
        }
        let mut chairs: Vec<Chair> = Vec::new();
        for (sitter, phone) in choices.sitters.iter_mut().zip(phones) {
            let is_free = |who: &Who| chairs.iter().all(|chair| chair.who != *who);
            let who = phone.map_or(Some(Who::Bot), |id| self.who(id).filter(is_free)).ok_or(PhoneError::NoSuchPhone)?;
            *sitter = sitter.clone().checked()?;
            chairs.push(Chair { who, name: sitter.name.clone(), level: sitter.bot.unwrap_or(Level::Easy) });
        }
        let play = choices.deal(&Alphabet::new(language))?;
        let deal = Deal { serial: rand::random(), table: 0, game: 0, chairs, setup: play.setup().clone() };
        self.replace_table(0, Some(Live::new(deal, play, self.now)))
    }
}

fn person(name: &str) -> Person {
    let (first, last) = tablehop_roster::split_name(name);
    Person { first, last, ..Person::default() }
}

/// Puts a phone's owner on the list if they are not, and at a table if they are not.
fn enrol(host: &mut Host, phone: &Phone) -> Result<PlayerId, Fault> {
    let stage = host.event().stage;
    let when = if stage < Stage::Play { When::Now } else { When::NextGame };
    let Some(id) = phone.player else {
        host.run(Command::Add { person: person(&phone.name), when })?;
        return Ok(*host.event().players.keys().next_back().expect("somebody was just added"));
    };
    let presence = host.event().players.get(&id).ok_or(Refusal::NoSuchPlayer { id })?.presence;
    if matches!(presence, Presence::Away | Presence::Observing) {
        host.run(Command::Return { id, when })?;
    }
    Ok(id)
}
