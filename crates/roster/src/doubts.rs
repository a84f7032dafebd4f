//! What a leader should check before the names are added.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    age::Age,
    draft::{DraftEntry, Meaning, Person},
    reading::{Remark, shortened},
};

/// An age is in doubt if it is this many years from the median, and also so many times as far from it as most ages are.
const LEAST_YEARS_APART: u8 = 7;
const TIMES_THE_USUAL: u32 = 4;
const MOST_NAMED: usize = 12;

/// Something that may have been read wrongly. The message for a code is `doubt-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Doubt {
    /// These entries look like names, and were not taken for players.
    LeftOut {
        names: Vec<String>,
    },
    Heading {
        heading: String,
    },
    AgeApart {
        names: Vec<String>,
        usual: u8,
    },
    /// These players are each named with the note that was left off their name.
    Note {
        names: Vec<String>,
    },
    Split {
        names: Vec<String>,
    },
    Twice {
        names: Vec<String>,
    },
    Garbled {
        names: Vec<String>,
    },
}

/// The positions of some entries in the roster, each with the name that a doubt would give it.
type Named = Vec<(usize, String)>;

/// A doubt, and the positions of the entries that it is about.
pub(crate) struct Raised {
    pub doubt: Doubt,
    pub positions: Vec<usize>,
}

fn raise(named: Named, doubt: impl FnOnce(Vec<String>) -> Doubt) -> Option<Raised> {
    let mut names: Vec<String> = named.iter().take(MOST_NAMED + 1).map(|(_, name)| shortened(name)).collect();
    if let Some(last) = names.get_mut(MOST_NAMED) {
        *last = "…".into();
    }
    let positions = named.into_iter().map(|(position, _)| position).collect();
    (!names.is_empty()).then(|| Raised { doubt: doubt(names), positions })
}

fn players(drafts: &[DraftEntry]) -> impl Iterator<Item = (usize, &Person)> {
    drafts.iter().enumerate().filter_map(|(position, draft)| Some((position, draft.player()?)))
}

fn players_named(drafts: &[DraftEntry], mut is_wanted: impl FnMut(&Person) -> bool) -> Named {
    let wanted = players(drafts).filter(|(_, person)| is_wanted(person));
    wanted.map(|(position, person)| (position, person.full_name())).collect()
}

/// All the doubts about a reading. `was_decoded` says that the text came from bytes, whose encoding may be mistaken.
pub(crate) fn doubts(drafts: &[DraftEntry], was_decoded: bool) -> Vec<Raised> {
    let left_out =
        drafts.iter().enumerate().filter(|(_, draft)| draft.may_be_a_child && draft.meaning != Meaning::Player);
    let left_out = left_out.map(|(position, draft)| (position, draft.text.clone())).collect();
    let noted = players(drafts).filter_map(|(position, person)| {
        Some((position, format!("{} ({})", person.full_name(), person.note.as_ref()?)))
    });
    let mut counts: HashMap<String, usize> = HashMap::new();
    let twice = players_named(drafts, |person| {
        let count = counts.entry(person.full_name().to_lowercase()).or_default();
        *count += 1;
        *count == 2 && !person.last.is_empty()
    });
    let garbled = players_named(drafts, |person| was_decoded && is_garbled(&person.full_name()));
    let doubts = [
        raise(left_out, |names| Doubt::LeftOut { names }),
        age_apart(drafts),
        raise(garbled, |names| Doubt::Garbled { names }),
        raise(noted.collect(), |names| Doubt::Note { names }),
        raise(twice, |names| Doubt::Twice { names }),
        raise(players_named(drafts, |person| person.is_split_guessed), |names| Doubt::Split { names }),
    ];
    doubts.into_iter().flatten().collect()
}

fn median(mut values: Vec<u8>) -> Option<u8> {
    values.sort_unstable();
    values.get(values.len().checked_sub(1)? / 2).copied()
}

fn age_apart(drafts: &[DraftEntry]) -> Option<Raised> {
    let years_of = |person: &Person| match person.age {
        Age::Years(years) | Age::Ambiguous(years) => Some(years),
        Age::Blank | Age::Unreadable => None,
    };
    let ages: Vec<u8> = drafts.iter().filter_map(DraftEntry::player).filter_map(years_of).collect();
    let usual = median(ages.clone())?;
    let spread = median(ages.iter().map(|age| age.abs_diff(usual)).collect())?;
    let is_far =
        |distance: u8| distance >= LEAST_YEARS_APART && u32::from(distance) > TIMES_THE_USUAL * u32::from(spread);
    let apart = players(drafts).filter_map(|(position, person)| {
        let age = years_of(person).filter(|age| is_far(age.abs_diff(usual)))?;
        Some((position, format!("{} ({age})", person.full_name())))
    });
    raise(apart.collect(), |names| Doubt::AgeApart { names, usual })
}

/// Whether a name looks wrongly decoded: it has a sign that no name has, or an accented capital after a small letter.
fn is_garbled(name: &str) -> bool {
    let is_sign = |letter: char| {
        let is_in_names = "’‘“”„«»·–—‐´\u{200c}\u{200d}".contains(letter);
        matches!(letter, '\u{a1}'..='\u{bf}' | '×' | '÷' | '\u{2c6}'..='\u{2dd}' | '\u{2010}'..='\u{2122}' | '\u{fffd}')
            && !is_in_names
    };
    let letters: Vec<char> = name.chars().collect();
    let is_stray_capital = |pair: &[char]| pair[0].is_lowercase() && pair[1].is_uppercase() && !pair[1].is_ascii();
    let is_stray_sign =
        |three: &[char]| three[0].is_lowercase() && "’‘“”„–—".contains(three[1]) && three[2].is_lowercase();
    letters.iter().copied().any(is_sign)
        || letters.windows(3).any(is_stray_sign)
        || letters.windows(2).any(is_stray_capital)
}

pub(crate) fn remarks_on_ages(drafts: &[DraftEntry]) -> impl Iterator<Item = Remark> {
    let unreadable = lines_with_age(drafts, |age| age == Age::Unreadable).map(|lines| Remark::AgeUnreadable { lines });
    let ambiguous = lines_with_age(drafts, |age| matches!(age, Age::Ambiguous(_)));
    unreadable.into_iter().chain(ambiguous.map(|lines| Remark::BirthAmbiguous { lines }))
}

/// The lines of the players whose age passes a test, or None if there are no such players.
fn lines_with_age(drafts: &[DraftEntry], is_wanted: fn(Age) -> bool) -> Option<Vec<usize>> {
    let wanted = drafts.iter().filter(|draft| draft.player().is_some_and(|person| is_wanted(person.age)));
    let lines: Vec<usize> = wanted.map(|draft| draft.line).collect();
    (!lines.is_empty()).then_some(lines)
}
