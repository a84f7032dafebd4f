//! Pictures of playing cards, as the screens draw them.

use tablehop_games::{Rank, Suit};
use tablehop_tournament::Look;
use tablehop_wording::say;

use crate::{
    design::{self, BLACK, CARDS, Colour, WHITE},
    games::CardFace,
    geometry::{Point, Rect},
    page::{Mark, Page},
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

/// A card's height, as a multiple of its width.
pub(super) const CARD_ASPECT: f32 = 1.4;
/// The middle of a card, in the units of `design/cards.json`.
const MIDDLE: Point = (50.0, 70.0);

pub(super) fn colour_of(suit: Suit) -> Colour {
    if suit.is_red() { design::colour(Look::default(), "suit-red") } else { BLACK }
}

/// Places a suit or the star. A negative size turns it upside down.
fn pip(path: &'static str, at: Point, size: f32, colour: Colour) -> Mark {
    Mark::Drawing { path, anchor: (0.0, 0.0), at, scale: size / 100.0, colour }
}

/// Draws a card that fills `rect`. With no suit, the card shows only its rank.
pub(super) fn draw_card(printer: &mut Printer, page: &mut Page, rect: Rect, face: CardFace, outline: f32) {
    let CardFace { rank, suit } = face;
    page.frame(rect, rect.w * 0.1, Some(WHITE), Some((BLACK, outline)));
    let unit = rect.w / 100.0;
    let place = |(x, y): Point| (rect.x + x * unit, rect.y + y * unit);
    if rank == Rank::JOKER {
        page.marks.push(pip(CARDS.star, place((50.0, 56.0)), 58.0 * unit, BLACK));
        let name = say!(printer.words, "card-joker");
        let style = Style::plain((rect.w * 0.22).max(SMALLEST_TYPE)).centred();
        // A name that is too long for one line of a small card is left to the star.
        let block = printer.typesetter.set(&name, style, rect.w);
        if block.height < 2.0 * style.size {
            page.text(rect.x, rect.y + rect.h * 0.8 - block.height / 2.0, block, BLACK);
        }
        return;
    }
    let index = match rank.0 {
        1 if printer.lesson_plan.has_aces => say!(printer.words, "ace-letter"),
        11 => say!(printer.words, "jack-letter"),
        12 => say!(printer.words, "queen-letter"),
        13 => say!(printer.words, "king-letter"),
        number => number.to_string(),
    };
    let Some(suit) = suit else {
        printer.label(page, rect, &index, Style::bold(rect.w * 0.66).centred(), BLACK);
        return;
    };
    let colour = colour_of(suit);
    let symbol = CARDS.suits[&suit];
    let mut corner = Page::default();
    let size = (unit * if rank.0 == 10 { 21.0 } else { 29.0 }).max(SMALLEST_TYPE);
    let width = (28.0 * unit).max(size * 0.65 * index.chars().count() as f32);
    corner.text(
        rect.x + unit,
        rect.y + unit,
        printer.typesetter.set(&index, Style::bold(size).centred(), width),
        colour,
    );
    page.add_turned(&corner, rect);
    page.marks.append(&mut corner.marks);

    if let Some(pips) = CARDS.pips.get(&rank.0) {
        for &at in &pips.at {
            let turn = if at.1 > MIDDLE.1 { -1.0 } else { 1.0 };
            page.marks.push(pip(symbol, place(at), turn * pips.size * unit, colour));
        }
    } else if let Some(hat) = CARDS.hats.get(&rank.0) {
        let part = |path, colour| Mark::Drawing { path, anchor: MIDDLE, at: place(MIDDLE), scale: unit, colour };
        page.marks.extend([part(CARDS.body, colour), pip(symbol, place((50.0, 94.0)), 16.0 * unit, WHITE)]);
        page.circle(place((50.0, 67.0)), 14.0 * unit, Some(WHITE), Some((BLACK, 1.5 * unit)));
        page.marks.extend([part(hat, colour), part(CARDS.face, BLACK)]);
    }
}
