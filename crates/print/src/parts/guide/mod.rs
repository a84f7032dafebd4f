//! Run sheets that are enough to lead from with no device: the leader's guide, and the pages for a ring's helper.

mod diagrams;
mod script;
mod sections;

use tablehop_tournament::{PaperInUse, Ring, TableNumber};
use tablehop_wording::say;

use self::{
    script::Script,
    sections::{
        Section, add_advice, add_cues, add_heading, add_moves, add_moves_with_picture, add_talk, add_things_and_room,
    },
};
use super::key::BriefRules;
use crate::{
    design::{BLACK, FAINT, GREY},
    flow::Flow,
    page::Page,
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

/// The sizes of type that are tried, the largest first.
const SIZES: [f32; 5] = [11.0, 10.5, 10.0, 9.5, SMALLEST_TYPE];
const SIZE_ON_FURTHER_PAGES: f32 = 10.0;

/// Makes the leader's guide. To keep it to the two sides of one piece of paper, it gives up the picture of who moves.
pub(crate) fn pages(printer: &mut Printer, paper: PaperInUse) -> Vec<Page> {
    let script = Script::for_leader(printer, paper);
    on_two_pages(|size| guide(printer, &script, add_moves_with_picture, size))
        .or_else(|| on_two_pages(|size| guide(printer, &script, add_moves, size)))
        .unwrap_or_else(|| guide(printer, &script, add_moves_with_picture, SIZE_ON_FURTHER_PAGES))
}

/// Makes a helper's pages. To keep them to two, it gives up the talk's follow-ups, and then the boxes of advice.
pub(crate) fn pages_for_helper(
    printer: &mut Printer,
    paper: PaperInUse,
    ring: &Ring,
    spare: Option<TableNumber>,
) -> Vec<Page> {
    let mut script = Script::for_helper(printer, paper, ring);
    let key = key_rows(printer, ring, spare);
    if let Some(pages) = on_two_pages(|size| helper(printer, &script, &key, size)) {
        return pages;
    }
    for question in &mut script.questions {
        question.follow_ups.clear();
    }
    let pages = helper(printer, &script, &key, SMALLEST_TYPE);
    if pages.len() <= 2 {
        return pages;
    }
    script.advice.clear();
    helper(printer, &script, &key, SMALLEST_TYPE)
}

/// The pages in the largest type that keeps them to two, if any does.
fn on_two_pages(pages_in: impl FnMut(f32) -> Vec<Page>) -> Option<Vec<Page>> {
    SIZES.into_iter().map(pages_in).find(|pages| pages.len() <= 2)
}

fn guide(printer: &mut Printer, script: &Script, add_who_moves: Section, size: f32) -> Vec<Page> {
    let mut flow = up_to_the_talk(printer, script, size);
    add_who_moves(printer, &mut flow, script, size);
    add_talk(printer, &mut flow, script, size);
    add_advice(printer, &mut flow, &script.advice, size);
    flow.pages
}

fn helper(printer: &mut Printer, script: &Script, key: &[KeyRow], size: f32) -> Vec<Page> {
    let mut flow = up_to_the_talk(printer, script, size);
    add_moves(printer, &mut flow, script, size);
    add_talk(printer, &mut flow, script, size);
    add_key(printer, &mut flow, key, size);
    add_advice(printer, &mut flow, &script.advice, size);
    flow.pages
}

fn up_to_the_talk(printer: &mut Printer, script: &Script, size: f32) -> Flow {
    let mut flow = titled_flow(printer, &script.title);
    flow.stack(&printer.stack(&script.idea, Style::plain(size).close(), flow.width()));
    flow.gap(size * 0.6);
    add_things_and_room(printer, &mut flow, script, size);
    add_cues(printer, &mut flow, script, size);
    flow
}

/// Begins the pages. The subtitle stands beside the title, which saves a line.
fn titled_flow(printer: &mut Printer, title: &str) -> Flow {
    let mut page = Page::default();
    let mut free = printer.area;
    let mut heading = free.take_top(30.0);
    printer.label(&mut page, heading.take_left(heading.w * 0.56), title, Style::bold(22.0), printer.colour("felt"));
    let subtitle = format!("{}\n{}", say!(printer.words, "leader-only"), printer.title_and_troop());
    printer.name_label(&mut page, heading, &subtitle, Style::plain(10.0).right(), GREY);
    printer.draw_title_line(&mut page, free.take_top(16.0));
    Flow::new(page, free, printer.area, 1)
}

/// A table's name and its rules in brief.
struct KeyRow {
    name: String,
    rules: String,
}

fn key_rows(printer: &Printer, ring: &Ring, spare: Option<TableNumber>) -> Vec<KeyRow> {
    let tables: Vec<TableNumber> = ring.tables.iter().copied().chain(spare).collect();
    let brief = BriefRules::of(printer, &tables);
    let row = |&table: &TableNumber| {
        let mut rules = brief.at(table).join(" · ");
        if Some(table) == spare {
            rules = format!("{rules} ({})", say!(printer.words, "key-spare"));
        }
        KeyRow { name: printer.table_name(table), rules }
    };
    tables.iter().map(row).collect()
}

fn add_key(printer: &mut Printer, flow: &mut Flow, key: &[KeyRow], size: f32) {
    add_heading(printer, flow, "key", &say!(printer.words, "key-title"), size);
    let name_width = size * 6.0;
    for row in key {
        let name = printer.stack(&row.name, Style::bold(size).close(), name_width);
        let rules = printer.stack(&row.rules, Style::plain(size).close(), flow.width() - name_width);
        let (page, mut rect) = flow.place(rules.height.max(name.height));
        page.underline(rect, FAINT, 0.4);
        name.draw(page, rect.take_left(name_width).x, rect.y, BLACK);
        rules.draw(page, rect.x, rect.y, BLACK);
    }
}
