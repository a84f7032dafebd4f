//! The ways in which a roster may be laid out. Each accounts for all of it, and the one that does so most cheaply wins.

mod block_reader;
mod blocks;
pub(crate) mod candidate;
mod cost;
pub(crate) mod headed;
mod list;
mod merged;
mod repeats;
pub(crate) mod run_on;
mod section;
pub(crate) mod sheets;
mod unheaded;
