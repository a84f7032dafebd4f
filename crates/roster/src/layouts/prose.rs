//! The names within a message's sentences, such as "Tonight we have Ada, Wen and Omar. Leo is sick."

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

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    NamePart(&'a str),
    Word(&'a str),
    Comma,
    And,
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

fn is_everyday_word(word: &str) -> bool {
    use WordKind::*;
    let kinds =
        [Prose, Greeting, Closing, Topic, Title, Filler, Away, Coming, Negation, Contrast, GroupName, Youth, Adult];
    let stem = word.split(['\'', '’']).next().filter(|stem| *stem == "I" || Prose.is(stem)).unwrap_or(word);
    words::is_any(&kinds, stem)
        && !AlsoAName.is(word)
        && !(word.starts_with(char::is_uppercase) && given_names::begins(word))
}

fn tokens(sentence: &str) -> Vec<Token<'_>> {
    let has_capitals = sentence.chars().skip(1).any(char::is_uppercase);
    let pieces: Vec<&str> = sentence.split(' ').collect();
    let mut tokens = Vec::new();
    let mut is_addressee = false;
    for (at, piece) in pieces.iter().enumerate() {
        let word = piece.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '&');
        let ends_clause = piece.ends_with([',', ';', ':', ')']) || word.is_empty();
        let is_between_commas = piece.ends_with(',') && tokens.last() == Some(&Token::Comma);
        let is_particle = WordKind::Particle.is(word)
            && matches!(tokens.last(), Some(Token::NamePart(_)))
            && pieces[at + 1..]
                .iter()
                .find(|next| !WordKind::Particle.is(next))
                .is_some_and(|next| is_capitalised(next));
        let looks_like_a_name =
            is_capitalised(word) || (!has_capitals && (given_names::begins(word) || is_between_commas));
        if piece.starts_with('(') {
            tokens.push(Token::Word("("));
        }
        tokens.push(match word {
            _ if words::is_any(&[WordKind::Joiner, WordKind::JoinerAfterComma], word) && !is_capitalised(word) => {
                Token::And
            }
            _ if is_particle || (looks_like_a_name && !is_everyday_word(word) && !is_addressee) => {
                Token::NamePart(word)
            }
            _ => Token::Word(word),
        });
        let greets = words::is_any(&[WordKind::Greeting, WordKind::Closing, WordKind::Honorific], word);
        is_addressee = (greets || (is_addressee && is_capitalised(word))) && !ends_clause;
        if ends_clause {
            tokens.push(Token::Comma);
        }
    }
    tokens
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && !word.contains(|letter: char| letter.is_ascii_digit())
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
        if (is_last && !has_and) || !matches!(rest.first(), Some(Token::NamePart(_))) {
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

/// The people whom one sentence names. Whoever it greets is left out.
pub(super) fn mentions(sentence: &str) -> Vec<Mention> {
    let tokens = tokens(sentence);
    let mut mentions: Vec<Mention> = Vec::new();
    let mut rest = &tokens[..];
    while let Some(start) = rest.iter().position(|token| matches!(token, Token::NamePart(_))) {
        let (mut names, after_names) = names_in_a_row(&rest[start..]);
        let leading = rest[..start].strip_suffix(&[Token::Comma]).unwrap_or(&rest[..start]);
        let mut before = clause(leading.iter().rev());
        // Words that follow straight on from earlier names have been said of those.
        let follows_names = before.len() == start && !mentions.is_empty();
        before.reverse();
        let group = before.iter().find(|word| WordKind::GroupName.is(word)).map(|&word| word.to_owned());
        let (before, after) = (before.join(" "), clause(after_names.iter()).join(" "));
        let is_exception = attendance::mentions(&before, WordKind::Exception);
        let said = match () {
            () if attendance::says_away(&after) || is_exception => Said::Away,
            () if attendance::says_coming(&after) => Said::Coming,
            () if attendance::says_away(&before) && !follows_names => Said::Away,
            () if attendance::says_coming(&before) => Said::Coming,
            () if names.len() > 1 => Said::Listed,
            () => Said::Nothing,
        };
        names.retain(|name| name.split(' ').count() <= MOST_WORDS_OF_A_NAME);
        if names.iter().any(|name| given_names::begins(name)) || names.len() >= LEAST_UNKNOWN_NAMES {
            mentions.extend(names.into_iter().map(|name| Mention { name, said, group: group.clone() }));
        }
        rest = after_names;
    }
    mentions
}
