//! Lays out the print kit. The wording comes from `templates/`, and every example from the rules engine.

mod design;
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
mod printer;
mod rule_text;
mod shaper;
mod text;
mod tutorial;

pub use error::PrintError;
pub use games::has_cut_outs;
pub use job::{Occasion, Part, PrintJob, SheetKind};
pub use kit::{Printed, print};
pub use outdated::{Outdated, PrintedPages, Printout};
pub use rule_text::{RuleText, Section, rule_names, rule_text, rules_in_brief};
pub use shaper::Fonts;
pub use tutorial::{Picture, Tutorial, TutorialStep};
