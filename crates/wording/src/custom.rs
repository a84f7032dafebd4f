//! Reads and checks a leader's folder of replacement messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Message, Resource},
    parser, serializer,
};

use crate::{
    ENGLISH, File, WordingError, WordingFile,
    error::unreadable,
    syntax::{messages, references},
};

/// Messages that are no longer shown. A folder that was copied out earlier still has them.
const RETIRED: &[&str] = &[
    "arrival-read",
    "board-joins",
    "departure-projected",
    "ends-print-again",
    "guide-bring",
    "guide-bring--cheat",
    "guide-bring--clown-standoff",
    "guide-bring--ragnarok",
    "guide-bring-title",
    "guide-hand--places",
    "guide-idea-title",
    "guide-never-title",
    "guide-say",
    "guide-say-title",
    "guide-time",
    "mend-later",
    "moves-down",
    "moves-up",
    "remote-meeting",
    "remote-phones",
    "remote-send",
    "seat-waiting",
    "take-away-csv",
    "tips-welcome--cheat",
    "tips-welcome--clown-standoff",
    "tips-welcome--ragnarok",
];

pub(crate) fn read(
    folder: &Path,
    files: &[WordingFile],
) -> Result<BTreeMap<String, BTreeMap<File, String>>, WordingError> {
    let known = known_messages();
    let mut languages: BTreeMap<String, BTreeMap<File, String>> = BTreeMap::new();
    for WordingFile { language, path, bytes } in files {
        let text = str::from_utf8(bytes).map_err(|error| unreadable(path, &error))?;
        for (file, message) in checked(path, text.trim_start_matches('\u{feff}'), &known)? {
            languages.entry(language.clone()).or_default().entry(file).or_default().push_str(&message);
        }
    }
    if languages.is_empty() {
        return Err(WordingError::WordingNotFound { folder: folder.display().to_string() });
    }
    Ok(languages)
}

type Known = BTreeMap<&'static str, (File, BTreeSet<&'static str>)>;

/// Each English message, with its file and the variables that it is given.
fn known_messages() -> Known {
    let of_file = |file: File| {
        let resource = parser::parse(file.built_in(ENGLISH).unwrap_or("")).unwrap_or_else(|(rest, _)| rest);
        messages(resource).map(move |message| (message.id.name, (file, references(&message).into_iter().collect())))
    };
    File::ALL.into_iter().flat_map(of_file).collect()
}

fn checked(path: &Path, source: &str, known: &Known) -> Result<Vec<(File, String)>, WordingError> {
    let file = path.display().to_string();
    let line_at = |offset: usize| source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    // The parser hands back slices of the source, and no positions.
    let line_of = |slice: &str| line_at(slice.as_ptr().addr() - source.as_ptr().addr());
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let error = &errors[0];
        // An unclosed brace is noticed only at the start of whatever follows it.
        let last = error.slice.as_ref().map_or(usize::MAX, |entry| entry.end.saturating_sub(1));
        let line = line_at(error.pos.start.min(last));
        WordingError::WordingSyntax { file: file.clone(), line, cause: error.kind.to_string() }
    })?;
    let check = |message: Message<&str>| {
        let id = message.id.name;
        let Some((home, variables)) = known.get(id).filter(|_| message.value.is_some()) else {
            return Err(WordingError::WordingUnknownMessage { file: file.clone(), line: line_of(id), id: id.into() });
        };
        let given =
            |name: &str| variables.contains(name.strip_suffix("Count").unwrap_or(name)) || variables.contains(name);
        if let Some(name) = references(&message).into_iter().find(|name| !given(name)) {
            let file = file.clone();
            let line = line_of(name);
            return Err(WordingError::WordingUnknownVariable { file, line, name: name.into() });
        }
        Ok((
            *home,
            serializer::serialize(&Resource { body: vec![Entry::Message(Message { comment: None, ..message })] }),
        ))
    };
    messages(resource).filter(|message| !RETIRED.contains(&message.id.name)).map(check).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::Wording;
    use serde_json::json;

    #[test]
    fn every_language_has_every_message_in_its_file_with_its_variables() {
        let known = known_messages();
        for language in Wording::default().tags() {
            let mut missing: BTreeSet<_> = known.keys().copied().collect();
            for file in File::ALL {
                let source = file.built_in(language).unwrap_or_else(|| panic!("{language} lacks {file:?}"));
                let homes = checked(Path::new(&format!("{language}/{file:?}")), source, &known).unwrap();
                assert!(homes.iter().all(|(home, _)| *home == file), "{language}/{file:?} has another file's message");
                for message in messages(parser::parse(source).unwrap()) {
                    let id = message.id.name;
                    let used = references(&message);
                    assert!(missing.remove(id), "{language} has {id} twice");
                    let mut needed = known[id].1.iter().filter(|name| !name.ends_with("Count"));
                    assert!(needed.all(|name| used.contains(name)), "{language}: {id} drops a variable");
                }
            }
            assert!(missing.is_empty(), "{language} lacks {missing:?}");
        }
    }

    fn folder_with(file: &str, text: &str) -> Result<Wording, WordingError> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        Wording::with_folder(folder.path())
    }

    #[test]
    fn a_folder_replaces_single_messages_and_each_goes_only_to_its_own_audience() {
        let wording = folder_with("en/mine.ftl", "\u{feff}table = Den { $table }\r\nowning-title = Psst\r\n").unwrap();
        let board = wording.words("en-GB", &[File::Board]);
        assert_eq!(board.with("table", json!({"table": 2})), "Den 2");
        assert_eq!(board.get("card-game"), "7 Card Bridge");
        assert!(!wording.sources("en", &[File::Board]).concat().contains("Psst"));
        assert_eq!(wording.words("en", &[File::Reveal]).get("owning-title"), "Psst");
    }

    #[test]
    fn a_folder_can_add_a_language_whose_gaps_are_english() {
        let wording = folder_with("sv/board.ftl", "language-name = Svenska\ntable = Bord { $table }").unwrap();
        assert!(wording.languages().iter().any(|language| language.name == "Svenska"));
        let words = wording.words("sv", &[File::Board]);
        assert_eq!([words.with("table", json!({"table": 2})), words.get("card-game")], ["Bord 2", "7 Card Bridge"]);
    }

    #[test]
    fn a_message_that_is_no_longer_shown_is_no_mistake() {
        let wording = folder_with("leader.ftl", "take-away-csv = As CSV\ncancel = Never mind").unwrap();
        assert_eq!(wording.words("en", &[File::Leader]).get("cancel"), "Never mind");
    }

    #[test]
    fn a_mistake_is_reported_with_its_file_and_line() {
        for (text, code) in [
            ("# Ours\ntable = Den { $table\ncard-game = Whist\n", "wording-syntax"),
            ("card-game = Whist\ntabel = Den\n", "wording-unknown-message"),
            ("table =\n    Den { $number }\n", "wording-unknown-variable"),
        ] {
            let error = json!(folder_with("ours.ftl", text).unwrap_err());
            assert_eq!((&error["code"], &error["line"]), (&json!(code), &json!(2)));
            assert!(error["file"].as_str().unwrap().ends_with("ours.ftl"));
        }
    }
}
