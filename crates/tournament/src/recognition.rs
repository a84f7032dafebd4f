//! Finding the people of a roster, or a name typed at the door, on the event's list.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ComparedName, Event, Likeness, Person, PlayerId, Presence, likeness};

/// The most players that one name is said to resemble.
const MOST_LOOKALIKES: usize = 5;

/// Who somebody is, among the event's players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Recognition {
    /// The player who has the same name.
    pub same: Option<PlayerId>,
    /// Other players whom the name may mean, the likeliest first.
    pub lookalikes: Vec<PlayerId>,
}

/// The leader's word on who one of an import's people is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Identified {
    /// The person's position in the import.
    pub position: usize,
    /// The player that they already are. With none, they are somebody new, whatever their name.
    pub player: Option<PlayerId>,
}

impl Person {
    pub fn compared(&self) -> ComparedName {
        ComparedName::new(&self.full_name(), &self.group)
    }
}

/// Looks for each person among the event's players. A player is the same as only one of them, so a list with one name
/// twice is two people.
pub fn recognise(event: &Event, people: &[Person]) -> Vec<Recognition> {
    let names: Vec<ComparedName> = people.iter().map(Person::compared).collect();
    let mut unmatched: Vec<(PlayerId, ComparedName)> =
        event.players.values().map(|player| (player.id, player.person.compared())).collect();
    let mut found = vec![Recognition::default(); people.len()];
    // Of two players with one name, the one in the person's own group is meant.
    for may_change_group in [false, true] {
        for (name, found) in names.iter().zip(&mut found).filter(|(_, found)| found.same.is_none()) {
            let is_same = |(_, listed): &(PlayerId, ComparedName)| {
                name.spelling() == listed.spelling()
                    && likeness(name, listed) == Likeness::Same
                    && (may_change_group || !name.is_in_another_group(listed))
            };
            found.same = unmatched.iter().position(is_same).map(|at| unmatched.remove(at).0);
        }
    }
    for (name, found) in names.iter().zip(&mut found) {
        let mut alike: Vec<_> = unmatched.iter().map(|(id, listed)| (likeness(name, listed), *id)).collect();
        // Somebody who is still expected is worth asking about on less.
        let least =
            |id| if event.players[&id].presence == Presence::Away { Likeness::Remote } else { Likeness::Possible };
        alike.retain(|&(likeness, id)| likeness >= least(id));
        alike.sort_by_key(|&(likeness, _)| Reverse(likeness));
        found.lookalikes = alike.into_iter().take(MOST_LOOKALIKES).map(|(_, id)| id).collect();
    }
    found
}

/// The other players who may be the one with this `id`, once that is renamed to `person`.
pub fn twins(event: &Event, id: PlayerId, person: &Person) -> Vec<PlayerId> {
    let name = person.compared();
    let others = event.players.values().filter(|other| other.id != id);
    others
        .filter(|other| likeness(&name, &other.person.compared()) >= Likeness::Possible)
        .map(|other| other.id)
        .collect()
}

impl Recognition {
    /// Every player whom the name may mean, the likeliest first.
    pub fn candidates(&self) -> impl Iterator<Item = PlayerId> {
        self.same.into_iter().chain(self.lookalikes.iter().copied())
    }
}
