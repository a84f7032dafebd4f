//! What a column's cells look like, whatever its heading says. Each test is given the cells that are not empty.

use std::collections::{BTreeSet, HashMap};

use crate::{
    age, given_names, line_kind, name,
    words::{self, WordKind},
    written::stated_age,
};

const LONGEST_CLASS_CODE: usize = 8;

pub(super) fn mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| test(cell)).count() * 2 > cells.len()
}

pub(super) fn distinct(cells: &[&str]) -> usize {
    cells.iter().collect::<BTreeSet<_>>().len()
}

/// Whether a few values make up most of the cells, as the names of groups do.
pub(super) fn is_repetitive(cells: &[&str]) -> bool {
    cells.len() >= 4 && distinct(cells) * 2 <= cells.len()
}

/// Whether nearly every cell has a value of its own.
pub(super) fn are_varied(cells: &[&str]) -> bool {
    distinct(cells) * 3 > cells.len() * 2
}

/// Whether the cells could be names, which they could if they differ, and are not yes and no.
pub(super) fn could_be_names(cells: &[&str]) -> bool {
    let is_name =
        |cell: &&str| name::is_plausible(cell) && !words::is_any(&[WordKind::Yes, WordKind::No, WordKind::Youth], cell);
    distinct(&Vec::from_iter(cells.iter().copied().filter(is_name))) * 3 > cells.len()
}

pub(super) fn begin_with_first_names(cells: &[&str]) -> bool {
    cells.iter().filter(|cell| given_names::begins(cell)).count() * 3 > cells.len()
}

/// Whether the cells are user names, such as "ada.okafor", "okafor12" or "OkaforAda".
pub(super) fn are_logins(cells: &[&str]) -> bool {
    let has_inner_capital = |cell: &str| {
        let letters: Vec<char> = cell.chars().collect();
        // "McKay", "MacLeod" and "DeLuca" have theirs early.
        letters.windows(2).skip(3).any(|pair| pair[0].is_lowercase() && pair[1].is_uppercase())
    };
    let has_sign =
        |cell: &str| cell.trim_end_matches('.').contains(|sign: char| sign.is_ascii_digit() || "._@".contains(sign));
    mostly(cells, |cell| name::is_address(cell) || (!cell.contains(' ') && (has_sign(cell) || has_inner_capital(cell))))
}

/// Whether the cells are a form's accounts in place of the people who filled it in: anonymous, or one that was shared.
pub(super) fn are_accounts(cells: &[&str], rows: usize) -> bool {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for cell in cells {
        *counts.entry(cell).or_default() += 1;
    }
    let is_shared = counts.values().any(|&count| count > 1 && count * 2 > cells.len());
    is_shared || cells.len() * 2 < rows || cells.iter().any(|cell| WordKind::Anonymous.is_in(cell))
}

/// Whether a text is a class as schools write it, such as "6a", "8RW" or "CM2".
pub(super) fn is_class_code(text: &str) -> bool {
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let is_short = text.chars().count() <= LONGEST_CLASS_CODE && (1..=3).contains(&digits);
    is_short
        && text.contains(char::is_alphabetic)
        && !text.contains([':', '€', '$', '£'])
        && !text.ends_with("XL")
        && stated_age(text).is_none()
}

fn is_a_class_or_group(cell: &str) -> bool {
    is_class_code(cell) || line_kind::names_a_group(cell)
}

/// Whether the cells are groups by their own look, under a heading that does not say so.
pub(super) fn are_groups(cells: &[&str]) -> bool {
    distinct(cells) < cells.len() && mostly(cells, is_a_class_or_group)
}

/// Whether the cells fit a heading that may be a group's.
pub(super) fn could_be_groups(cells: &[&str]) -> bool {
    let is_something_else = |cell: &str| {
        words::is_any(&[WordKind::Yes, WordKind::No], cell) || age::is_date(cell) || name::is_address(cell)
    };
    !cells.is_empty()
        && !mostly(cells, is_something_else)
        && (distinct(cells) < cells.len() || mostly(cells, is_a_class_or_group))
}
