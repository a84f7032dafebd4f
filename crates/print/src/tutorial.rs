//! A card game taught on a screen, which deals and counts by itself: a few steps, with pictures from the engine.

use serde::Serialize;
use tablehop_games::{CardGame, Rank, Setup, Suit};
use tablehop_wording::{Message, Words, say};
use ts_rs::TS;

use crate::{
    games::{CardFace, Example, TutorialSlot, lesson, paragraph},
    picture::Picture,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Tutorial {
    pub card_game: CardGame,
    pub title: String,
    pub goal: String,
    pub steps: Vec<TutorialStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TutorialStep {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub pictures: Vec<Picture>,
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
            TutorialSlot::FurtherPicture(position) => {
                step.pictures.push(lesson.further_examples(words).remove(position))
            }
        }
    }
    step
}

fn ranking_picture(words: &Words, ranks: &[Rank], suit: Option<Suit>) -> Picture {
    Picture::of(ranks.iter().map(|&rank| CardFace { rank, suit }), None)
        .labelled(0, say!(words, "sheet-strongest"))
        .labelled(ranks.len() - 1, say!(words, "sheet-weakest"))
}

fn example_picture(words: &Words, example: &Example) -> Picture {
    let mut picture = Picture::of(example.cards, Some(example.caption.clone()));
    if example.is_led {
        picture = picture.labelled(0, say!(words, "sheet-led"));
    }
    for (position, word) in &example.callouts {
        picture = picture.labelled(*position, word.clone());
    }
    picture
}

#[cfg(test)]
mod tests;
