//! The built programs, used as a leader uses them. Run `cargo build --workspace` and `scripts/build-browser` first.

// The rest of `support` is for the tests that need Linux's displays and tools.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

mod bundle;
mod cli;
mod cli_files;
mod phones_polling;
mod phones_wire;
mod support;

#[cfg(target_os = "linux")]
mod adults;
#[cfg(target_os = "linux")]
mod app_bell;
#[cfg(target_os = "linux")]
mod app_board;
#[cfg(target_os = "linux")]
mod app_camp;
#[cfg(target_os = "linux")]
mod app_care;
#[cfg(target_os = "linux")]
mod app_comings;
#[cfg(target_os = "linux")]
mod app_failures;
#[cfg(target_os = "linux")]
mod app_files;
#[cfg(target_os = "linux")]
mod app_help;
#[cfg(target_os = "linux")]
mod app_kept;
#[cfg(target_os = "linux")]
mod app_keyboard;
#[cfg(target_os = "linux")]
mod app_meeting;
#[cfg(target_os = "linux")]
mod app_mishaps;
#[cfg(target_os = "linux")]
mod app_notes;
#[cfg(target_os = "linux")]
mod app_one_key;
#[cfg(target_os = "linux")]
mod app_paper;
#[cfg(target_os = "linux")]
mod app_play;
#[cfg(target_os = "linux")]
mod app_results;
#[cfg(target_os = "linux")]
mod app_roster;
#[cfg(target_os = "linux")]
mod app_trainer;
#[cfg(target_os = "linux")]
mod app_windows;
#[cfg(target_os = "linux")]
mod browser_files;
#[cfg(target_os = "linux")]
mod browser_iphone;
#[cfg(target_os = "linux")]
mod browser_storage;
#[cfg(target_os = "linux")]
mod browser_touch;
#[cfg(target_os = "linux")]
mod camp;
#[cfg(target_os = "linux")]
mod durability;
#[cfg(target_os = "linux")]
mod installed;
#[cfg(target_os = "linux")]
mod paper;
#[cfg(target_os = "linux")]
mod paper_for_anyone;
#[cfg(target_os = "linux")]
mod phones_browser;
#[cfg(target_os = "linux")]
mod phones_layout;
#[cfg(target_os = "linux")]
mod phones_links;
#[cfg(target_os = "linux")]
mod phones_network;
#[cfg(target_os = "linux")]
mod phones_other_browsers;
#[cfg(target_os = "linux")]
mod phones_sealing;
#[cfg(target_os = "linux")]
mod phones_slips;
#[cfg(target_os = "linux")]
mod phones_taps;
#[cfg(target_os = "linux")]
mod places;
#[cfg(target_os = "linux")]
mod play_browser;
#[cfg(target_os = "linux")]
mod play_layout;
#[cfg(target_os = "linux")]
mod play_learning;
#[cfg(target_os = "linux")]
mod play_moments;
#[cfg(target_os = "linux")]
mod play_sharing;
#[cfg(target_os = "linux")]
mod programme;
#[cfg(target_os = "linux")]
mod reports;
