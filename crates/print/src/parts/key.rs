//! The leader's key, which has each table's rules in brief.

use std::collections::{BTreeMap, BTreeSet};

use tablehop_games::Rules;
use tablehop_tournament::TableNumber;
use tablehop_wording::say;

use crate::{flow::Flow, page::Page, printer::Printer, rule_text::rules_in_brief, text::Style};

/// What is worth saying of some tables' house rules: the two main ones, and each further one in which any of those
/// tables departs from the usual.
pub(super) struct BriefRules(BTreeMap<TableNumber, Vec<String>>);

impl BriefRules {
    pub fn of(printer: &Printer, tables: &[TableNumber]) -> Self {
        let Printer { event, words, .. } = printer;
        let usual = rules_in_brief(words, event.card_game().standard_order()[0]);
        let distinct: BTreeSet<Rules> = tables.iter().map(|&table| event.rules_of(table)).collect();
        let in_words: BTreeMap<_, _> =
            distinct.into_iter().map(|rules| (rules, rules_in_brief(words, rules))).collect();
        let is_shown = |&nth: &usize| nth < 2 || in_words.values().any(|rules| rules[nth] != usual[nth]);
        let shown: Vec<usize> = (0..usual.len()).filter(is_shown).collect();
        let of_table = |table| shown.iter().map(|&nth| in_words[&event.rules_of(table)][nth].clone()).collect();
        Self(tables.iter().map(|&table| (table, of_table(table))).collect())
    }

    pub fn at(&self, table: TableNumber) -> &[String] {
        &self.0[&table]
    }
}

/// Adds a row for each table, with its name and its rules, under the name of its ring.
pub(super) fn add_rule_rows(printer: &mut Printer, flow: &mut Flow, tables: &[TableNumber], size: f32) {
    let planned = printer.event.tables_planned();
    let brief = BriefRules::of(printer, tables);
    for ring in printer.rings.split(tables) {
        printer.add_ring_heading(flow, ring.number, size);
        for table in ring.tables {
            let mut name = printer.table_name(table);
            if planned.binary_search(&table).is_err() {
                name = format!("{name} ({})", say!(printer.words, "key-spare"));
            }
            let rules = brief.at(table);
            let (size, name_share) = if rules.len() > 2 { (size.min(9.5), 0.16) } else { (size, 0.33) };
            let mut cells = vec![(name.as_str(), Style::bold(size), name_share)];
            let rule_share = (1.0 - name_share) / rules.len() as f32;
            cells.extend(rules.iter().map(|rule| (rule.as_str(), Style::plain(size), rule_share)));
            printer.row(flow, &cells);
        }
    }
}

pub(crate) fn pages(printer: &mut Printer, tables: &[TableNumber]) -> Vec<Page> {
    let mut flow = printer.titled_flow(&say!(printer.words, "key-title"), &say!(printer.words, "leader-only"), 1);
    add_rule_rows(printer, &mut flow, tables, 13.0);
    flow.pages
}
