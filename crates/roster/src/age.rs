//! Ages in years, from a column of ages or of birthdays. The birthdays are not kept.

use std::cmp::Ordering;

use chrono::{Datelike, NaiveDate};

const PLAIN: [&str; 7] = ["%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y", "%Y%m%d"];
const DAY_FIRST: [&str; 2] = ["%d %m %Y", "%d %m %y"];
const MONTH_FIRST: [&str; 2] = ["%m %d %Y", "%m %d %y"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Age {
    Years(u8),
    #[default]
    Blank,
    Unreadable,
    /// One of two possible ages, as 01/02 may be either of two days.
    Ambiguous(u8),
}

/// Reads an age such as "12", "12.5" or "12 years".
pub(crate) fn stated(cell: &str) -> Age {
    let digits = cell.split(|c: char| !c.is_ascii_digit()).next().unwrap_or("");
    if cell.is_empty() { Age::Blank } else { plausible(digits.parse().ok()) }
}

fn plausible(years: Option<u32>) -> Age {
    years.filter(|years| (1..=120).contains(years)).map_or(Age::Unreadable, |years| Age::Years(years as u8))
}

fn date(cell: &str, order: [&str; 2]) -> Option<NaiveDate> {
    let parts: Vec<&str> = cell.split(['/', '.', '-', ',', ' ', 'T']).filter(|part| !part.is_empty()).take(3).collect();
    // Upper-case months lose their T to the split above, so try the text whole as well.
    let spellings = [parts.join(" "), cell.replace(['/', '.', '-', ','], " ")];
    let formats = || order.iter().chain(&PLAIN);
    let mut dates = spellings.iter().flat_map(|text| formats().filter_map(|f| NaiveDate::parse_from_str(text, f).ok()));
    dates.find(|date| date.year() >= 1900)
}

pub(crate) fn is_date(cell: &str) -> bool {
    !cell.chars().all(|c| c.is_ascii_digit()) && date(cell, DAY_FIRST).or_else(|| date(cell, MONTH_FIRST)).is_some()
}

/// The age for each birthday in a column. The whole column shows whether the day or the month comes first.
pub(crate) fn from_births(cells: &[&str], today: NaiveDate) -> Vec<Age> {
    let read = |order| -> Vec<Age> { cells.iter().map(|cell| from_birth(cell, order, today)).collect() };
    let day_first = read(DAY_FIRST);
    let month_first = read(MONTH_FIRST);
    let unread = |ages: &[Age]| ages.iter().filter(|age| **age == Age::Unreadable).count();
    match unread(&day_first).cmp(&unread(&month_first)) {
        Ordering::Less => day_first,
        Ordering::Greater => month_first,
        Ordering::Equal => day_first.into_iter().zip(month_first).map(|(a, b)| reconciled(a, b)).collect(),
    }
}

fn from_birth(cell: &str, order: [&str; 2], today: NaiveDate) -> Age {
    match cell.parse::<i32>() {
        _ if cell.is_empty() => Age::Blank,
        Ok(year @ 1900..=2200) => plausible(u32::try_from(today.year() - year).ok()),
        _ => plausible(date(cell, order).and_then(|born| today.years_since(born))),
    }
}

fn reconciled(day_first: Age, month_first: Age) -> Age {
    match (day_first, month_first) {
        (Age::Years(years), _) | (_, Age::Years(years)) if day_first != month_first => Age::Ambiguous(years),
        _ => day_first,
    }
}
