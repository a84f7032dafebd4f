//! A card for each player to take away. It shows where they went and the rules that they met, and no scores.

use tablehop_tournament::{
    Alphabet, TableNumber,
    journeys::{self, Stop},
};
use tablehop_wording::say;

use super::key::rules_to_show;
use crate::{
    design::{BLACK, FAINT, GREY},
    page::Page,
    printer::Printer,
    text::Style,
};

pub(crate) fn pages(printer: &mut Printer) -> Vec<Page> {
    let event = printer.event;
    if journeys::totals(event).moved.is_none() {
        return Vec::new();
    }
    let journeys = journeys::journeys(event);
    let tables = event.tables_used();
    let players = Alphabet::of(event).sorted(journeys.keys().map(|id| &event.players[id]));
    printer.pages_to_cut(&players, (2, 3), |printer, page, mut free, player| {
        printer.label(page, free.take_top(14.0), &say!(printer.words, "journey-title"), Style::plain(9.5), GREY);
        printer.label(page, free.take_top(30.0), &printer.name(player.id), Style::bold(20.0), BLACK);
        page.underline(free.take_bottom(24.0), FAINT, 0.6);
        printer.label(page, free.take_bottom(16.0), &say!(printer.words, "journey-pledge"), Style::bold(9.5), BLACK);
        let stops = &journeys[&player.id];
        for (mut rect, stop) in free.grid(1, stops.len().max(4), 0.0).into_iter().zip(stops) {
            let side = rect.h.min(26.0);
            printer.draw_emblem(page, rect.take_left(side).middle(), side * 0.85, stop.table);
            rect.take_left(5.0);
            printer.label(page, rect, &describe(printer, stop, &tables), Style::plain(9.5), BLACK);
        }
    })
}

fn describe(printer: &Printer, stop: &Stop, tables: &[TableNumber]) -> String {
    if !printer.event.sheet_was_read(stop.table) {
        return format!("{} · {}", say!(printer.words, "game", game = stop.game), printer.table_name(stop.table));
    }
    let rules = format!("\n{}", rules_to_show(printer, stop.table, tables).join(" · "));
    say!(printer.words, "journey-stop", game = stop.game, table = stop.table, rules = rules)
}
