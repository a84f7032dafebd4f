//! A roster on its way into the real app: shown, questioned and put right.

use serde_json::json;

use crate::support::{app::App, computer::Computer, eventually, folder::Folder, leading::Room, names, repository};

fn at_the_names(computer: &Computer) -> App<'_> {
    let app = computer.launch(None);
    app.resize("Tablehop", 1024, 640);
    app.new_event(Room::NoScreen);
    app
}

/// Types over one field of a roster's row, and leaves it.
fn retype(app: &App, field: &str, text: &str) {
    app.paste(field, text);
    app.js("document.activeElement.blur()", json!([]));
}

#[track_caller]
fn shows(app: &App, selector: &str, wanted: &[&str]) {
    eventually(&format!("{selector} shows {wanted:?}"), || (app.texts(selector) == wanted).then_some(()));
}

#[test]
fn a_typed_list_is_in_view_as_it_will_be_used_and_is_mended_there() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = at_the_names(&computer);
    app.paste("#names", "Eze Tendai\nOkoro Zuberi\nDoe Pat\nMbeki Thabo");
    app.sees("4 players found");
    app.click_on("[name=swap-read]");
    shows(&app, "input.first", &["Tendai", "Zuberi", "Pat", "Thabo"]);
    retype(&app, "[data-line='2'] .last", "Okoro-Hale");
    retype(&app, "[data-line='2'] .group", "Owls");
    app.click_on("[data-line='3'] [name=nothing]");
    app.sees("line 3: left out by you");
    app.click_on("[name=add-person]");
    app.wait_for("[data-line='0'] .first:focus");
    app.inspect("roster-typed");
    // What is still being typed when Add is pressed counts too.
    app.paste("[data-line='0'] .first", "Kit");
    app.click_on("[name=add]");
    shows(&app, ".people bdi", &["Kit", "Tendai Eze", "Thabo Mbeki", "Zuberi Okoro-Hale"]);
    app.sees("Zuberi Okoro-Hale Owls");

    app.click_on("[name=swap-listed]");
    shows(&app, ".people bdi", &["Eze Tendai", "Kit", "Mbeki Thabo", "Okoro-Hale Zuberi"]);
}

#[test]
fn each_doubt_leads_to_its_rows_and_is_settled_with_one_press() {
    let computer = Computer::new(Folder::new(), "1400x900");
    let app = at_the_names(&computer);
    app.paste("#names", "Lynx\nAda\nWen\n\nZulu\nOmar\nLucy");
    app.click("Add");
    app.sees("Which is right?");
    app.inspect("roster-choice");
    app.click_on("[name=reading]:not(:checked)");
    shows(&app, "dialog input.group", &["Lynx", "Lynx", "Zulu", "Zulu"]);
    app.click("Cancel");

    app.paste("#names", &format!("Mary Ann Smith\n{}\nJose Nunez\nJohn Paul Doe\nAbsent: Ruby", names(23)));
    app.click("Add");
    let is_in_view = |line: u32| {
        let script = "const row = document.querySelector(`dialog [data-line='${arguments[0]}']`);
            const { top, bottom } = row.getBoundingClientRect();
            return row.contains(document.elementFromPoint(innerWidth / 2, (top + bottom) / 2))";
        app.js(script, json!([line])) == true
    };
    app.sees("José Núñez / Jose Nunez");
    assert!(!is_in_view(27));
    app.click_on("[data-doubt=not-coming] [name=show]");
    app.wait_for("[data-line='27']:focus");
    assert!(is_in_view(27));
    app.inspect("roster-doubted");
    for line in [8, 25] {
        app.click_on("[data-doubt=twice] [name=show]");
        app.wait_for(&format!("[data-line='{line}']:focus"));
    }
    app.paste("[data-line='2'] .first", "Oops");
    app.computer.x("xdotool", &["key", "Escape"]).unwrap();
    shows(&app, "dialog [data-line='2'] .first", &["Ada"]);
    app.click_on("[data-line='1'] [name=two-first-names]");
    for doubt in ["twice", "not-coming", "split"] {
        app.click_on(&format!("[data-doubt={doubt}] [name=remedy]"));
        app.wait_until_gone(&format!("[data-doubt={doubt}]"));
    }
    shows(&app, "dialog :is([data-line='1'], [data-line='26']) input.first", &["Mary Ann", "John Paul"]);
    app.click("Add 26 players");
    app.sees("Here: 26 of 26");

    computer.home.write("dos.txt", b"Ana Ca\xa4umil\nLucia Bell");
    app.click("Open a roster file");
    computer.choose("Open File", &computer.home.path("dos.txt"));
    app.sees("These look garbled");
    app.inspect("roster-garbled");
    app.click("Cañumil");
    shows(&app, "dialog input.last", &["Cañumil", "Bell"]);
    app.click("Cancel");

    app.click("Open a roster file");
    computer.choose("Open File", &repository().join("crates/roster/tests/from-systems/hidden-rows.xlsx"));
    app.sees("the spreadsheet hides them: Ollie Jessop, Rafi Mansoor");
    app.inspect("roster-hidden");
    app.click("Let them play");
    app.click("Add 7 players");
    app.sees("Here: 33 of 33");
}

#[test]
fn the_leader_is_asked_about_a_name_that_is_like_one_on_the_list() {
    let computer = Computer::new(Folder::with_roster(&format!("{}\nFatima Noor", names(8)), ""), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.resize("Tablehop", 1024, 640);
    app.paste("#names", "Fatma Noor\nJose Nunez\nAda Okafor\nNia Long");
    app.click("Add");
    app.sees("Fatma Noor / Fatima Noor");
    app.sees("Add 2 players");
    app.inspect("roster-lookalikes");
    app.click("They are the same people");
    app.click("Add 1 player");
    app.sees("Here: 10 of 10");

    app.paste("#names", "Fatma");
    app.click("Add");
    app.click("Yes, Fatima Noor is here already");
    shows(&app, "#names", &[""]);
    app.sees("Here: 10 of 10");

    app.click_on("[aria-label='Edit: Nia Long']");
    app.paste("[name=first]", "Jose");
    app.paste("[name=last]", "Nunez");
    app.click("Done");
    app.sees("Already on the list: José Núñez.");
    app.inspect("person-twice");
    app.click("Done");
    app.sees("Jose (2)");

    app.paste("#names", "Bo\nCy");
    app.click("Add");
    app.sees("Here: 12 of 12");
    app.paste("#names", "Bo\nDi");
    app.click("Add");
    app.sees("are not added again: Bo.");
    app.click_on("[data-doubt=namesakes] [name=remedy]");
    app.click("Add 2 players");
    app.sees("Bo (2)");
}
