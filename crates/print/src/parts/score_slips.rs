//! A table's score slips. Their rows and columns are in the order of the app's grid.

use tablehop_tournament::{Alphabet, Stage, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{BLACK, GREY, SHADE},
    geometry::Rect,
    page::{Page, Stroke},
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

const GAMES: [u32; 6] = [1, 2, 3, 4, 5, 6];
const FEWEST_ROWS: usize = 7;
/// With more rounds, a column has room for only the round's number.
const MOST_NAMED_ROUNDS: u32 = 3;
const TOTAL_WIDTH: f32 = 38.0;
const GRID_LINE: Option<Stroke> = Some((GREY, 0.5));

pub(crate) fn page(printer: &mut Printer, table: TableNumber) -> Page {
    printer
        .pages_to_cut(&GAMES, (2, 3), |printer, page, free, &game| draw_slip(printer, page, free, table, game))
        .remove(0)
}

fn draw_slip(printer: &mut Printer, page: &mut Page, mut free: Rect, table: TableNumber, game: u32) {
    let title = format!("{} · {}", printer.table_name(table), say!(printer.words, "game", game = game));
    let mut top = free.take_top(26.0);
    free.take_top(3.0);
    printer.draw_emblem(page, top.take_left(26.0).middle(), 26.0, table);
    top.take_left(6.0);
    printer.label(page, top, &title, Style::bold(14.0), BLACK);

    let names = names_seated(printer, table, game);
    let headings = score_headings(printer);
    let column_width = if printer.event.is_by_the_clock() { 70.0 } else { 38.0 };
    let name_width = free.w - (headings.len() as f32 * column_width).min(free.w * 0.68);

    let head = free.take_top(26.0);
    page.frame(head, 0.0, Some(SHADE), None);
    let (name_cell, score_cells) = draw_row(page, head, name_width, headings.len());
    let name_heading =
        if names.is_empty() { say!(printer.words, "slip-name-order") } else { say!(printer.words, "slip-name") };
    let style = Style::plain(SMALLEST_TYPE);
    printer.label(page, beside_the_lines(name_cell), &name_heading, style, BLACK);
    for (cell, heading) in score_cells.into_iter().zip(&headings) {
        printer.label(page, cell, &heading.replace(' ', "\n"), style.centred(), BLACK);
    }

    for (index, row) in free.grid(1, FEWEST_ROWS.max(names.len()), 0.0).into_iter().enumerate() {
        let (name_cell, _) = draw_row(page, row, name_width, headings.len());
        if let Some(name) = names.get(index) {
            printer.name_label(page, beside_the_lines(name_cell), name, Style::plain(11.0), BLACK);
        }
    }
}

/// The part of a cell that keeps clear of the lines on its left and right.
fn beside_the_lines(cell: Rect) -> Rect {
    Rect::around(cell.middle(), cell.w - 5.0, cell.h)
}

/// Draws an empty row, and gives its cell for a name and its cells for scores.
fn draw_row(page: &mut Page, mut row: Rect, name_width: f32, scores: usize) -> (Rect, Vec<Rect>) {
    let name_cell = row.take_left(name_width);
    page.frame(name_cell, 0.0, None, GRID_LINE);
    // The last column's heading is always a word, so it keeps its width where the others are narrow.
    let last_width = (row.w / scores as f32).max(TOTAL_WIDTH);
    let mut score_cells = row.take_left(row.w - last_width).grid(scores - 1, 1, 0.0);
    score_cells.push(row);
    for &cell in &score_cells {
        page.frame(cell, 0.0, None, GRID_LINE);
    }
    (name_cell, score_cells)
}

fn score_headings(printer: &Printer) -> Vec<String> {
    let Printer { event, words, .. } = printer;
    let heading = |round: u32| {
        if event.rounds() > MOST_NAMED_ROUNDS { round.to_string() } else { say!(words, "slip-round", round = round) }
    };
    let mut headings: Vec<_> = (1..=event.rounds()).map(heading).collect();
    if event.is_by_the_clock() {
        headings.push(say!(words, "slip-tally"));
    }
    headings.push(say!(words, "slip-total"));
    headings
}

/// The names to fill in. A game that has not been seated yet has none.
fn names_seated(printer: &Printer, table: TableNumber, game: u32) -> Vec<String> {
    let event = printer.event;
    let seated = event.games.get(game as usize - 1).filter(|_| event.stage < Stage::Talk);
    let Some(table) = seated.and_then(|game| game.table(table)) else { return Vec::new() };
    Alphabet::of(event).listed_seats(event, table).iter().map(|seat| printer.name(seat.player)).collect()
}
