//! The real app, for a trainer who takes notes in the talk and makes a report of them.

use crate::support::{
    app::{App, ENTER, Shell, TAB},
    computer::Computer,
    docx::Docx,
    eventually,
    folder::Folder,
    leading::Room,
    pdf,
    phone::Phone,
    wire::Served,
};

/// Leads a practice event for adults to the first question of its talk.
fn lead_to_the_talk(app: &App, room: Room) {
    app.resize("Tablehop", 1024, 640);
    app.click_on("[name=practice]");
    app.click("Adults");
    app.click_on(&format!("label:has(input[value={}])", room.value()));
    app.click_on("[name=begin]");
    app.wait_for(".sober #names");
    app.lead_through("Start game 2");
    app.inspect("adults-game");
    app.choose_under_more("Go to the talk now");
    app.sees("How did your mood change");
}

#[test]
fn a_trainer_notes_what_is_said_and_gets_a_word_document() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Desktop);
    lead_to_the_talk(&app, Room::SecondScreen);
    app.sees("At which moment were you least comfortable?");
    app.paste("[name=note-feelings-0]", "Cross by <game> two");
    app.press(TAB);
    app.sees("Undo: note");
    app.inspect("adults-note");
    app.on_board(|| {
        app.wait_for(".sober .question");
        assert_eq!(app.text().matches('?').count(), 1, "the board asks one question");
        assert!(!app.text().contains("Cross"));
        app.inspect("adults-board-question");
    });
    app.click("Show the notes on the board");
    app.on_board(|| app.sees("Cross by <game> two"));

    app.lead_to_the_reveal();
    app.choose_under_more("who takes it on?");
    app.paste("[name=what]", "Write our rules down");
    app.press(&format!("{TAB}Wanjiru{TAB}May{ENTER}Ask newcomers{ENTER}"));
    app.on_board(|| {
        app.sees("Write our rules down (Wanjiru, May) Ask newcomers");
        app.inspect("adults-board-actions");
    });
    app.inspect("adults-actions");
    app.next();
    app.click("Open the report");
    app.paste("[name=trainer]", "Noor Haddad");
    app.paste("[name=recommendations]", "Meet again in June");
    app.click("Open as a Word document");
    let docx = Docx::read(&eventually("the document opens", || app.handed_over().pop()));
    app.inspect("adults-report");
    assert_eq!(docx.texts("ListBullet")[0], "Cross by <game> two");
    assert!(docx.texts("TableContents").contains(&"Noor Haddad") && docx.texts("TableContents").contains(&"Wanjiru"));
    assert_eq!(docx.texts("BodyText").last(), Some(&"Meet again in June"));
}

#[test]
fn on_a_mirrored_screen_notes_and_the_report_are_shown_only_when_the_leader_says_so() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.open(Shell::Chromium);
    lead_to_the_talk(&app, Room::Mirrored);
    assert!(app.texts("textarea").is_empty() && !app.text().contains("least comfortable"));
    app.click("Take notes that the room can read");
    app.wait_for("textarea:focus");
    app.press(&format!("Calm at first{ENTER}"));
    app.wait_for(".said");
    app.press(&format!("Then not{ENTER}"));
    eventually("each line shows once it is typed", || {
        (app.texts(".said li") == ["Calm at first", "Then not"]).then_some(())
    });
    app.inspect("adults-mirrored-note");
    app.click("Take notes that the room can read");
    app.wait_until_gone(".said");
    app.sees("Show the room the private notes on this question");

    app.lead_to_the_reveal();
    app.choose_under_more("Thank you for playing");
    app.click("Open the report");
    app.sees("the room can see this screen");
    assert!(app.texts("textarea").is_empty());
    app.click("Nobody else is looking now");
    app.click("Open as a Word document");
    let docx = Docx::read(&eventually("the document comes", || app.downloads().pop()));
    assert_eq!((&docx.texts("ListBullet")[..2], docx.pictures), (&["Calm at first", "Then not"][..], 1));
    app.click("Open as a PDF");
    let is_pdf = |path: &std::path::PathBuf| path.extension().is_some_and(|ending| ending == "pdf");
    let pages = pdf::pages(&eventually("the PDF comes", || app.downloads().into_iter().find(is_pdf)));
    assert!(pages.concat().contains("Calm at first") && pages.iter().all(|page| !page.is_empty()));
}

#[test]
fn a_note_on_the_leaders_link_stays_with_its_question_when_another_leader_goes_on() {
    let folder = Folder::with_event(8, "--audience adults");
    folder.score_all();
    folder.ok("finish E");
    let served = Served::start(folder.command("serve E"));
    let scribe = Phone::open(served.link("leader"));
    scribe.click_on(".sober [name=note-feelings-0]");
    scribe.press("Tense");
    scribe.inspect_for_touch("adults-link-note");
    let is_saved = || String::from_utf8_lossy(&std::fs::read(folder.event()).unwrap()).contains("Tense");
    eventually("a pause saves the unfinished line", || is_saved().then_some(()));
    folder.ok("reveal E");
    scribe.sees("I played a trick on you");
    scribe.press(" at first");
    scribe.next();
    scribe.sees("Each table’s rules");
    folder.ok("print E --only summary --out report.docx");
    assert_eq!(Docx::read(&folder.path("report.docx")).texts("ListBullet")[0], "Tense at first");
}
