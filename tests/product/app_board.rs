//! The board's window: its fit, its display, and what it may ask for.

use serde_json::json;

use crate::support::{
    app::App,
    computer::Computer,
    eventually,
    folder::{Folder, each},
};

const TITLE: &str = "7 Card Bridge";

fn after_a_rotation(tables: usize) -> Folder {
    let folder = Folder::with_event(tables * 6, &format!("--tables {tables} --seed 3"));
    folder.score_all();
    folder.ok("rotate E");
    folder
}

/// Every name and heading lies inside its own part of the window, and no name on another. Gives the names' sizes,
/// smallest first.
pub fn assert_fits(app: &App, names: usize) -> Vec<f64> {
    let script = "document.getAnimations().forEach((animation) => animation.finish());
        const inside = (part, whole) => part.left >= whole.left - 1 && part.right <= whole.right + 1
            && part.top >= whole.top - 1 && part.bottom <= whole.bottom + 1;
        const all = [...document.querySelectorAll('bdi, h1, h2, h3, .tag, b, p, footer')];
        const fits = all.every((one) => [one.closest('.fit, .map'), document.body].every((box) =>
            !box || inside(one.getBoundingClientRect(), box.getBoundingClientRect())));
        const seats = [...document.querySelectorAll('.seat p')].map((seat) => seat.getBoundingClientRect());
        const apart = seats.every((a, at) => seats.slice(0, at).every((b) =>
            a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom));
        const sizes = [...document.querySelectorAll('bdi')].map((name) =>
            parseFloat(getComputedStyle(name).fontSize) * new DOMMatrix(name.closest('.content').style.transform).a);
        const fills = [...document.querySelectorAll('.fit')].every((box) => box.scrollHeight <= box.clientHeight + 1);
        return fits && apart && fills && sizes.length === arguments[0] ? sizes.sort((a, b) => a - b) : null";
    eventually("the board fits", || serde_json::from_value(app.js(script, json!([names]))).ok())
}

#[test]
fn the_board_fits_from_800_by_600_to_4k() {
    for tables in [2, 7, 12] {
        let computer = Computer::new(after_a_rotation(tables), "3900x2300");
        let app = computer.launch(Some(&computer.home.event()));
        app.open_board();
        for (panel, names) in [("auto", 6), ("moves", 2), ("tables", 6), ("names", 6)] {
            app.click_on("[name=more]");
            app.select("[name=panel]", panel);
            app.close_dialog();
            app.on_board(|| {
                for (width, height) in [(800, 600), (1920, 1080), (3840, 2160)] {
                    app.resize(TITLE, width, height);
                    let map_is_too_small = (tables, width) == (12, 800);
                    let is_map = matches!(panel, "auto" | "tables") && !map_is_too_small;
                    // In the map's place, the moves are listed beside the tables.
                    let names = if panel == "auto" && !is_map { names + 2 } else { names };
                    eventually("the panel shows, and its names are large enough", || {
                        // The panel before this one may still be showing, with as many names.
                        (app.texts(".map").len() == usize::from(is_map)).then_some(())?;
                        let sizes = assert_fits(&app, names * tables);
                        // The map shrinks a long name to fit its seat, so it has to make up for that with the others.
                        let (smallest, usual) = if is_map { (60.0, 40.0) } else { (50.0, 50.0) };
                        let height = f64::from(height);
                        (sizes[0] >= height / smallest && sizes[sizes.len() / 2] >= height / usual).then_some(())
                    });
                    // A larger window shows the same markup, unless the map has had to give way in the small one.
                    if width == 800 || (tables, width) == (12, 1920) {
                        app.inspect(&format!("fit-{tables}-{panel}-{width}"));
                    }
                }
                assert!(!app.text().contains("Page"));
            });
        }
    }
}

#[test]
fn movers_set_out_from_their_old_tables_and_stay_marked_until_play_starts() {
    let computer = Computer::new(after_a_rotation(4), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.open_board();
    let moves = computer.home.json("board E")["moves"].take();
    let nearest_tables = "const middle = (part) => { const { x, y, width, height } = part.getBoundingClientRect();
            return [x + width / 2, y + height / 2]; };
        return arguments[0].map(({ label }) => {
            const seat = [...document.querySelectorAll('.arriving')].find((seat) => seat.querySelector('bdi').innerText.trim() === label);
            seat.style.animationName = 'none';
            seat.offsetWidth;
            seat.style.animationName = '';
            const [travel] = seat.getAnimations();
            const tableNow = () => {
                const [x, y] = middle(seat);
                const away = [...document.querySelectorAll('h3')].map(middle).map(([a, b]) => Math.hypot(a - x, b - y));
                return away.indexOf(Math.min(...away)) + 1;
            };
            const from = tableNow();
            travel.finish();
            return [from, tableNow()];
        })";
    app.on_board(|| {
        app.wait_for(".arriving");
        assert_eq!(
            app.js(nearest_tables, json!([moves])),
            json!(each(&moves, |step| [step["from"].clone(), step["to"].clone()]))
        );
        assert_eq!(app.texts(".arriving").len(), 8);
    });
    app.click("Start game 2");
    app.on_board(|| app.wait_until_gone(".arriving"));
}

#[test]
fn the_movers_travel_again_at_the_next_rotation() {
    let computer = Computer::new(after_a_rotation(4), "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.open_board();
    app.on_board(|| {
        app.wait_for(".arriving");
        let watch = "document.getAnimations().forEach((animation) => animation.finish());
            window.travelled = [];
            addEventListener('animationstart', ({ target }) => document.querySelector('h1').innerText.includes('Game 3')
                && travelled.push(target.querySelector('bdi').innerText.trim()))";
        app.js(watch, json!([]));
        home.score_all();
        home.ok("rotate E");
        let mut movers = each(&home.json("board E")["moves"], |step| step["label"].as_str().unwrap().to_owned());
        movers.sort();
        assert_eq!(movers.len(), 8);
        eventually("they all travel", || (app.js("return travelled.sort()", json!([])) == json!(movers)).then_some(()));
    });
}

#[test]
fn past_twelve_tables_the_board_turns_its_pages() {
    let computer = Computer::new(after_a_rotation(13), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.open_board();
    app.on_board(|| {
        app.sees("Page 1 of 2");
        let mut tables = app.texts("h3");
        app.sees("Page 2 of 2");
        tables.extend(app.texts("h3"));
        assert_eq!(tables, (1..=13).map(|table| format!("Table {table}")).collect::<Vec<_>>());
    });
}

#[test]
fn the_board_fills_the_other_display_can_be_reopened_and_cannot_act_as_the_leader() {
    let computer = Computer::with_projector(after_a_rotation(3));
    let app = computer.launch(Some(&computer.home.event()));
    for _ in 0..2 {
        app.open_board();
        let window = computer.window(TITLE);
        eventually("the board fills the projector", || {
            let geometry = computer.x("xdotool", &["getwindowgeometry", &window])?;
            (geometry.contains("Position: 1024,0") && geometry.contains("1024x768")).then_some(())
        });
        app.on_board(|| {
            app.sees("Change tables");
            let script =
                "return window.__TAURI_INTERNALS__.invoke('request', { request: { ask: 'undo' } }).catch(String)";
            assert!(app.js(script, json!([])).as_str().unwrap().contains("not allowed"));
        });
        computer.x("xdotool", &["windowactivate", "--sync", &window, "key", "alt+F4"]);
        eventually("the board closes", || (app.windows() == 1).then_some(()));
    }
}
