//! What a leader should check before the names are added.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    age::Age,
    item::{Details, Item, Meaning},
    reading::{Remark, short},
};

/// How many years from the middle age somebody must be, at the least and as a multiple of how far most are.
const LEAST_YEARS_APART: u8 = 7;
const TIMES_THE_USUAL: u32 = 4;
const MOST_NAMED: usize = 12;

/// The message for a code is `doubt-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Doubt {
    /// They look like names, and were not taken for players.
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
    /// Each with the note that was left off it.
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

/// Items by their positions in the roster, each as a doubt would name it.
type Named = Vec<(usize, String)>;

/// A doubt, and the positions of the items that it is about.
type Raised = (Doubt, Vec<usize>);

fn raise(named: Named, doubt: impl FnOnce(Vec<String>) -> Doubt) -> Option<Raised> {
    let mut names: Vec<String> = named.iter().take(MOST_NAMED + 1).map(|(_, name)| short(name)).collect();
    if let Some(last) = names.get_mut(MOST_NAMED) {
        *last = "…".into();
    }
    (!names.is_empty()).then(|| (doubt(names), named.into_iter().map(|(position, _)| position).collect()))
}

fn players(items: &[Item]) -> impl Iterator<Item = (usize, &Details)> {
    items.iter().enumerate().filter_map(|(position, item)| Some((position, item.player()?)))
}

/// `was_decoded` where the text came from bytes, whose encoding may have been mistaken.
pub(crate) fn doubts(items: &[Item], was_decoded: bool) -> Vec<Raised> {
    let named = |is_wanted: &mut dyn FnMut(&Details) -> bool| -> Named {
        let wanted = players(items).filter(|(_, details)| is_wanted(details));
        wanted.map(|(position, details)| (position, details.full_name())).collect()
    };
    let left_out = items.iter().enumerate().filter(|(_, item)| item.may_be_a_child && item.meaning != Meaning::Player);
    let left_out = left_out.map(|(position, item)| (position, item.text.clone())).collect();
    let noted = players(items).filter_map(|(position, details)| {
        Some((position, format!("{} ({})", details.full_name(), details.note.as_ref()?)))
    });
    let mut counts: HashMap<String, usize> = HashMap::new();
    let twice = named(&mut |details| {
        let count = counts.entry(details.full_name().to_lowercase()).or_default();
        *count += 1;
        *count == 2 && !details.last.is_empty()
    });
    let garbled = named(&mut |details| was_decoded && is_garbled(&details.full_name()));
    let doubts = [
        raise(left_out, |names| Doubt::LeftOut { names }),
        age_apart(items),
        raise(garbled, |names| Doubt::Garbled { names }),
        raise(noted.collect(), |names| Doubt::Note { names }),
        raise(twice, |names| Doubt::Twice { names }),
        raise(named(&mut |details| details.is_split_guessed), |names| Doubt::Split { names }),
    ];
    doubts.into_iter().flatten().collect()
}

fn median(mut values: Vec<u8>) -> Option<u8> {
    values.sort_unstable();
    values.get(values.len().checked_sub(1)? / 2).copied()
}

fn age_apart(items: &[Item]) -> Option<Raised> {
    let with_age = |(position, details): (usize, &Details)| match details.age {
        Age::Years(years) | Age::Ambiguous(years) => Some((position, details.full_name(), years)),
        Age::Blank | Age::Unreadable => None,
    };
    let ages: Vec<(usize, String, u8)> = players(items).filter_map(with_age).collect();
    let usual = median(ages.iter().map(|(.., age)| *age).collect())?;
    let spread = median(ages.iter().map(|(.., age)| age.abs_diff(usual)).collect())?;
    let is_apart = |(.., age): &(usize, String, u8)| {
        let distance = age.abs_diff(usual);
        distance >= LEAST_YEARS_APART && u32::from(distance) > TIMES_THE_USUAL * u32::from(spread)
    };
    let apart = ages.into_iter().filter(is_apart).map(|(position, name, age)| (position, format!("{name} ({age})")));
    raise(apart.collect(), |names| Doubt::AgeApart { names, usual })
}

/// It has a sign that no name has, or ends in a capital with an accent, as a letter of another encoding comes out.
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

pub(crate) fn remarks_on_ages(items: &[Item]) -> impl Iterator<Item = Remark> {
    let lines = |is_wanted: fn(Age) -> bool| -> Option<Vec<usize>> {
        let wanted = items.iter().filter(|item| item.player().is_some_and(|details| is_wanted(details.age)));
        Some(wanted.map(|item| item.line).collect::<Vec<_>>()).filter(|lines| !lines.is_empty())
    };
    let unreadable = lines(|age| age == Age::Unreadable).map(|lines| Remark::AgeUnreadable { lines });
    unreadable
        .into_iter()
        .chain(lines(|age| matches!(age, Age::Ambiguous(_))).map(|lines| Remark::BirthAmbiguous { lines }))
}
