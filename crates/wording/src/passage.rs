//! Cuts a leader's file into its messages, terms and comments, and parses each within limits.
//!
//! Fluent's parser calls itself for each nested brace or bracket, and has no limit of its own. Counting them in one
//! passage bounds that depth without a second parser, which would have to agree with it on every broken file.

use std::path::Path;

use fluent_syntax::{ast::Entry, parser};

use crate::error::WordingError;

/// The most `{` and `(` in a passage, nested or not. Fluent gives up on a message after 100 pairs of braces.
const MOST_BRACES: usize = 100;
/// The size of the largest passage, which is several pages of text.
const MOST_KILOBYTES: usize = 20;

/// The lines of one message or term, or one line of a comment.
pub(crate) struct Passage<'a> {
    path: &'a Path,
    first_line: usize,
    pub text: &'a str,
}

pub(crate) fn passages<'a>(path: &'a Path, source: &'a str) -> impl Iterator<Item = Passage<'a>> {
    let line_starts = source.match_indices('\n').map(|(at, _)| at + 1);
    let ends = line_starts.filter(|&at| begins_a_passage(&source[at..])).chain([source.len()]);
    let mut start = 0;
    let mut first_line = 1;
    ends.map(move |end| {
        let passage = Passage { path, first_line, text: &source[start..end] };
        first_line += passage.text.matches('\n').count();
        start = end;
        passage
    })
}

fn begins_a_passage(line: &str) -> bool {
    let name = line.strip_prefix('-').unwrap_or(line);
    line.starts_with('#') || name.starts_with(|first: char| first.is_ascii_alphabetic())
}

impl<'a> Passage<'a> {
    /// What the passage defines, which is nothing if it is blank.
    pub fn parse(&self) -> Result<Option<Entry<&'a str>>, WordingError> {
        let line = self.first_line;
        if self.text.matches(['{', '(']).nth(MOST_BRACES).is_some() {
            return Err(WordingError::WordingTooManyBraces { file: self.file(), line, most: MOST_BRACES });
        }
        if self.text.len() > MOST_KILOBYTES * 1000 {
            return Err(WordingError::WordingMessageTooLong { file: self.file(), line, kilobytes: MOST_KILOBYTES });
        }
        if let Some(offset) = self.broken_escape() {
            let cause = "Invalid unicode escape sequence".to_owned();
            return Err(WordingError::WordingSyntax { file: self.file(), line: self.line_at(offset), cause });
        }
        match parser::parse(self.text) {
            Ok(resource) => Ok(resource.body.into_iter().next()),
            Err((_, errors)) => {
                // An unclosed brace is noticed only after the passage's last line.
                let line = self.line_at(errors[0].pos.start.min(self.text.trim_end().len()));
                Err(WordingError::WordingSyntax { file: self.file(), line, cause: errors[0].kind.to_string() })
            }
        }
    }

    /// Finds a `\u` with an accented letter or the like in place of a digit, on which Fluent's parser would panic.
    fn broken_escape(&self) -> Option<usize> {
        [("\\u", 4), ("\\U", 6)].into_iter().find_map(|(escape, digits)| {
            self.text.match_indices(escape).map(|(at, _)| at).find(|at| {
                let mut wanted = self.text[at + escape.len()..].chars().take(digits);
                wanted.find(|digit| !digit.is_ascii_hexdigit()).is_some_and(|other| !other.is_ascii())
            })
        })
    }

    pub fn file(&self) -> String {
        self.path.display().to_string()
    }

    /// The file's line that holds a slice of this passage. The parser hands back slices, and no positions.
    pub fn line_of(&self, slice: &str) -> usize {
        self.line_at(slice.as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn line_at(&self, offset: usize) -> usize {
        self.first_line + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}
