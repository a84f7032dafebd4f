//! To take away: the leader's report, and a card for each player with their own journey.

use chrono::NaiveDate;
use tablehop_tournament::{
    Alphabet, Guess, TableNumber,
    journeys::{self, Share, Totals},
};
use tablehop_wording::say;

use super::Printer;
use crate::{
    design::{BLACK, FAINT, GREY},
    flow::Flow,
    page::Page,
    text::Style,
};

const BODY: f32 = 10.5;

impl Printer<'_> {
    pub(crate) fn report(&mut self, date: Option<NaiveDate>) -> Vec<Page> {
        let event = self.event;
        let tables = event.tables_used();
        if tables.is_empty() {
            return Vec::new();
        }
        let words = self.words.clone();
        let mut flow = self.report_heading(date);
        let totals = journeys::totals(event);
        let Totals { games, players, .. } = totals;
        let summary = match players {
            0 => String::new(),
            _ => say!(words, "report-summary", players = players, tables = totals.tables, games = games),
        };
        self.section(&mut flow, &say!(words, "rules-title"), &summary, BODY);
        self.rule_rows(&mut flow, &tables, BODY);
        flow.gap(14.0);
        if players > 0 {
            self.journeys(&mut flow, &tables, totals);
        }
        if !event.talk.hands.is_empty() {
            let hands =
                |guess| format!("{}: {}", words.coded("guess", guess), event.talk.hands.get(&guess).unwrap_or(&0));
            self.section(&mut flow, &say!(words, "guesses-title"), &Guess::ALL.map(hands).join("\n"), BODY);
        }
        self.agreement(&mut flow, BODY);
        if players > 0 {
            self.results(&mut flow);
        }
        flow.pages
    }

    /// The chart, and how newcomers did.
    fn journeys(&mut self, flow: &mut Flow, tables: &[TableNumber], Totals { moved, players, .. }: Totals) {
        let words = self.words.clone();
        let height = (28.0 * tables.len() as f32 + 20.0).min(self.area.h - 100.0);
        flow.need(height + 70.0);
        let about = format!(
            "{} {}",
            say!(words, "journeys-moved", moved = moved, players = players),
            say!(words, "journeys-legend")
        );
        self.section(flow, &say!(words, "journeys-title"), &about, BODY);
        let (page, rect) = flow.place(height);
        self.chart(page, rect, tables);
        flow.gap(14.0);

        let shares = journeys::shares(self.event);
        let line = |who: String, Share { tricks, results, even }| {
            format!(
                "{who}: {}",
                say!(words, "newcomers-share", tricks = tricks, results = results, even = even.round())
            )
        };
        let lines = [
            line(say!(words, "newcomers-new"), shares.newcomers),
            line(say!(words, "newcomers-stayed"), shares.stayers),
        ];
        let body = match shares.newcomers.results {
            0 => say!(words, "newcomers-none"),
            _ => {
                format!(
                    "{}\n{} {}",
                    lines.join("\n"),
                    say!(words, "newcomers-caution"),
                    say!(words, "newcomers-left-out")
                )
            }
        };
        self.section(flow, &say!(words, "newcomers-title"), &body, BODY);
    }

    fn results(&mut self, flow: &mut Flow) {
        let event = self.event;
        let alphabet = Alphabet::of(event);
        self.section(flow, &say!(self.words, "report-results"), "", BODY);
        for (number, game) in (1..).zip(event.games_played()) {
            for table in &game.tables {
                let place = format!("{} · {}", say!(self.words, "game", game = number), self.table_name(table.number));
                let entry = |id| match table.result(id) {
                    Some(result) => format!("{}:\u{a0}{result}", self.name(id)),
                    None => self.name(id),
                };
                let players = alphabet.sorted(table.seats_played().map(|seat| &event.players[&seat.player]));
                let mut line = players.iter().map(|player| entry(player.id)).collect::<Vec<_>>().join(", ");
                if !table.has_results() {
                    line = format!("{line} ({})", say!(self.words, "report-no-result"));
                } else if !table.is_complete(event.settings.rounds) {
                    line = format!("{line} ({})", say!(self.words, "report-cut-short"));
                }
                if table.has_off_sum(event.rounds()) {
                    line = format!("{line} ({})", say!(self.words, "report-sum-off"));
                }
                self.row(flow, &[(&place, Style::bold(9.0), 0.24), (&line, Style::plain(9.0), 0.76)]);
            }
        }
    }

    /// They show where a player went and the rules that they met, and no scores.
    pub(crate) fn journey_cards(&mut self) -> Vec<Page> {
        let event = self.event;
        let journeys = journeys::journeys(event);
        let tables = event.tables_used();
        let players = Alphabet::of(event).sorted(journeys.keys().map(|id| &event.players[id]));
        self.cut_outs(&players, (2, 3), |printer, page, mut free, player| {
            printer.label(page, free.take_top(14.0), &say!(printer.words, "journey-title"), Style::plain(9.5), GREY);
            let name = printer.name(player.id);
            printer.label(page, free.take_top(30.0), &name, Style::bold(20.0), BLACK);
            page.underline(free.take_bottom(24.0), FAINT, 0.6);
            printer.label(
                page,
                free.take_bottom(16.0),
                &say!(printer.words, "journey-pledge"),
                Style::bold(9.5),
                BLACK,
            );
            let stops = &journeys[&player.id];
            for (mut rect, stop) in free.grid(1, stops.len().max(4), 0.0).into_iter().zip(stops) {
                let side = rect.h.min(26.0);
                page.animal(rect.take_left(side).middle(), side * 0.85, stop.table);
                rect.take_left(5.0);
                let line = if event.sheet_was_read(stop.table) {
                    let rules = format!("\n{}", printer.brief(stop.table, &tables).join(" · "));
                    say!(printer.words, "journey-stop", game = stop.game, table = stop.table, rules = rules)
                } else {
                    format!("{} · {}", say!(printer.words, "game", game = stop.game), printer.table_name(stop.table))
                };
                printer.label(page, rect, &line, Style::plain(9.5), BLACK);
            }
        })
    }
}
