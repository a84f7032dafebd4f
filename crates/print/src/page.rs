//! A page as marks on paper, in points from the top left corner.

use std::rc::Rc;

use tablehop_tournament::{Pixels, TableNumber};

use crate::{
    design::{self, BLACK, Colour, ICON_SIDE},
    geometry::{Point, Rect},
    text::Block,
};

#[derive(Clone)]
pub(crate) enum Mark {
    Text {
        x: f32,
        y: f32,
        block: Rc<Block>,
        colour: Colour,
        upside_down: bool,
    },
    /// A point marked `true` is a Bézier handle.
    Path {
        points: Vec<(f32, f32, bool)>,
        is_closed: bool,
        fill: Option<Colour>,
        stroke: Option<(Colour, f32)>,
    },
    /// A straight row of dots, with one at each end.
    Dots {
        from: Point,
        to: Point,
        colour: Colour,
    },
    /// An SVG path from `design/`, whose point `anchor` stands `at` a place. A negative scale turns it upside down.
    Drawing {
        path: &'static str,
        anchor: Point,
        at: Point,
        scale: f32,
        colour: Colour,
    },
    Picture {
        rect: Rect,
        pixels: Rc<Pixels>,
    },
}

#[derive(Clone, Default)]
pub(crate) struct Page {
    pub marks: Vec<Mark>,
    /// Its drawings would mean something else in a mirror.
    pub is_never_mirrored: bool,
}

impl Page {
    pub fn text(&mut self, x: f32, y: f32, block: Rc<Block>, colour: Colour) {
        self.marks.push(Mark::Text { x, y, block, colour, upside_down: false });
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), colour: Colour, width: f32) {
        let points = vec![(from.0, from.1, false), (to.0, to.1, false)];
        self.marks.push(Mark::Path { points, is_closed: false, fill: None, stroke: Some((colour, width)) });
    }

    /// It leaves and arrives level.
    pub fn s_curve(&mut self, from: Point, to: Point, colour: Colour, width: f32) {
        let middle = (from.0 + to.0) / 2.0;
        let points = vec![(from.0, from.1, false), (middle, from.1, true), (middle, to.1, true), (to.0, to.1, false)];
        self.marks.push(Mark::Path { points, is_closed: false, fill: None, stroke: Some((colour, width)) });
    }

    pub fn dotted_line(&mut self, from: Point, to: Point, colour: Colour) {
        self.marks.push(Mark::Dots { from, to, colour });
    }

    /// An icon or an animal, in a square of this side.
    pub fn icon(&mut self, at: Point, side: f32, path: &'static str, colour: Colour) {
        let anchor = (ICON_SIDE / 2.0, ICON_SIDE / 2.0);
        self.marks.push(Mark::Drawing { path, anchor, at, scale: side / ICON_SIDE, colour });
    }

    /// A table's, in its colour. It must never stand on a rule sheet, where it would tell the sheets apart.
    pub fn animal(&mut self, at: Point, side: f32, table: TableNumber) {
        let (path, colour) = design::table_identity(table);
        self.icon(at, side, path, colour);
    }

    pub fn underline(&mut self, rect: Rect, colour: Colour, width: f32) {
        self.line((rect.x, rect.bottom()), (rect.right(), rect.bottom()), colour, width);
    }

    pub fn frame(&mut self, rect: Rect, radius: f32, fill: Option<Colour>, stroke: Option<(Colour, f32)>) {
        let left = rect.x;
        let top = rect.y;
        let right = rect.right();
        let bottom = rect.bottom();
        let r = radius;
        let handle = radius * 0.45;
        // Each corner, with the way in to it and the way out.
        let corners = [
            ((right, top), (-1.0, 0.0), (0.0, 1.0)),
            ((right, bottom), (0.0, -1.0), (-1.0, 0.0)),
            ((left, bottom), (1.0, 0.0), (0.0, -1.0)),
            ((left, top), (0.0, 1.0), (1.0, 0.0)),
        ];
        let points = corners.into_iter().flat_map(|((x, y), before, after)| {
            [(before, r, false), (before, handle, true), (after, handle, true), (after, r, false)]
                .map(|((dx, dy), by, is_handle)| (x + dx * by, y + dy * by, is_handle))
        });
        // A square corner's four points are all in one place.
        let points = points.step_by(if radius == 0.0 { 4 } else { 1 }).collect();
        self.marks.push(Mark::Path { points, is_closed: true, fill, stroke });
    }

    pub fn circle(&mut self, centre: (f32, f32), radius: f32, fill: Option<Colour>, stroke: Option<(Colour, f32)>) {
        self.frame(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, fill, stroke);
    }

    /// A line with a head at its end.
    pub fn pointer(&mut self, from: (f32, f32), to: (f32, f32), width: f32) {
        let angle = (to.1 - from.1).atan2(to.0 - from.0);
        let back =
            |turn: f32, by: f32| (to.0 - (angle + turn).cos() * by * width, to.1 - (angle + turn).sin() * by * width);
        self.line(from, back(0.0, 3.0), BLACK, width);
        let points = [to, back(0.45, 5.0), back(-0.45, 5.0)].map(|(x, y)| (x, y, false)).to_vec();
        self.marks.push(Mark::Path { points, is_closed: true, fill: Some(BLACK), stroke: None });
    }

    /// A solid triangle that fills `rect` and points up or down.
    pub fn arrow(&mut self, rect: Rect, up: bool) {
        let (tip, base) = if up { (rect.y, rect.bottom()) } else { (rect.bottom(), rect.y) };
        let points = vec![(rect.x + rect.w / 2.0, tip, false), (rect.right(), base, false), (rect.x, base, false)];
        self.marks.push(Mark::Path { points, is_closed: true, fill: Some(BLACK), stroke: None });
    }

    /// Adds another page's marks, turned half a circle about the centre of `rect`.
    pub fn add_turned(&mut self, other: &Self, rect: Rect) {
        let turn = |x: &mut f32, y: &mut f32| (*x, *y) = (rect.x + rect.right() - *x, rect.y + rect.bottom() - *y);
        for mut mark in other.marks.iter().cloned() {
            match &mut mark {
                Mark::Text { x, y, upside_down, .. } => {
                    turn(x, y);
                    *upside_down = !*upside_down;
                }
                Mark::Path { points, .. } => points.iter_mut().for_each(|(x, y, _)| turn(x, y)),
                Mark::Dots { from, to, .. } => [from, to].into_iter().for_each(|(x, y)| turn(x, y)),
                Mark::Drawing { at, scale, .. } => {
                    turn(&mut at.0, &mut at.1);
                    *scale = -*scale;
                }
                Mark::Picture { .. } => unreachable!("only signs are turned, and they have no picture"),
            }
            self.marks.push(mark);
        }
    }

    /// Every page is laid out from left to right. One whose words run the other way is then mirrored, but for them.
    pub fn follow_direction(&mut self, width: f32) {
        if self.is_never_mirrored || !self.blocks().any(|block| block.is_right_to_left) {
            return;
        }
        for mark in &mut self.marks {
            match mark {
                Mark::Text { x, block, upside_down: false, .. } => *x = width - *x - block.width,
                Mark::Text { x, block, upside_down: true, .. } => *x = width - *x + block.width,
                Mark::Path { points, .. } => points.iter_mut().for_each(|(x, ..)| *x = width - *x),
                Mark::Dots { from, to, .. } => [from, to].into_iter().for_each(|(x, _)| *x = width - *x),
                Mark::Drawing { at, .. } => at.0 = width - at.0,
                Mark::Picture { rect, .. } => rect.x = width - rect.right(),
            }
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.marks.iter().filter_map(|mark| if let Mark::Text { block, .. } = mark { Some(&**block) } else { None })
    }
}
