//! A page's marks as PDF operators. A PDF measures upwards from the bottom left corner.

use pdf_writer::{Content, Name, Rect, Str, types::LineCapStyle};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::{
    COMPACT,
    fonts::Embedded,
    reused::{Artwork, Reused, Shape},
};
use crate::{
    page::{Colour, Mark, Page, Point},
    text::Block,
};

/// Every drawing lies within this, in its own units.
pub(super) const DRAWING_BOUNDS: Rect = Rect { x1: -200.0, y1: -200.0, x2: 200.0, y2: 200.0 };
/// Every text and shape lies within this, in points from where it begins.
pub(super) const PAGE_BOUNDS: Rect = Rect { x1: -900.0, y1: -900.0, x2: 900.0, y2: 900.0 };
/// Cards, boxes and circles come in few sizes, so a path with as many points as theirs is kept for reuse.
const POINTS_OF_A_ROUNDED_FRAME: usize = 16;
const DOT_WIDTH: f32 = 1.6;
/// Some viewers leave out a dash that has no length, round ends and all.
const DOT_LENGTH: f32 = 0.1;
const MOST_BETWEEN_DOTS: f32 = 6.0;

pub(super) fn of_page(page: &Page, height: f32, fonts: &[Embedded], reused: &mut Reused) -> Vec<u8> {
    let mut content = Content::with_settings(COMPACT);
    let mut pen = Pen::default();
    let upwards = |(x, y): Point| (short(x), short(height - y));
    content.set_line_cap(LineCapStyle::RoundCap);
    for mark in &page.marks {
        match mark {
            Mark::Text { x, y, block, colour, upside_down } => {
                pen.set(&mut content, Some(*colour), None);
                let (x, y) = upwards((*x, *y));
                let turn = if *upside_down { -1.0 } else { 1.0 };
                match reused.name_of_text(block) {
                    Some(name) => show(&mut content, name, [turn, 0.0, 0.0, turn, x, y]),
                    None => text(&mut content, block, (x, y), turn, fonts),
                }
            }
            Mark::Path { points, is_closed, fill, stroke } => {
                let Some(&(left, top, _)) = points.first() else { continue };
                pen.set(&mut content, *fill, *stroke);
                let (x, y) = upwards((left, top));
                let shape = Shape {
                    points: points
                        .iter()
                        .map(|&(x, y, is_handle)| (short(x - left), short(top - y), is_handle))
                        .collect(),
                    is_closed: *is_closed,
                    is_filled: fill.is_some(),
                    is_stroked: stroke.is_some(),
                };
                if points.len() >= POINTS_OF_A_ROUNDED_FRAME && *is_closed {
                    show(&mut content, reused.name_of_artwork(Artwork::Shape(shape)), [1.0, 0.0, 0.0, 1.0, x, y]);
                } else {
                    paint(&mut content, &shape, (x, y));
                }
            }
            Mark::Dots { from, to, colour } => {
                pen.set(&mut content, None, Some((*colour, DOT_WIDTH)));
                dots(&mut content, upwards(*from), upwards(*to));
            }
            Mark::Drawing { path, anchor, at, scale, colour } => {
                pen.set(&mut content, Some(*colour), None);
                let (x, y) = upwards((at.0 - anchor.0 * scale, at.1 - anchor.1 * scale));
                show(&mut content, reused.name_of_artwork(Artwork::Drawing(path)), [*scale, 0.0, 0.0, -scale, x, y]);
            }
            Mark::Picture { rect, pixels } => {
                let name = reused.name_of_artwork(Artwork::Picture(pixels.clone()));
                show(&mut content, name, [rect.w, 0.0, 0.0, rect.h, rect.x, height - rect.bottom()]);
            }
        }
    }
    content.finish().into_vec()
}

/// The colours and the line width that are in force, so that each is written only when it changes.
#[derive(Default)]
struct Pen {
    fill: Option<Colour>,
    stroke: Option<(Colour, f32)>,
}

impl Pen {
    fn set(&mut self, content: &mut Content, fill: Option<Colour>, stroke: Option<(Colour, f32)>) {
        if let Some([red, green, blue]) = fill.filter(|_| fill != self.fill) {
            content.set_fill_rgb(short(red), short(green), short(blue));
            self.fill = fill;
        }
        if let Some(([red, green, blue], width)) = stroke.filter(|_| stroke != self.stroke) {
            content.set_stroke_rgb(short(red), short(green), short(blue)).set_line_width(short(width));
            self.stroke = stroke;
        }
    }
}

fn show(content: &mut Content, reused: Name, placement: [f32; 6]) {
    content.save_state().transform(placement).x_object(reused).restore_state();
}

/// In whatever colours and line width are set where it is shown.
pub(super) fn of_shape(shape: &Shape) -> Vec<u8> {
    let mut content = Content::with_settings(COMPACT);
    paint(&mut content, shape, (0.0, 0.0));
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

fn dots(content: &mut Content, from: Point, to: Point) {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(2.0 * DOT_LENGTH);
    let between = (length - DOT_LENGTH) / (length / MOST_BETWEEN_DOTS).ceil();
    content.save_state().set_dash_pattern([DOT_LENGTH, (between - DOT_LENGTH).max(0.0)], 0.0);
    content.move_to(from.0, from.1).line_to(to.0, to.1).stroke().restore_state();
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

fn paint(content: &mut Content, shape: &Shape, start: Point) {
    let place = |&(x, y, _): &(f32, f32, bool)| (short(start.0 + x), short(start.1 + y));
    content.move_to(start.0, start.1);
    for segment in shape.points[1..].split_inclusive(|(_, _, is_handle)| !is_handle) {
        let (x, y) = place(&segment[segment.len() - 1]);
        if let [one, other, _] = segment {
            let [(x1, y1), (x2, y2)] = [place(one), place(other)];
            content.cubic_to(x1, y1, x2, y2, x, y);
        } else {
            content.line_to(x, y);
        }
    }
    if shape.is_closed {
        content.close_path();
    }
    match (shape.is_filled, shape.is_stroked) {
        (true, true) => content.fill_nonzero_and_stroke(),
        (true, false) => content.fill_nonzero(),
        (false, _) => content.stroke(),
    };
}

/// To a hundredth, which is finer than any printer.
fn short(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
