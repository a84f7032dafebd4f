//! A slip that tells a child's family what the evening was. It has no name and no result, so it can be printed ahead.

use tablehop_wording::say;

use crate::{
    design::{self, BLACK, GREY},
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

const COLUMNS: usize = 2;
const ROWS: usize = 3;

/// The last page is filled up with spares.
pub(crate) fn take_home_slips(printer: &mut Printer) -> Vec<Page> {
    let slips = vec![(); printer.event.people_planned().next_multiple_of(COLUMNS * ROWS)];
    printer.cut_outs(&slips, (COLUMNS, ROWS), |printer, page, free, ()| draw_slip(printer, page, free, 10.5))
}

pub(crate) fn own_take_home_slip(printer: &mut Printer) -> Page {
    printer.cut_outs(&[()], (1, 2), |printer, page, free, ()| draw_slip(printer, page, free, 14.0)).remove(0)
}

fn draw_slip(printer: &mut Printer, page: &mut Page, mut free: Rect, size: f32) {
    printer.label(
        page,
        free.take_top(size * 2.3),
        &say!(printer.words, "take-home-title"),
        Style::bold(size * 1.6),
        design::colour("felt"),
    );
    printer.label(page, free.take_top(size * 1.4), &printer.occasion(), Style::plain(size * 0.9), GREY);
    printer.label(
        page,
        free.take_bottom(size * 4.2),
        &say!(printer.words, "take-home-may-tell"),
        Style::bold(size),
        BLACK,
    );
    printer.label(page, free, &say!(printer.words, "take-home"), Style::plain(size), BLACK);
}
