//! A leader's own folder of wording: what is used, what is left out, and what is refused.

use std::{
    cell::Cell,
    fs, io,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tablehop_wording::{File, Wording, WordingError, WordingFile, read_folder};

fn folder_with(file: &str, text: &str) -> Result<Wording, WordingError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    Wording::with_folder(folder.path())
}

#[track_caller]
fn assert_refused(text: &str, code: &str, line: usize) -> Value {
    let error = folder_with("ours.ftl", text).unwrap_err();
    assert!(error.to_string().contains(&format!("ours.ftl, line {line}: ")), "{error}");
    assert_eq!(json!(error)["code"], code, "{error}");
    json!(error)
}

fn table_2(wording: &Wording, language: &str) -> String {
    wording.words(language, &[File::Board]).with("table", json!({"table": 2}))
}

#[test]
fn a_folder_replaces_single_messages_and_each_goes_only_to_its_own_audience() {
    let text = "\u{feff}table = Den { $table }\r\n# Ours\r\nowning-title =\r\n  Psst\r\n\r\n  Hush\r\n";
    let wording = folder_with("en/mine.ftl", text).unwrap();
    assert_eq!(table_2(&wording, "en-GB"), "Den 2");
    assert_eq!(wording.words("en", &[File::Board]).get("card-game"), "7 Card Bridge");
    assert!(!wording.sources("en", &[File::Board]).concat().contains("Psst"));
    assert_eq!(wording.words("en", &[File::Reveal]).get("owning-title"), "Psst\n\nHush");
    assert_eq!(wording.warning(), None);
}

#[test]
fn a_folder_can_add_a_language_whose_gaps_are_english() {
    let wording = folder_with("sv/board.ftl", "language-name = Svenska\ntable = Bord { $table }").unwrap();
    assert!(wording.languages().iter().any(|language| language.name == "Svenska"));
    assert_eq!(table_2(&wording, "sv"), "Bord 2");
    assert_eq!(wording.words("sv", &[File::Board]).get("card-game"), "7 Card Bridge");
}

#[test]
fn what_is_not_known_is_left_out_and_named_and_the_rest_is_used() {
    let text = "tabel = { $what } { ever }\n-troop = Owls\ntable = Den { $table }\n  .title = Den\n";
    let wording = folder_with("ours.ftl", text).unwrap();
    assert_eq!(table_2(&wording, "en"), "Den 2");
    assert!(!wording.sources("en", &File::ALL).concat().contains("tabel ="));
    let warning = wording.warning().unwrap().to_string();
    assert!(warning.contains(": -troop, tabel, table.title. "), "{warning}");
}

#[test]
fn a_warning_names_a_few_and_counts_the_rest_in_every_language() {
    let text: String = (100..400).map(|number| format!("m{number}{} = Text\n", "x".repeat(500))).collect();
    let wording = folder_with("ours.ftl", &text).unwrap();
    for language in wording.languages() {
        let warning = wording.words(&language.tag, &[File::Messages]).coded("refused", wording.warning());
        assert!(warning.contains("m111") && !warning.contains("m112") && warning.contains(" 288 "), "{warning}");
        assert!(warning.len() < 1000, "{warning}");
    }
}

#[test]
fn a_folder_with_no_messages_is_refused() {
    assert!(matches!(folder_with("ours.ftl", "# To do\n"), Err(WordingError::WordingNotFound { .. })));
}

#[test]
fn a_mistake_is_reported_with_its_file_and_line() {
    assert_refused("# Ours\ntable = Den { $table\n\ncard-game = Whist\n", "wording-syntax", 2);
    assert_refused("\n\n  table = Den\n", "wording-syntax", 3);
    assert_refused("table = Den\n  and } more\n  and more\n", "wording-syntax", 2);
    assert_refused("table =\n  { \"\\u00é\" }\n", "wording-syntax", 2);
    assert_refused("table =\n  { \"\\U0000é\" }\n", "wording-syntax", 2);
    assert_refused("card-game = Whist\ntable =\n  .title = Den\n", "wording-unknown-message", 2);
    assert_refused("table =\n    Den { $number }\n", "wording-unknown-variable", 2);
}

#[test]
fn a_reference_to_anything_but_a_variable_is_reported() {
    for (reference, name) in [
        ("{ table }", "table"),
        ("{ card-game }", "card-game"),
        ("{ nothing }", "nothing"),
        ("{ table.title }", "table"),
        ("{ -table }", "table"),
        ("{ NUMBER($table) }", "NUMBER"),
        ("{ { table } }", "table"),
        ("{ $table ->\n *[other] Den\n } { -table.kind ->\n *[other] Den\n }", "table"),
        ("{ $table ->\n [1] One\n *[other] { table }\n }", "table"),
    ] {
        let line = if reference.contains('\n') { 5 } else { 3 };
        let text = format!("-table = Den\ntable = Den\n  {reference}\n");
        assert_eq!(assert_refused(&text, "wording-reference", line)["name"], name);
    }
}

#[test]
fn a_message_may_have_as_many_braces_as_fluent_fills_in_and_no_more() {
    let repeated = |count| format!("\ntable = {}", "{ $table }".repeat(count));
    let nested = |depth| format!("\ntable = {}$table{}", "{".repeat(depth), "}".repeat(depth));
    assert_eq!(table_2(&folder_with("ours.ftl", &repeated(100)).unwrap(), "en"), "2".repeat(100));
    assert_eq!(table_2(&folder_with("ours.ftl", &nested(100)).unwrap(), "en"), "2");
    assert_refused(&repeated(101), "wording-too-many-braces", 2);
    assert_refused(&nested(101), "wording-too-many-braces", 2);
}

#[test]
fn no_nesting_reaches_the_end_of_the_stack() {
    for opening in ["{", "A(", "{ \"}\" ->\n *[a] ", "-a(\")\", "] {
        assert_refused(&format!("unknown = {{ {}", opening.repeat(100_000)), "wording-too-many-braces", 1);
    }
    assert_refused(&format!("table = {{\n{}", "A(\n".repeat(100_000)), "wording-syntax", 1);
}

#[test]
fn a_message_may_have_20_kilobytes() {
    let of_size = |bytes: usize| format!("\ntable = {}", "x".repeat(bytes - "table = ".len()));
    assert!(folder_with("ours.ftl", &of_size(20_000)).is_ok());
    assert_refused(&of_size(20_001), "wording-message-too-long", 2);
}

/// Reads a made-up folder of files of one size, and counts the bytes that were read.
fn read_files(count: usize, size: u64) -> (Result<Vec<WordingFile>, WordingError>, u64) {
    let folder = Path::new("ours");
    let list = |path: &Path| {
        if path != folder {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        Ok((0..count).map(|number| PathBuf::from(format!("{number}.ftl"))).collect())
    };
    let bytes_read = Cell::new(0);
    let files = read_folder(folder, list, |_, most_bytes| {
        bytes_read.set(bytes_read.get() + size.min(most_bytes));
        Ok(vec![b'\n'; size.min(most_bytes) as usize])
    });
    (files, bytes_read.get())
}

#[test]
fn too_many_files_are_refused_before_any_is_read() {
    assert!(read_files(500, 10).0.is_ok());
    let (files, bytes_read) = read_files(501, 10);
    assert!(files.err().unwrap().to_string().starts_with("ours holds more than 500 .ftl files"));
    assert_eq!(bytes_read, 0);
}

#[test]
fn no_more_than_the_limit_on_bytes_is_read() {
    assert!(read_files(1, 3_999_999).0.is_ok());
    let (files, bytes_read) = read_files(10, 1_500_000);
    assert_eq!(files.err(), Some(WordingError::WordingTooLarge { file: "2.ftl".into(), megabytes: 4 }));
    assert_eq!(bytes_read, 4_000_000);
    assert!(folder_with("ours.ftl", &"\n".repeat(4_000_001)).unwrap_err().to_string().contains("4 MB"));
}
