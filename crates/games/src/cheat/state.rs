//! A game of Cheat.

use serde::Serialize;
use ts_rs::TS;

use super::{Jokers, Rules, passes_for, rank_after};
use crate::{
    Action, Card, Illegal, News, Rank, Seat, Setup, Suit, Switch, Viewer,
    game_state::{GameState, StepContext, deal, places_by, require, take},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Claim {
    pub seat: Seat,
    pub rank: Rank,
    pub count: usize,
    /// The cards themselves, if the viewer laid them.
    pub cards: Option<Vec<Card>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "CheatScene")]
pub struct Scene {
    /// The opening card, while it lies face up under the first pile.
    pub opening: Option<Card>,
    /// The rest of the pile. While the table may call, it is on the last of these.
    pub claims: Vec<Claim>,
    /// The rank of the next play. With none, any may be claimed.
    pub due: Option<Rank>,
    /// The most cards in one play.
    pub most: usize,
    /// Those who have gone out, in that order.
    pub out: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Laid {
    pub seat: Seat,
    rank: Rank,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CheatState {
    rules: Rules,
    most: usize,
    pub(crate) hands: Vec<Vec<Card>>,
    pub(crate) opening: Option<Card>,
    pub(crate) pile: Vec<Laid>,
    due: Option<Rank>,
    turn: Seat,
    /// Those who may still call on the last play.
    callers: Vec<Seat>,
    out: Vec<Seat>,
    turns: u32,
}

impl Laid {
    fn is_lie(&self) -> bool {
        !self.cards.iter().all(|&card| passes_for(card, self.rank))
    }
}

impl CheatState {
    pub fn new(rules: Rules, setup: &Setup, context: &mut StepContext) -> Self {
        let decks = if setup.second_deck { 2 } else { 1 };
        let players = setup.players();
        let mut deck = Card::deck(1..=Rank::KING.0);
        if rules.jokers == Jokers::Wild {
            deck.extend([Suit::Hearts, Suit::Spades].map(|suit| Card { rank: Rank::JOKER, suit }));
        }
        let mut cards = deck.repeat(decks);
        context.shuffle(&mut cards);
        let mut hands = deal(cards, setup.dealer, players, rules.direction);
        let card = rules.opening_card();
        let mut seats = rules.direction.after(setup.dealer, players);
        let seat = seats.find(|&seat| take(&mut hands[seat], card).is_some()).expect("every card is dealt");
        context.tell(News::Opened { seat, card });
        Self {
            rules,
            most: 4 * decks,
            hands,
            opening: Some(card),
            pile: Vec::new(),
            due: Some(rank_after(card.rank)),
            turn: rules.direction.after(seat, players).next().expect("there are seats"),
            callers: Vec::new(),
            out: Vec::new(),
            turns: 0,
        }
    }

    /// The other players who are still in, in the order of play from `seat`.
    fn others(&self, seat: Seat) -> Vec<Seat> {
        let seats = self.rules.direction.after(seat, self.hands.len());
        seats.filter(|other| *other != seat && !self.out.contains(other)).collect()
    }

    fn lay(&mut self, seat: Seat, cards: Vec<Card>, rank: Rank, context: &mut StepContext) {
        for &card in cards.iter() {
            take(&mut self.hands[seat], card);
        }
        context.tell(News::Laid { seat, count: cards.len(), rank });
        if let Some(lie) = self.pile.last().filter(|laid| laid.is_lie() && self.rules.peanut_butter == Switch::On) {
            context.tell(News::PeanutButter { seat: lie.seat });
        }
        self.pile.push(Laid { seat, rank, cards });
        self.due = Some(rank_after(rank));
        self.callers = self.others(seat);
    }

    fn call(&mut self, caller: Seat, context: &mut StepContext) {
        let pile = std::mem::take(&mut self.pile);
        let last = pile.last().expect("a call is on a play");
        let cards: Vec<Card> = pile.iter().flat_map(|laid| laid.cards.clone()).chain(self.opening.take()).collect();
        let lied = last.is_lie();
        context.tell(News::Called {
            seat: caller,
            other: last.seat,
            cards: last.cards.clone(),
            rank: last.rank,
            lied,
            pile: cards.len(),
        });
        let taker = if lied { last.seat } else { caller };
        self.hands[taker].extend(cards);
        self.due = None;
        self.go_on_from(taker, context);
    }

    /// Passes the turn on from `seat`, once the last play has had its chance of a call.
    fn go_on_from(&mut self, seat: Seat, context: &mut StepContext) {
        if self.hands[self.turn].is_empty() {
            self.out.push(self.turn);
            context.tell(News::Out { seat: self.turn, place: self.out.len() as u32 });
        }
        self.callers.clear();
        self.turn = self.others(seat)[0];
        self.turns += 1;
    }
}

impl GameState for CheatState {
    fn awaits(&self, seat: Seat) -> bool {
        if self.is_race() { self.callers.contains(&seat) } else { seat == self.turn }
    }

    fn is_race(&self) -> bool {
        !self.callers.is_empty()
    }

    fn candidates(&self, _: Seat) -> Vec<Action> {
        if self.is_race() {
            return vec![Action::Call, Action::Pass];
        }
        let ranks = (1..=Rank::KING.0).map(Rank).filter(|&rank| self.due.is_none_or(|due| due == rank));
        ranks.map(|rank| Action::Lay { cards: Vec::new(), rank }).collect()
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Illegal> {
        match (action, self.is_race()) {
            (Action::Call | Action::Pass, true) => Ok(()),
            (Action::Lay { cards, rank }, false) => {
                require((1..=self.most).contains(&cards.len()), Illegal::CardCount { most: self.most })?;
                let mut hand = self.hands[seat].clone();
                require(cards.iter().all(|&card| take(&mut hand, card).is_some()), Illegal::NotInHand)?;
                match self.due {
                    Some(due) => require(*rank == due, Illegal::WrongRank { rank: due }),
                    None => require((Rank::ACE..=Rank::KING).contains(rank), Illegal::NotNow),
                }
            }
            _ => Err(Illegal::NotNow),
        }
    }

    fn apply(&mut self, seat: Seat, action: Action, context: &mut StepContext) {
        match action {
            Action::Lay { cards, rank } => self.lay(seat, cards, rank, context),
            Action::Call => self.call(seat, context),
            _ => {
                self.callers.retain(|&caller| caller != seat);
                if self.callers.is_empty() {
                    context.tell(News::Believed { seat: self.turn });
                    self.go_on_from(self.turn, context);
                }
            }
        }
    }

    fn is_over(&self) -> bool {
        self.hands.len() - self.out.len() <= 2
    }

    fn standing(&self) -> Vec<u32> {
        let gone = |seat| self.out.iter().position(|&out| out == seat).unwrap_or(usize::MAX);
        places_by(self.hands.len(), |seat| (gone(seat), self.hands[seat].len()))
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    fn scene(&self, viewer: Viewer) -> crate::Scene {
        let claim = |laid: &Laid| Claim {
            seat: laid.seat,
            rank: laid.rank,
            count: laid.cards.len(),
            cards: viewer.sees_into(laid.seat).then(|| laid.cards.clone()),
        };
        let claims = self.pile.iter().map(claim).collect();
        let scene = Scene { opening: self.opening, claims, due: self.due, most: self.most, out: self.out.clone() };
        crate::Scene::Cheat(scene)
    }
}
