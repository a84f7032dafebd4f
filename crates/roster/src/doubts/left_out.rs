//! Doubts about those who were not taken for players.

use super::question::{self, Doubt, Raised, Remedy, RemedyKind, raise};
use crate::{
    corrections::Fix,
    draft::{DraftEntry, Meaning, SkipReason},
};

fn offer(drafts: &[DraftEntry], is_wanted: fn(&DraftEntry) -> bool, doubt: fn(Vec<String>) -> Doubt) -> Option<Raised> {
    let concerned = question::entries(drafts, |draft| is_wanted(draft).then(|| draft.text.clone()));
    raise(&concerned, doubt, Some(Remedy::fixing(RemedyKind::Add, &concerned, &Fix::Player)))
}

pub(super) fn name_like(drafts: &[DraftEntry]) -> Option<Raised> {
    offer(drafts, |draft| draft.may_be_a_child && draft.meaning != Meaning::Player, |names| Doubt::LeftOut { names })
}

pub(super) fn not_coming(drafts: &[DraftEntry]) -> Option<Raised> {
    offer(drafts, |draft| draft.meaning == Meaning::Skipped(SkipReason::NotComing), |names| Doubt::NotComing { names })
}

pub(super) fn hidden(drafts: &[DraftEntry]) -> Option<Raised> {
    offer(drafts, |draft| draft.meaning == Meaning::Skipped(SkipReason::Hidden), |names| Doubt::Hidden { names })
}
