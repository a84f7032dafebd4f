//! The words that rosters use. `words/` has a file for each language, with lines of `kind: word, other words`.

use std::{collections::HashMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::{
    Deserialize,
    de::{IntoDeserializer, value},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/words");
/// The most characters of a text that make its key. No listed word is this long, and a cell may be.
const LONGEST_KEY: usize = 60;
/// How many of a text's words are looked up.
pub(crate) const MOST_WORDS_LOOKED_AT: usize = 20;

/// The list of `words/` that a word is in. A word may be in several.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WordKind {
    /// The heading of a column of first names. The kinds down to `Position` are headings too.
    First,
    Last,
    /// A second column that belongs to the last name.
    LastExtra,
    Name,
    Nickname,
    /// The first name, unless that has a column of its own.
    UsualFirst,
    /// The last name, for those who have one in it.
    UsualLast,
    /// The heading of the smallest unit, which is the one worth mixing. The next two are of larger units.
    Group,
    GroupMiddle,
    GroupLarge,
    Age,
    Birth,
    AdultFlag,
    Position,
    /// A heading of further first names, which nobody goes by.
    MiddleName,
    /// A word that makes a heading one of the names that people go by, as `Official` makes it one of those on their papers.
    Usual,
    Official,
    /// A word that makes a heading one of neither names nor groups, as in "Town" or "Blood group".
    OtherTopic,
    Email,
    /// What a column of genders has in it.
    Gender,
    /// A word for children. With the next three kinds, it says whom a heading or a section is about.
    Youth,
    Adult,
    OtherPerson,
    /// Whoever fills in a form.
    Respondent,
    /// What else a heading may say, and mean the same.
    Filler,

    Yes,
    No,
    NotAPerson,
    /// What a form has in place of a name that it was not given.
    Anonymous,
    /// A word that says by itself that somebody is not coming, as a `Negation` does with a word for `Coming`.
    Away,
    Coming,
    /// A word for coming that has no other sense, so that it makes any heading ask who is coming.
    Attending,
    /// A word that means "away" only by itself.
    Apologies,
    /// A word of a heading over a yes or a no that is not about attending.
    Permission,
    /// A verb that is said of one person.
    Singular,
    Negation,
    /// An answer that is neither a yes nor a no.
    Unsure,
    /// A word of a heading over answers such as "Refunded".
    Status,
    /// A word that makes a heading ask something else than who is coming, as in "if not coming" or "coming by bus".
    Condition,
    /// A word that begins another clause, as "but" does.
    Contrast,
    /// A word before the names of those who are not coming, as in "all except Leo".
    Exception,
    /// A word that begins a line which sums a list up.
    Total,
    /// A word that alone makes a line a title.
    Title,
    /// A word of a title that may be a name too, so that a title needs more than one.
    Topic,
    /// A word that makes any short line the name of a group.
    GroupWord,
    /// A word for a group that may be a last name, and so names a group only with a number or a hint.
    GroupNoun,
    GroupName,
    /// Colours and animals, which children are also called.
    GroupHint,
    /// A word that, in lower case, makes a line a sentence.
    Prose,
    Greeting,
    /// A word or a phrase that ends a message, before its sender's name.
    Closing,
    /// A word that ends a message only if it is set apart, as children are also called so.
    ClosingOrName,
    /// A word such as "Mrs".
    Honorific,
    /// A word that stands between two people.
    Joiner,
    /// A joiner that also stands within names, and so counts only at the end of a list.
    JoinerAfterComma,
    /// A word before a colon that is followed by people, as a `Label` is not.
    Recipients,
    Label,

    /// A word after a name that says nothing that matters here.
    Aside,
    AgeUnit,
    /// A word of another list that, without accents, is more likely a first name: "Nina" is no "niña".
    AlsoAName,
    /// A common first name that is also a common last name, and so does not show which comes first.
    AlsoALastName,
    /// A word that begins a last name.
    Particle,
    Suffix,
    /// A word that makes one name with the next word, as a `NameEnd` does with the word before.
    NameStart,
    NameEnd,
}

static KINDS_BY_KEY: LazyLock<HashMap<String, Vec<WordKind>>> = LazyLock::new(|| {
    let mut kinds: HashMap<String, Vec<WordKind>> = HashMap::new();
    let lines = FILES.files().flat_map(|file| file.contents_utf8().unwrap_or_default().lines());
    for (kind, entries) in lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':')) {
        let kind: Result<WordKind, value::Error> = WordKind::deserialize(kind.into_deserializer());
        let kind = kind.expect("each list of `words/` is of a known kind");
        for entry in entries.split(',') {
            kinds.entry(key(entry.trim())).or_default().push(kind);
        }
    }
    kinds
});

/// The form in which words are compared: lower case, with no accents, spaces or punctuation. Other scripts stay as they
/// are, or a name in one could spell a word.
pub(crate) fn key(text: &str) -> String {
    let mut key = String::with_capacity(text.len().min(LONGEST_KEY));
    for letter in text.chars().take(LONGEST_KEY).filter(|letter| letter.is_alphanumeric() || *letter == '&') {
        if letter.is_ascii() {
            key.push(letter.to_ascii_lowercase());
            continue;
        }
        match deunicode::deunicode_char(letter).filter(|_| !('\u{370}'..='\u{ff00}').contains(&letter)) {
            Some(plain) => key.extend(plain.chars().map(|plain| plain.to_ascii_lowercase())),
            None => key.extend(letter.to_lowercase()),
        }
    }
    key
}

pub(crate) fn kinds_of_key(key: &str) -> &'static [WordKind] {
    KINDS_BY_KEY.get(key).map_or(&[], Vec::as_slice)
}

impl WordKind {
    /// Whether the whole text is a word of this kind.
    pub fn is(self, text: &str) -> bool {
        kinds_of_key(&key(text)).contains(&self)
    }

    pub fn is_in(self, text: &str) -> bool {
        text.split(' ').take(MOST_WORDS_LOOKED_AT).any(|word| self.is(word))
    }
}

pub(crate) fn is_any(kinds: &[WordKind], text: &str) -> bool {
    kinds_of_key(&key(text)).iter().any(|kind| kinds.contains(kind))
}

/// Whether a character is an emoji, a tick or an arrow, or joins or varies those.
pub(crate) fn is_picture(letter: char) -> bool {
    matches!(letter, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' | '\u{fe0f}' | '\u{200d}' | '\u{20e3}')
}

/// Whether a text names an adult's position. A whole position must match, as a "Patrol Leader" is a child.
pub(crate) fn is_adult(text: &str) -> bool {
    text.split(',').any(|position| WordKind::Adult.is(position))
}
