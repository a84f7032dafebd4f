//! Choosing among a roster's layouts, and among a workbook's sheets.

use std::collections::BTreeSet;

use super::{
    candidate::{Candidate, Context, Layout},
    cost, headed, list, repeats, unheaded,
};
use crate::{
    item::{Item, Meaning, SkipReason},
    line_kind,
    role::Role,
    sheet::Sheet,
};

const MOST_OFFERED: usize = 3;

/// The likeliest reading, and then any that come close. `context.roles` are for the one at `chosen`.
pub(crate) fn candidates(sheets: &[Sheet], chosen: usize, context: Context) -> Vec<Candidate> {
    let unchanged: Vec<Vec<Candidate>> =
        sheets.iter().map(|sheet| of_sheet(sheet, Context { roles: None, ..context })).collect();
    let offers = offers(sheets, &unchanged);
    let build = |(position, offer): (usize, &Offer)| {
        let part = |&(sheet, index): &(usize, usize)| {
            let corrected = (position == chosen && context.roles.is_some())
                .then(|| of_sheet(&sheets[sheet], context).swap_remove(index));
            (&sheets[sheet], corrected.unwrap_or_else(|| unchanged[sheet][index].clone()))
        };
        let mut parts: Vec<(&Sheet, Candidate)> = offer.iter().map(part).collect();
        if parts.len() > 1 {
            return joined(parts);
        }
        let (sheet, candidate) = parts.remove(0);
        Candidate { sheet: sheet.name.clone(), ..candidate }
    };
    offers.iter().enumerate().map(build).collect()
}

/// Always in the same order, whatever the roles.
fn of_sheet(sheet: &Sheet, context: Context) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for table in &sheet.tables {
        match headed::candidate(table, context) {
            Some(candidate) => candidates.push(candidate),
            None => candidates.extend(unheaded::candidates(table, context)),
        }
    }
    if let Some(lines) = &sheet.lines {
        candidates.extend(list::candidates(lines));
    }
    for candidate in &mut candidates {
        candidate.cost += cost::of_items(&candidate.items, candidate.layout);
        repeats::mark(&mut candidate.items);
    }
    candidates
}

/// The positions of one or more sheets, each with that of one of its candidates.
type Offer = Vec<(usize, usize)>;

fn offers(sheets: &[Sheet], candidates: &[Vec<Candidate>]) -> Vec<Offer> {
    let ranked: Vec<Vec<usize>> = candidates.iter().map(|candidates| closest(candidates)).collect();
    let best = |sheet: usize| &candidates[sheet][ranked[sheet][0]];
    let name = |sheet: usize| sheets[sheet].name.as_deref().unwrap_or("");
    let is_of_adults = |sheet| line_kind::opens_adults(name(sheet)) == Some(true);
    let has_players = |sheet| best(sheet).players().nth(1).is_some();
    let mut order: Vec<usize> = (0..sheets.len()).filter(|&sheet| !ranked[sheet].is_empty()).collect();
    order.sort_by_key(|&sheet| (!has_players(sheet), is_of_adults(sheet), best(sheet).layout != Layout::Headed));
    let Some(&main) = order.first() else { return Vec::new() };

    let mut youth: Vec<usize> = order.into_iter().filter(|&sheet| has_players(sheet) && !is_of_adults(sheet)).collect();
    let mut offers: Vec<Offer> = ranked[main].iter().map(|&index| vec![(main, index)]).collect();
    offers.extend(youth.iter().filter(|&&sheet| sheet != main).map(|&sheet| vec![(sheet, ranked[sheet][0])]));
    youth.sort_unstable();
    if youth.len() > 1 {
        let together: Offer = youth.iter().map(|&sheet| (sheet, ranked[sheet][0])).collect();
        let roles = |sheet: usize| best(sheet).columns.iter().map(|column| column.role).collect::<Vec<Role>>();
        let is_alike = |&sheet: &usize| best(sheet).layout == best(main).layout && roles(sheet) == roles(main);
        if youth.iter().all(|&sheet| line_kind::names_a_group(name(sheet))) {
            return vec![together];
        }
        offers.insert(if youth.iter().all(is_alike) { 0 } else { 1 }, together);
    }
    offers.truncate(MOST_OFFERED);
    offers
}

/// The cheapest, and those that find other names at little more cost for each.
fn closest(candidates: &[Candidate]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..candidates.len()).collect();
    order.sort_by_key(|&index| candidates[index].cost);
    let Some(&cheapest) = order.first() else { return Vec::new() };
    let names = |index: usize| -> BTreeSet<(&str, &str)> {
        candidates[index].players().map(|details| (details.first.as_str(), details.last.as_str())).collect()
    };
    let mut close = vec![cheapest];
    for index in order.into_iter().skip(1) {
        let differing = names(index).symmetric_difference(&names(cheapest)).count() as u32;
        let is_close = (candidates[index].cost - candidates[cheapest].cost) * 3 <= differing * 2;
        // Nothing in a block's first line may show that it is a heading, so the leader is always asked.
        let layouts = [cheapest, index].map(|at| candidates[at].layout);
        let is_close =
            is_close || matches!(layouts, [_, Layout::BlocksWithHeads] | [Layout::NameACell, Layout::ColumnAGroup]);
        let is_by_headings =
            candidates[cheapest].layout == Layout::Headed && candidates[cheapest].guessed_heading.is_none();
        if is_close
            && !is_by_headings
            && !names(index).is_empty()
            && close.iter().all(|&other| names(other) != names(index))
        {
            close.push(index);
        }
    }
    close
}

/// A sheet that has been given a name of its own is a group.
fn joined(parts: Vec<(&Sheet, Candidate)>) -> Candidate {
    let mut whole = Candidate { layout: Layout::SheetAGroup, items: Vec::new(), ..parts[0].1.clone() };
    for (sheet, part) in parts {
        let name = sheet.name.as_deref().unwrap_or("");
        let first_section = whole.items.last().map_or(0, |item| item.section + 1);
        let is_default = !line_kind::names_a_group(name) && name.ends_with(|last: char| last.is_ascii_digit());
        let meaning = if is_default { Meaning::Skipped(SkipReason::Title) } else { Meaning::Group };
        whole.items.push(Item { ends_group: true, section: first_section, ..Item::new(1, name, meaning) });
        whole.items.extend(part.items.into_iter().map(|item| Item { section: first_section + item.section, ..item }));
    }
    repeats::mark(&mut whole.items);
    whole
}
