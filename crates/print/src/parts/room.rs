//! Pages for the whole room: the seating list, name tags, the observer's task and moves to call out.

use std::collections::BTreeMap;

use tablehop_tournament::{Alphabet, Announcement, Presence, Table, TableNumber};
use tablehop_wording::say;

use crate::{
    design::{BLACK, FAINT, GREY},
    flow::Flow,
    page::Page,
    printer::Printer,
    text::Style,
};

/// The sizes in which the moves are tried, so as to keep a ring to one page.
const CALL_SIZES: [f32; 3] = [17.0, 13.0, 10.5];

/// Makes the seating list. Each ring has pages of its own, to put up beside it.
pub(crate) fn seating_list(printer: &mut Printer) -> Vec<Page> {
    let event = printer.event;
    let alphabet = Alphabet::of(event);
    let mut pages = Vec::new();
    for tables in tables_by_ring(printer) {
        let mut flow = flow_for_ring(printer, &say!(printer.words, "seating-title"), &tables, 2);
        for table in tables {
            flow.need(34.0 + 27.0 * table.seated().count() as f32);
            let (page, mut heading) = flow.place(34.0);
            page.underline(heading, FAINT, 0.5);
            printer.draw_emblem(page, heading.take_left(28.0).middle(), 26.0, table.number);
            heading.take_left(6.0);
            printer.label(page, heading, &printer.table_name(table.number), Style::bold(18.0), BLACK);
            for id in alphabet.listed_players(event, table) {
                let name = printer.name(id);
                let deals = if table.dealer == Some(id) { say!(printer.words, "deals") } else { String::new() };
                printer
                    .row(&mut flow, &[(&name, Style::plain(14.0), 0.75), (&deals, Style::plain(11.0).right(), 0.25)]);
            }
            flow.gap(16.0);
        }
        pages.extend(flow.pages);
    }
    pages
}

/// The tables at which somebody sits, ring by ring.
fn tables_by_ring<'a>(printer: &Printer<'a>) -> Vec<Vec<&'a Table>> {
    let tables: Vec<&Table> = printer.event.game().open_tables().collect();
    tables.chunk_by(|a, b| printer.ring_of(a.number) == printer.ring_of(b.number)).map(<[_]>::to_vec).collect()
}

/// Begins a list for these tables. Where there are several rings, its title has the name of theirs.
fn flow_for_ring(printer: &mut Printer, title: &str, tables: &[&Table], columns: usize) -> Flow {
    let title = match printer.ring_of(tables[0].number) {
        Some(ring) => format!("{} · {title}", printer.ring_name(ring)),
        None => title.to_owned(),
    };
    printer.titled_flow(&title, &printer.byline(), columns)
}

/// Makes the name tags in the order of the alphabet, for handing out at the door.
pub(crate) fn name_tags(printer: &mut Printer, only: Option<TableNumber>) -> Vec<Page> {
    let event = printer.event;
    let here = event.people_here();
    let table_of = |id| event.game().table_of(id).map(|table| table.number);
    let players = Alphabet::of(event).sorted(here.filter(|player| only.is_none() || table_of(player.id) == only));
    printer.pages_to_cut(&players, (2, 5), |printer, page, mut free, player| {
        let note = match table_of(player.id) {
            Some(table) => {
                let ring = printer.ring_of(table).map(|ring| format!("{} · ", printer.ring_name(ring)));
                ring.unwrap_or_default() + &say!(printer.words, "tag-start", table = table)
            }
            None if player.presence == Presence::Observing => say!(printer.words, "tag-observer"),
            None => String::new(),
        };
        let mut foot = free.take_bottom(26.0);
        if let Some(table) = table_of(player.id) {
            printer.draw_emblem(page, foot.take_left(26.0).middle(), 26.0, table);
            foot.w -= 26.0;
        }
        printer.label(page, foot, &note, Style::plain(12.0).centred(), GREY);
        let name = printer.name(player.id);
        printer.name_label(page, free, &name, Style::bold(36.0).centred(), BLACK);
    })
}

pub(crate) fn observer_task(printer: &mut Printer) -> Page {
    let (mut page, mut free) = printer.titled_page(&say!(printer.words, "observer-title"), &printer.byline());
    printer.label(&mut page, free.take_top(100.0), &say!(printer.words, "observer-intro"), Style::plain(13.0), BLACK);
    let questions = say!(printer.words, "observer-questions");
    let rows = free.grid(1, questions.lines().count().max(1), 14.0);
    for (mut rect, question) in rows.into_iter().zip(questions.lines()) {
        printer.label(&mut page, rect.take_top(36.0), question, Style::bold(12.5), BLACK);
        while rect.h >= 26.0 {
            page.underline(rect.take_top(26.0), FAINT, 0.6);
        }
    }
    page
}

/// Makes a list of all that the board shows when people change table, for a room with no projector. Each ring has
/// its own.
pub(crate) fn moves(printer: &mut Printer, announcement: &Announcement) -> Vec<Page> {
    let event = printer.event;
    if event.game().is_unnamed() || (event.game_number() == 1 && announcement.is_empty()) {
        return Vec::new();
    }
    let title = match event.game_number() {
        1 => say!(printer.words, "board-moves"),
        game => say!(printer.words, "moves-title", game = game - 1),
    };
    let calls = calls(printer, announcement);
    let mut pages = Vec::new();
    for tables in tables_by_ring(printer) {
        let ring = printer.rings.ring_of(tables[0].number);
        let of_ring: Vec<&Call> = calls.iter().filter(|call| printer.rings.ring_of(call.to) == ring).collect();
        let mut lists = CALL_SIZES.into_iter().map(|size| list_of_moves(printer, &title, &tables, &of_ring, size));
        let largest = lists.next().unwrap_or_default();
        pages.extend(if largest.len() > 1 { lists.find(|list| list.len() == 1).unwrap_or(largest) } else { largest });
    }
    pages
}

fn list_of_moves(printer: &mut Printer, title: &str, tables: &[&Table], calls: &[&Call], size: f32) -> Vec<Page> {
    let mut flow = flow_for_ring(printer, title, tables, 1);
    if calls.is_empty() {
        printer.row(&mut flow, &[(&say!(printer.words, "board-nobody-moves"), Style::plain(size), 1.0)]);
    }
    for Call { text, is_tie, .. } in calls {
        let tie = if *is_tie { say!(printer.words, "board-tie") } else { String::new() };
        printer.row(&mut flow, &[(text, Style::plain(size), 0.66), (&tie, Style::plain(9.0).right(), 0.34)]);
    }
    flow.gap(size);
    printer.section(&mut flow, &say!(printer.words, "game", game = printer.event.game_number()), "", 14.0);
    add_table_rows(printer, &mut flow, tables, size.min(12.0));
    flow.pages
}

/// A line that tells one player where to go.
struct Call {
    text: String,
    to: TableNumber,
    /// Whether the move was decided by breaking a tie.
    is_tie: bool,
}

/// Gives the calls in the order of the names, since a table's order would tell who won and who lost.
fn calls(printer: &Printer, announcement: &Announcement) -> Vec<Call> {
    let Printer { event, words, labels, .. } = printer;
    let goes = |id, from, to| say!(words, "moves-goes", name = labels.get(id), from = from, to = to);
    let mut by_player = BTreeMap::new();
    for step in &announcement.moves {
        by_player.insert(step.id, Call { text: goes(step.id, step.from, step.to), to: step.to, is_tie: step.tie });
    }
    for step in &announcement.transfers {
        by_player.insert(step.id, Call { text: goes(step.id, step.from, step.to), to: step.to, is_tie: false });
    }
    let movers = Alphabet::of(event).sorted(by_player.keys().map(|id| &event.players[id]));
    let mut calls: Vec<Call> = movers.iter().filter_map(|player| by_player.remove(&player.id)).collect();
    for &(id, table) in &announcement.joining {
        calls.push(Call {
            text: say!(words, "moves-joins", name = labels.get(id), to = table),
            to: table,
            is_tie: false,
        });
    }
    calls
}

/// Adds a row for each table, which says who sits and who deals there.
fn add_table_rows(printer: &mut Printer, flow: &mut Flow, tables: &[&Table], size: f32) {
    let event = printer.event;
    let alphabet = Alphabet::of(event);
    for table in tables {
        let title = printer.table_name(table.number);
        let names: Vec<String> = alphabet.listed_players(event, table).iter().map(|&id| printer.name(id)).collect();
        let dealer = table.dealer.map(|id| say!(printer.words, "moves-dealer", name = printer.labels.get(id)));
        let cells = [
            (title.as_str(), Style::bold(size), 0.16),
            (&names.join(", "), Style::plain(size), 0.56),
            (&dealer.unwrap_or_default(), Style::bold(size).right(), 0.28),
        ];
        printer.row(flow, &cells);
    }
}
