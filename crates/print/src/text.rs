//! Sets text: shaping, direction, line breaks, and the computer's fonts for other scripts.

use std::{collections::HashMap, ops::Range, rc::Rc, sync::Arc};

use cosmic_text::{
    Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, Wrap,
    fontdb::{Database, ID, Source},
    skrifa::{FontRef, Tag},
};
use tablehop_wording::Words;

const FAMILY: &str = "TablehopText";
const TEXT: [&[u8]; 2] =
    [include_bytes!("../../../design/fonts/text-regular.ttf"), include_bytes!("../../../design/fonts/text-bold.ttf")];
/// Built in, for Greek, Hebrew, Arabic and signs.
const SECOND_FAMILY: &str = "DejaVu Sans";
const LEADING: f32 = 1.3;
/// These keep a line running its page's way when it begins with a name that does not.
const LEFT_TO_RIGHT: &str = "\u{200e}";
const RIGHT_TO_LEFT: &str = "\u{200f}";
/// Those marks, and the two that `isolate` puts round a name. They order the letters and are not drawn.
const DIRECTION_MARKS: [char; 4] = ['\u{200e}', '\u{200f}', '\u{2068}', '\u{2069}'];
/// Only the letters of the built-in Chinese pages. `scripts/make-fonts` makes it.
const CHINESE: &[u8] = include_bytes!("../../../design/fonts/chinese.ttf");

fn is_mark(text: &str) -> bool {
    text.chars().all(|letter| DIRECTION_MARKS.contains(&letter))
}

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

/// Where to look for a letter that the built-in font lacks.
#[derive(Clone)]
pub enum Fonts {
    /// Among the computer's own, on its disk.
    Installed,
    /// In these font files.
    Given(Vec<Arc<Vec<u8>>>),
}

pub(crate) struct Typesetter {
    fonts: FontSystem,
    /// None once they have been loaded.
    more_fonts: Option<Fonts>,
    has_chinese: bool,
    is_right_to_left: bool,
    /// Shaping is the slow part, and does not depend on size or width.
    shaped: HashMap<(String, bool, Align), Buffer>,
    blocks: HashMap<(String, bool, Align, u32, u32), Rc<Block>>,
}

impl Typesetter {
    pub fn new(more_fonts: Fonts) -> Self {
        let mut fonts = Database::new();
        for bytes in TEXT.into_iter().chain([dejavu::sans::regular(), dejavu::sans::bold()]) {
            fonts.load_font_source(Source::Binary(Arc::new(bytes)));
        }
        let fonts = FontSystem::new_with_locale_and_db("en".into(), fonts);
        Self {
            fonts,
            more_fonts: Some(more_fonts),
            has_chinese: false,
            is_right_to_left: false,
            shaped: HashMap::new(),
            blocks: HashMap::new(),
        }
    }

    /// For the text that follows.
    pub fn prepare_for(&mut self, words: &Words) {
        let needs_font = words.language() == "zh" && !self.has_chinese;
        if needs_font {
            self.has_chinese = true;
            self.fonts.db_mut().load_font_source(Source::Binary(Arc::new(CHINESE)));
        }
        if needs_font || words.runs_right_to_left() != self.is_right_to_left {
            self.is_right_to_left = words.runs_right_to_left();
            self.shaped.clear();
            self.blocks.clear();
        }
    }

    /// What was shaped takes more memory than all else, and this frees it for writing the file.
    pub fn into_fonts(self) -> Database {
        self.fonts.into_locale_and_db().1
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
        self.buffer_with_fonts(text, style, width).layout_runs().map(|run| run.line_height).sum()
    }

    fn buffer_with_fonts(&mut self, text: &str, style: Style, width: f32) -> &Buffer {
        let lacks_a_letter = |buffer: &Buffer| {
            buffer.layout_runs().any(|run| {
                run.glyphs.iter().any(|glyph| glyph.glyph_id == 0 && !is_mark(&run.text[glyph.start..glyph.end]))
            })
        };
        // Listing the computer's fonts is slow, so it waits until a name needs one.
        if self.more_fonts.is_some() && lacks_a_letter(self.buffer(text, style, width, Wrap::WordOrGlyph)) {
            self.load_more_fonts();
        }
        self.buffer(text, style, width, Wrap::WordOrGlyph)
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
        let buffer = self.buffer(text, style, 0.0, Wrap::Word);
        buffer.layout_runs().map(|run| run.line_w).fold(0.0, f32::max)
    }

    fn buffer(&mut self, text: &str, style: Style, width: f32, wrap: Wrap) -> &Buffer {
        let metrics = Metrics::relative(style.size, LEADING);
        let buffer = self.shaped.entry((text.to_owned(), style.bold, style.align)).or_insert_with(|| {
            let weight = if style.bold { Weight::BOLD } else { Weight::NORMAL };
            let align = match (style.align, self.is_right_to_left) {
                (Align::Centre, _) => cosmic_text::Align::Center,
                (Align::Left, false) | (Align::Right, true) => cosmic_text::Align::Left,
                (Align::Right, false) | (Align::Left, true) => cosmic_text::Align::Right,
            };
            let mark = if self.is_right_to_left { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT };
            let lines: Vec<String> = text.lines().map(|line| format!("{mark}{line}")).collect();
            let attrs = Attrs::new().family(Family::Name(FAMILY)).weight(weight);
            let mut buffer = Buffer::new_empty(metrics);
            buffer.set_text(&lines.join("\n"), &attrs, Shaping::Advanced, Some(align));
            buffer
        });
        buffer.set_wrap(wrap);
        buffer.set_metrics_and_size(metrics, Some(width), None);
        buffer.shape_until_scroll(&mut self.fonts, false);
        buffer
    }

    fn lay_out(&mut self, text: &str, style: Style, width: f32) -> Block {
        let mut block = Block {
            glyphs: Vec::with_capacity(text.len()),
            size: style.size,
            width,
            height: 0.0,
            is_right_to_left: self.is_right_to_left,
            letters: String::with_capacity(text.len()),
        };
        for run in self.buffer_with_fonts(text, style, width).layout_runs() {
            let baseline = block.height + style.size;
            block.height += run.line_height;
            for glyph in run.glyphs.iter().filter(|glyph| !is_mark(&run.text[glyph.start..glyph.end])) {
                let start = block.letters.len();
                block.letters.extend(run.text[glyph.start..glyph.end].split(DIRECTION_MARKS));
                block.glyphs.push(Glyph {
                    font: glyph.font_id,
                    id: glyph.glyph_id,
                    x: glyph.x + glyph.x_offset * style.size,
                    y: baseline + glyph.y - glyph.y_offset * style.size,
                    letters: start..block.letters.len(),
                });
            }
        }
        block.glyphs.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        block
    }

    fn load_more_fonts(&mut self) {
        let mut system = Database::new();
        match self.more_fonts.take() {
            Some(Fonts::Installed) => system.load_system_fonts(),
            Some(Fonts::Given(files)) => {
                for file in files {
                    system.load_font_source(Source::Binary(file));
                }
            }
            None => return,
        }
        // Another copy of our own fonts would move lines, and a picture font cannot be embedded.
        let usable = system.faces().filter(|face| {
            face.families.iter().all(|(name, _)| name != FAMILY && name != SECOND_FAMILY)
                && system.with_face_data(face.id, has_outlines) == Some(true)
        });
        for face in usable {
            self.fonts.db_mut().push_face_info(face.clone());
        }
        self.shaped.clear();
    }
}

fn has_outlines(bytes: &[u8], index: u32) -> bool {
    let Ok(font) = FontRef::from_index(bytes, index) else { return false };
    let has_table = |name| font.table_data(Tag::new(name)).is_some();
    [b"glyf", b"CFF "].into_iter().any(has_table) && ![b"COLR", b"sbix", b"CBDT"].into_iter().any(has_table)
}
