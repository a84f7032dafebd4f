//! What each window and each phone is sent, and which wording goes with it. Building a screen changes nothing.

pub mod board;
pub mod failures;
pub mod feed;
pub mod leader;
pub mod phone;
