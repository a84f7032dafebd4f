//! The bots of Clown Standoff. `easy` pays only when the Hit is close; `strong` plays the tricks out and works out the
//! pies.

use std::collections::HashMap;

use rand::{Rng, seq::SliceRandom};

use crate::{
    Action, Card, Seat, View,
    bots::{Level, at_random, best},
    clown::{PIES, Rules, Scene},
};

/// How often the tricks are played out for each card. So few leave the choice a little unsure, which keeps two bots
/// from always tying.
const PLAY_OUTS: usize = 30;
const MOST_PLAYERS: usize = 6;

pub(super) fn choose(level: Level, seat: Seat, view: &View, scene: &Scene, rules: Rules, rng: &mut impl Rng) -> Action {
    match (level, scene.tricks_left) {
        (Level::Strong, 0) => {
            let mut kept = [None; MOST_PLAYERS];
            for (player, &count) in Seat::each(&scene.kept).filter(|(player, _)| !scene.out.contains(player)) {
                kept[player] = Some(count as u8);
            }
            let pies = Pies { kept, turn: seat, face_down: scene.pies };
            let mut odds = Odds { rules, seat, known: HashMap::new() };
            best(view.actions.iter().map(|action| (action.clone(), odds.after(pies, action))).collect(), rng)
        }
        (Level::Strong, _) => {
            let worth = |&card: &Card| (Action::Play { card }, tricks_won(seat, card.rank.0, scene, rules, rng));
            best(view.hand().iter().map(worth).collect(), rng)
        }
        (Level::Easy, 0) if scene.pies <= 2 && view.actions.contains(&Action::Duck) => Action::Duck,
        (Level::Easy, 0) if scene.pies <= 2 && view.actions.contains(&Action::Reshuffle) => Action::Reshuffle,
        (Level::Easy, 0) => Action::Draw,
        _ => at_random(view, rng),
    }
}

/// The tricks that a seat wins over all the play-outs, when this number is played now and everything else by lot.
fn tricks_won(seat: Seat, number: u8, scene: &Scene, rules: Rules, rng: &mut impl Rng) -> f64 {
    let unspent =
        |seat: Seat| (1..=6).filter(move |&number| scene.tricks.iter().all(|trick| trick[seat].rank.0 != number));
    let mut hands: Vec<Vec<u8>> = Seat::all(scene.kept.len()).map(|seat| unspent(seat).collect()).collect();
    let mut trick = Vec::new();
    let mut won = 0.0;
    for _ in 0..PLAY_OUTS {
        for hand in hands.iter_mut() {
            hand.shuffle(rng);
        }
        hands[seat].sort_by_key(|&other| other != number);
        for at in 0..scene.tricks_left {
            trick.clear();
            trick.extend(hands.iter().map(|hand| hand[at]));
            if rules.winner(&trick).map(Seat) == Some(seat) {
                won += 1.0;
            }
        }
    }
    won
}

/// All that bears on the odds once the pies are served.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pies {
    /// Each seat's kept cards, or None for a seat that is out or empty.
    kept: [Option<u8>; MOST_PLAYERS],
    turn: Seat,
    face_down: usize,
}

impl Pies {
    fn still_in(self) -> u8 {
        self.kept.iter().flatten().count() as u8
    }

    fn price(self, action: &Action) -> u8 {
        match action {
            Action::Reshuffle => 1,
            Action::Duck => self.still_in(),
            _ => 0,
        }
    }
}

/// A seat's chance of being the last one in, if it plays its best and the others play by lot.
struct Odds {
    rules: Rules,
    seat: Seat,
    known: HashMap<Pies, f64>,
}

impl Odds {
    fn before(&mut self, pies: Pies) -> f64 {
        if let Some(&chance) = self.known.get(&pies) {
            return chance;
        }
        let actions = [Action::Draw, Action::Reshuffle, Action::Duck];
        let open = actions.iter().filter(|action| Some(pies.price(action)) <= pies.kept[pies.turn]);
        let chances: Vec<f64> = open.map(|action| self.after(pies, action)).collect();
        let chance = if pies.turn == self.seat {
            chances.into_iter().fold(0.0, f64::max)
        } else {
            chances.iter().sum::<f64>() / chances.len() as f64
        };
        self.known.insert(pies, chance);
        chance
    }

    fn after(&mut self, mut pies: Pies, action: &Action) -> f64 {
        pies.kept[pies.turn] = pies.kept[pies.turn].map(|kept| kept - pies.price(action));
        let mut seats = self.rules.direction.after(pies.turn, MOST_PLAYERS);
        let turn = seats.find(|&seat| pies.kept[seat].is_some()).expect("two are still in");
        let face_down = match action {
            Action::Duck => return self.before(Pies { turn, ..pies }),
            Action::Reshuffle => PIES,
            _ => pies.face_down,
        };
        let dodged = if face_down > 1 { self.before(Pies { turn, face_down: face_down - 1, ..pies }) } else { 0.0 };
        (self.hit(pies) + dodged * (face_down - 1) as f64) / face_down as f64
    }

    fn hit(&mut self, mut pies: Pies) -> f64 {
        pies.kept[pies.turn] = None;
        if pies.turn == self.seat || pies.still_in() == 1 {
            return if pies.turn == self.seat { 0.0 } else { 1.0 };
        }
        // A view has no names in it, so any of the level players may be the one to start.
        let kept = pies.kept;
        let most = pies.kept.into_iter().max().flatten();
        let starters = Seat::all(MOST_PLAYERS).filter(|&seat| kept[seat] == most);
        let sum: f64 = starters.clone().map(|turn| self.before(Pies { kept, turn, face_down: PIES })).sum();
        sum / starters.count() as f64
    }
}
