//! A card game's rules as plain text, without the sheet's pictures.

use serde::Serialize;
use tablehop_games::{CardGame, Rules};
use tablehop_wording::{Message, Words, say};
use ts_rs::TS;

use crate::games::{SheetSlot, lesson, lesson_plan, paragraph};

/// The id of the short message for each of a card game's house rules. A message's arguments are the table's rules.
pub fn rule_names(card_game: CardGame) -> [&'static str; 4] {
    lesson_plan(card_game).rule_names.map(Message::id)
}

/// Each of a table's house rules in a few words.
pub fn rules_in_brief(words: &Words, rules: Rules) -> [String; 4] {
    lesson(&rules).plan().rule_names.map(|name| words.say(name, rules))
}

/// A rule sheet's words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RuleText {
    pub title: String,
    pub goal: String,
    pub sections: Vec<Section>,
}

/// A heading of a rule sheet, and the paragraphs under it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Section {
    pub heading: String,
    pub paragraphs: Vec<String>,
}

/// Gives the words of a table's rule sheet. `words` needs the cards', the board's and the players' files, and the
/// card game's variants.
pub fn rule_text(words: &Words, rules: Rules, rounds: u32) -> RuleText {
    let mut sections: Vec<Section> = Vec::new();
    for &slot in lesson(&rules).plan().slots {
        match (slot, sections.last_mut()) {
            (SheetSlot::Heading(id), _) => {
                sections.push(Section { heading: words.say(id, ()), paragraphs: Vec::new() })
            }
            (SheetSlot::Paragraph(id), Some(section)) => section.paragraphs.push(paragraph(words, id, rules, rounds)),
            _ => {}
        }
    }
    sections.retain(|section| !section.paragraphs.is_empty());
    RuleText { title: say!(words, "card-game"), goal: say!(words, "sheet-goal"), sections }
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
            let words = words.preferring(card_game.variants());
            let order = card_game.standard_order();
            let texts: BTreeSet<_> = order.iter().map(|&rules| format!("{:?}", rule_text(&words, rules, 3))).collect();
            assert_eq!(texts.len(), order.len(), "{card_game:?} {language}");
            assert!(!texts.iter().any(|text| ["⟨", "{$", "finger", "Without"].iter().any(|bad| text.contains(bad))));
        }
    }
}
