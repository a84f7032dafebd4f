//! The bell of the desktop app, where nobody has clicked and no timer runs.

use serde_json::json;

use crate::{
    phones_browser::{link, turn_phones_on},
    support::{computer::Computer, eventually, folder::Folder, page::Page, phone::Phone},
};

/// Stops every timer of the page for good, which is worse than any system treats a hidden window.
fn stop_timers(page: &Page) {
    let script = "for (let timer = setTimeout(() => {}); timer > 0; timer--) clearInterval(timer);
        window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0";
    page.js(script, json!([]));
}

fn seconds_to_bell(page: &Page) -> Option<f64> {
    page.js("return secondsToBell()", json!([])).as_f64()
}

#[test]
fn the_bell_is_set_after_a_restart_with_no_click_and_follows_a_phone_with_no_timer() {
    let computer = Computer::new(Folder::with_event(8, ""), "1400x900");
    let app = computer.launch(Some(&computer.home.event()));
    app.lead_through("Next: start the practice");
    app.wait_for("[name=clock-pause]");
    drop(app);

    let app = computer.launch(Some(&computer.home.event()));
    app.wait_for("[name=clock-pause]");
    app.run_script("bells.js", json!([]));
    // The computer has slept, and so the bell is set anew where the test can see it.
    let sleep = "const now = Date.now; Date.now = () => now() + 30_000";
    app.js(sleep, json!([]));
    app.wait_for_bell();
    app.wait_until_gone("[name=wake-bell]");

    turn_phones_on(&app);
    let leader = Phone::open(&link(&app, "leader"));
    leader.wait_for("[name=clock-add-minute]");
    stop_timers(&app);
    let before = seconds_to_bell(&app).unwrap();
    leader.click_on("[name=clock-add-minute]");
    let later = eventually("the bell is later", || seconds_to_bell(&app).filter(|seconds| *seconds > before));
    app.js("const now = Date.now; Date.now = () => now() + 120_000", json!([]));
    eventually("the bell makes up for more sleep", || seconds_to_bell(&app).filter(|seconds| *seconds < later - 119.0));
}
