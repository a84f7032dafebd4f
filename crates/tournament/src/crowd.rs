//! How many take part, and what the leader is advised to do about that.

use serde::Serialize;
use ts_rs::TS;

use crate::{Event, Stage, TableNumber, rings::most_rings, rotation::RANKED_FOR_TWO_MOVERS};

/// The most people that one leader looks after with no helpers and no further minutes.
pub(crate) const PLAIN_MEETING: usize = 40;
/// About how many one helper looks after.
const PEOPLE_IN_A_RING: usize = 32;
/// The most tables that a helper's map and a page of the board are made for.
const MOST_TABLES_IN_A_RING: usize = 12;
/// An estimate of how fast one person types results from slips.
const COUNTS_IN_A_MINUTE: usize = 90;

/// The room as the set-up ended. The rings and the plan go by it, so that they stay as people come and go.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    pub tables: Vec<TableNumber>,
    pub people: usize,
}

/// A setting that would suit this event better. The message for a code is `suggestion-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Suggestion {
    Rings {
        people: usize,
        rings: usize,
    },
    /// One person cannot type a game's `counts` in the `minutes` that follow it.
    SelfMoving {
        counts: usize,
        minutes: u32,
    },
    TwoMovers,
}

impl Event {
    /// How many the evening is planned for: those with a seat, or before anybody has one, those who are expected.
    pub(crate) fn crowd(&self) -> usize {
        if let Some(opening) = &self.opening {
            return opening.people;
        }
        match self.game().tables.iter().map(|table| table.seated().count()).sum() {
            0 => self.people_planned(),
            seated => seated,
        }
    }

    /// The tables that the evening began with, or would begin with now.
    pub(crate) fn tables_at_opening(&self) -> Vec<TableNumber> {
        self.opening.as_ref().map_or_else(|| self.tables_in_room(), |opening| opening.tables.clone())
    }

    pub(crate) fn enter_stage(&mut self, stage: Stage) {
        let opening = || Opening { tables: self.tables_at_opening(), people: self.crowd() };
        self.opening = (stage > Stage::SetUp).then(opening);
        self.stage = stage;
    }
}

/// What the leader may want to change before printing. There is nothing once the set-up has ended.
pub fn suggestions(event: &Event) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    if event.stage > Stage::SetUp {
        return suggestions;
    }
    let people = event.crowd();
    let tables = event.tables_in_room();
    if people > PLAIN_MEETING {
        let rings = people.div_ceil(PEOPLE_IN_A_RING).min(most_rings(tables.len()));
        let has_too_large_a_ring = tables.len() > MOST_TABLES_IN_A_RING * event.settings.rings as usize;
        if event.settings.rings == 1 || has_too_large_a_ring {
            suggestions.push(Suggestion::Rings { people, rings });
        }
        let (counts, minutes) = (people * event.rounds().max(1) as usize, event.plan().moves);
        if !event.self_moving && counts > COUNTS_IN_A_MINUTE * minutes as usize {
            suggestions.push(Suggestion::SelfMoving { counts, minutes });
        }
    }
    // Tables differ in size by one at the most, so this says that two neighbours, and most tables, are large.
    let large_tables = people.saturating_sub((RANKED_FOR_TWO_MOVERS - 1) * tables.len());
    let knows_how_many = !event.game().tables.is_empty() || event.settings.expected.is_some();
    if event.settings.movers == 1 && 2 * large_tables > tables.len() && knows_how_many {
        suggestions.push(Suggestion::TwoMovers);
    }
    suggestions
}
