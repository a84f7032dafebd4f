//! Pages for the whole room: the seating list, name tags, the observer's task and moves to call out.

use serde_json::json;
use tablehop_tournament::{Alphabet, Presence, TableNumber};

use super::Press;
use crate::{
    page::{BLACK, FAINT, GREY, Page},
    text::Style,
};

impl Press<'_> {
    pub(crate) fn seating_list(&mut self) -> Vec<Page> {
        let event = self.event;
        if event.game().tables.is_empty() {
            return Vec::new();
        }
        let mut flow = self.flow(&self.words.get("seating-title"), &self.occasion(), 2);
        for table in event.game().open_tables() {
            flow.need(34.0 + 27.0 * table.seated().count() as f32);
            self.row(&mut flow, &[(&self.table_name(table.number), Style::bold(17.0), 1.0)]);
            for player in Alphabet::of(event).sorted(table.seated().map(|id| &event.players[&id])) {
                let name = self.labels.get(player.id).to_owned();
                let deals = if table.dealer == Some(player.id) { self.words.get("deals") } else { String::new() };
                self.row(&mut flow, &[(&name, Style::plain(14.0), 0.75), (&deals, Style::plain(11.0).right(), 0.25)]);
            }
            flow.gap(16.0);
        }
        flow.pages
    }

    /// In the order of the alphabet, for handing out at the door.
    pub(crate) fn name_tags(&mut self, only: Option<TableNumber>) -> Vec<Page> {
        let event = self.event;
        let here = event.players.values().filter(|player| player.presence != Presence::Away);
        let table_of = |id| event.game().table_of(id).map(|table| table.number);
        let players = Alphabet::of(event).sorted(here.filter(|player| only.is_none() || table_of(player.id) == only));
        self.cut_outs(&players, (2, 5), |press, page, mut free, player| {
            let note = match table_of(player.id) {
                Some(table) => press.words.with("tag-start", json!({ "table": table })),
                None if player.presence == Presence::Observing => press.words.get("tag-observer"),
                None => String::new(),
            };
            press.label(page, free.take_bottom(18.0), &note, Style::plain(11.0).centred(), GREY);
            let name = press.labels.get(player.id).to_owned();
            press.label(page, free, &name, Style::bold(36.0).centred(), BLACK);
        })
    }

    pub(crate) fn observer_task(&mut self) -> Page {
        let (mut page, mut free) = self.titled(&self.words.get("observer-title"), &self.occasion());
        self.label(&mut page, free.take_top(100.0), &self.words.get("observer-intro"), Style::plain(13.0), BLACK);
        let questions = self.words.get("observer-questions");
        for (mut rect, question) in
            free.grid(1, questions.lines().count().max(1), 14.0).into_iter().zip(questions.lines())
        {
            self.label(&mut page, rect.take_top(36.0), question, Style::bold(12.5), BLACK);
            while rect.h >= 26.0 {
                page.underline(rect.take_top(26.0), FAINT, 0.6);
            }
        }
        page
    }

    /// The last rotation, for a room with no projector.
    pub(crate) fn moves(&mut self) -> Vec<Page> {
        let event = self.event;
        if event.last_moves().is_empty() {
            return Vec::new();
        }
        let title = self.words.with("moves-title", json!({ "game": event.game_number() - 1 }));
        let mut flow = self.flow(&title, &self.occasion(), 1);
        for step in event.last_moves() {
            let arguments = json!({ "name": self.labels.get(step.id), "from": step.from, "to": step.to });
            let call = self.words.with(&format!("moves-{:?}", step.direction).to_lowercase(), arguments);
            let tie = if step.tie { self.words.get("board-tie") } else { String::new() };
            self.row(&mut flow, &[(&call, Style::plain(17.0), 0.8), (&tie, Style::plain(9.0).right(), 0.2)]);
        }
        flow.pages
    }
}
