//! Finds one type size, and one height for each slot, that serve the rule sheets of all of a card game's house rules.

use std::collections::BTreeSet;

use super::cards::CARD_ASPECT;
use crate::{
    error::PrintError,
    games::{self, SheetSlot},
    geometry::Rect,
    job::SheetKind,
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

/// What a heading leaves free for its number, as a multiple of the type's size.
pub(super) const NUMBER_WIDTH: f32 = 1.9;
pub(super) const EXAMPLE_GAP: f32 = 12.0;
pub(super) const EXAMPLE_PADDING: f32 = 7.0;

pub(super) struct SheetMeasure {
    /// The size of the paragraphs' type.
    pub size: f32,
    /// Each slot, with the height of its tallest variant and the gap below it.
    pub slots: Vec<(SheetSlot, f32)>,
    /// The height of an example's box.
    pub example_height: f32,
    /// Whether the variants of each paragraph have as many lines as each other.
    is_even: bool,
}

/// A slot, and every text that it can hold. The texts of the examples' slot are their captions.
struct SlotVariants {
    slot: SheetSlot,
    texts: BTreeSet<String>,
}

pub(super) fn heading_style(size: f32) -> Style {
    Style::bold(size * 1.2)
}

pub(super) fn caption_style(size: f32) -> Style {
    Style::plain((size * 0.88).max(SMALLEST_TYPE))
}

/// Chooses the largest type that fits into `free`, or one a little smaller if that evens out the paragraphs.
pub(super) fn measure_sheet(printer: &mut Printer, kind: SheetKind, free: Rect) -> Result<SheetMeasure, PrintError> {
    let variants = variants(printer, kind);
    let mut measure = |tenths: u16| measure_at(printer, &variants, f32::from(tenths) / 10.0, kind, free);
    // Sizes are in tenths of a point. Steps of half a point find the range quickly.
    let most: u16 = if kind == SheetKind::Large { 220 } else { 135 };
    let fitting = (80..=most).rev().step_by(5).find_map(|tenths| Some((tenths, measure(tenths)?)));
    let (tenths, largest) = fitting.ok_or(PrintError::SheetOverflows)?;
    let legible = (SMALLEST_TYPE * 10.0) as u16;
    let nearby = (tenths - 15).max(legible.min(tenths))..=most.min(tenths + 4);
    let even = nearby.rev().filter_map(measure).find(|measure| measure.is_even);
    Ok(even.unwrap_or(largest))
}

fn variants(printer: &Printer, kind: SheetKind) -> Vec<SlotVariants> {
    let Printer { event, words, .. } = printer;
    let all_rules = event.card_game().standard_order();
    let mut variants = Vec::new();
    for &slot in printer.lesson_plan.slots {
        let texts = match slot {
            SheetSlot::Heading(id) => [words.say(id, ())].into(),
            SheetSlot::Paragraph(id) | SheetSlot::OnPaper(id) => {
                all_rules.iter().map(|&rules| games::paragraph(words, id, rules, event.settings.rounds)).collect()
            }
            SheetSlot::Ranking => BTreeSet::new(),
            // Large print has no room for the examples.
            SheetSlot::Examples if kind == SheetKind::Large => continue,
            SheetSlot::Examples => {
                let examples = all_rules.iter().flat_map(|rules| games::lesson(rules).examples(words));
                examples.map(|example| example.caption).collect()
            }
        };
        variants.push(SlotVariants { slot, texts });
    }
    variants
}

/// Gives `None` if the sheet does not fit at this size.
fn measure_at(
    printer: &mut Printer,
    variants: &[SlotVariants],
    size: f32,
    kind: SheetKind,
    free: Rect,
) -> Option<SheetMeasure> {
    let pictures = printer.lesson_plan.pictures;
    let least_gap = size * if kind == SheetKind::Large { 0.2 } else { 0.4 };
    let mut measure = SheetMeasure { size, slots: Vec::new(), example_height: 0.0, is_even: true };
    for SlotVariants { slot, texts } in variants {
        let height = match slot {
            SheetSlot::Heading(_) => {
                let (_, tallest) = height_range(printer, texts, heading_style(size), free.w - size * NUMBER_WIDTH);
                tallest + least_gap
            }
            SheetSlot::Paragraph(_) | SheetSlot::OnPaper(_) => {
                let (shortest, tallest) = height_range(printer, texts, Style::plain(size), free.w);
                measure.is_even &= tallest - shortest < 1.0;
                tallest + least_gap
            }
            SheetSlot::Ranking => pictures.ranking_height + size * 0.6,
            SheetSlot::Examples => {
                let width = (free.w - EXAMPLE_GAP) / 2.0 - 2.0 * EXAMPLE_PADDING;
                let (_, caption) = height_range(printer, texts, caption_style(size), width);
                measure.example_height =
                    pictures.card_width * CARD_ASPECT + pictures.callout_height + caption + 2.0 * EXAMPLE_PADDING;
                measure.example_height + size * 0.6
            }
        };
        measure.slots.push((*slot, height));
    }
    let used: f32 = measure.slots.iter().map(|(_, height)| height).sum();
    let spare_each = (free.h - used) / variants.len() as f32;
    if spare_each < 0.0 {
        return None;
    }
    for (_, height) in &mut measure.slots {
        *height += spare_each.min(size * 0.5);
    }
    Some(measure)
}

/// The heights of the shortest and the tallest of these texts.
fn height_range(printer: &mut Printer, texts: &BTreeSet<String>, style: Style, width: f32) -> (f32, f32) {
    let heights = texts.iter().map(|text| printer.typesetter.height(text, style, width));
    heights.fold((f32::MAX, 0.0), |(shortest, tallest), height| (shortest.min(height), tallest.max(height)))
}
