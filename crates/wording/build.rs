//! Lists the English messages with their variables, for `Message` to be checked against.

#[path = "src/syntax.rs"]
mod syntax;

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

fn main() -> std::io::Result<()> {
    // `include_dir!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=../../templates");
    println!("cargo::rerun-if-changed=../../templates-for-players");
    let mut variables: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in fs::read_dir("../../templates/en")? {
        let source = fs::read_to_string(file?.path())?;
        let resource = fluent_syntax::parser::parse(source.as_str()).expect("the English messages are valid Fluent");
        for message in syntax::messages(resource) {
            // `ID--VARIANT` is given what `ID` is, and `xCount` comes with the list `x`.
            let id = message.id.name.split("--").next().unwrap_or_default();
            let names = syntax::variables(&message).map(|name| name.trim_end_matches("Count").to_owned());
            variables.entry(id.to_owned()).or_default().extend(names);
        }
    }
    let entry = |(id, names): (String, BTreeSet<String>)| {
        let names: String = names.iter().map(|name| format!("\"{name}\",")).collect();
        format!("(\"{id}\", &[{names}]),\n")
    };
    let list: String = variables.into_iter().map(entry).collect();
    fs::write(Path::new(&env::var("OUT_DIR").expect("Cargo sets OUT_DIR")).join("messages.rs"), format!("&[{list}]"))
}
