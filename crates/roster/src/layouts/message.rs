//! What only a whole message shows about its lines: its title, its signature, and whom its sentences speak of.

use tablehop_tournament::Likeness;

use super::absentees::{likeliest, names};
use crate::{
    draft::{DraftEntry, Meaning, Said, SkipReason},
    given_names, line_kind,
    words::WordKind,
};

/// The most names in a signature. More than that after a "Thanks" are more of the list.
const MOST_SIGNERS: usize = 3;
/// The least names that make a list, beside which a sentence is only a remark.
const LEAST_LISTED: usize = 3;

pub(super) fn settle(drafts: &mut [DraftEntry]) {
    skip_signature(drafts);
    settle_first_and_last(drafts);
    settle_mentions(drafts);
}

/// The positions of the players who are on a line or in a list of their own, and not within a sentence.
fn listed(drafts: &[DraftEntry]) -> Vec<usize> {
    (0..drafts.len()).filter(|&at| drafts[at].player().is_some() && drafts[at].said.is_none()).collect()
}

fn skip_signature(drafts: &mut [DraftEntry]) {
    let is_player = |draft: &&DraftEntry| draft.player().is_some();
    let closes = |&at: &usize| match drafts[at].person {
        None => line_kind::is_closing(&drafts[at].text),
        Some(_) => WordKind::ClosingOrName.is(&drafts[at].text) && drafts[at].line > drafts[at - 1].line + 1,
    };
    let Some(closing) = (1..drafts.len()).rfind(closes) else { return };
    let (message, signature) = drafts.split_at_mut(closing);
    let signers = signature[1..].iter().filter(is_player).count();
    if signers > MOST_SIGNERS || signers > message.iter().filter(is_player).count() {
        return;
    }
    let has_last_names = message.iter().filter(is_player).all(|draft| draft.text.contains(' '));
    signature[0].meaning = Meaning::Skipped(SkipReason::Remark);
    for draft in signature[1..].iter_mut().filter(|draft| draft.person.is_some()) {
        draft.meaning = Meaning::Skipped(SkipReason::Sender);
        // A name that is written like those in the list may be of somebody who was nearly forgotten.
        draft.may_be_a_child = draft.text.contains(' ') == has_last_names;
    }
}

/// Looks at a first or last name that is unlike all the others. If a first one begins with a number, as "3rd Newtown"
/// does, it is the list's title.
fn settle_first_and_last(drafts: &mut [DraftEntry]) {
    let listed = listed(drafts);
    let [first, second, .., before_last, last] = listed[..] else { return };
    let count = |test: fn(&str) -> bool| listed.iter().filter(|&&at| test(&drafts[at].text)).count();
    let is_numbered = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
    let has_no_last_name = |text: &str| !text.contains(' ');
    let are_apart = |above: usize, below: usize| below == above + 1 && drafts[below].line > drafts[above].line + 1;
    let is_one_block = listed[1..listed.len() - 1].windows(2).all(|pair| !are_apart(pair[0], pair[1]));

    let is_title =
        is_numbered(&drafts[first].text) && count(is_numbered) == 1 && !given_names::is_in(&drafts[first].text);
    let is_first_apart = is_one_block && are_apart(first, second) && !given_names::is_in(&drafts[first].text);
    let is_last_unlike = has_no_last_name(&drafts[last].text) && count(has_no_last_name) == 1;
    let is_last_apart = is_one_block && are_apart(before_last, last) && is_last_unlike;
    if is_title {
        drafts[first].meaning = Meaning::Skipped(SkipReason::Title);
    }
    for (at, is_apart) in [(first, is_first_apart), (last, is_last_apart)] {
        if let Some(person) = &mut drafts[at].person {
            person.stands_apart |= is_apart;
        }
    }
}

/// Decides which of the names within sentences are players. "Ask Ben and Cora to bring cards", under a list, adds none.
fn settle_mentions(drafts: &mut [DraftEntry]) {
    let mut taken = names(drafts, |draft| draft.player().is_some() && draft.said.is_none());
    let has_list = taken.len() >= LEAST_LISTED;
    for (at, name) in names(drafts, |draft| draft.player().is_some() && draft.said.is_some()) {
        // Two Sams in one row of names are two people.
        let is_in_this_row =
            |other: usize| drafts[other].line == drafts[at].line && drafts[other].said == drafts[at].said;
        let is_taken_already =
            likeliest(&name, &taken, Likeness::Possible).into_iter().any(|other| !is_in_this_row(other));
        let is_wanted = drafts[at].said == Some(Said::Coming) || (drafts[at].said == Some(Said::Listed) && !has_list);
        if is_wanted && !is_taken_already {
            taken.push((at, name));
        } else {
            drafts[at].meaning = Meaning::Skipped(SkipReason::Remark);
            drafts[at].may_be_a_child = !is_taken_already;
        }
    }
}
