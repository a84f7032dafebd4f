//! What the headings of a table say its columns hold.

mod roles;

use std::cmp::Reverse;

pub(crate) use self::roles::roles;
use crate::{
    name,
    role::ColumnRole,
    words::{self, WordKind},
};

/// Whose name a column has. Of two columns, the earlier kind here is used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum About {
    Child,
    Unsaid,
    /// The heading has words that are not known, as "Cabin name" has.
    Unknown,
    /// Whoever filled in the form, who may be the child or a parent.
    Respondent,
    /// The heading says that these are the names, and the cells that they are logins or accounts.
    Belied,
    /// A parent or a contact.
    Other,
}

#[derive(Clone, Copy)]
pub(crate) struct Heading {
    pub role: ColumnRole,
    pub about: About,
    kind: WordKind,
    /// Whether the heading is of the name on somebody's papers, as "Legal surname" is.
    is_official: bool,
    /// Whether the heading is only a word such as "Scout", which is as likely to be a cell's value.
    pub is_bare: bool,
}

const ROLES: [(WordKind, ColumnRole); 14] = [
    (WordKind::Nickname, ColumnRole::Nickname),
    (WordKind::UsualFirst, ColumnRole::Nickname),
    (WordKind::UsualLast, ColumnRole::UsualLast),
    (WordKind::First, ColumnRole::First),
    (WordKind::Last, ColumnRole::Last),
    (WordKind::LastExtra, ColumnRole::Last),
    (WordKind::Group, ColumnRole::Group),
    (WordKind::GroupMiddle, ColumnRole::Group),
    (WordKind::GroupLarge, ColumnRole::Group),
    (WordKind::Birth, ColumnRole::Birth),
    (WordKind::Age, ColumnRole::Age),
    (WordKind::Name, ColumnRole::Name),
    (WordKind::AdultFlag, ColumnRole::Adult),
    (WordKind::Position, ColumnRole::Position),
];
const MOST_WORDS: usize = 12;

fn rank(kind: WordKind) -> usize {
    ROLES.iter().position(|(listed, _)| *listed == kind).unwrap_or(ROLES.len())
}

/// The words of a heading as keys, with "ChildName" as two words.
fn keys_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(words::key).collect()
}

impl Heading {
    pub fn of(text: &str) -> Option<Self> {
        let (main, aside) = text.split_once('(').unwrap_or((text, ""));
        if text.len() > name::LONGEST || text.contains('@') {
            return None;
        }
        let keys = keys_of(main);
        if keys.len() > MOST_WORDS {
            return None;
        }
        // The longest run of words that names a role, so that "First name" is not taken for "Name".
        let runs = (0..keys.len()).flat_map(|start| (start + 1..=keys.len()).map(move |end| start..end));
        let named = runs.filter_map(|run| {
            let kinds = words::kinds_of_key(&keys[run.clone()].concat());
            let &(kind, role) = ROLES.iter().find(|(kind, _)| kinds.contains(kind))?;
            Some((run, kind, role))
        });
        let Some((run, kind, role)) = named.min_by_key(|(run, kind, _)| (Reverse(run.len()), rank(*kind))) else {
            return Self::without_a_role_word(text, &keys, aside);
        };
        let mut rest = [&keys[..run.start], &keys[run.end..]].concat();
        rest.extend(keys_of(aside).into_iter().filter(|key| is_somebody(key) || is_a_form_of_name(key)));
        // "Surname Forename" and "your first name and your name" ask for the whole name.
        let other_part = rest.iter().position(|key| is_of_kind(key, &[WordKind::Last]));
        let is_joined = rest.iter().any(|key| is_of_kind(key, &[WordKind::Joiner, WordKind::JoinerAfterComma]));
        let other_part = other_part.or(rest.iter().position(|key| is_joined && is_of_kind(key, &[WordKind::Name])));
        let (kind, role) = match other_part.filter(|_| role == ColumnRole::First) {
            Some(part) => {
                rest.remove(part);
                (WordKind::Name, ColumnRole::Name)
            }
            None => (kind, role),
        };
        let about = if words::is_any(&[WordKind::MiddleName, WordKind::OtherTopic], main) {
            About::Other
        } else {
            about(&rest)
        };
        let has = |wanted| rest.iter().any(|key| words::kinds_of_key(key).contains(&wanted));
        let heading = Self {
            role,
            about,
            kind,
            is_official: has(WordKind::Official) || WordKind::Official.is(&keys[run].concat()),
            is_bare: false,
        };
        Some(match role {
            ColumnRole::Last if has(WordKind::Usual) => heading.as_usual_last(),
            ColumnRole::First | ColumnRole::Name if has(WordKind::Usual) => heading.as_usual_first(),
            _ => heading,
        })
    }

    /// Reads a heading such as "Pupil", or a question that says what it wants in brackets: "Who are you? (full name)".
    fn without_a_role_word(text: &str, keys: &[String], aside: &str) -> Option<Self> {
        let asks_for_a_name = WordKind::Name.is(aside);
        let about = match about(keys) {
            About::Unknown if asks_for_a_name && keys.iter().any(|key| is_of_kind(key, &[WordKind::Youth])) => {
                About::Child
            }
            about => about,
        };
        let of_names = Self { role: ColumnRole::Name, about, kind: WordKind::Name, is_official: false, is_bare: true };
        let is_child = !keys.is_empty() && about == About::Child && !name::is_easily_mistaken(text);
        (is_child || (asks_for_a_name && about != About::Other))
            .then_some(Self { is_bare: !asks_for_a_name, ..of_names })
    }

    pub fn belied(self) -> Self {
        Self { about: About::Belied, ..self }
    }

    pub fn as_usual_last(self) -> Self {
        Self { role: ColumnRole::UsualLast, kind: WordKind::UsualLast, ..self }
    }

    fn as_usual_first(self) -> Self {
        Self { role: ColumnRole::Nickname, kind: WordKind::Nickname, ..self }
    }

    /// Whether this heads patrols or the like, which are no part of a class or a troop that another column names.
    pub fn is_smallest_group(self) -> bool {
        self.kind == WordKind::Group
    }

    /// Whether this heads the last names, and not a further part of them.
    pub fn is_main_last(self) -> bool {
        self.kind == WordKind::Last
    }

    /// Whether this plainly heads the players' names.
    pub fn is_sure_name(self) -> bool {
        self.role.is_name() && self.about <= About::Unsaid && !self.is_bare
    }
}

fn is_of_kind(key: &str, kinds: &[WordKind]) -> bool {
    words::kinds_of_key(key).iter().any(|kind| kinds.contains(kind))
}

fn is_somebody(key: &str) -> bool {
    is_of_kind(key, &[WordKind::Youth, WordKind::Adult, WordKind::OtherPerson, WordKind::Respondent])
}

fn is_a_form_of_name(key: &str) -> bool {
    is_of_kind(key, &[WordKind::Usual, WordKind::Official])
}

/// Whether a heading, known or not, is plainly about another person or about a matter such as allergies.
pub(crate) fn is_about_something_else(text: &str) -> bool {
    match Heading::of(text) {
        Some(heading) => heading.about == About::Other,
        None => text.len() <= name::LONGEST && about(&keys_of(text)) == About::Other,
    }
}

fn about(keys: &[String]) -> About {
    let is = |key: &String, kind| words::kinds_of_key(key).contains(&kind);
    let has = |kind| keys.iter().any(|key| is(key, kind));
    let has_youth = has(WordKind::Youth) || keys.windows(2).any(|pair| is(&pair.concat(), WordKind::Youth));
    // "Your child" is the child, but "Child's mother" is not: the word for another person comes last.
    let last_somebody = keys.iter().rfind(|key| is_somebody(key));
    let is_known = |key: &String| {
        is_somebody(key)
            || is_of_kind(key, &[WordKind::Filler, WordKind::Joiner, WordKind::Name])
            || is_a_form_of_name(key)
            || key.parse::<u32>().is_ok()
    };
    let is_youth_in_two_words = has_youth && keys.len() == 2 && last_somebody.is_none();
    let is_another_person =
        last_somebody.is_some_and(|key| is(key, WordKind::OtherPerson)) || (has(WordKind::OtherPerson) && !has_youth);
    if has(WordKind::Adult) || has(WordKind::OtherTopic) || is_another_person {
        About::Other
    } else if has(WordKind::Respondent) && !has_youth {
        About::Respondent
    } else if !keys.iter().all(is_known) && !is_youth_in_two_words {
        About::Unknown
    } else if has_youth {
        About::Child
    } else {
        About::Unsaid
    }
}
