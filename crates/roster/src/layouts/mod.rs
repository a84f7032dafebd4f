//! The ways in which a roster may be laid out. Each accounts for all of it, and the one that does so most cheaply wins.

mod block_reader;
mod blocks;
mod cost;
mod headed;
mod list;
mod merged;
mod repeats;
mod run_on;
mod sheets;
mod table;
mod unheaded;

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use headed::has_header;
pub(crate) use run_on::label;
pub(crate) use sheets::candidates;

use crate::{
    Column, Role,
    grid::Sheet,
    item::{Details, Item},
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
    /// What the layout takes on trust, and then how odd its names are. See [`cost`].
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

/// Always in the same order, whatever the roles.
fn of_sheet(sheet: &Sheet, context: Context) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for table in &sheet.tables {
        match headed::candidate(table, context) {
            Some(candidate) => candidates.push(candidate),
            None => candidates.extend(unheaded::candidates(table, context)),
        }
    }
    if let Some(lines) = &sheet.lines {
        candidates.extend(list::candidates(lines));
    }
    for candidate in &mut candidates {
        candidate.cost += cost::of_items(&candidate.items, candidate.layout);
        repeats::mark(&mut candidate.items);
    }
    candidates
}

pub(crate) fn short(text: &str) -> String {
    text.chars().take(60).collect()
}
