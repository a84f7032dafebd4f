//! Sections and rows, as several parts set them.

use super::Printer;
use crate::{
    design::{self, BLACK, FAINT},
    flow::{Flow, Stack},
    geometry::Rect,
    page::Page,
    text::Style,
};

impl Printer<'_> {
    /// A heading, kept with the first of its paragraphs, which are the lines of `body`.
    pub(crate) fn section(&mut self, flow: &mut Flow, title: &str, body: &str, size: f32) {
        let width = flow.width();
        let height = self.area.h * 0.8;
        let title = self.setter.fit(title, Style::bold(size * 1.15), width, height * 0.2);
        let paragraphs: Vec<_> =
            body.lines().map(|line| self.setter.fit(line, Style::plain(size), width, height)).collect();
        flow.need(title.height + paragraphs.first().map_or(size * 5.0, |first| first.height) + size * 0.2);
        flow.block(title, design::colour("felt"));
        flow.gap(size * 0.2);
        for paragraph in paragraphs {
            flow.block(paragraph, BLACK);
            flow.gap(size * 0.4);
        }
        flow.gap(size * 0.5);
    }

    /// Each line of `text` is a paragraph. Together they are never taller than most of a page.
    pub(crate) fn stack(&mut self, text: &str, style: Style, width: f32) -> Stack {
        let tallest = self.area.h * 0.8 / text.lines().count().max(1) as f32;
        let mut stack = Stack::default();
        for line in text.lines() {
            stack.add(self.setter.fit(line, style, width, tallest), style.size * 0.2);
        }
        stack
    }

    pub(crate) fn heading_with_icon(&mut self, page: &mut Page, mut rect: Rect, icon: &str, title: &str, size: f32) {
        let felt = design::colour("felt");
        page.icon(rect.take_left(size * 1.3).middle(), size * 1.3, design::icon(icon), felt);
        rect.take_left(size * 0.4);
        self.label(page, rect, title, Style::bold(size), felt);
    }

    /// One ruled row. Each cell has its text, its style and its share of the width.
    pub(crate) fn row(&mut self, flow: &mut Flow, cells: &[(&str, Style, f32)]) {
        let width = flow.width();
        let blocks: Vec<_> = cells
            .iter()
            .map(|(text, style, share)| self.setter.fit(text, *style, width * share - 9.0, 200.0))
            .collect();
        let padding = cells[0].1.size * 0.3;
        let (page, mut rect) = flow.place(blocks.iter().map(|block| block.height).fold(0.0, f32::max) + 2.0 * padding);
        page.underline(rect, FAINT, 0.5);
        for (block, (_, _, share)) in blocks.into_iter().zip(cells) {
            page.text(rect.take_left(width * share).x, rect.y + padding, block, BLACK);
        }
    }
}
