//! The disputed tricks that the debrief replays.

use std::cmp::Reverse;

use tablehop_games::bridge::{Dispute, DisputedCard};

use crate::{Event, Step};

impl Event {
    /// The disputed tricks to replay, the sharpest first. There is at most one for each of [`Step::CLASHES`].
    pub fn clashes(&self) -> Vec<&Dispute> {
        let mut disputes: Vec<&Dispute> = self.disputes.values().flatten().collect();
        disputes.sort_by_cached_key(|dispute| Reverse(sharpness(dispute)));
        disputes.truncate(Step::CLASHES.len());
        disputes
    }

    /// Whether there were enough disputes for a step that replays one. Any other step needs none.
    pub(crate) fn can_replay(&self, step: Step) -> bool {
        let disputes = || self.disputes.values().map(Vec::len).sum();
        Step::CLASHES.iter().position(|&clash| clash == step).is_none_or(|nth| nth < disputes())
    }
}

/// How sharp a dispute was. It counts the pairs of players who disagreed though each was right by their own rules, then
/// the pairs whose rules disagreed, and then all who disagreed. So a slip of the finger is replayed only if there is
/// nothing better.
fn sharpness(dispute: &Dispute) -> [usize; 3] {
    let cards: Vec<_> = dispute.plays.iter().map(|play| play.card).collect();
    let plays = || dispute.plays.iter();
    let taught = |play: &DisputedCard| play.rules.winner(&cards);
    [
        pairs_that_differ(plays().filter_map(|play| play.pointed.filter(|&at| at == taught(play))).collect()),
        pairs_that_differ(plays().map(taught).collect()),
        pairs_that_differ(plays().filter_map(|play| play.pointed).collect()),
    ]
}

fn pairs_that_differ(answers: Vec<usize>) -> usize {
    answers.iter().map(|own| answers.iter().filter(|&other| other > own).count()).sum()
}

#[cfg(test)]
mod tests {
    use tablehop_games::{Card, Suit, bridge};

    use super::*;

    #[test]
    fn a_clash_of_rules_is_replayed_before_a_wider_one_of_slips() {
        let spades = bridge::standard_order()[0];
        let diamonds = bridge::standard_order()[1];
        let cards = [Suit::Hearts, Suit::Spades, Suit::Diamonds, Suit::Clubs].map(|suit| Card::new(3, suit));
        let dispute = |seats: [(bridge::Rules, usize); 4]| {
            let play = |(card, (rules, at))| bridge::DisputedCard { card, rules, pointed: Some(at) };
            Dispute { plays: cards.into_iter().zip(seats).map(play).collect(), taker: 1 }
        };
        let slips = dispute([0, 1, 2, 3].map(|at| (spades, at)));
        let one_against_three = dispute([(spades, 1), (spades, 1), (spades, 1), (diamonds, 2)]);
        let two_against_two = dispute([(spades, 1), (spades, 1), (diamonds, 2), (diamonds, 2)]);
        let mut event = Event::default();
        event.disputes.insert(1, vec![slips.clone()]);
        assert_eq!(Step::CLASHES.map(|step| event.can_replay(step)), [true, false, false]);
        event.disputes.insert(2, vec![one_against_three.clone(), slips.clone(), two_against_two.clone()]);
        assert_eq!(event.clashes(), [&two_against_two, &one_against_three, &slips]);
    }
}
