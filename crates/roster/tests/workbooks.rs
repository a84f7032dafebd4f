//! Workbooks whose filled cells lie far apart. They have a process of their own, so that its memory can be read.

mod support;

use support::{
    IN_ENGLISH, TODAY,
    workbook::{self, sheet_data, xlsx_row},
};
use tablehop_roster::Grid;

const NAMES: usize = 30;

fn name(number: usize) -> String {
    let letter = |at: usize| char::from(b'a' + at as u8);
    format!("Ada Oka{}{}or", letter(number / 6), letter(number % 6))
}

/// The names under a heading, with these rows below them and on a second sheet.
fn xlsx(below: &str, second: &str) -> Vec<u8> {
    let names: String = (0..NAMES).map(|at| xlsx_row("A", at + 2, &name(at))).collect();
    workbook::xlsx(&[sheet_data(&(xlsx_row("A", 1, "Name") + &names + below)), sheet_data(second)], "")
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
    workbook::ods(&[rows])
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
        let reading = Grid::from_bytes(bytes, IN_ENGLISH).unwrap().read(None, TODAY);
        let found: Vec<_> = reading.players.iter().map(|found| format!("{} {}", found.first, found.last)).collect();
        assert_eq!(found, Vec::from_iter((0..NAMES).map(name)), "workbook {at}");
    }
    if cfg!(target_os = "linux") {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 400_000, "{peak}");
    }
}
