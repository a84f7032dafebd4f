//! A game of Ragnarok.

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::{Rules, sets, team_of};
use crate::{
    Action, Card, Illegal, News, Rank, Seat, Setup, Switch, Viewer,
    game_state::{GameState, StepContext, deal, holds, places_by, require, take},
};

/// The largest table at which everyone has three cards. A larger one chooses two or three.
pub(super) const ALWAYS_THREE_CARDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Turn,
    /// Between the parts, each winner with several cards of the set picks one to keep.
    Hold,
    /// The losers may hand a card to the player whose turn is beginning.
    Offer,
    /// The player whose turn is beginning makes room for the offered card.
    Discard,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RagnarokScene")]
pub struct Scene {
    pub phase: Phase,
    pub turn: Seat,
    pub teams: Vec<usize>,
    /// The team that won part one.
    pub winners: Option<usize>,
    pub deck: usize,
    /// The set that was last shown: the one that won part one, and at the end the one that won the game.
    pub set: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RagnarokState {
    rules: Rules,
    three_cards: bool,
    pub(crate) hands: Vec<Vec<Card>>,
    /// The deck, from the top down.
    pub(crate) deck: VecDeque<Card>,
    /// How many cards have been put under since the last shuffle.
    under: usize,
    phase: Phase,
    turn: Seat,
    /// Those awaited in the phases where several are.
    waiting: Vec<Seat>,
    pub(crate) offered: Option<Card>,
    declarer: Option<Seat>,
    set: Vec<Card>,
    winner: Option<Seat>,
    turns: u32,
}

impl RagnarokState {
    pub fn new(rules: Rules, setup: &Setup, context: &mut StepContext) -> Self {
        let players = setup.players();
        let three_cards = setup.three_cards || players <= ALWAYS_THREE_CARDS;
        let mut cards = Card::deck(1..=Rank::JACK.0);
        context.shuffle(&mut cards);
        let dealt = cards.drain(..players * if three_cards { 3 } else { 2 });
        let hands = deal(dealt, setup.dealer, players, rules.direction);
        let may_start = |&seat: &Seat| players.is_multiple_of(2) || team_of(seat) == 1;
        context.tell(News::Dealt { seat: setup.dealer, round: 1 });
        Self {
            rules,
            three_cards,
            hands,
            deck: cards.into(),
            under: 0,
            phase: Phase::Turn,
            turn: rules.direction.after(setup.dealer, players).find(may_start).expect("both teams have members"),
            waiting: Vec::new(),
            offered: None,
            declarer: None,
            set: Vec::new(),
            winner: None,
            turns: 0,
        }
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.declarer.is_none_or(|declarer| team_of(declarer) == team_of(seat))
    }

    /// Those still playing, in the order of play after `seat`.
    fn playing_after(&self, seat: Seat) -> Vec<Seat> {
        self.rules.direction.after(seat, self.hands.len()).filter(|&other| self.is_playing(other)).collect()
    }

    /// Those who lost part one, in the order of play after the seat whose turn it is.
    fn losers(&self) -> Vec<Seat> {
        self.rules.direction.after(self.turn, self.hands.len()).filter(|&other| !self.is_playing(other)).collect()
    }

    fn put_under(&mut self, seat: Seat, card: Card) {
        self.deck.extend(take(&mut self.hands[seat], card));
        self.under += 1;
    }

    fn draw(&mut self, seat: Seat, context: &mut StepContext) {
        self.hands[seat].extend(self.deck.pop_front());
        if self.under == self.deck.len() {
            context.shuffle(self.deck.make_contiguous());
            self.under = 0;
        }
    }

    fn set_of_four(&self, seat: Seat) -> Option<Vec<Card>> {
        let team = || self.hands.iter().skip(team_of(seat)).step_by(2);
        let hands: Vec<_> = team().map(|hand| sets::bits(hand)).collect();
        let set = sets::all(self.rules.runs, 4).iter().find(|&&set| sets::lacking(set, &hands) == 0)?;
        let mut cards: Vec<Card> = team().flatten().copied().filter(|&card| set & sets::bit(card) != 0).collect();
        cards.sort();
        Some(cards)
    }

    fn declare(&mut self, seat: Seat, card: Card, context: &mut StepContext) {
        self.set = self.set_of_four(seat).expect("it was checked");
        self.declarer = Some(seat);
        self.turns += 1;
        self.put_under(seat, card);
        context.tell(News::Declared { seat, card, set: self.set.clone() });
        self.phase = Phase::Hold;
        let choosers = if self.three_cards { self.playing_after(seat) } else { Vec::new() };
        for member in choosers {
            match self.hands[member].iter().filter(|card| self.set.contains(card)).collect::<Vec<_>>()[..] {
                [&only] => self.keep_only(member, Some(only)),
                _ => self.waiting.push(member),
            }
        }
        self.begin_part_two(context);
    }

    fn keep_only(&mut self, seat: Seat, kept: Option<Card>) {
        for card in self.hands[seat].clone().into_iter().filter(|&card| Some(card) != kept) {
            self.put_under(seat, card);
        }
    }

    /// Begins part two, unless somebody is still choosing what to keep.
    fn begin_part_two(&mut self, context: &mut StepContext) {
        if !self.waiting.is_empty() {
            return;
        }
        if self.rules.offers == Switch::Off {
            for loser in self.losers() {
                self.keep_only(loser, None);
            }
        }
        let members = self.playing_after(self.turn);
        for &member in &members {
            while self.hands[member].len() < 3 {
                self.draw(member, context);
            }
        }
        context.tell(News::PartTwo { seat: members[0] });
        self.turn = members[0];
        self.look_for_a_winner(context);
        self.begin_turn();
    }

    fn look_for_a_winner(&mut self, context: &mut StepContext) {
        let mut seats = [self.turn].into_iter().chain(self.playing_after(self.turn));
        self.winner = seats.find(|&seat| self.declarer.is_some() && self.rules.is_set(&self.hands[seat]));
        if let Some(seat) = self.winner {
            self.set = self.hands[seat].clone();
            self.set.sort();
            context.tell(News::Completed { seat });
        }
    }

    fn begin_turn(&mut self) {
        self.waiting = if self.rules.offers == Switch::On { self.losers() } else { Vec::new() };
        self.phase = if self.waiting.is_empty() || self.is_over() { Phase::Turn } else { Phase::Offer };
    }

    fn end_turn(&mut self, news: News, context: &mut StepContext) {
        context.tell(news);
        self.look_for_a_winner(context);
        self.turn = self.playing_after(self.turn)[0];
        self.turns += 1;
        self.begin_turn();
    }
}

impl GameState for RagnarokState {
    fn awaits(&self, seat: Seat) -> bool {
        if self.waiting.is_empty() { seat == self.turn } else { self.waiting.contains(&seat) }
    }

    fn is_race(&self) -> bool {
        self.phase == Phase::Offer
    }

    fn candidates(&self, seat: Seat) -> Vec<Action> {
        use Action::*;
        let with_card = |&card: &Card| {
            let exchanges = Seat::all(self.hands.len()).map(move |with| Exchange { card, with });
            let others = [Swap { card }, Declare { card }, Hold { card }, Offer { card }, Discard { card }];
            others.into_iter().chain(exchanges)
        };
        [Keep, Pass].into_iter().chain(self.hands[seat].iter().flat_map(with_card)).collect()
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Illegal> {
        use Action::*;
        let hand = &self.hands[seat];
        match (self.phase, action) {
            (Phase::Turn, Keep) | (Phase::Offer, Pass) => Ok(()),
            (Phase::Turn, Swap { card }) | (Phase::Offer, Offer { card }) | (Phase::Discard, Discard { card }) => {
                holds(hand, card)
            }
            (Phase::Turn, Exchange { card, with }) => {
                holds(hand, card)?;
                require(card.rank == self.rules.exchanging(), Illegal::WrongCard)?;
                let are_mates = team_of(*with) == team_of(seat);
                let is_opponent =
                    with.is_among(self.hands.len()) && *with != seat && are_mates == self.declarer.is_some();
                require(is_opponent, Illegal::NotAnOpponent)
            }
            (Phase::Turn, Declare { card }) if self.declarer.is_none() => {
                holds(hand, card)?;
                require(card.rank == self.rules.declaring(), Illegal::WrongCard)?;
                require(self.set_of_four(seat).is_some(), Illegal::NoSet)
            }
            (Phase::Hold, Hold { card }) => holds(hand, card).and(require(self.set.contains(card), Illegal::NotInSet)),
            _ => Err(Illegal::NotNow),
        }
    }

    fn apply(&mut self, seat: Seat, action: Action, context: &mut StepContext) {
        self.waiting.retain(|&other| other != seat);
        match action {
            Action::Keep => self.end_turn(News::Kept { seat }, context),
            Action::Swap { card } => {
                self.put_under(seat, card);
                self.draw(seat, context);
                self.end_turn(News::Swapped { seat }, context);
            }
            Action::Exchange { card, with } => {
                self.put_under(seat, card);
                self.draw(seat, context);
                self.hands.swap(seat.0, with.0);
                self.end_turn(News::Exchanged { seat, other: with, card }, context);
            }
            Action::Declare { card } => self.declare(seat, card, context),
            Action::Hold { card } => {
                self.keep_only(seat, Some(card));
                self.begin_part_two(context);
            }
            Action::Offer { card } => {
                self.offered = take(&mut self.hands[seat], card);
                self.draw(seat, context);
                context.tell(News::Offered { seat, other: self.turn });
                self.phase = Phase::Discard;
                self.waiting = Vec::new();
            }
            Action::Discard { card } => {
                self.put_under(seat, card);
                self.hands[seat].extend(self.offered.take());
                self.phase = Phase::Turn;
                self.look_for_a_winner(context);
            }
            _ if self.waiting.is_empty() => self.phase = Phase::Turn,
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        self.winner.is_some()
    }

    fn standing(&self) -> Vec<u32> {
        places_by(self.hands.len(), |seat| (!self.is_playing(seat), self.winner != Some(seat)))
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    fn shows_hand(&self, viewer: Viewer, seat: Seat) -> bool {
        let is_mate = viewer.seat().is_some_and(|own| team_of(own) == team_of(seat));
        viewer.sees_into(seat) || (is_mate && self.declarer.is_none())
    }

    fn scene(&self, _: Viewer) -> crate::Scene {
        crate::Scene::Ragnarok(Scene {
            phase: self.phase,
            turn: self.turn,
            teams: Seat::all(self.hands.len()).map(team_of).collect(),
            winners: self.declarer.map(team_of),
            deck: self.deck.len(),
            set: self.set.clone(),
        })
    }
}
