//! Sets text: breaks it into lines, and places each glyph.

use std::{collections::HashMap, ops::Range, rc::Rc};

use cosmic_text::{
    Ellipsize, Hinting, LayoutLine, ShapeBuffer, Wrap,
    fontdb::{Database, ID},
};
use tablehop_wording::Words;

use crate::shaper::{DIRECTION_MARKS, Fonts, Shaper, is_mark};

const LEADING: f32 = 1.3;

/// On a page that runs from right to left, left and right change places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub size: f32,
    pub bold: bool,
    pub align: Align,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, align: Align::Left }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

pub(crate) struct Glyph {
    pub font: ID,
    pub id: u16,
    /// From the block's top left corner to the glyph's origin.
    pub x: f32,
    pub y: f32,
    /// Where its block's `letters` has the text that it stands for.
    letters: Range<usize>,
}

/// A text broken into lines.
pub(crate) struct Block {
    /// As they stand on the paper, line by line from the left.
    pub glyphs: Vec<Glyph>,
    pub size: f32,
    pub width: f32,
    pub height: f32,
    pub is_right_to_left: bool,
    letters: String,
}

impl Block {
    /// Each glyph, with the text that it stands for.
    pub fn meanings(&self) -> impl Iterator<Item = (&Glyph, &str)> {
        self.glyphs.iter().map(|glyph| (glyph, &self.letters[glyph.letters.clone()]))
    }
}

pub(crate) struct Typesetter {
    shaper: Shaper,
    blocks: HashMap<(String, bool, Align, u32, u32), Rc<Block>>,
    /// These two only keep their memory from one paragraph to the next.
    scratch: ShapeBuffer,
    lines: Vec<LayoutLine>,
}

impl Typesetter {
    pub fn new(more_fonts: Fonts) -> Self {
        Self {
            shaper: Shaper::new(more_fonts),
            blocks: HashMap::new(),
            scratch: ShapeBuffer::default(),
            lines: Vec::new(),
        }
    }

    /// For the text that follows.
    pub fn prepare_for(&mut self, words: &Words) {
        if self.shaper.prepare_for(words) {
            self.blocks.clear();
        }
    }

    /// What was shaped takes more memory than all else, and this frees it for writing the file.
    pub fn into_fonts(self) -> Database {
        self.shaper.into_fonts()
    }

    pub fn set(&mut self, text: &str, style: Style, width: f32) -> Rc<Block> {
        let key = (text.to_owned(), style.bold, style.align, style.size.to_bits(), width.to_bits());
        if let Some(block) = self.blocks.get(&key) {
            return block.clone();
        }
        let block = self.lay_out(text, style, width);
        self.blocks.entry(key).or_insert(Rc::new(block)).clone()
    }

    /// The height that `set` would give, without placing the letters.
    pub fn height(&mut self, text: &str, style: Style, width: f32) -> f32 {
        let mut height = 0.0;
        self.for_each_line(text, style, width, Wrap::WordOrGlyph, |_, _| height += style.size * LEADING);
        height
    }

    /// The text at the largest size, up to the style's, at which it fits with no word broken.
    pub fn fit(&mut self, text: &str, style: Style, width: f32, height: f32) -> Rc<Block> {
        let mut size = style.size;
        loop {
            let block = self.set(text, Style { size, ..style }, width);
            let breaks_a_word = size > 9.0 && self.longest_word(text, Style { size, ..style }) > width;
            if (block.height <= height && !breaks_a_word) || size < 2.0 {
                return block;
            }
            size *= 0.92;
        }
    }

    fn longest_word(&mut self, text: &str, style: Style) -> f32 {
        let mut longest: f32 = 0.0;
        self.for_each_line(text, style, 0.0, Wrap::Word, |line, _| longest = longest.max(line.w));
        longest
    }

    /// `visit` is given each line, with the text of its paragraph.
    fn for_each_line(
        &mut self,
        text: &str,
        style: Style,
        width: f32,
        wrap: Wrap,
        mut visit: impl FnMut(&LayoutLine, &str),
    ) {
        let align = match (style.align, self.shaper.is_right_to_left) {
            (Align::Centre, _) => cosmic_text::Align::Center,
            (Align::Left, false) | (Align::Right, true) => cosmic_text::Align::Left,
            (Align::Right, false) | (Align::Left, true) => cosmic_text::Align::Right,
        };
        for paragraph in self.shaper.paragraphs(text, style.bold).iter() {
            paragraph.shape.layout_to_buffer(
                &mut self.scratch,
                style.size,
                Some(width),
                wrap,
                Ellipsize::None,
                Some(align),
                &mut self.lines,
                None,
                Hinting::Disabled,
            );
            for line in &self.lines {
                visit(line, &paragraph.text);
            }
        }
    }

    fn lay_out(&mut self, text: &str, style: Style, width: f32) -> Block {
        let mut block = Block {
            glyphs: Vec::with_capacity(text.len()),
            size: style.size,
            width,
            height: 0.0,
            is_right_to_left: self.shaper.is_right_to_left,
            letters: String::with_capacity(text.len()),
        };
        self.for_each_line(text, style, width, Wrap::WordOrGlyph, |line, paragraph| {
            let baseline = block.height + style.size;
            block.height += style.size * LEADING;
            for glyph in line.glyphs.iter().filter(|glyph| !is_mark(&paragraph[glyph.start..glyph.end])) {
                let start = block.letters.len();
                block.letters.extend(paragraph[glyph.start..glyph.end].split(DIRECTION_MARKS));
                block.glyphs.push(Glyph {
                    font: glyph.font_id,
                    id: glyph.glyph_id,
                    x: glyph.x + glyph.x_offset * style.size,
                    y: baseline + glyph.y - glyph.y_offset * style.size,
                    letters: start..block.letters.len(),
                });
            }
        });
        block.glyphs.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_starts_a_line_whichever_way_the_next_one_runs() {
        let mut setter = Typesetter::new(Fonts::Given(Vec::new()));
        let mut height = |text: &str| setter.height(text, Style::plain(10.0), 200.0);
        assert_eq!([height(""), height("Noa\n")], [13.0; 2]);
        for end in ["\n", "\r\n", "\r", "\u{1c}", "\u{1d}", "\u{1e}", "\u{85}", "\u{2029}"] {
            assert_eq!(height(&format!("Noa{end}נועה")), 26.0, "{end:?}");
        }
    }
}
