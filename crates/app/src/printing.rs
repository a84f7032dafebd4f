//! Getting ready to make a file. The making itself needs no lock. With no printer, a sheet goes on the screen.

use std::path::{Path, PathBuf};

use tablehop_host::{FileError, Found, Snapshot, folder};
use tablehop_print::{Part, PrintJob, rule_text};
use tablehop_tournament::TableNumber;
use tablehop_wording::{File, Wording};

use crate::{
    app::App,
    error::{AppError, Fault},
    protocol::Reply,
};

impl App {
    /// All that making an order's PDF takes.
    pub(crate) fn prepare_pdf(&mut self, job: &PrintJob) -> Result<(Snapshot, Wording), Fault> {
        // A PDF on a projected screen would show a table's rules.
        let is_revealed = self.host()?.event().talk.revealed;
        if self.preferences.projected && !is_revealed && job.part != Part::Moves {
            return Err(AppError::Projected.into());
        }
        self.load_wording()?;
        Ok((self.host()?.snapshot(), self.wording.clone()))
    }

    pub(crate) fn sheet_for_screen(&mut self, table: TableNumber) -> Result<Reply, Fault> {
        if self.preferences.projected {
            return Err(AppError::Projected.into());
        }
        self.load_wording()?;
        let event = self.host()?.event().clone();
        let words = self.wording.words(event.settings.language_of(table), &[File::Cards, File::Board, File::Players]);
        let words = words.preferring(event.variants());
        let text = rule_text(&words, event.rules_of(table), event.settings.rounds);
        Ok(Reply::Sheet { text, language: words.language().to_owned() })
    }

    /// In the event's folder. Where the file of that name is the leader's own, or they have edited it, it gets a number.
    pub(crate) fn output_path(&mut self, name: &str, ending: &str) -> Result<PathBuf, Fault> {
        let host = self.host()?;
        let folder = folder::beside(host.path());
        host.machine().make_folder(&folder).map_err(|error| FileError::saving(&folder, error))?;
        let mut path = folder.join(format!("{name}.{ending}"));
        let mut number = 1;
        while host.machine().look(&path) != Found::Nothing && host.check_replaceable(&path).is_err() {
            number += 1;
            path = folder.join(format!("{name} ({number}).{ending}"));
        }
        self.made.push(path.clone());
        Ok(path)
    }

    /// Only such files may be handed to the system to open.
    pub fn has_made(&self, path: &Path) -> bool {
        self.made.iter().any(|made| made == path)
    }
}
