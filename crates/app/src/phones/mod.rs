//! The app's side of the phones. Their server is a crate of its own.

pub mod door;
pub mod protocol;
pub mod served;
mod serving;
