//! The guide's two pictures: the room, and who moves.

use std::f32::consts::TAU;

use tablehop_tournament::{Ends, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{BLACK, FAINT, GREY, WHITE},
    geometry::{Point, Rect},
    page::Page,
    parts::symbols::{person, symbol_at},
    printer::Printer,
    text::Style,
};

/// The most tables that the picture of the room has. Of a larger room it shows the first tables and the last one.
const MOST_TABLES: usize = 12;

/// Draws the tables in the order of the board's map, which is clockwise from the top left.
pub(super) fn draw_room(printer: &mut Printer, page: &mut Page, rect: Rect) {
    let mut tables: Vec<Option<TableNumber>> = printer.event.tables_planned().into_iter().map(Some).collect();
    if tables.len() > MOST_TABLES {
        tables.splice(MOST_TABLES - 2..tables.len() - 1, [None]);
    }
    let columns = if tables.len() == 2 { 2 } else { tables.len().div_ceil(2) };
    let (top, bottom) = tables.split_at(columns);
    let radius = (rect.w / columns as f32 * 0.33).min(rect.h * 0.185);
    let rows = rect.grid(1, if bottom.is_empty() { 1 } else { 2 }, 0.0);
    let mut centres: Vec<Point> = rows[0].grid(top.len(), 1, 0.0).into_iter().map(Rect::middle).collect();
    if let Some(row) = rows.get(1) {
        centres.extend(row.grid(bottom.len(), 1, 0.0).into_iter().rev().map(Rect::middle));
    }

    // In a circle, the path goes on from the last table to the first.
    let closing = centres.first().filter(|_| printer.event.settings.ends == Ends::Circle);
    for (from, to) in centres.iter().zip(centres.iter().skip(1).chain(closing)) {
        page.dotted_line(*from, *to, GREY);
    }
    for (table, centre) in tables.into_iter().zip(centres) {
        match table {
            Some(table) => draw_table(printer, page, centre, radius, table),
            None => {
                page.circle(centre, radius, Some(WHITE), None);
                symbol_at(printer, page, centre, "…", radius, BLACK);
            }
        }
    }
}

/// Draws a table from above, with its chairs.
fn draw_table(printer: &mut Printer, page: &mut Page, (x, y): Point, radius: f32, table: TableNumber) {
    let (emblem, colour) = printer.table_identity(table);
    for chair in 0..4 {
        let (sine, cosine) = ((chair as f32 + 0.5) * TAU / 4.0).sin_cos();
        page.circle((x + cosine * radius * 1.2, y + sine * radius * 1.2), radius * 0.24, Some(FAINT), None);
    }
    page.circle((x, y), radius, Some(WHITE), Some((colour, 1.4)));
    page.icon((x, y - radius * 0.3), radius, emblem, colour);
    symbol_at(printer, page, (x, y + radius * 0.5), &table.to_string(), radius * 0.62, BLACK);
}

/// Draws a worked example: four results at table 2, and where the best and the worst of them go.
pub(super) fn draw_rotation(printer: &mut Printer, page: &mut Page, rect: Rect) {
    let (x, _) = rect.middle();
    let row = rect.y + 66.0;
    let results = if printer.event.card_game().has_places() { [4, 3, 2, 1] } else { [2, 4, 6, 9] };
    for (position, result) in results.into_iter().enumerate() {
        let is_mover = position == 0 || position == 3;
        let colour = if is_mover { BLACK } else { GREY };
        let across = x + (position as f32 - 1.5) * 25.0;
        person(page, (across, rect.y + 32.0), 19.0, if is_mover { BLACK } else { FAINT });
        symbol_at(printer, page, (across, rect.y + 12.0), &result.to_string(), 12.0, colour);
    }
    draw_table(printer, page, (x, row + 6.0), 22.0, TableNumber(2));
    let sides = [(-1.0, 1, say!(printer.words, "guide-worst")), (1.0, 3, say!(printer.words, "guide-best"))];
    for (side, table, caption) in sides {
        draw_table(printer, page, (x + side * 116.0, row + 6.0), 22.0, TableNumber(table));
        page.arrow((x + side * 50.0, rect.y + 36.0), (x + side * 90.0, row - 6.0), 1.6);
        let place = Rect::around((x + side * 99.0, rect.y + 22.0), 92.0, 28.0);
        printer.label(page, place, &caption, Style::bold(10.0).centred(), BLACK);
    }
}
