//! The report to send, to families or to a trainer's client. It has no score, and no name from the list of players.

use chrono::{Datelike, NaiveDate};
use tablehop_tournament::{
    AgreedAction, Audience, Event, Guess, Paper, ReportText, journey_charts,
    journeys::{self, Totals},
};
use tablehop_wording::{Words, isolate, say};

use crate::{
    document::{self, Document, Element, Table, paper, paragraphs, section},
    page::Page,
    printer::Printer,
    question::question_of,
};

const USUAL_SIZE: f32 = 10.5;
/// The sizes of type that are tried for the page for families, the largest first.
const FAMILY_SIZES: [f32; 5] = [12.5, 11.5, 10.5, 9.5, 9.0];
/// A chart of more tables than this would leave that page no room for anything else.
const MOST_TABLES_FOR_FAMILIES: usize = 12;

/// The forms that the page for families can take, each shorter than the last.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    WithChart,
    WithoutChart,
    /// Each question's notes are one paragraph, and the show of hands is left out too.
    RunTogether,
}

pub(crate) fn pages(printer: &mut Printer, date: NaiveDate) -> Vec<Page> {
    let document = report(printer, date);
    paper::pages(printer, &document)
}

pub(crate) fn docx(printer: &mut Printer, date: NaiveDate, paper: Paper) -> Vec<u8> {
    let document = report(printer, date);
    document::docx::write(printer, &document, paper, date)
}

fn report(printer: &mut Printer, date: NaiveDate) -> Document {
    let totals = journeys::totals(printer.event);
    if printer.event.settings.audience == Audience::Adults {
        return for_a_client(printer, date, totals);
    }
    let forms = [Form::WithChart, Form::WithoutChart, Form::RunTogether];
    for form in forms.into_iter().filter(|&form| form != Form::WithChart || totals.tables <= MOST_TABLES_FOR_FAMILIES) {
        let mut document = for_families(printer, date, totals, form);
        for size in FAMILY_SIZES {
            document.size = size;
            if paper::pages(printer, &document).len() == 1 {
                return document;
            }
        }
    }
    // The leader's own words are never cut, even if they run on to more pages.
    for_families(printer, date, totals, Form::WithoutChart)
}

fn for_a_client(printer: &Printer, date: NaiveDate, totals: Totals) -> Document {
    let Printer { event, words, .. } = printer;
    let mut elements = vec![facts(event, words, date, totals)];
    elements.extend(own_text(event, ReportText::Aims, say!(words, "report-aims")));
    elements.extend(section(say!(words, "report-method-title"), paragraphs(&say!(words, "report-method"))));
    let heading = if event.was_talk_led_on_screen() {
        say!(words, "report-questions")
    } else {
        say!(words, "report-questions-planned")
    };
    elements.extend(section(heading, all_questions(event, words)));
    elements.extend(hands(event, words));
    elements.extend(chart(printer, totals, 28.0));
    elements.extend(actions(event, words));
    elements.extend(own_text(event, ReportText::Recommendations, say!(words, "report-recommendations")));
    let subtitles = [&event.settings.title].into_iter().filter(|title| !title.is_empty()).map(|title| isolate(title));
    Document { title: say!(words, "report-client-title"), subtitles: subtitles.collect(), elements, size: USUAL_SIZE }
}

fn for_families(printer: &Printer, date: NaiveDate, totals: Totals, form: Form) -> Document {
    let Printer { event, words, .. } = printer;
    let chart = if form == Form::WithChart { chart(printer, totals, 20.0) } else { Vec::new() };
    let mut done = paragraphs(&what_was_played(words, totals).unwrap_or_default());
    if let Some(moved) = totals.moved.filter(|_| chart.is_empty() && totals.players > 0) {
        done.push(Element::Paragraph(say!(words, "journeys-moved", moved = moved, players = totals.players)));
    }
    let mut elements = section(say!(words, "summary-purpose-title"), paragraphs(&say!(words, "summary-purpose")));
    elements.extend(own_text(event, ReportText::Aims, say!(words, "report-aims")));
    elements.extend(section(say!(words, "summary-done-title"), done));
    elements.extend(chart);
    elements.extend(actions(event, words));
    if form != Form::RunTogether {
        elements.extend(hands(event, words));
    }
    elements.extend(section(say!(words, "report-questions"), noted_questions(event, words, form == Form::RunTogether)));
    elements.extend(own_text(event, ReportText::Recommendations, say!(words, "report-recommendations")));
    let mut subtitles = title_and_date(printer, date);
    subtitles.extend(event.write_up.text(ReportText::Trainer).iter().map(|line| isolate(line)));
    Document { title: say!(words, "report-title"), subtitles, elements, size: USUAL_SIZE }
}

/// The lines under a report's title: the event's title and troop, and the day.
pub(super) fn title_and_date(printer: &Printer, date: NaiveDate) -> Vec<String> {
    let lines = [printer.title_and_troop(), in_words(&printer.words, date)];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

fn in_words(words: &Words, date: NaiveDate) -> String {
    say!(words, "report-date", day = date.day(), month = date.month(), year = date.year())
}

/// Says how much was played, as far as that is known.
pub(super) fn what_was_played(words: &Words, Totals { games, tables, players, moved }: Totals) -> Option<String> {
    let mut sentences = match (tables, players) {
        (0, _) => return None,
        (_, 0) => say!(words, "report-summary-unnamed", tables = tables, games = games),
        _ => say!(words, "report-summary", players = players, tables = tables, games = games),
    };
    if moved.is_none() {
        sentences = format!("{sentences} {}", say!(words, "report-self-moving"));
    }
    Some(sentences)
}

fn facts(event: &Event, words: &Words, date: NaiveDate, totals: Totals) -> Element {
    let facts = [
        (say!(words, "report-trainer"), isolate(&event.write_up.text(ReportText::Trainer).join(", "))),
        (say!(words, "report-client"), isolate(&event.settings.troop)),
        (say!(words, "report-day"), in_words(words, date)),
        (say!(words, "report-length"), say!(words, "report-minutes", minutes = event.plan().minutes())),
        (say!(words, "report-played"), what_was_played(words, totals).unwrap_or_default()),
    ];
    let rows = facts.into_iter().filter(|(_, fact)| !fact.is_empty()).map(|(name, fact)| vec![name, fact]);
    Element::Table(Table { headings: None, shares: vec![0.24, 0.76], rows: rows.collect() })
}

fn own_text(event: &Event, text: ReportText, heading: String) -> Vec<Element> {
    section(heading, event.write_up.text(text).iter().map(|line| Element::Paragraph(isolate(line))))
}

/// The questions that have notes, each with those below it.
fn noted_questions(event: &Event, words: &Words, is_run_together: bool) -> Vec<Element> {
    let mut elements = Vec::new();
    for slide in event.write_up.noted_slides() {
        let lines: Vec<String> = event.write_up.note(slide).lines.iter().map(|line| isolate(line)).collect();
        elements.push(Element::Subheading(question_of(event, words, slide)));
        if is_run_together {
            elements.push(Element::Paragraph(lines.join(" · ")));
        } else {
            elements.extend(lines.into_iter().map(Element::Bullet));
        }
    }
    elements
}

/// The questions that have notes, and then a list of the others.
fn all_questions(event: &Event, words: &Words) -> Vec<Element> {
    let mut elements = noted_questions(event, words, false);
    let mut others = event.questions_to_report();
    others.retain(|&slide| event.write_up.note(slide).lines.is_empty());
    if !elements.is_empty() && !others.is_empty() {
        elements.push(Element::Subheading(say!(words, "report-questions-other")));
    }
    elements.extend(others.into_iter().map(|slide| Element::Bullet(question_of(event, words, slide))));
    elements
}

/// The show of hands, if any were counted.
pub(super) fn hands(event: &Event, words: &Words) -> Vec<Element> {
    let hands = &event.talk.hands;
    if hands.values().all(|&count| count == 0) {
        return Vec::new();
    }
    let row = |guess| vec![words.coded("guess", guess), hands.get(&guess).unwrap_or(&0).to_string()];
    let headings = Some(vec![say!(words, "report-guess"), say!(words, "report-hands")]);
    let table = Table { headings, shares: vec![0.76, 0.24], rows: Guess::ALL.map(row).into() };
    section(say!(words, "guesses-title"), [Element::Paragraph(say!(words, "report-poll")), Element::Table(table)])
}

/// The charts of journeys, with rows of this height, if anybody is known to have changed table.
pub(super) fn chart(printer: &Printer, totals: Totals, row_height: f32) -> Vec<Element> {
    let words = &printer.words;
    let Some(moved) = totals.moved.filter(|&moved| moved > 0) else { return Vec::new() };
    let moved = say!(words, "journeys-moved", moved = moved, players = totals.players);
    let caption = [moved, say!(words, "journeys-legend"), say!(words, "report-chart-key")].join(" ");
    let mut elements = vec![Element::Paragraph(caption)];
    for chart in journey_charts(printer.event) {
        let height = row_height * chart.tables.len() as f32 + 20.0;
        elements.extend(chart.ring.map(|ring| Element::Subheading(printer.ring_name(ring))));
        elements.push(Element::Chart(chart, height));
    }
    section(say!(words, "journeys-title"), elements)
}

/// What the group agreed to do. It is a plain list unless an action has an owner or a date.
pub(super) fn actions(event: &Event, words: &Words) -> Vec<Element> {
    let actions = &event.write_up.actions;
    let title = say!(words, "agreed-title");
    if actions.iter().all(|action| action.owner.is_empty() && action.due.is_empty()) {
        return section(title, actions.iter().map(|action| Element::Bullet(isolate(&action.what))));
    }
    let row = |AgreedAction { what, owner, due, .. }: &AgreedAction| vec![isolate(what), isolate(owner), isolate(due)];
    let headings = Some(vec![say!(words, "agreed-what"), say!(words, "agreed-owner"), say!(words, "agreed-due")]);
    let table = Table { headings, shares: vec![0.56, 0.2, 0.24], rows: actions.iter().map(row).collect() };
    section(title, [Element::Table(table)])
}
