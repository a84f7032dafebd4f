//! Sets a [`Document`] on pages.

use std::rc::Rc;

use tablehop_wording::say;

use super::{Document, Element, Table, logo_size};
use crate::{
    design::{BLACK, Colour, GREY},
    flow::Flow,
    geometry::Rect,
    page::{Mark, Page},
    parts::chart::draw_chart,
    printer::Printer,
    text::{Block, Style},
};

pub(crate) fn pages(printer: &mut Printer, document: &Document) -> Vec<Page> {
    let mut flow = begin(printer, &document.title, &document.subtitles);
    add_elements(printer, &mut flow, &document.elements, document.size);
    let mut pages = flow.pages;
    if pages.len() > 1 {
        number_pages(printer, &mut pages);
    }
    pages
}

/// Begins a report with its title and the lines under that. Any logo stands beside them.
pub(crate) fn begin(printer: &mut Printer, title: &str, subtitles: &[String]) -> Flow {
    let mut page = Page::default();
    let mut heading = printer.area;
    let mut logo_height = 0.0;
    if let Some(pixels) = printer.event.programme.logo.as_ref().and_then(|logo| logo.pixels().ok()) {
        let (w, h) = logo_size(pixels.width, pixels.height);
        page.marks
            .push(Mark::Image { rect: Rect { x: heading.right() - w, y: heading.y, w, h }, pixels: Rc::new(pixels) });
        heading.w -= w + 12.0;
        logo_height = h;
    }
    printer.label(&mut page, heading.take_top(34.0), title, Style::bold(26.0), printer.colour("felt"));
    for line in subtitles {
        printer.draw_subtitle(&mut page, &mut heading, line);
    }
    let mut free = printer.area;
    free.take_top((heading.y - free.y).max(logo_height));
    printer.draw_title_line(&mut page, free.take_top(20.0));
    Flow::new(page, free, printer.area, 1)
}

pub(crate) fn add_elements(printer: &mut Printer, flow: &mut Flow, elements: &[Element], size: f32) {
    for (position, element) in elements.iter().enumerate() {
        let following = &elements[position + 1..];
        match element {
            Element::Heading(text) => {
                if position > 0 {
                    flow.gap(size * 0.7);
                }
                let felt = printer.colour("felt");
                add_heading(printer, flow, text, Style::bold(size * 1.3), felt, following);
            }
            Element::Subheading(text) => {
                flow.gap(size * 0.2);
                add_heading(printer, flow, text, Style::bold(size), BLACK, following);
            }
            Element::Paragraph(text) => {
                flow.block(set(printer, text, Style::plain(size), flow.width()), BLACK);
                flow.gap(size * 0.4);
            }
            Element::Bullet(text) => add_bullet(printer, flow, text, size),
            Element::Table(table) => add_table(printer, flow, table, size),
            Element::Chart(chart, height) => {
                let (page, rect) = flow.place(*height);
                draw_chart(printer, page, rect, chart);
                flow.gap(size * 0.4);
            }
        }
    }
}

fn set(printer: &mut Printer, text: &str, style: Style, width: f32) -> Block {
    printer.typesetter.fit(text, style, width, printer.area.h * 0.8)
}

/// Adds a heading, on the same page as the beginning of what follows it.
fn add_heading(
    printer: &mut Printer,
    flow: &mut Flow,
    text: &str,
    style: Style,
    colour: Colour,
    following: &[Element],
) {
    let heading = set(printer, text, style, flow.width());
    flow.need(heading.height + height_kept(printer, following, style.size));
    flow.block(heading, colour);
    flow.gap(style.size * 0.2);
}

/// About how much room the first of these elements needs, with any that must stay beside it. It errs on the large side.
fn height_kept(printer: &mut Printer, elements: &[Element], size: f32) -> f32 {
    let width = printer.area.w * 0.95;
    let mut height_of = |text| printer.typesetter.height(text, Style::bold(size), width) + size;
    match elements {
        [Element::Paragraph(text) | Element::Subheading(text), Element::Chart(_, height), ..] => {
            height_of(text) + height
        }
        [Element::Paragraph(text), rest @ ..]
            if matches!(rest, [Element::Table(_), ..] | [_, Element::Chart(..), ..]) =>
        {
            height_of(text) + height_kept(printer, rest, size)
        }
        [Element::Subheading(text), rest @ ..] if matches!(rest, [Element::Bullet(_), ..]) => {
            height_of(text) + height_kept(printer, rest, size)
        }
        [Element::Subheading(text) | Element::Paragraph(text) | Element::Bullet(text), ..] => height_of(text),
        [Element::Table(table), ..] => (table.rows.len().min(4) + 1) as f32 * size * 1.6,
        [Element::Chart(_, height), ..] => *height,
        [Element::Heading(_), ..] | [] => 0.0,
    }
}

fn add_bullet(printer: &mut Printer, flow: &mut Flow, text: &str, size: f32) {
    let indent = size * 1.4;
    let block = set(printer, text, Style::plain(size), flow.width() - indent);
    let (page, rect) = flow.place(block.height);
    page.circle((rect.x + size * 0.55, rect.y + size * 0.72), size * 0.14, Some(BLACK), None);
    page.text(rect.x + indent, rect.y, block, BLACK);
    flow.gap(size * 0.2);
}

fn add_table(printer: &mut Printer, flow: &mut Flow, table: &Table, size: f32) {
    for (position, row) in table.headings.iter().chain(&table.rows).enumerate() {
        let mut cells = Vec::new();
        for (column, (text, &share)) in row.iter().zip(&table.shares).enumerate() {
            let style = if table.is_heading(position, column) { Style::bold(size) } else { Style::plain(size) };
            cells.push((text.as_str(), style, share));
        }
        printer.row(flow, &cells);
    }
    flow.gap(size * 0.4);
}

fn number_pages(printer: &mut Printer, pages: &mut [Page]) {
    let count = pages.len();
    let foot = Rect { y: printer.area.bottom() + 6.0, h: 14.0, ..printer.area };
    for (number, page) in (1..).zip(pages) {
        let text = say!(printer.words, "board-page", page = number, pages = count);
        printer.label(page, foot, &text, Style::plain(9.0).right(), GREY);
    }
}
