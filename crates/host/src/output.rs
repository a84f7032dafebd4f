//! Files made from an event: PDFs, the report as a Word document, the results as a spreadsheet, and its set-up.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use tablehop_print::{Occasion, PrintJob, Printed, Printout, count_pages, print, summary_as_docx};
use tablehop_tournament::{Change, Event, Paper, PrintedRings, Sheet, Stage, TableNumber};
use tablehop_wording::Wording;

use crate::{
    error::{FileError, FileProblem, HostError},
    fingerprint::{Fingerprint, has_unbroken_seal, sealed_archive, sealed_pdf},
    folder,
    host::Host,
    machine::{Found, Machine},
    record::{Entry, PrintNote, Record, RecordId},
    setup::SetupFile,
    spreadsheet::Results,
    store,
};

/// The most bytes that are read of a file made from an event. It is many times the largest kit.
pub(crate) const LARGEST_OUTPUT: u64 = 100_000_000;

/// An event as it stood at one moment. Slow work is done on this, so that the event need not wait for it.
pub struct Snapshot {
    machine: Arc<dyn Machine>,
    event: Event,
    occasion: Occasion,
    last_record: RecordId,
}

/// A PDF that has been written. It is for [`Host::note_printed`], which may be that of another copy of the event.
#[derive(Serialize, Deserialize)]
pub struct SavedPdf {
    /// The names that no font could print.
    pub unprintable: Vec<String>,
    file: Fingerprint,
    printout: Printout,
    sheets: BTreeMap<TableNumber, Sheet>,
    /// The rings, if there are several and these pages settle them.
    rings: Option<PrintedRings>,
    last_record: RecordId,
}

impl Snapshot {
    /// Makes a PDF in memory. Nothing is written, or counted as printed.
    pub fn pdf(&self, wording: &Wording, job: &PrintJob) -> Result<Printed, HostError> {
        Ok(print(&self.event, wording, job, &self.occasion, self.machine.fonts())?)
    }

    /// How many pages a PDF would have.
    pub fn count_pages(&self, wording: &Wording, job: &PrintJob) -> Result<usize, HostError> {
        Ok(count_pages(&self.event, wording, job, &self.occasion, self.machine.fonts())?)
    }

    pub fn print(self, wording: &Wording, job: &PrintJob, path: &Path) -> Result<SavedPdf, HostError> {
        check_target(&*self.machine, path)?;
        let Printed { pdf, tables, unprintable } = self.pdf(wording, job)?;
        let file = self.write(path, &sealed_pdf(&pdf))?;
        let with_sheets = tables.iter().filter(|_| job.part.has_rule_sheets());
        let sheets = with_sheets.map(|&table| (table, self.event.sheet_of(table))).collect();
        // The first page to show the rings settles them, and only a whole new set of signs does so again.
        let settles_rings = job.has_every_sign() || (job.shows_rings() && !self.event.has_printed_rings());
        let rings = Some(self.event.rings_to_print()).filter(|printed| settles_rings && printed.rings.are_several());
        Ok(SavedPdf {
            unprintable,
            file,
            sheets,
            rings,
            printout: Printout { part: job.part, only: job.table, tables, left_out: job.left_out.clone() },
            last_record: self.last_record,
        })
    }

    /// Writes a row for each player in each game: a workbook if the name ends in `.xlsx`, and otherwise CSV. The
    /// fingerprint is for [`Host::note_file`].
    pub fn export(&self, wording: &Wording, path: &Path) -> Result<Fingerprint, FileError> {
        check_target(&*self.machine, path)?;
        let results = Results::of(&self.event, wording);
        let is_workbook = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx"));
        self.write(path, &if is_workbook { sealed_archive(&results.workbook()) } else { results.csv() })
    }

    /// Writes the report to send as a Word document.
    pub fn save_docx(&self, wording: &Wording, paper: Paper, path: &Path) -> Result<Fingerprint, FileError> {
        check_target(&*self.machine, path)?;
        let docx = summary_as_docx(&self.event, wording, paper, &self.occasion, self.machine.fonts());
        self.write(path, &sealed_archive(&docx))
    }

    pub fn save_setup(&self, path: &Path) -> Result<Fingerprint, FileError> {
        check_target(&*self.machine, path)?;
        self.write(path, &SetupFile::of(&self.event).bytes())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<Fingerprint, FileError> {
        self.machine.replace(path, bytes).map_err(|error| FileError::saving(path, error))?;
        Ok(Fingerprint::of(bytes))
    }
}

impl Host {
    pub fn snapshot(&self) -> Snapshot {
        let last_record = self.history.id_of(self.history.records.len() - 1).expect("an event has a beginning");
        let ends_games = |record: &&Record| record.entry.changes().contains(&Change::Stage(Stage::Talk));
        let end = self.history.records.iter().rfind(ends_games).filter(|_| self.event().stage == Stage::Talk);
        let held_at = end.map_or_else(|| self.machine.now(), |record| record.at);
        Snapshot {
            machine: self.machine.clone(),
            event: self.event().clone(),
            occasion: Occasion { date: self.machine.date_of(held_at), announcement: self.announcement() },
            last_record,
        }
    }

    /// Refuses a path at which something would be lost: it must be free, empty, or just as Tablehop wrote it.
    pub fn check_replaceable(&self, path: &Path) -> Result<(), FileError> {
        check_target(&*self.machine, path)?;
        let is_expendable = |bytes: Vec<u8>| {
            bytes.is_empty() || has_unbroken_seal(&bytes) || self.history.files.contains(&Fingerprint::of(&bytes))
        };
        if self.machine.look(path) == Found::Nothing || self.machine.read(path, LARGEST_OUTPUT).is_ok_and(is_expendable)
        {
            Ok(())
        } else {
            Err(FileProblem::WouldReplaceOther.at(path))
        }
    }

    /// Has the event remember a PDF and what is on its pages. A caller may pass over a failure, as with `note_file`.
    pub fn note_printed(&mut self, saved: &SavedPdf) -> Result<(), HostError> {
        let mut record = self.note_of(Some(saved.file.clone()));
        self.write(|history| {
            if history.id_of(saved.last_record.position) != Some(saved.last_record) {
                return Ok(None);
            }
            let as_of = saved.last_record.position + 1;
            let mut sheets = saved.sheets.clone();
            sheets.retain(|table, sheet| history.event.printed.get(table) != Some(sheet));
            let mut pages = history.printed.clone();
            pages.add(&history.event_as_of(as_of), &saved.printout);
            let mut changes = Vec::new();
            if !sheets.is_empty() {
                changes.push(Change::Printed(sheets));
            }
            if saved.rings != history.event.printed_rings {
                changes.extend(saved.rings.clone().map(Change::RingsPrinted));
            }
            if !changes.is_empty() || pages != history.printed {
                record.printout = Some(PrintNote { as_of, printout: saved.printout.clone() });
            }
            record.entry = Entry::Noted(changes);
            Ok(Some(record).filter(says_something))
        })
    }

    /// Has the event remember a file as its own. If that fails, as it does on a read-only event, the file is there all
    /// the same, and counts as the leader's.
    pub fn note_file(&mut self, file: Fingerprint) -> Result<(), HostError> {
        self.note(self.note_of(Some(file)))
    }

    /// Has the event remember the folder beside it, before names are put there.
    pub fn note_folder(&mut self) -> Result<(), HostError> {
        self.note(self.note_of(None))
    }

    fn note(&mut self, record: Record) -> Result<(), HostError> {
        if says_something(&record) { self.write(|_| Ok(Some(record))) } else { Ok(()) }
    }

    /// A record of the file and of the event's folder, as far as they are new to it.
    fn note_of(&self, file: Option<Fingerprint>) -> Record {
        let name = folder::beside(self.path()).file_name().map(PathBuf::from).unwrap_or_default();
        let folder = self.machine.real_path(folder::parent(self.path())).join(name);
        // JSON can hold only a path that is text.
        let is_new = |folder: &PathBuf| folder.to_str().is_some() && !self.history.folders.contains(folder);
        Record {
            file: file.filter(|file| !self.history.files.contains(file)),
            folder: Some(folder).filter(is_new),
            ..Record::new(self.machine.now(), Entry::Noted(Vec::new()))
        }
    }
}

fn says_something(note: &Record) -> bool {
    note.printout.is_some() || note.file.is_some() || note.folder.is_some()
}

fn check_target(machine: &dyn Machine, path: &Path) -> Result<(), FileError> {
    folder::check_place(machine, path)?;
    if store::is_event(machine, path) { Err(FileProblem::WouldReplaceEvent.at(path)) } else { Ok(()) }
}
