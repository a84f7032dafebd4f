//! The symbols that the picture sheet and the guide's diagrams are made of. Each means the same wherever it stands.

use tablehop_games::{Card, Rank, Suit};
use tablehop_wording::say;

use super::cards::{CARD_ASPECT, colour_of};
use crate::{
    design::{BLACK, Colour, FAINT, GREY, WHITE},
    geometry::{Point, Rect},
    page::Page,
    printer::Printer,
    text::Style,
};

pub(super) const STARTS: &str = "⚑";
pub(super) const TAKES: &str = "★";
pub(super) const STRONGEST: &str = "♛";
pub(super) const ALLOWED: &str = "✔";
pub(super) const FORBIDDEN: &str = "✘";

pub(super) fn card_around(centre: Point, width: f32) -> Rect {
    Rect::around(centre, width, width * CARD_ASPECT)
}

pub(super) fn person(page: &mut Page, (x, y): Point, height: f32, colour: Colour) {
    page.circle((x, y - height * 0.28), height * 0.22, Some(colour), None);
    page.frame(Rect::around((x, y + height * 0.25), height * 0.7, height * 0.5), height * 0.2, Some(colour), None);
}

/// Draws cards that lie face down, each a step to the right of the last.
pub(super) fn face_down(page: &mut Page, (x, y): Point, width: f32, count: usize, step: f32) {
    for nth in 0..count {
        let shift = (nth as f32 - (count - 1) as f32 / 2.0) * step;
        page.frame(card_around((x + shift, y), width), width * 0.12, Some(FAINT), Some((BLACK, 0.6)));
    }
}

/// Draws a table from above, and gives its seats. They go clockwise from the bottom, so each is left of the last.
pub(super) fn round_table(page: &mut Page, centre: Point, radius: f32, reach: f32) -> [Point; 4] {
    page.circle(centre, radius, None, Some((GREY, 1.0)));
    [(0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)].map(|(x, y)| (centre.0 + x * reach, centre.1 + y * reach))
}

/// The point that lies this share of the way from one point to another.
pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub(super) fn symbol_at(
    printer: &mut Printer,
    page: &mut Page,
    centre: Point,
    symbol: &str,
    size: f32,
    colour: Colour,
) {
    printer.label(page, Rect::around(centre, size * 3.0, size * 1.4), symbol, Style::bold(size).centred(), colour);
}

pub(super) fn suit_at(printer: &mut Printer, page: &mut Page, centre: Point, suit: Suit, size: f32) {
    symbol_at(printer, page, centre, suit.symbol(), size, colour_of(suit));
}

/// Draws a card as a rank over a suit, which can be read at a smaller size than pips.
pub(super) fn draw_small_card(
    printer: &mut Printer,
    page: &mut Page,
    centre: Point,
    card: Card,
    width: f32,
    outline: f32,
) {
    page.frame(card_around(centre, width), width * 0.12, Some(WHITE), Some((BLACK, outline)));
    let rank = if card.rank == Rank::ACE { say!(printer.words, "ace-letter") } else { card.rank.0.to_string() };
    symbol_at(printer, page, (centre.0, centre.1 - width * 0.33), &rank, width * 0.52, colour_of(card.suit));
    suit_at(printer, page, (centre.0, centre.1 + width * 0.27), card.suit, width * 0.68);
}
