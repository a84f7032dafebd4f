//! How much of a step of the reveal the board shows so far.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tablehop_host::BoardView;
use tablehop_tournament::Step;

/// The leader has turned this many of a step's things over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turned {
    pub step: Step,
    pub count: usize,
}

/// How many things the talk's step turns over. The tables' rules come one at a time, and the pictured trick has its
/// answer.
pub(crate) fn things_to_turn(view: &BoardView) -> usize {
    let Some(talk) = &view.talk else { return 0 };
    match (talk.step, &talk.reveal) {
        (Step::Rules, Some(reveal)) => reveal.tables.len(),
        (Step::Trick, Some(_)) => 1,
        _ => 0,
    }
}

impl Turned {
    /// How many things are shown. An earlier step, which the leader goes back to, shows all that it has.
    pub fn at(self, view: &BoardView) -> usize {
        let Some(talk) = &view.talk else { return 0 };
        let all = things_to_turn(view);
        match talk.step.cmp(&self.step) {
            Ordering::Less => all,
            Ordering::Equal => self.count.min(all),
            Ordering::Greater => 0,
        }
    }
}
