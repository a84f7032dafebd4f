//! The page that adults take away: what happened, how it bears on work, and room for their own next step.

use tablehop_wording::say;

use crate::{
    design::{BLACK, FAINT, GREY},
    flow::Flow,
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

const BODY_SIZE: f32 = 11.0;
/// The least height that is kept free for writing in.
const WRITING_HEIGHT: f32 = 230.0;
const WRITING_LINE: f32 = 25.0;

/// Makes a handout for everybody who is expected.
pub(crate) fn pages(printer: &mut Printer) -> Vec<Page> {
    vec![page(printer); printer.event.people_planned()]
}

pub(crate) fn page(printer: &mut Printer) -> Page {
    let words = printer.words.clone();
    let (mut page, mut free) = printer.titled_page(&say!(words, "handout-title"), &printer.title_and_troop());
    printer.label(&mut page, free.take_bottom(30.0), &say!(words, "handout-surprise"), Style::plain(9.5), GREY);
    let mut flow = explanation(printer, &page, free);
    printer.section(&mut flow, &say!(words, "handout-next-title"), "", BODY_SIZE);
    let (_, rest) = flow.place(0.0);
    let mut page = flow.pages.remove(0);
    let prompts = say!(words, "handout-prompts");
    let room = Rect { h: free.bottom() - rest.y, ..rest };
    for (mut rect, prompt) in room.grid(1, prompts.lines().count(), 8.0).into_iter().zip(prompts.lines()) {
        printer.label(&mut page, rect.take_top(18.0), prompt, Style::bold(BODY_SIZE), BLACK);
        while rect.h >= WRITING_LINE {
            page.underline(rect.take_top(WRITING_LINE), FAINT, 0.6);
        }
    }
    page
}

/// Sets the two explanations in the largest type that leaves room to write below them.
fn explanation(printer: &mut Printer, heading: &Page, free: Rect) -> Flow {
    let words = printer.words.clone();
    let mut size = BODY_SIZE;
    loop {
        let mut flow = Flow::new(heading.clone(), free, printer.area, 1);
        printer.section(&mut flow, &say!(words, "handout-happened-title"), &say!(words, "handout-happened"), size);
        printer.section(&mut flow, &say!(words, "handout-work-title"), &say!(words, "handout-work"), size);
        flow.need(WRITING_HEIGHT);
        if flow.pages.len() == 1 || size < 2.0 {
            return flow;
        }
        size *= 0.95;
    }
}
