//! The events on this computer: listing, beginning, opening, moving, forgetting and deleting them.

pub mod listing;
mod new_events;
pub mod requests;
