//! Common first names. Most children's are not among them, so one is only ever evidence, and its absence is none.

use std::{collections::HashSet, sync::LazyLock};

use crate::words;

static KEYS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let lines = include_str!("../given-names.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(words::key).collect()
});

/// Whether a text begins with a common first name, as "Ann-Marie" and "Ann Smith" do.
pub(crate) fn begins(text: &str) -> bool {
    text.split([' ', '-']).next().is_some_and(|word| KEYS.contains(&words::key(word)))
}

pub(crate) fn is_in(text: &str) -> bool {
    text.split(' ').take(words::MOST_WORDS_LOOKED_AT).any(begins)
}
