//! Fonts as a PDF holds them: cut down to the glyphs in use, each with the text that it stands for.

use std::collections::BTreeMap;

use cosmic_text::{
    fontdb::{Database, ID},
    skrifa::{
        FontRef, GlyphId, MetadataProvider,
        instance::{LocationRef, Size},
        raw::TableProvider,
    },
};
use pdf_writer::{
    Filter, Finish, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::File;
use crate::{PrintError, text::Block};

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A viewer marks selected text this far above and below its line, in thousandths of the type's size.
const ASCENT: f32 = 930.0;
const DESCENT: f32 = -240.0;

pub(super) struct Embedded {
    pub source: ID,
    pub id: Ref,
    name: String,
    /// By glyph of the whole font.
    letters: BTreeMap<u16, Letter>,
}

pub(super) struct Letter {
    /// Its glyph in the font that was cut down.
    pub code: u16,
    /// In thousandths of the type's size.
    pub width: f32,
}

/// What is left of a font, with its glyphs numbered afresh.
struct Subset {
    bytes: Vec<u8>,
    is_truetype: bool,
    bounds: Rect,
    widths: Vec<f32>,
}

impl Embedded {
    pub fn name(&self) -> Name<'_> {
        Name(self.name.as_bytes())
    }

    pub fn letter(&self, glyph: u16) -> &Letter {
        &self.letters[&glyph]
    }
}

pub(super) fn embed<'a>(
    file: &mut File,
    blocks: impl Iterator<Item = &'a Block>,
    fonts: &Database,
) -> Result<Vec<Embedded>, PrintError> {
    let mut embedded = Vec::new();
    for (number, (source, glyphs)) in glyphs_in_use(blocks).into_iter().enumerate() {
        let full_name = fonts.face(source).map(|face| face.post_script_name.as_str()).unwrap_or_default();
        let ids: Vec<u16> = glyphs.keys().copied().collect();
        let subset = fonts.with_face_data(source, |bytes, index| Subset::of(bytes, index, &ids)).flatten();
        let subset = subset.ok_or_else(|| PrintError::FontUnusable { font: full_name.to_owned() })?;
        let id = write_font(file, &format!("SUBSET+{full_name}"), &subset, glyphs.values().copied());
        let letters = (0..).zip(subset.widths).map(|(code, width)| Letter { code, width });
        embedded.push(Embedded {
            source,
            id,
            name: format!("F{number}"),
            letters: ids.into_iter().zip(letters).collect(),
        });
    }
    Ok(embedded)
}

/// By font, each with its text. Every font keeps glyph 0, which is the box for a missing letter.
fn glyphs_in_use<'a>(blocks: impl Iterator<Item = &'a Block>) -> BTreeMap<ID, BTreeMap<u16, &'a str>> {
    let mut used: BTreeMap<ID, BTreeMap<u16, &str>> = BTreeMap::new();
    for (glyph, text) in blocks.flat_map(Block::meanings) {
        let known = used.entry(glyph.font).or_insert_with(|| [(0, "\u{fffd}")].into()).entry(glyph.id).or_insert(text);
        // A letter that is also part of a cluster somewhere must still copy as itself.
        if glyph.id != 0 && text.len() < known.len() {
            *known = text;
        }
    }
    used
}

impl Subset {
    fn of(bytes: &[u8], index: u32, glyphs: &[u16]) -> Option<Self> {
        let font = FontRef::from_index(bytes, index).ok()?;
        let thousandths = Size::new(1000.0);
        let bounds = font.metrics(thousandths, LocationRef::default()).bounds?;
        let metrics = font.glyph_metrics(thousandths, LocationRef::default());
        Some(Self {
            bytes: subsetter::subset(bytes, index, &GlyphRemapper::new_from_glyphs(glyphs)).ok()?,
            is_truetype: font.glyf().is_ok(),
            bounds: Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max),
            widths: glyphs.iter().map(|&id| metrics.advance_width(GlyphId::from(id)).unwrap_or(0.0)).collect(),
        })
    }
}

fn write_font<'a>(file: &mut File, name: &str, subset: &Subset, texts: impl Iterator<Item = &'a str>) -> Ref {
    let name = Name(name.as_bytes());
    let [font, glyphs, descriptor, outlines] = [(); 4].map(|()| file.new_id());

    let mut meanings = UnicodeCmap::new(Name(b"Text"), IDENTITY);
    for (code, text) in (0_u16..).zip(texts) {
        meanings.pair_with_multiple(code, text.chars());
    }
    let meanings = file.add_stream(&meanings.finish());
    let mut entry = file.pdf.type0_font(font);
    entry.base_font(name).encoding_predefined(Name(b"Identity-H")).descendant_font(glyphs).to_unicode(meanings);
    entry.finish();

    let mut entry = file.pdf.cid_font(glyphs);
    entry.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    if subset.is_truetype {
        entry.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
    } else {
        entry.subtype(CidFontType::Type0);
    }
    entry.widths().consecutive(0, subset.widths.iter().copied());
    entry.finish();

    let mut entry = file.pdf.font_descriptor(descriptor);
    entry.name(name).flags(FontFlags::SYMBOLIC).bbox(subset.bounds).ascent(ASCENT).descent(DESCENT);
    // Required, but of use only in finding a stand-in for a font that is not embedded.
    entry.italic_angle(0.0).cap_height(700.0).stem_v(80.0);
    if subset.is_truetype {
        entry.font_file2(outlines);
    } else {
        entry.font_file3(outlines);
    }
    entry.finish();

    let packed = file.pack(&subset.bytes);
    let mut stream = file.pdf.stream(outlines, &packed);
    stream.filter(Filter::FlateDecode);
    if subset.is_truetype {
        stream.pair(Name(b"Length1"), subset.bytes.len() as i32);
    } else {
        stream.pair(Name(b"Subtype"), Name(b"OpenType"));
    }
    font
}
