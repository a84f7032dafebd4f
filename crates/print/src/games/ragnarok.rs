//! The lesson for Ragnarok.

use tablehop_games::{Card, Rank, Setup, Suit, ragnarok::Rules};
use tablehop_wording::{Message, Words, say};

use super::{Example, Lesson, LessonPlan, PictureSizes, SheetSlot::*, TutorialSlot::*, plain};
use crate::picture::Picture;

/// A message that is given a table's rules.
const fn with_rules(id: &'static str) -> Message {
    Message::new(id, &["ragnarok_card", "direction", "runs", "offers"])
}

const PLAN: LessonPlan = LessonPlan {
    slots: &[
        Heading(plain("sheet-ready-title")),
        Paragraph(with_rules("sheet-ragnarok-ready")),
        OnPaper(with_rules("sheet-ragnarok-teams")),
        Heading(plain("sheet-turn-title")),
        Paragraph(with_rules("sheet-ragnarok-turn")),
        Ranking,
        Heading(plain("sheet-ragnarok-one-title")),
        Paragraph(with_rules("sheet-ragnarok-one")),
        Examples,
        Heading(plain("sheet-ragnarok-two-title")),
        Paragraph(with_rules("sheet-ragnarok-two")),
        Paragraph(with_rules("sheet-ragnarok-offers")),
        Paragraph(with_rules("sheet-ragnarok-end")),
    ],
    tutorial: &[
        (
            plain("sheet-ragnarok-one-title"),
            &[
                Text(with_rules("learn-ragnarok-teams")),
                Text(with_rules("learn-ragnarok-set")),
                ExamplePicture(0),
                ExamplePicture(1),
            ],
        ),
        (plain("sheet-turn-title"), &[Text(with_rules("learn-ragnarok-turn")), TableOption, FurtherPicture(0)]),
        (plain("learn-ragnarok-declare-title"), &[Text(with_rules("learn-ragnarok-declare")), RankingPicture]),
        (
            plain("sheet-ragnarok-two-title"),
            &[Text(with_rules("learn-ragnarok-two")), FurtherPicture(1), FurtherPicture(2)],
        ),
        (
            plain("learn-ragnarok-special-title"),
            &[Text(with_rules("learn-ragnarok-special")), Text(with_rules("learn-ragnarok-offers")), FurtherPicture(3)],
        ),
    ],
    rule_names: [
        with_rules("rule-ragnarok-card"),
        with_rules("rule-direction"),
        with_rules("rule-runs"),
        with_rules("rule-offers"),
    ],
    pictures: PictureSizes { ranking_height: 28.0, card_width: 38.0, callout_height: 4.0 },
    has_aces: true,
};

impl Lesson for Rules {
    fn plan(&self) -> &'static LessonPlan {
        &PLAN
    }

    fn ranking(&self) -> Vec<Rank> {
        vec![self.declaring(), self.exchanging()]
    }

    fn examples(&self, words: &Words) -> [Example; 2] {
        let sixes = Suit::ALL.map(|suit| Card::new(6, suit));
        let hearts = |run: [u8; 4]| run.map(|pips| Card::new(pips, Suit::Hearts));
        let joined = hearts([9, 10, 2, 3]);
        let run = if self.is_set(&joined) { joined } else { hearts([7, 8, 9, 10]) };
        [
            Example::of_cards(sixes, Vec::new(), say!(words, "sheet-ragnarok-example-number")),
            Example::of_cards(run, Vec::new(), say!(words, "sheet-ragnarok-example-run")),
        ]
    }

    fn further_examples(&self, words: &Words) -> Vec<Picture> {
        let run = [6, 7, 8].map(|pips| Card::new(pips, Suit::Hearts));
        let fours = [Suit::Clubs, Suit::Hearts, Suit::Spades].map(|suit| Card::new(4, suit));
        // Each of these lacks one card for a set, and its last card is of no use.
        let one_short = |cards: &[Card]| {
            let wanted = self.completing(cards, &[], cards.len());
            let name = |card: Card| format!("{}{}", card.rank.0, card.suit.symbol());
            let caption =
                say!(words, "learn-ragnarok-example-short", first = name(wanted[0]), second = name(wanted[1]));
            Picture::of(cards.to_vec(), Some(caption)).labelled(cards.len() - 1, say!(words, "learn-ragnarok-change"))
        };
        vec![
            one_short(&[run[0], run[1], run[2], Card::new(2, Suit::Clubs)]),
            Picture::of(fours, Some(say!(words, "learn-ragnarok-example-number"))),
            Picture::of(run, Some(say!(words, "learn-ragnarok-example-run"))),
            one_short(&[run[0], run[1], Card { rank: self.declaring(), suit: Suit::Spades }]),
        ]
    }

    fn table_option(&self, words: &Words, setup: &Setup) -> Option<String> {
        setup.three_cards.then(|| say!(words, "sheet-three-cards"))
    }
}
