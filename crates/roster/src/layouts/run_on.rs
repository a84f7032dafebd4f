//! Several names on one line, as in a message or an email's recipients.

use crate::{
    line_kind, name,
    row::Row,
    words::WordKind,
    written::{is_addition, stated_age},
};

/// Signs that may stand between names, each with the least number of names that shows that it does.
const SIGNS_BETWEEN_NAMES: [(&str, usize); 6] = [(" / ", 2), (" + ", 2), (" · ", 2), ("/", 3), (" - ", 3), (" – ", 3)];

/// Splits a text at each `separator` that stands outside quotes and brackets.
fn split_outside(text: &str, separator: char) -> Vec<&str> {
    let are_quotes_paired = text.matches('"').count().is_multiple_of(2);
    let has_closing_bracket = text.contains(')');
    let mut closing = None;
    let is_end = |letter: char| {
        closing = match (closing, letter) {
            (Some(awaited), _) => Some(awaited).filter(|&awaited| awaited != letter),
            (None, '"') if are_quotes_paired => Some('"'),
            (None, '(') if has_closing_bracket => Some(')'),
            (None, _) => None,
        };
        closing.is_none() && letter == separator
    };
    text.split(is_end).collect()
}

/// Splits a text into people at a separator. "Tobias, 10" and "Renwick, Jr." each stay together.
fn pieces(text: &str, separator: char) -> Vec<String> {
    let belongs_to =
        |last: &str, piece: &str| WordKind::Suffix.is(piece) || (is_addition(piece) && !name::is_address(last));
    let mut pieces: Vec<String> = Vec::new();
    for piece in split_outside(text, separator).into_iter().map(str::trim).filter(|piece| !piece.is_empty()) {
        match pieces.last_mut() {
            Some(last) if last.len() < name::LONGEST && belongs_to(last, piece) => {
                last.extend([", ", piece]);
            }
            _ => pieces.push(piece.to_owned()),
        }
    }
    pieces
}

/// Splits a text at "and", where there is a name on both sides.
fn split_at_joiners(text: &str, ends_a_list: bool) -> Vec<String> {
    let words: Vec<&str> = text.split(' ').collect();
    let is_joiner = |word: &&str| {
        let is_known = WordKind::Joiner.is(word) || (ends_a_list && WordKind::JoinerAfterComma.is(word));
        is_known && !word.contains(char::is_uppercase)
    };
    let sides: Vec<String> =
        words.split(is_joiner).filter(|side| !side.is_empty()).map(|side| side.join(" ")).collect();
    let is_name = |side: &String| {
        let bare = side.split(" (").next().unwrap_or(side).trim_end_matches(['.', '!']);
        // "Ida von und zu Hohenau" is one person.
        let last_word = bare.rsplit_once(' ').map(|(_, last)| last);
        let is_cut = last_word.is_some_and(|last| WordKind::Particle.is(last) && !last.starts_with(char::is_uppercase));
        !is_cut && (name::is_name_like(bare) || (ends_a_list && name::is_plausible(bare)))
    };
    if !sides.is_empty() && sides.iter().all(is_name) { sides } else { vec![text.to_owned()] }
}

/// Replaces other separators with the usual ones: other scripts' commas, and slashes or dashes that stand between
/// nothing but names.
fn with_commas(text: &str) -> String {
    let is_name = |piece: &str| name::is_name_like(piece) && !line_kind::names_a_group(piece);
    let between_names = SIGNS_BETWEEN_NAMES
        .into_iter()
        .find(|&(sign, least)| text.split(sign).count() >= least && text.split(sign).all(is_name));
    between_names.map_or_else(|| text.replace(['،', '、', '，'], ","), |(sign, _)| text.replace(sign, ";"))
}

/// Mends a long line of full names that was wrapped within one of them, by moving that first name to the next line.
pub(super) fn unwrapped(rows: &[Row]) -> Vec<Row> {
    let mut rows = rows.to_vec();
    for at in 1..rows.len() {
        let Some((before, last)) = rows[at - 1].cell(0).rsplit_once(", ") else { continue };
        let below = rows[at].cell(0);
        let (first, _) = below.split_once(", ").unwrap_or((below, ""));
        let are_full_names = before.contains(", ") && before.split(", ").all(|name| name.contains(' '));
        if are_full_names && !last.contains(' ') && name::main_words(first) == 1 {
            let above = before.to_owned();
            rows[at].cells = vec![format!("{last} {below}")];
            rows[at - 1].cells = vec![above];
        }
    }
    rows
}

/// The names on a line. Two pieces with a comma between may be "Okafor, Ada", and are two people only with
/// `splits_pairs`.
pub(super) fn names(text: &str, splits_pairs: bool) -> Vec<String> {
    let text = &with_commas(text);
    let mut found = Vec::new();
    let parts =
        [';', '|'].into_iter().map(|separator| pieces(text, separator)).max_by_key(Vec::len).unwrap_or_default();
    for part in &parts {
        let mut between_commas = pieces(part, ',');
        let is_list = between_commas.len() > 1;
        if let Some(last) = between_commas.pop() {
            between_commas.extend(split_at_joiners(&last, is_list || parts.len() > 1));
        }
        let has_two_addresses = part.matches('@').count() > 1;
        let is_pair = is_list && between_commas.len() == 2 && !has_two_addresses;
        if is_pair && (!splits_pairs || parts.len() > 1) {
            found.push(part.clone())
        } else {
            found.extend(between_commas)
        }
    }
    // The last name loses the full stop of a sentence, but not that of an initial.
    let has_several = found.len() > 1;
    if let Some(last) = found.last_mut().filter(|_| has_several) {
        let word = last.rsplit(' ').next().unwrap_or("");
        if word.chars().count() > 2 && !WordKind::Suffix.is(word) && stated_age(word).is_none() {
            last.truncate(last.trim_end_matches(['.', '!']).len());
        }
    }
    found
}

/// Splits a line into a label and the names after it. A label stands before a colon, and a group's may also stand
/// before a dash or a bracket. The colon of a time or an address does not count.
pub(crate) fn label(text: &str) -> Option<(&str, &str)> {
    let heads_names = |(label, rest): &(&str, &str)| {
        let names = names(rest, true);
        let is_list = names.len() > 2 && names.iter().all(|name| name::is_name_like(name)) && rest.contains([',', ';']);
        is_list || (line_kind::names_a_group(label) && rest.starts_with(char::is_uppercase))
    };
    let at_dash = || [" - ", " – ", " — "].into_iter().find_map(|dash| text.split_once(dash)).filter(heads_names);
    let at_bracket = || text.strip_suffix(')')?.split_once(" (").filter(heads_names);
    let (label, rest) = text.split_once(':').or_else(|| text.split_once(" = ")).or_else(at_dash).or_else(at_bracket)?;
    let is_within_something = rest.starts_with(|next: char| next.is_ascii_digit() || next == '/');
    Some((label.trim(), rest.trim()))
        .filter(|(label, rest)| !label.is_empty() && !rest.is_empty() && !is_within_something)
}

/// A line of a chat that was copied or exported, without its time and its sender.
pub(super) fn without_sender(text: &str) -> &str {
    let stamped = text.strip_prefix('[').and_then(|rest| rest.split_once("] ")).or_else(|| text.split_once(" - "));
    let is_stamp = |stamp: &str| {
        stamp.starts_with(|first: char| first.is_ascii_digit()) && stamp.contains(':') && stamp.contains(',')
    };
    let message = stamped.filter(|(stamp, _)| is_stamp(stamp)).and_then(|(_, rest)| rest.split_once(": "));
    message.map_or(text, |(_, message)| message)
}
