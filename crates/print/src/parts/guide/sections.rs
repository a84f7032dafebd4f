//! The sections that the leader's guide and a helper's pages are made of. Each is set in type of a given size.

use tablehop_wording::say;

use super::{
    diagrams::{LOOP_HEIGHT, MOST_TABLES_IN_A_LOOP, add_large_map, draw_loop, draw_rotation},
    script::{Advice, CueRow, Script, ScriptQuestion},
};
use crate::{
    design::{self, BLACK, FAINT, GREY, SHADE},
    flow::{Flow, Stack},
    geometry::Rect,
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

const GAP: f32 = 14.0;
const ROTATION_HEIGHT: f32 = 96.0;
const ROTATION_WIDTH: f32 = 290.0;

pub(super) type Section = fn(&mut Printer, &mut Flow, &Script, f32);

pub(super) fn add_heading(printer: &mut Printer, flow: &mut Flow, icon: &str, title: &str, size: f32) {
    flow.need(size * 8.0);
    let (page, rect) = flow.place(size * 2.2);
    printer.heading_with_icon(page, rect, icon, title, size * 1.3);
}

/// Adds a list of things to bring, and beside it how the room is laid out. The map of a large room goes below.
pub(super) fn add_things_and_room(printer: &mut Printer, flow: &mut Flow, script: &Script, size: f32) {
    let width = (flow.width() - GAP) / 2.0;
    let indent = size * 3.2;
    let mut things = Vec::new();
    for (icon, text) in &script.things {
        things.push((icon, printer.stack(text, Style::plain(size).close(), width - indent)));
    }
    let room = printer.stack(&script.room, Style::plain(size).close(), width);
    let small_ring = match &script.rings[..] {
        [ring] if ring.tables.len() <= MOST_TABLES_IN_A_LOOP => Some(ring),
        _ => None,
    };
    let map_height = if small_ring.is_some() { LOOP_HEIGHT } else { 0.0 };
    let things_height: f32 = things.iter().map(|(_, thing)| thing.height).sum();
    let height = (things_height + things.len() as f32 * size * 0.2).max(map_height + room.height);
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
    if let Some(ring) = small_ring {
        draw_loop(printer, page, right.take_top(LOOP_HEIGHT), &ring.tables);
    }
    room.draw(page, right.x, right.y, BLACK);
    if small_ring.is_none() {
        add_large_map(printer, flow, &script.rings, size);
    }
}

/// Adds the timeline up to the talk.
pub(super) fn add_cues(printer: &mut Printer, flow: &mut Flow, script: &Script, size: f32) {
    add_heading(printer, flow, "clock-outline", &script.time_title, size);
    add_cue_headings(printer, flow, size);
    for cue in &script.rows {
        add_cue(printer, flow, cue, size);
    }
}

pub(super) fn add_moves(printer: &mut Printer, flow: &mut Flow, script: &Script, size: f32) {
    add_heading(printer, flow, "walk", &script.moves_title, size);
    flow.stack(&printer.stack(&script.moves.replace('\n', " "), Style::plain(size).close(), flow.width()));
}

pub(super) fn add_moves_with_picture(printer: &mut Printer, flow: &mut Flow, script: &Script, size: f32) {
    let moves = printer.stack(&script.moves, Style::plain(size).close(), flow.width() - ROTATION_WIDTH - GAP);
    let height = moves.height.max(ROTATION_HEIGHT) + size * 0.5;
    flow.need(size * 2.2 + height);
    add_heading(printer, flow, "walk", &script.moves_title, size);
    let (page, mut rect) = flow.place(height);
    draw_rotation(printer, page, Rect { h: ROTATION_HEIGHT, ..rect.take_left(ROTATION_WIDTH) });
    moves.draw(page, rect.x + GAP, rect.y, BLACK);
}

pub(super) fn add_talk(printer: &mut Printer, flow: &mut Flow, script: &Script, size: f32) {
    add_heading(printer, flow, "forum", &script.talk_title, size);
    flow.stack(&printer.stack(&script.talk, Style::plain(size).close(), flow.width()));
    add_minute_heading(printer, flow, size);
    for question in &script.questions {
        add_question(printer, flow, question, size);
    }
}

pub(super) fn add_advice(printer: &mut Printer, flow: &mut Flow, advice: &[Advice], size: f32) {
    for pair in advice.chunks(2) {
        flow.gap(size * 0.5);
        add_advice_side_by_side(printer, flow, pair, size);
    }
}

fn add_cue_headings(printer: &mut Printer, flow: &mut Flow, size: f32) {
    let headings =
        [say!(printer.words, "guide-minute"), say!(printer.words, "guide-do"), say!(printer.words, "say-aloud")];
    let (page, rect) = flow.place(size * 1.5);
    for (cell, heading) in cue_columns(rect).into_iter().zip(headings) {
        printer.label(page, cell, &heading, Style::bold(SMALLEST_TYPE), GREY);
    }
}

fn add_cue(printer: &mut Printer, flow: &mut Flow, cue: &CueRow, size: f32) {
    let [time_width, deed_width, words_width] = cue_columns(printer.area).map(|column| column.w);
    let minutes = printer.stack(&cue.minutes, Style::bold(size * if cue.is_repeated { 1.0 } else { 1.5 }), time_width);
    let name = printer.stack(&cue.name, Style::bold(size * 1.1).close(), deed_width);
    let deeds = printer.stack(&cue.deeds, Style::plain(size).close(), deed_width);
    let spoken = printer.stack(&cue.words, Style::plain(size).close(), words_width - size * 1.2);
    let padding = size * 0.25;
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
    printer.label(page, rect, &say!(printer.words, "guide-minute"), Style::bold(SMALLEST_TYPE), GREY);
}

fn add_question(printer: &mut Printer, flow: &mut Flow, question: &ScriptQuestion, size: f32) {
    let (minute_width, length_width, title_width) = (size * 2.6, size * 3.7, flow.width() * 0.23);
    let text_width = flow.width() - minute_width - length_width - title_width - size * 0.5;
    let style = if question.is_the_reveal { Style::bold(size).close() } else { Style::plain(size).close() };
    let minute = printer.stack(&question.minute, Style::bold(size).close(), minute_width);
    let length = printer.stack(&question.length, Style::plain(size).close(), length_width);
    let title = printer.stack(&question.title, Style::bold(size).close(), title_width - size * 0.5);
    let who = printer.stack(&question.who, Style::plain(size).close(), title_width - size * 0.5);
    let asked = printer.stack(&question.text, style, text_width);
    let follow_ups = printer.stack(&question.follow_ups, Style::plain(size).close(), text_width);
    let (page, mut rect) = flow.place((title.height + who.height).max(asked.height + follow_ups.height) + size * 0.25);
    if question.is_the_reveal {
        page.frame(rect, 0.0, Some(SHADE), None);
    }
    page.underline(rect.take_top(0.0), FAINT, 0.6);
    let top = rect.y + size * 0.2;
    minute.draw(page, rect.take_left(minute_width).x + 3.0, top, printer.colour("felt"));
    length.draw(page, rect.take_left(length_width).x, top, BLACK);
    title.draw(page, rect.x, top, BLACK);
    who.draw(page, rect.take_left(title_width).x, top + title.height, GREY);
    asked.draw(page, rect.x, top, BLACK);
    follow_ups.draw(page, rect.x, top + asked.height, GREY);
}

fn add_advice_side_by_side(printer: &mut Printer, flow: &mut Flow, pair: &[Advice], size: f32) {
    let padding = size * 0.45;
    let width = (flow.width() - size * 0.7) / 2.0 - 2.0 * padding;
    let texts: Vec<Stack> = pair
        .iter()
        .map(|advice| printer.stack(&advice.text.replace('\n', " "), Style::plain(size).close(), width))
        .collect();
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
    let time = row.take_left(34.0);
    row.take_left(4.0);
    let deed = row.take_left(row.w * 0.54);
    row.take_left(8.0);
    [time, deed, row]
}
