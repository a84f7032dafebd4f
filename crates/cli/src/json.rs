//! The JSON of `show`. Scripts rely on it, so it is chosen from the app's view, which is free to change.

use serde::Serialize;
use serde_json::{Value, json};
use tablehop_host::LeaderView;

/// An object with only the named fields of a value.
fn fields(value: impl Serialize, names: &[&str]) -> Value {
    let mut whole = json!(value);
    names.iter().map(|&name| (name, whole[name].take())).collect()
}

fn each(values: &[impl Serialize], names: &[&str]) -> Value {
    values.iter().map(|value| fields(value, names)).collect()
}

pub fn show(view: &LeaderView) -> Value {
    const SEAT: [&str; 8] = ["id", "first", "last", "label", "rounds", "total", "place", "ranked"];
    const PERSON: [&str; 9] = ["id", "first", "last", "group", "age", "label", "presence", "played_before", "stays"];
    const SETTINGS: [&str; 10] =
        ["title", "troop", "language", "table_languages", "rounds", "ends", "movers", "ties", "rings", "audience"];
    let tables = view.tables.iter().map(|table| {
        json!({
            "number": table.number,
            "ring": table.ring,
            "rules": table.rules,
            "dealer": table.dealer,
            "players": each(&table.players, &SEAT),
            "left": each(&table.left, &SEAT),
        })
    });
    json!({
        "card_game": view.card_game,
        "game": view.game,
        "self_moving": view.self_moving,
        "stage": view.stage,
        "tables": tables.collect::<Value>(),
        "moves": view.moves,
        "transfers": view.transfers,
        "people": each(&view.people, &PERSON),
        "settings": fields(&view.settings, &SETTINGS),
    })
}
