//! The pages of each part of the kit. Each part is a function that is given the `Printer`.

mod cards;
pub(crate) mod chart;
pub(crate) mod guide;
pub(crate) mod handout;
pub(crate) mod journey_cards;
pub(crate) mod key;
mod picture_sheet;
pub(crate) mod report;
pub(crate) mod reveal;
pub(crate) mod room;
pub(crate) mod rule_sheet;
pub(crate) mod score_slips;
mod sheet_measure;
pub(crate) mod summary;
mod symbols;
pub(crate) mod table;
pub(crate) mod take_home;
