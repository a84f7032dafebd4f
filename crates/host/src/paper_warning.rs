//! Printed pages that an edit makes wrong, and whether keeping the printed seats would help.

use serde::Serialize;
use tablehop_print::Outdated;
use tablehop_tournament::{Alphabet, Command, Event, Labels, Stage};
use ts_rs::TS;

use crate::{edit::Edit, error::HostError, host::Host};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PaperWarning {
    pub pages: Vec<Outdated>,
    /// How many players sit at another table than the printed one.
    pub reseated: usize,
    /// The players who would do so even if the printed seats were kept. There is no list if keeping them cannot work,
    /// or spares nobody.
    pub reseated_if_kept: Option<Vec<String>>,
}

impl Host {
    /// The printed pages that were right for `earlier`, and are wrong now.
    pub fn outdated_since(&self, earlier: &Event) -> Vec<Outdated> {
        self.history.printed.outdated_by(earlier, self.event())
    }

    /// What an edit would do to printed pages that are still right. Nothing is changed.
    pub fn warning_before(&self, edit: &Edit) -> Result<Option<PaperWarning>, HostError> {
        if self.history.printed.is_empty() {
            return Ok(None);
        }
        let Some(after) = self.event_after(edit.clone())? else { return Ok(None) };
        let keeping = match edit {
            // To keep the seats in spite of these would be not to do them.
            Edit::Run { command: Command::Reseat { .. } | Command::Move { .. } | Command::Swap { .. } }
            | Edit::Run { command: Command::Rebalance { .. } }
            | Edit::Enter { .. }
            | Edit::Undo
            | Edit::Redo
            | Edit::KeepSeats { .. } => None,
            Edit::Run { command } => Some(Edit::KeepSeats { command: Some(command.clone()) }),
        };
        Ok(self.paper_warning(self.history.printed.outdated_by(self.event(), &after), &after, keeping))
    }

    /// What is wrong on paper now, for as long as there is time to print it again.
    pub(crate) fn standing_warning(&self) -> Option<PaperWarning> {
        let event = self.event();
        if event.stage >= Stage::Play {
            return None;
        }
        let mut pages = self.history.printed.outdated(event);
        // The sheets have a notice of their own, which covers missing ones too.
        pages.retain(|page| !matches!(page, Outdated::Sheets { .. }));
        self.paper_warning(pages, event, Some(Edit::KeepSeats { command: None }))
    }

    fn paper_warning(&self, pages: Vec<Outdated>, event: &Event, keeping: Option<Edit>) -> Option<PaperWarning> {
        if pages.is_empty() {
            return None;
        }
        let reseated = self.reseated_in(event).len();
        let kept = keeping.and_then(|edit| self.event_after(edit).ok()?);
        let reseated_if_kept = kept.map(|kept| self.reseated_in(&kept)).filter(|names| names.len() < reseated);
        Some(PaperWarning { pages, reseated, reseated_if_kept })
    }

    fn reseated_in(&self, event: &Event) -> Vec<String> {
        let Some(printed) = self.history.printed.seats().filter(|_| event.stage < Stage::Play) else {
            return Vec::new();
        };
        let reseated = event.players.values().filter(|player| {
            let tables = printed.table_of(player.id).zip(event.game().table_of(player.id));
            tables.is_some_and(|(printed, now)| printed.number != now.number)
        });
        let labels = Labels::of(event);
        Alphabet::of(event).sorted(reseated).iter().map(|player| labels.get(player.id).to_owned()).collect()
    }
}
