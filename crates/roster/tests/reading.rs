mod support;

use std::{io::Write, path::Path};

use serde_json::{Value, json};
use support::{IN_ENGLISH, TODAY, mangled, workbook};
use tablehop_roster::{ColumnRole, Corrections, Grid, Reading, Reason, Remark, RosterError};

fn sample(name: &str) -> Reading {
    Grid::open(&Path::new("tests/rosters").join(name), IN_ENGLISH).unwrap().read(None, TODAY)
}

fn read(text: &str) -> Reading {
    Grid::from_text(text).unwrap().read(None, TODAY)
}

fn people(text: &str) -> Vec<String> {
    read(text).players.iter().map(|p| format!("{}|{}|{}", p.first, p.last, p.group)).collect()
}

fn refusal(bytes: &[u8]) -> RosterError {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    Grid::open(file.path(), IN_ENGLISH).map_or_else(|error| error, |grid| grid.read(None, TODAY).problem.unwrap())
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    workbook::zipped(&[(name, content)])
}

#[test]
fn every_sample_reads_as_expected() {
    let expected: Value = serde_json::from_str(include_str!("rosters/expected.json")).unwrap();
    let files =
        std::fs::read_dir("tests/rosters").unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let files: Vec<_> = files.filter(|name| name != "expected.json").collect();
    assert_eq!(files.len(), 11);
    for name in files {
        let found = sample(&name).players;
        let found: Value = found.iter().map(|p| json!({"first": p.first, "last": p.last, "group": p.group})).collect();
        assert_eq!(&found, expected.get(&name).unwrap_or(&expected["every other file"]), "{name}");
    }
}

#[test]
fn each_skipped_row_has_its_line_and_reason() {
    let skipped = |name| sample(name).skipped.iter().map(|row| (row.line, row.reason)).collect::<Vec<_>>();
    use Reason::*;
    let sections = [(1, Title), (3, Adult), (4, Adult), (6, Title), (9, NoName), (15, NoName), (21, NoName)];
    assert_eq!(skipped("sections.csv"), sections);
    assert_eq!(skipped("last-comma-first.csv"), [(2, NotAPerson), (16, NotAPerson)]);
}

#[test]
fn headers_are_known_in_four_languages_with_any_separator_and_line_ending() {
    let headers = [
        "PATROL,last_name,FirstName",
        "Patrulla,Apellidos,Nombre",
        "Équipe,NOM,Prénom",
        "Sippe,Name,Vorname",
        "Den,Student Last Name,Student's First Name",
        "Classe,Nom de l'élève,Prénom de l'élève",
    ];
    for header in headers {
        for (separator, ending) in [(",", "\n"), (";", "\r\n"), ("\t", "\r"), (", ", "\n\n")] {
            let text = format!("Autumn camp 2025\n\n{header}\nFoxes,de la Cruz,Mary Ann\n,,\nTotal: 1\n");
            let text = text.replace(',', separator).replace('\n', ending);
            assert_eq!(people(&text), ["Mary Ann|de la Cruz|Foxes"], "{text:?}");
        }
    }
}

#[test]
fn a_table_without_a_header_is_read_from_its_cells_and_can_be_corrected() {
    let text = "1,Foxes,Okafor,Ada,12\n2,Foxes,Roux,Émile,11\n3,Owls,Li,Wen,12\n4,Owls,Raman,Priya,14\n";
    let guessed = read(text);
    let roles: Vec<_> = guessed.columns.iter().map(|column| column.role).collect();
    assert_eq!(roles, [ColumnRole::Ignore, ColumnRole::Group, ColumnRole::Last, ColumnRole::First, ColumnRole::Age]);
    assert_eq!(guessed.remarks, [Remark::NoHeader]);
    let roles = [ColumnRole::Ignore, ColumnRole::Group, ColumnRole::First, ColumnRole::Last, ColumnRole::Age];
    let ada = &Grid::from_text(text).unwrap().read(Some(&roles), TODAY).players[0];
    assert_eq!((ada.last.as_str(), ada.age), ("Ada", Some(12)));
}

#[test]
fn typed_lists_are_read_as_people_write_them() {
    for text in [
        "Okafor, Ada\nLi, Wen",
        "Ada,Okafor\nWen,Li",
        "Name\nOkafor, Ada\n\"Li, Wen\"",
        "Tuesday night\n1.\tAda Okafor\n2.\tWen Li\n3.\t",
        "Troop 12 roster\nAda Okafor,\nWen Li,",
        "Leaders:\nDana Hollis\nScouts:\n* Adaeze (Ada) Okafor\n* Wen Li",
    ] {
        assert_eq!(people(text), ["Ada|Okafor|", "Wen|Li|"], "{text:?}");
    }
    assert_eq!(people("OKAFOR Ada\nDE LA CRUZ Mary Ann"), ["Ada|OKAFOR|", "Mary Ann|DE LA CRUZ|"]);
    assert_eq!(people("Foxes:\nAda\nOwls:\nMary Ann de la Cruz"), ["Ada||Foxes", "Mary Ann|de la Cruz|Owls"]);
    assert_eq!(people("Al Wu, Owls\nBo, Owls\nCy, Owls\nDi, Owls")[0], "Al|Wu|Owls");
    assert_eq!(people("Al, Bo, Cy, Di"), ["Al||", "Bo||", "Cy||", "Di||"]);
    assert_eq!(people("Al\nScout Finch\nHunter\nKit Parent"), ["Al||", "Scout|Finch|", "Hunter||", "Kit|Parent|"]);
    assert_eq!(people("<b>Al</b> {x} & \"Co\"\n=Bo\n-Cy\n@Di")[..3], ["<b>Al</b> {x} & \"Co\"||", "=Bo||", "-Cy||"]);
}

#[test]
fn a_dash_is_an_empty_cell_and_a_long_name_is_a_name() {
    let text = "Nombre;Apellidos;Apodo;Patrulla\nMaría del Carmen;de los Santos y de la Cruz;-;–\n";
    assert_eq!(people(text), ["María del Carmen|de los Santos y de la Cruz|"]);
}

#[test]
fn a_position_marks_adults_but_not_young_leaders() {
    let text = "Name,Position\nDana Hollis,Scoutmaster\nAda Okafor,Patrol Leader\nWen Li,Scout\n";
    assert_eq!(people(text), ["Ada|Okafor|", "Wen|Li|"]);
}

#[test]
fn birthdays_become_ages_however_they_are_spelled() {
    for born in
        ["2013-05-30", "30/05/2013", "5/30/13", "30.5.2013", "30 May 2013", "May 30, 2013", "2013-05-30T00:00:00"]
    {
        assert_eq!(read(&format!("Name;DOB\nAda;{born}")).players[0].age, Some(12), "{born}");
    }
    assert_eq!(sample("nicknames.csv").players[0].age, Some(14), "other rows show that the month comes first");
    let unsure = read("Name;DOB\nAda;01/10/2013\nBo;02/03/2013\nCy;soon");
    assert_eq!(unsure.players.iter().map(|p| p.age).collect::<Vec<_>>(), [None, Some(12), None]);
    assert_eq!(unsure.remarks, [Remark::AgeUnreadable { lines: vec![4] }, Remark::BirthAmbiguous { lines: vec![2] }]);
}

#[test]
fn what_is_not_a_roster_is_refused_with_the_cause() {
    use RosterError::*;
    assert_eq!(refusal(b" \n\n"), RosterEmpty);
    assert_eq!(refusal(b"%PDF-1.7"), RosterOtherKind { kind: "pdf" });
    assert_eq!(refusal(b"SQLite format 3\0\x10\0"), RosterOtherKind { kind: "binary" });
    assert_eq!(refusal(b"{\n \"name\": \"Ada\"\n}"), RosterOtherKind { kind: "markup" });
    assert_eq!(refusal(&zipped("word/document.xml", b"")), RosterOtherKind { kind: "document" });
    assert!(matches!(refusal(&include_bytes!("rosters/title-row.xlsx")[..900]), RosterDamaged { .. }));
    let headings = ["Item", "Price"].map(String::from).to_vec();
    assert_eq!(refusal(b"Item,Price\nRope,12\nTent,80\n"), RosterNoNameColumn { headings });
    assert_eq!(refusal(b"Dear all\nWe meet on Tuesday at seven in the hall behind the church.\n12\n"), RosterNoNames);
    assert_eq!(refusal(b"First,Last\nAda,\"Okafor\nWen,Li\n"), RosterOpenQuote { line: 2 });
}

#[test]
fn input_past_a_limit_is_refused() {
    use RosterError::*;
    assert_eq!(refusal(&vec![b'a'; 10_000_001]), RosterTooLarge { megabytes: 10 });
    assert_eq!(refusal(&zipped("content.xml", &vec![0; 50_000_001])), RosterUnpacksTooLarge { megabytes: 50 });
    assert!(matches!(refusal("Ada,".repeat(501).as_bytes()), RosterTooManyCells { .. }));
    let long_table = "Ada,Okafor,Owls,12,yes\n".repeat(9_000);
    assert!(matches!(refusal(long_table.as_bytes()), RosterTooMuchText { .. }));
    assert!(Grid::from_text(&format!("First name,Last name\n{long_table}")).is_ok());
    assert!(matches!(refusal("Ada\n".repeat(10_001).as_bytes()), RosterTooManyCells { .. }));
}

#[test]
fn the_limits_hold_for_all_sheets_together() {
    use RosterError::*;
    assert!(matches!(refusal(&workbook::xlsx_of_one_string(3, 4_000, "Ada")), RosterTooManyCells { .. }));
    assert!(matches!(refusal(&workbook::xlsx_of_one_string(201, 1, "Ada")), RosterTooMuchText { .. }));
    assert!(matches!(refusal(&workbook::ods_of_one_text(4, 1_000, 100, "x")), RosterTooMuchText { .. }));
    assert_eq!(refusal(&workbook::xlsx_of_one_string(4, 100, &"a".repeat(30_000))), RosterTooLarge { megabytes: 10 });
    assert_eq!(refusal(&workbook::xls_of_one_string(2_000)), RosterTooLarge { megabytes: 10 });
    assert!(Grid::from_bytes(&workbook::xls_of_one_string(20), IN_ENGLISH).is_ok());
}

#[test]
fn a_mangled_roster_is_refused_or_has_an_entry_for_each_player() {
    let mut read = 0;
    for seed in 0..600 {
        let Ok(grid) = Grid::from_bytes(&mangled::roster(seed, 5), IN_ENGLISH) else { continue };
        let account = grid.account(&Corrections::default(), TODAY);
        let listed = account.entries.iter().filter_map(|entry| entry.player);
        assert!(listed.eq(0..account.reading.players.len()), "seed {seed}");
        read += 1;
    }
    assert!(read > 400, "{read}");
}
