//! What is made from the open event: PDFs, a Word document, a spreadsheet, its set-up, and a sheet for a screen.
//!
//! The slow work is done on a snapshot, with the app unlocked.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use tablehop_host::{FileError, Fingerprint, Found, SavedPdf, Snapshot, folder};
use tablehop_live::RoomError;
use tablehop_print::{Part, PrintJob, rule_text};
use tablehop_tournament::TableNumber;
use tablehop_wording::{File, Wording};
use ts_rs::TS;

use crate::{
    app::App,
    error::{AppError, Fault},
    preferences::wording::ActiveWording,
    reply::Reply,
    shared::SharedApp,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum OutputRequest {
    Print {
        order: PrintJob,
    },
    /// Asks how many pages a PDF would have.
    CountPages {
        order: PrintJob,
    },
    /// Makes the report to send.
    Report {
        format: ReportFormat,
        /// The leader has said that the room cannot see the screen for now.
        is_unplugged: bool,
    },
    Export,
    SaveSetup,
    /// Asks for a table's rule sheet, for a device that is carried round where there is no printer.
    Sheet {
        table: TableNumber,
        /// The leader has said that the room cannot see the screen for now.
        is_unplugged: bool,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ReportFormat {
    Pdf,
    Docx,
}

impl OutputRequest {
    pub(crate) fn carry_out(self, shared: &SharedApp) -> Result<Reply, Fault> {
        match self {
            Self::Print { order } => shared.make_pdf(&order, |saved| shared.note_printed(&saved)),
            Self::CountPages { order } => {
                let snapshot = snapshot(&shared.read())?;
                Ok(Reply::Pages { pages: snapshot.count_pages(&fresh_wording(shared)?, &order)? })
            }
            Self::Report { format, is_unplugged } => {
                if !is_unplugged {
                    check_unseen(&shared.read(), Part::Summary)?;
                }
                make_report(shared, format)
            }
            Self::Export => {
                let wording = shared.read().wording.wording.clone();
                make_file(shared, "results", "xlsx", |snapshot, path| snapshot.export(&wording, path))
            }
            Self::SaveSetup => make_file(shared, "set-up", "json", Snapshot::save_setup),
            Self::Sheet { is_unplugged: false, .. } if shared.read().preferences.is_mirrored() => {
                Err(AppError::Projected.into())
            }
            Self::Sheet { table, .. } => sheet_for_screen(shared, table),
        }
    }
}

impl SharedApp {
    /// Gives a PDF's bytes. Nothing is written, or counted as printed.
    pub fn preview(&self, job: &PrintJob) -> Result<Vec<u8>, Fault> {
        let made = || {
            check_unseen(&self.read(), job.part)?;
            let snapshot = snapshot(&self.read())?;
            Ok(snapshot.pdf(&fresh_wording(self)?, job)?.pdf)
        };
        made().inspect_err(Fault::log)
    }

    /// Makes a PDF file, and leaves it to `note` to have the event remember it.
    pub fn make_pdf(&self, job: &PrintJob, note: impl FnOnce(SavedPdf)) -> Result<Reply, Fault> {
        // A kit that opens at a table's sign gives nothing away.
        if job.part != Part::Kit || job.left_out.contains(&Part::Signs) {
            check_unseen(&self.read(), job.part)?;
        }
        self.write_pdf(job, note)
    }

    fn write_pdf(&self, job: &PrintJob, note: impl FnOnce(SavedPdf)) -> Result<Reply, Fault> {
        let snapshot = snapshot(&self.read())?;
        let wording = fresh_wording(self)?;
        let table = job.table.map(|table| format!("-{table}")).unwrap_or_default();
        let path = claim_path(self, &format!("{}{table}", job.part.name()), "pdf")?;
        let saved = snapshot.print(&wording, job, &path)?;
        let unprintable = saved.unprintable.clone();
        note(saved);
        Ok(Reply::Made { file: path, unprintable })
    }

    /// Has the event remember a PDF. One that cannot be written to can still be printed, so a failure is only logged.
    pub fn note_printed(&self, saved: &SavedPdf) {
        self.write_event(|host| host.note_printed(saved)).inspect_err(Fault::log).ok();
    }

    /// Whether the app has made this file. Only such a file may be handed to the system to open.
    pub fn has_made(&self, path: &Path) -> bool {
        self.read().event.as_ref().is_some_and(|event| event.made_files.iter().any(|made| made == path))
    }
}

fn snapshot(app: &App) -> Result<Snapshot, RoomError> {
    Ok(app.host().ok_or(RoomError::NoEvent)?.snapshot())
}

/// The wording as the leader's folder has it now, so that they see an edit without restarting.
fn fresh_wording(shared: &SharedApp) -> Result<Wording, Fault> {
    let folder = shared.read().preferences.wording_folder.clone();
    let active = ActiveWording::read(&*shared.machine, folder.as_deref())?;
    let wording = active.wording.clone();
    if *shared.read().wording != active {
        shared.change(|app| app.wording.set(active));
    }
    Ok(wording)
}

/// Refuses pages that would show the room the tables' rules before it knows the secret, or the leader's private notes.
fn check_unseen(app: &App, part: Part) -> Result<(), Fault> {
    let event = app.host().ok_or(RoomError::NoEvent)?.event();
    let tells_the_secret = !event.talk.revealed && part != Part::Moves;
    let is_private = part == Part::Summary && event.write_up.has_private_words();
    if app.preferences.is_mirrored() && (tells_the_secret || is_private) {
        return Err(AppError::Projected.into());
    }
    Ok(())
}

fn make_report(shared: &SharedApp, format: ReportFormat) -> Result<Reply, Fault> {
    let paper = shared.read().host().ok_or(RoomError::NoEvent)?.event().settings.paper;
    match format {
        ReportFormat::Pdf => {
            shared.write_pdf(&PrintJob::new(Part::Summary, paper), |saved| shared.note_printed(&saved))
        }
        ReportFormat::Docx => {
            let wording = fresh_wording(shared)?;
            make_file(shared, Part::Summary.name(), "docx", |snapshot, path| snapshot.save_docx(&wording, paper, path))
        }
    }
}

fn make_file(
    shared: &SharedApp,
    name: &str,
    ending: &str,
    write: impl Fn(&Snapshot, &Path) -> Result<Fingerprint, FileError>,
) -> Result<Reply, Fault> {
    let path = claim_path(shared, name, ending)?;
    let snapshot = snapshot(&shared.read())?;
    let file = shared.patiently(|| write(&snapshot, &path))?;
    shared.write_event(|host| host.note_file(file.clone())).inspect_err(Fault::log).ok();
    Ok(Reply::Made { file: path, unprintable: Vec::new() })
}

fn sheet_for_screen(shared: &SharedApp, table: TableNumber) -> Result<Reply, Fault> {
    let wording = fresh_wording(shared)?;
    let app = shared.read();
    let event = app.host().ok_or(RoomError::NoEvent)?.event();
    let words = wording.words(event.settings.language_of(table), &[File::Cards, File::Board, File::Players]);
    let words = words.preferring(&event.variants());
    let text = rule_text(&words, event.rules_of(table), event.settings.rounds);
    Ok(Reply::Sheet { text, language: words.language().to_owned() })
}

/// A path in the event's folder. Where the file of that name is the leader's own, or they have edited it, it gets a
/// number.
fn claim_path(shared: &SharedApp, name: &str, ending: &str) -> Result<PathBuf, Fault> {
    shared.try_change(|app| {
        let event = app.open_event()?;
        let host = &event.host;
        let folder = folder::beside(host.path());
        host.machine().make_folder(&folder).map_err(|error| FileError::saving(&folder, error))?;
        let mut path = folder.join(format!("{name}.{ending}"));
        let mut number = 1;
        while host.machine().look(&path) != Found::Nothing && host.check_replaceable(&path).is_err() {
            number += 1;
            path = folder.join(format!("{name} ({number}).{ending}"));
        }
        event.made_files.push(path.clone());
        Ok(path)
    })
}
