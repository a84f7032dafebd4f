//! The bots of Ragnarok. Hands are worth more the nearer they are to more sets. `easy` lets go of the card that it
//! misses least; `strong` weighs every card that it might draw.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    Action, Card, News, Rank, Seat, Suit, View,
    bots::{Level, best},
    ragnarok::{
        Phase, Rules, Scene,
        sets::{self, Bits, bit, bits},
        team_of,
    },
};

/// What a set is worth, by how many cards it lacks.
const NEARNESS: [f64; 6] = [400.0, 36.0, 6.0, 1.0, 0.2, 0.0];
/// How many hands `strong` imagines getting for an Exchange card.
const GUESSES: usize = 16;

/// The hands that work toward one set.
struct Side {
    sets: &'static [Bits],
    /// The Ragnarok cards, while they are of use.
    declaring: Bits,
    /// The side's hands, of which the bot's own is the first.
    hands: Vec<Bits>,
}

pub(super) fn choose(level: Level, seat: Seat, view: &View, scene: &Scene, rules: Rules, rng: &mut impl Rng) -> Action {
    if let Some(declare) = view.actions.iter().find(|action| matches!(action, Action::Declare { .. })) {
        return declare.clone();
    }
    if scene.phase == Phase::Offer {
        return offer(level, view, rng);
    }
    let is_part_one = scene.winners.is_none();
    // Two players may each be holding the card that the other waits for. `easy` also slips, most where no team suffers.
    let chance_of_a_whim = match level {
        Level::Strong => 0.02,
        _ if is_part_one => 0.03,
        _ => 0.3,
    };
    if scene.phase == Phase::Turn && rng.random_bool(chance_of_a_whim) {
        return Action::Swap { card: *view.hand().choose(rng).expect("a player has cards") };
    }
    let mut side = Side::new(seat, view, scene, rules);
    let hand = bits(view.hand());
    let seen: Bits = side.hands.iter().sum();
    let unseen: Vec<Bits> = Card::deck(1..=Rank::JACK.0).into_iter().map(bit).filter(|card| card & seen == 0).collect();
    let now = side.worth(hand);
    let mut exchange_worth = None;
    let mut worth = |action: &Action| match (action, level) {
        (&Action::Hold { card }, _) => side.worth(bit(card)),
        (&Action::Swap { card }, Level::Strong) => {
            unseen.iter().map(|drawn| side.worth(hand ^ bit(card) | drawn)).sum::<f64>() / unseen.len() as f64
        }
        (&Action::Swap { card } | &Action::Discard { card }, _) => side.worth(hand ^ bit(card)),
        (&Action::Exchange { with, .. }, Level::Strong) => {
            let by_chance = *exchange_worth.get_or_insert_with(|| {
                let guesses = (0..GUESSES).map(|_| side.worth(unseen.sample(rng, view.hand().len()).sum()));
                guesses.sum::<f64>() / GUESSES as f64
            });
            by_chance * if is_part_one { 1.0 } else { promise(with, view) }
        }
        (Action::Exchange { .. }, _) => {
            let chance = if is_part_one { 0.1 } else { 0.25 };
            *exchange_worth.get_or_insert_with(|| if rng.random_bool(chance) { now } else { 0.0 })
        }
        // Keeping never completes a set, so it must be clearly best, and in part two no team-mate will.
        _ if !is_part_one => 0.0,
        (_, Level::Strong) => 0.9 * now,
        _ => 0.5 * now,
    };
    best(view.actions.iter().map(|action| (action.clone(), worth(action))).collect(), rng)
}

/// How much better than chance a rival's hand is likely to be. Whoever last exchanged gave a poor hand for a better one.
fn promise(rival: Seat, view: &View) -> f64 {
    let told = view.news.iter().rev().find_map(|item| match item.news {
        News::Exchanged { seat, .. } if seat == rival => Some(2.5),
        News::Exchanged { other, .. } if other == rival => Some(1.0),
        _ => None,
    });
    told.unwrap_or(1.6)
}

/// Offers a card or passes. A loser has nothing to win, so an offer is mischief, and `strong` hands over a card that is
/// in no set if it has one.
fn offer(level: Level, view: &View, rng: &mut impl Rng) -> Action {
    let useless =
        view.hand().iter().find(|card| level == Level::Strong && [Rank::ACE, Rank::JACK].contains(&card.rank));
    match useless.or_else(|| view.hand().choose(rng)) {
        Some(&card) if rng.random_bool(0.15) => Action::Offer { card },
        _ => Action::Pass,
    }
}

impl Side {
    fn new(seat: Seat, view: &View, scene: &Scene, rules: Rules) -> Self {
        let mut hands = vec![bits(view.hand())];
        if scene.winners.is_some() {
            return Self { sets: sets::all(rules.runs, 3), declaring: 0, hands };
        }
        let mates = Seat::all(view.hands.len()).filter(|&other| other != seat && team_of(other) == team_of(seat));
        hands.extend(mates.map(|mate| bits(view.hands[mate].cards.as_deref().unwrap_or_default())));
        let declaring = bits(&Suit::ALL.map(|suit| Card { rank: rules.declaring(), suit }));
        Self { sets: sets::all(rules.runs, 4), declaring, hands }
    }

    /// What the side's hands are worth, with this one in place of the bot's own.
    fn worth(&mut self, hand: Bits) -> f64 {
        self.hands[0] = hand;
        let all: Bits = self.hands.iter().sum();
        let nearness = |&set: &Bits| {
            // A set that is held by too few members is further off than it looks: one of them must let a card go.
            let lacking = sets::lacking(set, &self.hands);
            let is_badly_shared = lacking > (set & !all).count_ones();
            NEARNESS[if is_badly_shared { lacking + 1 } else { lacking } as usize]
        };
        let sets: f64 = self.sets.iter().filter(|&set| set & all != 0).map(nearness).sum();
        // A team-mate may throw a Ragnarok card away, or miss the moment to play it.
        match (hand & self.declaring, all & self.declaring) {
            (_, 0) => sets,
            (0, _) => 1.8 * sets,
            _ => 2.4 * sets,
        }
    }
}
