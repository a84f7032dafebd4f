//! Lays a leader's messages over the built-in ones, and picks the language that serves a tag.

use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    custom::Custom,
    error::WordingError,
    folder::{self, WordingFile, read_folder},
    templates::{ENGLISH, File, TEMPLATES},
    words::Words,
};

pub(crate) fn without_region(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Language {
    pub tag: String,
    pub name: String,
}

/// The built-in messages of every language, with any of a leader's own. The default has only the built-in ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    custom: Custom,
}

impl Wording {
    /// The built-in wording, with the messages of a leader's folder in place of their namesakes.
    pub fn with_files(folder: &Path, files: &[WordingFile]) -> Result<Self, WordingError> {
        Ok(Self { custom: Custom::read(folder, files)? })
    }

    /// Like [`Self::with_files`], but reads the folder itself, for a program that has a disk.
    pub fn with_folder(folder: &Path) -> Result<Self, WordingError> {
        Self::with_files(folder, &read_folder(folder, folder::list_on_disk, folder::read_from_disk)?)
    }

    /// A warning that names the messages of the leader's folder that are left out, as Tablehop does not know them.
    pub fn warning(&self) -> Option<WordingError> {
        self.custom.warning()
    }

    /// Each built-in file, as `LANGUAGE/NAME.ftl`, for a leader to edit a copy of.
    pub fn built_in_files() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
        TEMPLATES.dirs().flat_map(|language| language.files()).map(|file| (file.path(), file.contents()))
    }

    pub(crate) fn tags(&self) -> Vec<&str> {
        let built_in = TEMPLATES.dirs().filter_map(|folder| folder.path().to_str());
        let mut tags: Vec<&str> = built_in.chain(self.custom.languages.keys().map(String::as_str)).collect();
        tags.sort_unstable();
        tags.dedup();
        tags
    }

    pub fn languages(&self) -> Vec<Language> {
        self.tags().into_iter().map(|tag| self.language(tag)).collect()
    }

    fn language(&self, tag: &str) -> Language {
        let words = Words::new(tag, self.own_sources(tag, File::Board).map(str::to_owned).collect());
        Language { tag: tag.to_owned(), name: words.find("language-name", ()).unwrap_or_else(|| tag.to_owned()) }
    }

    /// The folder that serves a language tag: `es` for `es-MX`.
    pub fn serving(&self, tag: &str) -> Option<&str> {
        let tags = self.tags();
        let wanted = [tag, without_region(tag)];
        wanted.into_iter().find_map(|wanted| tags.iter().copied().find(|tag| tag.eq_ignore_ascii_case(wanted)))
    }

    /// The built-in source of one language's file, and then the leader's, with no English to fill their gaps.
    pub(crate) fn own_sources(&self, language: &str, file: File) -> impl Iterator<Item = &str> {
        let custom = self.custom.languages.get(language).and_then(|files| files.get(&file));
        file.built_in(language).into_iter().chain(custom.map(String::as_str))
    }

    /// Fluent sources, in which a later message replaces an earlier one. English fills any gaps.
    pub fn sources(&self, tag: &str, files: &[File]) -> Vec<String> {
        let language = self.serving(tag).unwrap_or(ENGLISH);
        let mut sources = Vec::new();
        for &file in files {
            if file.built_in(language).is_none() {
                sources.extend(self.own_sources(ENGLISH, file).map(str::to_owned));
            }
            sources.extend(self.own_sources(language, file).map(str::to_owned));
        }
        sources
    }

    pub fn words(&self, tag: &str, files: &[File]) -> Words {
        Words::new(self.serving(tag).unwrap_or(ENGLISH), self.sources(tag, files))
    }
}
