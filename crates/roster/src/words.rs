//! The words that rosters use. `words/` has a file for each language, with lines of `kind: word, other words`.

use std::{collections::HashMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::{
    Deserialize,
    de::{IntoDeserializer, value},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/words");
/// No entry is this long, and a cell may be.
const LONGEST_KEY: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    /// The headings of columns.
    First,
    Last,
    /// A second column that belongs to the last name.
    LastExtra,
    Name,
    Nickname,
    /// The first name, unless that has a column of its own.
    UsualFirst,
    /// From the smallest unit, which is the one worth mixing, to the largest.
    Group,
    GroupMiddle,
    GroupLarge,
    Age,
    Birth,
    AdultFlag,
    Position,
    /// Whom a heading or a section is about.
    Youth,
    Adult,
    OtherPerson,
    /// What else a heading may say, and mean the same.
    Filler,

    Yes,
    No,
    NotAPerson,
    /// It begins a line that sums a list up.
    Total,
    /// One of these makes a title.
    Title,
    /// These may be names too, so a title needs more than one of them.
    Topic,
    /// Any short line with one of these names a group.
    GroupWord,
    /// These may be last names, so they name a group only with a number or a hint.
    GroupNoun,
    GroupName,
    /// Colours and animals, which children are also called.
    GroupHint,
    /// In lower case, these make a sentence.
    Prose,
    Greeting,
    /// It stands between two people.
    Joiner,
    /// It also stands within a name, and so counts only at the end of a list.
    JoinerAfterComma,
    /// Before a colon: these are followed by people, and labels are not.
    Recipients,
    Label,

    /// After a name, these say nothing that matters here.
    Aside,
    AgeUnit,
    /// In another list too, but without accents it is more likely a first name: "Nina" is no "niña".
    AlsoAName,
    /// It begins a last name.
    Particle,
    Suffix,
    /// These make one name with the next word, and with the one before.
    NameStart,
    NameEnd,
}

static KINDS_BY_KEY: LazyLock<HashMap<String, Vec<Kind>>> = LazyLock::new(|| {
    let mut kinds: HashMap<String, Vec<Kind>> = HashMap::new();
    let lines = FILES.files().flat_map(|file| file.contents_utf8().unwrap_or_default().lines());
    for (kind, entries) in lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':')) {
        let kind: Result<Kind, value::Error> = Kind::deserialize(kind.into_deserializer());
        let kind = kind.expect("each list of `words/` is of a known kind");
        for entry in entries.split(',') {
            kinds.entry(key(entry.trim())).or_default().push(kind);
        }
    }
    kinds
});

/// Lower case, with no accents, spaces or punctuation. Other scripts stay, or a name in one could spell a word.
pub(crate) fn key(text: &str) -> String {
    let mut key = String::new();
    for letter in text.chars().take(LONGEST_KEY).filter(|letter| letter.is_alphanumeric() || *letter == '&') {
        match deunicode::deunicode_char(letter).filter(|_| !('\u{370}'..='\u{ff00}').contains(&letter)) {
            Some(plain) => key.extend(plain.chars().map(|plain| plain.to_ascii_lowercase())),
            None => key.extend(letter.to_lowercase()),
        }
    }
    key
}

pub(crate) fn kinds_of_key(key: &str) -> &'static [Kind] {
    KINDS_BY_KEY.get(key).map_or(&[], Vec::as_slice)
}

impl Kind {
    /// The whole text is one of this kind.
    pub fn is(self, text: &str) -> bool {
        kinds_of_key(&key(text)).contains(&self)
    }

    pub fn is_in(self, text: &str) -> bool {
        text.split(' ').take(20).any(|word| self.is(word))
    }
}

pub(crate) fn is_any(kinds: &[Kind], text: &str) -> bool {
    kinds_of_key(&key(text)).iter().any(|kind| kinds.contains(kind))
}

/// An emoji, a tick or an arrow, or what joins or varies those.
pub(crate) fn is_picture(letter: char) -> bool {
    matches!(letter, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' | '\u{fe0f}' | '\u{200d}' | '\u{20e3}')
}

/// A whole position must match, as a "Patrol Leader" is a child.
pub(crate) fn is_adult(text: &str) -> bool {
    text.split(',').any(|position| Kind::Adult.is(position))
}
