//! Languages that only a player's own pages have: those of 7 Card Bridge, the reveal's few lines, and the slip for home.

use include_dir::{Dir, include_dir};

use crate::{
    templates::{ENGLISH, File},
    wording::{Language, Wording, without_region},
    words::Words,
};

static PLAYERS_TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../templates-for-players");
const RIGHT_TO_LEFT: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];

fn source(tag: &str) -> Option<&'static str> {
    PLAYERS_TEMPLATES.get_file(format!("{}.ftl", without_region(tag)))?.contents_utf8()
}

/// Whether this language is built in for 7 Card Bridge's pages alone.
pub fn is_only_for_players(tag: &str) -> bool {
    source(tag).is_some()
}

impl Wording {
    /// The app's own languages, and those that only a player's pages have.
    pub fn player_languages(&self) -> Vec<Language> {
        let mut languages = self.languages();
        languages.retain(|language| !is_only_for_players(&language.tag));
        languages.extend(PLAYERS_TEMPLATES.files().filter_map(|file| {
            let tag = file.path().file_stem()?.to_str()?;
            Some(Language { tag: tag.to_owned(), name: self.words_for_player(tag, &[])?.get("language-name") })
        }));
        languages.sort_by(|a, b| a.tag.cmp(&b.tag));
        languages
    }

    /// The words for a player's own pages, or None if there is no wording in this language. A leader's own messages
    /// take the place of the built-in ones.
    pub fn words_for_player(&self, tag: &str, files: &[File]) -> Option<Words> {
        let Some(built_in) = source(tag) else { return self.serving(tag).map(|_| self.words(tag, files)) };
        let mut sources = self.sources(ENGLISH, files);
        sources.push(built_in.to_owned());
        sources.extend(files.iter().flat_map(|&file| self.own_sources(without_region(tag), file)).map(str::to_owned));
        Some(Words::new(without_region(tag), sources))
    }
}

impl Words {
    pub fn runs_right_to_left(&self) -> bool {
        RIGHT_TO_LEFT.contains(&self.language())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fluent_syntax::parser;

    use super::*;
    use crate::syntax::messages;

    #[test]
    fn each_has_the_same_messages_and_english_has_them_too() {
        let ids = |source: &str| -> BTreeSet<String> {
            messages(parser::parse(source).unwrap()).map(|message| message.id.name.to_owned()).collect()
        };
        let english = ids(&Wording::default().sources(ENGLISH, &File::ALL).concat());
        let all: BTreeSet<_> = PLAYERS_TEMPLATES.files().map(|file| ids(file.contents_utf8().unwrap())).collect();
        assert!(all.len() == 1 && all.first().unwrap().is_subset(&english), "{all:?}");
        assert_eq!(Wording::default().player_languages().len(), 12);
    }

    #[test]
    fn a_region_is_served_by_its_language_and_an_unknown_one_by_none() {
        let words = |tag| Wording::default().words_for_player(tag, &[File::Players]);
        assert_eq!(words("pt-BR").unwrap().get("tournament-title"), "O torneio");
        assert!(words("ar-EG").unwrap().runs_right_to_left() && !words("de").unwrap().runs_right_to_left());
        assert!(words("sv").is_none());
    }
}
