//! The views as lines for a person to read. Scripts should use `--json`.

use serde_json::json;
use tablehop_host::{
    BoardView, LeaderView,
    print::rule_names,
    roster::Reading,
    tournament::{CardGame, Stage},
    wording::{File, Wording, Words},
};

pub fn words() -> Words {
    Wording::default().words("en", &[File::Board, File::Reveal, File::Leader, File::Messages, File::Secret])
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn rules(words: &Words, card_game: CardGame, table: u32, rules: impl serde::Serialize) -> String {
    let rules = rule_names(card_game).map(|id| words.with(id, &rules));
    format!("Table {table}: {}", rules.join(". "))
}

pub fn roster(reading: &Reading) -> String {
    let players = reading.players.iter().map(|p| format!("{:<20} {:<24} {}", p.first, p.last, p.group));
    lines(players) + &skipped(reading)
}

pub fn skipped(reading: &Reading) -> String {
    let words = words();
    let reason = |reason| words.coded("skipped", reason);
    lines(reading.skipped.iter().map(|row| format!("Skipped line {} ({}): {}", row.line, reason(row.reason), row.text)))
}

pub fn leader(view: &LeaderView) -> String {
    let words = words();
    let mut out = vec![format!("Game {}{}", view.game, if view.stage == Stage::Talk { ", finished" } else { "" })];
    for table in &view.tables {
        out.push(format!("\n{}", rules(&words, view.card_game, table.number, table.rules)));
        for seat in &table.players {
            let rounds: Vec<_> = seat.rounds.iter().map(|n| n.map_or("-".into(), |n| n.to_string())).collect();
            let deals = if table.dealer == Some(seat.id) { "deals" } else { "" };
            let result = match seat.place {
                Some(place) => format!("place {place}"),
                None if view.has_places => "place -".into(),
                None => format!("{}  = {:<2}", rounds.join(" "), seat.total),
            };
            out.push(format!("{:>5}  {:<20} {result}  {deals}", seat.id, seat.label));
        }
    }
    lines(out)
}

pub fn board(view: &BoardView) -> String {
    let words = words().preferring(view.card_game.variants());
    let mut out = vec![format!("{} · {}", words.get("card-game"), words.with("game", json!({ "game": view.game })))];
    for table in &view.tables {
        let dealer = table.dealer.as_deref().unwrap_or_default();
        out.push(format!("Table {}: {}. {dealer} deals.", table.number, table.players.join(", ")));
    }
    let revealed = view.talk.iter().flat_map(|talk| &talk.reveal).flat_map(|reveal| &reveal.tables);
    lines(out) + &moves(view) + &lines(revealed.map(|table| rules(&words, view.card_game, table.number, table.rules)))
}

pub fn moves(view: &BoardView) -> String {
    let tie = format!(", {}", words().get("board-tie"));
    lines(view.moves.iter().map(|step| {
        let direction = format!("{:?}", step.direction).to_lowercase();
        format!("{} → table {} ({direction}{})", step.label, step.to, if step.tie { &tie } else { "" })
    }))
}
