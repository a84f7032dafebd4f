//! One question for the debrief that the tables' rules answer differently.

use serde::Serialize;
use tablehop_games::{Card, Question, QuestionAnswer};
use tablehop_tournament::{Event, TableNumber};
use ts_rs::TS;

/// The answers to the question, each with the tables that give it. The command line prints its pairs, so they stay
/// pairs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct TableAnswers {
    /// Each card with the tables at which it takes the trick, opens Cheat, or is the Ragnarok card.
    pub trick: Vec<(Card, Vec<TableNumber>)>,
    /// Clown Standoff's trick instead: each number with the tables at which it wins.
    pub numbers: Vec<(u8, Vec<TableNumber>)>,
    /// The tables at which none of the numbers wins.
    pub nobody: Vec<TableNumber>,
}

impl TableAnswers {
    pub(super) fn of(event: &Event) -> Self {
        let tables = event.tables_used();
        let rules: Vec<_> = tables.iter().map(|&table| event.rules_of(table)).collect();
        let Question { answers, given } = event.card_game().question(&rules);
        let mut sorted = Self::default();
        for (position, answer) in answers.into_iter().enumerate() {
            let giving = tables.iter().zip(&given).filter(|(_, given)| **given == position);
            let tables = giving.map(|(table, _)| *table).collect();
            match answer {
                QuestionAnswer::Card(card) => sorted.trick.push((card, tables)),
                QuestionAnswer::Number(number) => sorted.numbers.push((number, tables)),
                QuestionAnswer::Nobody => sorted.nobody = tables,
            }
        }
        sorted
    }
}
