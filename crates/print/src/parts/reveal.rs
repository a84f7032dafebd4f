//! The pages for the reveal: a card to hold up for each table, and the leader's words in a player's own language.

use tablehop_tournament::TableNumber;
use tablehop_wording::say;

use super::{
    cards::{CARD_ASPECT, draw_card},
    key::BriefRules,
};
use crate::{
    design::{BLACK, GREY},
    games,
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

pub(crate) fn cards(printer: &mut Printer, tables: &[TableNumber]) -> Vec<Page> {
    let brief = BriefRules::of(printer, tables);
    tables.iter().map(|&table| reveal_card(printer, table, brief.at(table))).collect()
}

fn reveal_card(printer: &mut Printer, table: TableNumber, rules: &[String]) -> Page {
    let mut page = Page::default();
    let mut free = printer.area;
    let mut heading = free.take_top(100.0);
    printer.draw_emblem(&mut page, heading.take_left(100.0).middle(), 90.0, table);
    heading.w -= 100.0;
    printer.label(&mut page, heading, &printer.table_name(table), Style::bold(64.0).centred(), GREY);
    let picture = free.take_top(230.0).inset(10.0);
    let width = picture.h / CARD_ASPECT;
    let card = Rect { x: picture.x + (picture.w - width) / 2.0, w: width, ..picture };
    let face = games::lesson(&printer.event.rules_of(table)).reveal_card();
    draw_card(printer, &mut page, card, face, 2.0);
    for (rect, rule) in free.grid(1, rules.len(), 6.0).into_iter().zip(rules) {
        printer.label(&mut page, rect, rule, Style::bold(56.0).centred(), BLACK);
    }
    page
}

/// Makes the page that a player is handed while the leader tells the room, with the same words in their language.
pub(crate) fn own_copy(printer: &mut Printer) -> Page {
    let audience = printer.event.settings.audience;
    let (mut page, mut free) = printer.titled_page(&say!(printer.words, "owning-title"), &printer.byline());
    let owning = say!(printer.words, "ask-owning", audience = audience);
    let thanks = say!(printer.words, "ask-thanks", audience = audience);
    for (text, style) in [(owning, Style::bold(24.0)), (thanks, Style::plain(18.0))] {
        for line in text.lines() {
            printer.label(&mut page, free.take_top(105.0), line, style, BLACK);
        }
    }
    page
}
