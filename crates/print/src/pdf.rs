//! Turns pages into a PDF with printpdf. A page measures downwards from its top, and a PDF upwards from its bottom.

use std::collections::{BTreeMap, HashMap};

use cosmic_text::fontdb::{Database, ID};
use printpdf::{
    Color, FormXObject, Line, LineCapStyle, LineDashPattern, LinePoint, Op, PaintMode, PdfDocument, PdfFont,
    PdfFontHandle, PdfPage, PdfSaveOptions, Polygon, PolygonRing, Pt, RawImage, RawImageData, RawImageFormat, Rgb,
    TextItem, TextMatrix, WindingOrder, XObject, XObjectId, XObjectTransform,
};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tablehop_tournament::Pixels;

use crate::{
    design::Colour,
    embedded_font::{EmbeddedFont, embed_fonts},
    error::PrintError,
    geometry::{Point, Rect},
    page::{Mark, Page, PathPoint, Stroke},
    text::Block,
};

/// No drawing in `design/` reaches further than this from its origin, in its own units.
const DRAWING_REACH: f32 = 200.0;
const DOT_WIDTH: f32 = 1.6;
/// A dot is a very short dash with round ends. Some viewers leave out a dash that has no length at all.
const DOT_LENGTH: f32 = 0.1;
const MOST_BETWEEN_DOTS: f32 = 6.0;

pub(crate) fn write(title: &str, pages: &[Page], size: (f32, f32), fonts: &Database) -> Result<Vec<u8>, PrintError> {
    let (width, height) = size;
    let fonts = embed_fonts(pages, fonts)?;
    let mut writer =
        Writer { document: PdfDocument::new(title), fonts, drawings: HashMap::new(), height, ops: Vec::new() };
    for page in pages {
        writer.add_page(page, width);
    }
    let Writer { mut document, fonts, .. } = writer;
    for font in fonts.into_values() {
        document.resources.fonts.map.insert(font.id, PdfFont::new(font.subset));
    }
    Ok(save(&document))
}

/// printpdf's own `save`, without two things that it adds: an `/ID` from a counter, which would give the same event
/// other bytes each time, and a description with made-up dates.
fn save(document: &PdfDocument) -> Vec<u8> {
    let mut file = document.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    file.trailer.remove(b"ID");
    let description = file.trailer.get(b"Info").and_then(|info| info.as_reference());
    let description = description.and_then(|id| file.get_dictionary_mut(id)).expect("printpdf describes every file");
    description.as_hashmap_mut().retain(|key, _| key == b"Title");
    file.compress();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).expect("it is written to memory");
    bytes
}

struct Writer {
    document: PdfDocument,
    fonts: BTreeMap<ID, EmbeddedFont>,
    /// The drawings that the document holds, by their SVG paths. Each is stored once, however often it is shown.
    drawings: HashMap<&'static str, XObjectId>,
    /// The height of the paper.
    height: f32,
    /// The operators of the page that is being written.
    ops: Vec<Op>,
}

impl Writer {
    fn add_page(&mut self, page: &Page, width: f32) {
        self.ops.push(Op::SetLineCapStyle { cap: LineCapStyle::Round });
        for mark in &page.marks {
            self.add_mark(mark);
        }
        let paper = printpdf::Rect::from_wh(Pt(width), Pt(self.height));
        let ops = std::mem::take(&mut self.ops);
        self.document.pages.push(PdfPage { media_box: paper.clone(), trim_box: paper.clone(), crop_box: paper, ops });
    }

    fn add_mark(&mut self, mark: &Mark) {
        match *mark {
            Mark::Text { at, ref block, colour, is_upside_down } => {
                self.set_colours(Some(colour), None);
                self.add_text(block, at, is_upside_down);
            }
            Mark::Line { ref points, stroke } => {
                self.set_colours(None, Some(stroke));
                self.add_line(points);
            }
            Mark::Shape { ref points, fill, stroke } => {
                self.set_colours(fill, stroke);
                let mode = match (fill, stroke) {
                    (Some(_), Some(_)) => PaintMode::FillStroke,
                    (Some(_), None) => PaintMode::Fill,
                    (None, _) => PaintMode::Stroke,
                };
                self.ops.push(polygon(vec![PolygonRing { points: self.line_points(points) }], mode));
            }
            Mark::Dots { from, to, colour } => {
                self.set_colours(None, Some((colour, DOT_WIDTH)));
                self.add_dots(from, to);
            }
            Mark::Drawing { path, anchor, at, scale, colour } => {
                self.set_colours(Some(colour), None);
                let id = self.drawing_id(path);
                self.show(id, (at.0 - anchor.0 * scale, at.1 - anchor.1 * scale), scale, -scale);
            }
            Mark::Image { rect: Rect { x, y, w, h }, ref pixels } => {
                let id = self.store(image(pixels));
                self.show(id, (x, y + h), w, h);
            }
        }
    }

    fn set_colours(&mut self, fill: Option<Colour>, stroke: Option<Stroke>) {
        if let Some(colour) = fill {
            self.ops.push(Op::SetFillColor { col: rgb(colour) });
        }
        if let Some((colour, width)) = stroke {
            self.ops.push(Op::SetOutlineColor { col: rgb(colour) });
            self.ops.push(Op::SetOutlineThickness { pt: Pt(rounded(width)) });
        }
    }

    fn add_text(&mut self, block: &Block, corner: Point, is_upside_down: bool) {
        let turn = if is_upside_down { -1.0 } else { 1.0 };
        self.ops.push(Op::StartTextSection);
        for run in block.glyphs.chunk_by(|a, b| a.font == b.font && a.y == b.y) {
            let font = &self.fonts[&run[0].font];
            let (x, y) = self.upwards((corner.0 + turn * run[0].x, corner.1 + turn * run[0].y));
            self.ops.extend([
                Op::SetFont { font: PdfFontHandle::External(font.id.clone()), size: Pt(block.size) },
                Op::SetTextMatrix { matrix: TextMatrix::Raw([turn, 0.0, 0.0, turn, x, y]) },
                Op::ShowText { items: vec![TextItem::GlyphIds(font.codepoints(run, block.size))] },
            ]);
        }
        self.ops.push(Op::EndTextSection);
    }

    fn add_dots(&mut self, from: Point, to: Point) {
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(2.0 * DOT_LENGTH);
        let between = (length - DOT_LENGTH) / (length / MOST_BETWEEN_DOTS).ceil();
        let dash = LineDashPattern::new(0.0, &[DOT_LENGTH, (between - DOT_LENGTH).max(0.0)]);
        self.ops.push(Op::SetLineDashPattern { dash });
        self.add_line(&[from, to].map(PathPoint::corner));
        self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern::solid() });
    }

    fn add_line(&mut self, points: &[PathPoint]) {
        self.ops.push(Op::DrawLine { line: Line { points: self.line_points(points), is_closed: false } });
    }

    fn drawing_id(&mut self, path: &'static str) -> XObjectId {
        if !self.drawings.contains_key(path) {
            let id = self.store(drawing(path));
            self.drawings.insert(path, id);
        }
        self.drawings[path].clone()
    }

    /// Adds an image or a drawing to the document. printpdf's own `add_xobject` would take its name from a counter.
    fn store(&mut self, object: XObject) -> XObjectId {
        let stored = &mut self.document.resources.xobjects.map;
        let id = XObjectId(format!("X{}", stored.len()));
        stored.insert(id.clone(), object);
        id
    }

    /// Shows a stored image or drawing, with its origin `at` a place.
    fn show(&mut self, id: XObjectId, at: Point, scale_x: f32, scale_y: f32) {
        let (x, y) = self.upwards(at);
        let transform = XObjectTransform {
            translate_x: Some(Pt(x)),
            translate_y: Some(Pt(y)),
            scale_x: Some(scale_x),
            scale_y: Some(scale_y),
            no_auto_scale: true,
            ..XObjectTransform::default()
        };
        self.ops.push(Op::UseXobject { id, transform });
    }

    fn upwards(&self, (x, y): Point) -> Point {
        (rounded(x), rounded(self.height - y))
    }

    fn line_points(&self, points: &[PathPoint]) -> Vec<LinePoint> {
        points.iter().map(|point| line_point(self.upwards(point.at), point.is_handle)).collect()
    }
}

fn line_point((x, y): Point, is_handle: bool) -> LinePoint {
    LinePoint { p: printpdf::Point { x: Pt(x), y: Pt(y) }, bezier: is_handle }
}

fn image(pixels: &Pixels) -> XObject {
    XObject::Image(RawImage {
        pixels: RawImageData::U8(pixels.rgb.clone()),
        width: pixels.width as usize,
        height: pixels.height as usize,
        data_format: RawImageFormat::RGB8,
        tag: Vec::new(),
    })
}

/// An SVG path as a form, which is filled with whatever colour is set where it is shown.
fn drawing(path: &str) -> XObject {
    let point = |x: f64, y: f64, is_handle| line_point((rounded(x as f32), rounded(y as f32)), is_handle);
    let mut rings: Vec<PolygonRing> = Vec::new();
    for segment in SimplifyingPathParser::from(path).map(|segment| segment.expect("the drawings are valid paths")) {
        if let SimplePathSegment::MoveTo { .. } = segment {
            rings.push(PolygonRing { points: Vec::new() });
        }
        let points = &mut rings.last_mut().expect("a path begins with a move").points;
        match segment {
            SimplePathSegment::MoveTo { x, y } | SimplePathSegment::LineTo { x, y } => points.push(point(x, y, false)),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                points.extend([point(x1, y1, true), point(x2, y2, true), point(x, y, false)]);
            }
            // A PDF has only cubic curves. Their handles lie two thirds of the way from each end to the quadratic's.
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let handle = |x: f64, y: f64| point((x + 2.0 * x1) / 3.0, (y + 2.0 * y1) / 3.0, true);
                let start = points[points.len() - 1].p;
                points.extend([handle(start.x.0.into(), start.y.0.into()), handle(x, y), point(x, y, false)]);
            }
            // Filling closes every ring.
            SimplePathSegment::ClosePath => {}
        }
    }
    let (corner, side) = (Pt(-DRAWING_REACH), Pt(2.0 * DRAWING_REACH));
    let bounds = printpdf::Rect::from_xywh(corner, corner, side, side);
    XObject::Form(FormXObject::new(bounds, vec![polygon(rings, PaintMode::Fill)]))
}

fn polygon(rings: Vec<PolygonRing>, mode: PaintMode) -> Op {
    Op::DrawPolygon { polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero } }
}

fn rgb(colour: Colour) -> Color {
    let [red, green, blue] = colour.map(rounded);
    Color::Rgb(Rgb::new(red, green, blue, None))
}

/// Rounds to a hundredth, which is finer than any printer and keeps the file short.
fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
