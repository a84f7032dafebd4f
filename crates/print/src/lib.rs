//! Turns an event into paper: rule sheets, signs, score slips, the leader's guide and the reports, as PDF files.
//!
//! [`print()`] makes the PDF that a [`PrintJob`] describes. The wording comes from `templates/`, and every example
//! on a rule sheet is worked out by the card game's rules.
//!
//! ```
//! use tablehop_print::{Fonts, Occasion, Part, PrintJob, print};
//! use tablehop_tournament::{Event, Paper, TableNumber};
//! use tablehop_wording::Wording;
//!
//! let mut event = Event::default();
//! event.settings.decks = Some(3);
//! let job = PrintJob::new(Part::Sheets, Paper::A4);
//!
//! let printed = print(&event, &Wording::default(), &job, &Occasion::default(), Fonts::Installed)?;
//! assert!(printed.pdf.starts_with(b"%PDF"));
//! assert_eq!(printed.tables, [1, 2, 3].map(TableNumber));
//! # Ok::<(), tablehop_print::PrintError>(())
//! ```
//!
//! `kit` chooses the parts, the functions in `parts` put marks on pages, and `pdf` hands the pages to printpdf. The
//! report to send is a `document`, which can be set on pages or written for a word processor: [`summary_as_docx`].
//!
//! The same rules are taught on a screen by [`rule_text()`] and [`Tutorial`]. [`PrintedPages`] remembers what was
//! printed, and tells which pages a change to the event has made wrong.

mod design;
mod document;
mod embedded_font;
mod error;
mod flow;
mod games;
mod geometry;
mod job;
mod kit;
mod outdated;
mod page;
mod parts;
mod pdf;
mod picture;
mod printer;
mod question;
mod raster;
mod rule_text;
mod shaper;
mod text;
mod tutorial;

pub use error::PrintError;
pub use games::has_cut_outs;
pub use job::{Occasion, Part, PrintJob, SheetKind, standard_paper};
pub use kit::{Printed, count_pages, print, summary_as_docx};
pub use outdated::{Outdated, PrintedPages, Printout};
pub use picture::Picture;
pub use rule_text::{RuleText, Section, rule_names, rule_text, rules_in_brief};
pub use shaper::Fonts;
pub use tutorial::{Tutorial, TutorialStep};
