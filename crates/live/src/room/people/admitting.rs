//! The leader letting phones in.

use tablehop_host::{Decision, EditKind, Host, HostError};
use tablehop_tournament::{Command, Labels, PlayerId, Presence, Stage, TableNumber, When};

use super::joining::{key_of, person};
use crate::{
    error::{LiveError, RoomError},
    room::{
        deals::{Deals, Place},
        lobby::{Enrolment, Lobby, Mode, Phone, ShownSheet},
    },
    table::{Occupant, PhoneId},
};

/// A phone that is about to be admitted to the tournament.
struct Entrant {
    id: PhoneId,
    phone: Phone,
    /// The admitted phone whose place it takes.
    replaces: Option<PhoneId>,
    /// The sheet that it has seen, or else takes over from that phone.
    sheet: Option<ShownSheet>,
}

/// Lets phones in. `is_namesake` is the leader's word on whether they are other children's than the admitted phones of
/// those names.
pub(crate) fn admit(
    lobby: &mut Lobby,
    deals: &Deals,
    ids: &[PhoneId],
    is_namesake: Option<bool>,
    host: Option<&mut Host>,
) -> Result<(), LiveError> {
    let admissions = lobby.admissions();
    let mut asking: Vec<(PhoneId, Phone)> = Vec::new();
    for &id in ids.iter().filter(|&&id| admissions.occupant(id).is_none()) {
        match admissions.phones.get(&id).filter(|phone| lobby.connections().is_connected(&phone.token)) {
            // Of two who ask for one name, the second is left for the leader to look at.
            Some(phone) if asking.iter().any(|(_, other)| admissions.is_same_person(phone, other)) => {}
            Some(phone) => asking.push((id, phone.clone())),
            // One who has just gone, or changed their name, must not keep the rest of a list out.
            None if ids.len() > 1 => {}
            None => return Err(RoomError::NoSuchPhone.into()),
        }
    }
    if admissions.mode == Mode::Table {
        return asking.iter().try_for_each(|(id, phone)| admit_to_one_table(lobby, deals, *id, phone, is_namesake));
    }
    let host = host.ok_or(RoomError::NoEvent)?;
    let entrants = asking.into_iter().map(|(id, phone)| Entrant::of(id, phone, is_namesake, lobby, host)).collect();
    enter(entrants, lobby, host)
}

/// Takes the leader's word for whom a typed name means. The phone is admitted, unless that player has one already.
pub(crate) fn identify(lobby: &mut Lobby, id: PhoneId, player: PlayerId, host: &mut Host) -> Result<(), LiveError> {
    let asking = lobby.admissions().phones.get(&id).filter(|phone| !phone.admitted).ok_or(RoomError::NoSuchPhone)?;
    let name = Labels::of(host.event()).get(player).to_owned();
    let phone = Phone { player: Some(key_of(host, player)?), name, ..asking.clone() };
    if lobby.rival_of(&phone).is_some() {
        return lobby.change(|admissions| _ = admissions.phones.insert(id, phone));
    }
    enter(vec![Entrant::of(id, phone, None, lobby, host)], lobby, host)
}

/// A seat at the one table belongs to a phone's id, so a child's new phone puts its token under the old id.
fn admit_to_one_table(
    lobby: &mut Lobby,
    deals: &Deals,
    id: PhoneId,
    phone: &Phone,
    is_namesake: Option<bool>,
) -> Result<(), LiveError> {
    let admissions = lobby.admissions();
    let admitted = Phone { admitted: true, ..phone.clone() };
    let replaced = lobby.rival_of(phone).filter(|_| is_namesake == Some(false));
    let taken_over = replaced.map(|(old_id, old)| (old_id, Phone { token: phone.token.clone(), ..old.clone() }));
    // The seat of somebody whose phone was disconnected is kept under their name.
    let seats = deals.at(Place::Casual).into_iter().flat_map(|deal| &deal.table().seats);
    let mut own_seats =
        seats.filter(|seat| admissions.is_same_person(phone, &Phone { name: seat.name.clone(), ..Phone::default() }));
    let vacant = own_seats.find_map(|seat| match seat.occupant {
        Occupant::Guest(old_id) if !admissions.phones.contains_key(&old_id) => Some(old_id),
        _ => None,
    });
    let (seat_id, admitted) = taken_over.unwrap_or((vacant.unwrap_or(id), admitted));
    lobby.change(|admissions| {
        admissions.phones.remove(&id);
        admissions.send_away(|other, _| other == seat_id);
        admissions.phones.insert(seat_id, admitted);
    })
}

impl Entrant {
    fn of(id: PhoneId, mut phone: Phone, is_namesake: Option<bool>, lobby: &Lobby, host: &Host) -> Self {
        // Unless the leader says which it is, a name that is typed while its owner's phone is on is another child's.
        let is_rival_on =
            lobby.rival_of(&phone).is_some_and(|(_, rival)| lobby.connections().is_connected(&rival.token));
        if is_namesake.unwrap_or(phone.typed.is_some() && is_rival_on) {
            let listed = phone.player.take().and_then(|key| host.event().players.get(&key.id));
            phone.typed = phone.typed.or(listed.map(|player| player.person.first.clone()));
        }
        let rival = lobby.rival_of(&phone).filter(|_| phone.player.is_some());
        // Only a phone that is still admitted vouches for its player's sheet. One that the leader has disconnected may
        // have been somebody else's.
        let sheets = lobby.sheets(host);
        let sheet = sheets.shown_to(&phone).or_else(|| sheets.shown_to(rival?.1));
        Self { id, replaces: rival.map(|(id, _)| id), sheet, phone }
    }

    /// Puts the phone's owner on the list if they are not, and at a table if they are not.
    fn enrol(&mut self, decision: &mut Decision) -> Result<PlayerId, HostError> {
        let when = if decision.event().stage < Stage::Play { When::Now } else { When::NextGame };
        let is_absent = |id| {
            let player = decision.event().players.get(&id);
            player.is_none_or(|player| matches!(player.presence, Presence::Away | Presence::Observing))
        };
        let id = match self.phone.player {
            Some(key) if !is_absent(key.id) => return Ok(key.id),
            Some(key) => {
                decision.run(Command::Return { id: key.id, when })?;
                self.phone.arrival = Enrolment::Returned;
                key.id
            }
            None => {
                let name = self.phone.typed.as_ref().unwrap_or(&self.phone.name);
                decision.run(Command::Add { person: person(name), when })?;
                self.phone.arrival = Enrolment::Added;
                *decision.event().players.keys().next_back().expect("somebody was just added")
            }
        };
        settle_in(decision, id, self.sheet.map(|sheet| sheet.table))?;
        Ok(id)
    }
}

fn enter(mut entrants: Vec<Entrant>, lobby: &mut Lobby, host: &mut Host) -> Result<(), LiveError> {
    if entrants.is_empty() {
        return Ok(());
    }
    let (step, players) = host.decide(EditKind::Admission, |decision| {
        let players = entrants.iter_mut().map(|entrant| entrant.enrol(decision)).collect::<Result<Vec<_>, _>>()?;
        players.iter().for_each(|&id| decision.concerns(id));
        Ok(players)
    })?;
    lobby.change_with(step, |admissions| {
        for (Entrant { id, mut phone, replaces, sheet }, player) in entrants.into_iter().zip(players) {
            admissions.send_away(|other, _| Some(other) == replaces);
            let seen = admissions.shown.entry(phone.token.clone()).or_default();
            seen.extend(sheet.filter(|sheet| !seen.contains(sheet)));
            phone.player = host.player_key(player);
            phone.admitted = true;
            phone.late = host.event().stage >= Stage::Collect && !sheet.is_some_and(|sheet| sheet.is_read);
            if phone.arrival == Enrolment::Added {
                admissions.unlisted.extend(phone.player);
            }
            admissions.phones.insert(id, phone);
        }
    });
    Ok(())
}

/// While setting up, seats everyone as a list would be. Later, somebody who has seen a sheet goes to its table.
pub(super) fn settle_in(decision: &mut Decision, id: PlayerId, seen: Option<TableNumber>) -> Result<(), HostError> {
    let event = decision.event();
    if event.stage == Stage::SetUp {
        return decision.run(Command::Attend { ids: vec![id], here: true });
    }
    let most = *event.card_game().players().end();
    let has_room = |&number: &TableNumber| {
        let waiting = event.with_presence(Presence::Waiting { table: number }).count();
        event.game().table(number).is_some_and(|table| table.seated().count() + waiting < most)
    };
    let Some(table) = seen.filter(has_room) else { return Ok(()) };
    match decision.run(Command::Move { id, table, anyway: true }) {
        Err(HostError::Rule(_)) => Ok(()),
        outcome => outcome,
    }
}
