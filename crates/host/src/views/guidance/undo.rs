//! What Undo and Redo would do, in enough detail for the leader to know it again.

use std::collections::BTreeSet;

use serde::Serialize;
use tablehop_tournament::{Change, PlayerId, Stage, TableNumber};
use ts_rs::TS;

use crate::{
    record::{EditKind, Entry, Record},
    views::visibility::Visibility,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NamedStep {
    pub kind: EditKind,
    /// The stage or game that the step begins, if that is all that it does.
    pub begins: Option<Stage>,
    /// The first name of somebody whom the step is about. A projected screen gets none.
    pub name: Option<String>,
    /// How many more people it is about.
    pub others: usize,
    /// The table whose result it is about.
    pub table: Option<TableNumber>,
}

impl NamedStep {
    /// Names the step that is the last of these records.
    pub(super) fn of(records: &[Record], visibility: Visibility) -> Option<Self> {
        let Entry::Did { action: kind, changes, about } = &records.last()?.entry else { return None };
        let people: BTreeSet<PlayerId> = match kind {
            EditKind::Names | EditKind::Attendance => changes.iter().filter_map(player_of).collect(),
            _ => about.iter().copied().collect(),
        };
        let named = people.first().filter(|_| !visibility.is_projected());
        Some(Self {
            kind: *kind,
            begins: changes.iter().find_map(stage_of).filter(|_| *kind == EditKind::Step),
            name: named.and_then(|&id| first_name(id, records)),
            others: people.len().saturating_sub(1),
            table: changes.iter().find_map(table_of).filter(|_| *kind == EditKind::Result),
        })
    }
}

fn player_of(change: &Change) -> Option<PlayerId> {
    match change {
        Change::Player(player) => Some(player.id),
        Change::PlayerRemoved(id) | Change::Language { id, .. } | Change::Stays { id, .. } => Some(*id),
        _ => None,
    }
}

fn stage_of(change: &Change) -> Option<Stage> {
    match change {
        Change::Stage(stage) => Some(*stage),
        Change::Begun { .. } => Some(Stage::Play),
        _ => None,
    }
}

fn table_of(change: &Change) -> Option<TableNumber> {
    match change {
        Change::Scores { table, .. } | Change::RankingMethod { table, .. } => Some(*table),
        _ => None,
    }
}

/// A player's name as these records last gave it. The event may no longer have the player, or not yet again.
fn first_name(id: PlayerId, records: &[Record]) -> Option<String> {
    let mut changes = records.iter().flat_map(|record| record.entry.changes()).rev();
    changes.find_map(|change| match change {
        Change::Player(player) if player.id == id => Some(player.person.first.clone()),
        _ => None,
    })
}
