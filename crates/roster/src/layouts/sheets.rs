//! Choosing among a roster's layouts, and among a workbook's sheets.

use std::collections::BTreeSet;

use super::{
    absentees,
    candidate::{Candidate, Layout, ReadOptions},
    column_content::is_class_code,
    cost, headed, list, repeats, unheaded,
};
use crate::{
    draft::{DraftEntry, Meaning, SkipReason},
    given_names,
    line_kind::{self, Among},
    name_order,
    role::ColumnRole,
    sheet::Worksheet,
};

const MOST_OFFERED: usize = 3;

/// The likeliest reading, and then any that come close. `options.roles` are for the one at `chosen`.
pub(crate) fn candidates(sheets: &[Worksheet], chosen: usize, options: ReadOptions) -> Vec<Candidate> {
    let unchanged: Vec<Vec<Candidate>> =
        sheets.iter().map(|sheet| of_sheet(sheet, ReadOptions { roles: None, ..options })).collect();
    let mut offered = Vec::new();
    for (position, offer) in offers(sheets, &unchanged).into_iter().enumerate() {
        let mut parts = Vec::new();
        for Pick { sheet, candidate } in offer {
            let part = if position == chosen && options.roles.is_some() {
                of_sheet(&sheets[sheet], options).swap_remove(candidate)
            } else {
                unchanged[sheet][candidate].clone()
            };
            parts.push(Candidate { sheet: sheets[sheet].name.clone(), ..part });
        }
        let mut whole = if parts.len() > 1 { joined(parts) } else { parts.remove(0) };
        whole.was_swapped = name_order::put_first_names_first(&mut whole.drafts);
        offered.push(whole);
    }
    offered
}

/// The candidates of one sheet, always in the same order whatever the roles.
fn of_sheet(sheet: &Worksheet, options: ReadOptions) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for table in &sheet.tables {
        match headed::candidate(table, options) {
            Some(candidate) => candidates.push(candidate),
            None => candidates.extend(unheaded::candidates(table, options)),
        }
    }
    if let Some(lines) = &sheet.lines {
        candidates.extend(list::candidates(lines));
    }
    for candidate in &mut candidates {
        candidate.cost += cost::of_drafts(&candidate.drafts, candidate.layout);
        repeats::mark(&mut candidate.drafts);
        absentees::settle(&mut candidate.drafts, candidate.layout);
    }
    candidates
}

/// One candidate of one sheet, each by its position.
struct Pick {
    sheet: usize,
    candidate: usize,
}

/// The readings to offer, the likeliest first. Each is made of one sheet, or of several that are read together.
fn offers(sheets: &[Worksheet], candidates: &[Vec<Candidate>]) -> Vec<Vec<Pick>> {
    let ranked: Vec<Vec<usize>> = candidates.iter().map(|candidates| closest(candidates)).collect();
    let best = |sheet: usize| &candidates[sheet][ranked[sheet][0]];
    let pick_best = |sheet: usize| Pick { sheet, candidate: ranked[sheet][0] };
    let name = |sheet: usize| sheets[sheet].name.as_deref().unwrap_or("");
    let is_of_others = |sheet| line_kind::section_opened(name(sheet)).is_some_and(|among| among != Among::Players);
    let has_players = |sheet| has_players(best(sheet), name(sheet));
    let mut order: Vec<usize> = (0..sheets.len()).filter(|&sheet| !ranked[sheet].is_empty()).collect();
    order.sort_by_key(|&sheet| (!has_players(sheet), is_of_others(sheet), best(sheet).layout != Layout::Headed));
    let Some(&main) = order.first() else { return Vec::new() };

    let mut youth: Vec<usize> = order.into_iter().filter(|&sheet| has_players(sheet) && !is_of_others(sheet)).collect();
    let mut offers: Vec<_> = ranked[main].iter().map(|&candidate| vec![Pick { sheet: main, candidate }]).collect();
    offers.extend(youth.iter().filter(|&&sheet| sheet != main).map(|&sheet| vec![pick_best(sheet)]));
    youth.sort_unstable();
    if youth.len() > 1 {
        let together = youth.iter().copied().map(pick_best).collect();
        let roles = |sheet: usize| best(sheet).columns.iter().map(|column| column.role).collect::<Vec<ColumnRole>>();
        let is_alike = |&sheet: &usize| best(sheet).layout == best(main).layout && roles(sheet) == roles(main);
        if youth.iter().all(|&sheet| {
            line_kind::names_a_group(name(sheet)) || (is_class_code(name(sheet)) && !is_default_name(name(sheet)))
        }) {
            return vec![together];
        }
        offers.insert(if youth.iter().all(is_alike) { 0 } else { 1 }, together);
    }
    offers.truncate(MOST_OFFERED);
    offers
}

/// Whether a sheet lists people. One line alone may be a note, so something more must show that it is a child.
fn has_players(candidate: &Candidate, sheet_name: &str) -> bool {
    let mut players = candidate.players();
    let Some(first) = players.next() else { return false };
    players.next().is_some()
        || candidate.layout == Layout::Headed
        || line_kind::names_a_group(sheet_name)
        || given_names::is_in(&first.full_name())
}

/// The positions of the cheapest candidate, and of those that find other names at little more cost for each name.
fn closest(candidates: &[Candidate]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..candidates.len()).collect();
    // Skipping everything explains nothing, however little it costs. Headings that name nobody do say so.
    let has_nobody = |candidate: &Candidate| {
        candidate.layout != Layout::Headed && candidate.drafts.iter().all(|draft| draft.person.is_none())
    };
    order.sort_by_cached_key(|&index| (has_nobody(&candidates[index]), candidates[index].cost));
    let Some(&cheapest) = order.first() else { return Vec::new() };
    let names = |index: usize| -> BTreeSet<(&str, &str)> {
        candidates[index].players().map(|person| (person.first.as_str(), person.last.as_str())).collect()
    };
    let mut close = vec![cheapest];
    // Headings that are all known leave no doubt.
    if candidates[cheapest].layout == Layout::Headed && candidates[cheapest].guessed_heading.is_none() {
        return close;
    }
    for index in order.into_iter().skip(1) {
        let differing = names(index).symmetric_difference(&names(cheapest)).count() as u32;
        let is_close = candidates[index].cost.saturating_sub(candidates[cheapest].cost) * 3 <= differing * 2;
        // Nothing in a block's first line may show that it is a heading, so the leader is always asked.
        let layouts = [cheapest, index].map(|at| candidates[at].layout);
        let may_have_heads =
            matches!(layouts, [_, Layout::BlocksWithHeads] | [Layout::NameACell, Layout::ColumnAGroup]);
        let is_new = !names(index).is_empty() && close.iter().all(|&other| names(other) != names(index));
        if (is_close || may_have_heads) && is_new {
            close.push(index);
        }
    }
    close
}

/// Joins the candidates of several sheets. A sheet that has been given a name of its own is a group.
fn joined(parts: Vec<Candidate>) -> Candidate {
    let mut whole = Candidate { layout: Layout::SheetAGroup, sheet: None, drafts: Vec::new(), ..parts[0].clone() };
    for part in parts {
        let name = part.sheet.as_deref().unwrap_or("");
        let first_section = whole.drafts.last().map_or(0, |draft| draft.section + 1);
        let meaning = if is_default_name(name) { Meaning::Skipped(SkipReason::Title) } else { Meaning::Group };
        whole.drafts.push(DraftEntry { ends_group: true, section: first_section, ..DraftEntry::new(1, name, meaning) });
        for draft in part.drafts {
            whole.drafts.push(DraftEntry { section: first_section + draft.section, ..draft });
        }
    }
    repeats::mark(&mut whole.drafts);
    whole
}

/// Whether a sheet still has a name such as "Sheet1" or "Tabelle 2".
fn is_default_name(name: &str) -> bool {
    const LEAST_LETTERS: usize = 4;
    let word = name.trim_end_matches(|last: char| last.is_ascii_digit());
    word.len() < name.len() && word.len() >= LEAST_LETTERS && !line_kind::names_a_group(name)
}
