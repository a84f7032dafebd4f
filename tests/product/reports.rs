//! The report to send, as a PDF and as a Word document.

use std::fs;

use serde_json::{Value, json};
use tablehop_computer::Computer;
use tablehop_host::Host;

use crate::support::{docx::Docx, folder::Folder, names, pdf, repository};

const CLIENT_HEADINGS: [&str; 7] = [
    "Aims",
    "How the activity works",
    "What we discussed",
    "What did you think was going on?",
    "Where we went",
    "What we agreed",
    "Recommendations",
];

/// An event with four games, in its talk.
fn played(players: usize, options: &str) -> Folder {
    let folder = Folder::with_event(players, options);
    for _ in 0..3 {
        folder.score_all();
        folder.ok("rotate E");
    }
    folder.score_all();
    folder.ok("finish E");
    folder.ok("reveal E");
    folder
}

fn run(folder: &Folder, commands: &[Value]) {
    let mut host = Host::open(Computer::for_one_command(), &folder.event()).unwrap();
    for command in commands {
        host.run(serde_json::from_value(command.clone()).unwrap()).unwrap();
    }
}

fn note(step: &str, lines: &[impl AsRef<str>]) -> Value {
    json!({ "do": "note", "slide": { "step": step }, "lines": lines.iter().map(AsRef::as_ref).collect::<Vec<_>>() })
}

/// The PDF's pages, and the Word document.
fn report(folder: &Folder) -> (Vec<String>, Docx) {
    folder.ok("print E --only summary --out report.pdf");
    folder.ok("print E --only summary --out report.DOCX");
    (pdf::pages(&folder.path("report.pdf")), Docx::read(&folder.path("report.DOCX")))
}

#[test]
fn a_clients_report_has_every_part_in_both_formats_and_no_players_name() {
    let folder = Folder::new();
    folder.write("e.tablehop", fs::read(repository().join("tests/events/version-9.tablehop")).unwrap());
    let (pages, docx) = report(&folder);
    assert_eq!(docx.texts("Heading1"), CLIENT_HEADINGS);
    assert_eq!((docx.tables, docx.pictures, docx.texts("Heading2").len()), (3, 1, 6));
    let in_docx = docx.paragraphs.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ");
    for text in [pages.join(" "), in_docx] {
        for words in [
            "Trainer Noor Haddad Client Northwind Date 2 January 2027 Length 60 minutes",
            "16 players, 4 tables, 4 games",
            "and what did you do then? Most noticed in the second game",
            "Which of our own customs do we mistake for common sense? Answering mail at weekends",
            "Somebody is cheating 5 I have got it wrong 11",
            "Write down our ten unwritten rules Wanjiru 15 February",
            "Ask each new colleague",
        ] {
            assert!(text.contains(words), "{words} in {text}");
        }
        assert!(
            !names(16).split_whitespace().any(|name| text.split(' ').any(|word| word == name))
                && !text.contains("tricks")
        );
    }
    assert!(pages.len() == 2 && pages[1].contains("Page 2 of 2"));
}

#[test]
fn an_empty_part_is_left_out() {
    let folder = Folder::new();
    folder.ok("new E --tables 4 --self-moving --audience adults");
    assert_eq!(report(&folder).1.texts("Heading1"), ["How the activity works"]);
    folder.ok("rotate E");
    folder.ok("finish E");
    let (pages, docx) = report(&folder);
    assert_eq!(docx.texts("Heading1"), ["How the activity works", "Questions for the discussion"]);
    assert_eq!(docx.texts("TableHeading"), ["Date", "Length", "Taking part"]);
    assert_eq!(pages.len(), 1);
}

#[test]
fn a_scout_leaders_report_is_one_page_in_every_language_unless_the_notes_alone_are_longer() {
    for (language, players) in [("en", 12), ("de", 30), ("es", 48), ("fr", 120)] {
        let folder = played(players, &format!("--audience children --language {language}"));
        assert_eq!(report(&folder).1.pictures, usize::from(players <= 48), "{language}");
        let said = ["We thought that the others were being unfair", "It helped when somebody smiled"];
        let agreed = json!({ "do": "agree", "id": 0, "field": { "what": "Say hello first" } });
        let hands = json!({ "do": "hands", "guess": "cheating", "count": 9 });
        run(&folder, &[note("feelings", &said), note("noticed", &said), note("life", &said), agreed, hands]);
        let (pages, _) = report(&folder);
        assert!(
            pages.len() == 1 && pages[0].contains("somebody smiled") && pages[0].contains("Say hello first"),
            "{pages:?}"
        );
    }
    let folder = played(12, "--audience teenagers");
    for step in ["feelings", "happened", "noticed", "hosts", "life", "promise"] {
        let said = ["It was unfair", "We tried to point", "Somebody helped me"];
        run(
            &folder,
            &[0, 1].map(
                |question| json!({ "do": "note", "slide": { "step": step, "question": question }, "lines": said }),
            ),
        );
    }
    let (pages, _) = report(&folder);
    assert!(pages.len() == 1 && pages[0].matches("Somebody helped me").count() == 12, "{pages:?}");
    let long: Vec<String> = (1..=30).map(|number| format!("{}point{number}.", "word ".repeat(190))).collect();
    let folder = played(12, "");
    run(&folder, &[note("life", &long)]);
    let text = report(&folder).0.concat();
    assert!((1..=30).all(|number| text.contains(&format!("point{number}."))), "no note is cut");
}

#[test]
fn what_the_leader_types_stays_text_in_a_word_document() {
    let folder = played(8, "--audience adults");
    let typed = ["</w:t><w:br/> &amp; \"quoted\" 'too'", "=1+1 { $x } { PAGE }", "שלום, Noa"];
    run(&folder, &[note("life", &typed), note("promise", &["un\u{ffff}fit\u{7}for XML"])]);
    assert_eq!(report(&folder).1.texts("ListBullet")[..4], [&typed[..], &["unfit for XML"]].concat());
}

#[test]
fn only_that_report_is_a_word_document_and_an_edited_one_is_not_replaced() {
    let folder = played(8, "");
    folder.refused("print E --only guide --out guide.docx", "--only summary");
    for _ in 0..2 {
        folder.ok("print E --only summary --out report.docx");
    }
    folder.write("report.docx", [fs::read(folder.path("report.docx")).unwrap(), vec![0]].concat());
    folder.refused("print E --only summary --out report.docx", "--force");
}
