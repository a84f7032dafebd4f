//! Which of a header's columns are used, where several could have one role.

use super::{About, Heading, rank};
use crate::{role::ColumnRole, words::WordKind};

/// A role for each column. Of the columns that could have one, those most plainly about the child get it.
pub(crate) fn roles(headings: &[Option<Heading>]) -> Vec<ColumnRole> {
    let headings = with_one_main_form(headings);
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
        ColumnRole::Nickname | ColumnRole::UsualLast if Some(heading.about) == closest => true,
        role if role.is_name() => Some(heading.about) == closest,
        ColumnRole::Group => {
            let standing = |group: &Heading| (group.about > About::Unsaid, rank(group.kind));
            usable().filter(|other| other.role == ColumnRole::Group).map(standing).min() == Some(standing(heading))
                && heading.about < About::Other
        }
        _ => heading.about <= About::Unsaid,
    };
    let used = |heading: &Option<Heading>| heading.filter(is_used).map_or(ColumnRole::Ignore, |heading| heading.role);
    let mut roles: Vec<ColumnRole> = headings.iter().map(used).collect();

    settle_whole_names(&mut roles, &headings);
    roles
}

/// Settles the headings of several forms of one name. Beside "Legal surname", a plain "Surname" is the one that people go
/// by. With no other beside it, "Preferred surname" is simply the last name.
fn with_one_main_form(headings: &[Option<Heading>]) -> Vec<Option<Heading>> {
    let usable = || headings.iter().flatten().filter(|heading| heading.about < About::Belied);
    let has = |role| usable().any(|heading| heading.role == role);
    let has_official = |role| usable().any(|heading| heading.role == role && heading.is_official);
    let has_first = has(ColumnRole::First);
    let settled = |heading: Heading| match heading.role {
        _ if heading.is_official => heading,
        ColumnRole::First if has_official(ColumnRole::First) => heading.as_usual_first(),
        ColumnRole::Last if heading.is_main_last() && has_official(ColumnRole::Last) => heading.as_usual_last(),
        ColumnRole::Name if has_first && has_official(ColumnRole::Last) => heading.as_usual_last(),
        ColumnRole::Name if has_official(ColumnRole::Name) && !has_first => heading.as_usual_first(),
        ColumnRole::Nickname if heading.kind == WordKind::UsualFirst && !has_first => {
            Heading { role: ColumnRole::First, ..heading }
        }
        ColumnRole::Nickname if !has_first && !has(ColumnRole::Name) => Heading { role: ColumnRole::Name, ..heading },
        ColumnRole::UsualLast if !has(ColumnRole::Last) && !has(ColumnRole::Name) => {
            Heading { role: ColumnRole::Last, kind: WordKind::Last, ..heading }
        }
        _ => heading,
    };
    headings.iter().map(|heading| heading.map(settled)).collect()
}

/// Gives a column headed "Name" the part that the others lack: "Nom" beside "Prénom" is the last name, and "Nombre"
/// beside "Apellidos" is the first.
fn settle_whole_names(roles: &mut [ColumnRole], headings: &[Option<Heading>]) {
    let count = |wanted| roles.iter().filter(|&&role| role == wanted).count();
    let has_first = count(ColumnRole::First) > 0;
    let is_main_last = |column: usize| headings[column].is_some_and(Heading::is_main_last);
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
