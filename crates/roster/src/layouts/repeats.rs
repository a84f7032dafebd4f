//! The same child listed again, as in an attendance log or a form that was sent twice.

use std::collections::HashMap;

use tablehop_tournament::{ComparedName, Likeness, likeness};

use crate::draft::{DraftEntry, Meaning, SkipReason, groups_above};

/// How many namesakes are looked at. A few are enough, and a file may have one name thousands of times.
const MOST_NAMESAKES: usize = 10;

/// Skips each later listing of a child. Within one table, a name that is listed twice is two people, unless both have
/// the same email address, or each row has a time of day.
pub(super) fn mark(drafts: &mut [DraftEntry]) {
    let compared = |(draft, group): (&DraftEntry, &str)| draft.player().map(|person| person.compared(group));
    let names: Vec<Option<ComparedName>> = drafts.iter().zip(groups_above(drafts)).map(compared).collect();
    let mut earlier: HashMap<&str, Vec<(usize, &ComparedName)>> = HashMap::new();
    for (at, name) in names.iter().enumerate() {
        let (Some(name), Some(person)) = (name, drafts[at].player()) else { continue };
        let is_same = |&(other, other_name): &(usize, &ComparedName)| {
            if let (Some(before), Some(now)) =
                (drafts[other].player().and_then(|before| before.email.as_ref()), &person.email)
            {
                return before.eq_ignore_ascii_case(now);
            }
            let is_another_occasion = drafts[other].section != drafts[at].section || person.is_timed;
            let is_same_name = !person.last.is_empty() && likeness(name, other_name) == Likeness::Same;
            is_another_occasion && is_same_name && !name.is_in_another_group(other_name)
        };
        let namesakes = earlier.entry(name.spelling()).or_default();
        if namesakes.iter().take(MOST_NAMESAKES).any(is_same) {
            drafts[at].meaning = Meaning::Skipped(SkipReason::Repeat);
        } else {
            namesakes.push((at, name));
        }
    }
}
