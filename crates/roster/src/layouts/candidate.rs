//! One reading of a roster under one layout.

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::spare::SpareColumn;
use crate::{
    draft::{DraftEntry, Person},
    reading::Column,
    role::ColumnRole,
};

/// A way in which a roster may be laid out. The message for one is `layout-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    Headed,
    NameALine,
    NamesRunOn,
    /// The first line of each block, or the one above each run of bullets, is no player.
    BlocksWithHeads,
    WholeNames,
    FirstThenLast,
    LastThenFirst,
    NameACell,
    ColumnAGroup,
    RowAGroup,
    SheetAGroup,
}

#[derive(Clone)]
pub(crate) struct Candidate {
    pub layout: Layout,
    /// The sheet's name, if the workbook has several sheets.
    pub sheet: Option<String>,
    pub drafts: Vec<DraftEntry>,
    pub columns: Vec<Column>,
    /// The cost of what the layout takes on trust, plus that of how odd its names are. See [`super::cost`].
    pub cost: u32,
    /// A heading that is taken to mean names, though not all its words are known.
    pub guessed_heading: Option<String>,
    pub spare: Option<SpareColumn>,
    /// Whether the names were written with the last name first, and have been turned round.
    pub was_swapped: bool,
}

impl Candidate {
    pub fn new(layout: Layout, drafts: Vec<DraftEntry>, columns: Vec<Column>, cost: u32) -> Self {
        Self { layout, sheet: None, drafts, columns, cost, guessed_heading: None, spare: None, was_swapped: false }
    }

    pub fn players(&self) -> impl Iterator<Item = &Person> {
        self.drafts.iter().filter_map(DraftEntry::player)
    }
}

/// What every layout is given besides the cells.
#[derive(Clone, Copy)]
pub(crate) struct ReadOptions<'a> {
    pub today: NaiveDate,
    /// The leader's roles for the columns, in place of the layout's own.
    pub roles: Option<&'a [ColumnRole]>,
}
