//! A whole name in one cell, and where its last name begins.

use crate::{
    given_names,
    words::{self, WordKind},
};

const MOST_WORDS: usize = 8;
/// The most bytes of a name with all that is added to it. A longer text is not taken apart.
pub(crate) const LONGEST: usize = 500;

pub(crate) fn is_address(text: &str) -> bool {
    text.contains("://")
        || text.split_once('@').is_some_and(|(before, after)| !before.is_empty() && after.contains('.'))
}

/// Whether a text could be a name at all: it has letters and few words, and is no address.
pub(crate) fn is_plausible(text: &str) -> bool {
    text.chars().any(char::is_alphabetic) && text.split(' ').nth(MOST_WORDS).is_none() && !is_address(text)
}

/// Whether a text is written as names are: in nothing but letters, with no word in lower case unless it is a particle.
pub(crate) fn is_name_like(text: &str) -> bool {
    let is_of_a_name = |letter: char| !letter.is_ascii() || letter.is_alphabetic() || " '-.,".contains(letter);
    let is_capitalised = |word: &str| !word.starts_with(char::is_lowercase) || WordKind::Particle.is(word);
    is_plausible(text) && text.chars().all(is_of_a_name) && text.split(' ').all(is_capitalised)
}

/// Whether a text is a name whose first word would otherwise be taken for a heading or a greeting.
pub(crate) fn is_easily_mistaken(text: &str) -> bool {
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let says_more = [WordKind::Adult, WordKind::Title, WordKind::Name].iter().any(|kind| kind.is_in(rest));
    first.is_ascii() && WordKind::AlsoAName.is(first) && !first.ends_with(':') && !says_more
}

pub(crate) fn is_full_name_like(text: &str) -> bool {
    text.contains(' ') && is_name_like(text)
}

pub(crate) fn is_lower_case_word(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && !WordKind::Particle.is(word)
}

/// Counts the words of a name that are no particle, suffix, initial or part of another word.
pub(crate) fn main_words(text: &str) -> usize {
    let is_minor = |word: &&str| {
        word.chars().filter(|letter| letter.is_alphabetic()).count() <= 1 && word.is_ascii()
            || words::is_any(&[WordKind::Particle, WordKind::Suffix, WordKind::NameStart, WordKind::NameEnd], word)
    };
    text.split(' ').filter(|word| !word.is_empty() && !is_minor(word)).count()
}

/// Whether a text is all in capitals, as French lists write last names.
pub(crate) fn is_in_capitals(text: &str) -> bool {
    text.chars().filter(|letter| letter.is_uppercase()).count() > 1 && !text.contains(char::is_lowercase)
}

/// Whether a name begins in capitals and then goes on without, as "DE LA CRUZ Mary Ann" does.
pub(crate) fn leads_with_capitals(text: &str) -> bool {
    text.split(' ').next().is_some_and(is_in_capitals) && !text.split(' ').all(is_in_capitals)
}

/// Whether some words of a name are in capitals and others are not, which marks out the last name.
pub(crate) fn has_a_word_in_capitals(text: &str) -> bool {
    text.split(' ').any(is_in_capitals) && !is_in_capitals(text)
}

/// Splits a whole name into the name to go by and the last name.
pub(crate) fn split(text: &str, capitals_lead: bool) -> (String, String) {
    // No last name has these, so there is no telling where one would begin.
    if text.len() > LONGEST || text.contains(['&', '<', '>', '{', '}']) {
        return (text.to_owned(), String::new());
    }
    if let Some((rest, suffix)) = text.rsplit_once([' ', ',']).filter(|(_, word)| WordKind::Suffix.is(word)) {
        let (first, last) = split(rest.trim_end_matches([' ', ',']), capitals_lead);
        return (first, format!("{last} {suffix}").trim().to_owned());
    }
    if let Some((last, first)) = text.rsplit_once(',') {
        let first = first.trim();
        // A Dutch list is sorted as "Plas, Daan van der".
        let mut given: Vec<&str> = nickname(first).map_or(first, |(nickname, _)| nickname).split(' ').collect();
        let is_particle = |word: &&&str| !word.starts_with(char::is_uppercase) && WordKind::Particle.is(word);
        let count = given[1..].iter().rev().take_while(is_particle).count();
        let mut family = given.split_off(given.len() - count);
        family.push(last.trim());
        return (given.join(" "), family.join(" ").replace(',', ""));
    }
    if let Some((nickname, last)) = nickname(text).filter(|(_, last)| !last.is_empty()) {
        return (nickname.to_owned(), last.to_owned());
    }
    let words: Vec<&str> = text.split(' ').collect();
    if capitals_lead && leads_with_capitals(text) {
        let (last, first) = words.split_at(words.iter().take_while(|word| is_in_capitals(word)).count());
        return (first.join(" "), last.join(" "));
    }
    let (first, last) = words.split_at(start_of_last_name(&words).unwrap_or(1));
    (first.join(" "), last.join(" "))
}

/// The position of the last name's first word, or None where nothing shows it.
fn start_of_last_name(words: &[&str]) -> Option<usize> {
    let is_compound =
        words.len() > 2 && WordKind::NameStart.is(words[0]) || words.get(1).is_some_and(|w| WordKind::NameEnd.is(w));
    if is_compound {
        // "Abd al Rahman" has an article within it.
        return Some(if words.len() > 3 && WordKind::Particle.is(words[1]) { 3 } else { 2 });
    }
    let capitals = words.iter().position(|word| is_in_capitals(word)).filter(|&at| at > 0);
    let particle = (1..words.len().saturating_sub(1)).find(|&at| WordKind::Particle.is(words[at]));
    // Two first names and two last names, as is common in Spain.
    let after_two_firsts = (words.len() == 4 && given_names::begins(words[1])).then_some(2);
    particle.into_iter().chain(capitals).min().or(after_two_firsts)
}

/// Whether nothing shows where the last name begins. "Mary Ann Smith" may be called Mary or Mary Ann.
pub(crate) fn split_is_a_guess(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let has_clue = text.contains(',') || leads_with_capitals(text) || start_of_last_name(&words).is_some();
    main_words(text) > 2
        && !has_clue
        && text.chars().all(|letter| !letter.is_ascii_punctuation() || "'-.".contains(letter))
}

/// A nickname in quotes or brackets after a first name, and whatever follows it.
fn nickname(text: &str) -> Option<(&str, &str)> {
    [(" \"", '"'), (" “", '”'), (" „", '“'), (" «", '»'), (" (", ')')].into_iter().find_map(|(open, close)| {
        let (nickname, rest) = text.split_once(open)?.1.split_once(close)?;
        nickname.chars().any(char::is_alphabetic).then(|| (nickname.trim(), rest.trim()))
    })
}

/// The first and last name of one person, typed alone.
pub fn split_name(text: &str) -> (String, String) {
    split(&tablehop_wording::clean(text), false)
}
