//! The leader's key, which has each table's rules in brief.

use tablehop_tournament::TableNumber;
use tablehop_wording::say;

use crate::{flow::Flow, page::Page, printer::Printer, rule_text::rules_in_brief, text::Style};

/// Gives a table's two main house rules in brief, and each further one in which any of the tables `among` departs
/// from the usual.
pub(super) fn rules_to_show(printer: &Printer, table: TableNumber, among: &[TableNumber]) -> Vec<String> {
    let usual = rules_in_brief(&printer.words, printer.event.card_game().standard_order()[0]);
    let of_table = |table| rules_in_brief(&printer.words, printer.event.rules_of(table));
    let all: Vec<_> = among.iter().copied().map(of_table).collect();
    let is_shown = |nth: usize| nth < 2 || all.iter().any(|rules| rules[nth] != usual[nth]);
    of_table(table).into_iter().enumerate().filter(|(nth, _)| is_shown(*nth)).map(|(_, rule)| rule).collect()
}

/// Adds a row for each table, with its name and its rules.
pub(super) fn add_rule_rows(printer: &mut Printer, flow: &mut Flow, tables: &[TableNumber], size: f32) {
    let planned = printer.event.tables_planned();
    for &table in tables {
        let mut name = printer.table_name(table);
        if !planned.contains(&table) {
            name = format!("{name} ({})", say!(printer.words, "key-spare"));
        }
        let rules = rules_to_show(printer, table, tables);
        let (size, name_share) = if rules.len() > 2 { (size.min(9.5), 0.16) } else { (size, 0.33) };
        let mut cells = vec![(name.as_str(), Style::bold(size), name_share)];
        let rule_share = (1.0 - name_share) / rules.len() as f32;
        cells.extend(rules.iter().map(|rule| (rule.as_str(), Style::plain(size), rule_share)));
        printer.row(flow, &cells);
    }
}

pub(crate) fn pages(printer: &mut Printer, tables: &[TableNumber]) -> Vec<Page> {
    let mut flow = printer.titled_flow(&say!(printer.words, "key-title"), &say!(printer.words, "leader-only"), 1);
    add_rule_rows(printer, &mut flow, tables, 13.0);
    flow.pages
}
