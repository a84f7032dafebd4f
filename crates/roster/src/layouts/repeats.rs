//! The same child listed again, as in an attendance log or a form that was sent twice.

use std::collections::HashMap;

use crate::item::{Item, Meaning, SkipReason, groups_above};

/// Within one table, a name that is listed twice is two people, unless both have the same email address, or
/// each row has a time of day.
pub(super) fn mark(items: &mut [Item]) {
    let groups: Vec<String> = groups_above(items).into_iter().map(str::to_owned).collect();
    let mut earlier: HashMap<String, Vec<usize>> = HashMap::new();
    for at in 0..items.len() {
        let Some(details) = items[at].player() else { continue };
        let group_of = |at: usize| items[at].player().and_then(|details| details.group.as_ref()).unwrap_or(&groups[at]);
        let is_same = |&other: &usize| {
            let Some(before) = items[other].player() else { return false };
            let groups_differ =
                !group_of(at).is_empty() && !group_of(other).is_empty() && group_of(at) != group_of(other);
            match (&before.email, &details.email) {
                (Some(before), Some(now)) => before.eq_ignore_ascii_case(now),
                _ => {
                    (items[other].section != items[at].section || details.is_timed)
                        && !details.last.is_empty()
                        && !groups_differ
                }
            }
        };
        let namesakes = earlier.entry(details.full_name().to_lowercase()).or_default();
        // A few are enough to look at, and a file may have one name thousands of times.
        if namesakes.iter().take(10).any(is_same) {
            items[at].meaning = Meaning::Skipped(SkipReason::Repeat);
        } else {
            namesakes.push(at);
        }
    }
}
