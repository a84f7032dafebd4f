//! Rings: runs of consecutive tables, each of which is a circle or a ladder of its own.
//!
//! [`Event::rings`] is the one answer to which ring a table is in. The kit is printed for [`Event::as_planned`], whose
//! rings also take in the tables that are only expected. Printing it notes [`PrintedRings`], and from then on the two
//! agree on every table that is in use.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Event, RingNumber, TableNumber, crowd::Opening, seating::LEAST_TABLES};

/// How many tables the last printed ring takes in, before the tables are divided anew.
const MOST_ADDED_TABLES: u32 = 4;

/// How the tables are divided, as the first table of each ring. The last ring has every table from its first on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct Rings(Vec<TableNumber>);

/// One ring, with some of its tables.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ring {
    pub number: RingNumber,
    pub tables: Vec<TableNumber>,
}

/// The rings that the kit has been printed with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintedRings {
    /// How many rings the leader had asked for.
    pub wanted: u32,
    pub rings: Rings,
    /// The last of the tables that were divided, which leaves out any spare one.
    pub last_table: TableNumber,
}

/// The most rings that this many tables can form.
pub(crate) fn most_rings(tables: usize) -> usize {
    (tables / LEAST_TABLES).max(1)
}

impl Default for Rings {
    fn default() -> Self {
        Self(vec![TableNumber::FIRST])
    }
}

impl Rings {
    /// Divides the tables as equally as can be, into as many of the `wanted` rings as they can form. Lower rings take
    /// the extra tables.
    fn dividing(tables: &[TableNumber], wanted: u32) -> Self {
        let count = most_rings(tables.len()).min(wanted as usize);
        let (each, extra) = (tables.len() / count, tables.len() % count);
        let further = (1..count).map(|ring| tables[ring * each + ring.min(extra)]);
        Self([TableNumber::FIRST].into_iter().chain(further).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn are_several(&self) -> bool {
        self.count() > 1
    }

    pub fn numbers(&self) -> impl Iterator<Item = RingNumber> + use<> {
        (1..=self.count() as u32).map(RingNumber)
    }

    pub fn ring_of(&self, table: TableNumber) -> RingNumber {
        RingNumber(self.0.partition_point(|&first| first <= table).max(1) as u32)
    }

    /// The first table of this table's ring.
    pub fn first_beside(&self, table: TableNumber) -> TableNumber {
        self.0[self.ring_of(table).position()]
    }

    /// The last table of this table's ring. That of the last ring depends on who comes.
    pub fn last_beside(&self, table: TableNumber) -> Option<TableNumber> {
        self.0.get(self.ring_of(table).position() + 1)?.previous()
    }

    /// Whether the table after this one begins another ring.
    pub fn ends_at(&self, table: TableNumber) -> bool {
        self.ring_of(table) != self.ring_of(table.next())
    }

    /// Sorts tables, which must be in order, into their rings. A ring that has none of them is left out.
    pub fn split(&self, tables: &[TableNumber]) -> Vec<Ring> {
        let runs = tables.chunk_by(|&a, &b| self.ring_of(a) == self.ring_of(b));
        runs.map(|run| Ring { number: self.ring_of(run[0]), tables: run.to_vec() }).collect()
    }

    pub(crate) fn are_in_order(&self) -> bool {
        self.0.first() == Some(&TableNumber::FIRST) && self.0.is_sorted_by(|a, b| a < b)
    }
}

impl Event {
    /// The rings that are played in. Printed rings stand when fewer or a few more come, so that nothing need be
    /// printed again: the last ones shrink, go or grow. Nobody who comes or goes after the set-up changes them.
    pub fn rings(&self) -> Rings {
        if self.settings.rings == 1 {
            return Rings::default();
        }
        let tables = self.tables_at_opening();
        let Some(mut rings) = self.rings_as_printed(&tables) else {
            return Rings::dividing(&tables, self.settings.rings);
        };
        let last_possible = tables.iter().rev().nth(LEAST_TABLES - 1).copied().unwrap_or(TableNumber::FIRST);
        rings.0.retain(|&first| first <= last_possible);
        rings
    }

    /// The event as its kit is printed for it: during the set-up, as if every planned table were in use.
    pub fn as_planned(&self) -> Self {
        let planned = || Opening { tables: self.tables_planned(), people: self.crowd() };
        Self { opening: Some(self.opening.clone().unwrap_or_else(planned)), ..self.clone() }
    }

    /// What there is to note if the kit is printed now.
    pub fn rings_to_print(&self) -> PrintedRings {
        let planned = self.as_planned();
        let last_table = planned.tables_at_opening().last().copied().unwrap_or(TableNumber::FIRST);
        PrintedRings { wanted: self.settings.rings, rings: planned.rings(), last_table }
    }

    /// Whether printed rings stand for all the tables that are planned.
    pub fn has_printed_rings(&self) -> bool {
        self.rings_as_printed(&self.as_planned().tables_at_opening()).is_some()
    }

    /// The printed rings, unless the leader now wants another number, or far more have come.
    fn rings_as_printed(&self, tables: &[TableNumber]) -> Option<Rings> {
        let PrintedRings { wanted, rings, last_table } = self.printed_rings.as_ref()?;
        let has_room = tables.last().is_none_or(|last| last.0 <= last_table.0 + MOST_ADDED_TABLES);
        (has_room && *wanted == self.settings.rings).then(|| rings.clone())
    }

    /// The tables that have no other left in their ring, where there are several rings.
    pub(crate) fn lone_tables(&self, in_use: &[TableNumber]) -> Vec<TableNumber> {
        let rings = self.rings();
        let lone = rings.split(in_use).into_iter().filter(|ring| rings.are_several() && ring.tables.len() == 1);
        lone.map(|ring| ring.tables[0]).collect()
    }

    /// The table that is all that is left of a printed ring, and so plays in the ring before.
    pub(crate) fn table_out_of_its_printed_ring(&self) -> Option<TableNumber> {
        let tables = self.tables_at_opening();
        let printed = self.rings_as_printed(&tables)?;
        tables.last().copied().filter(|&last| printed.ring_of(last) != self.rings().ring_of(last))
    }
}
