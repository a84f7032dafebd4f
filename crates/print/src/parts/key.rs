//! Each table's rules in brief: the leader's key, and large cards to hold up at the reveal.

use tablehop_games::{Rank, Rules, Suit};
use tablehop_tournament::TableNumber;

use super::Press;
use crate::{
    cards::SHAPE,
    flow::Flow,
    page::{BLACK, GREY, Page, Rect},
    rules::{ranking, rule_names},
    text::Style,
};

impl Press<'_> {
    /// The two main house rules, and each further one on which some of `among` depart from the usual.
    pub(super) fn brief(&self, table: TableNumber, among: &[TableNumber]) -> Vec<String> {
        let card_game = self.event.card_game();
        let usual = card_game.standard_order()[0];
        let say = |id, table| self.words.with(id, self.event.rules_of(table));
        let departs = |id| among.iter().any(|&table| say(id, table) != self.words.with(id, usual));
        let ids = rule_names(card_game).into_iter().enumerate().filter(|&(nth, id)| nth < 2 || departs(id));
        ids.map(|(_, id)| say(id, table)).collect()
    }

    pub(super) fn rule_rows(&mut self, flow: &mut Flow, tables: &[TableNumber], size: f32) {
        let planned = self.event.tables_planned();
        for &table in tables {
            let mut name = self.table_name(table);
            if !planned.contains(&table) {
                name = format!("{name} ({})", self.words.get("key-spare"));
            }
            let rules = self.brief(table, tables);
            let (size, first) = if rules.len() > 2 { (size.min(9.5), 0.16) } else { (size, 0.33) };
            let mut cells = vec![(name.as_str(), Style::bold(size), first)];
            cells.extend(
                rules.iter().map(|rule| (rule.as_str(), Style::plain(size), (1.0 - first) / rules.len() as f32)),
            );
            self.row(flow, &cells);
        }
    }

    pub(crate) fn key(&mut self, tables: &[TableNumber]) -> Vec<Page> {
        let mut flow = self.flow(&self.words.get("key-title"), &self.words.get("leader-only"), 1);
        self.rule_rows(&mut flow, tables, 13.0);
        flow.pages
    }

    pub(crate) fn reveal_cards(&mut self, tables: &[TableNumber]) -> Vec<Page> {
        let page_of = |&table: &TableNumber| {
            let (mut page, mut free) = (Page::default(), self.area);
            self.label(&mut page, free.take_top(100.0), &self.table_name(table), Style::bold(64.0).centred(), GREY);
            let picture = free.take_top(230.0).inset(10.0);
            let width = picture.h / SHAPE;
            let card = Rect { x: picture.x + (picture.w - width) / 2.0, w: width, ..picture };
            let (rank, suit) = match self.event.rules_of(table) {
                Rules::Bridge(rules) => (Rank::ACE, rules.trump.suit()),
                Rules::Cheat(rules) => (rules.opening_card().rank, Some(Suit::Spades)),
                rules => (ranking(rules)[0], None),
            };
            self.card(&mut page, card, rank, suit, 2.0);
            let rules = self.brief(table, tables);
            for (rect, rule) in free.grid(1, rules.len(), 6.0).into_iter().zip(&rules) {
                self.label(&mut page, rect, rule, Style::bold(56.0).centred(), BLACK);
            }
            page
        };
        tables.iter().map(page_of).collect()
    }
}
