//! Doubts about which of a table's columns have the names.

use super::question::{self, Doubt, Raised, Remedy, RemedyKind, raise};
use crate::layouts::{
    candidate::Candidate,
    spare::{SpareColumn, SpareKind},
};

fn using(spare: &SpareColumn) -> Remedy {
    let kind = RemedyKind::UseColumn { heading: spare.heading.clone() };
    Remedy { kind, roles: Some(spare.roles.clone()), edits: Vec::new() }
}

/// The remedy for names that look wrong as a whole, if another column has better ones.
pub(super) fn other_column(chosen: &Candidate) -> Option<Remedy> {
    chosen.spare.as_ref().map(using)
}

pub(super) fn heading(chosen: &Candidate) -> Option<Raised> {
    let heading = chosen.guessed_heading.clone()?;
    let concerned = question::players(&chosen.drafts, |_| true);
    raise(&concerned, |names| Doubt::Heading { heading, names }, other_column(chosen))
}

pub(super) fn spare(chosen: &Candidate) -> Option<Raised> {
    let spare = chosen.spare.as_ref()?;
    let heading = spare.heading.clone();
    match spare.kind {
        SpareKind::LastNames => {
            let concerned = question::players(&chosen.drafts, |person| person.last.is_empty());
            raise(&concerned, |names| Doubt::NoLastName { heading, names }, Some(using(spare)))
        }
        SpareKind::Rivals if chosen.guessed_heading.is_none() => {
            let concerned = question::entries(&chosen.drafts, |draft| {
                (draft.unused_column == Some(spare.position)).then(|| draft.text.clone())
            });
            raise(&concerned, |names| Doubt::OtherNames { heading, names }, Some(using(spare)))
        }
        SpareKind::Rivals | SpareKind::OtherPeople => None,
    }
}
