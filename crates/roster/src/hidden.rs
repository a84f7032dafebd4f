//! The people in a workbook's hidden rows and sheets, who are offered and not taken.

use std::collections::HashSet;

use crate::{
    draft::{DraftEntry, Meaning, SkipReason, groups_above},
    given_names,
    layouts::{
        candidate::{Layout, ReadOptions},
        sheets,
    },
    sheet::HidingSheet,
};

/// An entry for each hidden person who is not among the `seen` players as well.
pub(crate) fn people(hiding: &[HidingSheet], seen: &[DraftEntry], options: ReadOptions) -> Vec<DraftEntry> {
    let spelling = |draft: &DraftEntry| draft.player().map(|person| person.compared("").spelling().to_owned());
    let mut known: HashSet<String> = seen.iter().filter_map(spelling).collect();
    let mut found = Vec::new();
    for HidingSheet { whole, hidden_lines } in hiding {
        let options = ReadOptions { roles: None, ..options };
        let Some(reading) = sheets::candidates(std::slice::from_ref(whole), 0, options).into_iter().next() else {
            continue;
        };
        // A hidden sheet often has only the choices for a drop-down list.
        let has_people =
            reading.layout == Layout::Headed || reading.players().any(|person| given_names::begins(&person.first));
        let is_hidden = |line: usize| hidden_lines.as_ref().map_or(has_people, |lines| lines.contains(&line));
        for (draft, group) in reading.drafts.iter().zip(groups_above(&reading.drafts)) {
            if is_hidden(draft.line) && spelling(draft).is_some_and(|spelling| known.insert(spelling)) {
                let mut draft = DraftEntry { meaning: Meaning::Skipped(SkipReason::Hidden), ..draft.clone() };
                if let Some(person) = &mut draft.person {
                    person.group.get_or_insert_with(|| group.to_owned());
                }
                found.push(draft);
            }
        }
    }
    found
}
