//! The real app, when those who come are not those who were printed.

use crate::support::{app::ENTER, computer::Computer, eventually, folder::Folder, leading::Room};

#[test]
fn the_leader_is_asked_before_paper_goes_wrong_and_an_absent_child_is_not_added_twice() {
    let computer = Computer::new(Folder::with_event(17, "--in-order"), "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.lead_through("Next: print");
    for words in ["More", "What goes into the kit", "Name tags", "Seating list", "Print the kit", "One side"] {
        app.click(words);
    }
    app.sees("The file is saved");
    app.click("Back to the evening");
    app.click_on("[name=back]");

    app.click("João Pires");
    app.sees("The name tag of Mary");
    app.click("Cancel");
    eventually("he is ticked again", || app.texts(".people input:not(:checked)").is_empty().then_some(()));
    app.click("João Pires");
    app.sees("nobody changes tables");
    app.click("Keep the printed seats");
    app.sees("16 players at 4 tables");
    app.click("José Núñez");
    app.sees("4 players would sit at another table");
    app.inspect("paper-question");
    app.click("Do the same until I print again");
    app.click("Keep the printed seats");
    app.sees("15 players at 4 tables");
    app.click("Priya Raman");
    app.sees("14 players at 4 tables");
    assert_eq!(home.seated(), [vec![1, 2, 3, 4], vec![8, 9, 5], vec![11, 12, 13], vec![14, 15, 16, 17]]);
    app.sees("These printed pages are now wrong");
    app.inspect("paper-outdated");

    app.lead_through("Start game 1");
    app.click("Somebody came or left");
    app.paste("#names", "jo");
    app.press(ENTER);
    app.sees("João Pires has come");
    app.inspect("absent");
    app.click("José Núñez has come");
    app.sees("José joins table 2 from the next game");
    app.paste("#names", "Priya Shah");
    app.press(ENTER);
    app.click("No, add somebody else");
    app.sees("Here: 16 of 18");

    app.click("Back to the evening");
    app.click("Next: who moves");
    app.sees("Nobody will move");
    app.click("Go on: who moves");
    app.sees("Start game 2");
    let calls = app.texts(".calls").concat();
    assert!(calls.contains("José → table 2") && calls.contains("deals): José, Kit, Mary, Zoë"), "{calls}");
    app.inspect("calls");
    app.next();
    app.wait_for("input.cell:focus");
    assert_eq!(app.texts("#table-2 .name bdi"), ["José", "Kit", "Mary", "Zoë"]);
    for (room, hints) in [(Room::NoScreen, 1), (Room::Mirrored, 0)] {
        app.set_room(room);
        app.click_on("[name=more]");
        app.sees("Play one more game");
        assert_eq!(app.texts(".reach").len(), hints);
        app.close_dialog();
    }
}
