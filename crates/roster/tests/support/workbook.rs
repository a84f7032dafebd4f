//! Workbooks made from their XML.

use std::io::{Cursor, Write};

pub fn zipped(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
        archive.start_file(name.as_ref(), options).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn xlsx_cell(column: &str, row: usize, text: &str) -> String {
    format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

pub fn xlsx_row(column: &str, row: usize, text: &str) -> String {
    format!(r#"<row r="{row}">{}</row>"#, xlsx_cell(column, row, text))
}

/// A workbook whose sheets have these contents, and whose cells may refer to one shared string.
pub fn xlsx(sheets: &[String], shared: &str) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut listed, mut links) = (String::new(), String::new());
    let mut parts = Vec::new();
    for (id, content) in (1..).zip(sheets) {
        listed += &format!(r#"<sheet name="Sheet{id}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &format!(r#"<Relationship Id="r{id}" Type="{kind}/worksheet" Target="worksheets/sheet{id}.xml"/>"#);
        parts.push((format!("xl/worksheets/sheet{id}.xml"), format!("<worksheet>{content}</worksheet>")));
    }
    let main = format!(r#"<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>"#);
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{main}</Relationships>")),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/sharedStrings.xml".into(), format!("<sst><si><t>{shared}</t></si></sst>")),
    ]);
    zipped(&parts)
}

pub fn sheet_data(rows: &str) -> String {
    format!("<sheetData>{rows}</sheetData>")
}

/// Sheets in which each of so many rows has the one shared string.
pub fn xlsx_of_one_string(sheets: usize, rows: usize, shared: &str) -> Vec<u8> {
    let rows: String =
        (1..=rows).map(|row| format!(r#"<row r="{row}"><c r="A{row}" t="s"><v>0</v></c></row>"#)).collect();
    xlsx(&vec![sheet_data(&rows); sheets], shared)
}

pub fn ods(tables: &[String]) -> Vec<u8> {
    let table = |(number, rows)| format!(r#"<table:table table:name="Sheet{number}">{rows}</table:table>"#);
    let content =
        format!("<office:spreadsheet>{}</office:spreadsheet>", String::from_iter((1..).zip(tables).map(table)));
    zipped(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", &content)])
}

/// Sheets that each fill so many rows and columns with one text.
pub fn ods_of_one_text(sheets: usize, rows: usize, columns: usize, text: &str) -> Vec<u8> {
    let cell = format!(
        r#"<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>"#
    );
    ods(&vec![format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#); sheets])
}

/// An xls file with one sheet, in which each of so many rows has a shared string of 8,000 letters.
pub fn xls_of_one_string(rows: u16) -> Vec<u8> {
    const LETTERS: u16 = 8_000;
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let beginning = |of: u8| record(0x0809, &[0, 6, of, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let end = record(0x000a, &[]);
    let table = [&[1, 0, 0, 0, 1, 0, 0, 0][..], &LETTERS.to_le_bytes(), &[0], &[b'a'; LETTERS as usize]].concat();
    let globals = |sheet_start: u32| {
        let sheet = record(0x0085, &[&sheet_start.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat());
        [beginning(0x05), sheet, record(0x00fc, &table), end.clone()].concat()
    };
    let cells: Vec<u8> =
        (0..rows).flat_map(|row| record(0x00fd, &[&row.to_le_bytes()[..], &[0; 8]].concat())).collect();
    let stream = [globals(globals(0).len() as u32), beginning(0x10), cells, end.clone()].concat();

    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}
