//! Phones asking to join, and the leader letting them in, renaming them or sending them away.

use tablehop_host::{Host, HostError, PlayerKey};
use tablehop_tournament::{
    Command, ComparedName, Detail, Labels, Likeness, MAX_PLAYERS, Person, PlayerId, Presence, Refusal, Stage,
    TableNumber, When, likeness, recognise,
};

use super::{
    deals::Deals,
    lobby::{Caller, Enrolment, ListedName, Lobby, Mode, Phone},
};
use crate::{
    error::{LiveError, RoomError},
    table::{Occupant, PhoneId},
};

/// Has a phone ask to be admitted. Asking again changes the name, until the phone is admitted.
pub(super) fn join(
    lobby: &mut Lobby,
    caller: &Caller,
    picked: Option<PlayerId>,
    name: &str,
    host: Option<&Host>,
) -> Result<(), LiveError> {
    let known = lobby.admissions().phone_with(&caller.seat);
    if lobby.admissions().mode == Mode::Paper || known.is_some_and(|id| lobby.admissions().occupant(id).is_some()) {
        return Err(RoomError::NotAllowed.into());
    }
    if known.is_none() && lobby.admissions().phones.len() >= MAX_PLAYERS {
        lobby.revoke(|_, phone| !phone.admitted)?;
    }
    let mut phone = Phone { token: caller.seat.clone(), ..Phone::default() };
    if picked.is_none() {
        phone.name = checked(name)?;
        phone.typed = Some(phone.name.clone());
    }
    if let Some(id) = picked.or_else(|| listed_as(lobby, &phone.name, host?)) {
        let host = host.ok_or(Refusal::NoSuchPlayer { id })?;
        phone.player = Some(key_of(host, id)?);
        Labels::of(host.event()).get(id).clone_into(&mut phone.name);
    }
    lobby.change(|admissions| {
        // The id is new each time, so that the leader never admits a name other than the one on their screen.
        admissions.last_phone = admissions.last_phone.next();
        admissions.phones.retain(|&id, _| Some(id) != known);
        admissions.phones.insert(admissions.last_phone, phone);
    })
}

/// Whoever on the list has this name in full, or as the list shows it.
fn listed_as(lobby: &Lobby, name: &str, host: &Host) -> Option<PlayerId> {
    let typed = ComparedName::new(name, "");
    let is_label = |label: &str| likeness(&typed, &ComparedName::new(label, "")) == Likeness::Same;
    let by_label = || lobby.names().iter().find(|listed| is_label(&listed.label));
    let listed = recognise(host.event(), &[person(name)])[0].same.or_else(|| by_label().map(|listed| listed.id));
    listed.filter(|_| lobby.admissions().is_tournament())
}

/// The players whom an asking phone's name may mean, where it is nobody's exactly. Somebody who is on their own phone at
/// this moment is not meant.
pub(super) fn lookalikes(lobby: &Lobby, phone: &Phone, host: &Host) -> Vec<ListedName> {
    if phone.player.is_some() || !lobby.admissions().is_tournament() {
        return Vec::new();
    }
    let is_on_a_phone = |id| {
        let own = host.player_key(id).and_then(|key| lobby.admissions().phone_of(Occupant::Player(key)));
        own.is_some_and(|(_, own)| lobby.connections().is_connected(&own.token))
    };
    let is_offered = |id| lobby.names().iter().any(|listed| listed.id == id);
    let found = recognise(host.event(), &[person(&phone.name)]).remove(0);
    let meant = found.candidates().filter(|&id| is_offered(id) && !is_on_a_phone(id));
    meant.map(|id| ListedName { id, label: host.event().players[&id].person.full_name() }).collect()
}

/// Takes the leader's word for whom a typed name means. The phone is admitted, unless that player has one already.
pub(super) fn identify(lobby: &mut Lobby, id: PhoneId, player: PlayerId, host: &mut Host) -> Result<(), LiveError> {
    let asking = lobby.admissions().phones.get(&id).filter(|phone| !phone.admitted).ok_or(RoomError::NoSuchPhone)?;
    let name = Labels::of(host.event()).get(player).to_owned();
    let phone = Phone { player: Some(key_of(host, player)?), name, ..asking.clone() };
    let has_rival = lobby.rival_of(&phone).is_some();
    lobby.change(|admissions| _ = admissions.phones.insert(id, phone))?;
    if has_rival { Ok(()) } else { admit(lobby, id, None, Some(host)) }
}

/// Lets a phone in. `is_namesake` is the leader's word on whether it is another child's than an admitted phone of that
/// name.
pub(super) fn admit(
    lobby: &mut Lobby,
    id: PhoneId,
    is_namesake: Option<bool>,
    host: Option<&mut Host>,
) -> Result<(), LiveError> {
    let mut phone = lobby.admissions().phones.get(&id).cloned().ok_or(RoomError::NoSuchPhone)?;
    if lobby.admissions().occupant(id).is_some() {
        return Ok(());
    }
    if lobby.admissions().mode == Mode::Table
        && is_namesake == Some(false)
        && let Some((rival, _)) = lobby.rival_of(&phone)
    {
        return take_over(lobby, rival, id);
    }
    let mut inherited = None;
    let mut replaced = None;
    if lobby.admissions().mode != Mode::Table {
        let host = host.ok_or(RoomError::NoEvent)?;
        // Unless the leader says which it is, a name that is typed while its owner's phone is on is another child's.
        let is_rival_on =
            lobby.rival_of(&phone).is_some_and(|(_, rival)| lobby.connections().is_connected(&rival.token));
        if is_namesake.unwrap_or(phone.typed.is_some() && is_rival_on) && phone.arrival != Enrolment::Added {
            let listed = phone.player.take().and_then(|key| host.event().players.get(&key.id));
            phone.typed = phone.typed.or(listed.map(|player| player.person.first.clone()));
        }
        let player = enrol(host, &mut phone)?;
        // If what follows fails, trying again must not put them on the list a second time.
        lobby.change_unsaved(|admissions| _ = admissions.phones.insert(id, phone.clone()));
        let own_sheet = lobby.sheets(host).shown_to(&phone);
        if phone.arrival != Enrolment::Expected {
            settle_in(host, player.id, own_sheet.map(|sheet| sheet.table))?;
        }
        // Only a phone that is still admitted vouches for its player's sheet. One that the leader has
        // disconnected may have been somebody else's.
        if let Some((_, rival)) = lobby.rival_of(&phone).filter(|_| own_sheet.is_none()) {
            inherited = lobby.sheets(host).shown_to(rival);
            phone = Phone { read: rival.read, read_rules: rival.read_rules, ..phone };
        }
        phone.late = host.event().stage >= Stage::Collect;
        replaced = lobby.rival_of(&phone).map(|(_, rival)| rival.token.clone());
    }
    // In one save, or a second try would find no old phone to take the sheet from.
    lobby.change(|admissions| {
        admissions.phones.retain(|_, held| Some(&held.token) != replaced.as_ref());
        if let Some(sheet) = inherited {
            admissions.shown.entry(phone.token.clone()).or_default().push(sheet);
        }
        if phone.arrival == Enrolment::Added {
            admissions.unlisted.extend(phone.player);
        }
        admissions.phones.insert(id, Phone { admitted: true, ..phone });
    })
}

/// Gives a seat at the one table to a new phone. The seat belongs to a phone's id, so the new token goes under the old
/// id.
fn take_over(lobby: &mut Lobby, old: PhoneId, new: PhoneId) -> Result<(), LiveError> {
    lobby.change(|admissions| {
        if let (Some(new), Some(old)) = (admissions.phones.remove(&new), admissions.phones.get_mut(&old)) {
            old.token = new.token;
        }
    })
}

/// Revokes a phone's token. Somebody who came with this phone and has no seat yet goes with it, or a bot would sit down
/// in their name.
pub(super) fn send_away(lobby: &mut Lobby, id: PhoneId, host: Option<&mut Host>) -> Result<(), LiveError> {
    if let (Some(Occupant::Player(key)), Some(host)) = (lobby.admissions().occupant(id), host)
        && host.event().game().table_of(key.id).is_none()
        && host.event().stage != Stage::Talk
    {
        match lobby.admissions().phones[&id].arrival {
            Enrolment::Added => strike_off(host, key.id)?,
            Enrolment::Returned => mark_away(host, key.id)?,
            Enrolment::Expected => {}
        }
    }
    lobby.revoke(|other, _| other == id)
}

pub(super) fn remove_player(lobby: &mut Lobby, id: PlayerId, host: &mut Host) -> Result<(), LiveError> {
    let key = key_of(host, id)?;
    let phone = lobby.admissions().phone_of(Occupant::Player(key));
    let came_by_typing = phone.is_some_and(|(_, phone)| phone.arrival == Enrolment::Added);
    lobby.change(|admissions| admissions.unlisted.push(key))?;
    if came_by_typing { strike_off(host, id) } else { mark_away(host, id) }?;
    lobby.revoke(|_, phone| phone.player == Some(key))
}

pub(super) fn rename(
    lobby: &mut Lobby,
    deals: &mut Deals,
    id: PhoneId,
    name: &str,
    host: Option<&mut Host>,
) -> Result<(), LiveError> {
    let name = checked(name)?;
    if let (Occupant::Player(key), Some(host)) = (lobby.admissions().occupant(id).ok_or(RoomError::NoSuchPhone)?, host)
    {
        let Person { first, last, .. } = person(&name);
        return Ok(host.run(Command::Edit { id: key.id, details: vec![Detail::First(first), Detail::Last(last)] })?);
    }
    deals.rename_guest(Occupant::Guest(id), &name)?;
    lobby.change(|admissions| _ = admissions.phones.entry(id).and_modify(|phone| phone.name = name))
}

fn person(name: &str) -> Person {
    let (first, last) = tablehop_roster::split_name(name);
    Person { first, last, ..Person::default() }
}

fn checked(name: &str) -> Result<String, LiveError> {
    Ok(Person { first: name.to_owned(), ..Person::default() }.checked()?.first)
}

fn key_of(host: &Host, id: PlayerId) -> Result<PlayerKey, Refusal> {
    host.player_key(id).ok_or(Refusal::NoSuchPlayer { id })
}

/// Puts a phone's owner on the list if they are not, and at a table if they are not.
fn enrol(host: &mut Host, phone: &mut Phone) -> Result<PlayerKey, LiveError> {
    let when = if host.event().stage < Stage::Play { When::Now } else { When::NextGame };
    let Some(key) = phone.player else {
        host.run(Command::Add { person: person(phone.typed.as_ref().unwrap_or(&phone.name)), when })?;
        let id = *host.event().players.keys().next_back().expect("somebody was just added");
        phone.arrival = Enrolment::Added;
        return Ok(*phone.player.insert(key_of(host, id)?));
    };
    if key_of(host, key.id)? != key {
        return Err(RoomError::NoSuchPhone.into());
    }
    if matches!(host.event().players[&key.id].presence, Presence::Away | Presence::Observing) {
        host.run(Command::Return { id: key.id, when })?;
        phone.arrival = Enrolment::Returned;
    }
    Ok(key)
}

/// While setting up, seats everyone as a list would be. Later, somebody who has seen a sheet goes to its table.
fn settle_in(host: &mut Host, id: PlayerId, seen: Option<TableNumber>) -> Result<(), HostError> {
    let event = host.event();
    if event.stage == Stage::SetUp {
        return host.run(Command::Attend { ids: vec![id], here: true });
    }
    let most = *event.card_game().players().end();
    let has_room = |&number: &TableNumber| {
        let waiting = event.with_presence(Presence::Waiting { table: number }).count();
        event.game().table(number).is_some_and(|table| table.seated().count() + waiting < most)
    };
    let Some(table) = seen.filter(has_room) else { return Ok(()) };
    match host.run(Command::Move { id, table, anyway: true }) {
        Err(HostError::Rule(_)) => Ok(()),
        outcome => outcome,
    }
}

/// Takes a name off the list. Somebody who has played stays on it, as having left.
fn strike_off(host: &mut Host, id: PlayerId) -> Result<(), HostError> {
    match host.run(Command::Remove { id }) {
        Err(HostError::Rule(Refusal::HasPlayed { .. })) => mark_away(host, id),
        outcome => outcome,
    }
}

fn mark_away(host: &mut Host, id: PlayerId) -> Result<(), HostError> {
    match host.event().stage {
        _ if host.event().players.get(&id).is_some_and(|player| player.presence == Presence::Away) => Ok(()),
        Stage::SetUp => host.run(Command::Attend { ids: vec![id], here: false }),
        _ => host.run(Command::Leave { id }),
    }
}
