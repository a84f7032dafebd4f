//! The event that is open, and what the leader does to it.

pub mod desk;
pub mod open;
pub mod requests;
