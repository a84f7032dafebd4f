//! Sets text: breaks it into lines, and places each glyph.

use cosmic_text::{Hinting, LayoutLine, Wrap, fontdb::ID};
use unicode_segmentation::UnicodeSegmentation;

use crate::shaper::{DIRECTION_MARKS, Shaper, is_direction_mark};

/// The height of a line, as a multiple of the type's size: as usual, and on a page that has much to hold.
const LEADING: f32 = 1.3;
const CLOSE_LEADING: f32 = 1.15;
/// What is left of a size after one step of shrinking.
const SHRINKING: f32 = 0.92;

/// The smallest type on paper, in points.
pub(crate) const SMALLEST_TYPE: f32 = 9.0;

/// Where the lines of a text stand. On a page that runs from right to left, left and right change places.
#[derive(Clone, Copy)]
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
    pub leading: f32,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, align: Align::Left, leading: LEADING }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub const fn close(self) -> Self {
        Self { leading: CLOSE_LEADING, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

#[derive(Clone)]
pub(crate) struct Glyph {
    pub font: ID,
    pub id: u16,
    /// The glyph's origin, measured from the block's top left corner.
    pub x: f32,
    pub y: f32,
    /// The letters that the glyph stands for.
    pub text: String,
}

/// A text broken into lines.
#[derive(Clone)]
pub(crate) struct Block {
    /// The glyphs come as they stand on the paper, line by line from the left.
    pub glyphs: Vec<Glyph>,
    pub size: f32,
    pub width: f32,
    pub height: f32,
    pub is_right_to_left: bool,
}

pub(crate) struct Typesetter {
    pub shaper: Shaper,
}

impl Typesetter {
    /// Breaks a text into lines of this width.
    pub fn set(&mut self, text: &str, style: Style, width: f32) -> Block {
        let mut block = Block {
            glyphs: Vec::with_capacity(text.len()),
            size: style.size,
            width,
            height: 0.0,
            is_right_to_left: self.shaper.is_right_to_left,
        };
        self.for_each_line(text, style, width, Wrap::WordOrGlyph, |line, paragraph| {
            let baseline = block.height + style.size;
            block.height += style.size * style.leading;
            for glyph in line.glyphs.iter().filter(|glyph| !is_direction_mark(&paragraph[glyph.start..glyph.end])) {
                block.glyphs.push(Glyph {
                    font: glyph.font_id,
                    id: glyph.glyph_id,
                    x: glyph.x + glyph.x_offset * style.size,
                    y: baseline + glyph.y - glyph.y_offset * style.size,
                    text: paragraph[glyph.start..glyph.end].replace(DIRECTION_MARKS, ""),
                });
            }
        });
        block.glyphs.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        block
    }

    /// Gives the height that `set` would, without placing the glyphs.
    pub fn height(&mut self, text: &str, style: Style, width: f32) -> f32 {
        let mut height = 0.0;
        self.for_each_line(text, style, width, Wrap::WordOrGlyph, |_, _| height += style.size * style.leading);
        height
    }

    /// Sets the text at the largest size, up to the style's, at which it fits with no word broken. The built-in wording
    /// never needs less than [`SMALLEST_TYPE`]. A leader's own wording that does is made smaller, and not cut.
    pub fn fit(&mut self, text: &str, style: Style, width: f32, height: f32) -> Block {
        let mut block = self.fit_legibly(text, style, width, height);
        while block.height > height && block.size >= 2.0 {
            block = self.set(text, Style { size: block.size * SHRINKING, ..style }, width);
        }
        block
    }

    /// Does as `fit`, for a name or a title. One that is too long for the smallest type ends in an ellipsis.
    pub fn fit_or_cut(&mut self, text: &str, style: Style, width: f32, height: f32) -> Block {
        let mut block = self.fit_legibly(text, style, width, height);
        let mut cuts = text.grapheme_indices(true).map(|(start, _)| start).rev();
        while block.height > height
            && let Some(end) = cuts.next()
        {
            block = self.set(&format!("{}…", &text[..end]), Style { size: block.size, ..style }, width);
        }
        block
    }

    /// Shrinks the text until it fits, or has come down to the smallest type.
    fn fit_legibly(&mut self, text: &str, style: Style, width: f32, height: f32) -> Block {
        let mut style = Style { size: style.size.max(SMALLEST_TYPE), ..style };
        loop {
            let block = self.set(text, style, width);
            if style.size <= SMALLEST_TYPE || (block.height <= height && self.longest_word(text, style) <= width) {
                return block;
            }
            style.size = (style.size * SHRINKING).max(SMALLEST_TYPE);
        }
    }

    fn longest_word(&mut self, text: &str, style: Style) -> f32 {
        let mut longest: f32 = 0.0;
        self.for_each_line(text, style, 0.0, Wrap::Word, |line, _| longest = longest.max(line.w));
        longest
    }

    /// Calls `visit` with each line, and with the text of its paragraph.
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
            for line in &paragraph.shape.layout(style.size, Some(width), wrap, Some(align), None, Hinting::Disabled) {
                visit(line, &paragraph.text);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shaper::Fonts;

    #[test]
    fn every_kind_of_line_end_starts_a_line_whichever_way_the_next_one_runs() {
        let mut typesetter = Typesetter { shaper: Shaper::new(Fonts::Given(Vec::new()), Default::default()) };
        let mut height = |text: &str| typesetter.height(text, Style::plain(10.0), 200.0);
        assert_eq!([height(""), height("Noa\n")], [13.0; 2]);
        for end in ["\n", "\r\n", "\r", "\u{1c}", "\u{1d}", "\u{1e}", "\u{85}", "\u{2029}"] {
            assert_eq!(height(&format!("Noa{end}נועה")), 26.0, "{end:?}");
        }
    }
}
