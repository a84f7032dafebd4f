//! How much a layout leaves unexplained. The figures mean nothing alone: each is set against those of the layouts that
//! compete for the same lines, and `tests/kinds.rs` holds the outcomes.

use super::{candidate::Layout, column_content::is_repetitive};
use crate::{
    draft::{DraftEntry, Meaning, Person, SkipReason},
    heading::Heading,
    line_kind, name, name_order,
    words::{self, WordKind},
};

/// The cost of a name that holds a separator, or that is a heading or a group's.
pub(super) const IMPLAUSIBLE: u32 = 12;
/// The cost of leaving out something that looks like a name.
pub(super) const LEFT_OUT: u32 = 8;
/// The cost of a word too many in a name, or of a tab within it.
pub(super) const LONG: u32 = 4;
/// The cost of an assumption about a line or a cell that nothing in it bears out.
pub(super) const GUESS: u32 = 5;
/// The cost of a first name alone, cut from a line that could be one name.
pub(super) const BARE: u32 = 3;
/// A cost that only decides between layouts that are otherwise level.
pub(super) const SLIGHT: u32 = 1;

/// Fewer names than this are often in order by chance.
const LEAST_SORTED: usize = 5;

pub(super) fn of_drafts(drafts: &[DraftEntry], layout: Layout) -> u32 {
    let mut cost = drafts.iter().map(|draft| of_draft(draft, layout)).sum();
    let firsts: Vec<&str> = drafts.iter().filter_map(DraftEntry::player).map(|person| person.first.as_str()).collect();
    // Where most players have the same few first names, those names are their groups.
    if layout != Layout::Headed && is_repetitive(&firsts) {
        cost += GUESS * firsts.len() as u32;
    }
    // A list that a program has sorted is nearly always sorted by last name.
    let is_sorted = firsts.len() >= LEAST_SORTED && firsts.iter().map(|first| words::key(first)).is_sorted();
    if layout == Layout::FirstThenLast && is_sorted {
        cost += 2 * SLIGHT;
    }
    cost
}

fn of_draft(draft: &DraftEntry, layout: Layout) -> u32 {
    if let Some(person) = draft.player() {
        return of_name(person, layout);
    }
    match draft.meaning {
        // A sentence that has been searched for names leaves nothing unexplained, and nor does a section's heading.
        _ if draft.said.is_some() || draft.ends_group => 0,
        Meaning::Skipped(SkipReason::Stray) => LEFT_OUT,
        Meaning::Skipped(SkipReason::Adult | SkipReason::OtherColumn | SkipReason::NotComing | SkipReason::Sender) => 0,
        Meaning::Group | Meaning::Heading => 0,
        // Headings say which rows are nobody's.
        _ if layout == Layout::Headed => 0,
        _ => GUESS,
    }
}

fn of_name(person: &Person, layout: Layout) -> u32 {
    let Person { first, last, .. } = person;
    let mut cost = 0;
    let is_only_a_last_name = first.starts_with(char::is_lowercase) && !last.is_empty() && WordKind::Particle.is(first);
    if is_implausible(first, layout) || is_implausible(last, layout) || is_only_a_last_name {
        cost += IMPLAUSIBLE;
    }
    if matches!(layout, Layout::FirstThenLast | Layout::LastThenFirst) {
        // Two columns that each have two words look like two people.
        if name::main_words(first) > 1 && name::main_words(last) > 1 {
            cost += LONG;
        }
        // Capitals and a leading particle each mark a last name, so the columns may be the other way round.
        if name::is_in_capitals(first) && !name::is_in_capitals(last) && !last.is_empty() {
            cost += LONG;
        }
        if first.split_once(' ').is_some_and(|(word, _)| WordKind::Particle.is(word)) {
            cost += LONG;
        }
        if name_order::looks_reversed(person) {
            cost += BARE;
        }
        if last.is_empty() {
            cost += BARE;
        }
    }
    cost
}

fn is_implausible(part: &str, layout: Layout) -> bool {
    let has_joiner = part.split(' ').any(|word| word.starts_with(char::is_lowercase) && WordKind::Joiner.is(word));
    let is_no_person = || line_kind::names_a_group(part) || Heading::of(part).is_some_and(Heading::is_sure_name);
    part.contains([',', ';', '|']) || has_joiner || (layout != Layout::Headed && is_no_person())
}
