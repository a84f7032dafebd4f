//! Whose sheet each player has read, and who has come or gone in this game.
//!
//! None of this is stored. It follows from the changes, as they are applied.

use std::collections::{BTreeMap, BTreeSet};

use crate::{PlayerId, RankingMethod, Stage, TableNumber};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Attendance {
    /// The table whose sheet each player last read.
    pub learnt: BTreeMap<PlayerId, TableNumber>,
    /// Every table whose sheet somebody has read, even if it was closed before a card was played.
    pub sheets_read: BTreeSet<TableNumber>,
    /// The tables that the last player was moved from during set-up.
    pub closed_in_set_up: BTreeSet<TableNumber>,
    /// The players who have come, or come back, since the last rotation.
    pub arrivals: BTreeSet<PlayerId>,
    /// The arrivals who were not just given their seat back, and so need to be taught.
    pub untaught: BTreeSet<PlayerId>,
    /// The players who have stopped playing since the last rotation, and have not come back.
    pub departures: BTreeMap<PlayerId, Departure>,
}

/// What somebody gave up by leaving, so that it can be given back if that was a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Departure {
    /// The table that they sat at. Somebody who was waiting or watching had none.
    pub seat: Option<TableNumber>,
    pub stage: Stage,
    pub was_dealer: bool,
    /// That table's ranking method, which may be a pick of this player.
    pub way: RankingMethod,
    /// How many columns of that table's results were without them even then.
    pub columns_missed: usize,
}

impl Attendance {
    pub fn note_reading(&mut self, id: PlayerId, table: TableNumber) {
        self.learnt.insert(id, table);
        self.sheets_read.insert(table);
    }
}
