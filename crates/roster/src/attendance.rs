//! What a label, a note or a cell says about whether somebody is coming.

use crate::words::{self, WordKind};

pub(crate) const TICKS: [char; 5] = ['✅', '✓', '✔', '☑', '👍'];
pub(crate) const CROSSES: [char; 7] = ['❌', '❎', '✖', '✗', '✘', '🚫', '👎'];
/// The most words of a heading such as "The following cannot make it tonight:".
const MOST_HEADING_WORDS: usize = 7;

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split([' ', '/', '-', '_']).filter(|word| word.contains(char::is_alphabetic));
    words.take(words::MOST_WORDS_LOOKED_AT)
}

/// Whether a word of this kind is in the text, alone or as a phrase of two words.
pub(crate) fn mentions(text: &str, kind: WordKind) -> bool {
    // Keys have no apostrophes, and "I'll" is not "ill".
    let words: Vec<&str> = words_of(text).filter(|word| !word.ends_with("'ll") && !word.ends_with("’ll")).collect();
    words.iter().any(|word| kind.is(word)) || words.windows(2).any(|pair| kind.is(&pair.concat()))
}

/// Whether a text says that somebody is not coming, as "refunded", "is sick" and "can't make it" do.
pub(crate) fn says_away(text: &str) -> bool {
    let clause_says_so = |clause: &str| {
        if mentions(clause, WordKind::Negation) {
            mentions(clause, WordKind::Coming) || WordKind::Away.is(clause)
        } else {
            mentions(clause, WordKind::Away)
        }
    };
    let is_an_apology = mentions(text, WordKind::Apologies) && words_of(text).count() <= 2;
    is_an_apology || text.split([',', ';']).take(words::MOST_WORDS_LOOKED_AT).any(clause_says_so)
}

/// Whether a text says that and no more. "Off sick" does, and "gets car sick" does not.
pub(crate) fn plainly_says_away(text: &str) -> bool {
    says_away(text) && says_nothing_else(text)
}

pub(crate) fn says_coming(text: &str) -> bool {
    mentions(text, WordKind::Coming) && !says_away(text)
}

/// Whether a text has no word but those about attending and when.
pub(crate) fn says_nothing_else(text: &str) -> bool {
    use WordKind::*;
    let is_about_attending = |text: &str| {
        words::is_any(
            &[
                Away, Coming, Negation, Status, Topic, Filler, Prose, Youth, Joiner, Greeting, Respondent, Singular,
                Apologies,
            ],
            text,
        )
    };
    let words: Vec<&str> = words_of(text).collect();
    let is_in_a_phrase = |at: usize| {
        words[at.saturating_sub(1)..words.len().min(at + 2)].windows(2).any(|pair| is_about_attending(&pair.concat()))
    };
    is_about_attending(text) || (0..words.len()).all(|at| is_about_attending(words[at]) || is_in_a_phrase(at))
}

/// Whether a text heads the names of those who are not coming. One that is `marked_out`, as by a colon, may say more.
pub(crate) fn heads_the_absent(text: &str, is_marked_out: bool) -> bool {
    let is_short =
        words_of(text).count() <= MOST_HEADING_WORDS && !text.contains(',') && !mentions(text, WordKind::Condition);
    is_short && says_away(text) && (is_marked_out || says_nothing_else(text))
}
