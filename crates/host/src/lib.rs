//! One event: commands in, journal, views out.
//!
//! [`Host`] is the one door to an event file, for the app, the phones and the command line alike. It asks the
//! tournament's rules about each command, appends the outcome to the file's journal, and only then changes the event.
//! Views such as [`BoardView`] are what each audience is shown of it.
//!
//! ```no_run
//! use tablehop_host::{BoardView, Edit, Host, NewEvent};
//! use tablehop_tournament::{Command, Setting};
//!
//! # fn run(machine: std::sync::Arc<dyn tablehop_host::Machine>) -> Result<(), tablehop_host::HostError> {
//! let mut host = Host::create(machine, "camp.tablehop".as_ref(), NewEvent::default())?;
//! host.run(Command::Configure { setting: Setting::Rounds(2) })?;
//! host.edit(Edit::Undo)?;
//! println!("{:?}", BoardView::of(&host));
//! # Ok(())
//! # }
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod belongings;
mod decision;
mod edit;
mod error;
mod fingerprint;
pub mod folder;
mod forget;
mod from_play;
mod history;
mod host;
mod import;
mod machine;
mod output;
mod panics;
mod paper_warning;
mod record;
mod result_form;
mod setup;
mod spreadsheet;
mod steps;
mod store;
mod tracked;
mod views;

pub use belongings::send_to_trash;
pub use decision::{Decision, Standing};
pub use edit::Edit;
pub use error::{EventError, FileError, FileProblem, HostError};
pub use fingerprint::Fingerprint;
pub use host::{Host, NewEvent, PlayerKey};
pub use import::{NobodyToAdd, RosterProblem, person, read_roster};
pub use machine::{Found, Machine, Pace, Time};
pub use output::{SavedPdf, Snapshot};
pub use panics::log_panics;
pub use paper_warning::PaperWarning;
pub use record::{EditKind, RecordId};
pub use result_form::{Entered, ResultForm, ResultForms};
pub use setup::SetupFile;
pub use tracked::{Revision, Tracked};
pub use views::{BoardTable, BoardView, Guidance, HelperView, LeaderView, Visibility, WriteUpView};
