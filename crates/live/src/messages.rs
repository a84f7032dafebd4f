//! Which wording goes with a screen. The text itself travels apart from the screen, and only when it is new.

use serde::Serialize;
use tablehop_wording::{File, Wording};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Messages {
    /// A name that is the same for the same language and files.
    pub key: String,
    pub language: String,
    /// A message `ID--VARIANT` is used in place of `ID`.
    pub variants: Vec<&'static str>,
    #[serde(skip)]
    files: Vec<File>,
}

impl Messages {
    pub fn new(language: &str, files: &[File], variants: &[&'static str]) -> Self {
        // The files are numbered, since even their names would tell the room what is coming.
        let numbers: Vec<String> = files.iter().map(|&file| (file as u8).to_string()).collect();
        let key = format!("{language} {}", numbers.join(" "));
        Self { key, language: language.to_owned(), variants: variants.to_vec(), files: files.to_vec() }
    }

    /// Fluent sources. A later message replaces an earlier one.
    pub fn sources(&self, wording: &Wording) -> Vec<String> {
        wording.sources(&self.language, &self.files)
    }
}
