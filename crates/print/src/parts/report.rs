//! The leader's report on a meeting, with its rules, its journeys and every result.

use chrono::NaiveDate;
use tablehop_tournament::{
    Alphabet, Guess, TableNumber,
    journeys::{self, Share, Totals},
};
use tablehop_wording::say;

use super::{
    chart::draw_chart,
    key::add_rule_rows,
    summary::{add_agreement, report_heading},
};
use crate::{flow::Flow, page::Page, printer::Printer, text::Style};

const BODY: f32 = 10.5;

pub(crate) fn report(printer: &mut Printer, date: NaiveDate) -> Vec<Page> {
    let event = printer.event;
    let tables = event.tables_used();
    if tables.is_empty() {
        return Vec::new();
    }
    let words = printer.words.clone();
    let mut flow = report_heading(printer, date);
    let totals = journeys::totals(event);
    let Totals { games, players, .. } = totals;
    let summary = match players {
        0 => String::new(),
        _ => say!(words, "report-summary", players = players, tables = totals.tables, games = games),
    };
    printer.section(&mut flow, &say!(words, "rules-title"), &summary, BODY);
    add_rule_rows(printer, &mut flow, &tables, BODY);
    flow.gap(14.0);
    if players > 0 {
        add_journeys(printer, &mut flow, &tables, totals);
    }
    if !event.talk.hands.is_empty() {
        let hands = |guess| format!("{}: {}", words.coded("guess", guess), event.talk.hands.get(&guess).unwrap_or(&0));
        printer.section(&mut flow, &say!(words, "guesses-title"), &Guess::ALL.map(hands).join("\n"), BODY);
    }
    add_agreement(printer, &mut flow, BODY);
    if players > 0 {
        add_results(printer, &mut flow);
    }
    flow.pages
}

/// The chart, and how newcomers did.
fn add_journeys(printer: &mut Printer, flow: &mut Flow, tables: &[TableNumber], Totals { moved, players, .. }: Totals) {
    let words = printer.words.clone();
    let height = (28.0 * tables.len() as f32 + 20.0).min(printer.area.h - 100.0);
    flow.need(height + 70.0);
    let about = format!(
        "{} {}",
        say!(words, "journeys-moved", moved = moved, players = players),
        say!(words, "journeys-legend")
    );
    printer.section(flow, &say!(words, "journeys-title"), &about, BODY);
    let (page, rect) = flow.place(height);
    draw_chart(printer, page, rect, tables);
    flow.gap(14.0);

    let shares = journeys::shares(printer.event);
    let line = |who: String, Share { tricks, results, even }| {
        format!("{who}: {}", say!(words, "newcomers-share", tricks = tricks, results = results, even = even.round()))
    };
    let lines =
        [line(say!(words, "newcomers-new"), shares.newcomers), line(say!(words, "newcomers-stayed"), shares.stayers)];
    let body = match shares.newcomers.results {
        0 => say!(words, "newcomers-none"),
        _ => {
            format!("{}\n{} {}", lines.join("\n"), say!(words, "newcomers-caution"), say!(words, "newcomers-left-out"))
        }
    };
    printer.section(flow, &say!(words, "newcomers-title"), &body, BODY);
}

fn add_results(printer: &mut Printer, flow: &mut Flow) {
    let event = printer.event;
    let alphabet = Alphabet::of(event);
    printer.section(flow, &say!(printer.words, "report-results"), "", BODY);
    for (number, game) in (1..).zip(event.games_played()) {
        for table in &game.tables {
            let place =
                format!("{} · {}", say!(printer.words, "game", game = number), printer.table_name(table.number));
            let entry = |id| match table.result(id) {
                Some(result) => format!("{}:\u{a0}{result}", printer.name(id)),
                None => printer.name(id),
            };
            let players = alphabet.sorted(table.seats_played().map(|seat| &event.players[&seat.player]));
            let mut line = players.iter().map(|player| entry(player.id)).collect::<Vec<_>>().join(", ");
            if !table.has_results() {
                line = format!("{line} ({})", say!(printer.words, "report-no-result"));
            } else if !table.is_complete(event.settings.rounds) {
                line = format!("{line} ({})", say!(printer.words, "report-cut-short"));
            }
            if table.has_off_sum(event.rounds()) {
                line = format!("{line} ({})", say!(printer.words, "report-sum-off"));
            }
            printer.row(flow, &[(&place, Style::bold(9.0), 0.24), (&line, Style::plain(9.0), 0.76)]);
        }
    }
}
