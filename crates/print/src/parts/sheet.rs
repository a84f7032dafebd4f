//! The rule sheet. Every table's must look the same at a glance.
//!
//! Each paragraph's slot is as high as its longest variant, and the type size is chosen for all
//! the rule sets at once. So nothing moves from sheet to sheet, whatever the wording.

use tablehop_games::Rules;
use tablehop_tournament::TableNumber;
use tablehop_wording::{Message, say};

use super::{Printer, cards::SHAPE};
use crate::{
    design::{self, BLACK, GREY, SHADE},
    error::PrintError,
    games::{self, Example, Pictures, Slot},
    geometry::Rect,
    job::SheetKind,
    page::Page,
    text::Style,
};

/// What a heading leaves free for its number, as a multiple of the type's size.
const NUMBER_WIDTH: f32 = 1.9;
const EXAMPLE_GAP: f32 = 12.0;
const EXAMPLE_PADDING: f32 = 7.0;

#[derive(Clone)]
pub(super) struct Measure {
    size: f32,
    /// Of each slot.
    heights: Vec<f32>,
    /// The variants of each paragraph have as many lines as each other.
    is_even: bool,
}

impl Printer<'_> {
    pub(crate) fn rule_sheet(&mut self, table: TableNumber, kind: SheetKind) -> Result<Page, PrintError> {
        let rules = self.event.rules_of(table);
        let goal = if kind == SheetKind::Pictures { String::new() } else { say!(self.words, "sheet-goal") };
        let (mut page, mut free) = self.titled(&say!(self.words, "card-game"), &goal);
        let mut foot = free.take_bottom(11.0);
        self.label(&mut page, foot.take_left(foot.w - 30.0), &self.byline(), Style::plain(8.0), GREY);
        self.label(&mut page, foot, &table.to_string(), Style::plain(8.0).right(), GREY);
        match (kind, rules) {
            (SheetKind::Pictures, Rules::Bridge(rules)) => self.picture_steps(&mut page, free, rules),
            (SheetKind::Pictures, _) => return Err(PrintError::NoPictureSheet),
            _ => self.written_rules(&mut page, free, rules, kind)?,
        }
        Ok(page)
    }

    /// Large print has no room for the examples.
    fn slots(&self, kind: SheetKind) -> Vec<Slot> {
        let is_wanted = |slot: &Slot| kind != SheetKind::Large || !matches!(slot, Slot::Examples);
        self.layout.slots.iter().copied().filter(is_wanted).collect()
    }

    fn written_rules(
        &mut self,
        page: &mut Page,
        mut free: Rect,
        rules: Rules,
        kind: SheetKind,
    ) -> Result<(), PrintError> {
        let key = (self.language.clone(), kind);
        let measure = match self.sheet_measures.get(&key) {
            Some(measure) => measure.clone(),
            None => self.measure(kind, free)?,
        };
        let size = measure.size;
        let felt = design::colour("felt");
        let mut steps = 1..;
        for (slot, &height) in self.slots(kind).into_iter().zip(&measure.heights) {
            let rect = free.take_top(height);
            match slot {
                Slot::Heading(id) => {
                    let indent = size * NUMBER_WIDTH;
                    let block = self.setter.set(&self.words.say(id, ()), heading(size), rect.w - indent);
                    let top = rect.bottom() - block.height - size * 0.2;
                    let disc = Rect { x: rect.x, y: top + size * 0.1, w: size * 1.4, h: size * 1.4 };
                    page.circle(disc.middle(), disc.w / 2.0, None, Some((felt, 1.1)));
                    let number = steps.next().unwrap_or(0).to_string();
                    self.label(page, disc, &number, Style::bold(size * 0.95).centred(), felt);
                    page.text(rect.x + indent, top, block, felt);
                }
                Slot::Paragraph(id) | Slot::OnPaper(id) => {
                    let block = self.setter.set(&self.paragraph(id, rules), Style::plain(size), rect.w);
                    page.text(rect.x, rect.y, block, BLACK);
                }
                Slot::Ranking => self.ranking(page, Rect { h: self.layout.pictures.ranking_height, ..rect }, rules),
                Slot::Examples => {
                    let boxes = Rect { h: self.examples_height(size), ..rect }.grid(2, 1, EXAMPLE_GAP);
                    for (rect, example) in boxes.into_iter().zip(games::sheet(&rules).examples(&self.words)) {
                        self.example(page, rect, &example, caption(size));
                    }
                }
            }
        }
        self.sheet_measures.insert(key, measure);
        Ok(())
    }

    fn paragraph(&self, message: Message, rules: Rules) -> String {
        games::paragraph(&self.words, message, rules, self.event.settings.rounds)
    }

    /// The heights of the shortest and the tallest variant of a message, or with none, of the examples' captions.
    fn heights(&mut self, id: Option<Message>, style: Style, width: f32) -> (f32, f32) {
        let event = self.event;
        let words = &self.words;
        let all_rules = || event.card_game().standard_order().into_iter();
        let all_arguments = || all_rules().map(|rules| games::arguments(rules, event.settings.rounds)).collect();
        let all = || match id {
            Some(id) => self.sheet_arguments.get_or_init(all_arguments).iter().map(|one| words.say(id, one)).collect(),
            None => all_rules().flat_map(|rules| games::sheet(&rules).examples(words)).map(|one| one.caption).collect(),
        };
        let texts = self.sheet_variants.entry((self.language.clone(), id)).or_insert_with(all);
        let heights = texts.iter().map(|text| self.setter.height(text, style, width));
        heights.fold((f32::MAX, 0.0), |(least, most), height| (least.min(height), most.max(height)))
    }

    fn examples_height(&mut self, size: f32) -> f32 {
        let width = (self.area.w - EXAMPLE_GAP) / 2.0 - 2.0 * EXAMPLE_PADDING;
        let Pictures { card_width: card, marks_height: marks, .. } = self.layout.pictures;
        card * SHAPE + marks + self.heights(None, caption(size), width).1 + 2.0 * EXAMPLE_PADDING
    }

    /// The largest type that fits, or one a little smaller if that evens out the paragraphs.
    fn measure(&mut self, kind: SheetKind, free: Rect) -> Result<Measure, PrintError> {
        // Sizes are in tenths of a point. Half points find the range quickly.
        let most: u16 = if kind == SheetKind::Large { 220 } else { 135 };
        let mut measure_at = |tenths: u16| self.measure_at(f32::from(tenths) / 10.0, kind, free);
        let fitting = (80..=most).rev().step_by(5).find_map(|tenths| Some((tenths, measure_at(tenths)?)));
        let (tenths, largest) = fitting.ok_or(PrintError::SheetOverflows)?;
        let nearby = tenths - 15..=most.min(tenths + 4);
        let even = nearby.rev().filter_map(measure_at).find(|measure| measure.is_even);
        Ok(even.unwrap_or(largest))
    }

    fn measure_at(&mut self, size: f32, kind: SheetKind, free: Rect) -> Option<Measure> {
        let slots = self.slots(kind);
        let least_gap = size * if kind == SheetKind::Large { 0.2 } else { 0.4 };
        let mut is_even = true;
        let height = |&slot: &Slot| {
            let (id, style, width) = match slot {
                Slot::Heading(id) => (id, heading(size), free.w - size * NUMBER_WIDTH),
                Slot::Paragraph(id) | Slot::OnPaper(id) => (id, Style::plain(size), free.w),
                Slot::Ranking => return self.layout.pictures.ranking_height + size * 0.6,
                Slot::Examples => return self.examples_height(size) + size * 0.6,
            };
            let (least, most) = self.heights(Some(id), style, width);
            is_even &= most - least < 1.0;
            most + least_gap
        };
        let heights: Vec<f32> = slots.iter().map(height).collect();
        let spare = (free.h - heights.iter().sum::<f32>()) / slots.len() as f32;
        let heights = heights.into_iter().map(|height| height + spare.min(size * 0.5)).collect();
        (spare >= 0.0).then_some(Measure { size, heights, is_even })
    }

    fn ranking(&mut self, page: &mut Page, mut rect: Rect, rules: Rules) {
        let ranks = games::sheet(&rules).ranking();
        let width = rect.h / SHAPE;
        let gap = if ranks.len() > 7 { 4.0 } else { 7.0 };
        let row = ranks.len() as f32 * (width + gap) - gap;
        let side = (rect.w - row) / 2.0 - 10.0;
        let style = Style::plain(10.5);
        self.label(page, rect.take_left(side), &say!(self.words, "sheet-strongest"), style.right(), GREY);
        rect.take_left(10.0);
        for (cell, rank) in rect.take_left(row).grid(ranks.len(), 1, gap).into_iter().zip(ranks) {
            self.card(page, cell, rank, None, 0.8);
        }
        rect.take_left(10.0);
        self.label(page, rect, &say!(self.words, "sheet-weakest"), style, GREY);
    }

    fn example(&mut self, page: &mut Page, rect: Rect, example: &Example, style: Style) {
        page.frame(rect, 12.0, Some(SHADE), None);
        let mut rect = rect.inset(EXAMPLE_PADDING);
        let Pictures { card_width: width, marks_height: marks, .. } = self.layout.pictures;
        for (position, mut cell) in rect.take_top(width * SHAPE + marks).grid(4, 1, 0.0).into_iter().enumerate() {
            let card = Rect { x: cell.x + (cell.w - width) / 2.0, w: width, ..cell.take_top(width * SHAPE) };
            let (rank, suit) = example.cards[position];
            let marked = example.marks.iter().find(|(at, _)| *at == position);
            self.card(page, card, rank, suit, if marked.is_some() { 2.2 } else { 0.7 });
            let mut under = cell.take_top(24.0);
            let middle = card.x + card.w / 2.0;
            let mark = under.take_top(10.0);
            if let Some((_, word)) = marked {
                page.arrow(Rect { x: middle - 5.0, y: mark.y + 3.5, w: 10.0, h: 6.5 }, true);
                self.label(page, under, word, Style::bold(9.5).centred(), BLACK);
            } else if position == 0 && example.led {
                self.label(page, under, &say!(self.words, "sheet-led"), Style::plain(9.5).centred(), GREY);
            }
        }
        page.text(rect.x, rect.y, self.setter.set(&example.caption, style, rect.w), BLACK);
    }
}

fn heading(size: f32) -> Style {
    Style::bold(size * 1.2)
}

fn caption(size: f32) -> Style {
    Style::plain(size * 0.88)
}
