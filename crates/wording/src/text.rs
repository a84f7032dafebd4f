//! Text that people typed: cleaned where it enters, and kept to its own direction where it is shown.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{BidiClass, BidiControl, DefaultIgnorableCodePoint, JoinControl, VariationSelector},
};

const START_OF_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';
/// The zero-width space, the byte order mark and the empty Braille cell. Each stands where a space would.
const BLANKS: [char; 3] = ['\u{200b}', '\u{feff}', '\u{2800}'];

/// The text as one line with single spaces, and with nothing in it that is invisible or that steers a terminal.
pub fn clean(text: &str) -> String {
    let is_blank = |letter: char| letter.is_whitespace() || letter.is_control() || BLANKS.contains(&letter);
    let words: Vec<String> = text.split(is_blank).map(clean_word).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Drops a word's invisible characters. Persian and Indic names need joiners, and some Japanese ones a variation
/// selector, so those stay after a letter.
fn clean_word(word: &str) -> String {
    let mut kept = String::new();
    for letter in word.chars() {
        let shapes_the_last = CodePointSetData::new::<JoinControl>().contains(letter)
            || CodePointSetData::new::<VariationSelector>().contains(letter);
        if !is_invisible(letter) || (shapes_the_last && !kept.is_empty()) {
            kept.push(letter);
        }
    }
    kept
}

/// Whether a character has no shape of its own.
pub fn is_invisible(letter: char) -> bool {
    !letter.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

/// The text as it may stand in a line of other text, whose order it then cannot change.
///
/// Controls are dropped here too, since an older event may hold a name that was never cleaned.
pub fn isolate(text: &str) -> String {
    if text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let is_control = |letter: char| letter.is_control() || CodePointSetData::new::<BidiControl>().contains(letter);
    let shown: String = text.chars().filter(|&letter| letter == '\n' || !is_control(letter)).collect();
    if shown.chars().any(runs_right_to_left) { format!("{START_OF_ISOLATE}{shown}{END_OF_ISOLATE}") } else { shown }
}

fn runs_right_to_left(letter: char) -> bool {
    let class = CodePointMapData::<BidiClass>::new().get(letter);
    [BidiClass::RightToLeft, BidiClass::ArabicLetter].contains(&class)
}

/// Whether a text ends in a full stop, as a name with an initial does.
pub(crate) fn ends_in_a_full_stop(text: &str) -> bool {
    text.trim_end_matches(END_OF_ISOLATE).ends_with('.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_drops_what_cannot_be_seen_and_keeps_what_shapes_a_name() {
        for (typed, kept) in [
            ("  Ada\u{a0}\tOkafor\n", "Ada Okafor"),
            ("Ada\u{200b}Okafor", "Ada Okafor"),
            ("\u{1b}[2JAda\u{9b}", "[2JAda"),
            ("Ad\u{202e}a\u{2066} Oka\u{ad}for\u{200f}", "Ada Okafor"),
            ("\u{200b}\u{200d}\u{3164} \u{2060}\u{fe0f}\u{2800}", ""),
            ("علی\u{200c}رضا", "علی\u{200c}رضا"),
            ("葛\u{e0100}城", "葛\u{e0100}城"),
        ] {
            assert_eq!(clean(typed), kept);
        }
    }

    #[test]
    fn only_text_that_runs_right_to_left_is_marked_and_no_control_gets_through() {
        assert_eq!(isolate("Sam W."), "Sam W.");
        assert_eq!(isolate("\u{202e}Sam\u{1b}"), "Sam");
        assert_eq!(isolate("שרה\u{2069} כ."), "\u{2068}שרה כ.\u{2069}");
    }
}
