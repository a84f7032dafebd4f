//! What each card game's paper says and shows.

mod bridge;
mod cheat;
mod clown;
mod ragnarok;

use serde_json::{Value, json};
use tablehop_games::{Card, CardGame, Rank, Rules, Setup, Suit};
use tablehop_wording::{Message, Words};

pub(crate) fn sheet(rules: &Rules) -> &dyn Sheet {
    match rules {
        Rules::Bridge(rules) => rules,
        Rules::Cheat(rules) => rules,
        Rules::Ragnarok(rules) => rules,
        Rules::Clown(rules) => rules,
    }
}

/// Implemented by a card game's house rules.
pub(crate) trait Sheet {
    fn layout(&self) -> &'static Layout;
    /// The row of small cards between `sheet-strongest` and `sheet-weakest`.
    fn ranking(&self) -> Vec<Rank>;
    fn examples(&self, words: &Words) -> [Example; 2];
    /// The card that is held up at the reveal.
    fn reveal_card(&self) -> (Rank, Option<Suit>) {
        (self.ranking()[0], None)
    }
    /// Adds what the paragraphs are given besides the rules' fields and the rounds.
    fn complete_arguments(&self, _arguments: &mut Value) {}
    /// A sentence on an option that only a game on a screen has.
    fn option(&self, _words: &Words, _setup: &Setup) -> Option<String> {
        None
    }
    /// The sign and the name of each card that a table cuts out, where an ordinary deck will not do.
    fn cut_outs(&self) -> Vec<(String, Option<Message>)> {
        Vec::new()
    }
}

/// The same for all of a card game's rules.
pub(crate) struct Layout {
    pub slots: &'static [Slot],
    /// Each step's heading, and what stands under it.
    pub tutorial: &'static [(Message, &'static [TutorialSlot])],
    /// The short message for each house rule.
    pub rule_names: [Message; 4],
    pub pictures: Pictures,
    /// Otherwise the lowest card is a 1.
    pub has_aces: bool,
}

/// Whether the kit has cards to cut out.
pub fn has_cut_outs(card_game: CardGame) -> bool {
    !sheet(&card_game.standard_order()[0]).cut_outs().is_empty()
}

pub(crate) fn layout(card_game: CardGame) -> &'static Layout {
    sheet(&card_game.standard_order()[0]).layout()
}

#[derive(Clone, Copy)]
pub(crate) enum Slot {
    Heading(Message),
    Paragraph(Message),
    /// A paragraph that is of no use to players on a screen.
    OnPaper(Message),
    Ranking,
    Examples,
}

#[derive(Clone, Copy)]
pub(crate) enum TutorialSlot {
    Text(Message),
    /// [`Sheet::option`].
    TableOption,
    /// [`Sheet::ranking`].
    Order,
    /// One of [`Sheet::examples`].
    Shown(usize),
}

/// In points. Longer rules leave less room for pictures.
#[derive(Clone, Copy)]
pub(crate) struct Pictures {
    pub ranking_height: f32,
    pub card_width: f32,
    /// Under an example's cards.
    pub marks_height: f32,
}

/// Four cards and a caption. The marks are in the same places under all of a card game's rules.
pub(crate) struct Example {
    pub cards: [(Rank, Option<Suit>); 4],
    /// The positions that an arrow points at, and the word under each.
    pub marks: Vec<(usize, String)>,
    /// The first card is named as the one led.
    pub led: bool,
    pub caption: String,
}

impl Example {
    fn of_cards(cards: [Card; 4], marks: Vec<(usize, String)>, caption: String) -> Self {
        Self { cards: cards.map(|card| (card.rank, Some(card.suit))), marks, led: false, caption }
    }
}

/// A message with no variables.
pub(crate) const fn plain(id: &'static str) -> Message {
    Message::new(id, &[])
}

pub(crate) fn paragraph(words: &Words, message: Message, rules: Rules, rounds: u32) -> String {
    words.say(message, arguments(rules, rounds))
}

/// What any paragraph may say of these rules.
pub(crate) fn arguments(rules: Rules, rounds: u32) -> Value {
    let mut arguments = json!(rules);
    arguments["rounds"] = rounds.into();
    sheet(&rules).complete_arguments(&mut arguments);
    arguments
}
