//! 7 Card Bridge in nine numbered drawings. The cards come from the rules engine, and the words never vary.

use tablehop_games::{
    Rank, Suit,
    bridge::{Lead, Rules, Trick},
};
use tablehop_wording::say;

use super::{
    cards::draw_card,
    symbols::{
        ALLOWED, FORBIDDEN, STARTS, STRONGEST, TAKES, between, card_around, draw_small_card, face_down, person,
        round_table, suit_at, symbol_at,
    },
};
use crate::{
    design::{BLACK, FAINT, GREY, SHADE, WHITE},
    games::CardFace,
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

const GAP: f32 = 6.0;
const CARD_WIDTH: f32 = 32.0;
const PERSON_HEIGHT: f32 = 20.0;

pub(super) fn draw_picture_sheet(printer: &mut Printer, page: &mut Page, mut free: Rect, rules: Rules) {
    // Play goes to the left in every language.
    page.is_never_mirrored = true;
    // Each row has its share of the height, and its number of panels.
    let rows = [(0.225, 3), (0.19, 1), (0.165, 2), (0.19, 1), (0.23, 2)];
    let height = free.h;
    let mut frames = Vec::new();
    for (share, columns) in rows {
        frames.extend(free.take_top(height * share - GAP).grid(columns, 1, GAP));
        free.take_top(GAP);
    }
    let captions = say!(printer.words, "picture-captions");
    let mut captions = captions.lines();
    let mut panels = Vec::new();
    for (number, frame) in (1..).zip(frames) {
        panels.push(draw_panel(printer, page, frame, number, captions.next().unwrap_or("")));
    }

    draw_deck(printer, page, panels[0]);
    draw_dealing(page, panels[1]);
    draw_playing(printer, page, panels[2]);
    draw_following(printer, page, panels[3], rules);
    draw_ranks(printer, page, panels[4], rules);
    draw_suits(printer, page, panels[5], rules);
    let [followed, mixed] = rules.examples();
    for (rect, trick) in panels[6].grid(3, 1, GAP).into_iter().zip([followed, rules.example_of_discarding(), mixed]) {
        draw_trick(printer, page, rect, trick, rules.winner(&trick));
    }
    draw_next_lead(printer, page, panels[7], rules.lead);
    draw_counting(printer, page, panels[8]);
}

/// Draws a panel's frame, number and caption, and gives the room under them.
fn draw_panel(printer: &mut Printer, page: &mut Page, frame: Rect, number: u32, caption: &str) -> Rect {
    page.frame(frame, 8.0, None, Some((GREY, 0.8)));
    let mut free = frame.inset(5.0);
    let mut heading = free.take_top(20.0);
    let badge = heading.take_left(20.0).middle();
    page.circle(badge, 10.0, Some(BLACK), None);
    symbol_at(printer, page, badge, &number.to_string(), 12.0, WHITE);
    printer.label(page, heading, caption, Style::bold(12.5).centred(), BLACK);
    free.take_top(2.0);
    free
}

fn draw_deck(printer: &mut Printer, page: &mut Page, rect: Rect) {
    let rows = rect.inset(4.0).grid(1, 3, 0.0);
    for (cell, pips) in rows[0].grid(7, 1, 0.0).into_iter().zip(1..) {
        draw_card(printer, page, card_around(cell.middle(), 18.0), CardFace::without_suit(Rank(pips)), 0.7);
    }
    for (cell, suit) in rows[1].grid(4, 1, 0.0).into_iter().zip(Suit::ALL) {
        suit_at(printer, page, cell.middle(), suit, 26.0);
    }
    let (x, y) = rows[2].middle();
    face_down(page, (x - 22.0, y), 18.0, 5, 2.5);
    symbol_at(printer, page, (x + 18.0, y), "28", 18.0, BLACK);
}

fn draw_playing(printer: &mut Printer, page: &mut Page, rect: Rect) {
    let centre = rect.middle();
    let seats = round_table(page, centre, 30.0, 44.0);
    for (nth, seat) in seats.into_iter().enumerate() {
        person(page, seat, PERSON_HEIGHT, if nth == 0 { BLACK } else { GREY });
        page.frame(card_around(between(centre, seat, 0.36), 12.0), 1.5, Some(WHITE), Some((BLACK, 0.8)));
    }
    for nth in 1..4 {
        let [from, to] =
            [0.3, 0.7].map(|share| between(centre, between(seats[nth], seats[(nth + 1) % 4], share), 1.45));
        page.arrow(from, to, 1.6);
    }
    symbol_at(printer, page, (seats[1].0 - 20.0, seats[1].1), STARTS, 22.0, BLACK);
}

/// Draws the card that was led, and what each of two hands may answer.
fn draw_following(printer: &mut Printer, page: &mut Page, rect: Rect, rules: Rules) {
    let (led, hands) = rules.examples_of_following();
    for (half, hand) in rect.grid(2, 1, GAP).into_iter().zip(hands) {
        page.frame(half, 5.0, Some(SHADE), None);
        let y = half.y + half.h * 0.4;
        let under = y + CARD_WIDTH * 1.1;
        let at = |share: f32| half.x + half.w * share;
        draw_small_card(printer, page, (at(0.11), y), led, CARD_WIDTH, 0.8);
        symbol_at(printer, page, (at(0.11), under), STARTS, 18.0, BLACK);
        page.arrow((at(0.21), y), (at(0.31), y), 1.6);
        person(page, (at(0.39), y), PERSON_HEIGHT * 1.5, GREY);
        for (card, share) in hand.into_iter().zip([0.56, 0.72, 0.88]) {
            draw_small_card(printer, page, (at(share), y), card, CARD_WIDTH, 0.8);
            let verdict = if rules.allows(&hand, led.suit, card) { ALLOWED } else { FORBIDDEN };
            symbol_at(printer, page, (at(share), under), verdict, 18.0, BLACK);
        }
    }
}

fn draw_ranks(printer: &mut Printer, page: &mut Page, rect: Rect, rules: Rules) {
    for (nth, (cell, rank)) in (0_u8..).zip(rect.grid(7, 1, 0.0).into_iter().zip(rules.ranking())) {
        let width = 27.0 - 1.8 * f32::from(nth);
        let centre = (cell.middle().0, rect.bottom() - 24.0);
        draw_card(printer, page, card_around(centre, width), CardFace::without_suit(rank), 0.8);
        if nth == 0 {
            symbol_at(printer, page, (centre.0, centre.1 - 31.0), STRONGEST, 20.0, BLACK);
        } else {
            symbol_at(printer, page, (cell.x + 1.0, centre.1), ">", 10.0, BLACK);
        }
    }
}

/// Draws which suit is trumps. The suits keep their places, so that from the next table only a small symbol differs.
fn draw_suits(printer: &mut Printer, page: &mut Page, rect: Rect, rules: Rules) {
    let trump = rules.trump.suit();
    let y = rect.bottom() - 24.0;
    for (nth, (cell, suit)) in rect.grid(4, 1, 0.0).into_iter().zip(Suit::ALL).enumerate() {
        suit_at(printer, page, (cell.middle().0, y), suit, 30.0);
        if Some(suit) == trump {
            symbol_at(printer, page, (cell.middle().0, y - 26.0), STRONGEST, 20.0, BLACK);
        } else if trump.is_none() && nth > 0 {
            symbol_at(printer, page, (cell.x, y), "=", 14.0, BLACK);
        }
    }
}

fn draw_trick(printer: &mut Printer, page: &mut Page, rect: Rect, trick: Trick, winner: usize) {
    page.frame(rect, 5.0, Some(SHADE), None);
    let cells = rect.inset(4.0).grid(4, 1, 0.0);
    let (_, y) = rect.middle();
    let x_of = |nth: usize| cells[nth].middle().0;
    for (nth, card) in trick.into_iter().enumerate() {
        draw_small_card(printer, page, (x_of(nth), y), card, CARD_WIDTH, if nth == winner { 2.4 } else { 0.8 });
    }
    symbol_at(printer, page, (x_of(0), y + CARD_WIDTH), STARTS, 16.0, BLACK);
    symbol_at(printer, page, (x_of(winner), y - CARD_WIDTH - 1.0), TAKES, 18.0, BLACK);
}

/// Draws who leads next. The taker gets the cards, and the flag stands by the leader.
fn draw_next_lead(printer: &mut Printer, page: &mut Page, rect: Rect, lead: Lead) {
    let centre = rect.middle();
    let seats = round_table(page, centre, 31.0, 45.0);
    for seat in seats {
        person(page, seat, PERSON_HEIGHT, GREY);
    }
    // The taker is not in the dealer's seat, or the flag could stand where it did for the first trick.
    let taker = seats[2];
    for nth in 0..4_u8 {
        let card = card_around((centre.0 - 12.0 + 8.0 * f32::from(nth), centre.1 + 9.0), 12.0);
        page.frame(card, 1.5, Some(WHITE), Some((BLACK, 0.8)));
    }
    page.arrow((centre.0, centre.1 - 3.0), (centre.0, centre.1 - 28.0), 1.6);
    symbol_at(printer, page, (taker.0 - 20.0, taker.1), TAKES, 20.0, BLACK);
    let leader = if lead == Lead::Winner { taker } else { seats[3] };
    symbol_at(printer, page, (leader.0 + 20.0, leader.1), STARTS, 22.0, BLACK);
}

/// Draws how a game is won. The deck is played through once for each round, or until time is up, and whoever has
/// taken the most tricks comes first.
fn draw_counting(printer: &mut Printer, page: &mut Page, mut rect: Rect) {
    let top = rect.take_top(34.0);
    if printer.event.is_by_the_clock() {
        let (x, y) = top.middle();
        face_down(page, (x - 46.0, y), 16.0, 5, 2.0);
        symbol_at(printer, page, (x - 16.0, y), "↻", 20.0, BLACK);
        page.arrow((x, y), (x + 24.0, y), 1.6);
        page.circle((x + 44.0, y), 13.0, None, Some((BLACK, 1.6)));
        page.line((x + 44.0, y), (x + 44.0, y - 10.0), BLACK, 1.6);
        page.line((x + 44.0, y), (x + 51.0, y), BLACK, 1.6);
    }
    for (round, cell) in (1..=printer.event.rounds()).zip(top.grid(printer.event.settings.rounds as usize, 1, 0.0)) {
        let (x, y) = cell.middle();
        face_down(page, (x + 6.0, y), 16.0, 5, 2.0);
        symbol_at(printer, page, (x - 14.0, y), &round.to_string(), 11.0, BLACK);
    }
    page.underline(rect.take_top(1.0), FAINT, 0.6);
    for (nth, (row, tricks)) in rect.grid(1, 3, 0.0).into_iter().zip([5_u8, 3, 2]).enumerate() {
        let y = row.middle().1;
        person(page, (row.x + 40.0, y), PERSON_HEIGHT, GREY);
        for trick in 0..tricks {
            symbol_at(printer, page, (row.x + 66.0 + 20.0 * f32::from(trick), y), TAKES, 18.0, BLACK);
        }
        if nth == 0 {
            symbol_at(printer, page, (row.x + 180.0, y), STRONGEST, 22.0, BLACK);
        }
    }
}

/// Draws the deal. The dealer is black here and in the next step, where the player on their left starts.
fn draw_dealing(page: &mut Page, rect: Rect) {
    let centre = rect.middle();
    let seats = round_table(page, centre, 30.0, 44.0);
    let deck = between(centre, seats[0], 0.38);
    for (nth, seat) in seats.into_iter().enumerate() {
        person(page, seat, PERSON_HEIGHT, if nth == 0 { BLACK } else { GREY });
        face_down(page, (seat.0 + if nth == 1 { -21.0 } else { 21.0 }, seat.1), 10.0, 4, 2.5);
        if nth > 0 {
            page.arrow(between(deck, seat, 0.22), between(deck, seat, 0.7), 1.2);
        }
    }
    face_down(page, deck, 11.0, 3, 1.2);
}
