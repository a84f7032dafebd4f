//! A slip that tells a child's family what the evening was. It has no name and no result, so it can be printed ahead.

use tablehop_wording::say;

use crate::{
    design::{BLACK, GREY},
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

const COLUMNS: usize = 2;
const ROWS: usize = 3;

/// Makes a slip for everybody who is expected, and fills up the last page with spares.
pub(crate) fn slips(printer: &mut Printer) -> Vec<Page> {
    let slips = vec![(); printer.event.people_planned().next_multiple_of(COLUMNS * ROWS)];
    printer.pages_to_cut(&slips, (COLUMNS, ROWS), |printer, page, free, ()| draw_slip(printer, page, free, 10.5))
}

pub(crate) fn own_copy(printer: &mut Printer) -> Page {
    printer.pages_to_cut(&[()], (1, 2), |printer, page, free, ()| draw_slip(printer, page, free, 14.0)).remove(0)
}

fn draw_slip(printer: &mut Printer, page: &mut Page, mut free: Rect, size: f32) {
    let title = say!(printer.words, "take-home-title");
    printer.label(page, free.take_top(size * 2.3), &title, Style::bold(size * 1.6), printer.colour("felt"));
    printer.name_label(page, free.take_top(size * 1.4), &printer.title_and_troop(), Style::plain(size * 0.9), GREY);
    let may_tell = say!(printer.words, "take-home-may-tell", audience = printer.event.settings.audience);
    printer.label(page, free.take_bottom(size * 4.2), &may_tell, Style::bold(size), BLACK);
    printer.label(page, free, &say!(printer.words, "take-home"), Style::plain(size), BLACK);
}
