//! What stays on a table for the whole tournament: its sign, the tournament sheet, score slips
//! and any cards to cut out.

use tablehop_tournament::{Alphabet, Settings, Stage, TableNumber};
use tablehop_wording::say;

use super::Printer;
use crate::{
    design::{self, BLACK, FAINT, GREY, SHADE},
    games,
    geometry::Rect,
    page::Page,
    text::Style,
};

const SLIPS: [u32; 6] = [1, 2, 3, 4, 5, 6];
const SLIP_ROWS: usize = 7;

impl Printer<'_> {
    /// A tent that reads from both sides. It names no last table, as that depends on who comes.
    pub(crate) fn sign(&mut self, table: TableNumber) -> Page {
        let ends = self.event.settings.ends;
        let mut free = self.area.grid(1, 2, 50.0)[1];
        let mut face = Page::default();
        let (animal, colour) = design::table_identity(table);
        let mut heading = free.take_top(free.h - 150.0);
        heading.take_bottom(14.0);
        let badge = heading.take_left(heading.h).inset(4.0);
        face.circle(badge.middle(), badge.w / 2.0, None, Some((colour, 7.0)));
        face.icon(badge.middle(), badge.w * 0.68, animal, colour);
        heading.take_left(12.0);
        self.label(
            &mut face,
            heading,
            &self.table_name(table).replace(' ', "\u{a0}"),
            Style::bold(100.0).centred(),
            colour,
        );
        let down = match table {
            1 => say!(self.words, "sign-down-end", ends = ends),
            _ => say!(self.words, "sign-down", table = table - 1),
        };
        self.direction(&mut face, free.take_top(44.0), true, &say!(self.words, "sign-up", table = table + 1), 21.0);
        let mut aside = free.take_top(26.0);
        aside.take_left(54.0);
        if table > 1 {
            self.label(
                &mut face,
                aside,
                &say!(self.words, "sign-up-end", table = table + 1, ends = ends),
                Style::bold(19.0),
                BLACK,
            );
        }
        free.take_top(22.0);
        self.direction(&mut face, free.take_top(44.0), false, &down, 21.0);

        let mut page = face.clone();
        page.add_turned(&face, self.area);
        let fold = Rect { y: self.area.y + self.area.h / 2.0 - 11.0, h: 11.0, ..self.area };
        page.underline(fold, FAINT, 0.6);
        self.label(&mut page, fold, &say!(self.words, "sign-fold"), Style::plain(7.5).right(), GREY);
        page
    }

    fn direction(&mut self, page: &mut Page, mut rect: Rect, up: bool, text: &str, size: f32) {
        let arrow = rect.take_left(54.0);
        page.arrow(Rect { y: arrow.y + arrow.h / 2.0 - 15.0, w: 38.0, h: 30.0, ..arrow }, up);
        self.label(page, rect, text, Style::bold(size), BLACK);
    }

    pub(crate) fn tournament_sheet(&mut self) -> Page {
        let Settings { rounds, ends, .. } = self.event.settings;
        let words = self.words.clone();
        let arrows = vec![(true, say!(words, "tournament-up")), (false, say!(words, "tournament-down"))];
        let sections = [
            ("message-off", say!(words, "tournament-silence-title"), Vec::new(), say!(words, "tournament-silence")),
            (
                "pencil",
                say!(words, "tournament-score-title"),
                Vec::new(),
                say!(words, "tournament-score", rounds = rounds),
            ),
            ("walk", say!(words, "tournament-move-title"), arrows, say!(words, "tournament-ends", ends = ends)),
            ("account-group", say!(words, "tournament-tie-title"), Vec::new(), say!(words, "tournament-tie")),
        ];
        let (mut page, mut free) = self.titled(&say!(words, "tournament-title"), &self.byline());
        let unit = (free.h - 4.0 * 30.0 - 2.0 * 50.0) / 4.0;
        for (icon, heading, arrows, text) in sections {
            self.heading_with_icon(&mut page, free.take_top(30.0), icon, &heading, 22.0);
            for (up, line) in arrows {
                self.direction(&mut page, free.take_top(50.0), up, &line, 15.5);
            }
            let rect = free.take_top(unit);
            page.text(rect.x, rect.y + 4.0, self.setter.fit(&text, Style::plain(17.0), rect.w, rect.h - 10.0), BLACK);
        }
        page
    }

    pub(crate) fn cut_out_cards(&mut self) -> Vec<Page> {
        let cards = games::sheet(&self.event.rules_of(1)).cut_outs();
        self.cut_outs(&cards, (5, 5), |printer, page, mut free, (sign, name)| {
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

    /// Rows and columns are in the order of the app's grid. Names are filled in for the games that have been seated.
    pub(crate) fn score_slips(&mut self, table: TableNumber) -> Page {
        let event = self.event;
        let rounds = (1..=event.rounds()).map(|round| say!(self.words, "slip-round", round = round));
        let tally = event.is_by_the_clock().then(|| say!(self.words, "slip-tally"));
        let headings: Vec<String> = rounds.chain(tally).chain([say!(self.words, "slip-total")]).collect();
        let column_width = if event.is_by_the_clock() { 70.0 } else { 34.0 };
        let mut pages = self.cut_outs(&SLIPS, (2, 3), |printer, page, mut free, &game| {
            let names = printer.names_for_slip(table, game);
            let title = format!("{} · {}", printer.table_name(table), say!(printer.words, "game", game = game));
            let mut heading = free.take_top(26.0);
            free.take_top(3.0);
            page.animal(heading.take_left(26.0).middle(), 26.0, table);
            heading.take_left(6.0);
            printer.label(page, heading, &title, Style::bold(14.0), BLACK);
            let head = free.take_top(22.0);
            page.frame(head, 0.0, Some(SHADE), None);
            let rows = free.grid(1, SLIP_ROWS.max(names.len()), 0.0);
            for (index, mut row) in [head].into_iter().chain(rows).enumerate() {
                let name = row.take_left(row.w - (headings.len() as f32 * column_width).min(row.w * 0.68));
                page.frame(name, 0.0, None, Some((GREY, 0.5)));
                let (text, size) = match index {
                    0 if names.is_empty() => (Some(say!(printer.words, "slip-name-order")), 7.5),
                    0 => (Some(say!(printer.words, "slip-name")), 7.5),
                    _ => (names.get(index - 1).cloned(), 11.0),
                };
                printer.label(page, name.inset(2.5), &text.unwrap_or_default(), Style::plain(size), BLACK);
                for (cell, heading) in row.grid(headings.len(), 1, 0.0).into_iter().zip(&headings) {
                    page.frame(cell, 0.0, None, Some((GREY, 0.5)));
                    if index == 0 {
                        let style = Style::plain(if headings.len() > 4 { 6.0 } else { 7.5 }).centred();
                        printer.label(page, cell.inset(1.0), &heading.replace(' ', "\n"), style, BLACK);
                    }
                }
            }
        });
        pages.remove(0)
    }

    fn names_for_slip(&self, table: TableNumber, game: u32) -> Vec<String> {
        let event = self.event;
        let seated = event.games.get(game as usize - 1).filter(|_| event.stage < Stage::Talk);
        let Some(table) = seated.and_then(|game| game.table(table)) else { return Vec::new() };
        Alphabet::of(event).listed_seats(event, table).iter().map(|seat| self.name(seat.player)).collect()
    }
}
