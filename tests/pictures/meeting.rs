use serde_json::json;

use crate::support::{
    app::{App, RIGHT},
    computer::Computer,
    folder::Folder,
    leading::Room,
    names,
};

/// For five tables of 5, 5, 5, 4 and 4: each table's three rounds.
const ROUNDS: [&str; 5] = ["211102111011111", "012021111102111", "111202011111030", "322032200223", "133022210412"];
const TRAVEL_FRAMES: u32 = 18;

pub fn photograph() {
    let computer = Computer::new(Folder::with_roster(&names(23), "--seed 4 --title Camp"), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.resize("Tablehop", 1024, 640);
    app.inspect("players");
    app.lead_through("Next: end the practice");
    app.set_room(Room::SecondScreen);
    app.on_board(|| app.resize("7 Card Bridge", 1280, 720));

    for game in 1..=4 {
        app.lead_through("Start game");
        if game == 3 {
            app.set_room(Room::Mirrored);
            app.wait_for(".mirror");
        }
        app.wait_for("input.cell:focus");
        let keys = ROUNDS.concat();
        app.press(&keys[..37]);
        match game {
            2 => app.inspect("cue"),
            3 => app.inspect("mirrored"),
            _ => {}
        }
        app.press(&keys[37..]);
        app.sees("All the results are typed.");
        app.lead_through("Next:");
        if game == 1 {
            app.on_board(|| travel(&app));
        }
    }
    app.set_room(Room::NoScreen);
    reveal(&app);
    app.press(&RIGHT.repeat(3));
    app.click("Close the event");
    app.sees("Your events");
    app.inspect("start");
    app.click("New event");
    app.sees("Three questions");
    app.inspect("questions");
}

/// The frames of an animation, and the board as it stays.
fn travel(app: &App) {
    app.wait_for(".arriving");
    let stand_still = "for (const seat of document.querySelectorAll('.arriving')) {
            seat.style.animationName = 'none';
            seat.offsetWidth;
            seat.style.animationName = '';
            const [travel] = seat.getAnimations();
            const { delay, duration } = travel.effect.getTiming();
            travel.pause();
            travel.currentTime = delay + duration * arguments[0];
        }";
    for frame in 0..TRAVEL_FRAMES {
        app.js(stand_still, json!([f64::from(frame) / f64::from(TRAVEL_FRAMES)]));
        app.computer.photograph(&app.computer.window("7 Card Bridge"), &format!("travel-{frame:02}"));
    }
    app.inspect("board");
}

fn reveal(app: &App) {
    app.lead_to_the_reveal();
    for (presses, words, name) in [
        (1, "Each table’s rules", "board-rules"),
        (2, "takes it at", "board-trick"),
        (1, "When did you first notice", "board-question"),
        (2, "Where we went", "board-journeys"),
    ] {
        app.press(&RIGHT.repeat(presses));
        app.sees(words);
        app.on_board(|| app.inspect(name));
    }
}
