//! Ragnarok, as the rest of Tablehop knows it.

use rand::Rng;

use super::{RagnarokState, Rules, Scene, bot, sets, state::ALWAYS_THREE_CARDS, team_of};
use crate::{
    Action, Card, Explanation, Facts, Hint, Question, QuestionAnswer, Rank, Seat, Setup, Suit, TableSize, View,
    bots::{Level, at_random},
    definition::Definition,
    game_state::StepContext,
    rules::{shuffled_mixes, standard_mixes},
};

impl Definition for Rules {
    const FACTS: Facts = Facts {
        players: 4..=8,
        has_places: true,
        has_teams: true,
        draws_on_a_move: true,
        variants: &["ragnarok", "places"],
        minutes: |_| 7,
        event_format: 2,
        special_ranks: &[Rank::ACE, Rank::JACK],
        at_size: |players| TableSize {
            teams: Seat::all(players).map(team_of).collect(),
            has_uneven_teams: !players.is_multiple_of(2),
            may_choose_three_cards: players > ALWAYS_THREE_CARDS,
            ..TableSize::plain(players)
        },
    };
    type State = RagnarokState;
    type Scene = Scene;

    fn standard_order() -> Vec<Self> {
        standard_mixes(Self::mix)
    }

    fn shuffled_order(rng: &mut impl Rng) -> Vec<Self> {
        shuffled_mixes(Self::mix, rng)
    }

    fn deal(self, setup: &Setup, context: &mut StepContext) -> RagnarokState {
        RagnarokState::new(self, setup, context)
    }

    fn bot(self, level: Level, seat: Seat, view: &View, scene: &Scene, rng: &mut impl Rng) -> Action {
        match level {
            Level::Random => at_random(view, rng),
            Level::Easy | Level::Strong => bot::choose(level, seat, view, scene, self, rng),
        }
    }

    /// Asks which card is the Ragnarok card.
    fn question(tables: &[Self]) -> Question {
        Question {
            answers: [Rank::ACE, Rank::JACK]
                .map(|rank| QuestionAnswer::Card(Card { rank, suit: Suit::Spades }))
                .to_vec(),
            given: tables.iter().map(|rules| if rules.declaring() == Rank::ACE { 0 } else { 1 }).collect(),
        }
    }

    fn hint(self, view: &View) -> Hint {
        sets::hint(view, self)
    }

    /// Says what a team's whole set still needs, and in part two what has become of the special cards.
    fn explain(self, view: &View) -> Option<Explanation> {
        let crate::Scene::Ragnarok(scene) = &view.scene else { return None };
        match scene.winners {
            None => (self.hint(view).counting.len() == 4).then(|| Explanation::SetNeeds { rank: self.declaring() }),
            Some(winners) => {
                let is_playing = view.seat.is_some_and(|seat| team_of(seat) == winners);
                is_playing.then(|| Explanation::PartTwo { exchanging: self.exchanging() })
            }
        }
    }
}
