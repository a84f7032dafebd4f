//! Exports of schools' and sign-up systems, and messages: a file of each kind, and others of the same kinds.

mod support;

use std::path::Path;

use serde_json::Value;
use support::{IN_ENGLISH, TODAY, account, check, people, person, sorted, workbook};
use tablehop_roster::{Account, Corrections, Decoding, Doubt, Grid};

const TWO: &str = "Ada|Okafor; Wen|Li";
const THREE: &str = "Ada|Okafor; Wen|Li; Omar|Aziz";

fn file(name: &str) -> Grid {
    Grid::open(&Path::new("tests/from-systems").join(name), IN_ENGLISH).unwrap()
}

fn uncorrected(grid: &Grid) -> Account {
    grid.account(&Corrections::default(), TODAY)
}

#[test]
fn a_file_of_each_kind_reads_as_expected() {
    let expected: Value = serde_json::from_str(include_str!("from-systems/expected.json")).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 16);
    for (name, wanted) in expected.as_object().unwrap() {
        let part = |row: &Value, field: &str| row[field].as_str().unwrap().to_owned();
        let wanted = wanted.as_array().unwrap().iter();
        let wanted = sorted(wanted.map(|row| person(&part(row, "first"), &part(row, "last"), &part(row, "group"))));
        assert_eq!(people(&uncorrected(&file(name))), wanted, "{name}");
    }
}

#[test]
fn what_a_workbook_hides_is_offered_and_not_taken() {
    for ending in ["xlsx", "xls", "ods"] {
        for (name, seen, hidden) in [
            ("hidden-rows", 5, &["Ollie Jessop", "Rafi Mansoor"][..]),
            ("hidden-sheet", 4, &["Abe Cray", "Bea Dunn", "Cal Eames"]),
        ] {
            let grid = file(&format!("{name}.{ending}"));
            let account = uncorrected(&grid);
            let doubt = Doubt::Hidden { names: hidden.iter().map(|&name| name.to_owned()).collect() };
            assert_eq!(
                (account.reading.players.len(), Vec::from_iter(account.doubts())),
                (seen, vec![&doubt]),
                "{name}.{ending}"
            );

            let edits = account.questions[0].remedy.clone().unwrap().edits;
            let with_all = grid.account(&Corrections { edits, ..Corrections::default() }, TODAY);
            assert_eq!((with_all.reading.players.len(), with_all.questions.len()), (seen + hidden.len(), 0));
        }
    }
}

#[test]
fn a_hidden_column_is_not_used() {
    let row = |(number, cells): (usize, [&str; 3])| {
        let cells =
            ["A", "B", "C"].into_iter().zip(cells).map(|(column, text)| workbook::xlsx_cell(column, number, text));
        format!(r#"<row r="{number}">{}</row>"#, String::from_iter(cells))
    };
    let rows = [["Name", "Patrol", "Patrol"], ["Ada Okafor", "Bats", "Owls"], ["Wen Li", "Bats", "Foxes"]];
    let rows = workbook::sheet_data(&String::from_iter((1..).zip(rows).map(row)));
    let bytes = workbook::xlsx(&[format!(r#"<cols><col min="2" max="2" hidden="1"/></cols>{rows}"#)], "");
    assert_eq!(
        people(&uncorrected(&Grid::from_bytes(&bytes, IN_ENGLISH).unwrap())),
        ["Ada|Okafor@Owls", "Wen|Li@Foxes"]
    );
}

#[test]
fn accounts_and_logins_are_no_names() {
    check(&[
        ("Email;Name;Wie heißt du?\nanonym;;Ada Okafor\nanonym;;Wen Li", TWO),
        ("Id,Name,Your full name\n1,Hall Tablet,Ada Okafor\n2,Hall Tablet,Wen Li", TWO),
        ("Email,Name,What is your name?\nn@example.org,Ngozi Okafor,Ada Okafor\nh@example.org,Hua Li,Wen Li", TWO),
        ("Name,Which child is it for? (full name)\nNgozi Okafor,Ada Okafor\nHua Li,Wen Li", TWO),
        ("Timestamp,Your name\n1/2/2025,Ada Okafor\n2/2/2025,Wen Li", TWO),
        ("name,given name,famname\nada.okafor,Ada,Okafor\nwen.li,Wen,Li", TWO),
        ("Name,Vorname,Cognome\naokafor,Ada,Okafor\nwli,Wen,Li", TWO),
        ("Name;Vorname\nOkafor;Ada\nOkafor;Obi\nOkafor;Uche", "Ada|Okafor; Obi|Okafor; Uche|Okafor"),
    ]);
}

#[test]
fn of_several_forms_of_a_name_the_one_in_use_is_taken() {
    check(&[
        ("Legal surname,Preferred surname,Forename\nEze,Okafor,Ada\nLi,,Wen", TWO),
        ("Forename,Surname,Legal forename,Legal surname\nAda,Okafor,Adaeze,Eze\nWen,Li,Wen,Li", TWO),
        ("Nom;Nom de naissance;Prénom 1;Prénom 2\nOkafor;Eze;Ada;Marie\nLi;;Wen;", TWO),
        ("Surname,Forename,Known as\nOkafor,Adaeze,\"Okafor, Ada\"\nLi,Wen,\"Li, Wen\"", TWO),
        ("Legal name,Preferred name\nAdaeze Eze,Ada Okafor\nWen Li,Wen Li", TWO),
        ("Surname Forename,Age\nOkafor Ada,11\nLi Wen,12", TWO),
        ("Id;Quels sont ton prénom et ton nom ?\n1;Ada Okafor\n2;Wen Li", TWO),
        ("First name,Age\nAda Okafor,11\nWen Li,12", TWO),
        ("Name,First name\nAda Okafor,Ada\nWen Li,Wen", TWO),
        ("First name,Last name,Nickname\nMary,Hale,Mary Ann\nWen,Li,", "Mary Ann|Hale; Wen|Li"),
    ]);
}

#[test]
fn a_class_is_found_by_its_heading_or_by_its_look() {
    let classes = "Ada|Okafor@7B; Wen|Li@7B; Omar|Aziz@8C";
    let rows = "Ada Okafor,7B\nWen Li,7B\nOmar Aziz,8C";
    for heading in ["Current class", "Tutor group", "Pastoral base", "Stammklasse", "Grupo de referencia"] {
        check(&[(&format!("Name,{heading}\n{rows}"), classes)]);
    }
    check(&[
        ("Name,Year group,Reg\nAda Okafor,Year 7,7B\nWen Li,Year 7,7B\nOmar Aziz,Year 7,8C", classes),
        (
            "Name,Class,Tent\nAda Okafor,7B,T1\nWen Li,7B,T2\nOmar Aziz,8C,T3\nObi Eze,8C,T3",
            &format!("{classes}; Obi|Eze@8C"),
        ),
        ("Okafor,Ada,F,7B\nLi,Wen,F,7B\nAziz,Omar,M,8C\nEze,Obi,M,8C", &format!("{classes}; Obi|Eze@8C")),
    ]);
    for heading in ["Shirt size", "House number", "Room", "Blood group"] {
        check(&[(&format!("Name,{heading}\n{rows}"), THREE)]);
    }
}

#[test]
fn those_who_are_not_coming_are_left_out() {
    let table =
        |heading: &str, yes: &str, no: &str| format!("Name;{heading}\nAda Okafor;{yes}\nOmar Aziz;{no}\nWen Li;{yes}");
    for (heading, yes, no) in [
        ("RSVP", "Accepted", "Declined"),
        ("Will your child attend the tournament?", "Yes", "No, sorry"),
        ("Coming?", "✅", "❌"),
        ("Will your child take part?", "Yes please", "Sorry, not this time"),
        ("Payment status", "Paid", "Refunded"),
        ("Cancelled", "", "x"),
        ("Teilnahme", "ja", "nein"),
        ("Statut de la commande", "Validé", "Remboursé"),
        ("Asistirá", "Sí", "No"),
        ("Notes", "", "not coming"),
        ("Patrol", "", "Absent"),
    ] {
        check(&[(&table(heading, yes, no), TWO)]);
    }
    for (heading, yes, no) in [
        ("Photo consent", "Yes", "No"),
        ("Photo consent", "Given", "Declined"),
        ("Going home alone?", "Yes", "No"),
        ("Lift available?", "Yes", "No"),
        ("Absences", "2", "1"),
        ("RSVP", "Accepted", "None"),
        ("Coming by bus?", "Yes", "No"),
        ("Parent attending", "Yes", "No"),
        ("Medical", "", "travel sick"),
        ("Payment status", "Paid", "No"),
        ("3 May;10 May", "Present;Absent", "Absent;Present"),
    ] {
        check(&[(&table(heading, yes, no), THREE)]);
    }
    check(&[
        ("Ada Okafor\nWen Li\n\nCan't make it tonight:\nOmar Aziz\nLucy Hale", TWO),
        ("First name,Surname\nAda,Okafor\nWen,Li\n,\nCan't make it this week,\nOmar,Aziz", TWO),
        ("Yes: Ada Okafor, Wen Li\nNo: Omar Aziz, Lucy Hale", TWO),
        ("Absent:\nOmar Aziz\n\nAda Okafor\nWen Li", TWO),
        ("Apologies, here is the list:\nAda Okafor\nWen Li (gets car sick)", TWO),
        ("Ada Okafor\nKwabena Mensah\nWen Li\nKwabena is ill", TWO),
        ("Ada Okafor\nOmar Aziz\nWen Li\nNot coming: Omar, Leo", TWO),
        ("Name,Coming\nOmar Aziz,Yes\nAda Okafor,Yes\nWen Li,Yes\nOmar Aziz,No", TWO),
        ("Absent\nOmar Aziz\nComing\nAda Okafor\nWen Li", TWO),
        ("Entschuldigt: Omar Aziz, Lucy Hale\nAda Okafor\nWen Li", TWO),
        ("Ada Okafor\nOmar Aziz (ill)\nWen Li\nLucy Hale ❌\nKit Bell - not coming", TWO),
        ("Ada Okafor\nOmar Aziz\nWen Li\nAway tonight: Omar", TWO),
        ("Coming,Not coming\nAda Okafor,Omar Aziz\nWen Li,Lucy Hale", TWO),
        ("Tell me if you are not coming:\nAda Okafor\nWen Li", TWO),
    ]);
}

#[test]
fn a_last_name_that_is_also_a_heading_is_a_last_name() {
    check(&[
        ("Zuberi,Okoro\nTendai,Name\nWen,Li", "Zuberi|Okoro; Tendai|Name; Wen|Li"),
        ("Nom;Prénom;Classe\nOkafor;Ada;6A\nNaam;Tendai;6A\nLi;Wen;6B", "Ada|Okafor@6A; Tendai|Naam@6A; Wen|Li@6B"),
        ("First name;Last name\nNombre;Ruiz\nTendai;Naam\nAda;Okafor", "Nombre|Ruiz; Tendai|Naam; Ada|Okafor"),
        ("Name\nAda Okafor\nNombre\nWen Li\nName\nOmar Aziz", &format!("{THREE}; Nombre")),
        ("Last name,First name\nCount,Ida\nNombre,Ona\nLi,Wen", "Ida|Count; Ona|Nombre; Wen|Li"),
    ]);
}

#[test]
fn a_title_and_a_signature_are_no_players() {
    let list = "Ada Okafor\nWen Li\nOmar Aziz\nLucy Hale";
    let four = "Ada|Okafor; Wen|Li; Omar|Aziz; Lucy|Hale";
    for title in ["Rentrée 2026-2027", "Minis 26/27", "3rd Newtown", "Voici les inscrits :", "Nombre y apellidos"] {
        check(&[(&format!("{title}\n{list}"), four)]);
    }
    for closing in
        ["Best,\nJo", "Viele Grüße\nAnke Roth", "Thanks a lot!\nJo Hart\nAkela", "Un saludo,\n\nMontse", "Cheers, Jo"]
    {
        check(&[(&format!("{list}\n\n{closing}"), four)]);
    }
    check(&[
        (&format!("Thanks for the replies\n{list}"), four),
        ("Ada Okafor 2014\nZuberi Okoro 2015\nWen Li 2014", "Ada|Okafor; Zuberi|Okoro; Wen|Li"),
        ("Ada\nWen\nLove\nOmar", "Ada; Wen; Love; Omar"),
        ("Côme Roux\nIda Krank\nMary Going\nAli Baja", "Côme|Roux; Ida|Krank; Mary|Going; Ali|Baja"),
        ("Ada Okafor\nBest Okoro\nWen Li", "Ada|Okafor; Best|Okoro; Wen|Li"),
    ]);
}

#[test]
fn names_are_found_within_sentences() {
    check(&[
        ("Morning! I've got Ada Okafor, Wen Li and Omar Aziz. Lucy Hale can't make it. Back by five.", THREE),
        ("Hallo Jens, heute kommen Ada, Wen und Omar, aber Leo ist krank. Bis später!", "Ada; Wen; Omar"),
        ("Ce soir il y aura Ada, Wen et Omar. Léo ne vient pas. À tout à l'heure !", "Ada; Wen; Omar"),
        ("Hola Ramón, hoy vienen Ada, Ana de la Cruz e Irene. ¡Nos vemos a las diez!", "Ada; Ana|de la Cruz; Irene"),
        ("Ada, Wen and Omar are coming, Leo is ill", "Ada; Wen; Omar"),
        ("Ada, Wen and Omar are coming, Leo isn't", "Ada; Wen; Omar"),
        ("Coming tonight are Ada, Wen, Omar, Leo is sick", "Ada; Wen; Omar"),
        ("Tom is coming\nKwabena is coming\nRuby is ill\nLeo is ill\nXinyi will be there", "Tom; Kwabena; Xinyi"),
        ("Tonight we have Ada, Wen and Summer.", "Ada; Wen; Summer"),
        ("Ada Okafor\nWen Li\nOmar Aziz\nSarah is coming to help", THREE),
        ("Hi all. Kwabena and Xinyi are coming. Tendai is ill.", "Kwabena; Xinyi"),
        ("tonight we have ada, zuberi, wen and omar", "ada; zuberi; wen; omar"),
        ("I'll bring Ada and Wen.\nOmar is coming too.", "Ada; Wen; Omar"),
        ("Ada Okafor\nWen Li\nOmar Aziz\nPlease ask Ada and Omar to bring cards", THREE),
    ]);
}

#[test]
fn last_names_that_come_first_are_known_by_the_first_names() {
    check(&[
        ("Okafor;Ada\nLi;Wen\nAziz;Omar", THREE),
        ("Okafor Ada\nLi Wen\nAziz Omar", THREE),
        ("Apellidos y nombre\nRuiz Soto Ana\nGil Paz Juan Luis", "Ana|Ruiz Soto; Juan Luis|Gil Paz"),
        ("Jaxon Lewis\nKeisha Thomas\nDeshawn James", "Jaxon|Lewis; Keisha|Thomas; Deshawn|James"),
        ("n/a,Okafor,Ada\n2,Li,Wen\n3,Aziz,Omar", THREE),
        ("Zuberi James\nAda Okafor\nTendai Thomas\nWen Li", "Zuberi|James; Ada|Okafor; Tendai|Thomas; Wen|Li"),
    ]);
    assert!(matches!(Vec::from_iter(account("Okafor Ada\nLi Wen").doubts())[..], [Doubt::Swapped { .. }]));
}

#[test]
fn the_events_language_guides_the_encoding_and_a_wrong_guess_is_doubted() {
    let read = |bytes: &[u8], decoding| uncorrected(&Grid::from_bytes(bytes, decoding).unwrap());
    for language in ["en", "de", "es", "fr-CA", "EN_gb"] {
        let account = read(b"Ada Okafor\nH\xe9l\xe8ne Ward\nS\xf8ren Holm", Decoding::Guessed { language });
        assert!(account.is_certain() && account.reading.players[1].first == "Hélène", "{language}");
    }
    for (bytes, language, encoding, name) in [
        (&b"Ana Ca\xa4umil\nWen Li"[..], "", "cp850", "Ana|Cañumil"),
        (b"Ana Ca\x96umil\nWen Li", "", "macintosh", "Ana|Cañumil"),
        (b"Jan Dvo\xf8\xe1k\nWen Li", "cs", "windows-1250", "Jan|Dvořák"),
        (b"Elif Y\xfdlmaz\nWen Li", "tr", "windows-1254", "Elif|Yılmaz"),
        (b"\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2\nWen Li", "ru", "windows-1251", "Иван|Петров"),
    ] {
        let has_name = |account: Account| people(&account).contains(&name.to_owned());
        let guessed = read(bytes, IN_ENGLISH);
        let is_offered =
            guessed.encodings.iter().any(|offered| offered.encoding == encoding && name.contains(&offered.sample));
        let is_doubted = guessed.doubts().any(|doubt| matches!(doubt, Doubt::Garbled { .. }));
        assert!(is_offered && (is_doubted || has_name(guessed)), "{name}");
        assert!(has_name(read(bytes, Decoding::Chosen(encoding.parse().unwrap()))), "{name}");
        assert!(language.is_empty() || has_name(read(bytes, Decoding::Guessed { language })), "{name}");
    }
}
