//! The same child listed again, as in an attendance log or a form that was sent twice.

use std::collections::HashMap;

use crate::draft::{DraftEntry, Meaning, SkipReason, groups_above};

/// Skips each later listing of a child. Within one table, a name that is listed twice is two people, unless both have
/// the same email address, or each row has a time of day.
pub(super) fn mark(drafts: &mut [DraftEntry]) {
    let groups: Vec<String> = groups_above(drafts).into_iter().map(str::to_owned).collect();
    let mut earlier: HashMap<String, Vec<usize>> = HashMap::new();
    for at in 0..drafts.len() {
        let Some(person) = drafts[at].player() else { continue };
        let group_of = |at: usize| drafts[at].player().and_then(|person| person.group.as_ref()).unwrap_or(&groups[at]);
        let is_same = |&other: &usize| {
            let Some(before) = drafts[other].player() else { return false };
            let groups_differ =
                !group_of(at).is_empty() && !group_of(other).is_empty() && group_of(at) != group_of(other);
            if let (Some(before), Some(now)) = (&before.email, &person.email) {
                return before.eq_ignore_ascii_case(now);
            }
            let is_another_occasion = drafts[other].section != drafts[at].section || person.is_timed;
            is_another_occasion && !person.last.is_empty() && !groups_differ
        };
        let namesakes = earlier.entry(person.full_name().to_lowercase()).or_default();
        // A few are enough to look at, and a file may have one name thousands of times.
        if namesakes.iter().take(10).any(is_same) {
            drafts[at].meaning = Meaning::Skipped(SkipReason::Repeat);
        } else {
            namesakes.push(at);
        }
    }
}
