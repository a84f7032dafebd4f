//! The lesson for 7 Card Bridge.

use tablehop_games::{
    Rank, Seat,
    bridge::{Rules, Trick},
};
use tablehop_wording::{Message, Words, say};

use super::{CardFace, Example, Lesson, LessonPlan, PictureSizes, SheetSlot::*, TutorialSlot::*, plain};
use crate::picture::Picture;

/// A message that is given a table's rules.
const fn with_rules(id: &'static str) -> Message {
    Message::new(id, &["trump", "ace", "trumping", "lead", "rounds"])
}

const PLAN: LessonPlan = LessonPlan {
    slots: &[
        Heading(plain("sheet-ready-title")),
        Paragraph(with_rules("sheet-ready")),
        Heading(plain("sheet-play-title")),
        Paragraph(with_rules("sheet-play")),
        Paragraph(with_rules("sheet-follow")),
        Heading(plain("sheet-win-title")),
        Paragraph(with_rules("sheet-ace")),
        Ranking,
        Paragraph(with_rules("sheet-trump")),
        Examples,
        Heading(plain("sheet-next-title")),
        Paragraph(with_rules("sheet-lead")),
        Paragraph(with_rules("sheet-end")),
    ],
    tutorial: &[
        (
            plain("sheet-play-title"),
            &[Text(with_rules("learn-play")), Text(with_rules("sheet-follow")), ExamplePicture(0)],
        ),
        (plain("learn-ranking-title"), &[Text(with_rules("sheet-ace")), RankingPicture]),
        (plain("sheet-win-title"), &[Text(with_rules("sheet-trump")), ExamplePicture(1)]),
        (plain("sheet-next-title"), &[Text(with_rules("learn-lead")), FurtherPicture(0)]),
    ],
    rule_names: [
        with_rules("rule-trump"),
        with_rules("rule-ace"),
        with_rules("rule-trumping"),
        with_rules("rule-lead"),
    ],
    pictures: PictureSizes { ranking_height: 40.0, card_width: 44.0, callout_height: 26.0 },
    has_aces: true,
};

impl Lesson for Rules {
    fn plan(&self) -> &'static LessonPlan {
        &PLAN
    }

    fn ranking(&self) -> Vec<Rank> {
        Rules::ranking(*self).to_vec()
    }

    fn examples(&self, words: &Words) -> [Example; 2] {
        let example = |trick: Trick, caption| {
            let callouts = vec![(self.winner(&trick), say!(words, "sheet-takes"))];
            Example { is_led: true, ..Example::of_cards(trick, callouts, caption) }
        };
        let [followed, mixed] = Rules::examples(*self);
        [
            example(followed, say!(words, "sheet-example-followed")),
            example(mixed, say!(words, "sheet-example-mixed", trump = self.trump)),
        ]
    }

    fn further_examples(&self, words: &Words) -> Vec<Picture> {
        let trick = self.example_of_discarding();
        let taker = self.winner(&trick);
        let Seat(leader) = self.next_leader(Seat(taker), trick.len());
        let picture = Picture::of(trick, Some(say!(words, "learn-example-discard")))
            .labelled(0, say!(words, "sheet-led"))
            .labelled(taker, say!(words, "sheet-takes"))
            .labelled(leader, say!(words, "learn-leads-next"));
        vec![picture]
    }

    fn reveal_card(&self) -> CardFace {
        CardFace { rank: Rank::ACE, suit: self.trump.suit() }
    }
}
