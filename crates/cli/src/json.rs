//! The JSON of `show`. Scripts rely on it, so it is chosen from the app's view, which is free to change.

use serde_json::{Value, json};
use tablehop_host::LeaderView;

fn fields(value: impl serde::Serialize, names: &[&str]) -> Value {
    let mut whole = json!(value);
    names.iter().map(|&name| (name, whole[name].take())).collect()
}

pub fn show(view: &LeaderView) -> Value {
    const SEAT: [&str; 8] = ["id", "first", "last", "label", "rounds", "total", "place", "ranked"];
    const PERSON: [&str; 8] = ["id", "first", "last", "group", "age", "label", "presence", "played_before"];
    let tables = view.tables.iter().map(|table| {
        let [players, left] = [&table.players, &table.left].map(|seats| seats.iter().map(|seat| fields(seat, &SEAT)).collect::<Value>());
        json!({ "number": table.number, "rules": table.rules, "dealer": table.dealer, "players": players, "left": left })
    });
    json!({
        "card_game": view.card_game,
        "game": view.game,
        "stage": view.stage,
        "tables": tables.collect::<Value>(),
        "moves": view.moves,
        "transfers": view.transfers,
        "people": view.people.iter().map(|person| fields(person, &PERSON)).collect::<Value>(),
        "settings": fields(&view.settings, &["title", "troop", "language", "table_languages", "rounds", "ends"]),
    })
}
