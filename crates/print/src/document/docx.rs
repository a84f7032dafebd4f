//! Writes a [`Document`] for a word processor, with docx-rs.
//!
//! The format measures lengths in twentieths of a point, type in half points, and pictures in 12,700ths of a point.

use std::io::Cursor;

use chrono::NaiveDate;
use docx_rs::{
    AbstractNumbering, AlignmentType, Docx, Footer, IndentLevel, Level, LevelJc, LevelText, LineSpacing, NumberFormat,
    Numbering, NumberingId, PageMargin, PageNum, Paragraph, Pic, Run, RunFonts, SpecialIndentType, Start, Style,
    StyleType, TableBorder, TableBorderPosition, TableBorders, TableCell, TableCellMargins, TableLayoutType, TableRow,
    WidthType,
};
use tablehop_tournament::{JourneyChart, Paper, Pixels};

use super::{Document, Element, Table, logo_size};
use crate::{
    design,
    geometry::{Rect, paper_size},
    page::Page,
    parts::chart::draw_chart,
    printer::Printer,
    raster,
    shaper::DIRECTION_MARKS,
};

/// Word has this font, and LibreOffice one of the same widths. The reader will not have Tablehop's.
const FONT: &str = "Calibri";
/// The number of the list that has bullets. docx-rs keeps 1 for a list of its own.
const BULLETS: usize = 2;

pub(crate) fn write(printer: &mut Printer, document: &Document, paper: Paper, date: NaiveDate) -> Vec<u8> {
    let dated = format!("{date}T12:00:00Z");
    let mut file =
        with_styles(printer, blank_file(printer, paper), document.size).created_at(&dated).updated_at(&dated);
    if let Some(logo) = printer.event.programme.logo.as_ref().and_then(|logo| logo.pixels().ok()) {
        file = file.add_paragraph(picture(&logo, logo_size(logo.width, logo.height)).align(AlignmentType::Right));
    }
    file = file.add_paragraph(paragraph("Title", &document.title));
    for line in &document.subtitles {
        file = file.add_paragraph(paragraph("Subtitle", line));
    }
    for (position, element) in document.elements.iter().enumerate() {
        let next = document.elements.get(position + 1);
        let introduces_next = matches!(next, Some(Element::Table(_) | Element::Chart(..) | Element::Bullet(_)));
        file = match element {
            Element::Heading(text) => file.add_paragraph(paragraph("Heading1", text).keep_next(true)),
            Element::Subheading(text) => file.add_paragraph(paragraph("Heading2", text).keep_next(introduces_next)),
            Element::Paragraph(text) => file.add_paragraph(paragraph("BodyText", text).keep_next(introduces_next)),
            Element::Bullet(text) => file
                .add_paragraph(paragraph("ListBullet", text).numbering(NumberingId::new(BULLETS), IndentLevel::new(0))),
            Element::Table(content) => file.add_table(table(printer, content)),
            Element::Chart(content, height) => file.add_paragraph(chart(printer, content, *height)),
        };
    }
    // A word processor needs a paragraph after the last table.
    if matches!(document.elements.last(), Some(Element::Table(_))) {
        file = file.add_paragraph(Paragraph::new());
    }
    let mut bytes = Cursor::new(Vec::new());
    file.pack(&mut bytes).expect("it is written to memory");
    bytes.into_inner()
}

fn twentieths(points: f32) -> u32 {
    (points * 20.0).round() as u32
}

/// A file with the paper's size and margins, and the page's number at its foot.
fn blank_file(printer: &Printer, paper: Paper) -> Docx {
    let (width, height) = paper_size(paper);
    let margin = twentieths(printer.area.x) as i32;
    let margins = PageMargin::new().top(margin).bottom(margin).left(margin).right(margin).footer(margin / 2);
    let number = Paragraph::new().add_page_num(PageNum::new()).align(AlignmentType::Right);
    Docx::new()
        .page_size(twentieths(width), twentieths(height))
        .page_margin(margins)
        .footer(Footer::new().add_paragraph(number))
}

/// Adds the styles, under the names by which word processors know them as titles, headings and lists.
fn with_styles(printer: &Printer, file: Docx, size: f32) -> Docx {
    let felt = design::hex(printer.look(), "felt");
    let style = |id, name, scale: f32, before, after| {
        let spacing = LineSpacing::new().before(twentieths(before)).after(twentieths(after));
        let half_points = (size * scale * 2.0).round() as usize;
        Style::new(id, StyleType::Paragraph).name(name).based_on("Normal").size(half_points).line_spacing(spacing)
    };
    let bullet = Level::new(0, Start::new(1), NumberFormat::new("bullet"), LevelText::new("•"), LevelJc::new("left"))
        .indent(Some(360), Some(SpecialIndentType::Hanging(240)), None, None);
    file.default_fonts(RunFonts::new().ascii(FONT).hi_ansi(FONT))
        .default_size((size * 2.0).round() as usize)
        .add_style(style("Title", "Title", 2.3, 0.0, 2.0).bold().color(felt))
        .add_style(style("Subtitle", "Subtitle", 1.1, 0.0, 4.0).color(design::hex(printer.look(), "muted")))
        .add_style(style("Heading1", "heading 1", 1.35, 12.0, 3.0).bold().color(felt).outline_lvl(0).next("BodyText"))
        .add_style(style("Heading2", "heading 2", 1.0, 6.0, 2.0).bold().outline_lvl(1).next("BodyText"))
        .add_style(style("BodyText", "Body Text", 1.0, 0.0, 5.0))
        .add_style(style("ListBullet", "List Bullet", 1.0, 0.0, 2.0))
        .add_style(style("TableContents", "Table Contents", 1.0, 0.0, 0.0))
        .add_style(style("TableHeading", "Table Heading", 1.0, 0.0, 0.0).bold())
        .add_abstract_numbering(AbstractNumbering::new(BULLETS).add_level(bullet))
        .add_numbering(Numbering::new(BULLETS, BULLETS))
}

/// docx-rs escapes markup, but passes on the characters that XML forbids. Word may draw a direction mark as a box.
fn paragraph(style: &str, text: &str) -> Paragraph {
    let is_unfit = |letter: char| {
        letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') || DIRECTION_MARKS.contains(&letter)
    };
    Paragraph::new().style(style).add_run(Run::new().add_text(text.replace(is_unfit, "")))
}

fn table(printer: &Printer, table: &Table) -> docx_rs::Table {
    let widths: Vec<usize> = table.shares.iter().map(|share| twentieths(printer.area.w * share) as usize).collect();
    let mut rows = Vec::new();
    for (position, row) in table.headings.iter().chain(&table.rows).enumerate() {
        let mut cells = Vec::new();
        for (column, (text, &width)) in row.iter().zip(&widths).enumerate() {
            let style = if table.is_heading(position, column) { "TableHeading" } else { "TableContents" };
            let content = paragraph(style, text).keep_next(position == 0);
            cells.push(TableCell::new().width(width, WidthType::Dxa).add_paragraph(content));
        }
        rows.push(TableRow::new(cells).cant_split());
    }
    let rule = |position| TableBorder::new(position).size(4).color(design::hex(printer.look(), "line"));
    docx_rs::Table::new(rows)
        .width(widths.iter().sum(), WidthType::Dxa)
        .set_grid(widths)
        .layout(TableLayoutType::Fixed)
        .set_borders(
            TableBorders::with_empty().set(rule(TableBorderPosition::InsideH)).set(rule(TableBorderPosition::Bottom)),
        )
        .margins(TableCellMargins::new().margin(50, 120, 50, 0))
}

fn chart(printer: &mut Printer, chart: &JourneyChart, height: f32) -> Paragraph {
    let size = (printer.area.w, height);
    let mut page = Page::default();
    draw_chart(printer, &mut page, Rect { x: 0.0, y: 0.0, w: size.0, h: size.1 }, chart);
    picture(&raster::draw(&page, size, printer.typesetter.shaper.fonts()), size)
}

fn picture(pixels: &Pixels, (width, height): (f32, f32)) -> Paragraph {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width, pixels.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels.rgb))
        .expect("it is written to memory");
    let [width, height] = [width, height].map(|points| (points * 12_700.0) as u32);
    let picture = Pic::new_with_dimensions(file, pixels.width, pixels.height).size(width, height);
    Paragraph::new().add_run(Run::new().add_image(picture))
}
