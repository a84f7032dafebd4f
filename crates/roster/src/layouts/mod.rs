//! The ways in which a roster may be laid out. Each accounts for all of it, and the one that does so most cheaply wins.

mod absentees;
mod block_reader;
mod blocks;
pub(crate) mod candidate;
mod column_content;
mod column_roles;
mod cost;
pub(crate) mod headed;
mod heads;
mod list;
mod merged;
mod message;
mod prose;
mod prose_tokens;
mod repeats;
mod replies;
pub(crate) mod run_on;
mod section;
pub(crate) mod sheets;
pub(crate) mod spare;
mod unheaded;
