//! The rule sheet. Every table's sheet must look the same at a glance.
//!
//! Nothing moves from sheet to sheet, whatever the wording, because all are drawn to the same `SheetMeasure`.

use std::collections::{BTreeMap, btree_map::Entry};

use tablehop_games::Rules;
use tablehop_tournament::{Direction, TableNumber};
use tablehop_wording::say;

use super::{
    cards::{CARD_ASPECT, draw_card},
    picture_sheet::draw_picture_sheet,
    sheet_measure::{
        EXAMPLE_GAP, EXAMPLE_PADDING, NUMBER_WIDTH, SheetMeasure, caption_style, heading_style, measure_sheet,
    },
};
use crate::{
    design::{BLACK, GREY, SHADE},
    error::PrintError,
    games::{self, CardFace, Example, PictureSizes, SheetSlot},
    geometry::Rect,
    job::SheetKind,
    page::Page,
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

/// Makes rule sheets, and measures only the first of each language and kind.
#[derive(Default)]
pub(crate) struct RuleSheets {
    /// The key has the language that was asked for and the language of the words. They differ for a table that is
    /// given a language which only players' own pages have.
    measures: BTreeMap<(String, String, SheetKind), SheetMeasure>,
}

impl RuleSheets {
    pub fn make(&mut self, printer: &mut Printer, table: TableNumber, kind: SheetKind) -> Result<Page, PrintError> {
        let rules = printer.event.rules_of(table);
        let goal = if kind == SheetKind::Pictures { String::new() } else { say!(printer.words, "sheet-goal") };
        let (mut page, mut free) = printer.titled_page(&say!(printer.words, "card-game"), &goal);
        let mut foot = free.take_bottom(12.0);
        printer.name_label(
            &mut page,
            foot.take_left(foot.w - 30.0),
            &printer.byline(),
            Style::plain(SMALLEST_TYPE),
            GREY,
        );
        // The number is for sorting. It is as small as type may be, so that the next table cannot read it.
        printer.label(&mut page, foot, &table.to_string(), Style::plain(SMALLEST_TYPE).right(), GREY);
        if kind == SheetKind::Pictures {
            let Rules::Bridge(rules) = rules else { return Err(PrintError::NoPictureSheet) };
            draw_picture_sheet(printer, &mut page, free, rules);
        } else {
            let measure = match self.measures.entry((printer.language.clone(), printer.words.language().into(), kind)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(measure_sheet(printer, kind, free)?),
            };
            draw_slots(printer, &mut page, free, rules, measure);
        }
        Ok(page)
    }
}

fn draw_slots(printer: &mut Printer, page: &mut Page, mut free: Rect, rules: Rules, measure: &SheetMeasure) {
    let size = measure.size;
    let mut headings = 0;
    for &(slot, height) in &measure.slots {
        let rect = free.take_top(height);
        match slot {
            SheetSlot::Heading(id) => {
                headings += 1;
                draw_heading(printer, page, rect, headings, &printer.words.say(id, ()), size);
            }
            SheetSlot::Paragraph(id) | SheetSlot::OnPaper(id) => {
                let text = games::paragraph(&printer.words, id, rules, printer.event.settings.rounds);
                page.text(rect.x, rect.y, printer.typesetter.set(&text, Style::plain(size), rect.w), BLACK);
            }
            SheetSlot::Ranking => draw_ranking(printer, page, rect, rules),
            SheetSlot::Examples => {
                let boxes = Rect { h: measure.example_height, ..rect }.grid(2, 1, EXAMPLE_GAP);
                for (rect, example) in boxes.into_iter().zip(games::lesson(&rules).examples(&printer.words)) {
                    draw_example(printer, page, rect, &example, caption_style(size));
                }
            }
        }
    }
}

fn draw_heading(printer: &mut Printer, page: &mut Page, rect: Rect, number: u32, text: &str, size: f32) {
    let felt = printer.colour("felt");
    let indent = size * NUMBER_WIDTH;
    let block = printer.typesetter.set(text, heading_style(size), rect.w - indent);
    let top = rect.bottom() - block.height - size * 0.2;
    let disc = Rect { x: rect.x, y: top + size * 0.1, w: size * 1.4, h: size * 1.4 };
    page.circle(disc.middle(), disc.w / 2.0, None, Some((felt, 1.1)));
    printer.label(page, disc, &number.to_string(), Style::bold(size * 0.95).centred(), felt);
    page.text(rect.x + indent, top, block, felt);
}

fn draw_ranking(printer: &mut Printer, page: &mut Page, mut rect: Rect, rules: Rules) {
    rect.h = printer.lesson_plan.pictures.ranking_height;
    let ranks = games::lesson(&rules).ranking();
    let width = rect.h / CARD_ASPECT;
    let gap = if ranks.len() > 7 { 4.0 } else { 7.0 };
    let row = ranks.len() as f32 * (width + gap) - gap;
    let side = (rect.w - row) / 2.0 - 10.0;
    let style = Style::plain(10.5);
    printer.label(page, rect.take_left(side), &say!(printer.words, "sheet-strongest"), style.right(), GREY);
    rect.take_left(10.0);
    for (cell, rank) in rect.take_left(row).grid(ranks.len(), 1, gap).into_iter().zip(ranks) {
        draw_card(printer, page, cell, CardFace::without_suit(rank), 0.8);
    }
    rect.take_left(10.0);
    printer.label(page, rect, &say!(printer.words, "sheet-weakest"), style, GREY);
}

fn draw_example(printer: &mut Printer, page: &mut Page, rect: Rect, example: &Example, style: Style) {
    page.frame(rect, 12.0, Some(SHADE), None);
    let mut rect = rect.inset(EXAMPLE_PADDING);
    let PictureSizes { card_width: width, callout_height, .. } = printer.lesson_plan.pictures;
    let cells = rect.take_top(width * CARD_ASPECT + callout_height).grid(4, 1, 0.0);
    for (position, mut cell) in cells.into_iter().enumerate() {
        let card = Rect { x: cell.x + (cell.w - width) / 2.0, w: width, ..cell.take_top(width * CARD_ASPECT) };
        let callout = example.callouts.iter().find(|(at, _)| *at == position);
        draw_card(printer, page, card, example.cards[position], if callout.is_some() { 2.2 } else { 0.7 });
        let mut under = cell.take_top(24.0);
        let middle = card.x + card.w / 2.0;
        let pointer = under.take_top(10.0);
        if let Some((_, word)) = callout {
            page.triangle(Rect { x: middle - 5.0, y: pointer.y + 3.5, w: 10.0, h: 6.5 }, Direction::Up);
            printer.label(page, under, word, Style::bold(9.5).centred(), BLACK);
        } else if position == 0 && example.is_led {
            printer.label(page, under, &say!(printer.words, "sheet-led"), Style::plain(9.5).centred(), GREY);
        }
    }
    page.text(rect.x, rect.y, printer.typesetter.set(&example.caption, style, rect.w), BLACK);
}
