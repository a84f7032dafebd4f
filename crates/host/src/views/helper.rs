//! What a helper is given: the results to enter and the moves to call out, of one ring or of all.

use std::collections::BTreeMap;

use serde::Serialize;
use tablehop_tournament::{Alphabet, Labels, PlayerId, RingNumber, TableNumber};
use ts_rs::TS;

use super::{board::BoardName, visibility::Visibility};
use crate::{host::Host, result_form::ResultForms};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HelperView {
    /// The helper's ring, if they have one and there are several.
    pub ring: Option<RingNumber>,
    pub results: ResultForms,
    /// Who has yet to go to one of these tables, in the order of the alphabet.
    pub calls: Vec<BoardName>,
}

impl HelperView {
    pub fn of(host: &Host, ring: Option<RingNumber>) -> Self {
        let event = host.event();
        let rings = event.rings();
        let is_theirs = |table| ring.is_none_or(|ring| ring == rings.ring_of(table));
        let mut results = ResultForms::of(event, None, Visibility::WithoutRules);
        results.forms.retain(|form| is_theirs(form.table));

        let announcement = host.announcement();
        let mut arrivals: Vec<(PlayerId, TableNumber)> = announcement.joining;
        arrivals.extend(announcement.moves.iter().map(|step| (step.id, step.to)));
        arrivals.extend(announcement.transfers.iter().map(|step| (step.id, step.to)));
        let arrivals: BTreeMap<_, _> =
            arrivals.into_iter().filter(|&(_, table)| announcement.is_new && is_theirs(table)).collect();
        let labels = Labels::of(event);
        let players = Alphabet::of(event).sorted(arrivals.keys().map(|id| &event.players[id]));
        let call = |id| BoardName { label: labels.get(id).to_owned(), table: arrivals[&id] };
        let calls = players.iter().map(|player| call(player.id)).collect();
        Self { ring: ring.filter(|_| rings.are_several()), results, calls }
    }
}
