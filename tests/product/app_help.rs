//! The leader's pages, read inside the app.

use serde_json::json;

use crate::support::{app::Shell, computer::Computer, folder::Folder, leading::Room};

#[test]
fn help_opens_offline_at_the_leaders_step_in_their_language_and_never_on_a_projector() {
    for shell in [Shell::Desktop, Shell::Chromium] {
        let computer = Computer::new(Folder::new(), "1400x900");
        let app = computer.open(shell);
        app.resize("Tablehop", 1024, 640);
        let typeface =
            "return document.fonts.ready.then((fonts) => [...fonts].some((font) => font.status === 'loaded'))";
        assert_eq!(app.js(typeface, json!([])), true);
        app.click("Help");
        app.sees("Your first five minutes");
        app.inspect("help");
        app.click("print the kit");
        app.sees("Keep each table's pages together.");
        app.click("Close");

        app.select("[name=language]", "de");
        app.sees("Neues Turnier");
        app.new_event(Room::NoScreen);
        app.choose_in_menu("Hilfe");
        app.wait_for("[name='2-players.md'][aria-current]");
        assert!(app.texts("article").concat().contains("Neues Turnier"));
        app.click("Schließen");

        app.set_room(Room::Mirrored);
        app.choose_in_menu("Hilfe");
        app.wait_for("[name=unplugged]");
        assert!(app.texts("article").is_empty());
        if shell != Shell::Desktop {
            app.assert_offline();
        }
    }
}
