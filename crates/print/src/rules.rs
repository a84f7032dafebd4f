//! What each card game's rule sheet says and shows, in order.

use serde::Serialize;
use serde_json::json;
use tablehop_games::{Card, CardGame, Rank, Rules, Suit, cheat, clown};
use tablehop_wording::Words;
use ts_rs::TS;

#[derive(Clone, Copy)]
pub(crate) enum Slot {
    Heading(&'static str),
    Paragraph(&'static str),
    /// A paragraph that is of no use to players on a screen.
    OnPaper(&'static str),
    Ranking,
    Examples,
}

pub(crate) fn slots(card_game: CardGame) -> &'static [Slot] {
    use Slot::*;
    match card_game {
        CardGame::SevenCardBridge => &[
            Heading("sheet-ready-title"),
            Paragraph("sheet-ready"),
            Heading("sheet-play-title"),
            Paragraph("sheet-play"),
            Paragraph("sheet-follow"),
            Heading("sheet-win-title"),
            Paragraph("sheet-ace"),
            Ranking,
            Paragraph("sheet-trump"),
            Examples,
            Heading("sheet-next-title"),
            Paragraph("sheet-lead"),
            Paragraph("sheet-end"),
        ],
        CardGame::Cheat => &[
            Heading("sheet-ready-title"),
            Paragraph("sheet-cheat-ready"),
            Heading("sheet-turn-title"),
            Paragraph("sheet-cheat-open"),
            Ranking,
            Paragraph("sheet-cheat-turn"),
            Heading("sheet-cheat-call-title"),
            Paragraph("sheet-cheat-call"),
            Paragraph("sheet-cheat-lie"),
            Examples,
            Heading("sheet-places-title"),
            Paragraph("sheet-cheat-end"),
            Heading("sheet-signs-title"),
            OnPaper("sheet-cheat-signs"),
        ],
        CardGame::Ragnarok => &[
            Heading("sheet-ready-title"),
            Paragraph("sheet-ragnarok-ready"),
            OnPaper("sheet-ragnarok-teams"),
            Heading("sheet-turn-title"),
            Paragraph("sheet-ragnarok-turn"),
            Ranking,
            Heading("sheet-ragnarok-one-title"),
            Paragraph("sheet-ragnarok-one"),
            Examples,
            Heading("sheet-ragnarok-two-title"),
            Paragraph("sheet-ragnarok-two"),
            Paragraph("sheet-ragnarok-offers"),
            Paragraph("sheet-ragnarok-end"),
        ],
        CardGame::ClownStandoff => &[
            Heading("sheet-ready-title"),
            Paragraph("sheet-clown-ready"),
            Heading("sheet-clown-tricks-title"),
            Paragraph("sheet-clown-trick"),
            OnPaper("sheet-clown-signs"),
            Ranking,
            Paragraph("sheet-clown-ties"),
            Paragraph("sheet-clown-upset"),
            Examples,
            Heading("sheet-clown-pies-title"),
            Paragraph("sheet-clown-pies"),
            Paragraph("sheet-clown-hit"),
            Paragraph("sheet-clown-end"),
        ],
    }
}

/// The short message for each of a card game's house rules. Its arguments are the table's rules.
pub fn rule_names(card_game: CardGame) -> [&'static str; 4] {
    match card_game {
        CardGame::SevenCardBridge => ["rule-trump", "rule-ace", "rule-trumping", "rule-lead"],
        CardGame::Cheat => ["rule-opening", "rule-direction", "rule-jokers", "rule-peanut-butter"],
        CardGame::Ragnarok => ["rule-ragnarok-card", "rule-direction", "rule-runs", "rule-offers"],
        CardGame::ClownStandoff => ["rule-trick-to", "rule-upset", "rule-direction", "rule-ties"],
    }
}

pub(crate) fn say(words: &Words, id: &str, rules: Rules, rounds: u32) -> String {
    let mut arguments = json!(rules);
    arguments["rounds"] = rounds.into();
    if let Rules::Clown(rules) = rules {
        let numbers = strongest_first(rules);
        (arguments["strongest"], arguments["weakest"]) = (numbers[0].into(), numbers[5].into());
    }
    words.with(id, arguments)
}

fn strongest_first(rules: clown::Rules) -> [u8; 6] {
    if rules.winner(&[2, 3]) == Some(0) { [1, 2, 3, 4, 5, 6] } else { [6, 5, 4, 3, 2, 1] }
}

/// The row of small cards between `sheet-strongest` and `sheet-weakest`.
pub(crate) fn ranking(rules: Rules) -> Vec<Rank> {
    match rules {
        Rules::Bridge(rules) => rules.ranking().to_vec(),
        Rules::Cheat(rules) => {
            let due = std::iter::successors(Some(rules.opening_card().rank), |&rank| Some(cheat::rank_after(rank)));
            due.take(Rank::KING.0.into()).collect()
        }
        Rules::Ragnarok(rules) => vec![rules.declaring(), rules.exchanging()],
        Rules::Clown(rules) => strongest_first(rules).map(Rank).to_vec(),
    }
}

/// Four cards and a caption. The marks are in the same places under all of a card game's rules.
pub(crate) struct Example {
    pub cards: [(Rank, Option<Suit>); 4],
    /// The positions that an arrow points at, and the message under each.
    pub marks: Vec<(usize, &'static str)>,
    /// The first card is named as the one led.
    pub led: bool,
    pub caption: String,
}

pub(crate) fn examples(words: &Words, rules: Rules) -> [Example; 2] {
    let of_cards = |cards: [Card; 4], marks: &[(usize, &'static str)], id: &str| Example {
        cards: cards.map(|card| (card.rank, Some(card.suit))),
        marks: marks.to_vec(),
        led: matches!(rules, Rules::Bridge(_)),
        caption: words.with(id, rules),
    };
    match rules {
        Rules::Bridge(rules) => {
            let [followed, mixed] = rules.examples();
            [(followed, "sheet-example-followed"), (mixed, "sheet-example-mixed")]
                .map(|(trick, id)| of_cards(trick, &[(rules.winner(&trick), "sheet-takes")], id))
        }
        Rules::Cheat(house) => {
            let (due, suits) = (ranking(rules), [house.opening_card().suit, Suit::Hearts, Suit::Clubs, Suit::Diamonds]);
            let start = std::array::from_fn(|turn| Card { rank: due[turn], suit: suits[turn] });
            let mut shown = Suit::ALL.map(|suit| Card::new(9, suit));
            shown[2].rank = Rank(5);
            if house.jokers == cheat::Jokers::Wild {
                shown[1].rank = Rank::JOKER;
            }
            let lie = shown.iter().position(|&card| !cheat::passes_for(card, Rank(9))).expect("a 5 is no 9");
            [
                of_cards(start, &[(0, "sheet-cheat-opens")], "sheet-cheat-example-start"),
                of_cards(shown, &[(lie, "sheet-cheat-false")], "sheet-cheat-example-call"),
            ]
        }
        Rules::Ragnarok(rules) => {
            let [joined, plain] = [[9, 10, 2, 3], [7, 8, 9, 10]].map(|run| run.map(|n| Card::new(n, Suit::Hearts)));
            [
                of_cards(Suit::ALL.map(|suit| Card::new(6, suit)), &[], "sheet-ragnarok-example-number"),
                of_cards(if rules.is_set(&joined) { joined } else { plain }, &[], "sheet-ragnarok-example-run"),
            ]
        }
        Rules::Clown(rules) => {
            let of_numbers = |numbers: [u8; 4], marks: &[(usize, &'static str)], id: &str| Example {
                cards: numbers.map(|number| (Rank(number), None)),
                marks: marks.to_vec(),
                led: false,
                caption: words.with(id, json!({ "winner": rules.winner(&numbers).map_or(0, |at| numbers[at]) })),
            };
            let mut ends = [3, 1, 6, 4];
            let winner = rules.winner(&ends).expect("no cards are tied");
            ends.swap(1, winner);
            let [_, good, middling, poor, ..] = strongest_first(rules);
            let tied = [(1, "sheet-clown-tied"), (2, "sheet-clown-tied")];
            [
                of_numbers(ends, &[(1, "sheet-takes")], "sheet-clown-example-ends"),
                of_numbers([poor, good, good, middling], &tied, "sheet-clown-example-tie"),
            ]
        }
    }
}

/// A rule sheet's words, for a screen.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RuleText {
    pub title: String,
    pub goal: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Section {
    pub heading: String,
    pub paragraphs: Vec<String>,
}

/// `words` needs the cards', the board's and the players' files, and the card game's variants.
pub fn rule_text(words: &Words, rules: Rules, rounds: u32) -> RuleText {
    let mut sections: Vec<Section> = Vec::new();
    for &slot in slots(rules.card_game()) {
        match (slot, sections.last_mut()) {
            (Slot::Heading(id), _) => sections.push(Section { heading: words.get(id), paragraphs: Vec::new() }),
            (Slot::Paragraph(id), Some(section)) => section.paragraphs.push(say(words, id, rules, rounds)),
            _ => {}
        }
    }
    sections.retain(|section| !section.paragraphs.is_empty());
    RuleText { title: words.get("card-game"), goal: words.get("sheet-goal"), sections }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use tablehop_wording::{File, Wording};

    use super::*;

    #[test]
    fn every_mix_of_house_rules_has_a_text_of_its_own_with_nothing_about_paper() {
        for (card_game, language) in CardGame::ALL.into_iter().flat_map(|g| ["en", "es", "fr", "de"].map(|l| (g, l))) {
            let words = Wording::default().words(language, &[File::Cards, File::Board, File::Players]);
            let (words, order) = (words.preferring(card_game.variants()), card_game.standard_order());
            let texts: BTreeSet<_> = order.iter().map(|&rules| format!("{:?}", rule_text(&words, rules, 3))).collect();
            assert_eq!(texts.len(), order.len(), "{card_game:?} {language}");
            assert!(!texts.iter().any(|text| ["⟨", "{$", "finger", "Without"].iter().any(|bad| text.contains(bad))));
        }
    }
}
