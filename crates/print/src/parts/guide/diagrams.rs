//! The guide's pictures: the room, and who moves.

use std::f32::consts::TAU;

use tablehop_tournament::{Ends, Ring, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{self, BLACK, FAINT, GREY, WHITE},
    flow::Flow,
    geometry::{Point, Rect},
    page::Page,
    parts::symbols::{person, symbol_at},
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

/// The most tables that are drawn as two rows on half a page's width, and the height that those take.
pub(super) const MOST_TABLES_IN_A_LOOP: usize = 12;
pub(super) const LOOP_HEIGHT: f32 = 88.0;
/// How many tables stand in a row across the whole page, and the height of that row.
const TABLES_IN_A_ROW: usize = 14;
const ROW_HEIGHT: f32 = 36.0;

/// Draws a few tables in the order of the board's map, which is clockwise from the top left.
pub(super) fn draw_loop(printer: &mut Printer, page: &mut Page, rect: Rect, tables: &[TableNumber]) {
    let columns = if tables.len() == 2 { 2 } else { tables.len().div_ceil(2) };
    draw_rows(printer, page, rect, tables, columns);
}

/// Adds every table of a large room: small rings two abreast, or else each ring across the page.
pub(super) fn add_large_map(printer: &mut Printer, flow: &mut Flow, rings: &[Ring], size: f32) {
    let are_loops = rings.iter().all(|ring| ring.tables.len() <= MOST_TABLES_IN_A_LOOP);
    let abreast = if are_loops { 2 } else { 1 };
    let name_height = if printer.rings.are_several() { size * 1.6 } else { 0.0 };
    for row in rings.chunks(abreast) {
        let rows = row[0].tables.len().div_ceil(TABLES_IN_A_ROW).max(2);
        let (page, rect) = flow.place(name_height + rows as f32 * ROW_HEIGHT + size * 0.4);
        for (ring, mut cell) in row.iter().zip(rect.grid(abreast, 1, 14.0)) {
            if printer.rings.are_several() {
                let colour = design::ring_colour(printer.look(), ring.number);
                printer.label(
                    page,
                    cell.take_top(name_height),
                    &printer.ring_name(ring.number),
                    Style::bold(size),
                    colour,
                );
            }
            draw_rows(printer, page, cell, &ring.tables, ring.tables.len().div_ceil(rows));
        }
    }
}

/// Draws the tables along a dotted path, which turns at the end of each row.
fn draw_rows(printer: &mut Printer, page: &mut Page, rect: Rect, tables: &[TableNumber], columns: usize) {
    let rows = rect.grid(1, tables.len().div_ceil(columns), 0.0);
    let radius = (rect.w / columns as f32 * 0.37).min(rows[0].h * 0.38).min(20.0);
    let mut centres: Vec<Point> = Vec::new();
    for (position, (row, in_row)) in rows.iter().zip(tables.chunks(columns)).enumerate() {
        let mut cells = row.grid(in_row.len(), 1, 0.0);
        if position % 2 == 1 {
            cells.reverse();
        }
        centres.extend(cells.into_iter().map(Rect::middle));
    }
    // In a circle, the path goes on from the last table to the first. With more rows it would cross the others.
    let closing = centres.first().filter(|_| printer.event.settings.ends == Ends::Circle && rows.len() <= 2);
    for (from, to) in centres.iter().zip(centres.iter().skip(1).chain(closing)) {
        page.dotted_line(*from, *to, GREY);
    }
    for (&table, centre) in tables.iter().zip(centres) {
        draw_table(printer, page, centre, radius, table);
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
    page.icon((x, y - radius * 0.36), radius * 0.95, emblem, colour);
    symbol_at(printer, page, (x, y + radius * 0.44), &table.to_string(), (radius * 0.62).max(SMALLEST_TYPE), BLACK);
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
