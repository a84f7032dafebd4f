//! What there is to print, and what has been.

use std::collections::BTreeMap;

use serde::Serialize;
use tablehop_print::{Part, SheetKind};
use tablehop_tournament::{Command, Event, Notice, PlayerId, Setting, Stage, TableNumber, notices};
use ts_rs::TS;

use crate::{edit::Edit, host::Host, paper_warning::PaperWarning};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PaperGuidance {
    pub tables_planned: Vec<TableNumber>,
    pub tables_printed: Vec<TableNumber>,
    /// The parts that a kit leaves out until they are asked for.
    pub extras: Vec<Part>,
    /// The kit is sorted by ring, and has pages for each ring's helper.
    pub has_rings: bool,
    pub has_cut_outs: bool,
    pub has_logo: bool,
    pub sheet_kinds: Vec<SheetKind>,
    /// The language of each player who has one of their own.
    pub languages: BTreeMap<PlayerId, String>,
    /// Where some table has no sheet, the number of decks with which none would lack one.
    pub decks_to_match_paper: Option<u32>,
    pub outdated_paper: Option<PaperWarning>,
}

impl PaperGuidance {
    pub(super) fn of(host: &Host) -> Self {
        let event = host.event();
        let has_rings = event.as_planned().rings().are_several();
        Self {
            tables_planned: event.tables_planned(),
            tables_printed: event.printed.keys().copied().collect(),
            // A helper has no other way to know who starts where.
            extras: Part::EXTRAS.into_iter().filter(|&part| part != Part::Seating || !has_rings).collect(),
            has_rings,
            has_cut_outs: tablehop_print::has_cut_outs(event.card_game()),
            has_logo: event.programme.logo.is_some(),
            sheet_kinds: SheetKind::all_for(event.card_game()),
            languages: event.languages.clone(),
            decks_to_match_paper: decks_to_match_paper(host),
            outdated_paper: host.standing_warning(),
        }
    }
}

/// Tries the event with as many decks as there are printed tables, and gives that number if all can then be seated.
fn decks_to_match_paper(host: &Host) -> Option<u32> {
    let event = host.event();
    let lacks_sheets = |event: &Event| notices(event).iter().any(|notice| matches!(notice, Notice::Unprinted { .. }));
    if event.stage != Stage::SetUp || !lacks_sheets(event) {
        return None;
    }
    let decks = Some(event.printed.len() as u32);
    let command = Command::Configure { setting: Setting::Decks(decks) };
    let after = host.event_after(Edit::Run { command }).ok()??;
    decks.filter(|_| after.seating_problem().is_none() && !lacks_sheets(&after))
}
