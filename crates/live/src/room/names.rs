//! The names on the phones, which follow the event's list.

use tablehop_host::Host;
use tablehop_tournament::{Alphabet, Command, Detail, Labels, Person, Player, Presence};

use super::{deal::Place, state::Room};
use crate::{
    error::{LiveError, RoomError},
    table::{Occupant, PhoneId},
};

pub(super) fn person(name: &str) -> Person {
    let (first, last) = tablehop_roster::split_name(name);
    Person { first, last, ..Person::default() }
}

pub(super) fn checked(name: &str) -> Result<String, LiveError> {
    Ok(Person { first: name.to_owned(), ..Person::default() }.checked()?.first)
}

impl Room {
    pub(super) fn follow_names(&mut self, host: &Host) {
        let event = host.event();
        let labels = Labels::of(event);
        // Those who have a phone are listed too, for whoever has lost theirs.
        let is_listed = |player: &&Player| {
            player.presence != Presence::Away
                || host.player_key(player.id).is_none_or(|key| !self.admissions.unlisted.contains(&key))
        };
        let listed = Alphabet::of(event).sorted(event.players.values().filter(is_listed));
        self.names = listed.iter().map(|player| (player.id, labels.get(player.id).to_owned())).collect();

        let phones = self.admissions.phones.values_mut().map(|phone| (phone.player, &mut phone.name));
        let seats = self.deals.values_mut().flat_map(|deal| &mut deal.saved.table.seats).map(|seat| {
            let player = if let Occupant::Player(key) = seat.occupant { Some(key) } else { None };
            (player, &mut seat.name)
        });
        for (player, name) in phones.chain(seats) {
            if let Some(key) = player.filter(|&key| host.player_key(key.id) == Some(key)) {
                labels.get(key.id).clone_into(name);
            }
        }
    }

    pub(super) fn rename(&mut self, id: PhoneId, name: &str, host: Option<&mut Host>) -> Result<(), LiveError> {
        let name = checked(name)?;
        if let (Occupant::Player(key), Some(host)) = (self.admissions.occupant(id).ok_or(RoomError::NoSuchPhone)?, host)
        {
            let Person { first, last, .. } = person(&name);
            return Ok(host.run(Command::Edit { id: key.id, details: vec![Detail::First(first), Detail::Last(last)] })?);
        }
        if let Some(deal) = self.deals.get_mut(&Place::Casual)
            && let Some(seat) = deal.table().seat_of(Occupant::Guest(id))
        {
            deal.saved.table.seats[seat].name.clone_from(&name);
            self.store.save_deal(&deal.saved)?;
        }
        self.change_admissions(|admissions| _ = admissions.phones.entry(id).and_modify(|phone| phone.name = name))
    }
}
