//! Message ids that the compiler has checked against `templates/en`.

use serde::Serialize;
use ts_rs::TS;

/// Each id, with the variables that it needs.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The id of a message that is known to exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Message(&'static str);

impl Message {
    /// Checks an id. In a constant, an unknown id, or a variable that is not among `given`, stops the build.
    ///
    /// ```compile_fail
    /// const TYPO: tablehop_wording::Message = tablehop_wording::Message::new("tabel", &["table"]);
    /// ```
    /// ```compile_fail
    /// const TOO_FEW: tablehop_wording::Message = tablehop_wording::Message::new("table", &[]);
    /// ```
    /// ```
    /// const TABLE: tablehop_wording::Message = tablehop_wording::Message::new("table", &["table"]);
    /// ```
    pub const fn new(id: &'static str, given: &[&str]) -> Self {
        // A constant function can use no iterator.
        let mut unsearched = MESSAGES;
        while let [(known, needed), rest @ ..] = unsearched {
            if equal(known, id) {
                assert!(has_all(given, needed), "the message has a variable that it is not given");
                return Self(id);
            }
            unsearched = rest;
        }
        panic!("templates/en has no such message");
    }

    pub const fn id(self) -> &'static str {
        self.0
    }
}

const fn has_all(given: &[&str], needed: &[&str]) -> bool {
    match needed {
        [] => true,
        [name, rest @ ..] => has(given, name) && has_all(given, rest),
    }
}

const fn has(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [name, rest @ ..] => equal(name, wanted) || has(rest, wanted),
    }
}

/// Compares text in the one way that a constant can, which ignores case. Ids and variables are all in lower case.
const fn equal(a: &str, b: &str) -> bool {
    a.as_bytes().eq_ignore_ascii_case(b.as_bytes())
}

/// Puts a message into words: `say!(words, "table", table = 3)`. A wrong id or a missing variable stops the build.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const MESSAGE: $crate::Message = $crate::Message::new($id, &[$(stringify!($name)),*]);
        $words.say(MESSAGE, $crate::json!({ $(stringify!($name): $value),* }))
    }};
}
