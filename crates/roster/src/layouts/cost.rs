//! How much a layout leaves unexplained. The figures mean nothing alone: each is set against those of the layouts that
//! compete for the same lines, and `tests/kinds.rs` holds the outcomes.

use std::collections::BTreeSet;

use super::candidate::Layout;
use crate::{
    heading::Heading,
    item::{Details, Item, Meaning, SkipReason},
    line_kind, name,
    words::Kind,
};

/// A name that holds a separator, or is a heading or a group's.
pub(super) const IMPLAUSIBLE: u32 = 12;
/// Something that looks like a name, and is left out.
pub(super) const LEFT_OUT: u32 = 8;
/// A word too many in a name, or a tab within it.
pub(super) const LONG: u32 = 4;
/// An assumption about a line or a cell that nothing in it bears out.
pub(super) const GUESS: u32 = 5;
/// A first name alone, cut from a line that could be one name.
pub(super) const BARE: u32 = 3;
/// Only decides between layouts that are otherwise level.
pub(super) const SLIGHT: u32 = 1;

pub(super) fn of_items(items: &[Item], layout: Layout) -> u32 {
    let of_item = |item: &Item| match (item.meaning, item.player()) {
        (_, Some(details)) => of_name(details, layout),
        (Meaning::Skipped(SkipReason::Stray), _) => LEFT_OUT,
        (Meaning::Skipped(SkipReason::Adult | SkipReason::OtherColumn), _) | (Meaning::Group | Meaning::Heading, _) => {
            0
        }
        // Headings say which rows are nobody's.
        _ if layout == Layout::Headed => 0,
        _ => GUESS,
    };
    items.iter().map(of_item).sum::<u32>() + of_repetition(items, layout)
}

fn of_name(Details { first, last, .. }: &Details, layout: Layout) -> u32 {
    let is_implausible = |part: &str| {
        part.contains([',', ';', '|'])
            || part.split(' ').any(|word| word.starts_with(char::is_lowercase) && Kind::Joiner.is(word))
            || (layout != Layout::Headed
                && (line_kind::names_a_group(part) || Heading::of(part).is_some_and(Heading::is_sure_name)))
    };
    let is_only_a_last_name = first.starts_with(char::is_lowercase) && !last.is_empty() && Kind::Particle.is(first);
    let mut cost = IMPLAUSIBLE * u32::from(is_implausible(first) || is_implausible(last) || is_only_a_last_name);
    if matches!(layout, Layout::FirstThenLast | Layout::LastThenFirst) {
        // Both having two words is what two people look like.
        cost += LONG * u32::from(name::main_words(first) > 1 && name::main_words(last) > 1);
        cost += LONG * u32::from(name::is_in_capitals(first) && !name::is_in_capitals(last) && !last.is_empty());
        cost += LONG
            * u32::from(first.contains(' ') && first.split(' ').next().is_some_and(|word| Kind::Particle.is(word)));
        cost += BARE * u32::from(last.is_empty());
    }
    cost
}

/// Where most have the same few first names, those are their groups.
fn of_repetition(items: &[Item], layout: Layout) -> u32 {
    let firsts: Vec<&str> = items.iter().filter_map(Item::player).map(|details| details.first.as_str()).collect();
    let is_repetitive = layout != Layout::Headed && is_repetitive(&firsts);
    if is_repetitive { GUESS * firsts.len() as u32 } else { 0 }
}

pub(super) fn is_repetitive(cells: &[&str]) -> bool {
    cells.len() >= 4 && cells.iter().collect::<BTreeSet<_>>().len() * 2 <= cells.len()
}
