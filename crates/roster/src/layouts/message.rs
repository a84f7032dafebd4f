//! What only a whole message shows about its lines: its title, its signature, and whom its sentences speak of.

use tablehop_tournament::{Likeness, MAX_PLAYERS, likeness};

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
    skip_the_absent(drafts);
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
        draft.may_be_a_child = given_names::begins(&draft.text) && draft.text.contains(' ') == has_last_names;
    }
}

/// Looks at a first or last name that is unlike all the others. With a number in it, a first one is the list's title.
fn settle_first_and_last(drafts: &mut [DraftEntry]) {
    let listed = listed(drafts);
    let [first, second, .., before_last, last] = listed[..] else { return };
    let has_digit = |at: usize| drafts[at].text.contains(|letter: char| letter.is_ascii_digit());
    let has_last_name = |at: usize| drafts[at].text.contains(' ');
    let is_known = |at: usize| given_names::is_in(&drafts[at].text);
    let is_alone_in = |at: usize, test: &dyn Fn(usize) -> bool| {
        listed.iter().all(|&other| (test(other) == test(at)) == (other == at))
    };
    let are_apart = |above: usize, below: usize| below == above + 1 && drafts[below].line > drafts[above].line + 1;
    let is_one_block = listed[1..listed.len() - 1].windows(2).all(|pair| !are_apart(pair[0], pair[1]));

    let is_title = has_digit(first) && is_alone_in(first, &has_digit) && !is_known(first);
    let is_first_apart = is_one_block && are_apart(first, second) && !is_known(first);
    let is_last_apart = is_one_block && are_apart(before_last, last) && is_alone_in(last, &has_last_name);
    if is_title {
        drafts[first].meaning = Meaning::Skipped(SkipReason::Title);
    }
    for (at, is_apart) in [(first, is_first_apart), (last, is_last_apart)] {
        if let Some(person) = &mut drafts[at].person {
            person.stands_apart = is_apart;
        }
    }
}

/// The players among `others` whom the entry at `at` may mean.
fn meant(drafts: &[DraftEntry], at: usize, others: &[usize]) -> Vec<usize> {
    let compared = |at: usize| drafts[at].person.as_ref().map(|person| person.compared(""));
    let Some(name) = compared(at) else { return Vec::new() };
    let alike: Vec<(Likeness, usize)> =
        others.iter().filter_map(|&other| Some((likeness(&name, &compared(other)?), other))).collect();
    let best = alike.iter().map(|&(likeness, _)| likeness).max().filter(|&best| best > Likeness::Different);
    alike.into_iter().filter(|&(likeness, _)| Some(likeness) == best).map(|(_, other)| other).collect()
}

/// Decides which of the names within sentences are players. "Ask Ben and Cora to bring cards", under a list, adds none.
fn settle_mentions(drafts: &mut [DraftEntry]) {
    let mut taken = listed(drafts);
    let has_list = taken.len() >= LEAST_LISTED;
    let mentioned: Vec<usize> =
        (0..drafts.len()).filter(|&at| drafts[at].player().is_some() && drafts[at].said.is_some()).collect();
    if taken.len() + mentioned.len() > MAX_PLAYERS {
        return;
    }
    for at in mentioned {
        let others: Vec<usize> = taken
            .iter()
            .copied()
            .filter(|&other| drafts[other].line != drafts[at].line || drafts[at].said == Some(Said::Nothing))
            .collect();
        let is_taken_already = !meant(drafts, at, &others).is_empty();
        let is_wanted = drafts[at].said == Some(Said::Coming) || (drafts[at].said == Some(Said::Listed) && !has_list);
        if is_wanted && !is_taken_already {
            taken.push(at);
        } else {
            drafts[at].meaning = Meaning::Skipped(SkipReason::Remark);
            drafts[at].may_be_a_child = !is_taken_already;
        }
    }
}

/// Leaves out a player whom a later line, such as "Away tonight: Ruby", says is not coming.
fn skip_the_absent(drafts: &mut [DraftEntry]) {
    let is_absent = |&at: &usize| drafts[at].meaning == Meaning::Skipped(SkipReason::NotComing);
    let absent: Vec<usize> = (0..drafts.len()).filter(is_absent).collect();
    let players: Vec<usize> = (0..drafts.len()).filter(|&at| drafts[at].player().is_some()).collect();
    if absent.len() + players.len() > MAX_PLAYERS {
        return;
    }
    let is_a_lists_absentee = |at: usize| meant(drafts, at, &players).len() == 1;
    // Where most of the absent are not in the list, it is a list of those who are coming, and this is a namesake.
    let is_everybodys_list = absent.iter().filter(|&&at| is_a_lists_absentee(at)).count() * 2 > absent.len();
    for at in absent.into_iter().filter(|_| is_everybodys_list) {
        if let [player] = meant(drafts, at, &players)[..] {
            drafts[player].meaning = Meaning::Skipped(SkipReason::NotComing);
            drafts[at].meaning = Meaning::Skipped(SkipReason::Repeat);
        }
    }
}
