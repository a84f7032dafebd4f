//! What the headings of a table say its columns hold.

use std::cmp::Reverse;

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
    /// A parent, a contact, or whoever filled in the form.
    Other,
}

#[derive(Clone, Copy)]
pub(crate) struct Heading {
    pub role: ColumnRole,
    pub about: About,
    kind: WordKind,
    /// Whether the heading is only a word such as "Scout", which is as likely to be a cell's value.
    pub is_bare: bool,
}

const ROLES: [(WordKind, ColumnRole); 13] = [
    (WordKind::Nickname, ColumnRole::Nickname),
    (WordKind::UsualFirst, ColumnRole::Nickname),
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
        let keys = keys_of(main);
        if keys.len() > MOST_WORDS || text.contains('@') {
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
            let is_child = !keys.is_empty() && about(&keys) == About::Child && !name::is_easily_mistaken(text);
            return is_child.then_some(Self {
                role: ColumnRole::Name,
                about: About::Child,
                kind: WordKind::Name,
                is_bare: true,
            });
        };
        let mut rest = [&keys[..run.start], &keys[run.end..]].concat();
        rest.extend(keys_of(aside).into_iter().filter(|key| is_somebody(key)));
        Some(Self { role, about: about(&rest), kind, is_bare: false })
    }

    /// Whether this plainly heads the players' names.
    pub fn is_sure_name(self) -> bool {
        self.role.is_name() && self.about <= About::Unsaid && !self.is_bare
    }
}

fn is_somebody(key: &str) -> bool {
    words::kinds_of_key(key).iter().any(|kind| [WordKind::Youth, WordKind::Adult, WordKind::OtherPerson].contains(kind))
}

fn about(keys: &[String]) -> About {
    let is = |key: &String, kind| words::kinds_of_key(key).contains(&kind);
    let has = |kind| keys.iter().any(|key| is(key, kind));
    let has_youth = has(WordKind::Youth) || keys.windows(2).any(|pair| is(&pair.concat(), WordKind::Youth));
    // "Your child" is the child, but "Child's mother" is not: the word for another person comes last.
    let last_somebody = keys.iter().rfind(|key| is_somebody(key));
    let is_known = |key: &String| is_somebody(key) || is(key, WordKind::Filler) || key.parse::<u32>().is_ok();
    let is_youth_in_two_words = has_youth && keys.len() == 2 && last_somebody.is_none();
    if has(WordKind::Adult) || last_somebody.is_some_and(|key| !is(key, WordKind::Youth)) {
        About::Other
    } else if !keys.iter().all(is_known) && !is_youth_in_two_words {
        About::Unknown
    } else if has_youth {
        About::Child
    } else {
        About::Unsaid
    }
}

/// A role for each column. Of the columns that could have one, those most plainly about the child get it.
pub(crate) fn roles(headings: &[Option<Heading>]) -> Vec<ColumnRole> {
    let has_first =
        headings.iter().flatten().any(|heading| heading.role == ColumnRole::First && heading.about < About::Other);
    let as_first = |heading: Heading| match heading.kind {
        WordKind::UsualFirst if !has_first => Heading { role: ColumnRole::First, ..heading },
        _ => heading,
    };
    let headings: Vec<Option<Heading>> = headings.iter().map(|heading| heading.map(as_first)).collect();
    let usable = || headings.iter().flatten().filter(|heading| heading.about < About::Other);
    let closest = usable().filter(|heading| heading.role.is_name()).map(|heading| heading.about).min();
    let has = |role, about| usable().any(|heading| heading.role == role && Some(heading.about) == about);
    // "Child's first name" beside "Surname" shares the family's, unless that goes with a first name of its own.
    let borrows_last = !has(ColumnRole::Last, closest) && !has(ColumnRole::First, Some(About::Unsaid));
    // "Nom de l'élève" beside "Prénom" is the last name, unless that goes with a last name of its own.
    let has_any_last = usable().any(|heading| heading.role == ColumnRole::Last);
    let lacks_first = !has(ColumnRole::First, closest) && (has(ColumnRole::Last, closest) || !has_any_last);
    let is_used = |heading: &Heading| match heading.role {
        ColumnRole::Last if borrows_last && heading.about == About::Unsaid => true,
        ColumnRole::First if heading.about < About::Other && lacks_first => true,
        role if role.is_name() => Some(heading.about) == closest,
        ColumnRole::Group => {
            let standing = |group: &Heading| (group.about > About::Unsaid, rank(group.kind));
            usable().filter(|other| other.role == ColumnRole::Group).map(standing).min() == Some(standing(heading))
                && heading.about <= About::Unsaid
        }
        _ => heading.about <= About::Unsaid,
    };
    let used = |heading: &Option<Heading>| heading.filter(is_used).map_or(ColumnRole::Ignore, |heading| heading.role);
    let mut roles: Vec<ColumnRole> = headings.iter().map(used).collect();

    settle_whole_names(&mut roles, &headings);
    roles
}

/// Gives a column headed "Name" the part that the others lack: "Nom" beside "Prénom" is the last name, and "Nombre"
/// beside "Apellidos" is the first.
fn settle_whole_names(roles: &mut [ColumnRole], headings: &[Option<Heading>]) {
    let count = |wanted| roles.iter().filter(|&&role| role == wanted).count();
    let has_first = count(ColumnRole::First) > 0;
    let is_main_last = |column: usize| headings[column].is_some_and(|heading| heading.kind == WordKind::Last);
    let has_last = (0..roles.len()).any(|column| roles[column] == ColumnRole::Last && is_main_last(column));
    let whole_name = match (has_first, has_last) {
        (true, true) => ColumnRole::Ignore,
        (true, false) => ColumnRole::Last,
        (false, true) if count(ColumnRole::Name) <= count(ColumnRole::Last) => ColumnRole::First,
        (false, _) => ColumnRole::Name,
    };
    for role in roles.iter_mut().filter(|role| **role == ColumnRole::Name) {
        *role = whole_name;
    }
}
