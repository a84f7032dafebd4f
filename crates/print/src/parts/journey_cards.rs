//! A card for each player to take away. It shows where they went and the rules that they met, and no scores.

use std::collections::BTreeMap;

use tablehop_tournament::{
    Alphabet, Player, RingNumber,
    journeys::{self, Stop},
};
use tablehop_wording::say;

use super::key::BriefRules;
use crate::{
    design::{BLACK, FAINT, GREY},
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

/// The columns and rows of cards on a page. Long journeys, or many house rules, need the larger cards.
const GRIDS: [(usize, usize); 5] = [(2, 3), (2, 2), (1, 3), (1, 2), (1, 1)];
const TITLE_HEIGHT: f32 = 14.0;
const NAME_HEIGHT: f32 = 30.0;
const PLEDGE_HEIGHT: f32 = 16.0;
const WRITING_HEIGHT: f32 = 24.0;
/// The width of a stop's emblem, and of that with the gap after it.
const EMBLEM_WIDTH: f32 = 26.0;
const INDENT: f32 = EMBLEM_WIDTH + 5.0;

/// Makes the cards ring by ring, so that each helper is handed whole pages. Within a ring they go by the alphabet.
pub(crate) fn pages(printer: &mut Printer) -> Vec<Page> {
    let event = printer.event;
    if journeys::totals(event).moved.is_none() {
        return Vec::new();
    }
    let journeys = journeys::journeys(event);
    let brief = BriefRules::of(printer, &event.tables_used());
    let mut texts = BTreeMap::new();
    for stop in journeys.values().flatten() {
        texts.entry((stop.game, stop.table)).or_insert_with(|| describe(printer, stop, &brief));
    }
    let most_stops = journeys.values().map(Vec::len).max().unwrap_or(0);
    let grid = grid_that_holds(printer, &texts.values().collect::<Vec<_>>(), most_stops);

    let mut by_ring: BTreeMap<RingNumber, Vec<&Player>> = BTreeMap::new();
    for (id, stops) in &journeys {
        by_ring.entry(printer.rings.ring_of(stops[stops.len() - 1].table)).or_default().push(&event.players[id]);
    }
    let alphabet = Alphabet::of(event);
    let mut pages = Vec::new();
    for (ring, players) in by_ring {
        pages.extend(printer.pages_to_cut(&alphabet.sorted(players), grid, |printer, page, mut free, player| {
            draw_head_and_foot(printer, page, &mut free, player, ring);
            let stops = &journeys[&player.id];
            for (mut rect, stop) in free.grid(1, most_stops.max(4), 0.0).into_iter().zip(stops) {
                let size = rect.h.min(EMBLEM_WIDTH) * 0.85;
                printer.draw_emblem(page, Rect { w: EMBLEM_WIDTH, ..rect }.middle(), size, stop.table);
                rect.take_left(INDENT);
                printer.label(page, rect, &texts[&(stop.game, stop.table)], Style::plain(9.5), BLACK);
            }
        }));
    }
    pages
}

/// The smallest cards on which this many of the longest of these texts can be read.
fn grid_that_holds(printer: &mut Printer, texts: &[&String], stops: usize) -> (usize, usize) {
    let holds = |&grid: &(usize, usize)| {
        let card = printer.inside_of_cards(grid)[0];
        let room = (card.h - TITLE_HEIGHT - NAME_HEIGHT - PLEDGE_HEIGHT - WRITING_HEIGHT) / stops.max(4) as f32;
        texts.iter().all(|text| printer.typesetter.height(text, Style::plain(SMALLEST_TYPE), card.w - INDENT) <= room)
    };
    GRIDS.into_iter().find(holds).unwrap_or((1, 1))
}

fn draw_head_and_foot(printer: &mut Printer, page: &mut Page, free: &mut Rect, player: &Player, ring: RingNumber) {
    let mut title = say!(printer.words, "journey-title");
    if printer.rings.are_several() {
        title = format!("{title} · {}", printer.ring_name(ring));
    }
    printer.label(page, free.take_top(TITLE_HEIGHT), &title, Style::plain(9.5), GREY);
    printer.name_label(page, free.take_top(NAME_HEIGHT), &printer.name(player.id), Style::bold(20.0), BLACK);
    page.underline(free.take_bottom(WRITING_HEIGHT), FAINT, 0.6);
    let pledge = say!(printer.words, "journey-pledge");
    printer.label(page, free.take_bottom(PLEDGE_HEIGHT), &pledge, Style::bold(9.5), BLACK);
}

fn describe(printer: &Printer, stop: &Stop, brief: &BriefRules) -> String {
    if !printer.event.sheet_was_read(stop.table) {
        return format!("{} · {}", say!(printer.words, "game", game = stop.game), printer.table_name(stop.table));
    }
    // Two rules fit on a line of their own. More run on, to take as few lines as they can.
    let rules = brief.at(stop.table);
    let rules = format!("{}{}", if rules.len() > 2 { "" } else { "\n" }, rules.join(" · "));
    say!(printer.words, "journey-stop", game = stop.game, table = stop.table, rules = rules)
}
