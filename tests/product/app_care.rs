//! The real app, for a cub leader with seven children: some cannot read, one reads Ukrainian, and one goes home early.

use crate::support::{app::TAB, computer::Computer, eventually, folder::Folder, leading::Room, pdf};

#[test]
fn seven_cubs_get_their_own_questions_and_one_who_leaves_early_is_told_why() {
    let cubs = "First name,Age\nAda,8\nBo,8\nCy,9\nDi,9\nEd,8\nFay,10\nGus,9";
    let computer = Computer::new(Folder::with_roster(cubs, "--in-order"), "1400x900");
    let home = &computer.home;
    let app = computer.launch(Some(&home.event()));
    app.resize("Tablehop", 1024, 640);
    app.sees("7 players at 2 tables");
    app.click_on("[aria-label='Edit: Gus']");
    app.select("[name=reads]", "uk");
    app.inspect("person-language");
    app.click("Done");
    app.wait_for(".people .badge");
    app.click("Next: print");
    app.paste("[name=minutes]", "45");
    app.press(TAB);
    app.choose_under_more("pictures");
    app.sees("Page 1 of 7");
    app.inspect("print-pictures");
    app.select("[name=part]", "take-home");
    app.sees("Page 1 of 3");
    app.inspect("print-cubs");
    app.click("Print the kit");
    app.click("One side");
    let kit = pdf::pages(&eventually("the kit opens", || app.handed_over().pop())).concat();
    for words in ["Get ready", "Strongest suit", "Козир — бубни", "Timing for 45 minutes", "Which one word"]
    {
        assert!(kit.contains(words), "{words} in {kit}");
    }
    app.click("Back to the evening");
    app.lead_through("Next: end the practice");
    app.click_on("[name=more]");
    app.sees("0 of 5 rule sheets back");
    app.close_dialog();

    home.ok("score E --table 2 --total 5=15 6=8 7=4");
    app.sees("Undo: result");
    app.click("Somebody came or left");
    app.click("Ada");
    app.sees("Take Ada aside before they go");
    app.sees("you may tell your family");
    app.inspect("departure");
    app.set_room(Room::Mirrored);
    app.wait_until_gone(".departure");
    assert!(!app.text().contains("different"));
    app.set_room(Room::NoScreen);
    app.wait_for(".departure");
    app.click("Ada");
    eventually("she is back", || app.texts(".departure").is_empty().then_some(()));
    assert!(home.ok("leave E 2").1.contains("Nobody cheated"));
}
