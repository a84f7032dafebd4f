//! The views as lines for a person to read. Scripts should use `--json`.

use serde::Serialize;
use tablehop_games::Rules;
use tablehop_host::{BoardTable, BoardView, LeaderView};
use tablehop_print::rules_in_brief;
use tablehop_tournament::{Event, RingNumber, Stage, TableNumber, rotation::Ways};
use tablehop_wording::{File, Wording, Words, isolate, say};

use crate::args::name_of;

pub fn words() -> Words {
    Wording::default().words("en", &[File::Board, File::Reveal, File::Leader, File::Messages, File::Secret])
}

pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

pub fn as_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("views are plain data") + "\n"
}

fn rules(words: &Words, table: TableNumber, rules: Option<Rules>) -> String {
    let brief = rules.map(|rules| rules_in_brief(words, rules).join(". "));
    format!("Table {table}: {}", brief.unwrap_or_default())
}

pub fn padded(name: &str, width: usize) -> String {
    isolate(name) + &" ".repeat(width.saturating_sub(name.chars().count()))
}

pub fn leader(view: &LeaderView) -> String {
    let words = words();
    let mut out = vec![format!("Game {}{}", view.game, if view.stage == Stage::Talk { ", finished" } else { "" })];
    let has_rings = view.tables.iter().any(|table| table.ring != RingNumber(1));
    for (position, table) in view.tables.iter().enumerate() {
        if has_rings && view.tables[..position].last().is_none_or(|before| before.ring != table.ring) {
            out.push(format!("\n{}", say!(words, "ring", ring = table.ring)));
        }
        out.push(format!("\n{}", rules(&words, table.number, table.rules)));
        let mut seats: Vec<_> = table.players.iter().collect();
        seats.sort_by_key(|seat| seat.seat);
        for seat in seats {
            let rounds: Vec<_> = seat.rounds.iter().map(|n| n.map_or("-".into(), |n| n.to_string())).collect();
            let deals = if table.dealer == Some(seat.id) { "deals" } else { "" };
            let is_stayer = view.people.iter().any(|person| person.id == seat.id && person.stays == Some(true));
            let stays = if is_stayer { " stays" } else { "" };
            let result = match seat.place {
                Some(place) => format!("place {place}"),
                None if view.has_places => "place -".into(),
                None => format!("{}  = {:<2}", rounds.join(" "), seat.total),
            };
            out.push(format!("{:>5}  {} {result}  {deals}{stays}", seat.id, padded(&seat.label, 20)));
        }
    }
    lines(out)
}

pub fn board(view: &BoardView, event: &Event) -> String {
    let words = words().preferring(&event.variants());
    let title = format!("{} · {}\n", say!(words, "card-game"), say!(words, "game", game = view.game));
    let revealed = view.talk.iter().flat_map(|talk| &talk.reveal).flat_map(|reveal| &reveal.tables);
    let room = ring_by_ring(&words, view, |ring| tables(ring) + &moves(&words, view, ring));
    title + &room + &lines(revealed.map(|table| rules(&words, table.number, Some(table.rules))))
}

/// All that is called out after a rotation.
pub fn rotation(view: &BoardView, event: &Event) -> String {
    let words = words().preferring(&event.variants());
    ring_by_ring(&words, view, |ring| moves(&words, view, ring) + &tables(ring))
}

/// Joins the text for each ring's tables. Where there are several rings, each has its name above it.
fn ring_by_ring(words: &Words, view: &BoardView, text_for: impl Fn(&[BoardTable]) -> String) -> String {
    let rings: Vec<&[BoardTable]> = view.tables.chunk_by(|a, b| a.ring == b.ring).collect();
    if rings.len() < 2 {
        return text_for(&view.tables);
    }
    rings.iter().map(|ring| format!("\n{}\n{}", say!(words, "ring", ring = ring[0].ring), text_for(ring))).collect()
}

fn tables(ring: &[BoardTable]) -> String {
    let seated = ring.iter().filter(|table| !table.players.is_empty());
    lines(seated.map(|table| {
        let names: Vec<String> = table.players.iter().map(|name| isolate(name)).collect();
        let stop = if table.players.last().is_some_and(|name| name.ends_with('.')) { "" } else { "." };
        let dealer = isolate(table.dealer.as_deref().unwrap_or_default());
        format!("Table {}: {}{stop} {dealer} deals.", table.number, names.join(", "))
    }))
}

/// The moves that end at one of a ring's tables.
fn moves(words: &Words, view: &BoardView, ring: &[BoardTable]) -> String {
    let is_in_ring = |number: TableNumber| ring.iter().any(|table| table.number == number);
    let mut out = Vec::new();
    for step in view.moves.iter().filter(|step| is_in_ring(step.to)) {
        let tie = if step.tie { format!(", {}", say!(words, "board-tie")) } else { String::new() };
        let reason = if step.by_result { format!("({}{tie})", name_of(step.direction)) } else { String::new() };
        out.push(format!("{} → table {} {reason}", isolate(&step.label), step.to));
    }
    for place in view.joining.iter().filter(|place| is_in_ring(place.table)) {
        out.push(format!("{} → table {} (joining)", isolate(&place.label), place.table));
    }
    let way = |to: Option<TableNumber>| to.map_or("stays".into(), |table| format!("→ table {table}"));
    let ways = view.ways.iter().flatten().filter(|ways| view.talk.is_none() && is_in_ring(ways.table));
    for Ways { table, up, down } in ways {
        out.push(format!("Table {table}: best {}, worst {}", way(*up), way(*down)));
    }
    if out.is_empty() && view.ways.is_none() && view.game > 1 {
        out.push(say!(words, "board-nobody-moves"));
    }
    lines(out)
}
