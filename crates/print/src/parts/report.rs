//! The leader's report on a meeting, with its rules, its journeys and every result.

use chrono::NaiveDate;
use tablehop_tournament::{
    Alphabet, Event, Guess, Table, TableNumber,
    journeys::{self, Share},
};
use tablehop_wording::{Words, say};

use super::{
    chart::draw_chart,
    key::add_rule_rows,
    summary::{add_agreement, report_heading, what_was_played},
};
use crate::{flow::Flow, page::Page, printer::Printer, text::Style};

const BODY_SIZE: f32 = 10.5;

pub(crate) fn pages(printer: &mut Printer, date: NaiveDate) -> Vec<Page> {
    let event = printer.event;
    let tables = event.tables_used();
    if tables.is_empty() {
        return Vec::new();
    }
    let words = printer.words.clone();
    let mut flow = report_heading(printer, date);
    let totals = journeys::totals(event);
    let players = totals.players;
    let summary = what_was_played(&words, totals).unwrap_or_default();
    printer.section(&mut flow, &say!(words, "rules-title"), &summary, BODY_SIZE);
    add_rule_rows(printer, &mut flow, &tables, BODY_SIZE);
    flow.gap(14.0);
    if let Some(moved) = totals.moved.filter(|_| players > 0) {
        add_journeys(printer, &mut flow, &tables, moved, players);
        printer.section(&mut flow, &say!(words, "newcomers-title"), &newcomers_text(event, &words), BODY_SIZE);
    }
    if !event.talk.hands.is_empty() {
        let hands = |guess| format!("{}: {}", words.coded("guess", guess), event.talk.hands.get(&guess).unwrap_or(&0));
        printer.section(&mut flow, &say!(words, "guesses-title"), &Guess::ALL.map(hands).join("\n"), BODY_SIZE);
    }
    add_agreement(printer, &mut flow, BODY_SIZE);
    if players > 0 {
        add_results(printer, &mut flow);
    }
    flow.pages
}

fn add_journeys(printer: &mut Printer, flow: &mut Flow, tables: &[TableNumber], moved: usize, players: usize) {
    let height = (28.0 * tables.len() as f32 + 20.0).min(printer.area.h - 100.0);
    flow.need(height + 70.0);
    let moved = say!(printer.words, "journeys-moved", moved = moved, players = players);
    let legend = say!(printer.words, "journeys-legend");
    printer.section(flow, &say!(printer.words, "journeys-title"), &format!("{moved} {legend}"), BODY_SIZE);
    let (page, rect) = flow.place(height);
    draw_chart(printer, page, rect, tables);
    flow.gap(14.0);
}

/// Compares how newcomers to a table did with how those who stayed did.
fn newcomers_text(event: &Event, words: &Words) -> String {
    let shares = journeys::shares(event);
    if shares.newcomers.results == 0 {
        return say!(words, "newcomers-none");
    }
    let describe = |Share { tricks, results, even }| {
        say!(words, "newcomers-share", tricks = tricks, results = results, even = even.round())
    };
    let lines = [
        format!("{}: {}", say!(words, "newcomers-new"), describe(shares.newcomers)),
        format!("{}: {}", say!(words, "newcomers-stayed"), describe(shares.stayers)),
        format!("{} {}", say!(words, "newcomers-caution"), say!(words, "newcomers-left-out")),
    ];
    lines.join("\n")
}

fn add_results(printer: &mut Printer, flow: &mut Flow) {
    let alphabet = Alphabet::of(printer.event);
    printer.section(flow, &say!(printer.words, "report-results"), "", BODY_SIZE);
    for (number, game) in (1..).zip(printer.event.games_played()).filter(|(_, game)| !game.is_unnamed()) {
        let game_name = say!(printer.words, "game", game = number);
        for table in &game.tables {
            let place = format!("{game_name} · {}", printer.table_name(table.number));
            let results = results_text(printer, &alphabet, table);
            printer.row(flow, &[(&place, Style::bold(9.0), 0.24), (&results, Style::plain(9.0), 0.76)]);
        }
    }
}

/// Lists a table's players with their results, and notes anything that is amiss with them.
fn results_text(printer: &Printer, alphabet: &Alphabet, table: &Table) -> String {
    let Printer { event, words, .. } = printer;
    let entry = |id| match table.result(id) {
        Some(result) => format!("{}:\u{a0}{result}", printer.name(id)),
        None => printer.name(id),
    };
    let players = alphabet.sorted(table.seats_played().map(|seat| &event.players[&seat.player]));
    let mut text = players.iter().map(|player| entry(player.id)).collect::<Vec<_>>().join(", ");
    if !table.has_results() {
        text += &format!(" ({})", say!(words, "report-no-result"));
    } else if !table.is_complete(event.settings.rounds) {
        text += &format!(" ({})", say!(words, "report-cut-short"));
    }
    if table.has_off_sum(event.rounds()) {
        text += &format!(" ({})", say!(words, "report-sum-off"));
    }
    text
}
