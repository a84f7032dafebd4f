//! Each table's rules in brief: the leader's key, and large cards to hold up at the reveal.

use tablehop_tournament::TableNumber;
use tablehop_wording::say;

use super::{Printer, cards::SHAPE};
use crate::{
    design::{BLACK, GREY},
    flow::Flow,
    games,
    geometry::Rect,
    page::Page,
    rule_text::rules_in_brief,
    text::Style,
};

impl Printer<'_> {
    /// The two main house rules, and each further one on which some of `among` depart from the usual.
    pub(super) fn brief(&self, table: TableNumber, among: &[TableNumber]) -> Vec<String> {
        let usual = rules_in_brief(&self.words, self.event.card_game().standard_order()[0]);
        let of_table = |table| rules_in_brief(&self.words, self.event.rules_of(table));
        let all: Vec<_> = among.iter().copied().map(of_table).collect();
        let is_shown = |nth: usize| nth < 2 || all.iter().any(|rules| rules[nth] != usual[nth]);
        of_table(table).into_iter().enumerate().filter(|(nth, _)| is_shown(*nth)).map(|(_, rule)| rule).collect()
    }

    pub(super) fn rule_rows(&mut self, flow: &mut Flow, tables: &[TableNumber], size: f32) {
        let planned = self.event.tables_planned();
        for &table in tables {
            let mut name = self.table_name(table);
            if !planned.contains(&table) {
                name = format!("{name} ({})", say!(self.words, "key-spare"));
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
        let mut flow = self.flow(&say!(self.words, "key-title"), &say!(self.words, "leader-only"), 1);
        self.rule_rows(&mut flow, tables, 13.0);
        flow.pages
    }

    pub(crate) fn reveal_cards(&mut self, tables: &[TableNumber]) -> Vec<Page> {
        let page_of = |&table: &TableNumber| {
            let mut page = Page::default();
            let mut free = self.area;
            let mut heading = free.take_top(100.0);
            page.animal(heading.take_left(100.0).middle(), 90.0, table);
            heading.w -= 100.0;
            self.label(&mut page, heading, &self.table_name(table), Style::bold(64.0).centred(), GREY);
            let picture = free.take_top(230.0).inset(10.0);
            let width = picture.h / SHAPE;
            let card = Rect { x: picture.x + (picture.w - width) / 2.0, w: width, ..picture };
            let (rank, suit) = games::sheet(&self.event.rules_of(table)).reveal_card();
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
