//! Ordering names, and telling them apart.

use std::{cmp::Ordering, collections::BTreeMap};

use icu_collator::{
    CollatorBorrowed,
    options::{CollatorOptions, Strength},
};
use icu_locale_core::Locale;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Event, Person, Player, PlayerId, PlayerSeat, Table, likeness::fold};

/// The alphabet of an event's language, in which letter case never decides.
pub struct Alphabet(CollatorBorrowed<'static>);

impl Alphabet {
    pub fn of(event: &Event) -> Self {
        Self::new(&event.settings.language)
    }

    pub fn new(language: &str) -> Self {
        let locale = Locale::try_from_str(language).unwrap_or(Locale::UNKNOWN);
        let mut options = CollatorOptions::default();
        options.strength = Some(Strength::Secondary);
        Self(CollatorBorrowed::try_new(locale.into(), options).expect("the root collation is compiled in"))
    }

    pub fn compare_names(&self, a: &str, b: &str) -> Ordering {
        self.0.compare(a, b)
    }

    /// Orders two players by first name, then by last name, then by who was entered first.
    pub(crate) fn compare(&self, a: &Player, b: &Player) -> Ordering {
        (self.0.compare(&a.person.first, &b.person.first))
            .then_with(|| self.0.compare(&a.person.last, &b.person.last))
            .then(a.id.cmp(&b.id))
    }

    pub fn sorted<'a>(&self, players: impl IntoIterator<Item = &'a Player>) -> Vec<&'a Player> {
        let mut players: Vec<_> = players.into_iter().collect();
        players.sort_by(|a, b| self.compare(a, b));
        players
    }

    /// A table's seats as every screen and page lists them.
    pub fn listed_seats(&self, event: &Event, table: &Table) -> Vec<PlayerSeat> {
        let mut seats = table.seats.clone();
        seats.sort_by(|a, b| self.compare(&event.players[&a.player], &event.players[&b.player]));
        seats
    }

    /// The players in [`Self::listed_seats`] who have not left.
    pub fn listed_players(&self, event: &Event, table: &Table) -> Vec<PlayerId> {
        self.listed_seats(event, table).into_iter().filter(|seat| !seat.left).map(|seat| seat.player).collect()
    }
}

/// Names as players see them: the first name, and as much more as tells two people apart.
pub struct Labels(BTreeMap<PlayerId, String>);

impl Labels {
    pub fn of(event: &Event) -> Self {
        let mut labels = BTreeMap::new();
        for namesakes in alike(event.players.values(), |player| fold(&player.person.first)) {
            let lasts: Vec<String> = namesakes.iter().map(|player| fold(&player.person.last)).collect();
            labels.extend(namesakes.iter().map(|player| (player.id, with_last_name(&player.person, &lasts))));
        }
        for twins in alike(event.players.values(), |player| fold(&labels[&player.id])) {
            let groups = alike(twins.iter().copied(), |player| fold(&player.person.group));
            let by_group = groups.len() == twins.len() && twins.iter().all(|twin| !twin.person.group.is_empty());
            for (index, twin) in twins.iter().enumerate().filter(|_| twins.len() > 1) {
                let mark = if by_group { twin.person.group.clone() } else { (index + 1).to_string() };
                labels.entry(twin.id).and_modify(|label| *label = format!("{label} ({mark})"));
            }
        }
        Self(labels)
    }

    pub fn get(&self, id: PlayerId) -> &str {
        self.0.get(&id).map_or("", String::as_str)
    }
}

/// Groups the players who have the same key.
fn alike<'a>(players: impl Iterator<Item = &'a Player>, key: impl Fn(&Player) -> String) -> Vec<Vec<&'a Player>> {
    let mut sets: BTreeMap<String, Vec<&Player>> = BTreeMap::new();
    for player in players {
        sets.entry(key(player)).or_default().push(player);
    }
    sets.into_values().collect()
}

/// The first name, with as much of the last name as tells it from the `namesakes`' folded last names.
fn with_last_name(person: &Person, namesakes: &[String]) -> String {
    let own = fold(&person.last);
    let others: Vec<&String> = namesakes.iter().filter(|last| **last != own).collect();
    if others.is_empty() {
        return person.first.clone();
    }
    let starts = person.last.grapheme_indices(true).skip(1).map(|(end, _)| &person.last[..end]);
    let mut telling = starts.filter(|start| {
        let start = fold(start);
        others.iter().all(|other| !other.starts_with(&start))
    });
    telling.next().map_or_else(|| person.full_name(), |start| format!("{} {start}.", person.first))
}
