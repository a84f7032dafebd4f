//! What stays on a table for the whole tournament: its sign, the tournament sheet and any cards to cut out.

use tablehop_tournament::{Settings, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{self, BLACK, FAINT, GREY},
    games,
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

/// A tent that reads from both sides. It names no last table, as that depends on who comes.
pub(crate) fn sign(printer: &mut Printer, table: TableNumber) -> Page {
    let ends = printer.event.settings.ends;
    let mut free = printer.area.grid(1, 2, 50.0)[1];
    let mut face = Page::default();
    let (animal, colour) = design::table_identity(table);
    let mut heading = free.take_top(free.h - 150.0);
    heading.take_bottom(14.0);
    let badge = heading.take_left(heading.h).inset(4.0);
    face.circle(badge.middle(), badge.w / 2.0, None, Some((colour, 7.0)));
    face.icon(badge.middle(), badge.w * 0.68, animal, colour);
    heading.take_left(12.0);
    printer.label(
        &mut face,
        heading,
        &printer.table_name(table).replace(' ', "\u{a0}"),
        Style::bold(100.0).centred(),
        colour,
    );
    let down = match table {
        1 => say!(printer.words, "sign-down-end", ends = ends),
        _ => say!(printer.words, "sign-down", table = table - 1),
    };
    draw_direction(
        printer,
        &mut face,
        free.take_top(44.0),
        true,
        &say!(printer.words, "sign-up", table = table + 1),
        21.0,
    );
    let mut aside = free.take_top(26.0);
    aside.take_left(54.0);
    if table > 1 {
        printer.label(
            &mut face,
            aside,
            &say!(printer.words, "sign-up-end", table = table + 1, ends = ends),
            Style::bold(19.0),
            BLACK,
        );
    }
    free.take_top(22.0);
    draw_direction(printer, &mut face, free.take_top(44.0), false, &down, 21.0);

    let mut page = face.clone();
    page.add_turned(&face, printer.area);
    let fold = Rect { y: printer.area.y + printer.area.h / 2.0 - 11.0, h: 11.0, ..printer.area };
    page.underline(fold, FAINT, 0.6);
    printer.label(&mut page, fold, &say!(printer.words, "sign-fold"), Style::plain(7.5).right(), GREY);
    page
}

fn draw_direction(printer: &mut Printer, page: &mut Page, mut rect: Rect, up: bool, text: &str, size: f32) {
    let arrow = rect.take_left(54.0);
    page.arrow(Rect { y: arrow.y + arrow.h / 2.0 - 15.0, w: 38.0, h: 30.0, ..arrow }, up);
    printer.label(page, rect, text, Style::bold(size), BLACK);
}

pub(crate) fn tournament_sheet(printer: &mut Printer) -> Page {
    let Settings { rounds, ends, .. } = printer.event.settings;
    let words = printer.words.clone();
    let arrows = vec![(true, say!(words, "tournament-up")), (false, say!(words, "tournament-down"))];
    let sections = [
        ("message-off", say!(words, "tournament-silence-title"), Vec::new(), say!(words, "tournament-silence")),
        ("pencil", say!(words, "tournament-score-title"), Vec::new(), say!(words, "tournament-score", rounds = rounds)),
        ("walk", say!(words, "tournament-move-title"), arrows, say!(words, "tournament-ends", ends = ends)),
        ("account-group", say!(words, "tournament-tie-title"), Vec::new(), say!(words, "tournament-tie")),
    ];
    let (mut page, mut free) = printer.titled(&say!(words, "tournament-title"), &printer.byline());
    let unit = (free.h - 4.0 * 30.0 - 2.0 * 50.0) / 4.0;
    for (icon, heading, arrows, text) in sections {
        printer.heading_with_icon(&mut page, free.take_top(30.0), icon, &heading, 22.0);
        for (up, line) in arrows {
            draw_direction(printer, &mut page, free.take_top(50.0), up, &line, 15.5);
        }
        let rect = free.take_top(unit);
        page.text(rect.x, rect.y + 4.0, printer.setter.fit(&text, Style::plain(17.0), rect.w, rect.h - 10.0), BLACK);
    }
    page
}

pub(crate) fn cut_out_cards(printer: &mut Printer) -> Vec<Page> {
    let cards = games::sheet(&printer.event.rules_of(1)).cut_outs();
    printer.cut_outs(&cards, (5, 5), |printer, page, mut free, (sign, name)| {
        let name = name.map(|name| printer.words.say(name, ())).unwrap_or_default();
        if name.is_empty() {
            printer.label(page, free.take_top(18.0), sign, Style::bold(13.0), BLACK);
        } else {
            free.take_top(18.0);
        }
        printer.label(page, free.take_bottom(18.0), &name, Style::bold(13.0).centred(), BLACK);
        printer.label(page, free, sign, Style::bold(54.0).centred(), BLACK);
    })
}
