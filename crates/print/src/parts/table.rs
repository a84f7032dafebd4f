//! What stays on a table for the whole tournament: its sign, the tournament sheet and any cards to cut out.

use tablehop_tournament::{Direction, Settings, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{BLACK, FAINT, GREY},
    games::{self, CutOut},
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::Style,
};

/// Makes a table's sign, which is folded into a tent that reads from both sides.
pub(crate) fn sign(printer: &mut Printer, table: TableNumber) -> Page {
    let face = sign_face(printer, table);
    let mut page = face.clone();
    page.add_turned(&face, printer.area);
    let fold = Rect { y: printer.area.y + printer.area.h / 2.0 - 11.0, h: 11.0, ..printer.area };
    page.underline(fold, FAINT, 0.6);
    printer.label(&mut page, fold, &say!(printer.words, "sign-fold"), Style::plain(7.5).right(), GREY);
    page
}

/// Draws one side of a sign on the lower half of a page. It has all that a table needs to find its own movers. It names
/// no last table, as that depends on who comes.
fn sign_face(printer: &mut Printer, table: TableNumber) -> Page {
    let ends = printer.event.settings.ends;
    let mut free = printer.area.grid(1, 2, 50.0)[1];
    let mut face = Page::default();
    let (emblem, colour) = printer.table_identity(table);
    let mut heading = free.take_top(free.h - 190.0);
    heading.take_bottom(14.0);
    let badge = heading.take_left(heading.h).inset(4.0);
    face.circle(badge.middle(), badge.w / 2.0, None, Some((colour, 7.0)));
    face.icon(badge.middle(), badge.w * 0.68, emblem, colour);
    heading.take_left(12.0);
    let name = printer.table_name(table).replace(' ', "\u{a0}");
    printer.label(&mut face, heading, &name, Style::bold(100.0).centred(), colour);

    let up = say!(printer.words, "sign-up", table = table.next());
    draw_move(printer, &mut face, free.take_top(44.0), Direction::Up, &up, 21.0);
    let mut aside = free.take_top(26.0);
    aside.take_left(54.0);
    if table > TableNumber::FIRST {
        let if_last = say!(printer.words, "sign-up-end", table = table.next(), ends = ends);
        printer.label(&mut face, aside, &if_last, Style::bold(19.0), BLACK);
    }
    free.take_top(12.0);
    let down = match table.previous() {
        None => say!(printer.words, "sign-down-end", ends = ends),
        Some(below) => say!(printer.words, "sign-down", table = below),
    };
    draw_move(printer, &mut face, free.take_top(44.0), Direction::Down, &down, 21.0);
    draw_tie_rule(printer, &mut face, free.take_bottom(60.0));
    face
}

/// Says who moves in a tie, in line with the words of the two moves.
fn draw_tie_rule(printer: &mut Printer, page: &mut Page, mut rect: Rect) {
    rect.take_left(54.0);
    let title = say!(printer.words, "tournament-tie-title");
    printer.label(page, rect.take_top(22.0), &title, Style::bold(14.0), BLACK);
    printer.label(page, rect, &say!(printer.words, "tournament-tie"), Style::plain(13.0), BLACK);
}

/// Draws a triangle that points up or down, and beside it who moves that way.
fn draw_move(printer: &mut Printer, page: &mut Page, mut rect: Rect, direction: Direction, text: &str, size: f32) {
    let arrow = rect.take_left(54.0);
    page.triangle(Rect { y: arrow.y + arrow.h / 2.0 - 15.0, w: 38.0, h: 30.0, ..arrow }, direction);
    printer.label(page, rect, text, Style::bold(size), BLACK);
}

pub(crate) fn tournament_sheet(printer: &mut Printer) -> Page {
    let Settings { rounds, ends, .. } = printer.event.settings;
    let words = printer.words.clone();
    let moves = vec![(Direction::Up, say!(words, "tournament-up")), (Direction::Down, say!(words, "tournament-down"))];
    let sections = [
        ("message-off", say!(words, "tournament-silence-title"), Vec::new(), say!(words, "tournament-silence")),
        ("pencil", say!(words, "tournament-score-title"), Vec::new(), say!(words, "tournament-score", rounds = rounds)),
        ("walk", say!(words, "tournament-move-title"), moves, say!(words, "tournament-ends", ends = ends)),
        ("account-group", say!(words, "tournament-tie-title"), Vec::new(), say!(words, "tournament-tie")),
    ];
    let (mut page, mut free) = printer.titled_page(&say!(words, "tournament-title"), &printer.byline());
    // The four headings and the two moves have fixed heights, and the four texts share the rest.
    let text_height = (free.h - 4.0 * 30.0 - 2.0 * 50.0) / 4.0;
    for (icon, heading, moves, text) in sections {
        printer.heading_with_icon(&mut page, free.take_top(30.0), icon, &heading, 22.0);
        for (direction, line) in moves {
            draw_move(printer, &mut page, free.take_top(50.0), direction, &line, 15.5);
        }
        let rect = free.take_top(text_height);
        page.text(
            rect.x,
            rect.y + 4.0,
            printer.typesetter.fit(&text, Style::plain(17.0), rect.w, rect.h - 10.0),
            BLACK,
        );
    }
    page
}

pub(crate) fn cut_out_cards(printer: &mut Printer) -> Vec<Page> {
    let cards = games::lesson(&printer.event.rules_of(TableNumber(1))).cut_outs();
    printer.pages_to_cut(&cards, (5, 5), |printer, page, mut free, CutOut { middle, name }| {
        let name = name.map(|name| printer.words.say(name, ())).unwrap_or_default();
        let corner = free.take_top(18.0);
        if name.is_empty() {
            printer.label(page, corner, middle, Style::bold(13.0), BLACK);
        }
        printer.label(page, free.take_bottom(18.0), &name, Style::bold(13.0).centred(), BLACK);
        printer.label(page, free, middle, Style::bold(54.0).centred(), BLACK);
    })
}
