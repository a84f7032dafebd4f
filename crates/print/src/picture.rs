//! The example in a step of a tutorial.

use serde::Serialize;
use tablehop_games::Card;
use ts_rs::TS;

use crate::games::CardFace;

/// A row of cards.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Picture {
    pub cards: Vec<PictureCard>,
    /// For each card, any words under it.
    pub labels: Vec<Option<String>>,
    pub caption: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum PictureCard {
    Face(CardFace),
    /// One of Clown Standoff's pies, face down. The next two lie face up.
    Pie,
    Dodge,
    Hit,
}

impl From<CardFace> for PictureCard {
    fn from(face: CardFace) -> Self {
        Self::Face(face)
    }
}

impl From<Card> for PictureCard {
    fn from(card: Card) -> Self {
        Self::Face(card.into())
    }
}

impl Picture {
    pub(crate) fn of(cards: impl IntoIterator<Item: Into<PictureCard>>, caption: Option<String>) -> Self {
        let cards: Vec<PictureCard> = cards.into_iter().map(Into::into).collect();
        Self { labels: vec![None; cards.len()], cards, caption }
    }

    /// Puts words under the card at this position, after any that it has.
    pub(crate) fn labelled(mut self, position: usize, words: String) -> Self {
        let label = &mut self.labels[position];
        *label = Some(label.take().map_or(words.clone(), |earlier| format!("{earlier}, {words}")));
        self
    }
}
