//! The built programs, used as a leader uses them. Run `cargo build --workspace` first, as `scripts/test` does.

#![cfg(target_os = "linux")]

mod app_board;
mod app_keyboard;
mod app_meeting;
mod app_mishaps;
mod app_play;
mod app_results;
mod cli;
mod durability;
mod installed;
mod paper;
mod phones_browser;
mod phones_wire;
mod places;
mod support;
