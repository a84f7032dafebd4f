//! A report as headings, paragraphs and tables, so that its PDF and its Word document say the same.

pub(crate) mod docx;
pub(crate) mod paper;

use tablehop_tournament::JourneyChart;

pub(crate) struct Document {
    pub title: String,
    /// The lines under the title.
    pub subtitles: Vec<String>,
    pub elements: Vec<Element>,
    /// The size of the running text, in points.
    pub size: f32,
}

pub(crate) enum Element {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    Bullet(String),
    Table(Table),
    /// A chart of journeys, at this height in points.
    Chart(JourneyChart, f32),
}

pub(crate) struct Table {
    /// The columns' headings. Without them, each row's first cell is its heading.
    pub headings: Option<Vec<String>>,
    /// Each column's share of the width.
    pub shares: Vec<f32>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Whether a cell is a heading. The `row` counts any row of headings.
    fn is_heading(&self, row: usize, column: usize) -> bool {
        if self.headings.is_some() { row == 0 } else { column == 0 }
    }
}

/// A heading with what stands under it, or nothing if nothing does.
pub(crate) fn section(heading: String, body: impl IntoIterator<Item = Element>) -> Vec<Element> {
    let mut elements: Vec<Element> = body.into_iter().collect();
    if !elements.is_empty() {
        elements.insert(0, Element::Heading(heading));
    }
    elements
}

/// A paragraph for each line of a text.
pub(crate) fn paragraphs(text: &str) -> Vec<Element> {
    text.lines().map(|line| Element::Paragraph(line.to_owned())).collect()
}

/// The width and the height at which a logo is shown, in points.
fn logo_size(width: u32, height: u32) -> (f32, f32) {
    const WIDEST: f32 = 130.0;
    const TALLEST: f32 = 68.0;
    let scale = (WIDEST / width as f32).min(TALLEST / height as f32);
    (width as f32 * scale, height as f32 * scale)
}
