//! What one pair of eyes may see of a game. It never holds the house rules, or a card that is hidden from them.

use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Card, News, Scene, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Viewer {
    Seat(Seat),
    Onlooker,
    /// Somebody who looks back over a finished game, and sees every hand.
    AllHands,
}

impl Viewer {
    pub(crate) fn seat(self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub(crate) fn sees_into(self, seat: Seat) -> bool {
        self == Self::AllHands || self == Self::Seat(seat)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub seat: Option<Seat>,
    /// How many steps the game has taken.
    pub step: usize,
    pub hands: Vec<Hand>,
    /// The seats that the game waits for, of which there may be several.
    pub awaited: Vec<Seat>,
    /// Whether the first awaited seat to take its chance ends it for the others.
    pub race: bool,
    pub actions: Vec<Action>,
    pub scene: Scene,
    /// Each seat's place, once the game is over. Level players share the better one: 1, 2, 2, 4.
    pub places: Option<Vec<u32>>,
    /// The latest news, oldest first.
    pub news: Vec<NewsItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NewsItem {
    /// How many steps the game had taken when this was told.
    pub step: usize,
    pub news: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Hand {
    pub count: usize,
    pub cards: Option<Vec<Card>>,
}

impl View {
    /// The viewer's own cards.
    pub fn hand(&self) -> &[Card] {
        self.seat.and_then(|seat| self.hands[seat].cards.as_deref()).unwrap_or_default()
    }
}
