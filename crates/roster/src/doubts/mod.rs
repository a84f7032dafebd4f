//! What a leader should check before the names are added. The checks look at the result, whatever layout gave it.

pub(crate) mod ages;
mod columns;
pub(crate) mod garbled;
mod left_out;
mod names;
mod question;

pub(crate) use question::Raised;
pub use question::{Doubt, Question, Remedy, RemedyKind};

use crate::{corrections::Corrections, layouts::candidate::Candidate};

/// All the doubts about a reading, the gravest first.
pub(crate) fn about(chosen: &Candidate, corrections: &Corrections, source: garbled::Source) -> Vec<Raised> {
    let drafts = &chosen.drafts;
    let doubts = [
        columns::heading(chosen),
        names::mostly_the_same(chosen),
        columns::spare(chosen),
        garbled::names(drafts, source),
        names::order(chosen, corrections),
        left_out::name_like(drafts),
        left_out::not_coming(drafts),
        left_out::hidden(drafts),
        names::twice(drafts),
        names::standing_apart(drafts),
        ages::apart(drafts),
        names::with_notes(drafts),
        names::with_digits(chosen),
        names::with_a_word_twice(drafts),
        names::split_by_a_guess(drafts),
    ];
    doubts.into_iter().flatten().collect()
}
