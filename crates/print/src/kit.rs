//! Which pages go into a file, and in what order.

use std::{borrow::Cow, collections::BTreeSet};

use tablehop_tournament::{Audience, Event, Paper, PaperInUse, TableNumber};
use tablehop_wording::{Wording, is_only_for_players, say};

use crate::{
    error::PrintError,
    geometry::paper_size,
    job::{Occasion, Part, PrintJob, SheetKind, paper_in_use},
    page::Page,
    parts::{
        guide, handout, journey_cards, key, report, reveal, room, rule_sheet, score_slips, summary, table, take_home,
    },
    pdf,
    printer::Printer,
    shaper::Fonts,
};

/// A PDF, and what the leader needs to know about it.
pub struct Printed {
    pub pdf: Vec<u8>,
    /// The tables that the PDF was made for, with any spare one.
    pub tables: Vec<TableNumber>,
    /// Texts with a letter that no font on this computer has, and that therefore print with a box.
    pub unprintable: Vec<String>,
}

/// Makes the PDF that `job` asks for. The same arguments and fonts always give the same bytes.
pub fn print(
    event: &Event,
    wording: &Wording,
    job: &PrintJob,
    occasion: &Occasion,
    fonts: Fonts,
) -> Result<Printed, PrintError> {
    let event = &event_to_print(event, job);
    let tables = tables_to_print(event, job);
    let mut printer = Printer::new(event, wording, job.paper, fonts);
    let pages = lay_out(&mut printer, job, &tables, occasion)?;
    let title = say!(printer.words, "card-game");
    let pdf = pdf::write(&title, &pages, paper_size(job.paper), &printer.typesetter.shaper.into_fonts())?;
    Ok(Printed { pdf, tables, unprintable: unprintable(event, &pages) })
}

/// How many pages [`print()`] would make.
pub fn count_pages(
    event: &Event,
    wording: &Wording,
    job: &PrintJob,
    occasion: &Occasion,
    fonts: Fonts,
) -> Result<usize, PrintError> {
    let event = &event_to_print(event, job);
    let mut printer = Printer::new(event, wording, job.paper, fonts);
    Ok(lay_out(&mut printer, job, &tables_to_print(event, job), occasion)?.len())
}

/// Makes the report to send as a Word document.
pub fn summary_as_docx(event: &Event, wording: &Wording, paper: Paper, occasion: &Occasion, fonts: Fonts) -> Vec<u8> {
    summary::docx(&mut Printer::new(event, wording, paper, fonts), occasion.date, paper)
}

fn lay_out(
    printer: &mut Printer,
    job: &PrintJob,
    tables: &[TableNumber],
    occasion: &Occasion,
) -> Result<Vec<Page>, PrintError> {
    let language = &printer.event.settings.language;
    let mut kit = Kit { job, rule_sheets: rule_sheet::RuleSheets::default(), pages: Vec::new() };
    // The tables come one by one and ring by ring, so that the stack can be dealt out as it comes from the printer.
    for ring in printer.rings.split(tables) {
        for &table in &ring.tables {
            kit.add_table_pages(printer, table)?;
        }
        if job.part == Part::Kit {
            kit.add_helper_pages(printer, &ring.tables);
        }
    }
    printer.use_language(language);
    kit.add_room_pages(printer);
    kit.add_leader_pages(printer, tables);
    kit.add_own_pages_for_the_talk(printer);
    printer.use_language(language);
    kit.add_moves_or_report(printer, occasion);
    if kit.pages.is_empty() { Err(PrintError::NothingToPrint) } else { Ok(kit.pages) }
}

/// The kit is for all who are expected, and the other parts tell of those who came.
fn event_to_print<'a>(event: &'a Event, job: &PrintJob) -> Cow<'a, Event> {
    if Part::Kit.includes(job.part) { Cow::Owned(event.as_planned()) } else { Cow::Borrowed(event) }
}

fn tables_to_print(event: &Event, job: &PrintJob) -> Vec<TableNumber> {
    if let Some(table) = job.table {
        return vec![table];
    }
    let mut tables = BTreeSet::from_iter(event.tables_planned());
    if job.spare {
        tables.extend(tables.last().map(|last| last.next()));
        // The leader's key also covers every table whose sheet was printed before.
        if matches!(job.part, Part::Leader | Part::Key) {
            tables.extend(event.printed.keys());
        }
    }
    tables.into_iter().collect()
}

/// The pages of one file, while they are being gathered.
struct Kit<'a> {
    job: &'a PrintJob,
    rule_sheets: rule_sheet::RuleSheets,
    pages: Vec<Page>,
}

impl Kit<'_> {
    fn add_table_pages(&mut self, printer: &mut Printer, table: TableNumber) -> Result<(), PrintError> {
        let event = printer.event;
        let mut pages = Vec::new();
        printer.use_language(event.settings.language_of(table));
        if self.wants(Part::Signs) {
            pages.push(table::sign(printer, table));
        }
        if self.wants(Part::Sheets) {
            for kind in self.job.sheet_of_each_copy() {
                pages.push(self.rule_sheets.make(printer, table, kind)?);
            }
        }
        if self.wants(Part::Tournament) {
            pages.push(table::tournament_sheet(printer));
        }
        if self.wants(Part::Scores) {
            pages.push(score_slips::page(printer, table));
        }
        if self.wants(Part::Cutouts) {
            pages.extend(table::cut_out_cards(printer));
        }
        for (id, language) in event.own_copies_at(table) {
            if !printer.use_own_language(id, language) {
                continue;
            }
            if self.wants(Part::Sheets) {
                pages.push(self.rule_sheets.make(printer, table, SheetKind::Text)?);
            }
            if self.job.part.includes(Part::Tournament) {
                pages.push(table::tournament_sheet(printer));
            }
        }
        self.add_loose_pages(pages);
        Ok(())
    }

    fn add_room_pages(&mut self, printer: &mut Printer) {
        if self.wants_for_room(Part::Seating) {
            self.add_booklet(room::seating_list(printer));
        }
        if self.wants_for_room(Part::Tags) {
            self.add_loose_pages(room::name_tags(printer, self.job.table));
        }
        if self.wants_for_room(Part::Observer) {
            self.add_booklet(vec![room::observer_task(printer)]);
        }
    }

    fn add_leader_pages(&mut self, printer: &mut Printer, tables: &[TableNumber]) {
        if self.wants(Part::Guide) {
            let paper = self.paper_in_use();
            self.add_booklet(printer.with_narrow_margins(|printer| guide::pages(printer, paper)));
        }
        if self.wants(Part::Key) {
            self.add_booklet(key::pages(printer, tables));
        }
        if self.job.part != Part::Kit {
            self.add_helper_pages(printer, tables);
        }
        if self.wants(Part::Reveal) {
            self.add_loose_pages(reveal::cards(printer, tables));
        }
        if self.wants_for_room(Part::TakeHome) {
            let is_for_adults = printer.event.settings.audience == Audience::Adults;
            self.add_loose_pages(if is_for_adults { handout::pages(printer) } else { take_home::slips(printer) });
        }
    }

    /// Adds the pages for the helper of each ring that has any of these tables.
    fn add_helper_pages(&mut self, printer: &mut Printer, tables: &[TableNumber]) {
        let is_wanted = self.job.part == Part::Helpers || printer.rings.are_several();
        if !is_wanted || !self.wants_for_room(Part::Helpers) {
            return;
        }
        printer.use_words_for_helpers();
        let paper = self.paper_in_use();
        let planned = printer.event.tables_planned();
        let wanted: BTreeSet<_> = tables.iter().map(|&table| printer.rings.ring_of(table)).collect();
        for ring in printer.rings.split(&planned) {
            if wanted.contains(&ring.number) {
                let is_last = ring.tables.last() == planned.last();
                let spare = planned.last().filter(|_| is_last && self.job.spare).map(|last| last.next());
                self.add_booklet(
                    printer.with_narrow_margins(|printer| guide::pages_for_helper(printer, paper, &ring, spare)),
                );
            }
        }
        printer.use_language(&printer.event.settings.language);
    }

    fn paper_in_use(&self) -> PaperInUse {
        paper_in_use(|part| !self.job.left_out.contains(&part))
    }

    fn add_own_pages_for_the_talk(&mut self, printer: &mut Printer) {
        let event = printer.event;
        for player in event.people_here() {
            let Some(language) = event.languages.get(&player.id) else { continue };
            if *language == event.settings.language || !printer.use_own_language(player.id, language) {
                continue;
            }
            if self.wants_own_copy(Part::Reveal) {
                self.add_booklet(vec![reveal::own_copy(printer)]);
            }
            if self.wants_own_copy(Part::TakeHome) {
                match event.settings.audience {
                    Audience::Children | Audience::Teenagers => self.add_booklet(vec![take_home::own_copy(printer)]),
                    // Such a language has no words for the handout.
                    Audience::Adults if is_only_for_players(language) => {}
                    Audience::Adults => self.add_booklet(vec![handout::page(printer)]),
                }
            }
        }
    }

    fn add_moves_or_report(&mut self, printer: &mut Printer, occasion: &Occasion) {
        // The first three are files by themselves, so nothing follows them that a blank back would keep apart.
        match self.job.part {
            Part::Moves => self.add_pages(room::moves(printer, &occasion.announcement)),
            Part::Report => self.add_pages(report::pages(printer, occasion.date)),
            Part::Summary => self.add_pages(summary::pages(printer, occasion.date)),
            Part::Journeys => self.add_loose_pages(journey_cards::pages(printer)),
            _ => {}
        }
    }

    fn add_pages(&mut self, mut pages: Vec<Page>) {
        let (width, _) = paper_size(self.job.paper);
        for page in &mut pages {
            page.follow_direction(width);
        }
        self.pages.extend(pages);
    }

    /// Adds pages that stay together, and so may be printed back to back.
    fn add_booklet(&mut self, mut pages: Vec<Page>) {
        if self.job.blank_backs && pages.len() % 2 == 1 {
            pages.push(Page::default());
        }
        self.add_pages(pages);
    }

    /// Adds pages that are each handed out, folded or cut by themselves.
    fn add_loose_pages(&mut self, pages: Vec<Page>) {
        for page in pages {
            self.add_booklet(vec![page]);
        }
    }

    fn wants(&self, part: Part) -> bool {
        self.job.part.includes_without(&self.job.left_out, part)
    }

    /// A file for one table has a part that the room shares only if that very part was asked for.
    fn wants_for_room(&self, part: Part) -> bool {
        self.job.part == part || (self.wants(part) && self.job.table.is_none())
    }

    /// A player's own copy is never left out, since nobody can read the room's copy out to them.
    fn wants_own_copy(&self, part: Part) -> bool {
        self.job.part == part || (self.job.part.includes(part) && self.job.table.is_none())
    }
}

/// Lists the names that hold a missing letter, and any such letters that are in no name.
fn unprintable(event: &Event, pages: &[Page]) -> Vec<String> {
    let glyphs = pages.iter().flat_map(Page::blocks).flat_map(|block| &block.glyphs);
    let missing: BTreeSet<&str> = glyphs.filter(|glyph| glyph.id == 0).map(|glyph| glyph.text.as_str()).collect();
    let names = event.players.values().map(|player| player.person.full_name());
    let texts = names.chain([event.settings.title.clone(), event.settings.troop.clone()]);
    let mut found: Vec<String> = texts.filter(|text| missing.iter().any(|letter| text.contains(letter))).collect();
    let elsewhere: String =
        missing.into_iter().filter(|letter| !found.iter().any(|text| text.contains(letter))).collect();
    if !elsewhere.is_empty() {
        found.push(elsewhere);
    }
    found
}

#[cfg(test)]
mod tests;
