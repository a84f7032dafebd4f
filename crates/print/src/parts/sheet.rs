//! The rule sheet. Every table's must look the same at a glance.
//!
//! Each paragraph's slot is as high as its longest variant, and the type size is chosen for all
//! the rule sets at once. So nothing moves from sheet to sheet, whatever the wording.

use std::collections::BTreeSet;

use serde_json::json;
use tablehop_games::bridge::{Rules, Trick, standard_order};
use tablehop_tournament::TableNumber;

use super::Press;
use crate::{
    PrintError,
    cards::SHAPE,
    page::{BLACK, GREY, Page, Rect, SHADE},
    text::Style,
};

const RANKING_HEIGHT: f32 = 40.0;
const CARD_WIDTH: f32 = 44.0;
const TRICK_HEIGHT: f32 = CARD_WIDTH * SHAPE + 26.0;
const EXAMPLE_GAP: f32 = 12.0;
const EXAMPLE_PADDING: f32 = 7.0;
const CAPTIONS: [&str; 2] = ["sheet-example-followed", "sheet-example-mixed"];

#[derive(Clone, Copy)]
enum Slot {
    Heading(&'static str),
    Paragraph(&'static str),
    Ranking,
    Examples,
}

const SLOTS: [Slot; 13] = [
    Slot::Heading("sheet-ready-title"),
    Slot::Paragraph("sheet-ready"),
    Slot::Heading("sheet-play-title"),
    Slot::Paragraph("sheet-play"),
    Slot::Paragraph("sheet-follow"),
    Slot::Heading("sheet-win-title"),
    Slot::Paragraph("sheet-ace"),
    Slot::Ranking,
    Slot::Paragraph("sheet-trump"),
    Slot::Examples,
    Slot::Heading("sheet-next-title"),
    Slot::Paragraph("sheet-lead"),
    Slot::Paragraph("sheet-end"),
];

/// The type size and each slot's height.
pub(super) type Measure = (f32, [f32; SLOTS.len()]);

impl Press<'_> {
    pub(crate) fn rule_sheet(&mut self, table: TableNumber) -> Result<Page, PrintError> {
        let rules = self.event.rules_of(table);
        let (mut page, mut free) = self.titled(&self.words.get("card-game"), &self.words.get("sheet-goal"));
        let mut foot = free.take_bottom(11.0);
        self.label(&mut page, foot.take_left(foot.w - 30.0), &self.occasion(), Style::plain(8.0), GREY);
        self.label(&mut page, foot, &table.to_string(), Style::plain(8.0).right(), GREY);

        let language = self.event.settings.language_of(table);
        let (size, heights) = match self.sheet_measures.get(language) {
            Some(measure) => *measure,
            None => self.measure(free)?,
        };
        self.sheet_measures.insert(language, (size, heights));
        for (slot, height) in SLOTS.into_iter().zip(heights) {
            let rect = free.take_top(height);
            match slot {
                Slot::Heading(id) => {
                    let block = self.setter.set(&self.words.get(id), heading(size), rect.w);
                    page.text(rect.x, rect.bottom() - block.height - size * 0.2, block, BLACK);
                }
                Slot::Paragraph(id) => {
                    let block = self.setter.set(&self.say(id, rules), Style::plain(size), rect.w);
                    page.text(rect.x, rect.y, block, BLACK);
                }
                Slot::Ranking => self.ranking(&mut page, Rect { h: RANKING_HEIGHT, ..rect }, rules),
                Slot::Examples => {
                    let boxes = Rect { h: self.examples_height(size), ..rect }.grid(2, 1, EXAMPLE_GAP);
                    for ((rect, trick), id) in boxes.into_iter().zip(rules.examples()).zip(CAPTIONS) {
                        self.example(&mut page, rect, (&trick, rules), &self.say(id, rules), caption(size));
                    }
                }
            }
        }
        Ok(page)
    }

    fn say(&self, id: &str, rules: Rules) -> String {
        let mut arguments = json!(rules);
        arguments["rounds"] = self.event.settings.rounds.into();
        self.words.with(id, arguments)
    }

    fn tallest(&mut self, id: &str, style: Style, width: f32) -> f32 {
        let variants: BTreeSet<String> = standard_order().into_iter().map(|rules| self.say(id, rules)).collect();
        variants.iter().map(|text| self.setter.set(text, style, width).height).fold(0.0, f32::max)
    }

    fn examples_height(&mut self, size: f32) -> f32 {
        let width = (self.area.w - EXAMPLE_GAP) / 2.0 - 2.0 * EXAMPLE_PADDING;
        let [first, second] = CAPTIONS.map(|id| self.tallest(id, caption(size), width));
        TRICK_HEIGHT + first.max(second) + 2.0 * EXAMPLE_PADDING
    }

    fn measure(&mut self, free: Rect) -> Result<Measure, PrintError> {
        for size in (16..=25).rev().map(|halves| halves as f32 / 2.0) {
            let heights = SLOTS.map(|slot| match slot {
                Slot::Heading(id) => self.tallest(id, heading(size), free.w) + size * 0.4,
                Slot::Paragraph(id) => self.tallest(id, Style::plain(size), free.w) + size * 0.4,
                Slot::Ranking => RANKING_HEIGHT + size * 0.6,
                Slot::Examples => self.examples_height(size) + size * 0.6,
            });
            let spare = free.h - heights.iter().sum::<f32>();
            if spare >= 0.0 {
                return Ok((size, heights.map(|height| height + (spare / SLOTS.len() as f32).min(size * 0.5))));
            }
        }
        Err(PrintError::SheetOverflows)
    }

    fn ranking(&mut self, page: &mut Page, mut rect: Rect, rules: Rules) {
        let (width, gap) = (rect.h / SHAPE, 7.0);
        let row = 7.0 * (width + gap) - gap;
        let side = (rect.w - row) / 2.0 - 10.0;
        let style = Style::plain(10.5);
        self.label(page, rect.take_left(side), &self.words.get("sheet-strongest"), style.right(), GREY);
        rect.take_left(10.0);
        for (cell, rank) in rect.take_left(row).grid(7, 1, gap).into_iter().zip(rules.ranking()) {
            self.card(page, cell, rank, None, 0.8);
        }
        rect.take_left(10.0);
        self.label(page, rect, &self.words.get("sheet-weakest"), style, GREY);
    }

    fn example(&mut self, page: &mut Page, rect: Rect, (trick, rules): (&Trick, Rules), caption: &str, style: Style) {
        page.frame(rect, 6.0, Some(SHADE), None);
        let mut rect = rect.inset(EXAMPLE_PADDING);
        let winner = rules.winner(trick);
        for (position, mut cell) in rect.take_top(TRICK_HEIGHT).grid(4, 1, 0.0).into_iter().enumerate() {
            let card =
                Rect { x: cell.x + (cell.w - CARD_WIDTH) / 2.0, w: CARD_WIDTH, ..cell.take_top(CARD_WIDTH * SHAPE) };
            let wins = position == winner;
            self.card(page, card, trick[position].rank, Some(trick[position].suit), if wins { 2.2 } else { 0.7 });
            let (mut under, middle) = (cell.take_top(24.0), card.x + card.w / 2.0);
            let mark = under.take_top(10.0);
            if wins {
                page.arrow(Rect { x: middle - 5.0, y: mark.y + 3.5, w: 10.0, h: 6.5 }, true);
                self.label(page, under, &self.words.get("sheet-takes"), Style::bold(9.5).centred(), BLACK);
            } else if position == 0 {
                self.label(page, under, &self.words.get("sheet-led"), Style::plain(9.5).centred(), GREY);
            }
        }
        page.text(rect.x, rect.y, self.setter.set(caption, style, rect.w), BLACK);
    }
}

fn heading(size: f32) -> Style {
    Style::bold(size * 1.2)
}

fn caption(size: f32) -> Style {
    Style::plain(size * 0.88)
}
