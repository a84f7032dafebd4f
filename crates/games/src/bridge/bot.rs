//! The bots of 7 Card Bridge. `easy` wins a trick cheaply or throws low; `strong` plays the round out over many guessed
//! deals.

use std::cmp::Reverse;

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{
    Action, Card, PlayedCard, Rank, Seat, View,
    bots::{Level, best},
    bridge::{Ace, Lead, Rules, Scene, Trumping, deck},
};

const GUESSED_DEALS: usize = 100;
const MOST_PLAYERS: usize = 7;

/// A set of cards, with a bit for each. A suit has a byte, in which the weakest card is lowest.
type Bits = u32;

/// A round with every hand known, small enough to copy for each playing out.
#[derive(Clone, Copy)]
struct Round {
    rules: Rules,
    players: usize,
    hands: [Bits; MOST_PLAYERS],
    trumps: Bits,
    turn: Seat,
    /// How many cards the trick in progress has. The next three fields describe that trick too.
    played: usize,
    suit_led: Bits,
    top_seat: Seat,
    top_card: Bits,
}

pub(super) fn choose(level: Level, seat: Seat, view: &View, scene: &Scene, rules: Rules, rng: &mut impl Rng) -> Action {
    let trick = if scene.taker.is_none() { &scene.trick[..] } else { &[] };
    let trumps = rules.trump.suit().map_or(0, |suit| 0xff << (8 * suit as u32));
    let players = view.hands.len();
    let hands = [0; MOST_PLAYERS];
    let mut round =
        Round { rules, players, hands, trumps, turn: seat, played: 0, suit_led: 0, top_seat: seat, top_card: 0 };
    for played in trick {
        round.turn = played.seat;
        round.play(bit(rules, played.card));
    }
    round.hands[seat] = view.hand().iter().map(|&card| bit(rules, card)).sum();

    let cards =
        view.actions.iter().filter_map(|action| if let Action::Play { card } = action { Some(*card) } else { None });
    let mut worths: Vec<(Card, f64)> = cards.map(|card| (card, 0.0)).collect();
    if level == Level::Strong && worths.len() > 1 {
        let tricks = || scene.earlier.iter().map(Vec::as_slice).chain([trick]);
        let is_seen = |card: &Card| view.hand().contains(card) || tricks().flatten().any(|played| played.card == *card);
        let mut unseen: Vec<Bits> =
            deck().into_iter().filter(|card| !is_seen(card)).map(|card| bit(rules, card)).collect();
        let voids = round.voids(tricks());
        for _ in 0..GUESSED_DEALS {
            let guess = round.guess(view, &mut unseen, &voids, rng);
            // Every card meets the same luck, so that few deals tell them apart.
            let luck = rng.random();
            for (card, worth) in worths.iter_mut() {
                *worth += guess.play_out(bit(rules, *card), luck);
            }
        }
    }
    let plain = round.plain_card();
    let worth = |(card, worth)| (Action::Play { card }, worth + if bit(rules, card) == plain { 0.5 } else { 0.0 });
    best(worths.into_iter().map(worth).collect(), rng)
}

fn bit(rules: Rules, card: Card) -> Bits {
    let place = match (rules.ace, card.rank) {
        (Ace::High, Rank::ACE) => 6,
        (Ace::High, Rank(pips)) => pips - 2,
        (Ace::Low, Rank(pips)) => pips - 1,
    };
    1 << (8 * card.suit as u8 + place)
}

fn suit_of(card: Bits) -> Bits {
    0xff << (card.trailing_zeros() & !7)
}

fn each_card(mut cards: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let card = cards & cards.wrapping_neg();
        cards ^= card;
        (card != 0).then_some(card)
    })
}

impl Round {
    fn free_trumps(&self) -> Bits {
        if self.rules.trumping == Trumping::AnyTime { self.trumps } else { 0 }
    }

    fn allowed(&self) -> Bits {
        let hand = self.hands[self.turn];
        if self.played == 0 || hand & self.suit_led == 0 { hand } else { hand & (self.suit_led | self.free_trumps()) }
    }

    /// The cards that beat the trick so far.
    fn winners(&self) -> Bits {
        let higher = suit_of(self.top_card) & !(self.top_card | (self.top_card - 1));
        if self.top_card & self.trumps == 0 { higher | self.trumps } else { higher }
    }

    /// The card that `easy` plays. It leads high and saves its trumps, and otherwise wins as cheaply as it can or
    /// throws low.
    fn plain_card(&self) -> Bits {
        let is_trump = |card: Bits| card & self.trumps != 0;
        let strength = |card: Bits| card.trailing_zeros() % 8;
        let cost = |&card: &Bits| (is_trump(card), strength(card));
        let allowed = self.allowed();
        if self.played == 0 {
            return each_card(allowed).max_by_key(|&card| (!is_trump(card), strength(card))).unwrap_or(0);
        }
        let winners = allowed & self.winners();
        each_card(if winners == 0 { allowed } else { winners }).min_by_key(cost).unwrap_or(0)
    }

    /// Plays a card, and gives the taker if that finishes the trick.
    fn play(&mut self, card: Bits) -> Option<Seat> {
        self.hands[self.turn] &= !card;
        if self.played == 0 {
            self.suit_led = suit_of(card);
        }
        if self.played == 0 || card & self.winners() != 0 {
            self.top_seat = self.turn;
            self.top_card = card;
        }
        self.played += 1;
        if self.played < self.players {
            self.turn = self.turn.to_the_left(self.players);
            return None;
        }
        self.played = 0;
        self.turn =
            if self.rules.lead == Lead::Winner { self.top_seat } else { self.top_seat.to_the_left(self.players) };
        Some(self.top_seat)
    }

    /// The suits that each seat seems to lack. One who learnt other rules may show a suit again, and is then believed.
    fn voids<'a>(&self, tricks: impl Iterator<Item = &'a [PlayedCard]>) -> [Bits; MOST_PLAYERS] {
        let mut voids = [0; MOST_PLAYERS];
        for trick in tricks {
            for &PlayedCard { seat, card } in trick {
                let suit = suit_of(bit(self.rules, card));
                if suit != self.free_trumps() {
                    voids[seat] |= suit_of(bit(self.rules, trick[0].card));
                }
                voids[seat] &= !suit;
            }
        }
        voids
    }

    /// Deals the unseen cards. A card that fits nobody's voids goes wherever there is room.
    fn guess(mut self, view: &View, unseen: &mut [Bits], voids: &[Bits], rng: &mut impl Rng) -> Self {
        unseen.shuffle(rng);
        unseen.sort_by_key(|card| Reverse(voids.iter().filter(|&void| void & card != 0).count()));
        let others = Seat::all(self.players).filter(|&seat| seat != self.turn);
        let mut places: Vec<Seat> = others.flat_map(|seat| std::iter::repeat_n(seat, view.hands[seat].count)).collect();
        places.shuffle(rng);
        for &card in unseen.iter().take(places.len()) {
            let at = places.iter().position(|&seat| voids[seat] & card == 0).unwrap_or(0);
            self.hands[places.remove(at)] |= card;
        }
        self
    }

    /// The tricks that this card brings its player by the end of the round, if the others mostly play by lot.
    fn play_out(mut self, mut card: Bits, mut luck: u64) -> f64 {
        let seat = self.turn;
        let mut taken = 0.0;
        loop {
            if let Some(taker) = self.play(card) {
                if taker == seat {
                    taken += 1.0;
                }
                if self.hands[..self.players].contains(&0) {
                    return taken;
                }
            }
            // A linear congruential generator is enough here. The others play plainly one time in eight.
            luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            card = if self.turn == seat || luck >> 61 == 0 {
                self.plain_card()
            } else {
                let allowed = self.allowed();
                each_card(allowed).nth(((luck >> 32) as u32 % allowed.count_ones()) as usize).expect("it was counted")
            };
        }
    }
}
