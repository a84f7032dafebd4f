//! Reads and checks a leader's folder of replacement messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Message},
    parser,
};

use crate::{
    error::{WordingError, unreadable},
    folder::WordingFile,
    passage::{Passage, passages},
    syntax::{Reference, messages, references, variables},
    templates::{ENGLISH, File},
};

const MOST_NAMES_IN_A_WARNING: usize = 12;
const LONGEST_NAME_IN_A_WARNING: usize = 60;

/// What a leader's folder holds, once it has been checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Custom {
    /// The leader's messages by language, sorted into the files of the messages that they replace.
    pub languages: BTreeMap<String, BTreeMap<File, String>>,
    /// The names of the messages, terms and attributes that Tablehop does not know.
    left_out: BTreeSet<String>,
}

/// A message of `templates/en`, which a leader's message of the same name replaces.
struct BuiltIn {
    file: File,
    variables: BTreeSet<&'static str>,
}

impl Custom {
    pub fn read(folder: &Path, files: &[WordingFile]) -> Result<Self, WordingError> {
        let built_in = built_in_messages();
        let mut custom = Self::default();
        for WordingFile { language, path, bytes } in files {
            let text = str::from_utf8(bytes).map_err(|error| unreadable(path, &error))?;
            for passage in passages(path, text.trim_start_matches('\u{feff}')) {
                match passage.parse()? {
                    Some(Entry::Message(message)) => match built_in.get(message.id.name) {
                        Some(original) => {
                            check(&passage, &message, original)?;
                            custom.add(language, original.file, &passage, &message);
                        }
                        None => custom.leave_out(message.id.name),
                    },
                    Some(Entry::Term(term)) => custom.leave_out(&format!("-{}", term.id.name)),
                    _ => {}
                }
            }
        }
        if custom.languages.is_empty() && custom.left_out.is_empty() {
            return Err(WordingError::WordingNotFound { folder: folder.display().to_string() });
        }
        Ok(custom)
    }

    fn add(&mut self, language: &str, file: File, passage: &Passage, message: &Message<&str>) {
        let source = self.languages.entry(language.to_owned()).or_default().entry(file).or_default();
        source.extend(passage.text.lines().flat_map(|line| [line, "\n"]));
        for attribute in &message.attributes {
            self.leave_out(&format!("{}.{}", message.id.name, attribute.id.name));
        }
    }

    fn leave_out(&mut self, name: &str) {
        self.left_out.insert(name.chars().take(LONGEST_NAME_IN_A_WARNING).collect());
    }

    pub fn warning(&self) -> Option<WordingError> {
        if self.left_out.is_empty() {
            return None;
        }
        let names: Vec<String> = self.left_out.iter().take(MOST_NAMES_IN_A_WARNING).cloned().collect();
        Some(WordingError::WordingLeftOut { more: self.left_out.len() - names.len(), names })
    }
}

fn built_in_messages() -> BTreeMap<&'static str, BuiltIn> {
    let mut built_in = BTreeMap::new();
    for file in File::ALL {
        let resource = parser::parse(file.built_in(ENGLISH).unwrap_or("")).unwrap_or_else(|(rest, _)| rest);
        for message in messages(resource) {
            built_in.insert(message.id.name, BuiltIn { file, variables: variables(&message).collect() });
        }
    }
    built_in
}

/// Checks that a message has text, and names nothing between its braces but the variables of the original.
///
/// It may not name even a message that exists: `{ table }` is one, and the screens format each message alone.
fn check(passage: &Passage, message: &Message<&str>, original: &BuiltIn) -> Result<(), WordingError> {
    let Some(text) = &message.value else {
        let id = message.id.name;
        return Err(WordingError::WordingUnknownMessage {
            file: passage.file(),
            line: passage.line_of(id),
            id: id.into(),
        });
    };
    for Reference { name, is_variable } in references(text) {
        // `xCount` comes with the list `x`.
        let list = name.strip_suffix("Count").unwrap_or(name);
        if is_variable && (original.variables.contains(name) || original.variables.contains(list)) {
            continue;
        }
        let file = passage.file();
        let line = passage.line_of(name);
        return Err(if is_variable {
            WordingError::WordingUnknownVariable { file, line, name: name.into() }
        } else {
            WordingError::WordingReference { file, line, name: name.into() }
        });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Wording;

    #[test]
    fn every_language_has_every_message_in_its_file_with_its_variables() {
        let built_in = built_in_messages();
        for language in Wording::default().tags() {
            let mut missing: BTreeSet<_> = built_in.keys().copied().collect();
            for file in File::ALL {
                let source = file.built_in(language).unwrap_or_else(|| panic!("{language} lacks {file:?}"));
                for passage in passages(&Path::new(language).join(file.name()), source) {
                    let Some(Entry::Message(message)) = passage.parse().unwrap() else { continue };
                    let id = message.id.name;
                    assert!(missing.remove(id), "{language} has {id} twice, or English lacks it");
                    assert_eq!(built_in[id].file, file, "{language} has {id} in another file");
                    check(&passage, &message, &built_in[id]).unwrap();
                    let used: Vec<&str> = variables(&message).collect();
                    let mut needed = built_in[id].variables.iter().filter(|name| !name.ends_with("Count"));
                    assert!(needed.all(|name| used.contains(name)), "{language}: {id} drops a variable");
                }
            }
            assert!(missing.is_empty(), "{language} lacks {missing:?}");
        }
    }
}
