//! The wording that goes with a screen.

use serde::Serialize;
use tablehop_wording::{File, Wording};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Speech {
    pub language: String,
    /// Fluent sources. A later message replaces an earlier one.
    pub sources: Vec<String>,
    /// A message `ID--VARIANT` is used in place of `ID`.
    pub variants: &'static [&'static str],
}

impl Speech {
    pub(crate) fn new(wording: &Wording, language: &str, files: &[File], variants: &'static [&'static str]) -> Self {
        Self { language: language.to_owned(), sources: wording.sources(language, files), variants }
    }
}
