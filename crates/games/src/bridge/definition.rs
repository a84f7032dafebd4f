//! 7 Card Bridge, as the rest of Tablehop knows it.

use rand::Rng;

use super::{BridgeState, Rules, Scene, bot, most_disputed_trick, order};
use crate::{
    Action, Explanation, Facts, Question, QuestionAnswer, Seat, Setup, TableSize, View,
    bots::{Level, at_random},
    definition::Definition,
    game_state::StepContext,
};

impl Definition for Rules {
    const FACTS: Facts = Facts {
        players: 3..=7,
        has_places: false,
        has_teams: false,
        draws_on_a_move: false,
        variants: &[],
        minutes: |rounds| (rounds * 3).div_ceil(2),
        event_format: 1,
        special_ranks: &[],
        at_size: TableSize::plain,
    };
    type State = BridgeState;
    type Scene = Scene;

    fn standard_order() -> Vec<Self> {
        order::standard_order()
    }

    fn shuffled_order(rng: &mut impl Rng) -> Vec<Self> {
        order::shuffled_order(rng)
    }

    fn deal(self, setup: &Setup, context: &mut StepContext) -> BridgeState {
        BridgeState::new(self, setup, context)
    }

    fn bot(self, level: Level, seat: Seat, view: &View, scene: &Scene, rng: &mut impl Rng) -> Action {
        match level {
            _ if scene.pointing > 0 => Action::Point { at: self.taker(&scene.trick) },
            Level::Random => at_random(view, rng),
            Level::Easy | Level::Strong => bot::choose(level, seat, view, scene, self, rng),
        }
    }

    /// Says why the trick on the table was taken, and until it has been, which suit is trumps.
    fn explain(self, view: &View) -> Option<Explanation> {
        let crate::Scene::SevenCardBridge(scene) = &view.scene else { return None };
        match scene.taker {
            // A table with no referee may have voted otherwise.
            Some(taker) => (taker == self.taker(&scene.trick)).then(|| self.explain_trick(&scene.trick)),
            None => self.trump.suit().map(|suit| Explanation::Trumps { suit }),
        }
    }

    /// Asks which card takes a trick.
    fn question(tables: &[Self]) -> Question {
        let trick = most_disputed_trick(tables);
        Question {
            answers: trick.map(QuestionAnswer::Card).to_vec(),
            given: tables.iter().map(|rules| rules.winner(&trick)).collect(),
        }
    }
}
