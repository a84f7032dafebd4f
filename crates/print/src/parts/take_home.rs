//! A slip that tells a child's family what the evening was. It has no name and no result, so it can be printed ahead.

use tablehop_wording::say;

use super::Printer;
use crate::{
    design::{self, BLACK, GREY},
    geometry::Rect,
    page::Page,
    text::Style,
};

const COLUMNS: usize = 2;
const ROWS: usize = 3;

impl Printer<'_> {
    /// The last page is filled up with spares.
    pub(crate) fn take_home_slips(&mut self) -> Vec<Page> {
        let slips = vec![(); self.event.people_planned().next_multiple_of(COLUMNS * ROWS)];
        self.cut_outs(&slips, (COLUMNS, ROWS), |printer, page, free, ()| printer.take_home_slip(page, free, 10.5))
    }

    pub(crate) fn own_take_home_slip(&mut self) -> Page {
        self.cut_outs(&[()], (1, 2), |printer, page, free, ()| printer.take_home_slip(page, free, 14.0)).remove(0)
    }

    fn take_home_slip(&mut self, page: &mut Page, mut free: Rect, size: f32) {
        self.label(
            page,
            free.take_top(size * 2.3),
            &say!(self.words, "take-home-title"),
            Style::bold(size * 1.6),
            design::colour("felt"),
        );
        self.label(page, free.take_top(size * 1.4), &self.occasion(), Style::plain(size * 0.9), GREY);
        self.label(
            page,
            free.take_bottom(size * 4.2),
            &say!(self.words, "take-home-may-tell"),
            Style::bold(size),
            BLACK,
        );
        self.label(page, free, &say!(self.words, "take-home"), Style::plain(size), BLACK);
    }
}
