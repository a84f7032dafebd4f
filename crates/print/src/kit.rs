//! Which pages go into a file, and in what order.

use std::collections::BTreeSet;

use tablehop_tournament::{Audience, Event, TableNumber};
use tablehop_wording::{Wording, say};

use crate::{
    error::PrintError,
    geometry::paper_size,
    job::{Occasion, Part, PrintJob, SheetKind},
    page::Page,
    parts::Printer,
    pdf,
    shaper::Fonts,
    text::Block,
};

pub struct Printed {
    pub pdf: Vec<u8>,
    pub tables: Vec<TableNumber>,
    /// Texts with a letter that no font on this computer has, and that therefore print with a box.
    pub unprintable: Vec<String>,
}

pub fn print(
    event: &Event,
    wording: &Wording,
    job: &PrintJob,
    occasion: &Occasion,
    fonts: Fonts,
) -> Result<Printed, PrintError> {
    let mut tables = event.tables_planned();
    let spare = tables.last().map(|last| last + 1).filter(|_| job.spare && job.table.is_none());
    tables.extend(spare);
    if matches!(job.part, Part::Leader | Part::Key) && job.spare {
        tables = tables.into_iter().chain(event.printed.keys().copied()).collect::<BTreeSet<_>>().into_iter().collect();
    }
    let tables = job.table.map_or(tables, |table| vec![table]);

    let mut printer = Printer::new(event, wording, job.paper, fonts);
    let pages = assemble(&mut printer, job, occasion, &tables)?;
    if pages.is_empty() {
        return Err(PrintError::NothingToPrint);
    }
    let title = say!(printer.words, "card-game");
    let fonts = printer.setter.into_fonts();
    let pdf = pdf::write(&title, &pages, paper_size(job.paper), &fonts)?;
    Ok(Printed { pdf, tables, unprintable: unprintable(event, &pages) })
}

/// Table by table, so that the stack is dealt out as it comes; then what the room shares.
fn assemble(
    printer: &mut Printer,
    job: &PrintJob,
    occasion: &Occasion,
    tables: &[TableNumber],
) -> Result<Vec<Page>, PrintError> {
    let event = printer.event;
    let wanted = |part| job.part.includes_without(&job.left_out, part);
    let for_room = |part| job.part == part || (wanted(part) && job.table.is_none());
    // Nobody can read the room's copy out to a player of another language, so their own is never left out.
    let for_reader = |part| job.part == part || (job.part.includes(part) && job.table.is_none());
    let mut pages = Vec::new();
    let mut add = |leaves: Vec<Vec<Page>>| {
        for mut leaf in leaves {
            for page in &mut leaf {
                page.follow_direction(paper_size(job.paper).0);
            }
            if job.blank_backs && leaf.len() % 2 == 1 {
                leaf.push(Page::default());
            }
            pages.append(&mut leaf);
        }
    };
    let loose = |pages: Vec<Page>| pages.into_iter().map(|page| vec![page]).collect();

    for &table in tables {
        printer.use_language(printer.event.settings.language_of(table));
        let mut own = Vec::new();
        own.extend(wanted(Part::Signs).then(|| printer.sign(table)));
        if wanted(Part::Sheets) {
            for kind in job.sheet_of_each_copy() {
                own.push(printer.rule_sheet(table, kind)?);
            }
        }
        own.extend(wanted(Part::Tournament).then(|| printer.tournament_sheet()));
        own.extend(wanted(Part::Scores).then(|| printer.score_slips(table)));
        own.extend(if wanted(Part::Cutouts) { printer.cut_out_cards() } else { Vec::new() });
        for (id, language) in event.own_copies_at(table) {
            if printer.write_for(id, language) {
                own.extend(wanted(Part::Sheets).then(|| printer.rule_sheet(table, SheetKind::Text)).transpose()?);
                own.extend(job.part.includes(Part::Tournament).then(|| printer.tournament_sheet()));
            }
        }
        add(loose(own));
    }
    printer.use_language(&printer.event.settings.language);
    add(for_room(Part::Seating).then(|| printer.seating_list()).into_iter().collect());
    add(loose(if for_room(Part::Tags) { printer.name_tags(job.table) } else { Vec::new() }));
    add(for_room(Part::Observer).then(|| vec![printer.observer_task()]).into_iter().collect());
    add(wanted(Part::Guide).then(|| printer.guide()).into_iter().collect());
    add(wanted(Part::Key).then(|| printer.key(tables)).into_iter().collect());
    add(loose(if wanted(Part::Reveal) { printer.reveal_cards(tables) } else { Vec::new() }));
    let has_families = job.part == Part::TakeHome || printer.event.settings.audience != Audience::Adults;
    add(loose(if for_room(Part::TakeHome) && has_families { printer.take_home_slips() } else { Vec::new() }));
    for player in event.people_here() {
        let language = event.languages.get(&player.id).filter(|&tag| *tag != event.settings.language);
        if language.is_some_and(|language| printer.write_for(player.id, language)) {
            add(loose(for_reader(Part::Reveal).then(|| printer.own_reveal()).into_iter().collect()));
            add(loose(
                (for_reader(Part::TakeHome) && has_families)
                    .then(|| printer.own_take_home_slip())
                    .into_iter()
                    .collect(),
            ));
        }
    }
    printer.use_language(&event.settings.language);
    match job.part {
        Part::Moves => add(vec![printer.moves(&occasion.announcement)]),
        Part::Report => add(vec![printer.report(Some(occasion.date))]),
        Part::Summary => add(vec![printer.summary(Some(occasion.date)).pages]),
        Part::Journeys => add(loose(printer.journey_cards())),
        _ => {}
    }
    Ok(pages)
}

/// The names that hold a missing letter, and any such letters that are in no name.
fn unprintable(event: &Event, pages: &[Page]) -> Vec<String> {
    let glyphs = pages.iter().flat_map(Page::blocks).flat_map(Block::meanings);
    let missing: BTreeSet<&str> = glyphs.filter(|(glyph, _)| glyph.id == 0).map(|(_, text)| text).collect();
    let names = event.players.values().map(|player| player.person.full_name());
    let texts = names.chain([event.settings.title.clone(), event.settings.troop.clone()]);
    let mut found: Vec<String> = texts.filter(|text| missing.iter().any(|letter| text.contains(letter))).collect();
    let elsewhere: String =
        missing.into_iter().filter(|letter| !found.iter().any(|text| text.contains(letter))).collect();
    found.extend(Some(elsewhere).filter(|letters| !letters.is_empty()));
    found
}
