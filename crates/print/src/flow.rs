//! Running text and rows, poured into columns and on to further pages.

use crate::{
    design::{BLACK, Colour},
    geometry::Rect,
    page::Page,
    text::Block,
};

const GUTTER: f32 = 20.0;

/// Paragraphs that stand one under the other, and are measured before they are drawn.
#[derive(Default)]
pub(crate) struct Stack {
    /// Each paragraph, with its distance from the top of the stack.
    paragraphs: Vec<(f32, Block)>,
    /// The height includes the gap after the last paragraph.
    pub height: f32,
}

impl Stack {
    pub fn add(&mut self, paragraph: Block, gap: f32) {
        let top = self.height;
        self.height += paragraph.height + gap;
        self.paragraphs.push((top, paragraph));
    }

    pub fn draw(&self, page: &mut Page, x: f32, y: f32, colour: Colour) {
        for (top, paragraph) in &self.paragraphs {
            page.text(x, y + top, paragraph.clone(), colour);
        }
    }
}

/// Pages that are filled from the top, column by column. A new page begins when the last one is full.
pub(crate) struct Flow {
    pub pages: Vec<Page>,
    area: Rect,
    columns: usize,
    /// What is left of the columns of the last page, the current one first.
    free: Vec<Rect>,
}

impl Flow {
    /// Starts in the `free` part of a page that already has its heading.
    pub fn new(page: Page, free: Rect, area: Rect, columns: usize) -> Self {
        Self { pages: vec![page], area, columns, free: free.grid(columns, 1, GUTTER) }
    }

    pub fn width(&self) -> f32 {
        self.free[0].w
    }

    /// Goes on to the next column unless this much of the current one is free.
    pub fn need(&mut self, height: f32) {
        if height > self.free[0].h && self.free[0].h < self.area.h {
            self.free.remove(0);
        }
        if self.free.is_empty() {
            self.pages.push(Page::default());
            self.free = self.area.grid(self.columns, 1, GUTTER);
        }
    }

    /// Takes the next strip of this height, and gives it with the page that it is on.
    pub fn place(&mut self, height: f32) -> (&mut Page, Rect) {
        self.need(height);
        let last = self.pages.len() - 1;
        (&mut self.pages[last], self.free[0].take_top(height))
    }

    pub fn gap(&mut self, height: f32) {
        self.free[0].take_top(height);
    }

    pub fn block(&mut self, block: Block, colour: Colour) {
        let (page, rect) = self.place(block.height);
        page.text(rect.x, rect.y, block, colour);
    }

    pub fn stack(&mut self, stack: &Stack) {
        let (page, rect) = self.place(stack.height);
        stack.draw(page, rect.x, rect.y, BLACK);
    }
}
