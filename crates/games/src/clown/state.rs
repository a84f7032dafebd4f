//! A game of Clown Standoff. Its numbers 1 to 6 are the ace to six of clubs.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::Rules;
use crate::{
    Action, Card, Illegal, News, PlayedCard, Seat, Setup, Suit, Viewer,
    game_state::{GameState, StepContext, holds, places_by, require, take},
};

pub(crate) const TRICKS: usize = 4;
/// How many pies there are. One of them is the Hit.
pub const PIES: usize = 6;
const ALL_PIES: [Pie; PIES] = [Pie::Hit, Pie::Dodge, Pie::Dodge, Pie::Dodge, Pie::Dodge, Pie::Dodge];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ClownScene")]
pub struct Scene {
    /// The tricks that have been shown, each with a card for every seat.
    pub tricks: Vec<Vec<Card>>,
    pub tricks_left: usize,
    /// Who took the last trick.
    pub taker: Option<Seat>,
    /// Each seat's choice for this trick, if the viewer may see it.
    pub chosen: Vec<Option<Card>>,
    pub kept: Vec<usize>,
    /// How many pies lie face up. `pies` counts those that lie face down.
    pub dodges: usize,
    pub pies: usize,
    /// Those who have been hit, in that order.
    pub out: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pie {
    Hit,
    Dodge,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClownState {
    rules: Rules,
    alphabet: Vec<Seat>,
    pub(crate) hands: Vec<Vec<Card>>,
    /// Each seat's choice for this trick. A chosen card stays in its hand until all are shown.
    pub(crate) chosen: Vec<Option<Card>>,
    pub(crate) tricks: Vec<Vec<Card>>,
    taker: Option<Seat>,
    kept: Vec<usize>,
    /// The pies that lie face down. The last is the next to be drawn.
    pub(crate) pies: Vec<Pie>,
    turn: Seat,
    out: Vec<Seat>,
}

impl ClownState {
    pub fn new(rules: Rules, setup: &Setup) -> Self {
        let players = setup.players();
        Self {
            rules,
            alphabet: setup.alphabet.clone(),
            hands: vec![(1..=6).map(|number| Card::new(number, Suit::Clubs)).collect(); players],
            chosen: vec![None; players],
            tricks: Vec::new(),
            taker: None,
            kept: vec![0; players],
            pies: ALL_PIES.to_vec(),
            turn: Seat::FIRST,
            out: Vec::new(),
        }
    }

    fn in_tricks(&self) -> bool {
        self.tricks.len() < TRICKS
    }

    fn still_in(&self) -> usize {
        self.hands.len() - self.out.len()
    }

    fn choose(&mut self, seat: Seat, card: Card, context: &mut StepContext) {
        self.chosen[seat] = Some(card);
        let Some(trick) = self.chosen.iter().copied().collect::<Option<Vec<Card>>>() else { return };
        self.chosen.fill(None);
        for (hand, &card) in self.hands.iter_mut().zip(&trick) {
            take(hand, card);
        }
        self.taker = self.rules.winner(&trick.iter().map(|card| card.rank.0).collect::<Vec<_>>()).map(Seat);
        self.tricks.push(trick.clone());
        let trick = Seat::each(trick).map(|(seat, card)| PlayedCard { seat, card }).collect();
        if let Some(seat) = self.taker {
            self.kept[seat] += 1;
            context.tell(News::Took { seat, trick });
        } else {
            context.tell(News::NobodyTook { trick });
        }
        if !self.in_tricks() {
            self.serve(context);
        }
    }

    fn shuffle(&mut self, context: &mut StepContext) {
        self.pies = ALL_PIES.to_vec();
        context.shuffle(&mut self.pies);
    }

    fn serve(&mut self, context: &mut StepContext) {
        self.shuffle(context);
        let players = self.alphabet.iter().copied().filter(|seat| !self.out.contains(seat));
        self.turn = players.min_by_key(|&seat| Reverse(self.kept[seat])).expect("two are still in");
        context.tell(News::Pies { seat: self.turn });
    }

    fn draw(&mut self, seat: Seat, context: &mut StepContext) {
        if self.pies.pop() == Some(Pie::Hit) {
            context.tell(News::Hit { seat });
            self.out.push(seat);
            if !self.is_over() {
                self.serve(context);
            }
        } else {
            context.tell(News::Dodged { seat });
            self.move_on();
        }
    }

    fn move_on(&mut self) {
        let mut seats = self.rules.direction.after(self.turn, self.hands.len());
        self.turn = seats.find(|seat| !self.out.contains(seat)).expect("two are still in");
    }
}

impl GameState for ClownState {
    fn awaits(&self, seat: Seat) -> bool {
        if self.in_tricks() { self.chosen[seat].is_none() } else { seat == self.turn }
    }

    fn candidates(&self, seat: Seat) -> Vec<Action> {
        let plays = self.hands[seat].iter().map(|&card| Action::Play { card });
        plays.chain([Action::Draw, Action::Reshuffle, Action::Duck]).collect()
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Illegal> {
        let can_pay = |needed| require(self.kept[seat] >= needed, Illegal::TooFewKept { needed });
        match (action, self.in_tricks()) {
            (Action::Play { card }, true) => holds(&self.hands[seat], card),
            (Action::Draw, false) => Ok(()),
            (Action::Reshuffle, false) => can_pay(1),
            (Action::Duck, false) => can_pay(self.still_in()),
            _ => Err(Illegal::NotNow),
        }
    }

    fn apply(&mut self, seat: Seat, action: Action, context: &mut StepContext) {
        match action {
            Action::Play { card } => self.choose(seat, card, context),
            Action::Reshuffle => {
                self.kept[seat] -= 1;
                self.shuffle(context);
                context.tell(News::Reshuffled { seat });
                self.draw(seat, context);
            }
            Action::Duck => {
                self.kept[seat] -= self.still_in();
                context.tell(News::Ducked { seat, count: self.still_in() });
                self.move_on();
            }
            _ => self.draw(seat, context),
        }
    }

    fn is_over(&self) -> bool {
        self.still_in() == 1
    }

    fn standing(&self) -> Vec<u32> {
        places_by(self.hands.len(), |seat| self.out.iter().rev().position(|&out| out == seat))
    }

    fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    fn are_hands_in_play(&self) -> bool {
        self.in_tricks()
    }

    fn scene(&self, viewer: Viewer) -> crate::Scene {
        crate::Scene::ClownStandoff(Scene {
            tricks: self.tricks.clone(),
            tricks_left: TRICKS - self.tricks.len(),
            taker: self.taker,
            chosen: Seat::each(&self.chosen).map(|(seat, card)| card.filter(|_| viewer.sees_into(seat))).collect(),
            kept: self.kept.clone(),
            dodges: PIES - 1 - self.pies.iter().filter(|&&pie| pie == Pie::Dodge).count(),
            pies: self.pies.len(),
            out: self.out.clone(),
        })
    }
}
