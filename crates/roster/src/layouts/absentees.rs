//! Somebody who is listed as a player in one place, and as not coming in another.

use tablehop_tournament::{ComparedName, Likeness, MAX_PLAYERS, likeness};

use super::candidate::Layout;
use crate::draft::{DraftEntry, Meaning, Said, SkipReason};

const NOT_COMING: Meaning = Meaning::Skipped(SkipReason::NotComing);

/// The players among `others` whose names are most like this one, and at least as alike as `least`.
pub(super) fn likeliest(name: &ComparedName, others: &[(usize, ComparedName)], least: Likeness) -> Vec<usize> {
    let alike: Vec<(Likeness, usize)> = others.iter().map(|(at, other)| (likeness(name, other), *at)).collect();
    let best = alike.iter().map(|&(likeness, _)| likeness).max().filter(|&best| best >= least);
    alike.into_iter().filter(|&(likeness, _)| Some(likeness) == best).map(|(_, at)| at).collect()
}

/// The position and the name of each person whose entry passes a test.
pub(super) fn names(drafts: &[DraftEntry], is_wanted: impl Fn(&DraftEntry) -> bool) -> Vec<(usize, ComparedName)> {
    let wanted = drafts.iter().enumerate().filter(|(_, draft)| is_wanted(draft));
    wanted.filter_map(|(at, draft)| Some((at, draft.person.as_ref()?.compared("")))).take(MAX_PLAYERS).collect()
}

/// Leaves out the player whom "Away tonight: Ruby", or a form's later answer, means. Where that is not sure, they keep
/// their place and get a note, which raises a doubt.
pub(super) fn settle(drafts: &mut [DraftEntry], layout: Layout) {
    let absent = names(drafts, |draft| draft.meaning == NOT_COMING);
    if absent.is_empty() {
        return;
    }
    let players = names(drafts, |draft| draft.player().is_some());
    // A table gives everybody's name in full, and a message may say just "Ruby".
    let is_table = layout == Layout::Headed;
    let least = if is_table { Likeness::Same } else { Likeness::Possible };
    for (at, name) in absent {
        let meant = likeliest(&name, &players, least);
        if meant.is_empty() {
            continue;
        }
        match meant[..] {
            [player] if drafts[at].said != Some(Said::PerhapsAway) && (player < at || !is_table) => {
                drafts[player].meaning = NOT_COMING;
            }
            _ => {
                for player in meant {
                    if let Some(person) = &mut drafts[player].person {
                        person.note = Some("?".into());
                    }
                }
            }
        }
        drafts[at].meaning = Meaning::Skipped(SkipReason::Repeat);
    }
}
