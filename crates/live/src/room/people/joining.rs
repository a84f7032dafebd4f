//! A phone asking to join, and whom on the list its name may mean.

use tablehop_host::{Host, PlayerKey};
use tablehop_tournament::{
    ComparedName, Labels, Likeness, MAX_PLAYERS, Person, PlayerId, Refusal, likeness, recognise,
};

use crate::{
    error::{LiveError, RoomError},
    room::lobby::{Caller, Lobby, Mode, Phone},
    table::Occupant,
};

/// Has a phone ask to be admitted. Asking again changes the name, until the phone is admitted.
pub(crate) fn join(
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
        admissions.sent_away.remove(&phone.token);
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
/// this moment is not meant. Somebody who was removed may be, though only the leader is to be shown their name.
pub(crate) fn lookalikes(lobby: &Lobby, phone: &Phone, host: &Host) -> Vec<PlayerId> {
    if phone.player.is_some() || !lobby.admissions().is_tournament() {
        return Vec::new();
    }
    let is_on_a_phone = |id| {
        let own = host.player_key(id).and_then(|key| lobby.admissions().phone_of(Occupant::Player(key)));
        own.is_some_and(|(_, own)| lobby.connections().is_connected(&own.token))
    };
    let found = recognise(host.event(), &[person(&phone.name)]).remove(0);
    found.candidates().filter(|&id| !is_on_a_phone(id)).collect()
}

pub(super) fn person(name: &str) -> Person {
    let (first, last) = tablehop_roster::split_name(name);
    Person { first, last, ..Person::default() }
}

pub(super) fn checked(name: &str) -> Result<String, LiveError> {
    Ok(Person { first: name.to_owned(), ..Person::default() }.checked()?.first)
}

pub(super) fn key_of(host: &Host, id: PlayerId) -> Result<PlayerKey, Refusal> {
    host.player_key(id).ok_or(Refusal::NoSuchPlayer { id })
}
