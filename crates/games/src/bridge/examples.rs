//! Tricks to show: on a rule sheet, and at the reveal.

use super::Rules;
use crate::{Card, Suit};

/// Four cards in the order played.
pub type Trick = [Card; 4];

impl Rules {
    /// Two tricks to learn from: one where all follow suit, and one with another suit in it.
    ///
    /// Under any rules the second card wins the first and the third card wins the second, so a
    /// glance at another table's sheet shows the same picture.
    pub fn examples(self) -> [Trick; 2] {
        let hearts = |pips| Card::new(pips, Suit::Hearts);
        let mut followed = [4, 1, 7, 2].map(hearts);
        let winner = self.winner(&followed);
        followed.swap(1, winner);

        let led = if self.trump.suit() == Some(Suit::Clubs) { Suit::Spades } else { Suit::Clubs };
        let other = self.trump.suit().map_or(Card::new(7, Suit::Spades), |trump| Card::new(3, trump));
        let mut mixed = [Card::new(4, led), Card::new(6, led), other, Card::new(5, led)];
        let winner = self.winner(&mixed);
        mixed.swap(2, winner);
        [followed, mixed]
    }

    /// A trick whose highest card is of another suit that is no trump, and so loses. The last card wins.
    pub fn example_of_discarding(self) -> Trick {
        let [led, other, _] = self.suits_for_examples();
        [Card::new(3, led), Card::new(7, other), Card::new(2, led), Card::new(5, led)]
    }

    /// A card that was led, and two hands: one that has its suit and one that has not. Each has a trump, if any suit is.
    pub fn examples_of_following(self) -> (Card, [[Card; 3]; 2]) {
        let [led, other, trump] = self.suits_for_examples();
        let hand = |first| [first, Card::new(5, other), Card::new(3, trump)];
        (Card::new(4, led), [hand(Card::new(6, led)), hand(Card::new(2, other))])
    }

    /// Two suits that are no trumps, and then the trump, or where there is none, a third.
    fn suits_for_examples(self) -> [Suit; 3] {
        let preferred = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
        let plain: Vec<Suit> = preferred.into_iter().filter(|&suit| Some(suit) != self.trump.suit()).collect();
        [plain[0], plain[1], self.trump.suit().unwrap_or(plain[2])]
    }
}

/// The trick whose winner the most pairs of these tables disagree on.
///
/// Only the ace moves in the ranking, so aces and three other ranks stand for every trick. Among
/// equals it takes the one that most players follow suit in, as that looks most like real play.
pub fn most_disputed_trick(tables: &[Rules]) -> Trick {
    let cards: Vec<Card> =
        Suit::ALL.into_iter().flat_map(|suit| [1, 3, 5, 7].map(|pips| Card::new(pips, suit))).collect();
    let mut sheets = std::collections::BTreeMap::new();
    for &rules in tables {
        let (_, count) = sheets.entry((rules.trump, rules.ace)).or_insert((rules, 0));
        *count += 1;
    }
    let merit = |trick: &Trick| {
        let mut votes = [0_usize; 4];
        for (rules, tables) in sheets.values() {
            votes[rules.winner(trick)] += tables;
        }
        let agreement: usize = votes.iter().map(|votes| votes * votes).sum();
        (std::cmp::Reverse(agreement), trick.iter().filter(|card| card.suit == trick[0].suit).count())
    };
    // The order of the three cards after the lead does not change which card wins.
    let mut tricks = Vec::new();
    for &led in &cards {
        let rest: Vec<Card> = cards.iter().copied().filter(|&card| card != led).collect();
        for (i, &a) in rest.iter().enumerate() {
            for (j, &b) in rest.iter().enumerate().skip(i + 1) {
                tricks.extend(rest[j + 1..].iter().map(|&c| [led, a, b, c]));
            }
        }
    }
    tricks.into_iter().max_by_key(merit).expect("sixteen cards make many tricks")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::{Trumping, standard_order};

    #[test]
    fn the_examples_are_won_in_the_same_places_on_every_sheet() {
        for rules in standard_order() {
            assert_eq!(rules.examples().map(|trick| rules.winner(&trick)), [1, 2]);
            assert_eq!(rules.winner(&rules.example_of_discarding()), 3);
            let (led, hands) = rules.examples_of_following();
            let is_free = rules.trumping == Trumping::AnyTime && rules.trump.suit().is_some();
            let allowed = hands.map(|hand| hand.map(|card| rules.allows(&hand, led.suit, card)));
            assert_eq!(allowed, [[true, false, is_free], [true; 3]]);
        }
    }

    #[test]
    fn no_trick_of_the_whole_deck_is_more_disputed() {
        let deck: Vec<Card> =
            Suit::ALL.into_iter().flat_map(|suit| (1..=7).map(move |pips| Card::new(pips, suit))).collect();
        for count in [2, 5, 9] {
            let tables = &standard_order()[..count];
            let disputes = |trick: &Trick| {
                let winners: Vec<_> = tables.iter().map(|rules| rules.winner(trick)).collect();
                winners.iter().map(|a| winners.iter().filter(|b| a != *b).count()).sum::<usize>()
            };
            let mut most = 0;
            for (led, a, b) in (0..28).flat_map(|l| (0..28).flat_map(move |a| (0..a).map(move |b| (l, a, b)))) {
                for c in (0..b).filter(|&c| ![a, b, c].contains(&led)) {
                    most = most.max(disputes(&[deck[led], deck[a], deck[b], deck[c]]));
                }
            }
            assert_eq!(disputes(&most_disputed_trick(tables)), most, "{count} tables");
        }
    }
}
