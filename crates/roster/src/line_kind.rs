//! What a piece of text that stands alone is, going by its own words.

use crate::{
    attendance, given_names,
    heading::Heading,
    name,
    words::{self, WordKind, is_picture},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineKind<'a> {
    Name,
    /// The text heads a column of names.
    Heading,
    Group(&'a str),
    /// The text opens a section, as "Leaders" or "Not coming" does.
    Section(Among),
    Title,
    /// A comment or a sentence.
    Remark,
    NotAPerson,
}

/// Whose names stand under the last heading.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Among {
    #[default]
    Players,
    Adults,
    TheAbsent,
    /// Those who have answered "maybe".
    TheUnsure,
}

const MOST_GROUP_WORDS: usize = 4;

fn is_decoration(letter: char) -> bool {
    " *=_#~:-–—".contains(letter) || is_picture(letter)
}

/// The text without the signs that mark it out, and without a count in brackets.
pub(crate) fn undecorated(text: &str) -> &str {
    let text = text.trim_matches(is_decoration);
    let counted = text.strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    counted.filter(|(_, count)| count.starts_with(|first: char| first.is_ascii_digit())).map_or(text, |(text, _)| text)
}

fn is_number_or_letter(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit()) || word.len() == 1
}

/// Whether a text names a group. "Otters", "Otter Patrol" and "Den 3" do, and "Mina Pack" does not.
pub(crate) fn names_a_group(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let is_hint = |word: &str| {
        is_number_or_letter(word) || words::is_any(&[WordKind::GroupName, WordKind::GroupHint, WordKind::Filler], word)
    };
    let is_a_phrase = words.len() > MOST_GROUP_WORDS || text.contains([',', ':', '=', '(']);
    match words[..] {
        [word] => WordKind::GroupName.is(word),
        _ if is_a_phrase || words.iter().any(|word| words::is_adult(word)) => false,
        [_, .., particle, _] if WordKind::Particle.is(particle) && !WordKind::GroupWord.is(words[0]) => false,
        [.., owner, noun] if owner.ends_with("'s") || owner.ends_with("’s") => {
            words::is_any(&[WordKind::GroupNoun, WordKind::GroupWord], noun)
        }
        _ if WordKind::GroupWord.is_in(text) => Heading::of(text).is_none_or(|heading| !heading.role.is_name()),
        _ => {
            words.iter().all(|word| is_hint(word) || WordKind::GroupNoun.is(word))
                && (WordKind::GroupNoun.is_in(text) || WordKind::GroupName.is_in(text))
        }
    }
}

pub(crate) fn is_comment(text: &str) -> bool {
    let after_hash = text.strip_prefix('#').map(|rest| rest.trim_start_matches(['#', ' ']));
    text.starts_with("//") || after_hash.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// Whether these texts together look like groups. Each alone could be somebody's name, as "Night Owls" could, but
/// hardly all of them.
pub(crate) fn could_all_be_groups(texts: &[&str]) -> bool {
    let is_known = |text: &str| names_a_group(text) || WordKind::GroupName.is_in(text);
    let known = texts.iter().filter(|text| is_known(text)).count();
    let are_plural = texts.iter().all(|text| is_known(text) || text.ends_with('s'));
    texts.len() > 1 && (known * 2 > texts.len() || (are_plural && (known > 0 || texts.len() > 2)))
}

pub(crate) fn greets(text: &str) -> bool {
    text.split(' ').next().is_some_and(|first| WordKind::Greeting.is(first) && !WordKind::AlsoAName.is(first))
}

pub(crate) fn is_sentence(text: &str) -> bool {
    let is_prose = |word: &str| word.starts_with(char::is_lowercase) && WordKind::Prose.is(word);
    greets(text) || (text.contains(' ') && text.split(' ').any(is_prose))
}

/// Whether a text ends a message, as "Cheers" and "Thanks a lot," do.
pub(crate) fn is_closing(text: &str) -> bool {
    const MOST_WORDS: usize = 6;
    let words: Vec<&str> = text.split(' ').take(MOST_WORDS + 1).collect();
    let begins_with_one = (1..=words.len()).any(|count| WordKind::Closing.is(&words[..count].concat()));
    // "Bises" closes a message, and "Bises Okoro" is somebody.
    let is_a_name =
        words.len() > 1 && name::is_name_like(text) && !WordKind::Closing.is(text) && !WordKind::Greeting.is(words[0]);
    words.len() <= MOST_WORDS && begins_with_one && !is_a_name && !text.ends_with(':')
}

/// Whether a word is a year or a season, such as "2026", "2026/27", "26-27" or "'27".
pub(crate) fn is_year(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', ',', '.', ':']);
    let numbers: Option<Vec<u32>> = word.split(['/', '-', '–', '.']).map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some([from, to]) if from.checked_add(1) == Some(*to) && (20..100).contains(from) => true,
        Some(numbers) => numbers.iter().any(|number| (1990..2100).contains(number)),
        None => word.strip_prefix(['\'', '’']).is_some_and(|year| year.len() == 2 && year.parse::<u8>().is_ok()),
    }
}

pub(crate) fn is_not_a_person(text: &str) -> bool {
    // Words are compared without their signs, and "Na" is a name.
    let is_marker = text.eq_ignore_ascii_case("n/a") || text.starts_with("sep=") || text.starts_with("```");
    is_marker
        || WordKind::NotAPerson.is(text)
        || text.split([' ', ':']).next().is_some_and(|first| WordKind::Total.is(first))
}

/// Whether a text such as "Adult members" opens a section, and of whom.
pub(crate) fn section_opened(text: &str) -> Option<Among> {
    if attendance::heads_the_absent(text, false) {
        return Some(Among::TheAbsent);
    }
    if attendance::says_coming(text)
        && attendance::says_nothing_else(text)
        && !text.contains(',')
        && !given_names::is_in(text)
    {
        return Some(Among::Players);
    }
    let mut words = text.split(' ').filter(|word| word.contains(char::is_alphabetic));
    let kinds = [WordKind::Adult, WordKind::Youth, WordKind::Title, WordKind::Topic, WordKind::Joiner];
    let is_about_people = words.all(|word| words::is_any(&kinds, word));
    let has_adults = WordKind::Adult.is_in(text);
    let has_young_leaders = WordKind::GroupWord.is_in(text) || text.to_lowercase().contains("youth");
    // "Scout 7" is more likely somebody's name.
    let is_numbered = text.ends_with(|last: char| last.is_ascii_digit());
    if !is_about_people || is_numbered || !(has_adults || WordKind::Youth.is_in(text)) {
        return None;
    }
    Some(if has_adults && !has_young_leaders { Among::Adults } else { Among::Players })
}

/// Whose names stand under an answer of a poll, such as "Yes:" or "Maybe".
fn answer_of_a_poll(text: &str, is_marked_out: bool) -> Option<Among> {
    // Children are called Si and Ja.
    if !is_marked_out && text.len() < 3 && text != "No" {
        return None;
    }
    let answers =
        [(WordKind::Yes, Among::Players), (WordKind::No, Among::TheAbsent), (WordKind::Unsure, Among::TheUnsure)];
    answers.into_iter().find(|(kind, _)| kind.is(text)).map(|(_, among)| among)
}

/// Whether a word begins a line that introduces a list, as "Here" and "Voici" do. "The" may begin a group's name.
fn introduces(word: &str) -> bool {
    WordKind::Prose.is(word) && !WordKind::Filler.is(word)
}

fn is_title(text: &str) -> bool {
    // "Night Owls" is no night's title.
    if text.split_once(' ').is_some_and(|(first, rest)| WordKind::GroupName.is(rest) && !WordKind::Title.is(first)) {
        return false;
    }
    let is_known = |word: &str| {
        is_number_or_letter(word)
            || words::is_any(&[WordKind::Topic, WordKind::Youth, WordKind::GroupName, WordKind::Filler], word)
    };
    let has_more = text.contains(|letter: char| letter.is_ascii_digit()) || text.split(' ').all(is_known);
    let is_mixed_case = text.starts_with(char::is_uppercase) && !name::is_name_like(text) && !text.contains('(');
    let is_dated = text.split(' ').any(is_year) && text.contains(char::is_alphabetic) && !given_names::is_in(text);
    is_dated
        || WordKind::Title.is_in(text)
        || (text.contains(' ') && WordKind::Topic.is_in(text) && (has_more || is_mixed_case))
}

impl<'a> LineKind<'a> {
    pub fn of(text: &'a str) -> Self {
        let bare = undecorated(text);
        let is_wrapped = ['*', '=', '_', '~', '-'].iter().any(|&sign| text.starts_with(sign) && text.ends_with(sign));
        let is_marked_out = text.ends_with(':') || is_wrapped;
        match answer_of_a_poll(bare, is_marked_out).or_else(|| section_opened(bare)) {
            _ if name::is_easily_mistaken(text) && text.split(' ').count() <= 3 => Self::Name,
            Some(among) => Self::Section(among),
            None if is_marked_out && attendance::heads_the_absent(bare, true) => Self::Section(Among::TheAbsent),
            None if is_closing(text) => Self::Remark,
            None if Heading::of(bare).is_some_and(Heading::is_sure_name) => Self::Heading,
            None if is_not_a_person(bare) => Self::NotAPerson,
            None if names_a_group(bare) && !WordKind::Title.is_in(bare) && !is_sentence(bare) => Self::Group(bare),
            None if is_comment(text) || is_sentence(bare) => Self::Remark,
            None if is_title(bare) || (is_marked_out && WordKind::Topic.is(bare)) => Self::Title,
            None if !name::is_plausible(bare) => Self::NotAPerson,
            None if is_marked_out && bare.split_once(' ').is_some_and(|(first, _)| introduces(first)) => Self::Remark,
            None if is_marked_out => Self::Group(bare),
            None => Self::Name,
        }
    }
}
