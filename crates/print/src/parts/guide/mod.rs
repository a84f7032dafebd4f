//! The leader's guide: a run sheet that is enough to lead the whole meeting from.

mod diagrams;
mod script;

use tablehop_tournament::PaperInUse;
use tablehop_wording::say;

use self::{
    diagrams::{draw_room, draw_rotation},
    script::{Advice, CueRow, Script, ScriptQuestion},
};
use crate::{
    design::{self, BLACK, FAINT, GREY, SHADE},
    flow::{Flow, Stack},
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

const SIZE_ON_SEVERAL_PAGES: f32 = 10.0;
const GAP: f32 = 14.0;
const ROOM_HEIGHT: f32 = 104.0;
const ROTATION_HEIGHT: f32 = 100.0;
const ROTATION_WIDTH: f32 = 290.0;

/// Makes both sides of the guide. The front takes the leader up to the talk.
pub(crate) fn pages(printer: &mut Printer, paper: PaperInUse) -> Vec<Page> {
    let script = Script::of(printer.event, &printer.words, paper);
    let mut pages = fit_side(printer, &script, front);
    pages.extend(fit_side(printer, &script, back));
    pages
}

/// Lays out one side in the largest type that keeps it to one page. If none does, small type would gain nothing.
fn fit_side(printer: &mut Printer, script: &Script, side: fn(&mut Printer, &Script, f32) -> Flow) -> Vec<Page> {
    for quarter_points in (30..=44).rev() {
        let pages = side(printer, script, quarter_points as f32 / 4.0).pages;
        if pages.len() == 1 {
            return pages;
        }
    }
    side(printer, script, SIZE_ON_SEVERAL_PAGES).pages
}

fn front(printer: &mut Printer, script: &Script, size: f32) -> Flow {
    let mut subtitle = vec![printer.title_and_troop(), say!(printer.words, "leader-only")];
    subtitle.retain(|text| !text.is_empty());
    let mut flow = printer.titled_flow(&say!(printer.words, "guide-title"), &subtitle.join(" · "), 1);
    let idea = printer.stack(&script.idea, Style::plain(size), flow.width());
    flow.stack(&idea);
    flow.gap(size * 0.6);
    add_things_and_room(printer, &mut flow, script, size);
    add_heading(printer, &mut flow, "clock-outline", &script.time_title, size);
    add_cue_headings(printer, &mut flow, size);
    for cue in &script.rows {
        add_cue(printer, &mut flow, cue, size);
    }
    flow
}

fn back(printer: &mut Printer, script: &Script, size: f32) -> Flow {
    let mut flow = Flow::new(Page::default(), printer.area, printer.area, 1);
    add_heading(printer, &mut flow, "walk", &script.moves_title, size);
    let moves = printer.stack(&script.moves, Style::plain(size), flow.width() - ROTATION_WIDTH - GAP);
    let (page, mut rect) = flow.place(moves.height.max(ROTATION_HEIGHT) + size * 0.5);
    draw_rotation(printer, page, Rect { h: ROTATION_HEIGHT, ..rect.take_left(ROTATION_WIDTH) });
    moves.draw(page, rect.x + GAP, rect.y, BLACK);

    add_heading(printer, &mut flow, "forum", &script.talk_title, size);
    let advice = printer.stack(&script.talk, Style::plain(size), flow.width());
    flow.stack(&advice);
    add_minute_heading(printer, &mut flow, size);
    for question in &script.questions {
        add_question(printer, &mut flow, question, size);
    }
    for pair in script.advice.chunks(2) {
        flow.gap(size * 0.7);
        add_advice_side_by_side(printer, &mut flow, pair, size);
    }
    flow
}

fn add_heading(printer: &mut Printer, flow: &mut Flow, icon: &str, title: &str, size: f32) {
    flow.need(size * 8.0);
    let (page, rect) = flow.place(size * 2.2);
    printer.heading_with_icon(page, rect, icon, title, size * 1.3);
}

/// Adds a list of things to bring, and beside it how the room is laid out.
fn add_things_and_room(printer: &mut Printer, flow: &mut Flow, script: &Script, size: f32) {
    let width = (flow.width() - GAP) / 2.0;
    let indent = size * 3.2;
    let mut things = Vec::new();
    for (icon, text) in &script.things {
        things.push((icon, printer.stack(text, Style::plain(size), width - indent)));
    }
    let room = printer.stack(&script.room, Style::plain(size), width);
    let things_height: f32 = things.iter().map(|(_, thing)| thing.height).sum();
    let height = (things_height + things.len() as f32 * size * 0.2).max(ROOM_HEIGHT + room.height);
    let (page, rect) = flow.place(size * 2.2 + height);
    let [mut left, mut right] = [0, 1].map(|column| rect.grid(2, 1, GAP)[column]);

    printer.heading_with_icon(page, left.take_top(size * 2.2), "check-bold", &script.things_title, size * 1.3);
    let spacing = ((height - things_height) / things.len() as f32).min(size);
    for (icon, thing) in &things {
        let row = left.take_top(thing.height + spacing);
        let middle = row.y + size * 0.7;
        let tick_box = Rect::around((row.x + size * 0.6, middle), size * 0.9, size * 0.9);
        page.frame(tick_box, 2.0, None, Some((BLACK, 0.7)));
        page.icon((row.x + size * 2.1, middle), size * 1.4, design::icon(icon), GREY);
        thing.draw(page, row.x + indent, row.y, BLACK);
    }

    printer.heading_with_icon(page, right.take_top(size * 2.2), "table-chair", &script.room_title, size * 1.3);
    draw_room(printer, page, right.take_top(ROOM_HEIGHT).inset(3.0));
    room.draw(page, right.x, right.y, BLACK);
}

fn add_cue_headings(printer: &mut Printer, flow: &mut Flow, size: f32) {
    let headings =
        [say!(printer.words, "guide-minute"), say!(printer.words, "guide-do"), say!(printer.words, "say-aloud")];
    let (page, rect) = flow.place(size * 1.5);
    for (cell, heading) in cue_columns(rect).into_iter().zip(headings) {
        printer.label(page, cell, &heading, Style::bold(size * 0.85), GREY);
    }
}

fn add_cue(printer: &mut Printer, flow: &mut Flow, cue: &CueRow, size: f32) {
    let [time_width, deed_width, words_width] = cue_columns(printer.area).map(|column| column.w);
    let minutes = printer.stack(&cue.minutes, Style::bold(size * if cue.is_repeated { 1.0 } else { 1.5 }), time_width);
    let name = printer.stack(&cue.name, Style::bold(size * 1.1), deed_width);
    let deeds = printer.stack(&cue.deeds, Style::plain(size), deed_width);
    let spoken = printer.stack(&cue.words, Style::plain(size), words_width - size * 1.2);
    let padding = size * 0.35;
    let height = (name.height + deeds.height).max(spoken.height + size * 0.4).max(minutes.height);
    let (page, mut rect) = flow.place(height + 2.0 * padding);
    page.underline(rect.take_top(0.0), FAINT, 0.6);
    rect.take_top(padding);
    let [time, deed, words] = cue_columns(rect);
    minutes.draw(page, time.x, time.y, printer.colour("felt"));
    name.draw(page, deed.x, deed.y, BLACK);
    deeds.draw(page, deed.x, deed.y + name.height, BLACK);
    page.frame(Rect { h: spoken.height + size * 0.4, ..words }, 6.0, Some(SHADE), None);
    spoken.draw(page, words.x + size * 0.6, words.y + size * 0.3, BLACK);
}

fn add_minute_heading(printer: &mut Printer, flow: &mut Flow, size: f32) {
    let (page, rect) = flow.place(size * 1.4);
    printer.label(page, rect, &say!(printer.words, "guide-minute"), Style::bold(size * 0.85), GREY);
}

fn add_question(printer: &mut Printer, flow: &mut Flow, question: &ScriptQuestion, size: f32) {
    let (minute_width, length_width, title_width) = (size * 3.0, size * 3.6, flow.width() * 0.25);
    let text_width = flow.width() - minute_width - length_width - title_width - size * 0.5;
    let style = if question.is_the_reveal { Style::bold(size) } else { Style::plain(size) };
    let minute = printer.stack(&question.minute, Style::bold(size), minute_width);
    let length = printer.stack(&question.length, Style::plain(size), length_width);
    let title = printer.stack(&question.title, Style::bold(size), title_width - size * 0.5);
    let asked = printer.stack(&question.text, style, text_width);
    let follow_ups = printer.stack(&question.follow_ups, Style::plain(size), text_width);
    let (page, mut rect) = flow.place(title.height.max(asked.height + follow_ups.height) + size * 0.3);
    if question.is_the_reveal {
        page.frame(rect, 0.0, Some(SHADE), None);
    }
    page.underline(rect.take_top(0.0), FAINT, 0.6);
    let top = rect.y + size * 0.2;
    minute.draw(page, rect.take_left(minute_width).x + 3.0, top, printer.colour("felt"));
    length.draw(page, rect.take_left(length_width).x, top, BLACK);
    title.draw(page, rect.take_left(title_width).x, top, BLACK);
    asked.draw(page, rect.x, top, BLACK);
    follow_ups.draw(page, rect.x, top + asked.height, GREY);
}

fn add_advice_side_by_side(printer: &mut Printer, flow: &mut Flow, pair: &[Advice], size: f32) {
    let padding = size * 0.6;
    let width = (flow.width() - size * 0.7) / 2.0 - 2.0 * padding;
    let texts: Vec<Stack> = pair.iter().map(|advice| printer.stack(&advice.text, Style::plain(size), width)).collect();
    let height = texts.iter().map(|text| text.height).fold(0.0, f32::max);
    let (page, rect) = flow.place(height + size * 1.7 + 2.0 * padding);
    for ((advice, text), frame) in pair.iter().zip(&texts).zip(rect.grid(2, 1, size * 0.7)) {
        page.frame(frame, 8.0, None, Some((FAINT, 0.8)));
        let mut free = frame.inset(padding);
        printer.heading_with_icon(page, free.take_top(size * 1.7), advice.icon, &advice.title, size * 1.1);
        text.draw(page, free.x, free.y, BLACK);
    }
}

/// Divides a row into its columns: the minute, what to do, and what to say.
fn cue_columns(mut row: Rect) -> [Rect; 3] {
    let time = row.take_left(40.0);
    row.take_left(6.0);
    let deed = row.take_left(row.w * 0.54);
    row.take_left(8.0);
    [time, deed, row]
}
