//! The bots of Cheat. Both levels tell the truth when they can; `strong` also counts cards and plans its bluffs.

use std::cmp::Reverse;

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    Action, Card, Rank, Seat, View,
    bots::Level,
    cheat::{Claim, Jokers, Rules, Scene, passes_for, rank_after},
};

pub(super) fn choose(level: Level, seat: Seat, view: &View, scene: &Scene, rules: Rules, rng: &mut impl Rng) -> Action {
    let Some(claim) = scene.claims.last().filter(|_| view.race) else {
        return if level == Level::Strong { lay_well(view, scene, rng) } else { lay_simply(view, scene, rng) };
    };
    let chance =
        if level == Level::Strong { doubt(seat, view, scene, claim, rules) } else { hunch(view, scene, claim) };
    if rng.random_bool(chance) { Action::Call } else { Action::Pass }
}

fn still_in(view: &View, scene: &Scene) -> usize {
    view.hands.len() - scene.out.len()
}

fn of_rank(hand: &[Card], rank: Rank) -> Vec<Card> {
    hand.iter().copied().filter(|card| card.rank == rank).collect()
}

fn lay_simply(view: &View, scene: &Scene, rng: &mut impl Rng) -> Action {
    let hand = view.hand();
    let any = *hand.choose(rng).expect("a player who is in has cards");
    let rank = scene.due.unwrap_or(any.rank.max(Rank::ACE));
    let mut cards: Vec<Card> = hand.iter().copied().filter(|&card| passes_for(card, rank)).collect();
    if cards.is_empty() || (!passes_for(any, rank) && cards.len() + 1 < hand.len() && rng.random_bool(0.15)) {
        cards.push(any);
    }
    cards.truncate(scene.most);
    Action::Lay { cards, rank }
}

/// The chance that `easy` calls. Its guesses are shared out, so that a large table is no harsher than a small one.
fn hunch(view: &View, scene: &Scene, claim: &Claim) -> f64 {
    let is_plain_lie = of_rank(view.hand(), claim.rank).len() + claim.count > scene.most;
    let of_whole_table = match view.hands[claim.seat].count {
        0 => 1.0,
        _ if is_plain_lie => return 0.4,
        _ => 0.12,
    };
    of_whole_table / (still_in(view, scene) - 1) as f64
}

fn lay_well(view: &View, scene: &Scene, rng: &mut impl Rng) -> Action {
    let mut hand = view.hand().to_vec();
    let players = still_in(view, scene);
    let jokers = of_rank(&hand, Rank::JOKER);
    hand.retain(|card| card.rank != Rank::JOKER);
    hand.shuffle(rng);
    // How many of its own turns after `now` a rank comes due, if nobody calls.
    let wait = |now: Rank, rank: Rank| {
        (1..=13).find(|turns| (usize::from(now.0) + turns * players) % 13 == usize::from(rank.0) % 13)
    };
    let rank = scene.due.unwrap_or_else(|| {
        let fits_next_turn = |now: Rank| hand.iter().any(|card| wait(now, card.rank) == Some(1));
        let ranks = hand.iter().map(|card| card.rank);
        ranks.max_by_key(|&rank| (fits_next_turn(rank), of_rank(&hand, rank).len())).unwrap_or(Rank::ACE)
    });
    let (mut cards, mut rest): (Vec<Card>, Vec<Card>) = hand.iter().partition(|card| card.rank == rank);
    rest.sort_by_key(|card| Reverse(wait(rank, card.rank)));
    if rest.is_empty() {
        cards.extend(jokers);
    } else if cards.is_empty() {
        cards.push(*jokers.first().unwrap_or(&rest[0]));
    } else if cards.len() == 1 && rest.len() > 3 && rng.random_bool(0.1) {
        cards.push(rest[0]);
    }
    cards.truncate(scene.most);
    Action::Lay { cards, rank }
}

/// The chance that `strong` calls.
fn doubt(seat: Seat, view: &View, scene: &Scene, claim: &Claim, rules: Rules) -> f64 {
    let laid = scene.claims.iter().flat_map(|claim| claim.cards.iter().flatten());
    let known = view.hand().iter().chain(laid).chain(&scene.opening);
    let could_pass = scene.most + if rules.jokers == Jokers::Wild { scene.most / 2 } else { 0 };
    let elsewhere = could_pass.saturating_sub(known.filter(|&&card| passes_for(card, claim.rank)).count());
    let pile: usize = scene.claims.iter().map(|claim| claim.count).sum();
    let mut seats = rules.direction.after(claim.seat, view.hands.len());
    let is_next = seats.find(|seat| !scene.out.contains(seat)) == Some(seat);
    let must_bluff = is_next && !view.hand().iter().any(|&card| passes_for(card, rank_after(claim.rank)));
    // A call that is right lets the next player start with any rank, which saves a bluff.
    if claim.count > elsewhere || view.hands[claim.seat].count == 0 {
        1.0
    } else if must_bluff && pile <= 4 {
        0.5
    } else {
        0.05 / (still_in(view, scene) - 1) as f64
    }
}

/// A move drawn by lot. A `Lay` in the list of actions has no cards yet, so those are drawn too.
pub(super) fn at_random(view: &View, scene: &Scene, rng: &mut impl Rng) -> Action {
    match crate::bots::at_random(view, rng) {
        Action::Lay { rank, .. } => {
            let count = rng.random_range(1..=scene.most.min(view.hand().len()));
            Action::Lay { cards: view.hand().sample(rng, count).copied().collect(), rank }
        }
        action => action,
    }
}
