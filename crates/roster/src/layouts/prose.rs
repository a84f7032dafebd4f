//! The names within a message's sentences, such as "Tonight we have Ada, Wen and Omar. Leo is sick."

use super::prose_tokens::{Token, tokens};
use crate::{
    attendance,
    draft::Said,
    given_names,
    words::{self, WordKind},
};

/// The most words of a name, and the least names in a row that are people though none is a common first name.
const MOST_WORDS_OF_A_NAME: usize = 4;
const LEAST_UNKNOWN_NAMES: usize = 3;

pub(super) struct Mention {
    pub name: String,
    pub said: Said,
    pub group: Option<String>,
}

/// Splits a line after each sentence. The full stop of an initial, a title or a number ends none.
pub(super) fn sentences(text: &str) -> Vec<&str> {
    let ends_one = |word: &str| {
        let bare = word.trim_end_matches(['.', '!', '?']);
        let is_abbreviation = bare.chars().count() < 2 || words::is_any(&[WordKind::Suffix, WordKind::Honorific], bare);
        word.ends_with(['!', '?']) || (word.ends_with('.') && !is_abbreviation)
    };
    let mut sentences = Vec::new();
    let (mut start, mut end) = (0, 0);
    for word in text.split_inclusive(' ') {
        end += word.len();
        if ends_one(word.trim_end()) || end == text.len() {
            sentences.push(text[start..end].trim());
            start = end;
        }
    }
    sentences
}

/// Reads the names that begin at `tokens[0]`, as far as commas and one "and" join them. It gives the tokens after them.
fn names_in_a_row<'a, 'b>(mut tokens: &'a [Token<'b>]) -> (Vec<String>, &'a [Token<'b>]) {
    let mut names = Vec::new();
    let mut is_last = false;
    loop {
        let mut parts = Vec::new();
        while let [Token::NamePart(part), rest @ ..] = tokens {
            parts.push(*part);
            tokens = rest;
        }
        names.push(parts.join(" "));
        let separators = tokens.iter().take_while(|token| matches!(token, Token::Comma | Token::And)).count();
        let (between, rest) = tokens.split_at(separators);
        let has_and = between.contains(&Token::And);
        // In "Ada, Wen, Leo is sick", the verb shows that Leo begins another clause.
        let after_next = rest.iter().find(|token| !matches!(token, Token::NamePart(_)));
        let begins_a_clause = matches!(after_next, Some(Token::Word(verb)) if WordKind::Singular.is(verb));
        if (is_last && !has_and) || begins_a_clause || !matches!(rest.first(), Some(Token::NamePart(_))) {
            return (names, tokens);
        }
        is_last = has_and;
        tokens = rest;
    }
}

/// The words up to the end of their clause or the next name.
fn clause<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> Vec<&'a str> {
    let words = tokens.map_while(|token| match token {
        Token::Word(word) if !WordKind::Contrast.is(word) => Some(*word),
        _ => None,
    });
    words.take(words::MOST_WORDS_LOOKED_AT).collect()
}

/// What the words `before` and `after` some names say of them, if they say whether they are coming.
fn said_by(before: &str, after: &str) -> Option<Said> {
    if WordKind::Negation.is(after) || attendance::mentions(before, WordKind::Exception) {
        return Some(Said::Away);
    }
    [after, before].into_iter().find_map(|words| match attendance::says_nothing_else(words) {
        true if attendance::says_away(words) => Some(Said::Away),
        false if attendance::says_away(words) => Some(Said::PerhapsAway),
        true if attendance::says_coming(words) => Some(Said::Coming),
        _ => None,
    })
}

/// The people whom one sentence names. Whoever it greets is left out.
pub(super) fn mentions(sentence: &str) -> Vec<Mention> {
    let tokens = tokens(sentence);
    let mut mentions: Vec<Mention> = Vec::new();
    let mut rest = &tokens[..];
    while let Some(start) = rest.iter().position(|token| matches!(token, Token::NamePart(_))) {
        let (mut names, after_names) = names_in_a_row(&rest[start..]);
        let mut before = clause(rest[..start].strip_suffix(&[Token::Comma]).unwrap_or(&rest[..start]).iter().rev());
        // Words that follow straight on from earlier names have been said of those.
        if rest.len() < tokens.len() && before.len() + 1 >= start {
            before.retain(|word| words::is_any(&[WordKind::Exception, WordKind::GroupName], word));
        }
        before.reverse();
        let group = before.iter().find(|word| WordKind::GroupName.is(word)).map(|&word| word.to_owned());
        names.retain(|name| name.split(' ').count() <= MOST_WORDS_OF_A_NAME);

        let after = clause(after_names.iter());
        let is_known = names.iter().any(|name| given_names::begins(name)) || names.len() >= LEAST_UNKNOWN_NAMES;
        let is_only_one =
            rest.len() == tokens.len() && !after_names.iter().any(|token| matches!(token, Token::NamePart(_)));
        let said = match said_by(&before.join(" "), &after.join(" ")) {
            Some(Said::PerhapsAway) if !is_known && !after.first().is_some_and(|verb| WordKind::Singular.is(verb)) => {
                None
            }
            Some(said) => Some(said),
            None if is_only_one && names.len() == 1 && attendance::says_away(sentence) => {
                is_known.then_some(Said::PerhapsAway)
            }
            None if is_known && names.len() > 1 => Some(Said::Listed),
            None => (is_known || names.len() > 1).then_some(Said::Nothing),
        };
        if let Some(said) = said {
            mentions.extend(names.into_iter().map(|name| Mention { name, said, group: group.clone() }));
        }
        rest = after_names;
    }
    mentions
}
