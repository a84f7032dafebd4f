//! Which printed pages no longer say what is true of the event.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablehop_tournament::{Alphabet, Event, Game, Labels, PlayerId, Presence, Stage, Table, TableNumber};
use ts_rs::TS;

use crate::job::Part;

/// What went into one PDF. Event files store it, so the serialised names are fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Printout {
    pub part: Part,
    /// The one table that was asked for, if only one was.
    pub only: Option<TableNumber>,
    pub tables: Vec<TableNumber>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<Part>,
}

/// Pages of one kind that are wrong. The message for a code is `outdated-CODE`, and is safe to project.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Outdated {
    Sheets { tables: Vec<TableNumber> },
    Signs { tables: Vec<TableNumber> },
    Tournament { tables: Vec<TableNumber> },
    Scores { tables: Vec<TableNumber> },
    Seating,
    Tags { names: Vec<String> },
    OwnCopies { names: Vec<String> },
    Leader,
}

/// Something on paper that can become untrue by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Sheet(TableNumber),
    Sign(TableNumber),
    Tournament(TableNumber),
    SlipColumns(TableNumber),
    SlipNames(TableNumber),
    Seating,
    Tag(PlayerId),
    /// A player's pages in their own language, or that they have none.
    OwnCopy(PlayerId),
    Guide,
    /// The guide's minutes and questions.
    Plan,
    Key(TableNumber),
    RevealCard(TableNumber),
}

/// What the newest copy of each page says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintedPages {
    items: BTreeMap<Item, Value>,
    seats: Option<Arc<Game>>,
}

impl PrintedPages {
    /// `event` is the one that the printout was made from.
    pub fn add(&mut self, event: &Event, printout: &Printout) {
        let truth = Truth::of(event);
        for item in items_in(event, printout) {
            let Some(content) = truth.content(item) else {
                self.items.remove(&item);
                continue;
            };
            if matches!(item, Item::SlipNames(_) | Item::Seating | Item::Tag(_)) && printout.only.is_none() {
                self.seats = Some(event.games[0].clone());
            }
            self.items.insert(item, content);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The seats that the tags, the seating list or the slips were last printed with.
    pub fn seats(&self) -> Option<&Game> {
        self.seats.as_deref()
    }

    pub fn outdated(&self, event: &Event) -> Vec<Outdated> {
        grouped(event, &self.wrong_items(event))
    }

    /// The pages that are right for `before` and wrong for `after`. The guide's plan is left out, since the
    /// minutes often change on the day.
    pub fn outdated_by(&self, before: &Event, after: &Event) -> Vec<Outdated> {
        let wrong_already = self.wrong_items(before);
        let mut wrong = self.wrong_items(after);
        wrong.retain(|item| *item != Item::Plan && !wrong_already.contains(item));
        grouped(after, &wrong)
    }

    fn wrong_items(&self, event: &Event) -> Vec<Item> {
        if self.is_empty() || event.stage == Stage::Talk {
            return Vec::new();
        }
        let truth = Truth::of(event);
        let planned = event.tables_planned();
        let is_wrong = |(item, printed): &(&Item, &Value)| {
            let is_in_use = item.table().is_none_or(|table| planned.contains(&table));
            is_in_use && truth.content(**item).is_some_and(|now| now != **printed)
        };
        self.items.iter().filter(is_wrong).map(|(item, _)| *item).collect()
    }
}

impl Item {
    fn table(self) -> Option<TableNumber> {
        match self {
            Self::Sheet(table)
            | Self::Sign(table)
            | Self::Tournament(table)
            | Self::SlipColumns(table)
            | Self::SlipNames(table)
            | Self::Key(table)
            | Self::RevealCard(table) => Some(table),
            Self::Seating | Self::Tag(_) | Self::OwnCopy(_) | Self::Guide | Self::Plan => None,
        }
    }
}

fn items_in(event: &Event, printout: &Printout) -> Vec<Item> {
    let has = |part| printout.part.includes_without(&printout.left_out, part);
    let has_for_room = |part| printout.part == part || (has(part) && printout.only.is_none());
    let mut items = Vec::new();
    for &table in &printout.tables {
        let of_table = [
            (Part::Sheets, Item::Sheet(table)),
            (Part::Signs, Item::Sign(table)),
            (Part::Tournament, Item::Tournament(table)),
            (Part::Scores, Item::SlipColumns(table)),
            (Part::Scores, Item::SlipNames(table)),
            (Part::Key, Item::Key(table)),
            (Part::Reveal, Item::RevealCard(table)),
        ];
        items.extend(of_table.into_iter().filter(|(part, _)| has(*part)).map(|(_, item)| item));
    }
    if has_for_room(Part::Seating) && !event.game().tables.is_empty() {
        items.push(Item::Seating);
    }
    if has_for_room(Part::Tags) {
        let is_wanted = |id: &PlayerId| printout.only.is_none() || table_of(event, *id) == printout.only;
        items.extend(event.people_here().map(|player| player.id).filter(is_wanted).map(Item::Tag));
    }
    if has(Part::Sheets) {
        let is_covered = |id: &PlayerId| event.table_for(*id).is_some_and(|table| printout.tables.contains(&table));
        items.extend(event.players.keys().copied().filter(is_covered).map(Item::OwnCopy));
    }
    if has(Part::Guide) {
        items.extend([Item::Guide, Item::Plan]);
    }
    items
}

fn table_of(event: &Event, id: PlayerId) -> Option<TableNumber> {
    event.game().table_of(id).map(|table| table.number)
}

/// What each page would say if it were printed now.
struct Truth<'a> {
    event: &'a Event,
    /// None once the games have begun, when the first seats no longer matter.
    names: Option<(Labels, Alphabet)>,
}

impl<'a> Truth<'a> {
    fn of(event: &'a Event) -> Self {
        Self { event, names: (event.stage < Stage::Play).then(|| (Labels::of(event), Alphabet::of(event))) }
    }

    /// None if the item would be blank, or is not needed.
    fn content(&self, item: Item) -> Option<Value> {
        let event = self.event;
        let settings = &event.settings;
        let has_places = event.card_game().has_places();
        Some(match item {
            Item::Sheet(table) => json!(event.sheet_of(table)),
            Item::Sign(table) => json!([settings.language_of(table), has_places, settings.ends]),
            Item::Tournament(table) => json!([settings.language_of(table), event.rounds(), settings.ends]),
            Item::SlipColumns(table) => json!([settings.language_of(table), event.rounds()]),
            Item::SlipNames(table) => json!(self.names_at(event.game().table(table)?)?),
            Item::Seating => {
                let row = |table: &Table| Some(json!([table.number, self.names_at(table)?, table.dealer]));
                event.game().open_tables().map(row).collect::<Option<Value>>()?
            }
            Item::Tag(id) => {
                let (labels, _) = self.names.as_ref()?;
                let table = table_of(event, id);
                let is_observer = event.players.get(&id)?.presence == Presence::Observing;
                (table.is_some() || is_observer).then(|| json!([labels.get(id), table]))?
            }
            Item::OwnCopy(id) => {
                self.names.as_ref()?;
                let table = event.table_for(id)?;
                json!(event.own_copy_of(id).map(|language| (language, event.rules_of(table), event.rounds())))
            }
            Item::Guide => json!([event.card_game(), event.rounds(), settings.ends]),
            Item::Plan => json!([event.plan(), settings.audience, event.programme.questions]),
            Item::Key(table) | Item::RevealCard(table) => json!(event.rules_of(table)),
        })
    }

    fn names_at(&self, table: &Table) -> Option<Vec<&str>> {
        let (labels, alphabet) = self.names.as_ref()?;
        Some(alphabet.listed_players(self.event, table).into_iter().map(|id| labels.get(id)).collect())
    }
}

fn grouped(event: &Event, items: &[Item]) -> Vec<Outdated> {
    let tables_with = |is_wanted: fn(&Item) -> bool| {
        let mut tables: Vec<TableNumber> = items.iter().copied().filter(is_wanted).filter_map(Item::table).collect();
        tables.sort_unstable();
        tables.dedup();
        Some(tables).filter(|tables| !tables.is_empty())
    };
    let is_leaders = |item: &Item| matches!(item, Item::Guide | Item::Plan | Item::Key(_) | Item::RevealCard(_));
    let kinds = [
        tables_with(|item| matches!(item, Item::Sheet(_))).map(|tables| Outdated::Sheets { tables }),
        tables_with(|item| matches!(item, Item::Sign(_))).map(|tables| Outdated::Signs { tables }),
        tables_with(|item| matches!(item, Item::Tournament(_))).map(|tables| Outdated::Tournament { tables }),
        tables_with(|item| matches!(item, Item::SlipColumns(_) | Item::SlipNames(_)))
            .map(|tables| Outdated::Scores { tables }),
        items.contains(&Item::Seating).then_some(Outdated::Seating),
        owners(event, items, Item::Tag).map(|names| Outdated::Tags { names }),
        owners(event, items, Item::OwnCopy).map(|names| Outdated::OwnCopies { names }),
        items.iter().any(is_leaders).then_some(Outdated::Leader),
    ];
    kinds.into_iter().flatten().collect()
}

fn owners(event: &Event, items: &[Item], item_of: fn(PlayerId) -> Item) -> Option<Vec<String>> {
    let owners: Vec<_> = event.players.values().filter(|player| items.contains(&item_of(player.id))).collect();
    if owners.is_empty() {
        return None;
    }
    let labels = Labels::of(event);
    Some(Alphabet::of(event).sorted(owners).iter().map(|player| labels.get(player.id).to_owned()).collect())
}
