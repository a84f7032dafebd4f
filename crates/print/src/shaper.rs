//! Chooses the glyphs for a text, from the built-in fonts or the computer's. This is the slow part of setting text, and
//! does not depend on size or width.

use std::{collections::HashMap, rc::Rc, sync::Arc};

use cosmic_text::{
    Attrs, AttrsList, Family, FeatureTag, FontFeatures, FontSystem, ShapeLine, Shaping, Weight,
    fontdb::{Database, Source},
    skrifa::{FontRef, Tag},
};
use tablehop_tournament::Look;
use tablehop_wording::Words;

const FAMILY: &str = "TablehopText";
const TEXT: [&[u8]; 2] =
    [include_bytes!("../../../design/fonts/text-regular.ttf"), include_bytes!("../../../design/fonts/text-bold.ttf")];
/// The second built-in family has Greek, Hebrew, Arabic and the symbols.
const SECOND_FAMILY: &str = "DejaVu Sans";
/// These marks keep a line running its page's way when it begins with a name that does not.
const LEFT_TO_RIGHT: &str = "\u{200e}";
const RIGHT_TO_LEFT: &str = "\u{200f}";
/// The marks that order letters and are not drawn: those two, and the two that `isolate` puts round a name.
pub(crate) const DIRECTION_MARKS: [char; 4] = ['\u{200e}', '\u{200f}', '\u{2068}', '\u{2069}'];
/// The characters that end a paragraph, besides the usual ends of a line. Text is split at them, since cosmic-text
/// panics if what follows one runs the other way.
const PARAGRAPH_ENDS: [char; 6] = ['\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}'];
/// The feature that `--letterforms` in `design/tokens.css` turns on for the screens.
const TWO_STOREY_LETTERS: FeatureTag = FeatureTag::new(b"ss01");
const SPACES_IN_A_TAB: u16 = 8;
/// This font has only the letters of the built-in Chinese pages. `scripts/make-fonts` makes it.
const CHINESE: &[u8] = include_bytes!("../../../design/fonts/chinese.ttf");

pub(crate) fn is_direction_mark(text: &str) -> bool {
    text.chars().all(|letter| DIRECTION_MARKS.contains(&letter))
}

/// Where to look for a letter that the built-in font lacks.
#[derive(Clone)]
pub enum Fonts {
    /// The fonts that are installed on the computer.
    Installed,
    /// These font files, and no others.
    Given(Vec<Arc<Vec<u8>>>),
}

pub(crate) struct ShapedParagraph {
    pub text: String,
    pub shape: ShapeLine,
}

impl ShapedParagraph {
    fn lacks_a_letter(&self) -> bool {
        let mut glyphs = self.shape.spans.iter().flat_map(|span| &span.words).flat_map(|word| &word.glyphs);
        glyphs.any(|glyph| glyph.glyph_id == 0 && !is_direction_mark(&self.text[glyph.start..glyph.end]))
    }
}

pub(crate) struct Shaper {
    fonts: FontSystem,
    /// The fonts to fall back on, until they have been loaded.
    more_fonts: Option<Fonts>,
    letterforms: FontFeatures,
    has_chinese: bool,
    pub is_right_to_left: bool,
    /// What has been shaped, by its text and whether it is bold.
    shaped: HashMap<(String, bool), Rc<[ShapedParagraph]>>,
}

impl Shaper {
    pub fn new(more_fonts: Fonts, look: Look) -> Self {
        let mut letterforms = FontFeatures::new();
        if look == Look::Sober {
            letterforms.enable(TWO_STOREY_LETTERS);
        }
        let mut fonts = Database::new();
        for bytes in TEXT.into_iter().chain([dejavu::sans::regular(), dejavu::sans::bold()]) {
            fonts.load_font_source(Source::Binary(Arc::new(bytes)));
        }
        Self {
            fonts: FontSystem::new_with_locale_and_db("en".into(), fonts),
            more_fonts: Some(more_fonts),
            letterforms,
            has_chinese: false,
            is_right_to_left: false,
            shaped: HashMap::new(),
        }
    }

    /// Prepares for text in the language of these words.
    pub fn prepare_for(&mut self, words: &Words) {
        if words.language() == "zh" && !self.has_chinese {
            self.has_chinese = true;
            self.fonts.db_mut().load_font_source(Source::Binary(Arc::new(CHINESE)));
            self.shaped.clear();
        }
        if words.runs_right_to_left() != self.is_right_to_left {
            self.is_right_to_left = words.runs_right_to_left();
            self.shaped.clear();
        }
    }

    pub fn fonts(&self) -> &Database {
        self.fonts.db()
    }

    /// Gives the fonts, and frees what was shaped before the file is written.
    pub fn into_fonts(self) -> Database {
        self.fonts.into_locale_and_db().1
    }

    /// Shapes each paragraph of a text. An empty text has one paragraph too.
    pub fn paragraphs(&mut self, text: &str, bold: bool) -> Rc<[ShapedParagraph]> {
        let key = (text.to_owned(), bold);
        if let Some(paragraphs) = self.shaped.get(&key) {
            return paragraphs.clone();
        }
        let mut paragraphs = self.shape(text, bold);
        // Listing the computer's fonts is slow, so it waits until a name needs one.
        if self.more_fonts.is_some() && paragraphs.iter().any(ShapedParagraph::lacks_a_letter) {
            self.load_more_fonts();
            paragraphs = self.shape(text, bold);
        }
        self.shaped.insert(key, paragraphs.clone());
        paragraphs
    }

    fn shape(&mut self, text: &str, bold: bool) -> Rc<[ShapedParagraph]> {
        let weight = if bold { Weight::BOLD } else { Weight::NORMAL };
        let attrs = Attrs::new().family(Family::Name(FAMILY)).weight(weight).font_features(self.letterforms.clone());
        let attrs = AttrsList::new(&attrs);
        let mark = if self.is_right_to_left { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT };
        let lines = if text.is_empty() { vec![""] } else { text.lines().collect() };
        let mut paragraphs = Vec::new();
        for paragraph in lines.into_iter().flat_map(|line| line.split(PARAGRAPH_ENDS)) {
            let text = format!("{mark}{paragraph}");
            let mut shape = ShapeLine::new(&mut self.fonts, &text, &attrs, Shaping::Advanced, SPACES_IN_A_TAB);
            // cosmic-text keeps room for a change of direction at every letter.
            shape.spans.shrink_to_fit();
            paragraphs.push(ShapedParagraph { text, shape });
        }
        paragraphs.into()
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
