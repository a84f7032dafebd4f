//! Places on paper, in points from its top left corner.

use tablehop_tournament::Paper;

/// The usual margin, and one of a centimetre. Both are wide enough for an office printer.
pub(crate) const MARGIN: f32 = 42.0;
pub(crate) const NARROW_MARGIN: f32 = 28.5;

pub(crate) type Point = (f32, f32);

/// The width and the height of the paper.
pub(crate) fn paper_size(paper: Paper) -> (f32, f32) {
    match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub fn within_margins(paper: Paper) -> Self {
        let (w, h) = paper_size(paper);
        Self { x: 0.0, y: 0.0, w, h }.inset(MARGIN)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn around((x, y): Point, w: f32, h: f32) -> Self {
        Self { x: x - w / 2.0, y: y - h / 2.0, w, h }
    }

    pub fn middle(self) -> Point {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, w: self.w - 2.0 * by, h: self.h - 2.0 * by }
    }

    /// Cuts a strip off the top, and gives the strip.
    pub fn take_top(&mut self, h: f32) -> Self {
        let strip = Self { h, ..*self };
        *self = Self { y: self.y + h, h: self.h - h, ..*self };
        strip
    }

    pub fn take_bottom(&mut self, h: f32) -> Self {
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn take_left(&mut self, w: f32) -> Self {
        let strip = Self { w, ..*self };
        *self = Self { x: self.x + w, w: self.w - w, ..*self };
        strip
    }

    /// Divides the rectangle into equal cells, and gives them row by row.
    pub fn grid(self, columns: usize, rows: usize, gap: f32) -> Vec<Self> {
        let w = (self.w + gap) / columns as f32;
        let h = (self.h + gap) / rows as f32;
        let cell = |index: usize| Self {
            x: self.x + (index % columns) as f32 * w,
            y: self.y + (index / columns) as f32 * h,
            w: w - gap,
            h: h - gap,
        };
        (0..columns * rows).map(cell).collect()
    }
}
