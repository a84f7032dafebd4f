//! A report to send to parents or a sponsor. It has no name and no score.

use std::rc::Rc;

use chrono::{Datelike, NaiveDate};
use tablehop_tournament::journeys::{self, Totals};
use tablehop_wording::{Words, isolate, say};

use crate::{
    design::{self, GREY},
    flow::Flow,
    geometry::Rect,
    page::{Mark, Page},
    printer::{Printer, draw_title_line},
    text::Style,
};

const BODY_SIZE: f32 = 12.5;
const LOGO_WIDTH: f32 = 130.0;
const HEADING_HEIGHT: f32 = 68.0;

pub(crate) fn pages(printer: &mut Printer, date: NaiveDate) -> Vec<Page> {
    let words = printer.words.clone();
    let totals = journeys::totals(printer.event);
    let mut flow = report_heading(printer, date);
    printer.section(&mut flow, &say!(words, "summary-purpose-title"), &say!(words, "summary-purpose"), BODY_SIZE);
    if let Some(mut done) = what_was_played(&words, totals) {
        if let Some(moved) = totals.moved {
            done = format!("{done}\n{}", say!(words, "journeys-moved", moved = moved, players = totals.players));
        }
        printer.section(&mut flow, &say!(words, "summary-done-title"), &done, BODY_SIZE);
    }
    add_agreement(printer, &mut flow, BODY_SIZE);
    flow.pages
}

/// Says how much was played, as far as that is known.
pub(super) fn what_was_played(words: &Words, Totals { games, tables, players, moved }: Totals) -> Option<String> {
    let mut sentences = match (tables, players) {
        (0, _) => return None,
        (_, 0) => say!(words, "report-summary-unnamed", tables = tables, games = games),
        _ => say!(words, "report-summary", players = players, tables = tables, games = games),
    };
    if moved.is_none() {
        sentences = format!("{sentences} {}", say!(words, "report-self-moving"));
    }
    Some(sentences)
}

/// Begins a report with its title, the event's title and troop, and the date. Any logo stands beside them.
pub(super) fn report_heading(printer: &mut Printer, date: NaiveDate) -> Flow {
    let mut page = Page::default();
    let mut free = printer.area;
    let mut heading = free.take_top(HEADING_HEIGHT);
    if let Some(pixels) = printer.event.programme.logo.as_ref().and_then(|logo| logo.pixels().ok()) {
        let scale = (LOGO_WIDTH / pixels.width as f32).min(HEADING_HEIGHT / pixels.height as f32);
        let w = pixels.width as f32 * scale;
        let rect = Rect { x: heading.right() - w, y: heading.y, w, h: pixels.height as f32 * scale };
        page.marks.push(Mark::Image { rect, pixels: Rc::new(pixels) });
        heading.w -= w + 12.0;
    }
    let title = say!(printer.words, "report-title");
    printer.label(&mut page, heading.take_top(34.0), &title, Style::bold(26.0), design::colour("felt"));
    let date = say!(printer.words, "report-date", day = date.day(), month = date.month(), year = date.year());
    for line in [printer.title_and_troop(), date].iter().filter(|line| !line.is_empty()) {
        printer.label(&mut page, heading.take_top(17.0), line, Style::plain(11.0), GREY);
    }
    draw_title_line(&mut page, free.take_top(20.0));
    Flow::new(page, free, printer.area, 1)
}

/// Adds what the group agreed to do for the next newcomer, if it agreed anything.
pub(super) fn add_agreement(printer: &mut Printer, flow: &mut Flow, size: f32) {
    let lines: Vec<String> = printer.event.agreed.iter().map(|line| format!("• {}", isolate(line))).collect();
    if !lines.is_empty() {
        printer.section(flow, &say!(printer.words, "agreed-title"), &lines.join("\n"), size);
    }
}
