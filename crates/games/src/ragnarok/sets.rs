//! Ragnarok's sets, each a word with a bit for every card.

use std::sync::LazyLock;

use super::{Rules, Runs, team_of};
use crate::{Card, Hint, Scene, Seat, Suit, View};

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

    /// The cards of which any one, drawn into the `own` hand, would give it and its `mates` a set of `size`.
    pub fn completing(self, own: &[Card], mates: &[&[Card]], size: usize) -> Vec<Card> {
        let mates: Vec<Bits> = mates.iter().map(|hand| bits(hand)).collect();
        let held = mates.iter().fold(bits(own), |all, hand| all | hand);
        let shared = all(self.runs, size).iter().filter(|&set| mates.iter().all(|hand| hand & set != 0));
        let gaps = shared.map(|set| set & !held).filter(|gap| gap.count_ones() == 1);
        let missing = gaps.fold(0, |missing, gap| missing | gap);
        Card::deck(2..=10).into_iter().filter(|&card| missing & bit(card) != 0).collect()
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

/// Helps toward a set: the team's in part one, and the viewer's own in part two. Whoever is not playing gets no help.
pub(super) fn hint(view: &View, rules: Rules) -> Hint {
    let (Scene::Ragnarok(scene), Some(seat)) = (&view.scene, view.seat) else {
        return Hint::default();
    };
    let is_mate = |other: &Seat| *other != seat && team_of(*other) == team_of(seat);
    let mates = Seat::all(view.hands.len()).filter(is_mate).filter_map(|mate| view.hands[mate].cards.as_deref());
    let (size, mates) = match scene.winners {
        None => (4, mates.collect()),
        Some(winners) if winners == team_of(seat) => (3, Vec::new()),
        Some(_) => return Hint::default(),
    };
    let counting = nearest_set(&[&[view.hand()], &mates[..]].concat(), size, rules);
    let completing = if counting.len() == size { Vec::new() } else { rules.completing(view.hand(), &mates, size) };
    Hint { counting, completing }
}

/// The cards of these hands that count toward the nearest set. The list is empty if fewer than two do.
fn nearest_set(hands: &[&[Card]], size: usize, rules: Rules) -> Vec<Card> {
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
