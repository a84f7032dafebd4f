//! The leader's report on a meeting, with its rules, its journeys and every result.

use chrono::NaiveDate;
use tablehop_tournament::{
    Alphabet, Event, Table,
    journeys::{self, Share},
};
use tablehop_wording::{Words, say};

use super::{
    key::add_rule_rows,
    summary::{actions, chart, hands, title_and_date, what_was_played},
};
use crate::{
    document::{paper, paragraphs, section},
    flow::Flow,
    page::Page,
    printer::Printer,
    text::Style,
};

const BODY_SIZE: f32 = 10.5;

pub(crate) fn pages(printer: &mut Printer, date: NaiveDate) -> Vec<Page> {
    let event = printer.event;
    let tables = event.tables_used();
    if tables.is_empty() {
        return Vec::new();
    }
    let words = printer.words.clone();
    let mut flow = paper::begin(printer, &say!(words, "report-title"), &title_and_date(printer, date));
    let totals = journeys::totals(event);
    let players = totals.players;
    let summary = what_was_played(&words, totals).unwrap_or_default();
    printer.section(&mut flow, &say!(words, "rules-title"), &summary, BODY_SIZE);
    add_rule_rows(printer, &mut flow, &tables, BODY_SIZE);
    flow.gap(14.0);
    let mut elements = chart(printer, totals, 28.0);
    if totals.moved.is_some() && players > 0 {
        elements.extend(section(say!(words, "newcomers-title"), paragraphs(&newcomers_text(event, &words))));
    }
    elements.extend(hands(event, &words));
    elements.extend(actions(event, &words));
    paper::add_elements(printer, &mut flow, &elements, BODY_SIZE);
    flow.gap(7.0);
    if players > 0 {
        add_results(printer, &mut flow);
    }
    flow.pages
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
        format!("{}: {}", say!(words, "newcomers-stayed"), describe(shares.hosts)),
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
