//! Correcting who somebody is: a guest's name, or a player who turns out to be on the list twice.

use tablehop_host::{EditKind, Host};
use tablehop_tournament::{Command, Detail, Event, Person, PlayerId, Presence, Refusal, Stage, When};

use super::{
    admitting::settle_in,
    dismissing::strike_off,
    joining::{checked, key_of},
};
use crate::{
    error::{LiveError, RoomError},
    room::{
        deals::Deals,
        lobby::{Enrolment, Lobby},
    },
    table::{Occupant, PhoneId},
};

/// Renames somebody at the table outside the tournament. A player's name is the event's to change.
pub(crate) fn rename_guest(lobby: &mut Lobby, deals: &mut Deals, id: PhoneId, name: &str) -> Result<(), LiveError> {
    let name = checked(name)?;
    let guest =
        lobby.admissions().occupant(id).filter(|&who| who == Occupant::Guest(id)).ok_or(RoomError::NoSuchPhone)?;
    deals.rename_guest(guest, &name)?;
    lobby.change(|admissions| _ = admissions.phones.entry(id).and_modify(|phone| phone.name = name))
}

/// Makes one player of two who are the same child, under the name of `listed`. The child keeps their phone, and the
/// seat that they have been sitting in.
pub(crate) fn merge(lobby: &mut Lobby, misnamed: PlayerId, listed: PlayerId, host: &mut Host) -> Result<(), LiveError> {
    let keys = [key_of(host, misnamed)?, key_of(host, listed)?];
    let phones = keys.iter().filter_map(|&key| Some((key.id, lobby.admissions().phone_of(Occupant::Player(key))?)));
    let in_use = phones.min_by_key(|(_, (_, phone))| !lobby.connections().is_connected(&phone.token));
    let (on_phone, (phone_id, phone)) = in_use.filter(|_| misnamed != listed).ok_or(RoomError::NoSuchPhone)?;
    let sheet = lobby.sheets(host).shown_to(phone);

    let without_phone = if on_phone == listed { misnamed } else { listed };
    let event = host.event();
    let kept = match event.stage {
        Stage::SetUp => listed,
        _ if !has_had_seat(event, on_phone) && has_had_seat(event, without_phone) => without_phone,
        _ => on_phone,
    };
    let [kept, dropped] = if kept == misnamed { keys } else { [keys[1], keys[0]] };
    let was_a_bots = lobby.admissions().phone_of(Occupant::Player(dropped)).is_none();
    let (step, ()) = host.decide(EditKind::Merge, |decision| {
        if let Some(gone) = keys.iter().find(|key| !decision.event().players.contains_key(&key.id)) {
            return Err(Refusal::NoSuchPlayer { id: gone.id }.into());
        }
        decision.concerns(kept.id);
        let details = details_of(decision.event(), listed, misnamed);
        let is_to_come_back = decision.event().players[&kept.id].presence == Presence::Away
            && decision.event().players[&dropped.id].presence != Presence::Away;
        if is_to_come_back {
            let when = if decision.event().stage < Stage::Play { When::Now } else { When::NextGame };
            decision.run(Command::Return { id: kept.id, when })?;
        }
        strike_off(decision, dropped.id)?;
        // Games that have been played stay. Those that a bot has played are not to bear the child's name.
        if was_a_bots && decision.event().players.contains_key(&dropped.id) {
            decision.run(Command::Edit { id: dropped.id, details: details_of_a_bot() })?;
        }
        if is_to_come_back {
            settle_in(decision, kept.id, sheet.map(|sheet| sheet.table))?;
        }
        decision.run(Command::Edit { id: kept.id, details })
    })?;
    lobby.change_with(step, |admissions| {
        admissions.send_away(|id, phone| id != phone_id && phone.player.is_some_and(|key| keys.contains(&key)));
        admissions.unlisted.retain(|key| !keys.contains(key));
        admissions.unlisted.push(dropped);
        if let Some(phone) = admissions.phones.get_mut(&phone_id) {
            phone.player = Some(kept);
            phone.arrival = Enrolment::Expected;
        }
    });
    Ok(())
}

fn has_had_seat(event: &Event, id: PlayerId) -> bool {
    event.games.iter().flat_map(|game| &game.tables).flat_map(|table| &table.seats).any(|seat| seat.player == id)
}

/// The details of `listed`, with what they lack taken from `other`.
fn details_of(event: &Event, listed: PlayerId, other: PlayerId) -> Vec<Detail> {
    let language = event.languages.get(&listed).or(event.languages.get(&other)).cloned();
    let stays = event.stayers.contains(&listed) || event.stayers.contains(&other);
    let [listed, other] = [listed, other].map(|id| &event.players[&id]);
    let filled_in = |own: &String, others: &String| if own.is_empty() { others.clone() } else { own.clone() };
    vec![
        Detail::First(listed.person.first.clone()),
        Detail::Last(filled_in(&listed.person.last, &other.person.last)),
        Detail::Group(filled_in(&listed.person.group, &other.person.group)),
        Detail::Age(listed.person.age.or(other.person.age)),
        Detail::PlayedBefore(listed.played_before || other.played_before),
        Detail::Language(language),
        Detail::Stays(stays),
    ]
}

fn details_of_a_bot() -> Vec<Detail> {
    vec![
        Detail::First(Person::STAND_IN.to_owned()),
        Detail::Last(String::new()),
        Detail::Group(String::new()),
        Detail::Age(None),
        Detail::Language(None),
        Detail::Stays(false),
    ]
}
