//! The app with no mouse.

use serde_json::json;

use crate::support::{
    app::{App, ENTER, ESCAPE, RIGHT, TAB},
    computer::Computer,
    folder::Folder,
};

/// Tabs to the control with these words, and presses it.
#[track_caller]
fn reach(app: &App, words: &str) {
    app.sees(words);
    let script = "const found = document.activeElement;
        return found.matches('button, summary, input') && (found.labels?.[0] ?? found).innerText.includes(arguments[0]) && found.type";
    let kind = (0..120).find_map(|_| {
        let kind = app.js(script, json!([words]));
        kind.as_str().map(str::to_owned).or_else(|| {
            app.press(TAB);
            None
        })
    });
    app.press(if kind.unwrap_or_else(|| panic!("Tab never reaches {words}")) == "checkbox" { " " } else { ENTER });
}

#[test]
fn a_meeting_and_a_card_game_need_no_mouse() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    for (control, then) in [
        ("Try a practice event", "Who is playing?"),
        ("Next: names", "18 players at 4 tables"),
        ("Edit", "Watch as an observer"),
        ("Watch as an observer", "17 players at 4 tables"),
        ("Menu", "What can the room see?"),
        ("Settings", "Troop name"),
        ("Close", "Reshuffle"),
        ("Menu", "What can the room see?"),
        ("Phones", "Turn phones on"),
        ("Back to the evening", "Reshuffle"),
        ("Next: print", "A plan for the meeting"),
        ("Print the kit", "both sides?"),
        ("Both sides", "The file is saved"),
        ("Next: welcome them", "Find your table"),
        ("Next: start the practice", "Read the rules and practise"),
        ("More", "Tick each table"),
        ("Table 1", "ready"),
        ("Close", "Next: end the practice"),
        ("Next: end the practice", "Hand in your rule sheets"),
        ("Start game 1", "Silence"),
        ("Next: who moves", "Change tables"),
        ("More", "Play one more game"),
        ("Go to the talk now", "Which one word"),
        ("Next", "Count the hands"),
        ("On to the next part", "Show it on the board"),
        ("Show it on the board", "Nobody cheated."),
        ("More", "To take away"),
        ("Players’ cards", "The file is saved"),
        ("Results as a spreadsheet", "The file is saved"),
        ("Close", "Nobody cheated."),
        ("Menu", "What can the room see?"),
        ("Close the event", "Your events"),
        ("Play", "Who plays?"),
        ("Clown Standoff", "For 2 to 6"),
        ("Deal", "Step 1 of 5"),
        ("Skip", "Choose a card"),
    ] {
        reach(&app, control);
        app.sees(then);
    }
    let opened: Vec<_> = computer.opened().iter().map(|path| path.file_name().unwrap().to_owned()).collect();
    assert_eq!(opened, ["kit.pdf", "journeys.pdf", "results.xlsx"]);
    app.wait_for(".hand button:focus");
    app.press(&[RIGHT, ENTER].concat());
    app.sees("Trick 2 of 4");
    assert_eq!(app.hand(), ["1", "3", "4", "5", "6"]);
    reach(&app, "How to play");
    app.sees("Step 1 of 5");
    app.press(RIGHT);
    app.sees("Step 2 of 5");
    app.press(ESCAPE);
    app.wait_for(".hand button:focus");
}
