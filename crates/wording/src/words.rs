//! Formats messages in one language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::Serialize;
use serde_json::Value;

pub struct Words {
    bundle: FluentBundle<FluentResource>,
    variants: &'static [&'static str],
}

impl Words {
    pub(crate) fn new(language: &str, sources: Vec<String>) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        // The marks that Fluent puts round arguments would end up in PDFs and terminals.
        bundle.set_use_isolating(false);
        for source in sources {
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
        }
        Self { bundle, variants: &[] }
    }

    /// From now on, a message `ID--VARIANT` is used in place of `ID`. The first variant comes first.
    pub fn preferring(self, variants: &'static [&'static str]) -> Self {
        Self { variants, ..self }
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, ())
    }

    /// The fields of `arguments` are the message's variables. A list `x` is joined with commas,
    /// and its length is `xCount`.
    pub fn with(&self, id: &str, arguments: impl Serialize) -> String {
        self.find(id, arguments).unwrap_or_else(|| format!("⟨{id}⟩"))
    }

    /// The message `PREFIX-CODE` for a value that has a field `code`, or that is itself a code.
    pub fn coded(&self, prefix: &str, value: impl Serialize) -> String {
        let value = serde_json::to_value(value).unwrap_or_default();
        self.with(&format!("{prefix}-{}", plain(value.get("code").unwrap_or(&value))), &value)
    }

    pub(crate) fn find(&self, id: &str, arguments: impl Serialize) -> Option<String> {
        let variant = self.variants.iter().find_map(|variant| self.bundle.get_message(&format!("{id}--{variant}")));
        let pattern = variant.or_else(|| self.bundle.get_message(id))?.value()?;
        let arguments = serde_json::to_value(arguments).ok()?;
        let mut variables = FluentArgs::new();
        for (name, value) in arguments.as_object().into_iter().flatten() {
            if let Some(list) = value.as_array() {
                variables.set(format!("{name}Count"), list.len());
            }
            match value.as_f64() {
                Some(number) => variables.set(name, number),
                None => variables.set(name, plain(value)),
            }
        }
        Some(self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned())
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}
