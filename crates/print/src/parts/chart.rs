//! The journeys chart: a line for each player, in the colour of the rules that they first learnt.

use tablehop_tournament::{JourneyChart, PathStop, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{self, FAINT, GREY},
    geometry::{Point, Rect},
    page::Page,
    printer::Printer,
    text::Style,
};

/// The share of a row's height that its lines take up.
const BAND: f32 = 0.7;
const LARGEST_EMBLEM: f32 = 16.0;
/// A narrower column has only its game's number above it.
const NARROWEST_NAMED_GAME: f32 = 48.0;

/// Draws the chart. Its right edge shows each table's players as the emblems of their first tables, so that it can be
/// read without colour.
pub(crate) fn draw_chart(printer: &mut Printer, page: &mut Page, mut rect: Rect, chart: &JourneyChart) {
    let JourneyChart { tables, paths, .. } = chart;
    let mut heading = rect.take_top(20.0);
    let rows = rect.grid(1, tables.len(), 0.0);
    let emblem_size = (rows[0].h * 0.8).min(LARGEST_EMBLEM);
    let most_lanes = paths.iter().flat_map(|path| &path.stops).map(|stop| stop.lanes).max().unwrap_or(0);
    heading.take_left(80.0);
    heading.w -= most_lanes as f32 * (emblem_size + 1.0);
    let games = heading.grid(printer.event.games_played().len(), 1, 0.0);
    for (game, cell) in (1..).zip(&games) {
        let name =
            if cell.w < NARROWEST_NAMED_GAME { game.to_string() } else { say!(printer.words, "game", game = game) };
        printer.label(page, *cell, &name, Style::plain(9.0).centred(), GREY);
    }
    let row_of = |table| rows[tables.iter().rev().position(|other| *other == table).unwrap_or(0)];
    for &table in tables {
        let mut row = row_of(table);
        page.underline(row, FAINT, 0.3);
        draw_emblem(printer, page, row.take_left(emblem_size + 6.0).middle(), emblem_size, table);
        printer.label(page, row.take_left(58.0), &printer.table_name(table), Style::plain(9.0), GREY);
    }

    let place = |stop: &PathStop| {
        let row = row_of(stop.table);
        let offset = 0.5 - (stop.lane as f32 + 0.5) / stop.lanes as f32;
        (games[stop.game as usize - 1].middle().0, row.middle().1 + offset * row.h * BAND)
    };
    let width = (rows[0].h * BAND / most_lanes as f32 * 0.55).min(1.8);
    for path in paths {
        let colour = design::table_colour(printer.look(), path.first_rules);
        for pair in path.stops.windows(2).filter(|pair| pair[0].game + 1 == pair[1].game) {
            page.s_curve(place(&pair[0]), place(&pair[1]), colour, width);
        }
        for stop in &path.stops {
            page.circle(place(stop), width, Some(colour), None);
        }
        if let Some(last) = path.stops.last().filter(|last| last.game as usize == games.len()) {
            let x = heading.right() + (last.lane as f32 + 0.5) * (emblem_size + 1.0);
            draw_emblem(printer, page, (x, row_of(last.table).middle().1), emblem_size, path.first_rules);
        }
    }
}

/// Draws a table's emblem in its own colour. In its ring's colour, all the chart's lines would be alike.
fn draw_emblem(printer: &Printer, page: &mut Page, at: Point, side: f32, table: TableNumber) {
    page.icon(at, side, design::emblem(printer.look(), table), design::table_colour(printer.look(), table));
}
