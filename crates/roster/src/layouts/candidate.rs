//! One reading of a roster under one layout.

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    item::{Details, Item},
    reading::Column,
    role::Role,
};

/// The message for one is `layout-NAME`.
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
    /// Where a workbook has several.
    pub sheet: Option<String>,
    pub items: Vec<Item>,
    pub columns: Vec<Column>,
    /// What the layout takes on trust, and then how odd its names are. See [`super::cost`].
    pub cost: u32,
    /// A heading that is taken to mean names, though not all its words are known.
    pub guessed_heading: Option<String>,
}

impl Candidate {
    pub fn players(&self) -> impl Iterator<Item = &Details> {
        self.items.iter().filter_map(Item::player)
    }
}

/// What every layout is given besides the cells.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub today: NaiveDate,
    /// The leader's roles for the columns, in place of the layout's own.
    pub roles: Option<&'a [Role]>,
}
