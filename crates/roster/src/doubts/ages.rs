//! Doubts and remarks about the players' ages.

use super::question::{self, Doubt, Raised, Remedy, raise};
use crate::{
    age::Age,
    draft::{DraftEntry, Person},
    reading::Remark,
};

/// An age is in doubt if it is this many years from the median, and also so many times as far from it as most ages are.
const LEAST_YEARS_APART: u8 = 7;
const TIMES_THE_USUAL: u32 = 4;

fn median(mut values: Vec<u8>) -> Option<u8> {
    values.sort_unstable();
    values.get(values.len().checked_sub(1)? / 2).copied()
}

pub(super) fn apart(drafts: &[DraftEntry]) -> Option<Raised> {
    let years_of = |person: &Person| match person.age {
        Age::Years(years) | Age::Ambiguous(years) => Some(years),
        Age::Blank | Age::Unreadable => None,
    };
    let ages: Vec<u8> = drafts.iter().filter_map(DraftEntry::player).filter_map(years_of).collect();
    let usual = median(ages.clone())?;
    let spread = median(ages.iter().map(|age| age.abs_diff(usual)).collect())?;
    let is_far =
        |distance: u8| distance >= LEAST_YEARS_APART && u32::from(distance) > TIMES_THE_USUAL * u32::from(spread);
    let concerned = question::entries(drafts, |draft| {
        let person = draft.player()?;
        let age = years_of(person).filter(|age| is_far(age.abs_diff(usual)))?;
        Some(format!("{} ({age})", person.full_name()))
    });
    raise(&concerned, |names| Doubt::AgeApart { names, usual }, Some(Remedy::leaving_out(&concerned)))
}

pub(crate) fn remarks(drafts: &[DraftEntry]) -> impl Iterator<Item = Remark> {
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
