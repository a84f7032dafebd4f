//! A page's marks as PDF operators. A PDF measures upwards from the bottom left corner.

use pdf_writer::{Content, Rect, Str, types::LineCapStyle};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::{
    COMPACT,
    fonts::Embedded,
    reused::{Artwork, Reused},
};
use crate::{
    page::{Colour, Mark, Page, Point},
    text::Block,
};

/// Every drawing lies within this, in its own units.
pub(super) const DRAWING_BOUNDS: Rect = Rect { x1: -200.0, y1: -200.0, x2: 200.0, y2: 200.0 };
/// Every text lies within this, in points from its top left corner.
pub(super) const TEXT_BOUNDS: Rect = Rect { x1: -100.0, y1: -900.0, x2: 900.0, y2: 100.0 };
const DOT_WIDTH: f32 = 1.6;
/// Some viewers leave out a dash that has no length, round ends and all.
const DOT_LENGTH: f32 = 0.1;
const MOST_BETWEEN_DOTS: f32 = 6.0;

pub(super) fn of_page(page: &Page, height: f32, fonts: &[Embedded], reused: &mut Reused) -> Vec<u8> {
    let mut content = Content::with_settings(COMPACT);
    content.set_line_cap(LineCapStyle::RoundCap);
    for mark in &page.marks {
        match mark {
            Mark::Text { x, y, block, colour, upside_down } => {
                set_fill(&mut content, *colour);
                let corner = (short(*x), short(height - y));
                let turn = if *upside_down { -1.0 } else { 1.0 };
                if let Some(name) = reused.name_of_text(block) {
                    content.save_state().transform([turn, 0.0, 0.0, turn, corner.0, corner.1]);
                    content.x_object(name).restore_state();
                } else {
                    text(&mut content, block, corner, turn, fonts);
                }
            }
            Mark::Path { points, is_closed, fill, stroke } => {
                set_colours(&mut content, *fill, *stroke);
                outline(&mut content, points, height);
                if *is_closed {
                    content.close_path();
                }
                paint(&mut content, *fill, *stroke);
            }
            Mark::Dots { from, to, colour } => {
                dots(&mut content, (from.0, height - from.1), (to.0, height - to.1), *colour)
            }
            Mark::Drawing { path, anchor, at, scale, colour } => {
                let x = short(at.0 - anchor.0 * scale);
                let y = short(height - at.1 + anchor.1 * scale);
                set_fill(&mut content, *colour);
                content.save_state().transform([*scale, 0.0, 0.0, -scale, x, y]);
                content.x_object(reused.name_of_artwork(Artwork::Drawing(path))).restore_state();
            }
            Mark::Picture { rect, pixels } => {
                content.save_state().transform([rect.w, 0.0, 0.0, rect.h, rect.x, height - rect.bottom()]);
                content.x_object(reused.name_of_artwork(Artwork::Picture(pixels.clone()))).restore_state();
            }
        }
    }
    content.finish().into_vec()
}

/// An SVG path, filled with whatever colour is set where it is shown.
pub(super) fn of_drawing(path: &str) -> Vec<u8> {
    let mut content = Content::with_settings(COMPACT);
    let length = |value: f64| short(value as f32);
    let mut last = (0.0, 0.0);
    for segment in SimplifyingPathParser::from(path).map(|segment| segment.expect("the drawings are valid paths")) {
        match segment {
            SimplePathSegment::MoveTo { x, y } => {
                content.move_to(length(x), length(y));
                last = (x, y);
            }
            SimplePathSegment::LineTo { x, y } => {
                content.line_to(length(x), length(y));
                last = (x, y);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                content.cubic_to(length(x1), length(y1), length(x2), length(y2), length(x), length(y));
                last = (x, y);
            }
            // A PDF has only cubic curves. Their handles lie two thirds of the way to the quadratic's.
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let handle = |end: f64, control: f64| length(end + (control - end) * 2.0 / 3.0);
                let first = (handle(last.0, x1), handle(last.1, y1));
                content.cubic_to(first.0, first.1, handle(x, x1), handle(y, y1), length(x), length(y));
                last = (x, y);
            }
            SimplePathSegment::ClosePath => _ = content.close_path(),
        }
    }
    content.fill_nonzero();
    content.finish().into_vec()
}

/// From its top left corner, in whatever colour is set where it is shown.
pub(super) fn of_text(block: &Block, fonts: &[Embedded]) -> Vec<u8> {
    let mut content = Content::with_settings(COMPACT);
    text(&mut content, block, (0.0, 0.0), 1.0, fonts);
    content.finish().into_vec()
}

fn dots(content: &mut Content, from: Point, to: Point, colour: Colour) {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(2.0 * DOT_LENGTH);
    let between = (length - DOT_LENGTH) / (length / MOST_BETWEEN_DOTS).ceil();
    content.save_state().set_dash_pattern([DOT_LENGTH, (between - DOT_LENGTH).max(0.0)], 0.0);
    set_colours(content, None, Some((colour, DOT_WIDTH)));
    content.move_to(short(from.0), short(from.1)).line_to(short(to.0), short(to.1)).stroke().restore_state();
}

fn text(content: &mut Content, block: &Block, origin: Point, turn: f32, fonts: &[Embedded]) {
    content.begin_text();
    for run in block.glyphs.chunk_by(|a, b| a.font == b.font && a.y == b.y) {
        let font = fonts.iter().find(|font| font.source == run[0].font).expect("every font in use is embedded");
        let x = short(origin.0 + turn * run[0].x);
        let y = short(origin.1 - turn * run[0].y);
        content.set_font(font.name(), block.size).set_text_matrix([turn, 0.0, 0.0, turn, x, y]);
        let mut shown = content.show_positioned();
        let mut items = shown.items();
        let mut codes = Vec::new();
        for (index, glyph) in run.iter().enumerate() {
            let letter = font.letter(glyph.id);
            codes.extend(letter.code.to_be_bytes());
            let next = run.get(index + 1);
            let shift = next.map_or(0.0, |next| (letter.width - (next.x - glyph.x) / block.size * 1000.0).round());
            if shift != 0.0 {
                items.show(Str(&codes)).adjust(shift);
                codes.clear();
            }
        }
        items.show(Str(&codes));
    }
    content.end_text();
}

fn outline(content: &mut Content, points: &[(f32, f32, bool)], height: f32) {
    let place = |&(x, y, _): &(f32, f32, bool)| (short(x), short(height - y));
    let [first, rest @ ..] = points else { return };
    let (x, y) = place(first);
    content.move_to(x, y);
    for segment in rest.split_inclusive(|(_, _, is_handle)| !is_handle) {
        let (x, y) = place(&segment[segment.len() - 1]);
        if let [one, other, _] = segment {
            let [(x1, y1), (x2, y2)] = [place(one), place(other)];
            content.cubic_to(x1, y1, x2, y2, x, y);
        } else {
            content.line_to(x, y);
        }
    }
}

fn paint(content: &mut Content, fill: Option<Colour>, stroke: Option<(Colour, f32)>) {
    match (fill, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

fn set_colours(content: &mut Content, fill: Option<Colour>, stroke: Option<(Colour, f32)>) {
    if let Some(colour) = fill {
        set_fill(content, colour);
    }
    if let Some(([red, green, blue], width)) = stroke {
        content.set_stroke_rgb(short(red), short(green), short(blue)).set_line_width(short(width));
    }
}

fn set_fill(content: &mut Content, [red, green, blue]: Colour) {
    content.set_fill_rgb(short(red), short(green), short(blue));
}

/// To a hundredth, which is finer than any printer.
fn short(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
