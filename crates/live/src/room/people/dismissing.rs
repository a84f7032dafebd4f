//! The leader taking a phone or a player out of the game, or handing a seat to a bot.

use tablehop_host::{Decision, EditKind, Host, HostError};
use tablehop_tournament::{Command, PlayerId, Presence, Refusal, Stage};

use super::joining::key_of;
use crate::{
    error::LiveError,
    room::lobby::{Admissions, Enrolment, Lobby},
    table::{Occupant, PhoneId},
};

/// Sends a phone away. Somebody who came with this phone and has no seat yet goes with it, or a bot would sit down in
/// their name.
pub(crate) fn disconnect(lobby: &mut Lobby, id: PhoneId, host: Option<&mut Host>) -> Result<(), LiveError> {
    let send_away = |admissions: &mut Admissions| admissions.send_away(|other, _| other == id);
    let (Some(Occupant::Player(key)), Some(host)) = (lobby.admissions().occupant(id), host) else {
        return lobby.change(send_away);
    };
    let (step, ()) = host.decide(EditKind::Disconnection, |decision| {
        decision.concerns(key.id);
        let event = decision.event();
        match lobby.admissions().phones[&id].arrival {
            _ if event.game().table_of(key.id).is_some() || event.stage == Stage::Talk => Ok(()),
            Enrolment::Added => strike_off(decision, key.id),
            Enrolment::Returned => mark_away(decision, key.id),
            Enrolment::Expected => Ok(()),
        }
    })?;
    lobby.change_with(step, send_away);
    Ok(())
}

pub(crate) fn remove_player(lobby: &mut Lobby, id: PlayerId, host: &mut Host) -> Result<(), LiveError> {
    let key = key_of(host, id)?;
    let phone = lobby.admissions().phone_of(Occupant::Player(key));
    let came_by_typing = phone.is_some_and(|(_, phone)| phone.arrival == Enrolment::Added);
    let (step, ()) = host.decide(EditKind::Removal, |decision| {
        decision.concerns(id);
        if came_by_typing { strike_off(decision, id) } else { mark_away(decision, id) }
    })?;
    lobby.change_with(step, |admissions| {
        admissions.unlisted.push(key);
        admissions.send_away(|_, phone| phone.player == Some(key));
    });
    Ok(())
}

/// Hands somebody's seat to a bot, or back to them.
pub(crate) fn bench(lobby: &mut Lobby, person: Occupant, on: bool, host: Option<&mut Host>) -> Result<(), LiveError> {
    let change = |admissions: &mut Admissions| {
        admissions.benched.retain(|&other| other != person);
        if on {
            admissions.benched.push(person);
        }
    };
    let (Occupant::Player(key), Some(host)) = (person, host) else { return lobby.change(change) };
    let (step, ()) = host.decide(EditKind::Bench, |decision| {
        decision.concerns(key.id);
        Ok(())
    })?;
    lobby.change_with(step, change);
    Ok(())
}

/// Takes a name off the list. Somebody who has played stays on it, as having left.
pub(super) fn strike_off(decision: &mut Decision, id: PlayerId) -> Result<(), HostError> {
    // A seat in a game that has not begun is given up by leaving, and is then no reason to stay on the list.
    if decision.event().stage == Stage::Play {
        mark_away(decision, id)?;
    }
    match decision.run(Command::Remove { id }) {
        Err(HostError::Rule(Refusal::HasPlayed { .. })) => mark_away(decision, id),
        outcome => outcome,
    }
}

fn mark_away(decision: &mut Decision, id: PlayerId) -> Result<(), HostError> {
    match decision.event().stage {
        _ if decision.event().players.get(&id).is_some_and(|player| player.presence == Presence::Away) => Ok(()),
        Stage::SetUp => decision.run(Command::Attend { ids: vec![id], here: false }),
        _ => decision.run(Command::Leave { id }),
    }
}
