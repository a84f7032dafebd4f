//! A sentence as a row of names' parts, other words, and what stands between them.

use crate::{
    given_names,
    words::{self, WordKind},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    NamePart(&'a str),
    Word(&'a str),
    /// A comma, or another sign that ends a clause.
    Comma,
    And,
}

pub(super) fn tokens(sentence: &str) -> Vec<Token<'_>> {
    let has_capitals =
        sentence.chars().skip(1).any(char::is_uppercase) || (is_capitalised(sentence) && given_names::begins(sentence));
    let mut tokens = words_and_commas(sentence);
    for at in 0..tokens.len() {
        let Token::Word(word) = tokens[at] else { continue };
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let looks_like_a_name = is_capitalised(word) || (!has_capitals && given_names::begins(word));
        let is_a_name = looks_like_a_name && !is_everyday_word(word) && !is_addressed(before);
        let is_listed = is_next_in_a_row(before, after) && (is_capitalised(word) || !has_capitals);
        if is_a_name || is_a_particle(word, before, after) || (is_listed && !is_never_a_name(word)) {
            tokens[at] = Token::NamePart(word);
        }
    }
    tokens
}

fn words_and_commas(sentence: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for piece in sentence.split(' ') {
        let word = piece.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '&');
        if piece.starts_with('(') {
            tokens.push(Token::Word("("));
        }
        let is_joiner = words::is_any(&[WordKind::Joiner, WordKind::JoinerAfterComma], word) && !is_capitalised(word);
        tokens.push(if is_joiner { Token::And } else { Token::Word(word) });
        if piece.ends_with([',', ';', ':', ')']) || word.is_empty() {
            tokens.push(Token::Comma);
        }
    }
    tokens
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && !word.contains(|letter: char| letter.is_ascii_digit())
}

fn is_everyday_word(word: &str) -> bool {
    let is_a_first_name = WordKind::AlsoAName.is(word) || (is_capitalised(word) && given_names::begins(word));
    !is_a_first_name && (is_never_a_name(word) || WordKind::Topic.is(word))
}

/// Whether a word is no name even in a row of names, where one such as "Summer" is.
fn is_never_a_name(word: &str) -> bool {
    use WordKind::*;
    let kinds = [Prose, Greeting, Closing, Title, Filler, Away, Coming, Negation, Contrast, GroupName, Youth, Adult];
    // "We're" is known by its "we".
    let stem = word.split(['\'', '’']).next().filter(|stem| Prose.is(stem)).unwrap_or(word);
    !word.contains(char::is_alphabetic) || words::is_any(&kinds, stem)
}

/// Whether the next word is of somebody who is being greeted, or who has a title such as "Mrs".
fn is_addressed(before: &[Token]) -> bool {
    let greets = |word: &str| words::is_any(&[WordKind::Greeting, WordKind::Closing, WordKind::Honorific], word);
    match before {
        [.., Token::Word(greeting), Token::Word(first)] if greets(greeting) && is_capitalised(first) => true,
        [.., Token::Word(greeting)] => greets(greeting),
        _ => false,
    }
}

/// Whether a word stands by itself after a name and a comma or an "and".
fn is_next_in_a_row(before: &[Token], after: &[Token]) -> bool {
    match before {
        [.., Token::NamePart(_), Token::Comma] => matches!(after, [Token::Comma | Token::And, ..]),
        [.., Token::NamePart(_), Token::And] => matches!(after, [] | [Token::Comma, ..]),
        _ => false,
    }
}

/// Whether a word is the "de" or the "la" of "Ana de la Cruz".
fn is_a_particle(word: &str, before: &[Token], after: &[Token]) -> bool {
    let is_particle = |token: &&Token| matches!(token, Token::Word(word) if WordKind::Particle.is(word));
    WordKind::Particle.is(word)
        && matches!(before, [.., Token::NamePart(_)])
        && matches!(after.iter().find(|token| !is_particle(token)), Some(Token::Word(next)) if is_capitalised(next))
}
