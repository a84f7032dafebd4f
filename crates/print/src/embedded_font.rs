//! Fonts as a PDF holds them: cut down to the glyphs in use, each with the text that it stands for.
//!
//! printpdf subsets a font only together with its own layout engine, so it is handed fonts that are cut down already.

use std::collections::BTreeMap;

use cosmic_text::fontdb::{Database, ID};
use printpdf::{Codepoint, FontId, FontMetrics, ParsedFont};
use subsetter::GlyphRemapper;

use crate::{error::PrintError, page::Page, text::Glyph};

/// A viewer marks selected text this far above and below its line, in ems.
const ASCENT: f32 = 0.93;
const DESCENT: f32 = -0.24;

/// The text that each glyph gives when it is copied or searched for, by its id in the whole font.
type GlyphTexts = BTreeMap<u16, String>;

pub(crate) struct EmbeddedFont {
    /// The name by which the pages refer to the font.
    pub id: FontId,
    pub subset: ParsedFont,
    ids_in_subset: GlyphRemapper,
    texts: GlyphTexts,
}

/// Cuts down each font that the pages use.
pub(crate) fn embed_fonts(pages: &[Page], fonts: &Database) -> Result<BTreeMap<ID, EmbeddedFont>, PrintError> {
    let mut embedded = BTreeMap::new();
    for (font, texts) in glyphs_in_use(pages) {
        let name = &fonts.face(font).expect("the text was set in these fonts").post_script_name;
        let ids_in_subset = GlyphRemapper::new_from_glyphs(&texts.keys().copied().collect::<Vec<_>>());
        let subset = fonts.with_face_data(font, |bytes, index| cut_down(name, bytes, index, &ids_in_subset));
        let subset = subset.flatten().ok_or_else(|| PrintError::FontUnusable { font: name.clone() })?;
        let id = FontId(format!("Font{}", embedded.len()));
        embedded.insert(font, EmbeddedFont { id, subset, ids_in_subset, texts });
    }
    Ok(embedded)
}

fn glyphs_in_use(pages: &[Page]) -> BTreeMap<ID, GlyphTexts> {
    let mut fonts: BTreeMap<ID, GlyphTexts> = BTreeMap::new();
    for glyph in pages.iter().flat_map(Page::blocks).flat_map(|block| &block.glyphs) {
        // Glyph 0 is the box for every missing letter, so it stands for none of them.
        let text = if glyph.id == 0 { "\u{fffd}" } else { &glyph.text };
        let texts = fonts.entry(glyph.font).or_default();
        // A letter that is also part of a cluster somewhere must still copy as itself.
        if texts.get(&glyph.id).is_none_or(|known| text.len() < known.len()) {
            texts.insert(glyph.id, text.to_owned());
        }
    }
    fonts
}

fn cut_down(name: &str, bytes: &[u8], index: u32, glyphs: &GlyphRemapper) -> Option<ParsedFont> {
    let bytes = subsetter::subset(bytes, index, glyphs).ok()?;
    let mut subset = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new())?;
    subset.font_name = Some(format!("{}+{name}", subset_tag(&bytes)));
    let em = f32::from(subset.units_per_em);
    subset.font_metrics = FontMetrics { ascent: (ASCENT * em) as i16, descent: (DESCENT * em) as i16 };
    Some(subset)
}

/// Six capitals that depend on what a subset holds. A program that merges PDFs takes fonts of one name to be the same.
fn subset_tag(subset: &[u8]) -> String {
    let checksum = crc32fast::hash(subset);
    (0..6).map(|place| char::from(b'A' + (checksum / 26_u32.pow(place) % 26) as u8)).collect()
}

impl EmbeddedFont {
    /// Glyphs that follow each other on a line, each with the shift that brings the next one to its place.
    pub fn codepoints(&self, run: &[Glyph], size: f32) -> Vec<Codepoint> {
        // A PDF measures along a line in thousandths of an em.
        let position = |glyph: &Glyph| ((glyph.x - run[0].x) / size * 1000.0).round();
        let mut codepoints = Vec::with_capacity(run.len());
        for (index, glyph) in run.iter().enumerate() {
            let id = self.ids_in_subset.get(glyph.id).expect("every glyph in use is in the subset");
            let shift = run.get(index + 1).map_or(0.0, |next| position(glyph) + self.width(id) - position(next));
            codepoints.push(Codepoint::with_cid(id, shift, self.texts[&glyph.id].clone()));
        }
        codepoints
    }

    /// The width that printpdf gives a glyph of the subset: whole thousandths of an em, rounded down.
    fn width(&self, id: u16) -> f32 {
        let units = self.subset.get_glyph_width(id).unwrap_or(0);
        (f32::from(units) * 1000.0 / f32::from(self.subset.units_per_em)).floor()
    }
}
