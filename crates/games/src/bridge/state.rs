//! A game of 7 Card Bridge. What a player may play goes by their own rules; who takes a trick goes
//! by a referee, or where there is none, by a vote.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Rules, deck};
use crate::{
    Action, Around, Card, Illegal, News, PlayedCard, Seat, Setup, Viewer,
    game_state::{GameState, StepContext, deal, holds, places_by, require, take},
};

/// Whom each seat pointed at, if at anyone.
type Fingers = Vec<Option<Seat>>;

/// A trick on which the players did not agree. Event files store these, so the serialised names are fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "DisputedTrick")]
pub struct Dispute {
    /// The trick's cards, in the order played.
    pub plays: Vec<DisputedCard>,
    /// The position of the card that was given the trick.
    pub taker: usize,
}

/// One card of a disputed trick, with the rules that its player had learnt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DisputedCard {
    pub card: Card,
    pub rules: Rules,
    /// The position of the card that its player first pointed at.
    pub pointed: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BridgeScene")]
pub struct Scene {
    pub round: u32,
    pub rounds: u32,
    /// The cards on the table. A finished trick lies there until the next is led.
    pub trick: Vec<PlayedCard>,
    pub taker: Option<Seat>,
    /// This round's earlier tricks, for whoever remembers them.
    pub earlier: Vec<Vec<PlayedCard>>,
    /// Each seat's tricks in the whole game.
    pub totals: Vec<u32>,
    /// Which pointing the table is at: 1 for the first, 2 for the second, and 0 while nobody points.
    pub pointing: u8,
    /// The last pointing that everyone has finished, on this trick.
    pub fingers: Fingers,
    pub own_finger: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BridgeState {
    rules: Rules,
    taught: Option<Vec<Rules>>,
    dealer: Seat,
    rounds: u32,
    pub(crate) hands: Vec<Vec<Card>>,
    turn: Seat,
    pub(crate) trick: Vec<PlayedCard>,
    taker: Option<Seat>,
    /// This round's finished tricks.
    pub(crate) earlier: Vec<Vec<PlayedCard>>,
    pub taken: Vec<u32>,
    pub(crate) rounds_played: Vec<Vec<u32>>,
    pointing: u8,
    /// Each seat's finger in the pointing that is under way. The outer None is a seat that is still to point.
    pub(crate) answers: Vec<Option<Option<Seat>>>,
    fingers: Fingers,
    pub(crate) disputes: Vec<Dispute>,
}

impl BridgeState {
    pub fn new(rules: Rules, setup: &Setup, context: &mut StepContext) -> Self {
        let mut state = Self {
            rules,
            taught: setup.taught.clone(),
            dealer: setup.dealer,
            rounds: setup.rounds,
            hands: vec![Vec::new(); setup.players()],
            turn: Seat::FIRST,
            trick: Vec::new(),
            taker: None,
            earlier: Vec::new(),
            taken: vec![0; setup.players()],
            rounds_played: Vec::new(),
            pointing: 0,
            answers: Vec::new(),
            fingers: Vec::new(),
            disputes: Vec::new(),
        };
        state.deal(context);
        state
    }

    fn deal(&mut self, context: &mut StepContext) {
        let mut cards = deck();
        context.shuffle(&mut cards);
        self.hands = deal(cards, self.dealer, self.hands.len(), Around::Left);
        self.earlier.clear();
        self.turn = self.left_of(self.dealer);
        context.tell(News::Dealt { seat: self.dealer, round: self.rounds_played.len() as u32 + 1 });
    }

    fn left_of(&self, seat: Seat) -> Seat {
        seat.to_the_left(self.hands.len())
    }

    fn rules_of(&self, seat: Seat) -> Rules {
        self.taught.as_ref().map_or(self.rules, |taught| taught[seat])
    }

    fn taker_by_house_rules(&self) -> Seat {
        self.rules.taker(&self.trick)
    }

    fn play(&mut self, seat: Seat, card: Card, context: &mut StepContext) {
        if self.taker.take().is_some() {
            self.trick.clear();
            self.fingers.clear();
        }
        take(&mut self.hands[seat], card);
        self.trick.push(PlayedCard { seat, card });
        context.tell(News::Played { seat, card });
        self.turn = self.left_of(seat);
        let is_complete = self.trick.len() == self.hands.len();
        if is_complete && self.taught.is_some() {
            self.begin_pointing(1);
        } else if is_complete {
            self.award(self.taker_by_house_rules(), context);
        }
    }

    fn begin_pointing(&mut self, pointing: u8) {
        self.pointing = pointing;
        self.answers = vec![None; self.hands.len()];
    }

    fn point(&mut self, seat: Seat, at: Option<Seat>, context: &mut StepContext) {
        self.answers[seat] = Some(at);
        let Some(fingers) = self.answers.iter().copied().collect::<Option<Fingers>>() else { return };
        let votes = |seat: Seat| fingers.iter().filter(|&&at| at == Some(seat)).count();
        let named: Vec<Seat> = Seat::all(fingers.len()).filter(|&seat| votes(seat) > 0).collect();
        let most = named.iter().map(|&seat| votes(seat)).max();
        let favourites: Vec<Seat> = named.iter().copied().filter(|&seat| Some(votes(seat)) == most).collect();
        let taker = if favourites.len() == 1 { favourites[0] } else { self.taker_by_house_rules() };
        let first = std::mem::replace(&mut self.fingers, fingers);
        if self.pointing == 1 && named.len() > 1 {
            context.tell(News::Disagreed);
            return self.begin_pointing(2);
        }
        if self.pointing == 2 {
            let leader = self.trick[0].seat;
            let position = |seat: Seat| seat.steps_from(leader, self.hands.len());
            let claim = |&PlayedCard { seat, card }| DisputedCard {
                card,
                rules: self.rules_of(seat),
                pointed: first[seat].map(position),
            };
            self.disputes.push(Dispute { plays: self.trick.iter().map(claim).collect(), taker: position(taker) });
        }
        self.award(taker, context);
    }

    fn award(&mut self, taker: Seat, context: &mut StepContext) {
        self.pointing = 0;
        self.answers = Vec::new();
        self.taker = Some(taker);
        self.taken[taker] += 1;
        self.earlier.push(self.trick.clone());
        context.tell(News::Took { seat: taker, trick: self.trick.clone() });
        self.turn = self.rules.next_leader(taker, self.hands.len());
        if self.hands.iter().any(Vec::is_empty) {
            let tricks = std::mem::replace(&mut self.taken, vec![0; self.hands.len()]);
            self.rounds_played.push(tricks.clone());
            context.tell(News::RoundOver { round: self.rounds_played.len() as u32, tricks });
            if !self.is_over() {
                self.deal(context);
            }
        }
    }

    fn total(&self, seat: Seat) -> u32 {
        self.rounds_played.iter().chain([&self.taken]).map(|round| round[seat]).sum()
    }
}

impl GameState for BridgeState {
    fn awaits(&self, seat: Seat) -> bool {
        if self.pointing > 0 { self.answers[seat].is_none() } else { seat == self.turn }
    }

    fn candidates(&self, seat: Seat) -> Vec<Action> {
        let plays = self.hands[seat].iter().map(|&card| Action::Play { card });
        plays.chain(Seat::all(self.hands.len()).map(|at| Action::Point { at })).chain([Action::Pass]).collect()
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Illegal> {
        match (action, self.pointing) {
            (Action::Play { card }, 0) => {
                holds(&self.hands[seat], card)?;
                let Some(PlayedCard { card: led, .. }) = self.trick.first().filter(|_| self.taker.is_none()) else {
                    return Ok(());
                };
                let allowed = self.rules_of(seat).allows(&self.hands[seat], led.suit, *card);
                require(allowed, Illegal::MustFollow { suit: led.suit })
            }
            (Action::Point { at }, 1..) => require(at.is_among(self.hands.len()), Illegal::NotNow),
            (Action::Pass, 1..) => Ok(()),
            _ => Err(Illegal::NotNow),
        }
    }

    fn apply(&mut self, seat: Seat, action: Action, context: &mut StepContext) {
        match action {
            Action::Play { card } => self.play(seat, card, context),
            Action::Point { at } => self.point(seat, Some(at), context),
            _ => self.point(seat, None, context),
        }
    }

    fn is_over(&self) -> bool {
        self.rounds_played.len() as u32 == self.rounds
    }

    fn standing(&self) -> Vec<u32> {
        places_by(self.hands.len(), |seat| Reverse(self.total(seat)))
    }

    fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    fn scene(&self, viewer: Viewer) -> crate::Scene {
        crate::Scene::SevenCardBridge(Scene {
            round: (self.rounds_played.len() as u32 + 1).min(self.rounds),
            rounds: self.rounds,
            trick: self.trick.clone(),
            taker: self.taker,
            earlier: self.earlier.clone(),
            totals: Seat::all(self.hands.len()).map(|seat| self.total(seat)).collect(),
            pointing: self.pointing,
            fingers: self.fingers.clone(),
            own_finger: viewer.seat().and_then(|seat| *seat.get(&self.answers)?).flatten(),
        })
    }
}
