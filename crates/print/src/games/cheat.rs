//! The lesson for Cheat.

use tablehop_games::{
    Card, Rank, Setup, Suit,
    cheat::{Jokers, Rules, passes_for, rank_after},
};
use tablehop_wording::{Message, Words, say};

use super::{CardFace, Example, Lesson, LessonPlan, PictureSizes, SheetSlot::*, TutorialSlot::*, plain};
use crate::picture::Picture;

/// A message that is given a table's rules.
const fn with_rules(id: &'static str) -> Message {
    Message::new(id, &["opening", "direction", "jokers", "peanut_butter"])
}

const PLAN: LessonPlan = LessonPlan {
    slots: &[
        Heading(plain("sheet-ready-title")),
        Paragraph(with_rules("sheet-cheat-ready")),
        Heading(plain("sheet-turn-title")),
        Paragraph(with_rules("sheet-cheat-open")),
        Ranking,
        Paragraph(with_rules("sheet-cheat-turn")),
        Heading(plain("sheet-cheat-call-title")),
        Paragraph(with_rules("sheet-cheat-call")),
        Paragraph(with_rules("sheet-cheat-lie")),
        Examples,
        Heading(plain("sheet-places-title")),
        Paragraph(with_rules("sheet-cheat-end")),
        Heading(plain("sheet-signs-title")),
        OnPaper(with_rules("sheet-cheat-signs")),
    ],
    tutorial: &[
        (plain("learn-cheat-pile-title"), &[Text(with_rules("learn-cheat-open")), ExamplePicture(0)]),
        (plain("sheet-turn-title"), &[Text(with_rules("learn-cheat-turn")), TableOption, FurtherPicture(0)]),
        (
            plain("sheet-cheat-call-title"),
            &[Text(with_rules("learn-cheat-call")), Text(with_rules("learn-cheat-jokers")), ExamplePicture(1)],
        ),
        (
            plain("sheet-places-title"),
            &[Text(with_rules("learn-cheat-end")), Text(with_rules("learn-cheat-lie")), FurtherPicture(1)],
        ),
    ],
    rule_names: [
        with_rules("rule-opening"),
        with_rules("rule-direction"),
        with_rules("rule-jokers"),
        with_rules("rule-peanut-butter"),
    ],
    pictures: PictureSizes { ranking_height: 28.0, card_width: 38.0, callout_height: 26.0 },
    has_aces: true,
};

impl Lesson for Rules {
    fn plan(&self) -> &'static LessonPlan {
        &PLAN
    }

    fn ranking(&self) -> Vec<Rank> {
        let due = std::iter::successors(Some(self.opening_card().rank), |&rank| Some(rank_after(rank)));
        due.take(Rank::KING.0.into()).collect()
    }

    fn examples(&self, words: &Words) -> [Example; 2] {
        let due = self.ranking();
        let suits = [self.opening_card().suit, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        let start = std::array::from_fn(|turn| Card { rank: due[turn], suit: suits[turn] });
        let mut shown = Suit::ALL.map(|suit| Card::new(9, suit));
        shown[2].rank = Rank(5);
        if self.jokers == Jokers::Wild {
            shown[1].rank = Rank::JOKER;
        }
        let lie = shown.iter().position(|&card| !passes_for(card, Rank(9))).expect("a 5 is no 9");
        let opens = vec![(0, say!(words, "sheet-cheat-opens"))];
        let is_false = vec![(lie, say!(words, "sheet-cheat-false"))];
        [
            Example::of_cards(start, opens, say!(words, "sheet-cheat-example-start")),
            Example::of_cards(shown, is_false, say!(words, "sheet-cheat-example-call")),
        ]
    }

    fn further_examples(&self, words: &Words) -> Vec<Picture> {
        let claimed = |cards: [Card; 2], rank: Rank, caption: String| {
            let mut picture = Picture::of(cards, Some(caption));
            for (position, card) in cards.into_iter().enumerate() {
                let verdict = if passes_for(card, rank) {
                    say!(words, "learn-cheat-true")
                } else {
                    say!(words, "sheet-cheat-false")
                };
                picture = picture.labelled(position, verdict);
            }
            picture
        };
        let bluff = [Card::new(7, Suit::Hearts), Card::new(2, Suit::Clubs)];
        let last_cards = [Card::new(8, Suit::Spades), Card::new(8, Suit::Diamonds)];
        vec![
            claimed(bluff, Rank(7), say!(words, "learn-cheat-example-bluff")),
            claimed(last_cards, Rank(8), say!(words, "learn-cheat-example-out")),
        ]
    }

    fn reveal_card(&self) -> CardFace {
        CardFace { rank: self.opening_card().rank, suit: Some(Suit::Spades) }
    }

    fn table_option(&self, words: &Words, setup: &Setup) -> Option<String> {
        setup.second_deck.then(|| say!(words, "sheet-second-deck"))
    }
}
