//! Files made from an event: PDFs, and the results as CSV.

use std::{collections::BTreeMap, io::Write, path::Path};

use serde_json::json;
use tablehop_print::Order;
use tablehop_tournament::{Change, journeys::journeys};
use tablehop_wording::{File, Wording};
use tempfile::NamedTempFile;

use crate::{
    Fault, FileError, Host,
    fault::shown,
    store::{Entry, check_header},
};

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;

impl Host {
    /// Writes a PDF, and gives the names that no font could print.
    pub fn print(&mut self, wording: &Wording, order: &Order, path: &Path) -> Result<Vec<String>, Fault> {
        let event = self.event();
        let printed = tablehop_print::print(event, wording, order)?;
        replace(path, &printed.pdf)?;
        let sheets = printed.tables.iter().map(|&table| (table, event.sheet_of(table)));
        let new: BTreeMap<_, _> = sheets.filter(|(table, sheet)| event.printed.get(table) != Some(sheet)).collect();
        if order.part.has_rule_sheets() && !new.is_empty() {
            // This only feeds a warning, so an event that cannot be written to can still be printed.
            self.write(|_| Ok(Some(Entry::Noted(vec![Change::Printed(new)])))).ok();
        }
        Ok(printed.unprintable)
    }

    /// One row for each player in each game.
    pub fn export(&self, wording: &Wording, path: &Path) -> Result<(), Fault> {
        let event = self.event();
        let words = wording.words(&event.settings.language, &[File::Players, File::Guide]);
        let words = words.preferring(event.card_game().variants());
        let rounds = 1..=event.rounds();
        let mut head = ["game", "table", "first", "last", "group"].map(|id| words.get(&format!("csv-{id}"))).to_vec();
        head.extend(rounds.clone().map(|round| words.with("slip-round", json!({ "round": round }))));
        head.extend(["slip-total", "csv-newcomer", "csv-moved-to"].map(|id| words.get(id)));

        let mut stops: Vec<_> =
            journeys(event).into_iter().flat_map(|(id, stops)| stops.into_iter().map(move |stop| (id, stop))).collect();
        stops.sort_by_key(|(_, stop)| (stop.game, stop.table));
        let rows = stops.into_iter().map(|(id, stop)| {
            let (person, game) = (&event.players[&id].person, &event.games[stop.game as usize - 1]);
            let moved = game.moves.iter().find(|step| step.id == id && step.from == stop.table);
            let counts = rounds.clone().map(|round| game.table(stop.table)?.count(round, id));
            let numbers = counts.chain([stop.result, Some(stop.newcomer.into()), moved.map(|step| step.to)]);
            let mut row = vec![stop.game.to_string(), stop.table.to_string()];
            row.extend([&person.first, &person.last, &person.group].map(String::clone));
            row.extend(numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default()));
            row
        });

        // Excel needs the byte order mark to read UTF-8.
        let mut bytes = "\u{feff}".as_bytes().to_vec();
        let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(&mut bytes);
        for row in [head].into_iter().chain(rows) {
            writer.write_record(row.into_iter().map(as_text)).expect("equal rows, written to memory");
        }
        drop(writer);
        Ok(replace(path, &bytes)?)
    }
}

/// A spreadsheet would run a cell that starts like a formula, even in quotes.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// An empty file in the folder of `path`, from where it can be renamed into place.
pub(crate) fn beside(path: &Path) -> Result<NamedTempFile, FileError> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |draft: &Path| std::fs::File::create_new(draft);
    tempfile::Builder::new().make_in(folder, create).map_err(|error| FileError::saving(path, &error))
}

/// Writes a whole file or leaves the old one be.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if path.is_file() && matches!(check_header(path), Ok(()) | Err(FileError::FileNewer { .. })) {
        return Err(FileError::WouldReplaceEvent { file: shown(path) });
    }
    let mut draft = beside(path)?;
    draft.write_all(bytes).map_err(|error| FileError::saving(path, &error))?;
    draft.persist(path).map(drop).map_err(|failure| match failure.error.raw_os_error() {
        // Windows will not replace a file that a PDF viewer or a spreadsheet has open.
        Some(ACCESS_DENIED | SHARING_VIOLATION) if cfg!(windows) => FileError::FileBusy { file: shown(path) },
        _ => FileError::saving(path, &failure.error),
    })
}
