//! What stays on a table for the whole tournament: its sign, the tournament sheet and any cards to cut out.

use tablehop_tournament::{Direction, Ends, Settings, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{BLACK, FAINT, GREY},
    games::{self, CutOut},
    geometry::Rect,
    page::Page,
    printer::Printer,
    text::{SMALLEST_TYPE, Style},
};

/// The height of the line under one of a sign's ways.
const SECOND_LINE: f32 = 26.0;

/// Makes a table's sign, which is folded into a tent that reads from both sides.
pub(crate) fn sign(printer: &mut Printer, table: TableNumber) -> Page {
    let face = sign_face(printer, table);
    let mut page = face.clone();
    page.add_turned(&face, printer.area);
    let fold = Rect { y: printer.area.y + printer.area.h / 2.0 - 13.0, h: 13.0, ..printer.area };
    page.underline(fold, FAINT, 0.6);
    printer.label(&mut page, fold, &say!(printer.words, "sign-fold"), Style::plain(SMALLEST_TYPE).right(), GREY);
    page
}

/// Draws one side of a sign on the lower half of a page. It has all that a table needs to find its own movers.
fn sign_face(printer: &mut Printer, table: TableNumber) -> Page {
    let mut free = printer.area.grid(1, 2, 50.0)[1];
    let mut face = Page::default();
    let mut foot = free.take_bottom(60.0);
    let further = further_rules(printer);
    for rule in further.iter().rev() {
        let mut line = free.take_bottom(28.0);
        line.take_left(54.0);
        printer.label(&mut face, line, rule, Style::bold(11.5), BLACK);
    }
    // The ways close up where further rules need the room, so that the table's number stays large.
    let (row, gap) = if further.is_empty() { (44.0, 12.0) } else { (33.0, 2.0) };
    draw_sign_heading(printer, &mut face, free.take_top(free.h - 2.0 * (row + gap) - SECOND_LINE), table);
    free.take_top(gap);

    let (up, down) = (Way::up(printer, table), Way::down(printer, table));
    // Only one of the two ever has a second line.
    let room_for_down = free.take_bottom(if down.otherwise.is_empty() { row } else { row + SECOND_LINE });
    for (way, mut rect, direction) in [(up, free, Direction::Up), (down, room_for_down, Direction::Down)] {
        draw_move(printer, &mut face, rect.take_top(row), direction, &way.text, 21.0);
        rect.take_left(54.0);
        printer.label(&mut face, rect.take_top(SECOND_LINE), &way.otherwise, Style::bold(19.0), BLACK);
    }

    foot.take_left(54.0);
    printer.label(
        &mut face,
        foot.take_top(22.0),
        &say!(printer.words, "tournament-tie-title"),
        Style::bold(14.0),
        BLACK,
    );
    printer.label(&mut face, foot, &say!(printer.words, "tournament-tie"), Style::plain(13.0), BLACK);
    face
}

fn draw_sign_heading(printer: &mut Printer, face: &mut Page, mut rect: Rect, table: TableNumber) {
    let (emblem, colour) = printer.table_identity(table);
    let badge = rect.take_left(rect.h).inset(4.0);
    face.circle(badge.middle(), badge.w / 2.0, None, Some((colour, 7.0)));
    face.icon(badge.middle(), badge.w * 0.68, emblem, colour);
    rect.take_left(12.0);
    if let Some(ring) = printer.ring_of(table) {
        printer.label(face, rect.take_top(rect.h * 0.3), &printer.ring_name(ring), Style::bold(30.0).centred(), colour);
    }
    let name = printer.table_name(table).replace(' ', "\u{a0}");
    printer.label(face, rect, &name, Style::bold(100.0).centred(), colour);
}

/// Where a sign sends a mover. It stays right when fewer come, and the highest tables are not used.
struct Way {
    text: String,
    /// Where to go if the table that is named turns out not to be there. It is empty where that cannot be.
    otherwise: String,
}

impl Way {
    fn certain(text: String) -> Self {
        Self { text, otherwise: String::new() }
    }

    fn up(Printer { event, words, rings, .. }: &Printer, table: TableNumber) -> Self {
        let ends = event.settings.ends;
        let (first, next) = (rings.first_beside(table), table.next());
        match (rings.ends_at(table), ends) {
            (true, Ends::Circle) => Self::certain(say!(words, "sign-up", table = first)),
            (true, Ends::Ladder) => Self::certain(say!(words, "sign-up-stay")),
            (false, _) if table == first => Self::certain(say!(words, "sign-up", table = next)),
            (false, _) => Self {
                text: say!(words, "sign-up", table = next),
                otherwise: say!(words, "sign-up-end", table = next, first = first, ends = ends),
            },
        }
    }

    fn down(Printer { event, words, rings, .. }: &Printer, table: TableNumber) -> Self {
        let ends = event.settings.ends;
        if let Some(below) = table.previous().filter(|&below| !rings.ends_at(below)) {
            return Self::certain(say!(words, "sign-down", table = below));
        }
        match rings.last_beside(table) {
            Some(last) if ends == Ends::Circle => Self {
                text: say!(words, "sign-down", table = last),
                otherwise: say!(words, "sign-down-short", table = last),
            },
            _ => Self::certain(say!(words, "sign-down-end", ends = ends)),
        }
    }
}

/// The rules that add to the usual one each way, a line for each.
fn further_rules(Printer { event, words, .. }: &Printer) -> Vec<String> {
    let mut lines = Vec::new();
    if event.settings.movers == 2 {
        lines.push(say!(words, "two-movers"));
    }
    if event.tables_allow_for_stayers() {
        lines.push(say!(words, "somebody-stays"));
    }
    lines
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
    let mut who_moves = further_rules(printer);
    who_moves.push(say!(words, "tournament-ends", ends = ends));
    let sections = [
        ("message-off", say!(words, "tournament-silence-title"), Vec::new(), say!(words, "tournament-silence")),
        ("pencil", say!(words, "tournament-score-title"), Vec::new(), say!(words, "tournament-score", rounds = rounds)),
        ("walk", say!(words, "tournament-move-title"), moves, who_moves.join("\n")),
        ("account-group", say!(words, "tournament-tie-title"), Vec::new(), say!(words, "tournament-tie")),
    ];
    let (mut page, mut free) = printer.titled_page(&say!(words, "tournament-title"), &printer.byline());
    // The four headings and the two moves have fixed heights, and the texts share the rest by their paragraphs.
    let share_of = |text: &str| 0.5 + 0.5 * text.lines().count() as f32;
    let shares: f32 = sections.iter().map(|(.., text)| share_of(text)).sum();
    let text_height = (free.h - 4.0 * 30.0 - 2.0 * 50.0) / shares;
    for (icon, heading, moves, text) in sections {
        printer.heading_with_icon(&mut page, free.take_top(30.0), icon, &heading, 22.0);
        for (direction, line) in moves {
            draw_move(printer, &mut page, free.take_top(50.0), direction, &line, 15.5);
        }
        let rect = free.take_top(text_height * share_of(&text));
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
