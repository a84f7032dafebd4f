//! The pages of each part, and what they share.

mod cards;
mod chart;
mod guide;
mod key;
mod own_language;
mod picture_sheet;
mod pictures;
mod report;
mod room;
mod running_text;
mod sheet;
mod summary;
mod table;
mod take_home;

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use serde_json::Value;
use tablehop_tournament::{Event, Labels, Paper, PlayerId, TableNumber};
use tablehop_wording::{File, Message, Wording, Words, isolate, say};

use crate::{
    design::{self, Colour, FAINT, GREY},
    flow::Flow,
    games::{self, Layout},
    geometry::Rect,
    job::SheetKind,
    page::Page,
    shaper::Fonts,
    text::{Style, Typesetter},
};

pub(crate) struct Printer<'a> {
    pub event: &'a Event,
    pub setter: Typesetter,
    /// In the language of the pages now being made.
    pub words: Rc<Words>,
    pub area: Rect,
    pub layout: &'static Layout,
    wording: &'a Wording,
    languages: BTreeMap<String, Rc<Words>>,
    labels: Labels,
    /// What measurements of the present wording are kept under.
    language: String,
    /// The player whose own pages are being made.
    reader: Option<PlayerId>,
    /// For the paragraphs of every sheet that the card game has.
    sheet_arguments: OnceCell<Vec<Value>>,
    /// By language and message. Each is measured at many sizes.
    sheet_variants: BTreeMap<(String, Option<Message>), BTreeSet<String>>,
    sheet_measures: BTreeMap<(String, SheetKind), sheet::Measure>,
}

const FILES: [File; 6] = [File::Cards, File::Board, File::Talk, File::Reveal, File::Players, File::Guide];

/// The line under every title: a dotted path from one round table to another.
fn title_rule(page: &mut Page, rect: Rect) {
    let felt = design::colour("felt");
    let y = rect.y + 7.0;
    page.dotted_line((rect.x + 13.0, y), (rect.right() - 13.0, y), felt);
    for x in [rect.x + 4.0, rect.right() - 4.0] {
        page.circle((x, y), 3.4, Some(design::colour("gold")), Some((felt, 1.2)));
    }
}

impl<'a> Printer<'a> {
    pub fn new(event: &'a Event, wording: &'a Wording, paper: Paper, fonts: Fonts) -> Self {
        let language = &event.settings.language;
        let words = Rc::new(wording.words(language, &FILES).preferring(event.variants()));
        let mut setter = Typesetter::new(fonts);
        setter.prepare_for(&words);
        Self {
            event,
            setter,
            languages: [(language.clone(), words.clone())].into(),
            words,
            area: Rect::within_margins(paper),
            layout: games::layout(event.card_game()),
            wording,
            labels: Labels::of(event),
            language: language.clone(),
            reader: None,
            sheet_arguments: OnceCell::new(),
            sheet_variants: BTreeMap::new(),
            sheet_measures: BTreeMap::new(),
        }
    }

    pub fn use_language(&mut self, language: &str) {
        let words = || Rc::new(self.wording.words(language, &FILES).preferring(self.event.variants()));
        let words = self.languages.entry(language.into()).or_insert_with(words).clone();
        self.use_words(words, language, None);
    }

    fn use_words(&mut self, words: Rc<Words>, language: &str, reader: Option<PlayerId>) {
        self.setter.prepare_for(&words);
        // A table that is given a language which only players have gets English.
        self.language = format!("{language} in {}", words.language());
        self.words = words;
        self.reader = reader;
    }

    /// Text that shrinks to fit `rect`, half way down it.
    pub fn label(&mut self, page: &mut Page, rect: Rect, text: &str, style: Style, colour: Colour) {
        let block = self.setter.fit(text, style, rect.w, rect.h);
        page.text(rect.x, rect.y + (rect.h - block.height) / 2.0, block, colour);
    }

    /// A player's name, ready to stand in a line of any direction.
    fn name(&self, id: PlayerId) -> String {
        isolate(self.labels.get(id))
    }

    fn table_name(&self, table: TableNumber) -> String {
        say!(self.words, "table", table = table)
    }

    /// For a page that players see before the reveal: the troop, or on a player's own page, whose it is. The event's
    /// title might give the point away.
    fn byline(&self) -> String {
        match self.reader {
            Some(id) => say!(self.words, "own-copy", name = self.labels.get(id)),
            None => isolate(&self.event.settings.troop),
        }
    }

    /// For the leader's file and the reports: the event's title and troop, if the leader gave any.
    fn occasion(&self) -> String {
        if self.reader.is_some() {
            return self.byline();
        }
        let settings = &self.event.settings;
        let given = [&settings.title, &settings.troop].into_iter().filter(|text| !text.is_empty());
        given.map(|text| isolate(text)).collect::<Vec<_>>().join(" · ")
    }

    /// A new page with a title and a line under it, and the room that is left.
    fn titled(&mut self, title: &str, subtitle: &str) -> (Page, Rect) {
        let mut page = Page::default();
        let mut free = self.area;
        self.label(&mut page, free.take_top(34.0), title, Style::bold(26.0), design::colour("felt"));
        if !subtitle.is_empty() {
            self.label(&mut page, free.take_top(17.0), subtitle, Style::plain(11.0), GREY);
        }
        title_rule(&mut page, free.take_top(20.0));
        (page, free)
    }

    fn flow(&mut self, title: &str, subtitle: &str, columns: usize) -> Flow {
        let (page, free) = self.titled(title, subtitle);
        Flow::new(page, free, self.area, columns)
    }

    /// Pages of framed cards to cut apart.
    fn cut_outs<T>(
        &mut self,
        items: &[T],
        (columns, rows): (usize, usize),
        mut draw: impl FnMut(&mut Self, &mut Page, Rect, &T),
    ) -> Vec<Page> {
        let cells = self.area.grid(columns, rows, 10.0);
        let page_of = |items: &[T]| {
            let mut page = Page::default();
            for (item, cell) in items.iter().zip(&cells) {
                page.frame(*cell, 12.0, None, Some((FAINT, 0.8)));
                draw(self, &mut page, cell.inset(10.0), item);
            }
            page
        };
        items.chunks(cells.len()).map(page_of).collect()
    }
}
