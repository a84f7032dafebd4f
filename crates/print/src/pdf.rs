//! Turns pages into a PDF with printpdf.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use allsorts::{
    binary::read::ReadScope,
    font_data::FontData,
    subset::{CmapTarget, SubsetProfile, subset},
    tables::FontTableProvider,
    tag,
};
use cosmic_text::fontdb::{Database, ID};
use flate2::{Compression, write::ZlibEncoder};
use printpdf::{
    Codepoint, Color, FontId, LinePoint, Op, PaintMode, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage,
    PdfSaveOptions, Point, Polygon, PolygonRing, Pt, Rgb, TextItem, TextMatrix, WindingOrder,
};

use crate::{
    PrintError,
    page::{Colour, Mark, Page},
    text::{Block, Glyph},
};

pub(crate) fn has_outlines(bytes: &[u8], index: u32) -> bool {
    let Ok(file) = ReadScope::new(bytes).read::<FontData<'_>>() else { return false };
    file.table_provider(index as usize).is_ok_and(|tables| {
        [tag::GLYF, tag::CFF].into_iter().any(|table| tables.has_table(table))
            && ![tag::COLR, tag::SBIX, tag::CBDT].into_iter().any(|table| tables.has_table(table))
    })
}

/// A font cut down to the glyphs in use. printpdf's own subsetting needs its HTML engine's crates.
struct Embedded {
    name: FontId,
    font: ParsedFont,
    /// For each glyph of the whole font, its number in this one, and its text for copying and searching.
    glyphs: BTreeMap<u16, (u16, String)>,
}

fn embed(pages: &[Page], fonts: &Database) -> Result<BTreeMap<ID, Embedded>, PrintError> {
    let mut used: BTreeMap<ID, BTreeMap<u16, &str>> = BTreeMap::new();
    for glyph in pages.iter().flat_map(Page::blocks).flat_map(|block| &block.glyphs) {
        let text =
            used.entry(glyph.font).or_insert_with(|| [(0, "\u{fffd}")].into()).entry(glyph.id).or_insert(&glyph.text);
        // A letter that is also part of a cluster somewhere must still copy as itself.
        if glyph.id != 0 && glyph.text.len() < text.len() {
            *text = &glyph.text;
        }
    }
    let embed_one = |(number, (id, glyphs)): (usize, (ID, BTreeMap<u16, &str>))| {
        let ids: Vec<u16> = glyphs.keys().copied().collect();
        let cut = fonts.with_face_data(id, |bytes, index| {
            let file = ReadScope::new(bytes).read::<FontData<'_>>().ok()?;
            let bytes =
                subset(&file.table_provider(index as usize).ok()?, &ids, &SubsetProfile::Pdf, CmapTarget::Unicode);
            ParsedFont::from_bytes(&bytes.ok()?, 0, &mut Vec::new())
        });
        let font = cut.flatten().ok_or_else(|| PrintError::FontUnusable {
            font: fonts.face(id).map(|face| face.post_script_name.clone()).unwrap_or_default(),
        })?;
        let glyphs = (0..).zip(glyphs).map(|(new, (old, text))| (old, (new, text.to_owned()))).collect();
        Ok((id, Embedded { name: FontId(format!("F{number}")), font, glyphs }))
    };
    used.into_iter().enumerate().map(embed_one).collect()
}

pub(crate) fn write(title: &str, pages: &[Page], size: (f32, f32), fonts: &Database) -> Result<Vec<u8>, PrintError> {
    let fonts = embed(pages, fonts)?;
    let mut document = PdfDocument::new(title);
    for page in pages {
        let mut ops = Vec::new();
        for mark in &page.marks {
            match mark {
                Mark::Text { x, y, block, colour, upside_down } => {
                    ops.push(Op::SetFillColor { col: rgb(*colour) });
                    text(&mut ops, block, (*x, size.1 - y), if *upside_down { -1.0 } else { 1.0 }, &fonts);
                }
                Mark::Path { points, fill, stroke } => path(&mut ops, points, *fill, *stroke, size.1),
            }
        }
        document.pages.push(PdfPage::new(Pt(size.0).into(), Pt(size.1).into(), ops));
    }
    for Embedded { name, font, .. } in fonts.into_values() {
        document.resources.fonts.map.insert(name, PdfFont::new(font));
    }
    Ok(save(&document).expect("it is written to memory"))
}

/// printpdf's own `save` packs the pages as tightly as it can, which takes longer than laying them out.
fn save(document: &PdfDocument) -> io::Result<Vec<u8>> {
    let options = PdfSaveOptions { subset_fonts: false, ..PdfSaveOptions::default() };
    let mut file = document.to_lopdf_document(&options, &mut Vec::new());
    for stream in file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if !stream.dict.has(b"Filter") {
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(2));
            packer.write_all(&stream.content)?;
            stream.set_content(packer.finish()?);
            stream.dict.set("Filter", "FlateDecode");
        }
    }
    let mut bytes = Vec::new();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}

fn text(ops: &mut Vec<Op>, block: &Block, origin: (f32, f32), turn: f32, fonts: &BTreeMap<ID, Embedded>) {
    // Right-to-left glyphs come in reading order; drawing wants them as they stand on the line.
    let mut glyphs: Vec<&Glyph> = block.glyphs.iter().collect();
    glyphs.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    ops.push(Op::StartTextSection);
    for run in glyphs.chunk_by(|a, b| a.font == b.font && a.y == b.y) {
        let Embedded { name, font, glyphs } = &fonts[&run[0].font];
        let codepoint = |(index, glyph): (usize, &&Glyph)| {
            let (id, text) = glyphs[&glyph.id].clone();
            let advance = f32::from(font.get_glyph_width(id).unwrap_or(0)) / f32::from(font.units_per_em);
            let step = run.get(index + 1).map_or(advance, |next| (next.x - glyph.x) / block.size);
            Codepoint::with_cid(id, ((advance - step) * 1000.0).round(), text)
        };
        let (x, y) = (origin.0 + turn * run[0].x, origin.1 - turn * run[0].y);
        ops.extend([
            Op::SetFont { font: PdfFontHandle::External(name.clone()), size: Pt(block.size) },
            Op::SetTextMatrix { matrix: TextMatrix::Raw([turn, 0.0, 0.0, turn, x, y]) },
            Op::ShowText { items: vec![TextItem::GlyphIds(run.iter().enumerate().map(codepoint).collect())] },
        ]);
    }
    ops.push(Op::EndTextSection);
}

fn path(ops: &mut Vec<Op>, points: &[(f32, f32, bool)], fill: Option<Colour>, stroke: Option<(Colour, f32)>, top: f32) {
    ops.extend(fill.map(|colour| Op::SetFillColor { col: rgb(colour) }));
    if let Some((colour, width)) = stroke {
        ops.extend([Op::SetOutlineColor { col: rgb(colour) }, Op::SetOutlineThickness { pt: Pt(width) }]);
    }
    let mode = match (fill, stroke) {
        (Some(_), Some(_)) => PaintMode::FillStroke,
        (Some(_), None) => PaintMode::Fill,
        (None, _) => PaintMode::Stroke,
    };
    let points = points.iter().map(|&(x, y, bezier)| LinePoint { p: Point { x: Pt(x), y: Pt(top - y) }, bezier });
    let rings = vec![PolygonRing { points: points.collect() }];
    ops.push(Op::DrawPolygon { polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero } });
}

fn rgb([r, g, b]: Colour) -> Color {
    Color::Rgb(Rgb::new(r, g, b, None))
}
