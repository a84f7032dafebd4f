//! Formats messages in one language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::PatternElement;
use serde::Serialize;
use serde_json::Value;

use crate::{
    Message,
    templates::{ENGLISH, File},
    text::{ends_in_a_full_stop, isolate},
};

/// The messages of one language, ready to be put into words.
pub struct Words {
    bundle: FluentBundle<FluentResource>,
    variants: Vec<&'static str>,
}

impl Words {
    pub(crate) fn new(language: &str, sources: Vec<String>) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        // Fluent would put marks round every argument. `isolate` puts them only round those that need them.
        bundle.set_use_isolating(false);
        for source in sources {
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
        }
        Self { bundle, variants: Vec::new() }
    }

    /// The tag of the words' language, without a region. It is English where that stands in for another language.
    pub fn language(&self) -> &str {
        self.bundle.locales.first().map_or("", |locale| locale.language.as_str())
    }

    /// Makes these words use a message `ID--VARIANT` in place of `ID`, trying the variants in order.
    pub fn preferring(self, variants: &[&'static str]) -> Self {
        Self { variants: variants.to_vec(), ..self }
    }

    /// Puts a checked message into words. [`say!`](crate::say) calls this, for a message whose id is written out.
    pub fn say(&self, message: Message, arguments: impl Serialize) -> String {
        self.with(message.id(), arguments)
    }

    /// Puts a message with no variables into words. Like `with`, this checks nothing at build time.
    pub fn get(&self, id: &str) -> String {
        self.with(id, ())
    }

    /// Puts a message into words, with the fields of `arguments` as its variables. A list `x` is joined with commas,
    /// and its length is `xCount`.
    pub fn with(&self, id: &str, arguments: impl Serialize) -> String {
        self.find(id, arguments).unwrap_or_else(|| format!("⟨{id}⟩"))
    }

    /// The message `PREFIX-CODE` for a value that has a field `code`, or that is itself a code.
    pub fn coded(&self, prefix: &str, value: impl Serialize) -> String {
        let value = serde_json::to_value(value).unwrap_or_default();
        self.with(&format!("{prefix}-{}", as_text(value.get("code").unwrap_or(&value))), &value)
    }

    pub(crate) fn find(&self, id: &str, arguments: impl Serialize) -> Option<String> {
        let variant = self.variants.iter().find_map(|variant| self.bundle.get_message(&format!("{id}--{variant}")));
        let pattern = variant.or_else(|| self.bundle.get_message(id))?.value()?;
        // Most messages are plain text, and preparing their arguments would be most of the work.
        if let [PatternElement::TextElement { value }] = pattern.elements[..] {
            return Some(value.to_owned());
        }
        let arguments = serde_json::to_value(arguments).ok()?;
        let mut variables = FluentArgs::new();
        let mut abbreviated = Vec::new();
        for (name, value) in arguments.as_object().into_iter().flatten() {
            if let Some(list) = value.as_array() {
                variables.set(format!("{name}Count"), list.len());
            }
            if let Some(number) = value.as_f64() {
                variables.set(name, number);
                continue;
            }
            let text = as_text(value);
            if ends_in_a_full_stop(&text) {
                abbreviated.push(text.clone());
            }
            variables.set(name, text);
        }
        let mut message = self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned();
        // The stop of "Sam W." also ends the sentence.
        for text in abbreviated {
            message = message.replace(&format!("{text}."), &text);
        }
        Some(message)
    }
}

/// A refusal in English, for its `Display`. It may hold a player's name, and so is not for a log.
pub fn in_english(refusal: &impl Serialize) -> String {
    let source = File::Messages.built_in(ENGLISH).expect("English has every file");
    Words::new(ENGLISH, vec![source.to_owned()]).coded("refused", refusal)
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => isolate(text),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_name_keeps_its_own_direction_and_its_initial_ends_the_sentence() {
        let words = Words::new("en", vec!["came = Came back: { $names }. Ask them.".into()]);
        let say = |names: [&str; 2]| words.with("came", json!({ "names": names }));
        assert_eq!(say(["Bo", "Ada"]), "Came back: Bo, Ada. Ask them.");
        assert_eq!(say(["Bo", "Sam W."]), "Came back: Bo, Sam W. Ask them.");
        assert_eq!(say(["Bo", "שרה כ."]), "Came back: Bo, \u{2068}שרה כ.\u{2069} Ask them.");
    }
}
