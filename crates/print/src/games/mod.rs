//! How each card game is taught, on its rule sheet and in its tutorial on a screen.

mod bridge;
mod cheat;
mod clown;
mod ragnarok;

use serde::Serialize;
use serde_json::{Value, json};
use tablehop_games::{Card, CardGame, Rank, Rules, Setup, Suit};
use tablehop_wording::{Message, Words};
use ts_rs::TS;

use crate::picture::Picture;

/// A card as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct CardFace {
    pub rank: Rank,
    /// The suit, where it matters. Clown Standoff's cards have none.
    pub suit: Option<Suit>,
}

impl From<Card> for CardFace {
    fn from(Card { rank, suit }: Card) -> Self {
        Self { rank, suit: Some(suit) }
    }
}

impl CardFace {
    pub(crate) fn without_suit(rank: Rank) -> Self {
        Self { rank, suit: None }
    }
}

pub(crate) fn lesson(rules: &Rules) -> &dyn Lesson {
    match rules {
        Rules::Bridge(rules) => rules,
        Rules::Cheat(rules) => rules,
        Rules::Ragnarok(rules) => rules,
        Rules::Clown(rules) => rules,
    }
}

/// What is said and shown to teach one table's rules. Each card game's `Rules` implement it.
pub(crate) trait Lesson {
    fn plan(&self) -> &'static LessonPlan;
    /// The row of small cards between `sheet-strongest` and `sheet-weakest`.
    fn ranking(&self) -> Vec<Rank>;
    fn examples(&self, words: &Words) -> [Example; 2];
    /// The examples that only the tutorial has room for.
    fn further_examples(&self, words: &Words) -> Vec<Picture>;
    /// The card that is held up at the reveal.
    fn reveal_card(&self) -> CardFace {
        CardFace::without_suit(self.ranking()[0])
    }
    /// Adds what the paragraphs are given besides the rules' fields and the rounds.
    fn complete_arguments(&self, _arguments: &mut Value) {}
    /// The sentence on an option that only a game on a screen has.
    fn table_option(&self, _words: &Words, _setup: &Setup) -> Option<String> {
        None
    }
    /// The cards that a table cuts out, where an ordinary deck will not do.
    fn cut_outs(&self) -> Vec<CutOut> {
        Vec::new()
    }
}

/// The order of a lesson's texts and pictures, which is the same under all of a card game's house rules.
pub(crate) struct LessonPlan {
    /// What stands on the rule sheet, from the top.
    pub slots: &'static [SheetSlot],
    /// The tutorial's steps, each with its heading and what stands under it.
    pub tutorial: &'static [(Message, &'static [TutorialSlot])],
    /// The short message for each house rule.
    pub rule_names: [Message; 4],
    pub pictures: PictureSizes,
    /// Whether a card of rank 1 is shown as an ace, and not as a 1.
    pub has_aces: bool,
}

/// Whether the kit has cards to cut out.
pub fn has_cut_outs(card_game: CardGame) -> bool {
    !lesson(&card_game.standard_order()[0]).cut_outs().is_empty()
}

pub(crate) fn lesson_plan(card_game: CardGame) -> &'static LessonPlan {
    lesson(&card_game.standard_order()[0]).plan()
}

#[derive(Clone, Copy)]
pub(crate) enum SheetSlot {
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
    /// The sentence from [`Lesson::table_option`], if there is one.
    TableOption,
    /// The cards from [`Lesson::ranking`].
    RankingPicture,
    /// The example at this position in [`Lesson::examples`].
    ExamplePicture(usize),
    /// The example at this position in [`Lesson::further_examples`].
    FurtherPicture(usize),
}

/// The sizes of a rule sheet's pictures, in points. Longer rules leave less room for pictures.
#[derive(Clone, Copy)]
pub(crate) struct PictureSizes {
    pub ranking_height: f32,
    pub card_width: f32,
    /// The room for callouts under an example's cards.
    pub callout_height: f32,
}

/// Four cards and a caption. The callouts are in the same places under all of a card game's rules.
pub(crate) struct Example {
    pub cards: [CardFace; 4],
    /// The positions of the cards that are pointed out, each with the word under it.
    pub callouts: Vec<(usize, String)>,
    /// Whether the first card is named as the one that was led.
    pub is_led: bool,
    pub caption: String,
}

impl Example {
    fn of_cards(cards: [Card; 4], callouts: Vec<(usize, String)>, caption: String) -> Self {
        Self { cards: cards.map(CardFace::from), callouts, is_led: false, caption }
    }
}

/// A card to cut out.
#[derive(Clone)]
pub(crate) struct CutOut {
    /// The number or the symbol in the middle of the card.
    pub middle: String,
    /// The word under a symbol. A number card has none.
    pub name: Option<Message>,
}

/// A message with no variables.
pub(crate) const fn plain(id: &'static str) -> Message {
    Message::new(id, &[])
}

/// Gives the text of a paragraph under these rules.
pub(crate) fn paragraph(words: &Words, message: Message, rules: Rules, rounds: u32) -> String {
    let mut arguments = json!(rules);
    arguments["rounds"] = rounds.into();
    lesson(&rules).complete_arguments(&mut arguments);
    words.say(message, arguments)
}
