//! Ragnarok's sets, each a word with a bit for every card.

use std::sync::LazyLock;

use super::{Rules, Runs, team_of};
use crate::{Card, Scene, Suit, View};

pub(crate) type Bits = u64;

pub(crate) fn bit(card: Card) -> Bits {
    1 << (card.suit as u8 * 16 + card.rank.0)
}

pub(crate) fn bits(cards: &[Card]) -> Bits {
    cards.iter().fold(0, |all, &card| all | bit(card))
}

/// Every set of three or of four cards. There are none of another size.
pub(crate) fn all(runs: Runs, size: usize) -> &'static [Bits] {
    static SETS: LazyLock<[[Vec<Bits>; 2]; 2]> =
        LazyLock::new(|| [Runs::TwoToTen, Runs::TenJoinsTwo].map(|runs| [3, 4].map(|size| list(runs, size))));
    if matches!(size, 3 | 4) { &SETS[runs as usize][size - 3] } else { &[] }
}

impl Rules {
    /// Whether these cards are one number, or in a row in one suit.
    pub fn is_set(self, cards: &[Card]) -> bool {
        all(self.runs, cards.len()).contains(&bits(cards))
    }
}

fn list(runs: Runs, size: u8) -> Vec<Bits> {
    let mut sets = Vec::new();
    for number in 2..=10 {
        let four = Suit::ALL.map(|suit| Card::new(number, suit));
        if size == 4 {
            sets.push(bits(&four));
        } else {
            sets.extend(four.map(|without| bits(&four) ^ bit(without)));
        }
        if runs == Runs::TenJoinsTwo || number + size - 1 <= 10 {
            let run = |suit| (0..size).map(|step| bit(Card::new((number - 2 + step) % 9 + 2, suit))).sum::<Bits>();
            sets.extend(Suit::ALL.map(run));
        }
    }
    sets
}

/// How many cards a team lacks for a set. Every member must hold at least one of it.
pub(crate) fn lacking(set: Bits, hands: &[Bits]) -> u32 {
    let held: u32 = hands.iter().map(|hand| (hand & set).count_ones()).sum();
    let idle = hands.iter().filter(|&hand| hand & set == 0).count() as u32;
    (set.count_ones() - held).max(idle)
}

/// The cards that count toward the nearest set: the team's in part one, and the viewer's own in part two.
///
/// The list is empty if fewer than two cards count, and for anyone who is not playing.
pub(super) fn nearest_set(view: &View, rules: Rules) -> Vec<Card> {
    let (Scene::Ragnarok(scene), Some(seat)) = (&view.scene, view.seat) else {
        return Vec::new();
    };
    let team = view.hands.iter().skip(team_of(seat)).step_by(2).filter_map(|hand| hand.cards.as_deref());
    let (size, hands) = match scene.winners {
        None => (4, team.collect()),
        Some(winners) if winners == team_of(seat) => (3, vec![view.hand()]),
        Some(_) => return Vec::new(),
    };
    let held: Vec<Bits> = hands.iter().map(|hand| bits(hand)).collect();
    let &set = all(rules.runs, size).iter().min_by_key(|&&set| lacking(set, &held)).expect("there are sets");
    // A member's second card counts only if that leaves a card of the set for each of the others.
    let in_set = hands.iter().flat_map(|hand| hand.iter().filter(|&&card| set & bit(card) != 0).enumerate());
    let mut in_set: Vec<(usize, &Card)> = in_set.collect();
    in_set.sort();
    let mut cards: Vec<Card> =
        in_set.iter().take(size - lacking(set, &held) as usize).map(|(_, card)| **card).collect();
    cards.sort();
    if cards.len() < 2 { Vec::new() } else { cards }
}
