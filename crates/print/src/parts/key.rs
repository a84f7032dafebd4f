//! Each table's rules in brief: the leader's key, and large cards to hold up at the reveal.

use tablehop_games::{
    Rank,
    bridge::{Lead, Trumping},
};
use tablehop_tournament::TableNumber;

use super::Press;
use crate::{
    cards::SHAPE,
    flow::Flow,
    page::{BLACK, GREY, Page, Rect},
    text::Style,
};

impl Press<'_> {
    /// Trump and ace, and each further house rule on which some of `among` depart from the usual.
    pub(super) fn brief(&self, table: TableNumber, among: &[TableNumber]) -> Vec<String> {
        let all = || among.iter().map(|&table| self.event.rules_of(table));
        let shown = [
            ("rule-trump", true),
            ("rule-ace", true),
            ("rule-trumping", all().any(|rules| rules.trumping != Trumping::WhenUnable)),
            ("rule-lead", all().any(|rules| rules.lead != Lead::Winner)),
        ];
        let ids = shown.into_iter().filter(|(_, shown)| *shown);
        ids.map(|(id, _)| self.words.with(id, self.event.rules_of(table))).collect()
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
            self.card(&mut page, card, Rank::ACE, self.event.rules_of(table).trump.suit(), 2.0);
            let rules = self.brief(table, tables);
            for (rect, rule) in free.grid(1, rules.len(), 6.0).into_iter().zip(&rules) {
                self.label(&mut page, rect, rule, Style::bold(56.0).centred(), BLACK);
            }
            page
        };
        tables.iter().map(page_of).collect()
    }
}
