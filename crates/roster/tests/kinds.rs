//! Lists as volunteers make them: a file of each kind, and other lists of the same kinds.

mod support;

use std::path::Path;

use serde_json::Value;
use support::{IN_ENGLISH, TODAY, account, check, people, person, sorted};
use tablehop_roster::{Corrections, Grid, RosterError};

#[test]
fn a_file_of_each_kind_reads_as_expected() {
    let expected: Value = serde_json::from_str(include_str!("as-typed/expected.json")).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 21);
    let mut wrong = Vec::new();
    for (name, wanted) in expected.as_object().unwrap() {
        let grid = Grid::open(&Path::new("tests/as-typed").join(name), IN_ENGLISH).unwrap();
        let found = people(&grid.account(&Corrections::default(), TODAY));
        let part = |row: &Value, field: &str| row[field].as_str().unwrap().to_owned();
        let wanted = wanted.as_array().unwrap().iter();
        if found != sorted(wanted.map(|row| person(&part(row, "first"), &part(row, "last"), &part(row, "group")))) {
            wrong.push((name, found));
        }
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn forms_give_the_child_and_not_the_parent() {
    let both = "Ada|Okafor; Wen|Li";
    let rows = "1/2/2025,Ngozi Okafor,Ada Okafor,none\n2/2/2025,Hua Li,Wen Li,nuts";
    let headings = [
        "Timestamp,Your name,Name of your child,Allergies",
        "Timestamp,Parent/guardian name,Scout's name,Diet",
        "Start time,Name,What is your child's name?,Anything else?",
        "Timestamp,Full name,Participant name,Notes",
        "Timestamp,Emergency contact name,Name,Notes",
        "Timestamp,Name,Cub's full name (first and last),Notes",
        "Zeitstempel,Name der Eltern,Name des Kindes,Allergien",
        "Horodateur,Votre nom,Nom et prénom de l'enfant,Allergies",
        "Marca temporal,Nombre del padre o madre,Nombre del niño/a,Alergias",
        "Tijdstempel,Naam ouder,Naam van het kind,Allergieën",
    ];
    let texts = headings.map(|heading| format!("{heading}\n{rows}"));
    check(&texts.each_ref().map(|text| (text.as_str(), both)));
    check(&[
        ("First name,Last name,Child first name,Child last name\nNgozi,Okafor,Ada,Okafor\nHua,Li,Wen,Li", both),
        (
            "Parent name,Child 1 name,Child 2 name\nNgozi Okafor,Ada Okafor,Obi Okafor\nHua Li,Wen Li,",
            "Ada|Okafor; Obi|Okafor; Wen|Li",
        ),
        ("No;Legal first name;Family name\n1;Ada;Okafor\n2;Wen;Li", both),
        ("Nr;Erster Vorname;Familienname\n1;Ada;Okafor\n2;Wen;Li", both),
        ("Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Soto\nLuis;Gil;Paz", "Ana|Ruiz Soto; Luis|Gil Paz"),
        (
            "Achternaam,Tussenv.,Roepnaam,Speltak\nBerg,van den,Sem,Welpen\nSmit,,Noor,Bevers",
            "Sem|van den Berg@Welpen; Noor|Smit@Bevers",
        ),
    ]);
}

#[test]
fn groups_are_found_however_they_are_laid_out() {
    let four = "Ada|Okafor@Foxes; Wen|Li@Foxes; Omar|Aziz@Owls; Lucy|Hale@Owls";
    check(&[
        ("Foxes,Owls\nAda Okafor,Omar Aziz\nWen Li,Lucy Hale", four),
        ("Foxes\t\tOwls\nAda Okafor\t\tOmar Aziz\nWen Li\t\tLucy Hale", four),
        ("Foxes,,,Owls,\nFirst name,Last name,,First name,Last name\nAda,Okafor,,Omar,Aziz\nWen,Li,,Lucy,Hale", four),
        ("Name,Patrol,,Name,Patrol\nAda Okafor,Foxes,,Omar Aziz,Owls\nWen Li,Foxes,,Lucy Hale,Owls", four),
        ("Patrol,Name\nFoxes,Ada Okafor\n,Wen Li\nOwls,Omar Aziz\n,Lucy Hale", four),
        ("Foxes\nAda Okafor\nWen Li\n\nOwls\nOmar Aziz\nLucy Hale", four),
        (
            "FOXES\nAda Okafor\nWen Li\nOWLS\nOmar Aziz\nLucy Hale",
            &four.replace("Foxes", "FOXES").replace("Owls", "OWLS"),
        ),
        ("*Foxes*\n- Ada Okafor\n- Wen Li\n*Owls*\n- Omar Aziz\n- Lucy Hale", four),
        ("Foxes: Ada Okafor and Wen Li\nOwls: Omar Aziz & Lucy Hale", four),
        ("Foxes - Ada Okafor, Wen Li\nOwls - Omar Aziz, Lucy Hale", four),
        ("Foxes,Ada Okafor,Wen Li\nOwls,Omar Aziz,Lucy Hale", four),
        ("Name\nFoxes:\nAda Okafor\nWen Li\nOwls:\nOmar Aziz\nLucy Hale", four),
        ("Red Six\nAda\nWen\n\nBlue Six\nOmar\nLucy", "Ada@Red Six; Wen@Red Six; Omar@Blue Six; Lucy@Blue Six"),
        (
            "Sippe Luchs\nJan Vogt\nMia Roth\nSippe Adler\nBen Kern",
            "Jan|Vogt@Sippe Luchs; Mia|Roth@Sippe Luchs; Ben|Kern@Sippe Adler",
        ),
        (
            "Foxes,Owls,Bats\nAda,Omar,Kit\nWen,Lucy,\nSam,,",
            "Ada@Foxes; Wen@Foxes; Sam@Foxes; Omar@Owls; Lucy@Owls; Kit@Bats",
        ),
    ]);
    assert!(account("Foxes:\nAda\nWen").reading.skipped.is_empty());
}

#[test]
fn chats_and_emails_give_only_the_names() {
    let three = "Ada|Okafor; Wen|Li; Omar|Aziz";
    check(&[
        ("\"Okafor, Ada\" <a@example.org>; \"Li, Wen\" <w@example.org>; Omar Aziz <o@example.org>", three),
        ("To: Ada Okafor <a@example.org>,\n  Wen Li <w@example.org>\nCc: Omar Aziz <o@example.org>", three),
        ("Okafor, Ada <a@example.org>; Li, Wen <w@example.org>; Aziz, Omar <o@example.org>", three),
        ("Ada Okafor; Wen Li; Omar Aziz", three),
        ("Ada Okafor, Wen Li and Omar Aziz.", three),
        ("Hi all, here is who is coming on Friday:\n1) Ada Okafor 🎉\n2)Wen Li\n3 - Omar Aziz ☑️\nThanks!", three),
        ("*Ada Okafor\n*Wen Li\n•Omar Aziz", three),
        ("[x] Ada Okafor\n[ ] Wen Li\n✅ Omar Aziz 👍🏽", three),
        ("1️⃣ Ada Okafor\n2️⃣ Wen Li\n3️⃣ Omar Aziz", three),
        ("Ada Okafor (paid)\nWen Li - vegetarian\nOmar Aziz [late]", three),
        ("Ada Okafor, 10\nWen Li, 11\nOmar Aziz, 9", three),
        ("Ada Okafor 10\nWen Li 11\nOmar Aziz 9", three),
        ("Ada Okafor, 10yo\nWen Li (age 11)\nOmar Aziz - 9 yrs", three),
        ("Ada, Wen, Omar, Lucy, Sam", "Ada; Wen; Omar; Lucy; Sam"),
        ("First name,Last name\nAda,Okafor\nplease check who has paid\nWen,Li\n// late,\nOmar,Aziz", three),
    ]);
    assert_eq!(account("Ada (10)\nWen Li (11)").reading.players[1].age, Some(11));
}

#[test]
fn names_are_split_where_they_should_be() {
    check(&[
        (
            "Sem Van Den Berg\nAna De La Cruz\nMax Von Stein\nVan Nguyen",
            "Sem|Van Den Berg; Ana|De La Cruz; Max|Von Stein; Van|Nguyen",
        ),
        ("Hale, Tom, III\nLi Jr., Wen\nAziz, Omar", "Tom|Hale III; Wen|Li Jr.; Omar|Aziz"),
        ("Tom Hale, Jr.\nWen Li\nOmar Aziz Sr", "Tom|Hale Jr.; Wen|Li; Omar|Aziz Sr"),
        ("DE LA TOUR,Anne Marie\nROUX,Léo\nPETIT,Zoé", "Anne Marie|DE LA TOUR; Léo|ROUX; Zoé|PETIT"),
        ("LE BRAS Yann\nROUX Léo", "Yann|LE BRAS; Léo|ROUX"),
        ("عبد الرحمن الخطيب\nنور الدين حداد", "عبد الرحمن|الخطيب; نور الدين|حداد"),
    ]);
}

#[test]
fn a_child_is_no_title_and_no_header() {
    check(&[
        (
            "First,Last,Patrol,Age\nAda,Okafor,Owls,12\nJames,Last,Owls,13\nWen,Li,Owls,12",
            "Ada|Okafor@Owls; James|Last@Owls; Wen|Li@Owls",
        ),
        (
            "First name,Last name,Suffix\nNa,Kim,\nn/a,,\nLeo,Banks,Jr.\nPendientes de confirmar,,",
            "Na|Kim; Leo|Banks Jr.",
        ),
        ("sep=;\nROUX;Léo\nPETIT;Zoé", "Léo|ROUX; Zoé|PETIT"),
        ("Louise, 8 ans\nHugo, 9 ans\nLéa, 8 ans\nZoé, 8 ans", "Louise; Hugo; Léa; Zoé"),
        ("Nina\nNino Winter\nSon\nBeste Kaya", "Nina; Nino|Winter; Son; Beste|Kaya"),
        ("Nina,Okafor\nWen,Li\nOmar,Aziz", "Nina|Okafor; Wen|Li; Omar|Aziz"),
        ("Niña,Edad\nAna Ruiz,9\nEva Gil,10", "Ana|Ruiz; Eva|Gil"),
        ("Tom Camp\nAda Okafor\nWen Li", "Tom|Camp; Ada|Okafor; Wen|Li"),
        ("Ada Okafor\nScout Finch\nEva List\nDen Watts", "Ada|Okafor; Scout|Finch; Eva|List; Den|Watts"),
        ("Summer Camp 2025\nAda Okafor\nSummer Hale", "Ada|Okafor; Summer|Hale"),
        (
            "Name,Joined\nAda Okafor,19:00\nWen Li,19:01\n\nName,Left\nAda Okafor,20:00\nWen Li,20:01",
            "Ada|Okafor; Wen|Li",
        ),
    ]);
}

#[test]
fn whatever_stands_before_after_or_between_names_is_left_off() {
    let three = "Ada|Okafor; Wen|Li; Omar|Aziz";
    check(&[
        ("a) Ada Okafor :)\n2/ Wen Li ✅ paid\n->Omar Aziz x", three),
        ("Ada Okafor PL\nWen Li*\nOmar Aziz 11yrs", three),
        ("Ada Okafor kommt später\nWen Li?\nOmar Aziz 9 jaar", three),
        ("Ada Okafor\nWen Li\nOmar Aziz\nBring packed lunch", three),
        ("First name,Last name\nAda,Okafor\nWen,Li\nOmar,Aziz\nOjo: faltan firmas, llamar el lunes", three),
        ("Ada Okafor - Wen Li - Omar Aziz", three),
        ("Ada Okafor، Wen Li، Omar Aziz", three),
        ("Ada Okafor, Wen Li, Lucy\nHale, Omar Aziz", "Ada|Okafor; Wen|Li; Lucy|Hale; Omar|Aziz"),
        ("ada, wen, omar,\nlucy, sam and kit", "ada; wen; omar; lucy; sam; kit"),
        ("Plas, Daan van der\nIda von und zu Eck\nSem de Groep", "Daan|van der Plas; Ida|von und zu Eck; Sem|de Groep"),
        ("Nr;Name;Rufname\n1;Okafor;Ada\n2;Li;Wen\n3;Aziz;Omar", three),
        ("Nom de l'élève;Prénom\nOkafor;Ada\nLi;Wen\nAziz;Omar", three),
        ("Name,Action,Time\nAda Okafor,In,7:00\nWen Li,In,7:01\nOmar Aziz,In,7:02\nWen Li,Out,7:30", three),
    ]);
}

#[test]
fn groups_with_names_of_their_own_are_found() {
    let four = "Ada|Okafor@Night Owls; Wen|Li@Night Owls; Omar|Aziz@Rubber Ducks; Lucy|Hale@Rubber Ducks";
    check(&[
        ("Night Owls,Rubber Ducks\nAda Okafor,Omar Aziz\nWen Li,Lucy Hale", four),
        ("Night Owls,,Rubber Ducks,\nAda,Okafor,Omar,Aziz\nWen,Li,Lucy,Hale", four),
        ("Night Owls\nAda Okafor\nWen Li\n\nRubber Ducks\nOmar Aziz\nLucy Hale", four),
        ("Night Owls,Ada Okafor\n,Wen Li\nRubber Ducks,Omar Aziz\n,Lucy Hale", four),
        ("Night Owls = Ada Okafor; Wen Li\nRubber Ducks = Omar Aziz; Lucy Hale", four),
        ("Night Owls: Ada Okafor / Wen Li\nRubber Ducks: Omar Aziz / Lucy Hale", four),
        (
            "Otters (Ada, Wen and Kit)\nHerons: Omar Lucy Sam Jo",
            "Ada@Otters; Wen@Otters; Kit@Otters; Omar@Herons; Lucy@Herons; Sam@Herons; Jo@Herons",
        ),
    ]);
}

#[test]
fn a_web_page_is_called_one() {
    let refusal = Grid::from_bytes(b"<html><table><tr><td>Ada</td></tr></table>", IN_ENGLISH).unwrap_err();
    assert_eq!(refusal, RosterError::RosterOtherKind { kind: "web-page" });
    assert!(refusal.to_string().contains("save it as CSV") && !refusal.to_string().contains("xls"));
}
