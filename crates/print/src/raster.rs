//! Draws a chart's marks as pixels, with zeno, since docx-rs takes no other kind of picture.

use cosmic_text::{
    fontdb::Database,
    skrifa::{
        FontRef, GlyphId, MetadataProvider,
        instance::{LocationRef, Size},
        outline::pen::SvgPen,
    },
};
use tablehop_tournament::Pixels;
use zeno::{Cap, Command, Fill, Mask, PathBuilder, PathData, Stroke, Style, Transform};

use crate::{
    design::Colour,
    geometry::Point,
    page::{Mark, Page, PathPoint},
    text::Glyph,
};

/// This is 216 pixels to the inch, which prints sharply enough.
const PIXELS_PER_POINT: f32 = 3.0;
const FILLED: Style = Style::Fill(Fill::NonZero);

pub(crate) fn draw(page: &Page, (width, height): (f32, f32), fonts: &Database) -> Pixels {
    let [width, height] = [width, height].map(|points| (points * PIXELS_PER_POINT).ceil() as u32);
    let mut pixels = Pixels { width, height, rgb: vec![u8::MAX; (width * height * 3) as usize] };
    let as_it_is = Transform::IDENTITY;
    for mark in &page.marks {
        match *mark {
            Mark::Text { at, ref block, colour, .. } => {
                for glyph in &block.glyphs {
                    // A font measures upwards.
                    let place = Transform::scale(1.0, -1.0).then_translate(at.0 + glyph.x, at.1 + glyph.y);
                    paint(&mut pixels, &outline(glyph, block.size, fonts), FILLED, place, colour);
                }
            }
            Mark::Line { ref points, stroke: (colour, width) } => {
                paint(&mut pixels, &path(points), Stroke::new(width).cap(Cap::Round).into(), as_it_is, colour);
            }
            Mark::Shape { ref points, fill: Some(colour), stroke: None } => {
                paint(&mut pixels, &path(points), FILLED, as_it_is, colour);
            }
            Mark::Drawing { path, anchor, at, scale, colour } => {
                let place =
                    Transform::translation(-anchor.0, -anchor.1).then_scale(scale, scale).then_translate(at.0, at.1);
                paint(&mut pixels, &Vec::from_iter(path.commands()), FILLED, place, colour);
            }
            Mark::Shape { .. } | Mark::Dots { .. } | Mark::Image { .. } => unreachable!("a chart has no such mark"),
        }
    }
    pixels
}

fn outline(glyph: &Glyph, size: f32, fonts: &Database) -> Vec<Command> {
    let mut pen = SvgPen::new();
    fonts.with_face_data(glyph.font, |bytes, index| {
        let outline = FontRef::from_index(bytes, index).ok()?.outline_glyphs().get(GlyphId::from(glyph.id))?;
        outline.draw((Size::new(size), LocationRef::default()), &mut pen).ok()
    });
    String::from(pen).as_str().commands().collect()
}

fn path(points: &[PathPoint]) -> Vec<Command> {
    let mut path = Vec::new();
    let mut handles: Vec<Point> = Vec::new();
    for point in points {
        match handles[..] {
            _ if point.is_handle => {
                handles.push(point.at);
                continue;
            }
            _ if path.is_empty() => path.move_to(point.at),
            [first, second] => path.curve_to(first, second, point.at),
            _ => path.line_to(point.at),
        };
        handles.clear();
    }
    path
}

fn paint(pixels: &mut Pixels, path: &[Command], style: Style, place: Transform, colour: Colour) {
    let transform = place.then_scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    let (coverage, placed) = Mask::new(path).style(style).transform(Some(transform)).render();
    for (index, covered) in (0..).zip(coverage).filter(|&(_, covered)| covered > 0) {
        let x = placed.left + index % placed.width as i32;
        let y = placed.top + index / placed.width as i32;
        if !(0..pixels.width as i32).contains(&x) || !(0..pixels.height as i32).contains(&y) {
            continue;
        }
        let start = (y as usize * pixels.width as usize + x as usize) * 3;
        let opacity = f32::from(covered) / 255.0;
        for (channel, ink) in pixels.rgb[start..start + 3].iter_mut().zip(colour) {
            *channel = (f32::from(*channel) * (1.0 - opacity) + ink * 255.0 * opacity).round() as u8;
        }
    }
}
