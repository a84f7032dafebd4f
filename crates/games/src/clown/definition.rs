//! Clown Standoff, as the rest of Tablehop knows it.

use std::cmp::Reverse;

use rand::Rng;

use super::{ClownState, Rules, Scene, bot};
use crate::{
    Action, Explanation, Facts, Question, QuestionAnswer, Seat, Setup, TableSize, View,
    bots::Level,
    definition::Definition,
    game_state::StepContext,
    rules::{shuffled_mixes, standard_mixes},
};

impl Definition for Rules {
    const FACTS: Facts = Facts {
        players: 2..=6,
        has_places: true,
        has_teams: false,
        draws_on_a_move: false,
        variants: &["clown-standoff", "places"],
        minutes: |_| 4,
        event_format: 2,
        special_ranks: &[],
        at_size: TableSize::plain,
    };
    type State = ClownState;
    type Scene = Scene;

    fn standard_order() -> Vec<Self> {
        standard_mixes(Self::mix)
    }

    fn shuffled_order(rng: &mut impl Rng) -> Vec<Self> {
        shuffled_mixes(Self::mix, rng)
    }

    fn deal(self, setup: &Setup, _: &mut StepContext) -> ClownState {
        ClownState::new(self, setup)
    }

    fn bot(self, level: Level, seat: Seat, view: &View, scene: &Scene, rng: &mut impl Rng) -> Action {
        bot::choose(level, seat, view, scene, self, rng)
    }

    fn explain(self, view: &View) -> Option<Explanation> {
        let crate::Scene::ClownStandoff(scene) = &view.scene else { return None };
        let numbers: Vec<u8> = scene.tricks.last()?.iter().map(|card| card.rank.0).collect();
        Some(self.explain_trick(&numbers))
    }

    /// Asks which number takes a trick.
    fn question(tables: &[Self]) -> Question {
        let numbers = most_disputed_numbers(tables);
        Question {
            answers: numbers.map(QuestionAnswer::Number).into_iter().chain([QuestionAnswer::Nobody]).collect(),
            given: tables.iter().map(|rules| rules.winner(&numbers).unwrap_or(numbers.len())).collect(),
        }
    }
}

/// The four numbers whose winner the most pairs of tables disagree on. Among equals, the fewest ties.
fn most_disputed_numbers(tables: &[Rules]) -> [u8; 4] {
    // Counting in base 6 gives every trick of four numbers.
    let tricks = (0..6_u32.pow(4)).map(|n| [1, 6, 36, 216].map(|unit| (n / unit % 6) as u8 + 1));
    let merit = |numbers: &[u8; 4]| {
        let mut votes = [0_usize; 5];
        for rules in tables.iter() {
            votes[rules.winner(numbers).unwrap_or(4)] += 1;
        }
        let ties = numbers.windows(2).filter(|pair| pair[0] == pair[1]).count();
        Reverse((votes.iter().map(|votes| votes * votes).sum::<usize>(), ties))
    };
    tricks.filter(|numbers| numbers.is_sorted()).max_by_key(merit).expect("there are many tricks")
}
