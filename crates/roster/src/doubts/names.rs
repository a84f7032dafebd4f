//! Doubts about the players' names as they would be used.

use std::collections::HashMap;

use tablehop_tournament::{ComparedName, Likeness, MAX_PLAYERS, likeness};

use super::{
    columns,
    question::{self, Concerned, Doubt, Raised, Remedy, RemedyKind, raise},
};
use crate::{
    attendance,
    corrections::{Corrections, Edit, Fix},
    draft::{DraftEntry, Meaning, Person, SkipReason, groups_above},
    given_names,
    layouts::candidate::Candidate,
    name, name_order,
    words::{self, WordKind},
};

/// How many players must share a name before it is in doubt. More may share a last name, as a family does.
const LEAST_WITH_ONE_FIRST_NAME: usize = 3;
const LEAST_WITH_ONE_LAST_NAME: usize = 5;
const LEAST_TO_SHOW_A_CUSTOM: usize = 2;

/// Doubts a first or last name that more than half of the players have.
pub(super) fn mostly_the_same(chosen: &Candidate) -> Option<Raised> {
    let sharing = |part: fn(&Person) -> &str, least: usize| {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for person in chosen.players().filter(|person| !part(person).is_empty()) {
            *counts.entry(words::key(part(person))).or_default() += 1;
        }
        let total = chosen.players().count();
        let (shared, _) = counts.into_iter().find(|&(_, count)| count >= least && count * 2 > total)?;
        Some(question::players(&chosen.drafts, |person| words::key(part(person)) == shared))
    };
    let (concerned, without) = match sharing(|person| &person.first, LEAST_WITH_ONE_FIRST_NAME) {
        Some(concerned) if concerned.iter().all(|entry| entry.name.contains(' ')) => {
            let without =
                Remedy::renaming(RemedyKind::DropRepeat, &concerned, |person| name::split(&person.last, false));
            (concerned, without)
        }
        Some(concerned) => {
            let without = Remedy::leaving_out(&concerned);
            (concerned, without)
        }
        None => {
            let concerned = sharing(|person| &person.last, LEAST_WITH_ONE_LAST_NAME)?;
            let without =
                Remedy::renaming(RemedyKind::DropRepeat, &concerned, |person| name::split(&person.first, false));
            (concerned, without)
        }
    };
    raise(&concerned, |names| Doubt::SameName { names }, columns::other_column(chosen).or(Some(without)))
}

pub(super) fn order(chosen: &Candidate, corrections: &Corrections) -> Option<Raised> {
    if corrections.edits.contains(&Edit::SwapNames) {
        return None;
    }
    let swap = Some(Remedy { kind: RemedyKind::Swap, roles: None, edits: vec![Edit::SwapNames] });
    if chosen.was_swapped {
        let turned = question::players(&chosen.drafts, |person| person.is_order_assumed && !person.last.is_empty());
        return raise(&turned, |names| Doubt::Swapped { names }, swap);
    }
    let are_reversed = name_order::are_reversed(&Vec::from_iter(chosen.players()));
    let reversed = question::players(&chosen.drafts, |person| are_reversed && name_order::looks_reversed(person));
    raise(&reversed, |names| Doubt::Reversed { names }, swap)
}

/// Doubts each player whose name is, or is very like, that of one further up. A list of first names that has "Sam" and
/// "Sam Wu" means two people, so names that are only possibly one person's pass, unless one lacks the usual last name.
pub(super) fn twice(drafts: &[DraftEntry]) -> Option<Raised> {
    let mut earlier: Vec<(usize, &Person, ComparedName)> = Vec::new();
    let mut repeated = Vec::new();
    let mut originals = Vec::new();
    let groups = groups_above(drafts);
    let players = drafts.iter().enumerate().filter_map(|(position, draft)| Some((position, draft, draft.player()?)));
    let are_last_names_usual =
        players.clone().filter(|(.., person)| person.last.is_empty()).count() * 4 <= players.clone().count();
    for (position, draft, person) in players.take(MAX_PLAYERS) {
        let compared = person.compared(groups[position]);
        let is_original = |(_, other, other_name): &&(usize, &Person, ComparedName)| {
            let is_cut_short = are_last_names_usual && person.last.is_empty() != other.last.is_empty();
            likeness(&compared, other_name) >= if is_cut_short { Likeness::Possible } else { Likeness::Likely }
        };
        let original = earlier.iter().find(is_original);
        if let Some(&(original_position, original, _)) = original {
            let (own, other) = (person.full_name(), original.full_name());
            repeated.push(Concerned {
                position,
                draft,
                name: if own == other { own } else { format!("{other} / {own}") },
            });
            originals.push(original_position);
        } else {
            earlier.push((position, person, compared));
        }
    }
    let remedy = Remedy::fixing(RemedyKind::TakeOnce, &repeated, &Fix::Nothing);
    let mut raised = raise(&repeated, |names| Doubt::Twice { names }, Some(remedy))?;
    originals.sort_unstable();
    originals.dedup();
    raised.positions.extend(originals);
    Some(raised)
}

pub(super) fn standing_apart(drafts: &[DraftEntry]) -> Option<Raised> {
    let concerned = question::players(drafts, |person| person.stands_apart);
    raise(&concerned, |names| Doubt::Apart { names }, Some(Remedy::leaving_out(&concerned)))
}

/// Doubts the players who have a note of their own, or stand under a remark that may say that they are not coming.
pub(super) fn with_notes(drafts: &[DraftEntry]) -> Option<Raised> {
    let mut remark_above: Option<&str> = None;
    let mut concerned = Vec::new();
    for (position, draft) in drafts.iter().enumerate() {
        if let Some(person) = draft.player() {
            let note = person.note.as_deref().or(remark_above).filter(|_| !draft.is_checked);
            concerned.extend(note.map(|note| Concerned {
                position,
                draft,
                name: format!("{} ({note})", person.full_name()),
            }));
        } else if draft.person.is_none() && draft.unused_column.is_none() {
            let is_unread = draft.meaning == Meaning::Skipped(SkipReason::Remark) && draft.said.is_none();
            remark_above =
                Some(draft.text.as_str()).filter(|text| is_unread && attendance::heads_the_absent(text, true));
        }
    }
    raise(&concerned, |names| Doubt::Note { names }, Some(Remedy::leaving_out(&concerned)))
}

pub(super) fn with_digits(chosen: &Candidate) -> Option<Raised> {
    let has_digit = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
    let concerned = question::players(&chosen.drafts, |person| has_digit(&person.full_name()));
    // "6a" goes altogether, and "Sam2" keeps its letters.
    let without_digits = |text: &str| {
        let words = text.split(' ').filter(|word| !has_digit(word) || word.starts_with(char::is_alphabetic));
        let words = words.map(|word| word.replace(|letter: char| letter.is_ascii_digit(), ""));
        words.collect::<Vec<_>>().join(" ")
    };
    let dropping = Remedy::renaming(RemedyKind::DropDigits, &concerned, |person| match without_digits(&person.first) {
        first if first.is_empty() => name::split(&without_digits(&person.last), false),
        first => (first, without_digits(&person.last)),
    });
    let are_most = concerned.len() * 2 > chosen.players().count();
    let remedy = columns::other_column(chosen).filter(|_| are_most).unwrap_or(dropping);
    raise(&concerned, |names| Doubt::Digits { names }, Some(remedy))
}

/// The words of a name, each once. A particle may come again, as in "de la Torre de la Vega".
fn each_word_once(name: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    for word in name.split(' ').take(words::MOST_WORDS_LOOKED_AT) {
        let is_repeat = kept.iter().any(|other| words::key(other) == words::key(word)) && name::main_words(word) > 0;
        if !is_repeat || WordKind::JoinerAfterComma.is(word) {
            kept.push(word);
        }
    }
    kept.join(" ")
}

fn may_be_a_second_first_name(last: &str) -> bool {
    given_names::begins(last) && !last.split(' ').next().is_some_and(|word| WordKind::AlsoALastName.is(word))
}

/// Whether many players have two last names, as in Spain.
fn has_double_last_names(drafts: &[DraftEntry]) -> bool {
    let lasts: Vec<&str> = drafts.iter().filter_map(DraftEntry::player).map(|person| person.last.as_str()).collect();
    let is_double = |last: &&&str| {
        name::main_words(last) > 1 && !may_be_a_second_first_name(last) && each_word_once(last) == **last
    };
    let doubles = lasts.iter().filter(is_double).count();
    doubles >= LEAST_TO_SHOW_A_CUSTOM && doubles * 3 > lasts.len()
}

pub(super) fn with_a_word_twice(drafts: &[DraftEntry]) -> Option<Raised> {
    // Both of somebody's last names may be García.
    let has_double_lasts = has_double_last_names(drafts);
    let concerned = question::players(drafts, |person| {
        let last = if has_double_lasts { each_word_once(&person.last) } else { person.last.clone() };
        let name = format!("{} {last}", person.first);
        person.full_name().len() < name::LONGEST && each_word_once(name.trim()) != name.trim()
    });
    let remedy = Remedy::renaming(RemedyKind::DropRepeat, &concerned, |person| {
        name::split(&each_word_once(&person.full_name()), false)
    });
    raise(&concerned, |names| Doubt::WordTwice { names }, Some(remedy))
}

pub(super) fn split_by_a_guess(drafts: &[DraftEntry]) -> Option<Raised> {
    let has_double_lasts = has_double_last_names(drafts);
    let is_guessed = |person: &Person| {
        let is_as_usual =
            has_double_lasts && name::main_words(&person.last) == 2 && !may_be_a_second_first_name(&person.last);
        person.is_split_guessed && !is_as_usual && each_word_once(&person.last) == person.last
    };
    let concerned = question::players(drafts, is_guessed);
    let remedy = Remedy::renaming(RemedyKind::TwoFirstNames, &concerned, |person| {
        let (second, last) = person.last.split_once(' ').unwrap_or((&person.last, ""));
        (format!("{} {second}", person.first), last.to_owned())
    });
    raise(&concerned, |names| Doubt::Split { names }, Some(remedy))
}
