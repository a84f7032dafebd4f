//! A card game taught on a screen, which deals and counts by itself: a few steps, with pictures from the engine.

use serde::Serialize;
use tablehop_games::{CardGame, Rank, Setup, Suit};
use tablehop_wording::{Message, Words, say};
use ts_rs::TS;

use crate::games::{CardFace, Example, TutorialSlot, lesson, paragraph};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Tutorial {
    pub card_game: CardGame,
    pub title: String,
    pub goal: String,
    #[serde(rename = "sections")]
    pub steps: Vec<TutorialStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TutorialStep {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub pictures: Vec<Picture>,
}

/// A row of cards.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Picture {
    pub cards: Vec<CardFace>,
    /// For each card, any word under it.
    pub labels: Vec<Option<String>>,
    pub caption: Option<String>,
}

impl Tutorial {
    /// Gives the tutorial for one table. `words` needs the cards', the board's and the players' files, and the card
    /// game's variants.
    pub fn of(words: &Words, setup: &Setup) -> Self {
        let steps = lesson(&setup.rules).plan().tutorial;
        Self {
            card_game: setup.rules.card_game(),
            title: say!(words, "card-game"),
            goal: say!(words, "sheet-goal"),
            steps: steps.iter().map(|&(heading, slots)| step(words, setup, heading, slots)).collect(),
        }
    }
}

fn step(words: &Words, setup: &Setup, heading: Message, slots: &[TutorialSlot]) -> TutorialStep {
    let lesson = lesson(&setup.rules);
    let examples = lesson.examples(words);
    let suit = examples[0].cards[0].suit;
    let mut step = TutorialStep { heading: words.say(heading, ()), paragraphs: Vec::new(), pictures: Vec::new() };
    for &slot in slots {
        match slot {
            TutorialSlot::Text(id) => step.paragraphs.push(paragraph(words, id, setup.rules, setup.rounds)),
            TutorialSlot::TableOption => step.paragraphs.extend(lesson.table_option(words, setup)),
            TutorialSlot::RankingPicture => step.pictures.push(ranking_picture(words, &lesson.ranking(), suit)),
            TutorialSlot::ExamplePicture(position) => step.pictures.push(example_picture(words, &examples[position])),
        }
    }
    step
}

fn ranking_picture(words: &Words, ranks: &[Rank], suit: Option<Suit>) -> Picture {
    let mut labels = vec![None; ranks.len()];
    labels[0] = Some(say!(words, "sheet-strongest"));
    labels[ranks.len() - 1] = Some(say!(words, "sheet-weakest"));
    Picture { cards: ranks.iter().map(|&rank| CardFace { rank, suit }).collect(), labels, caption: None }
}

fn example_picture(words: &Words, example: &Example) -> Picture {
    let mut labels = vec![None; example.cards.len()];
    labels[0] = example.is_led.then(|| say!(words, "sheet-led"));
    for (position, word) in &example.callouts {
        labels[*position] = Some(word.clone());
    }
    Picture { cards: example.cards.to_vec(), labels, caption: Some(example.caption.clone()) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use tablehop_wording::{File, Wording};

    use super::*;

    #[test]
    fn every_mix_of_house_rules_is_taught_in_a_few_steps_of_its_own_and_nobody_is_told_to_deal() {
        for card_game in CardGame::ALL {
            for language in Wording::default().languages() {
                let words = Wording::default().words(&language.tag, &[File::Cards, File::Board, File::Players]);
                let words = words.preferring(card_game.variants());
                let mut texts = BTreeSet::new();
                for rules in card_game.standard_order() {
                    let Tutorial { steps, .. } = Tutorial::of(&words, &Setup::new(rules, 4));
                    assert!(steps.len() <= 4 && steps.iter().filter(|step| step.pictures.is_empty()).count() <= 1);
                    let text = steps.iter().flat_map(|step| step.paragraphs.clone()).collect::<String>().to_lowercase();
                    assert!(
                        !["⟨", "{$", "deal ", "dealer", "shuffle all", "write"].iter().any(|bad| text.contains(bad))
                    );
                    assert!(texts.insert(text), "{rules:?} in {}", language.tag);
                }
            }
        }
    }
}
