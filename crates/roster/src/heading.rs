//! What the headings of a table say its columns hold.

use std::cmp::Reverse;

use crate::{
    name,
    role::Role,
    words::{self, Kind},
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
    pub role: Role,
    pub about: About,
    kind: Kind,
    /// It is only a word such as "Scout", which is as likely to be a cell's value.
    pub is_bare: bool,
}

const ROLES: [(Kind, Role); 13] = [
    (Kind::Nickname, Role::Nickname),
    (Kind::UsualFirst, Role::Nickname),
    (Kind::First, Role::First),
    (Kind::Last, Role::Last),
    (Kind::LastExtra, Role::Last),
    (Kind::Group, Role::Group),
    (Kind::GroupMiddle, Role::Group),
    (Kind::GroupLarge, Role::Group),
    (Kind::Birth, Role::Birth),
    (Kind::Age, Role::Age),
    (Kind::Name, Role::Name),
    (Kind::AdultFlag, Role::Adult),
    (Kind::Position, Role::Position),
];
const MOST_WORDS: usize = 12;

fn rank(kind: Kind) -> usize {
    ROLES.iter().position(|(listed, _)| *listed == kind).unwrap_or(ROLES.len())
}

/// Its words as keys, with "ChildName" as two.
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
            return is_child.then_some(Self { role: Role::Name, about: About::Child, kind: Kind::Name, is_bare: true });
        };
        let mut rest = [&keys[..run.start], &keys[run.end..]].concat();
        rest.extend(keys_of(aside).into_iter().filter(|key| is_somebody(key)));
        Some(Self { role, about: about(&rest), kind, is_bare: false })
    }

    /// It plainly heads the players' names.
    pub fn is_sure_name(self) -> bool {
        self.role.is_name() && self.about <= About::Unsaid && !self.is_bare
    }
}

fn is_somebody(key: &str) -> bool {
    words::kinds_of_key(key).iter().any(|kind| [Kind::Youth, Kind::Adult, Kind::OtherPerson].contains(kind))
}

fn about(keys: &[String]) -> About {
    let is = |key: &String, kind| words::kinds_of_key(key).contains(&kind);
    let has = |kind| keys.iter().any(|key| is(key, kind));
    let has_youth = has(Kind::Youth) || keys.windows(2).any(|pair| is(&pair.concat(), Kind::Youth));
    // "Your child" is the child, but "Child's mother" is not: the word for another person comes last.
    let last_somebody = keys.iter().rfind(|key| is_somebody(key));
    let is_known = |key: &String| is_somebody(key) || is(key, Kind::Filler) || key.parse::<u32>().is_ok();
    let is_youth_in_two_words = has_youth && keys.len() == 2 && last_somebody.is_none();
    if has(Kind::Adult) || last_somebody.is_some_and(|key| !is(key, Kind::Youth)) {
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
pub(crate) fn roles(headings: &[Option<Heading>]) -> Vec<Role> {
    let has_first =
        headings.iter().flatten().any(|heading| heading.role == Role::First && heading.about < About::Other);
    let as_first = |heading: Heading| match heading.kind {
        Kind::UsualFirst if !has_first => Heading { role: Role::First, ..heading },
        _ => heading,
    };
    let headings: Vec<Option<Heading>> = headings.iter().map(|heading| heading.map(as_first)).collect();
    let usable = || headings.iter().flatten().filter(|heading| heading.about < About::Other);
    let closest = usable().filter(|heading| heading.role.is_name()).map(|heading| heading.about).min();
    let has = |role, about| usable().any(|heading| heading.role == role && Some(heading.about) == about);
    // "Child's first name" beside "Surname" shares the family's, unless that goes with a first name of its own.
    let borrows_last = !has(Role::Last, closest) && !has(Role::First, Some(About::Unsaid));
    // "Nom de l'élève" beside "Prénom" is the last name, unless that goes with a last name of its own.
    let has_any_last = usable().any(|heading| heading.role == Role::Last);
    let lacks_first = !has(Role::First, closest) && (has(Role::Last, closest) || !has_any_last);
    let is_used = |heading: &Heading| match heading.role {
        Role::Last if borrows_last && heading.about == About::Unsaid => true,
        Role::First if heading.about < About::Other && lacks_first => true,
        role if role.is_name() => Some(heading.about) == closest,
        Role::Group => {
            let standing = |group: &Heading| (group.about > About::Unsaid, rank(group.kind));
            usable().filter(|other| other.role == Role::Group).map(standing).min() == Some(standing(heading))
                && heading.about <= About::Unsaid
        }
        _ => heading.about <= About::Unsaid,
    };
    let used = |heading: &Option<Heading>| heading.filter(is_used).map_or(Role::Ignore, |heading| heading.role);
    let mut roles: Vec<Role> = headings.iter().map(used).collect();

    // "Nom" beside "Prénom" is the last name, and "Nombre" beside "Apellidos" the first.
    let count = |wanted| roles.iter().filter(|&&role| role == wanted).count();
    let has_first = count(Role::First) > 0;
    let has_last = headings
        .iter()
        .zip(&roles)
        .any(|(heading, &role)| role == Role::Last && heading.is_some_and(|heading| heading.kind == Kind::Last));
    let whole_name = match (has_first, has_last) {
        (true, true) => Role::Ignore,
        (true, false) => Role::Last,
        (false, true) if count(Role::Name) <= count(Role::Last) => Role::First,
        (false, _) => Role::Name,
    };
    for role in roles.iter_mut().filter(|role| **role == Role::Name) {
        *role = whole_name;
    }
    roles
}
