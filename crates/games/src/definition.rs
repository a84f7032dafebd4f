//! All that the rest of Tablehop asks of a card game. Each game's folder answers in its own `definition.rs`.

use std::ops::RangeInclusive;

use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Action, Card, Explanation, Rank, Seat, Setup, View,
    bots::Level,
    game_state::{GameState, StepContext},
    play::MOST_ROUNDS,
};

/// What makes a card game. The type of its house rules implements this.
pub(crate) trait Definition: Copy {
    const FACTS: Facts;
    type State: GameState;
    type Scene;

    /// Every mix of house rules, in the order of the tables. The first is the standard one.
    fn standard_order() -> Vec<Self>;
    /// Another order in which neighbours differ as much.
    fn shuffled_order(rng: &mut impl Rng) -> Vec<Self>;
    fn deal(self, setup: &Setup, context: &mut StepContext) -> Self::State;
    /// The move of a bot that has learnt these rules.
    fn bot(self, level: Level, seat: Seat, view: &View, scene: &Self::Scene, rng: &mut impl Rng) -> Action;
    /// A question for the debrief, which these tables answer as differently as can be.
    fn question(tables: &[Self]) -> Question;
    /// The cards to point out to a player who has learnt these rules.
    fn hint(self, _view: &View) -> Hint {
        Hint::default()
    }
    /// What a player may not see for themselves of how these rules bear on the game.
    fn explain(self, _view: &View) -> Option<Explanation> {
        None
    }
}

/// The cards that a player is helped to notice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Hint {
    /// The cards in view that count toward a set.
    pub counting: Vec<Card>,
    /// The cards of which any one would complete a set.
    pub completing: Vec<Card>,
}

/// What is true of a card game under any house rules.
#[derive(Clone, Debug)]
pub struct Facts {
    pub players: RangeInclusive<usize>,
    /// Whether the game's result is each player's place, and not a count of tricks.
    pub has_places: bool,
    /// Whether two teams play the game. All but the winner then share their team's place.
    pub has_teams: bool,
    /// Whether a move brings a new card, which its owner wants to see before handing a shared screen on.
    pub draws_on_a_move: bool,
    /// The variants of a message that fit the game, the closest first: `ID--cheat`, then `ID--places`.
    pub variants: &'static [&'static str],
    /// An estimate of how many minutes a game of so many rounds takes.
    pub minutes: fn(u32) -> u32,
    /// The oldest version of the event file that can hold the game's rules.
    pub event_format: u32,
    /// The ranks that do something of their own under some house rule, and that a newcomer may try to play so.
    pub special_ranks: &'static [Rank],
    pub at_size: fn(usize) -> TableSize,
}

/// What can be chosen for a table of so many players.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableSize {
    pub players: usize,
    pub most_rounds: u32,
    /// Each seat's team. The list is empty where there are no teams.
    pub teams: Vec<usize>,
    pub has_uneven_teams: bool,
    pub suits_second_deck: bool,
    pub may_choose_three_cards: bool,
}

impl TableSize {
    pub(crate) fn plain(players: usize) -> Self {
        Self {
            players,
            most_rounds: MOST_ROUNDS,
            teams: Vec::new(),
            has_uneven_teams: false,
            suits_second_deck: false,
            may_choose_three_cards: false,
        }
    }
}

/// A question for the debrief, such as which card takes a trick, whose answer depends on the house rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub answers: Vec<QuestionAnswer>,
    /// For each table, the position of the answer that its rules give.
    pub given: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuestionAnswer {
    Card(Card),
    Number(u8),
    Nobody,
}
