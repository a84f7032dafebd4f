//! A camp of 120 in four rings, from its names to its journeys, in the real app.

use serde_json::json;

use crate::{
    app_board::assert_fits,
    phones_browser::turn_phones_on,
    support::{
        app::{App, ENTER},
        computer::Computer,
        eventually,
        folder::Folder,
        leading::Room,
        pdf,
        phone::Phone,
    },
};

const BOARD: &str = "7 Card Bridge";

/// Checks that the board has this many names at once, each at least this share of its height.
fn board_shows_names(app: &App, picture: &str, names: usize, share: f64) {
    app.on_board(|| {
        app.resize(BOARD, 1920, 1080);
        let smallest = assert_fits(app, names)[0];
        app.inspect(picture);
        assert!(smallest >= 1080.0 * share && !app.text().contains("Page "), "{picture}: {smallest}");
    });
}

#[test]
fn a_camp_is_led_ring_by_ring() {
    let computer = Computer::new(Folder::with_event(120, "--in-order"), "2000x1200");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.open_board();
    app.click_on("[aria-label='Edit: Ada Okafor']");
    app.click_on("[name=stays]");
    app.inspect("camp-stays");
    app.click_on("dialog .primary");
    eventually("Ada is marked", || app.texts("#seat-1 .badge").contains(&"stays".to_owned()).then_some(()));
    app.lead_through("Next: print");
    app.sees("too many for one person to type");
    app.inspect("camp-suggestions");
    app.click("Make 4 rings");
    app.sees("4 helpers, one for each ring");
    app.click("Print the kit");
    app.click("One side");
    let kit = eventually("the kit opens", || app.handed_over().pop());
    assert!(pdf::pages(&kit).concat().contains("Purple ring · Helper’s pages"));

    app.lead_through("Next: welcome");
    app.sees("Stand the 4 rings apart");
    board_shows_names(&app, "camp-board-names", 120, 1.0 / 45.0);
    app.lead_through("Start game 1");
    board_shows_names(&app, "camp-board-dealers", 30, 1.0 / 30.0);
    app.inspect("camp-results");

    turn_phones_on(&app);
    app.select("[name=link-ring]", "2");
    app.inspect("camp-links");
    let helper = Phone::open(&app.texts(".url")[0]);
    helper.sees("Red ring");
    assert_eq!(helper.texts("button[id^=table-]").len(), 8);
    app.click("Back to the evening");
    home.score_all();
    app.sees("All the results are typed.");
    app.next();
    board_shows_names(&app, "camp-board-moves", 60, 1.0 / 36.0);
    eventually("the helper has the ring's calls", || (helper.texts(".calls p").len() == 16).then_some(()));
    helper.inspect_for_touch("camp-helper");
    assert!(home.seated()[0].contains(&1), "Ada did best, and stays");
    app.click_on("[name=more]");
    app.select("[name=panel]", "tables");
    app.close_dialog();
    app.on_board(|| {
        app.sees("Page 1 of 4");
        app.inspect("camp-board-map");
    });

    app.lead_through("Start game 2");
    home.score_all();
    home.ok("rotate E");
    home.score_all();
    home.ok("finish E");
    app.sees("Each ring sits down in a circle with its helper");
    app.sees("Each helper leads this in their own ring.");
    app.lead_to_the_reveal();
    app.sees("This is for everyone at once.");
    app.next();
    app.select("[name=ring-on-board]", "3");
    app.inspect("camp-rules");
    app.on_board(|| {
        app.sees("Green ring");
        app.js("document.getAnimations().forEach((animation) => animation.finish())", json!([]));
        assert_eq!(app.texts(".face h3").len(), 7);
        app.inspect("camp-board-rules");
    });
    app.choose_under_more("The answer depends on the table");
    app.on_board(|| {
        app.wait_for(".trick");
        app.inspect("camp-board-answer");
    });
    app.choose_under_more("Where we went");
    app.on_board(|| {
        eventually("the ring's journeys show", || (app.texts(".journey").len() == 28).then_some(()));
        app.inspect("camp-board-journeys");
    });
}

#[test]
fn a_camp_that_moves_itself_has_every_rings_ways_on_the_board_at_once() {
    let folder = Folder::new();
    folder.ok("new e.tablehop --tables 30 --rings 4 --self-moving --movers 2 --ties fewest-moves");
    folder.ok("rotate E");
    let computer = Computer::new(folder, "2000x1200");
    let app = computer.launch(Some(&computer.home.event()));
    app.sees("The first and the last table of your ring are neighbours.");
    app.open_board();
    app.on_board(|| {
        app.resize(BOARD, 1920, 1080);
        app.sees("changed table least often");
        app.sees("both have five or more");
        assert_fits(&app, 0);
        assert_eq!(app.texts(".line").len(), 30);
        assert_eq!(app.texts("#ways-16")[0].split_whitespace().collect::<Vec<_>>(), ["16", "9", "15"]);
        app.inspect("camp-board-ways");
    });
}

#[test]
fn a_kit_that_was_printed_for_120_stays_right_for_97() {
    let folder = Folder::new();
    folder.ok("new e.tablehop --tables 30 --rings 4");
    folder.ok("print E --only kit --out kit.pdf");
    let computer = Computer::new(folder, "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.click_on("[name=add-names]");
    let firsts = ["Ada", "Bruno", "Chloe", "Dev", "Elif", "Finn", "Greta", "Hugo", "Imani", "Jonas"];
    let lasts = ["Berg", "Chen", "Garcia", "Haddad", "Novak", "Okafor", "Patel", "Rossi", "Smith", "Weber"];
    let names = firsts.map(|first| lasts.map(|last| format!("{first} {last}"))).concat();
    app.paste("#names", &names[..97].join("\n"));
    app.click("Add");
    app.click("Go ahead anyway");
    app.sees("Table 24 is the only one left of its ring");
    app.click("Use only 23 tables");
    app.sees("97 players at 23 tables");
    assert!(!app.text().contains("only one left") && !app.text().contains("now wrong"), "{}", app.text());
}

#[test]
fn who_moves_is_chosen_in_the_settings_and_called_out_by_ring() {
    let computer = Computer::new(Folder::with_event(20, "--in-order --tables 4"), "1400x900");
    let home = &computer.home;
    home.ok("stay E 1");
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.set_room(Room::NoScreen);
    app.choose_in_menu("Settings");
    app.click("Who moves");
    app.select("[name=ties]", "fewest-moves");
    app.paste(".rotation-settings input", "2");
    app.press(ENTER);
    app.sees("Red ring");
    assert_eq!(app.texts("[name=ends] option")[0], "goes to their ring’s first table");
    app.inspect("camp-settings");
    app.close_dialog();
    app.inspect("camp-seating");
    app.lead_through("Next: print");
    app.click("Let two go");
    app.wait_until_gone(".suggestion");
    app.lead_through("Next: welcome");
    app.inspect("camp-seats");
    app.lead_through("Start game 1");
    home.score_all();
    app.sees("All the results are typed.");
    app.next();
    app.sees("Moves to call out");
    assert_eq!(app.texts(".calls h4"), ["Blue ring", "Red ring"]);
    assert_eq!(app.texts(".calls .moves li").len(), 16);
    assert_eq!(home.json("show E")["settings"]["ties"], "fewest-moves");
    app.inspect("camp-calls");
}
