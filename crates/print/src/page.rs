//! A page as marks on paper, in points from the top left corner.

use std::rc::Rc;

use tablehop_tournament::{Direction, Pixels};

use crate::{
    design::{BLACK, Colour, ICON_SIDE},
    geometry::{Point, Rect},
    text::Block,
};

/// The colour and the width of a line.
pub(crate) type Stroke = (Colour, f32);

#[derive(Clone, Copy)]
pub(crate) struct PathPoint {
    pub at: Point,
    /// Two handles in a row bend the path on its way to the next point, as a cubic Bézier curve.
    pub is_handle: bool,
}

impl PathPoint {
    pub fn corner(at: Point) -> Self {
        Self { at, is_handle: false }
    }

    fn handle(at: Point) -> Self {
        Self { at, is_handle: true }
    }
}

/// One thing that is printed on a page.
#[derive(Clone)]
pub(crate) enum Mark {
    /// A text, whose top left corner stands `at` a place.
    Text { at: Point, block: Block, colour: Colour, is_upside_down: bool },
    /// An open path.
    Line { points: Vec<PathPoint>, stroke: Stroke },
    /// A closed path.
    Shape { points: Vec<PathPoint>, fill: Option<Colour>, stroke: Option<Stroke> },
    /// A straight row of dots, with one at each end.
    Dots { from: Point, to: Point, colour: Colour },
    /// An SVG path from `design/`, whose point `anchor` stands `at` a place. A negative scale turns it upside down.
    Drawing { path: &'static str, anchor: Point, at: Point, scale: f32, colour: Colour },
    /// A picture made of pixels, which is the logo on a report.
    Image { rect: Rect, pixels: Rc<Pixels> },
}

impl Mark {
    /// Moves each point that says where the mark stands.
    fn move_points(&mut self, moved: impl Fn(Point) -> Point) {
        match self {
            Self::Text { at, .. } | Self::Drawing { at, .. } => *at = moved(*at),
            Self::Line { points, .. } | Self::Shape { points, .. } => {
                for point in points {
                    point.at = moved(point.at);
                }
            }
            Self::Dots { from, to, .. } => (*from, *to) = (moved(*from), moved(*to)),
            Self::Image { rect, .. } => (rect.x, rect.y) = moved((rect.x, rect.y)),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Page {
    pub marks: Vec<Mark>,
    /// Set for a page whose drawings would mean something else in a mirror.
    pub is_never_mirrored: bool,
}

impl Page {
    pub fn text(&mut self, x: f32, y: f32, block: Block, colour: Colour) {
        self.marks.push(Mark::Text { at: (x, y), block, colour, is_upside_down: false });
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Colour, width: f32) {
        let points = [from, to].map(PathPoint::corner).into();
        self.marks.push(Mark::Line { points, stroke: (colour, width) });
    }

    /// Draws a curve that is level at both of its ends.
    pub fn s_curve(&mut self, from: Point, to: Point, colour: Colour, width: f32) {
        let middle = (from.0 + to.0) / 2.0;
        let [first, second] = [(middle, from.1), (middle, to.1)].map(PathPoint::handle);
        let points = vec![PathPoint::corner(from), first, second, PathPoint::corner(to)];
        self.marks.push(Mark::Line { points, stroke: (colour, width) });
    }

    pub fn dotted_line(&mut self, from: Point, to: Point, colour: Colour) {
        self.marks.push(Mark::Dots { from, to, colour });
    }

    /// Draws an icon or an emblem in a square of this side, centred `at` a place.
    pub fn icon(&mut self, at: Point, side: f32, path: &'static str, colour: Colour) {
        let anchor = (ICON_SIDE / 2.0, ICON_SIDE / 2.0);
        self.marks.push(Mark::Drawing { path, anchor, at, scale: side / ICON_SIDE, colour });
    }

    pub fn underline(&mut self, rect: Rect, colour: Colour, width: f32) {
        self.line((rect.x, rect.bottom()), (rect.right(), rect.bottom()), colour, width);
    }

    /// Draws a rectangle whose corners are rounded to this radius.
    pub fn frame(&mut self, rect: Rect, radius: f32, fill: Option<Colour>, stroke: Option<Stroke>) {
        // The corners come clockwise, each with the directions of the side before it and the side after it.
        let corners = [
            ((rect.right(), rect.y), (-1.0, 0.0), (0.0, 1.0)),
            ((rect.right(), rect.bottom()), (0.0, -1.0), (-1.0, 0.0)),
            ((rect.x, rect.bottom()), (1.0, 0.0), (0.0, -1.0)),
            ((rect.x, rect.y), (0.0, 1.0), (1.0, 0.0)),
        ];
        let mut points = Vec::new();
        for ((x, y), before, after) in corners {
            let along = |(dx, dy): Point, distance: f32| (x + dx * distance, y + dy * distance);
            points.push(PathPoint::corner(along(before, radius)));
            if radius != 0.0 {
                // Handles at this distance from the corner make the curve a quarter of a circle.
                points.extend([before, after].map(|side| PathPoint::handle(along(side, radius * 0.45))));
                points.push(PathPoint::corner(along(after, radius)));
            }
        }
        self.marks.push(Mark::Shape { points, fill, stroke });
    }

    pub fn circle(&mut self, centre: Point, radius: f32, fill: Option<Colour>, stroke: Option<Stroke>) {
        self.frame(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, fill, stroke);
    }

    /// Draws a line with a head at its end.
    pub fn arrow(&mut self, from: Point, to: Point, width: f32) {
        let angle = (to.1 - from.1).atan2(to.0 - from.0);
        let behind_tip =
            |turn: f32, by: f32| (to.0 - (angle + turn).cos() * by * width, to.1 - (angle + turn).sin() * by * width);
        self.line(from, behind_tip(0.0, 3.0), BLACK, width);
        self.solid([to, behind_tip(0.45, 5.0), behind_tip(-0.45, 5.0)]);
    }

    /// Draws a solid triangle that fills `rect` and points up or down.
    pub fn triangle(&mut self, rect: Rect, direction: Direction) {
        let (tip, base) = if direction == Direction::Up { (rect.y, rect.bottom()) } else { (rect.bottom(), rect.y) };
        self.solid([(rect.middle().0, tip), (rect.right(), base), (rect.x, base)]);
    }

    fn solid(&mut self, corners: [Point; 3]) {
        self.marks.push(Mark::Shape { points: corners.map(PathPoint::corner).into(), fill: Some(BLACK), stroke: None });
    }

    /// Adds another page's marks, turned half a circle about the centre of `rect`.
    pub fn add_turned(&mut self, other: &Self, rect: Rect) {
        for mut mark in other.marks.iter().cloned() {
            mark.move_points(|(x, y)| (rect.x + rect.right() - x, rect.y + rect.bottom() - y));
            match &mut mark {
                Mark::Text { is_upside_down, .. } => *is_upside_down = !*is_upside_down,
                Mark::Drawing { scale, .. } => *scale = -*scale,
                Mark::Image { .. } => unreachable!("only signs and cards are turned, and they have no image"),
                Mark::Line { .. } | Mark::Shape { .. } | Mark::Dots { .. } => {}
            }
            self.marks.push(mark);
        }
    }

    /// Mirrors the page if its words run from right to left, since every page is laid out from left to right. Texts,
    /// drawings and images change places, and are not mirrored themselves.
    pub fn follow_direction(&mut self, width: f32) {
        if self.is_never_mirrored || !self.blocks().any(|block| block.is_right_to_left) {
            return;
        }
        for mark in &mut self.marks {
            mark.move_points(|(x, y)| (width - x, y));
            match mark {
                Mark::Text { at, block, is_upside_down: false, .. } => at.0 -= block.width,
                Mark::Text { at, block, is_upside_down: true, .. } => at.0 += block.width,
                Mark::Image { rect, .. } => rect.x -= rect.w,
                Mark::Line { .. } | Mark::Shape { .. } | Mark::Dots { .. } | Mark::Drawing { .. } => {}
            }
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.marks.iter().filter_map(|mark| if let Mark::Text { block, .. } = mark { Some(block) } else { None })
    }
}
