//! Names that look as if their file was read in the wrong encoding.

use super::question::{self, Doubt, Raised, raise};
use crate::draft::DraftEntry;

/// Where a roster's text came from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    /// No other encoding is possible, as with pasted text or a workbook.
    Settled,
    Unicode,
    /// An encoding of the days before Unicode, of which one is easily taken for another.
    Legacy,
}

/// The leader chooses among the encodings, so this doubt has no one remedy.
pub(super) fn names(drafts: &[DraftEntry], source: Source) -> Option<Raised> {
    let concerned = question::players(drafts, |person| match source {
        Source::Settled => false,
        Source::Unicode => has_stray_signs(&person.full_name()),
        Source::Legacy => has_stray_signs(&person.full_name()) || has_stray_letters(&person.full_name()),
    });
    raise(&concerned, |names| Doubt::Garbled { names }, None)
}

/// Whether a name has a sign that no name has, or an accented capital after a small letter.
fn has_stray_signs(name: &str) -> bool {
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

/// Whether a name has Western European letters where those languages do not put them. Cyrillic comes out as a run of
/// them, Turkish "Yılmaz" as "Yýlmaz", and Czech "Dvořák" as "Dvoøák".
fn has_stray_letters(name: &str) -> bool {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let is_accented = |letter: &char| ('à'..='ÿ').contains(letter);
    let is_out_of_place = |pair: &[char]| match pair {
        ['ì' | 'ò' | 'ù', next] => next.is_alphabetic(),
        [other, 'ø'] => "aeiou".contains(*other),
        ['ø', other] => is_accented(other),
        _ => false,
    };
    letters.iter().any(|letter| "þðý".contains(*letter))
        || letters.windows(2).any(is_out_of_place)
        || letters.windows(3).any(|three| three.iter().all(is_accented))
}
