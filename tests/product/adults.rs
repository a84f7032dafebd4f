//! The edition for adults: its paper and its rosters.

use tablehop_computer::Computer;
use tablehop_host::Host;
use tablehop_tournament::{Audience, Command, Setting};

use crate::support::{folder::Folder, pdf};

fn print(folder: &Folder, options: &str) -> Vec<String> {
    folder.ok(&format!("print E {options} --out p.pdf --one-sided"));
    pdf::pages(&folder.path("p.pdf"))
}

#[test]
fn each_adult_gets_a_handout_of_one_page_in_every_language_and_on_either_paper() {
    for (language, last_prompt) in
        [("en", "by when:"), ("de", "bis wann:"), ("es", "para cuándo:"), ("fr", "pour quand")]
    {
        let folder = Folder::with_event(8, &format!("--audience adults --language {language}"));
        for paper in ["a4", "letter"] {
            let pages = print(&folder, &format!("--only take-home --paper {paper}"));
            assert!(pages.len() == 8 && pages.iter().all(|page| page.contains(last_prompt)), "{language}: {pages:?}");
        }
    }
}

#[test]
fn the_kit_for_adults_has_the_handouts_and_no_word_for_scouts() {
    let folder = Folder::with_event(8, "--audience adults");
    folder.ok("language E 1 de");
    folder.ok("language E 2 it");
    let kit = print(&folder, "--only kit").concat();
    assert_eq!(
        [kit.matches("Why it happens at work too").count(), kit.matches("bei der Arbeit geschieht").count()],
        [8, 1]
    );
    assert!(kit.contains("Give out the handouts"));
    for word in ["child", "family", "famiglia", "take-home", "another adult"] {
        assert!(!kit.contains(word), "{word}");
    }
    assert!(!print(&folder, "--only players").concat().contains("at work"), "the handout tells the secret");
}

#[test]
fn adults_paper_is_blue_where_a_troops_is_green() {
    let has = |audience: &str, colour: [u8; 3]| {
        let folder = Folder::with_event(8, &format!("--audience {audience}"));
        print(&folder, "--only sheets");
        pdf::pixels(&folder.path("p.pdf")).iter().any(|pixel| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 3))
    };
    let (green, blue) = ([0x14, 0x53, 0x2d], [0x1e, 0x35, 0x52]);
    assert_eq!(
        [has("children", green), has("children", blue), has("adults", green), has("adults", blue)],
        [true, false, false, true]
    );
}

#[test]
fn where_adults_play_a_roster_that_marks_them_as_adults_seats_them() {
    let rows: String =
        ["Ada", "Bo", "Cy", "Dev", "Elif", "Finn", "Greta", "Hugo"].map(|name| format!("{name},yes\n")).concat();
    let folder = Folder::new();
    folder.write("roster.csv", format!("First name,Adult\n{rows}"));
    folder.refused("new E --roster roster.csv", "marked as an adult");
    folder.ok("new E --roster roster.csv --audience adults");
    assert_eq!(folder.seated().concat().len(), 8);
}

#[test]
fn signs_that_were_printed_with_animals_are_outdated_once_adults_are_to_play() {
    let folder = Folder::with_event(8, "--audience children");
    print(&folder, "--only signs");
    let mut host = Host::open(Computer::for_one_command(), &folder.event()).unwrap();
    let before = host.event().clone();
    for (audience, outdated) in [(Audience::Teenagers, 0), (Audience::Adults, 1)] {
        host.run(Command::Configure { setting: Setting::Audience(audience) }).unwrap();
        assert_eq!(host.outdated_since(&before).len(), outdated, "{audience:?}");
    }
}
