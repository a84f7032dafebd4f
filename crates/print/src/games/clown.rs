//! The lesson for Clown Standoff.

use serde_json::{Value, json};
use tablehop_games::{
    CardGame, Rank,
    clown::{PIES, Rules},
};
use tablehop_wording::{Message, Words, say};

use super::{CardFace, CutOut, Example, Lesson, LessonPlan, PictureSizes, SheetSlot::*, TutorialSlot::*, plain};
use crate::picture::{Picture, PictureCard};

/// A message that is given a table's rules.
const fn with_rules(id: &'static str) -> Message {
    Message::new(id, &["trick_to", "upset", "ties", "direction", "strongest", "weakest"])
}

const PLAN: LessonPlan = LessonPlan {
    slots: &[
        Heading(plain("sheet-ready-title")),
        Paragraph(with_rules("sheet-clown-ready")),
        Heading(plain("sheet-clown-tricks-title")),
        Paragraph(with_rules("sheet-clown-trick")),
        OnPaper(with_rules("sheet-clown-signs")),
        Ranking,
        Paragraph(with_rules("sheet-clown-ties")),
        Paragraph(with_rules("sheet-clown-upset")),
        Examples,
        Heading(plain("sheet-clown-pies-title")),
        Paragraph(with_rules("sheet-clown-pies")),
        Paragraph(with_rules("sheet-clown-hit")),
        Paragraph(with_rules("sheet-clown-end")),
    ],
    tutorial: &[
        (plain("sheet-clown-tricks-title"), &[Text(with_rules("learn-clown-trick")), RankingPicture]),
        (plain("learn-clown-ties-title"), &[Text(with_rules("sheet-clown-ties")), ExamplePicture(1)]),
        (plain("learn-clown-ends-title"), &[Text(with_rules("sheet-clown-upset")), ExamplePicture(0)]),
        (plain("sheet-clown-pies-title"), &[Text(with_rules("learn-clown-pies")), FurtherPicture(0)]),
        (plain("learn-clown-pay-title"), &[Text(with_rules("learn-clown-pay")), FurtherPicture(1)]),
    ],
    rule_names: [
        with_rules("rule-trick-to"),
        with_rules("rule-upset"),
        with_rules("rule-direction"),
        with_rules("rule-ties"),
    ],
    pictures: PictureSizes { ranking_height: 34.0, card_width: 34.0, callout_height: 26.0 },
    has_aces: false,
};

impl Lesson for Rules {
    fn plan(&self) -> &'static LessonPlan {
        &PLAN
    }

    fn ranking(&self) -> Vec<Rank> {
        strongest_first(*self).map(Rank).to_vec()
    }

    fn examples(&self, words: &Words) -> [Example; 2] {
        let example = |numbers: [u8; 4], callouts, caption| Example {
            cards: numbers.map(|number| CardFace::without_suit(Rank(number))),
            callouts,
            is_led: false,
            caption,
        };
        let winner = |numbers: [u8; 4]| self.winner(&numbers).map_or(0, |position| numbers[position]);
        let mut ends = [3, 1, 6, 4];
        let taker = self.winner(&ends).expect("no cards are tied");
        ends.swap(1, taker);
        let [_, good, middling, poor, ..] = strongest_first(*self);
        let tie = [poor, good, good, middling];
        let tied = say!(words, "sheet-clown-tied");
        [
            example(
                ends,
                vec![(1, say!(words, "sheet-takes"))],
                say!(words, "sheet-clown-example-ends", winner = winner(ends)),
            ),
            example(
                tie,
                vec![(1, tied.clone()), (2, tied)],
                say!(words, "sheet-clown-example-tie", winner = winner(tie)),
            ),
        ]
    }

    fn further_examples(&self, words: &Words) -> Vec<Picture> {
        let dodges_and = |rest: &[PictureCard]| [&vec![PictureCard::Dodge; PIES - rest.len()], rest].concat();
        vec![
            Picture::of(dodges_and(&[PictureCard::Hit]), Some(say!(words, "learn-clown-example-pies"))),
            Picture::of(dodges_and(&[PictureCard::Pie; 2]), Some(say!(words, "learn-clown-example-pay"))),
        ]
    }

    fn complete_arguments(&self, arguments: &mut Value) {
        let [strongest, .., weakest] = strongest_first(*self);
        arguments["strongest"] = json!(strongest);
        arguments["weakest"] = json!(weakest);
    }

    /// There are enough cards for a full table. Nothing on them tells one table's from another's.
    fn cut_outs(&self) -> Vec<CutOut> {
        let numbers = (0..*CardGame::ClownStandoff.players().end()).flat_map(|_| 1..=6);
        let mut cards: Vec<_> = numbers.map(|number| CutOut { middle: number.to_string(), name: None }).collect();
        cards.extend(vec![CutOut { middle: "○".into(), name: Some(const { plain("cutout-dodge") }) }; 5]);
        cards.push(CutOut { middle: "✹".into(), name: Some(const { plain("cutout-hit") }) });
        cards
    }
}

fn strongest_first(rules: Rules) -> [u8; 6] {
    if rules.winner(&[2, 3]) == Some(0) { [1, 2, 3, 4, 5, 6] } else { [6, 5, 4, 3, 2, 1] }
}
