//! Workbooks whose filled cells lie far apart. They have a process of their own, so that its memory can be read.

use std::io::{Cursor, Write};

use chrono::NaiveDate;
use tablehop_roster::Grid;

const NAMES: usize = 30;

fn name(number: usize) -> String {
    let letter = |at: usize| char::from(b'a' + at as u8);
    format!("Ada Oka{}{}or", letter(number / 6), letter(number % 6))
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx_row(column: &str, row: usize, text: &str) -> String {
    format!(r#"<row r="{row}"><c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
}

/// The names under a heading, with these rows below them and on a second sheet.
fn xlsx(below: &str, second: &str) -> Vec<u8> {
    let names: String = (0..NAMES).map(|at| xlsx_row("A", at + 2, &name(at))).collect();
    let sheet = |rows: &str| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id| format!(r#"<Relationship Id="r{id}" Type="{kind}/worksheet" Target="worksheets/sheet{id}.xml"/>"#);
    let sheets = r#"<sheet name="One" sheetId="1" r:id="r1"/><sheet name="Two" sheetId="2" r:id="r2"/>"#;
    let main = format!(r#"<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>"#);
    zipped(&[
        ("_rels/.rels", &format!("<Relationships>{main}</Relationships>")),
        ("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{kind}"><sheets>{sheets}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{}{}</Relationships>", link(1), link(2))),
        ("xl/worksheets/sheet1.xml", &sheet(&(xlsx_row("A", 1, "Name") + &names + below))),
        ("xl/worksheets/sheet2.xml", &sheet(second)),
    ])
}

fn ods_with_a_far_cell() -> Vec<u8> {
    let cell = |text: &str| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let row = |cells: String| format!("<table:table-row>{cells}</table:table-row>");
    let names: String = (0..NAMES).map(|at| row(cell(&name(at)))).collect();
    let empty = r#"<table:table-cell table:number-columns-repeated="1023"/>"#;
    let gap = format!(r#"<table:table-row table:number-rows-repeated="65504">{empty}</table:table-row>"#);
    let rows = [row(cell("Name")), names, gap, row(empty.to_owned() + &cell("x"))].concat();
    let table =
        format!(r#"<office:spreadsheet><table:table table:name="One">{rows}</table:table></office:spreadsheet>"#);
    zipped(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", &table)])
}

#[test]
fn memory_follows_the_filled_cells() {
    let last_row = 1_048_576;
    let formatted: String =
        (NAMES + 2..=last_row).map(|row| format!(r#"<row r="{row}"><c r="A{row}" s="1"/></row>"#)).collect();
    let workbooks = [
        xlsx(&xlsx_row("Z", last_row, "x"), ""),
        xlsx(&xlsx_row("XFD", last_row, "x"), ""),
        xlsx("", &(xlsx_row("A", 1, "x") + &xlsx_row("XFD", last_row, "x"))),
        xlsx(&formatted, ""),
        ods_with_a_far_cell(),
    ];
    for (at, bytes) in workbooks.iter().enumerate() {
        let reading = Grid::from_bytes(bytes, None).unwrap().read(None, NaiveDate::default());
        let found: Vec<_> = reading.players.iter().map(|found| format!("{} {}", found.first, found.last)).collect();
        assert_eq!(found, Vec::from_iter((0..NAMES).map(name)), "workbook {at}");
    }
    if cfg!(target_os = "linux") {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 400_000, "{peak}");
    }
}
