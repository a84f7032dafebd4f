//! The lesson for Ragnarok.

use tablehop_games::{Card, Rank, Setup, Suit, ragnarok::Rules};
use tablehop_wording::{Message, Words, say};

use super::{Example, Lesson, LessonPlan, PictureSizes, SheetSlot::*, TutorialSlot::*, plain};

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
            plain("sheet-turn-title"),
            &[
                Text(with_rules("learn-ragnarok-teams")),
                Text(with_rules("learn-ragnarok-turn")),
                TableOption,
                RankingPicture,
            ],
        ),
        (
            plain("sheet-ragnarok-one-title"),
            &[Text(with_rules("sheet-ragnarok-one")), ExamplePicture(0), ExamplePicture(1)],
        ),
        (
            plain("sheet-ragnarok-two-title"),
            &[Text(with_rules("learn-ragnarok-two")), Text(with_rules("learn-ragnarok-offers"))],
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

    fn table_option(&self, words: &Words, setup: &Setup) -> Option<String> {
        setup.three_cards.then(|| say!(words, "sheet-three-cards"))
    }
}
