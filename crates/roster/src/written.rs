//! A name as people write it in a list: after a number or a bullet, and before a tick, an age, an address or a note.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::{
    attendance,
    line_kind::{self, Among},
    name,
    words::{self, WordKind, is_picture},
};

const AGES: RangeInclusive<u8> = 4..=99;
const MOST_WORDS_BEFORE_A_NOTE: usize = 5;
const LEAST_PHONE_DIGITS: usize = 7;

/// What only a whole list can show about its lines.
#[derive(Clone, Default)]
pub(crate) struct Habits {
    /// Bullets with no space after them. On one line alone, such a sign is part of the name.
    close_bullets: Vec<char>,
    pub capitals_lead: bool,
    /// Whether a number after a name is an age. "Ada 10" is ten years old, where "Player 10" among other players is
    /// not.
    has_bare_ages: bool,
    /// Whether most lines end in a year, so that it does not make a title of them.
    has_years: bool,
    /// Whether most names have their capitals, so that a line without them stands out.
    is_capitalised: bool,
}

impl Habits {
    pub fn of(texts: &[&str]) -> Self {
        let is_bullet = |&sign: &char| texts.iter().filter(|text| text.starts_with(sign)).nth(1).is_some();
        let mut habits = Self {
            close_bullets: ['-', '*', '+', '>', '–'].into_iter().filter(is_bullet).collect(),
            ..Self::default()
        };
        let bare: Vec<&str> = texts.iter().map(|text| habits.without_marker(text)).collect();
        let split_at_end = bare.iter().filter_map(|text| text.rsplit_once(' '));
        let numbered: Vec<&str> =
            split_at_end.filter(|(_, last)| last.parse::<u8>().is_ok()).map(|(name, _)| name).collect();
        let distinct = numbered.iter().collect::<BTreeSet<_>>().len();
        habits.has_bare_ages = distinct > 1 && distinct * 2 > numbered.len();
        let ends_in_a_year = |text: &&&str| text.rsplit(' ').next().is_some_and(line_kind::is_year);
        habits.has_years = bare.len() > 1 && bare.iter().filter(ends_in_a_year).count() * 2 > bare.len();
        habits.capitals_lead = bare.iter().filter(|text| name::leads_with_capitals(text)).count() * 2 > bare.len();
        habits.is_capitalised = bare.iter().filter(|text| name::is_name_like(text)).count() * 2 > bare.len();
        habits
    }

    /// Whether a text is a remark. "Bring packed lunch" is one among names with capitals, though none of its words is
    /// known.
    pub fn is_remark(&self, text: &str) -> bool {
        let words = || text.split(' ');
        self.is_capitalised && words().count() > 2 && words().filter(|word| name::is_lower_case_word(word)).count() > 1
    }

    /// The text without a list's number or bullet.
    pub fn without_marker<'a>(&self, text: &'a str) -> &'a str {
        let numbered = text.trim_start_matches(['(', '#']);
        let after_digits = numbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let rest = if after_digits.len() < numbered.len() {
            let rest = after_digits.strip_prefix(['.', ')', ']', '/', '°', ':', ' ', '-', '\u{fe0f}']);
            rest.map(|rest| rest.trim_start_matches([' ', '-', '–', ')']))
        } else if let Some(rest) = after_letter(numbered) {
            Some(rest)
        } else {
            let marks =
                ["->", "=>", "- ", "* ", "+ ", "> ", "– ", "— ", "[ ] ", "[x] ", "[X] ", "•", "·", "‣", "\u{f0b7}"];
            marks.iter().find_map(|mark| text.strip_prefix(mark)).or_else(|| text.strip_prefix(&self.close_bullets[..]))
        };
        rest.unwrap_or(text).trim_start_matches(|letter| letter == ' ' || is_picture(letter))
    }
}

/// The text after a letter that numbers a list, as "a) " and "a. " do. "A. " is an initial.
fn after_letter(text: &str) -> Option<&str> {
    let after_bracket = text.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?.strip_prefix(')');
    after_bracket.or_else(|| text.strip_prefix(|letter: char| letter.is_ascii_lowercase())?.strip_prefix(". "))
}

#[derive(Clone, Default)]
pub(crate) struct WrittenName {
    pub name: String,
    pub age: Option<u8>,
    pub group: Option<String>,
    pub is_adult: bool,
    pub is_away: bool,
    /// Anything else that was left off, but for a tick, an address or a phone number.
    pub note: Option<String>,
}

impl WrittenName {
    pub fn of(text: &str, habits: &Habits) -> Self {
        let mut written = Self {
            is_away: text.contains(attendance::CROSSES),
            note: text.matches('❓').next().map(str::to_owned),
            ..Self::default()
        };
        let is_bold = text.starts_with('*') && text.ends_with('*');
        let mut rest = habits.without_marker(if is_bold { text.trim_matches('*') } else { text });
        loop {
            rest = rest.trim_end_matches(|letter| " ,*".contains(letter) || is_picture(letter));
            let is_one_person = rest.len() <= name::LONGEST;
            let Some((before, addition)) = is_one_person.then(|| last_addition(rest, habits)).flatten() else { break };
            written.take(addition.trim());
            rest = before;
        }
        let quoted = rest.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\'']));
        written.name = quoted.filter(|inside| !inside.contains('"')).unwrap_or(rest).to_owned();
        written
    }

    /// Whose name this is, where it stands under a heading for `among`.
    pub fn among(&self, among: Among) -> Among {
        if self.is_adult {
            Among::Adults
        } else if self.is_away {
            Among::TheAbsent
        } else {
            among
        }
    }

    fn take(&mut self, addition: &str) {
        if let Some(age) = stated_age(addition) {
            self.age = Some(age);
        } else if words::is_adult(addition) {
            self.is_adult = true;
        } else if attendance::plainly_says_away(addition) {
            self.is_away = true;
        } else if line_kind::is_year(addition) {
            // A year of birth. The lines of a list have no date to count from.
        } else if line_kind::names_a_group(addition) || WordKind::GroupHint.is(addition) {
            self.group = Some(addition.to_owned());
        } else if !name::is_address(addition) && !is_phone_number(addition) && !is_aside(addition) {
            self.note = Some(self.note.take().map_or(addition.to_owned(), |later| format!("{addition}, {later}")));
        }
    }
}

/// Reads an age such as "10", "age 10", "10 years" or "10yo".
pub(crate) fn stated_age(text: &str) -> Option<u8> {
    let digits = text.trim_matches(|letter: char| !letter.is_ascii_digit());
    let words = text.replace(digits, "");
    let is_of_age = words::key(&words).is_empty() || words::is_any(&[WordKind::Age, WordKind::AgeUnit], &words);
    digits.parse().ok().filter(|age| AGES.contains(age) && is_of_age)
}

/// Whether a word says nothing here, like a smiley, an "ok" or a "PL". With one capital it is a name, as in "Wen Si".
fn is_aside(word: &str) -> bool {
    let is_smiley = word.starts_with([':', ';']) && word.len() <= 3;
    is_smiley || (WordKind::Aside.is(word) && (!word.contains(char::is_uppercase) || name::is_in_capitals(word)))
}

/// Splits off the words with no capital after a full name, or an age with its unit after any name.
fn lower_case_tail(text: &str) -> Option<(&str, &str)> {
    let (start, _) = text.match_indices(' ').take(MOST_WORDS_BEFORE_A_NOTE).find(|(at, _)| {
        let word = text[at + 1..].split(' ').next().unwrap_or("");
        (name::is_lower_case_word(word) && !WordKind::Suffix.is(word))
            || word.starts_with(|first: char| first.is_ascii_digit())
    })?;
    let (before, tail) = (&text[..start], &text[start + 1..]);
    let is_age = stated_age(tail).is_some() && tail.contains(char::is_alphabetic);
    let is_note =
        name::main_words(before) > 1 && tail.starts_with(char::is_lowercase) && !tail.contains(char::is_uppercase);
    (name::is_name_like(before) && (is_age || is_note)).then_some((before, tail))
}

fn is_phone_number(text: &str) -> bool {
    let is_a_season = text.trim().split(['-', '/']).all(line_kind::is_year);
    !is_a_season
        && text.chars().filter(char::is_ascii_digit).count() >= LEAST_PHONE_DIGITS
        && !text.contains(char::is_alphabetic)
}

fn phone_number_tail(text: &str) -> Option<(&str, &str)> {
    let before = text.trim_end_matches(|letter: char| letter.is_ascii_digit() || " +()-/".contains(letter));
    let number = &text[before.len()..];
    (number.starts_with(' ') && is_phone_number(number)).then_some((before, number))
}

fn bracketed_tail(text: &str) -> Option<(&str, &str)> {
    [('(', ')'), ('[', ']'), ('<', '>')].into_iter().find_map(|(open, close)| {
        let (before, inside) = text.strip_suffix(close)?.rsplit_once(open)?;
        // "Okafor, Adaeze (Ada)" ends in a nickname, and markup stays as it is.
        let is_nickname = before.contains(',') && name::is_name_like(inside) && !line_kind::names_a_group(inside);
        let belongs = if open == '<' { !name::is_address(inside) } else { is_nickname && !words::is_adult(inside) };
        (!belongs).then_some((before, inside))
    })
}

/// Splits off whatever was last added to a name. It gives the text before the addition, and then the addition.
fn last_addition<'a>(text: &'a str, habits: &Habits) -> Option<(&'a str, &'a str)> {
    let after_dash = || [" - ", " – ", " — ", ": "].into_iter().find_map(|dash| text.rsplit_once(dash));
    let after_comma = || text.rsplit_once([',', ';']).filter(|(_, last)| is_addition(last.trim()));
    let last_word = || {
        let (before, last) = text.rsplit_once(' ')?;
        let is_age = habits.has_bare_ages && last.parse().is_ok_and(|age| AGES.contains(&age));
        let is_year = habits.has_years && line_kind::is_year(last);
        (is_age || is_year || name::is_address(last) || is_aside(last)).then_some((before, last))
    };
    let after_picture = || text.rsplit_once(is_picture).filter(|(_, rest)| rest.starts_with(' '));
    let question_mark = || text.strip_suffix('?').map(|before| (before, "?"));
    let found = bracketed_tail(text).or_else(after_dash).or_else(after_comma).or_else(|| phone_number_tail(text));
    let found =
        found.or_else(last_word).or_else(after_picture).or_else(question_mark).or_else(|| lower_case_tail(text));
    found.filter(|(before, _)| before.contains(char::is_alphabetic))
}

/// Whether a text after a comma says more of the name before it, and is no name itself.
pub(crate) fn is_addition(text: &str) -> bool {
    let is_bare_address = name::is_address(text) && !text.contains(' ');
    stated_age(text).is_some() || line_kind::names_a_group(text) || is_phone_number(text) || is_bare_address
}
