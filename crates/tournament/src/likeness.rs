//! Whether two names are one person's. Rosters, latecomers and phones all ask [`likeness`].

use icu_normalizer::DecomposingNormalizerBorrowed;
use tablehop_wording::is_invisible;

/// The most words of a name that are compared one by one.
const MOST_WORDS: usize = 6;
/// Shorter names that differ in a letter, such as Tim and Tom, are simply other names.
const LEAST_LETTERS_FOR_A_SLIP: usize = 5;
/// Letters whose stroke or ligature Unicode does not treat as an accent.
const PLAIN_LETTERS: [(char, &str); 7] =
    [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe")];

/// How sure it is that two names mean one person. Between `Different` and `Same`, only the leader can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Only the first name is the same. A child may go by another last name than the one on a list.
    Remote,
    /// One name could be short for the other, as "Sam" and "S. Wu" are for "Samuel Wu".
    Possible,
    /// Two full names differ by a slip of the keys, by their order, or by a middle name.
    Likely,
    /// The names differ at most in letter case, accents and punctuation.
    Same,
}

/// A name in the form in which it is compared.
#[derive(Clone, Debug)]
pub struct ComparedName {
    words: Vec<String>,
    spelling: String,
    has_last_name: bool,
    group: String,
}

impl ComparedName {
    /// The `group` is empty where it is not known.
    pub fn new(name: &str, group: &str) -> Self {
        let name = fold(name).replace(['\'', '.'], "");
        let words = || name.split([' ', '-', ',']).filter(|word| !word.is_empty());
        Self {
            words: words().take(MOST_WORDS).map(str::to_owned).collect(),
            spelling: words().collect(),
            has_last_name: name.contains(' '),
            group: fold(group),
        }
    }

    /// A key to look names up by. Names that are [`Likeness::Same`] have the same one.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// Whether the two are known to be in different groups.
    pub fn is_in_another_group(&self, other: &Self) -> bool {
        !self.group.is_empty() && !other.group.is_empty() && self.group != other.group
    }
}

/// Compares two names. Their order does not matter.
///
/// ```
/// use tablehop_tournament::{ComparedName, Likeness, likeness};
///
/// let listed = ComparedName::new("José Ruiz", "Owls");
/// assert_eq!(likeness(&listed, &ComparedName::new("jose ruiz", "")), Likeness::Same);
/// assert_eq!(likeness(&listed, &ComparedName::new("Jose", "")), Likeness::Possible);
/// ```
pub fn likeness(a: &ComparedName, b: &ComparedName) -> Likeness {
    let are_full_names = a.has_last_name && b.has_last_name;
    if a.spelling == b.spelling {
        // People change patrol, but a first name alone in another patrol may well be somebody else's.
        return if !are_full_names && a.is_in_another_group(b) { Likeness::Possible } else { Likeness::Same };
    }
    let (a, b) = (&a.words[..], &b.words[..]);
    if are_full_names && (is_one_slip_apart(a, b) || has_all_words(a, b) || has_all_words(b, a)) {
        Likeness::Likely
    } else if may_stand_for(a, b) || may_stand_for(b, a) {
        Likeness::Possible
    } else if a.first() == b.first() {
        Likeness::Remote
    } else {
        Likeness::Different
    }
}

fn is_one_slip_apart(a: &[String], b: &[String]) -> bool {
    let mut differing = a.iter().zip(b).filter(|(a, b)| a != b);
    a.len() == b.len() && differing.next().is_some_and(|(a, b)| is_a_slip(a, b)) && differing.next().is_none()
}

/// Whether `whole` has the words of `part`, in another order or with more after the first.
fn has_all_words(whole: &[String], part: &[String]) -> bool {
    let is_reordered = whole.len() == part.len() && whole.iter().all(|word| part.contains(word));
    (is_reordered || (whole.len() > part.len() && whole.first() == part.first()))
        && part.iter().all(|word| whole.contains(word))
}

/// Whether each word of `short` is a word of `long`, perhaps shortened or misspelt.
fn may_stand_for(short: &[String], long: &[String]) -> bool {
    match (short, long) {
        ([], _) | (_, []) => false,
        ([word], [first, rest @ ..]) => {
            let is_an_initial = word.len() == 1 || first.len() == 1;
            rest.contains(word) || (!is_an_initial && are_forms_of_a_word(word, first))
        }
        _ => {
            let mut unused = long.iter();
            short.iter().all(|word| unused.any(|other| are_forms_of_a_word(word, other)))
        }
    }
}

fn are_forms_of_a_word(a: &str, b: &str) -> bool {
    a == b || ((a.starts_with(b) || b.starts_with(a)) && !is_numbered(a) && !is_numbered(b)) || is_a_slip(a, b)
}

/// Whether two words differ by one letter that is added, dropped or changed, or by two that have changed places.
fn is_a_slip(a: &str, b: &str) -> bool {
    let (mut rest_of_a, mut rest_of_b) = (a.chars().peekable(), b.chars().peekable());
    while rest_of_a.next_if(|letter| rest_of_b.next_if_eq(letter).is_some()).is_some() {}
    let (mut rest_of_a, mut rest_of_b) = (rest_of_a.rev().peekable(), rest_of_b.rev().peekable());
    while rest_of_a.next_if(|letter| rest_of_b.next_if_eq(letter).is_some()).is_some() {}

    let is_small = match ([(); 3].map(|()| rest_of_a.next()), [(); 3].map(|()| rest_of_b.next())) {
        ([_, None, _], [_, None, _]) => true,
        ([a1, a2, None], [b1, b2, None]) => a1 == b2 && a2 == b1,
        _ => false,
    };
    is_small
        && a.chars().count().max(b.chars().count()) >= LEAST_LETTERS_FOR_A_SLIP
        && !is_numbered(a)
        && !is_numbered(b)
}

/// "Guest1" and "Guest12" are told apart on purpose.
fn is_numbered(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit())
}

/// Text without its letter case, accents and curly apostrophes.
pub(crate) fn fold(text: &str) -> String {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(text.trim()).replace('’', "'");
    let is_accent = |letter: char| ('\u{300}'..='\u{36f}').contains(&letter);
    let letters = decomposed.chars().filter(|&letter| !is_accent(letter) && !is_invisible(letter));
    let mut folded = String::new();
    for letter in letters.flat_map(char::to_lowercase) {
        match PLAIN_LETTERS.iter().find(|(special, _)| *special == letter) {
            Some((_, plain)) => folded.push_str(plain),
            None => folded.push(letter),
        }
    }
    folded
}
