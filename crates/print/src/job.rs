//! What to print: an [`Order`], and the choices that have come since its fields were fixed.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tablehop_tournament::{Announcement, CardGame};
use ts_rs::TS;

use crate::{Order, Part};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SheetKind {
    Text,
    /// Numbered drawings, with at most 30 words.
    Pictures,
    /// The text alone, as large as one page allows.
    Large,
}

impl SheetKind {
    pub fn all_for(card_game: CardGame) -> Vec<Self> {
        let has_pictures = card_game == CardGame::SevenCardBridge;
        [Self::Text, Self::Pictures, Self::Large]
            .into_iter()
            .filter(|&kind| has_pictures || kind != Self::Pictures)
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(rename = "Order")]
pub struct PrintJob {
    #[serde(flatten)]
    pub order: Order,
    /// A table's copies take these in turn. With none, all are text.
    #[serde(default)]
    sheets: Vec<SheetKind>,
    /// Parts of the players' or the leader's file that are not wanted.
    #[serde(default)]
    pub left_out: Vec<Part>,
    /// The day of the meeting, for the reports.
    #[serde(skip)]
    pub(crate) date: Option<NaiveDate>,
    /// For the list of moves to call out.
    #[serde(skip)]
    pub(crate) announcement: Announcement,
}

impl From<Order> for PrintJob {
    fn from(order: Order) -> Self {
        Self { order, sheets: Vec::new(), left_out: Vec::new(), date: None, announcement: Announcement::default() }
    }
}

impl PrintJob {
    pub fn with_sheets(self, kinds: &[SheetKind]) -> Self {
        Self { sheets: kinds.to_vec(), ..self }
    }

    pub fn dated(self, date: NaiveDate) -> Self {
        Self { date: Some(date), ..self }
    }

    pub fn announcing(self, announcement: Announcement) -> Self {
        Self { announcement, ..self }
    }

    /// One for each of a table's copies.
    pub(crate) fn sheets(&self) -> impl Iterator<Item = SheetKind> {
        let kinds = if self.sheets.is_empty() { &[SheetKind::Text] } else { &self.sheets[..] };
        kinds.iter().copied().cycle().take(self.order.copies as usize)
    }
}
