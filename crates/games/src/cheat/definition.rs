//! Cheat, as the rest of Tablehop knows it.

use rand::Rng;

use super::{CheatState, Opening, Rules, Scene, bot};
use crate::{
    Action, Card, Facts, Question, QuestionAnswer, Seat, Setup, Suit, TableSize, View,
    bots::Level,
    definition::Definition,
    game_state::StepContext,
    rules::{shuffled_mixes, standard_mixes},
};

impl Definition for Rules {
    const FACTS: Facts = Facts {
        players: 3..=10,
        has_places: true,
        has_teams: false,
        draws_on_a_move: false,
        variants: &["cheat", "places"],
        minutes: |_| 7,
        event_format: 2,
        special_ranks: &[],
        at_size: |players| TableSize { suits_second_deck: players > 8, ..TableSize::plain(players) },
    };
    type State = CheatState;
    type Scene = Scene;

    fn standard_order() -> Vec<Self> {
        standard_mixes(Self::mix)
    }

    fn shuffled_order(rng: &mut impl Rng) -> Vec<Self> {
        shuffled_mixes(Self::mix, rng)
    }

    fn deal(self, setup: &Setup, context: &mut StepContext) -> CheatState {
        CheatState::new(self, setup, context)
    }

    fn bot(self, level: Level, seat: Seat, view: &View, scene: &Scene, rng: &mut impl Rng) -> Action {
        match level {
            Level::Random => bot::at_random(view, scene, rng),
            Level::Easy | Level::Strong => bot::choose(level, seat, view, scene, self, rng),
        }
    }

    /// Asks which card starts the game.
    fn question(tables: &[Self]) -> Question {
        Question {
            answers: [3, 1].map(|pips| QuestionAnswer::Card(Card::new(pips, Suit::Spades))).to_vec(),
            given: tables.iter().map(|rules| if rules.opening == Opening::ThreeOfSpades { 0 } else { 1 }).collect(),
        }
    }
}
