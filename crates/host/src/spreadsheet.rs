//! The results as a table, written as a workbook or as CSV.

use rust_xlsxwriter::{DocProperties, Format, Workbook, XlsxError};
use tablehop_tournament::{
    Event, PlayerId, Table, TableNumber,
    journeys::{Stop, journeys},
};
use tablehop_wording::{File, Wording, say};

const AUTHOR: &str = "Tablehop";
/// The mark that Excel needs in order to read CSV as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FILES: [File; 2] = [File::Players, File::Guide];

enum SpreadsheetCell {
    Text(String),
    Number(Option<u32>),
}

/// The results, with a row for each player in each game.
pub(crate) struct Results {
    headings: Vec<String>,
    rows: Vec<Vec<SpreadsheetCell>>,
}

impl Results {
    pub fn of(event: &Event, wording: &Wording) -> Self {
        let words = wording.words(&event.settings.language, &FILES).preferring(event.card_game().variants());
        let rounds = 1..=event.rounds();
        let mut headings = vec![
            say!(words, "csv-game"),
            say!(words, "csv-table"),
            say!(words, "csv-first"),
            say!(words, "csv-last"),
            say!(words, "csv-group"),
        ];
        headings.extend(rounds.clone().map(|round| say!(words, "slip-round", round = round)));
        headings.extend([say!(words, "slip-total"), say!(words, "csv-newcomer"), say!(words, "csv-moved-to")]);

        let mut stops: Vec<_> =
            journeys(event).into_iter().flat_map(|(id, stops)| stops.into_iter().map(move |stop| (id, stop))).collect();
        stops.sort_by_key(|(_, stop)| (stop.game, stop.table));
        let mut rows = Vec::new();
        for (id, stop) in stops {
            let person = &event.players[&id].person;
            let game = &event.games[stop.game as usize - 1];
            let mut row = vec![SpreadsheetCell::Number(Some(stop.game)), SpreadsheetCell::Number(Some(stop.table.0))];
            row.extend([&person.first, &person.last, &person.group].map(|text| SpreadsheetCell::Text(text.clone())));
            row.extend(
                rounds.clone().map(|round| game.table(stop.table)?.count(round, id)).map(SpreadsheetCell::Number),
            );
            let next_table = moved_to(event, id, &stop).map(|table| table.0);
            row.extend([stop.result, Some(stop.newcomer.into()), next_table].map(SpreadsheetCell::Number));
            rows.push(row);
        }
        Self { headings, rows }
    }

    pub fn csv(&self) -> Vec<u8> {
        let text_of = |cell: &SpreadsheetCell| match cell {
            SpreadsheetCell::Text(text) => never_a_formula(text),
            SpreadsheetCell::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        };
        let mut bytes = BYTE_ORDER_MARK.as_bytes().to_vec();
        let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(&mut bytes);
        writer.write_record(self.headings.iter().map(|text| never_a_formula(text))).expect("it is written to memory");
        for row in &self.rows {
            writer.write_record(row.iter().map(text_of)).expect("equal rows, written to memory");
        }
        drop(writer);
        bytes
    }

    pub fn workbook(&self) -> Vec<u8> {
        self.try_workbook().expect("an event is far below a workbook's limits")
    }

    fn try_workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        workbook.set_properties(&DocProperties::new().set_author(AUTHOR));
        let sheet = workbook.add_worksheet();
        sheet.write_row_with_format(0, 0, &self.headings, &Format::new().set_bold())?;
        // A cell in the format for text stays text even when somebody edits it.
        let as_text = Format::new().set_num_format("@");
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    SpreadsheetCell::Text(text) => sheet.write_string_with_format(row, column, text, &as_text)?,
                    SpreadsheetCell::Number(Some(number)) => sheet.write_number(row, column, *number)?,
                    SpreadsheetCell::Number(None) => continue,
                };
            }
        }
        sheet.set_freeze_panes(1, 0)?.autofit();
        workbook.save_to_buffer()
    }
}

/// The other table at which somebody began the game after this stop, if there was such a game.
fn moved_to(event: &Event, id: PlayerId, stop: &Stop) -> Option<TableNumber> {
    let next_game = event.games_played().get(stop.game as usize)?;
    let has_seat = |table: &&Table| table.seats.iter().any(|seat| seat.player == id);
    next_game.tables.iter().find(has_seat).map(|table| table.number).filter(|&table| table != stop.table)
}

/// Text made safe for CSV. A spreadsheet would run a cell that starts like a formula, even in quotes.
fn never_a_formula(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}
