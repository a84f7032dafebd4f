//! What the app's new events start with, other than nothing.

use tablehop_host::NewEvent;
use tablehop_tournament::{Audience, Event, Person, Player, Presence, Settings, Stage, journeys::journeys};

const INVENTED: &str =
    "Amara Bruno Chloe Dev Elif Finn Greta Hugo Imani Jonas Keiko Liam Mina Nico Olive Pavel Rosa Tariq";
const PATROLS: [&str; 3] = ["Badgers", "Herons", "Lynxes"];
const TEAMS: [&str; 3] = ["Design", "Finance", "Service"];

pub(crate) fn practice(settings: Settings) -> NewEvent {
    let are_scouts = settings.audience != Audience::Adults;
    let groups = if are_scouts { PATROLS } else { TEAMS };
    let person = |(index, first): (usize, &str)| Person {
        first: first.into(),
        last: String::new(),
        group: groups[index % groups.len()].into(),
        age: are_scouts.then_some(10 + (index % 5) as u8),
    };
    NewEvent {
        settings,
        people: INVENTED.split(' ').enumerate().map(person).collect(),
        practice: true,
        ..NewEvent::default()
    }
}

/// The same troop again. Those who sat at a table, or watched, know the secret.
pub(crate) fn sequel(earlier: &Event) -> NewEvent {
    let journeys = journeys(earlier);
    let was_there = |player: &Player| journeys.contains_key(&player.id) || player.presence == Presence::Observing;
    let players = earlier.players.values().enumerate();
    let knowing =
        players.filter(|(_, player)| player.played_before || (earlier.stage >= Stage::Play && was_there(player)));
    let language = |(index, id)| earlier.languages.get(id).map(|tag| (index, tag.clone()));
    NewEvent {
        settings: Settings { title: String::new(), expected: None, ..earlier.settings.clone() },
        card_game: earlier.card_game(),
        programme: earlier.programme.clone(),
        people: earlier.players.values().map(|player| player.person.clone()).collect(),
        played_before: knowing.map(|(index, _)| index).collect(),
        languages: earlier.players.keys().enumerate().filter_map(language).collect(),
        stayers: earlier
            .players
            .keys()
            .enumerate()
            .filter(|(_, id)| earlier.stayers.contains(id))
            .map(|(at, _)| at)
            .collect(),
        ..NewEvent::default()
    }
}
