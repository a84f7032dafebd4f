//! What every part is made with: the event, the words of the present language, and ways to put them on a page.

use std::{collections::BTreeMap, rc::Rc};

use tablehop_tournament::{CardGame, Event, Labels, Look, Paper, PlayerId, RingNumber, Rings, TableNumber};
use tablehop_wording::{File, Wording, Words, is_only_for_players, isolate, say};

use crate::{
    design::{self, BLACK, Colour, FAINT, GREY},
    flow::{Flow, Stack},
    games::{self, LessonPlan},
    geometry::{MARGIN, NARROW_MARGIN, Point, Rect},
    page::Page,
    shaper::{Fonts, Shaper},
    text::{SMALLEST_TYPE, Style, Typesetter},
};

pub(crate) struct Printer<'a> {
    pub event: &'a Event,
    pub typesetter: Typesetter,
    /// The words of the pages that are being made.
    pub words: Rc<Words>,
    /// The language that was asked for. The words are English if there is no wording for it.
    pub language: String,
    /// The part of a page that lies within the margins.
    pub area: Rect,
    pub lesson_plan: &'static LessonPlan,
    pub labels: Labels,
    pub rings: Rings,
    variants: Vec<&'static str>,
    wording: &'a Wording,
    words_by_language: BTreeMap<String, Rc<Words>>,
    /// The player whose own pages are being made.
    reader: Option<PlayerId>,
}

const CARD_PADDING: f32 = 10.0;
const FILES: [File; 7] = [File::Cards, File::Board, File::Talk, File::Reveal, File::Secret, File::Players, File::Guide];

impl<'a> Printer<'a> {
    pub fn new(event: &'a Event, wording: &'a Wording, paper: Paper, fonts: Fonts) -> Self {
        let language = event.settings.language.clone();
        let variants = event.variants();
        let words = Rc::new(wording.words(&language, &FILES).preferring(&variants));
        let mut shaper = Shaper::new(fonts, event.settings.audience.look());
        shaper.prepare_for(&words);
        Self {
            event,
            typesetter: Typesetter { shaper },
            words_by_language: [(language.clone(), words.clone())].into(),
            words,
            language,
            area: Rect::within_margins(paper),
            lesson_plan: games::lesson_plan(event.card_game()),
            labels: Labels::of(event),
            rings: event.rings(),
            variants,
            wording,
            reader: None,
        }
    }

    /// Makes the pages that follow for a table or the room, in this language.
    pub fn use_language(&mut self, language: &str) {
        let words = || Rc::new(self.wording.words(language, &FILES).preferring(&self.variants));
        let words = self.words_by_language.entry(language.into()).or_insert_with(words).clone();
        self.use_words(words, language, None);
    }

    /// Makes the pages that follow for one player. Gives false, and changes nothing, if the language has no wording.
    pub fn use_own_language(&mut self, id: PlayerId, language: &str) -> bool {
        let Some(words) = self.wording.words_for_player(language, &FILES) else { return false };
        // A language that only players have lacks the other card games' variants, which would come out in English.
        let is_lacking = is_only_for_players(language) && self.event.card_game() != CardGame::SevenCardBridge;
        let variants = if is_lacking { self.event.variants_of_rotation() } else { self.variants.clone() };
        self.use_words(Rc::new(words.preferring(&variants)), language, Some(id));
        true
    }

    /// Makes the pages that follow for a helper, in the event's language. They prefer a message `ID--helper`.
    pub fn use_words_for_helpers(&mut self) {
        let language = &self.event.settings.language;
        let variants = [&["helper"], &self.variants[..]].concat();
        self.use_words(Rc::new(self.wording.words(language, &FILES).preferring(&variants)), language, None);
    }

    fn use_words(&mut self, words: Rc<Words>, language: &str, reader: Option<PlayerId>) {
        self.typesetter.shaper.prepare_for(&words);
        self.language = language.to_owned();
        self.words = words;
        self.reader = reader;
    }

    /// Makes pages that have much to hold.
    pub fn with_narrow_margins(&mut self, make: impl FnOnce(&mut Self) -> Vec<Page>) -> Vec<Page> {
        let usual = self.area;
        self.area = usual.inset(NARROW_MARGIN - MARGIN);
        let pages = make(self);
        self.area = usual;
        pages
    }

    /// Draws a text half way down `rect`, and shrinks it to fit.
    pub fn label(&mut self, page: &mut Page, rect: Rect, text: &str, style: Style, colour: Colour) {
        let block = self.typesetter.fit(text, style, rect.w, rect.h);
        page.text(rect.x, rect.y + (rect.h - block.height) / 2.0, block, colour);
    }

    /// Draws a name or a title as `label` does, and cuts one short that would need too small a type.
    pub fn name_label(&mut self, page: &mut Page, rect: Rect, text: &str, style: Style, colour: Colour) {
        let block = self.typesetter.fit_or_cut(text, style, rect.w, rect.h);
        page.text(rect.x, rect.y + (rect.h - block.height) / 2.0, block, colour);
    }

    /// Draws a line under a title, at the top of what is `free`. A long one takes more lines.
    pub fn draw_subtitle(&mut self, page: &mut Page, free: &mut Rect, text: &str) {
        let height = self.typesetter.height(text, Style::plain(SMALLEST_TYPE), free.w);
        self.label(page, free.take_top(height.max(17.0)), text, Style::plain(11.0), GREY);
    }

    pub fn look(&self) -> Look {
        self.event.settings.audience.look()
    }

    /// The value of a token of `design/tokens.css`, in the event's look.
    pub fn colour(&self, token: &str) -> Colour {
        design::colour(self.look(), token)
    }

    /// A table's emblem and colour. Where there are several rings, the colour is its ring's.
    pub fn table_identity(&self, table: TableNumber) -> (&'static str, Colour) {
        let colour = match self.ring_of(table) {
            Some(ring) => design::ring_colour(self.look(), ring),
            None => design::table_colour(self.look(), table),
        };
        (design::emblem(self.look(), table), colour)
    }

    /// A table's ring, where there are several.
    pub fn ring_of(&self, table: TableNumber) -> Option<RingNumber> {
        self.rings.are_several().then(|| self.rings.ring_of(table))
    }

    pub fn ring_name(&self, ring: RingNumber) -> String {
        say!(self.words, "ring", ring = ring)
    }

    /// Adds a ring's name in its colour, where there are several. It stays with at least the row that follows.
    pub fn add_ring_heading(&mut self, flow: &mut Flow, ring: RingNumber, size: f32) {
        if self.rings.are_several() {
            flow.need(size * 6.0);
            let (page, rect) = flow.place(size * 2.0);
            self.label(page, rect, &self.ring_name(ring), Style::bold(size), design::ring_colour(self.look(), ring));
        }
    }

    /// Draws a table's emblem in its colour. It must never stand on a rule sheet, where it would tell the sheets apart.
    pub fn draw_emblem(&self, page: &mut Page, at: Point, side: f32, table: TableNumber) {
        let (path, colour) = self.table_identity(table);
        page.icon(at, side, path, colour);
    }

    /// Draws the line under every title. In the playful look it is a dotted path from one round table to another.
    pub fn draw_title_line(&self, page: &mut Page, rect: Rect) {
        let felt = self.colour("felt");
        let y = rect.y + 7.0;
        if self.look() == Look::Sober {
            return page.line((rect.x, y), (rect.right(), y), felt, 0.8);
        }
        page.dotted_line((rect.x + 13.0, y), (rect.right() - 13.0, y), felt);
        for x in [rect.x + 4.0, rect.right() - 4.0] {
            page.circle((x, y), 3.4, Some(self.colour("gold")), Some((felt, 1.2)));
        }
    }

    /// A player's name, ready to stand in a line of any direction.
    pub fn name(&self, id: PlayerId) -> String {
        isolate(self.labels.get(id))
    }

    pub fn table_name(&self, table: TableNumber) -> String {
        say!(self.words, "table", table = table)
    }

    /// The subtitle of a page that players see before the reveal. It names the troop, or the player whose own page it
    /// is. It leaves out the event's title, which might give the point away.
    pub fn byline(&self) -> String {
        match self.reader {
            Some(id) => say!(self.words, "own-copy", name = self.labels.get(id)),
            None => isolate(&self.event.settings.troop),
        }
    }

    /// The subtitle of the leader's pages and the reports. A player's own page has its byline instead.
    pub fn title_and_troop(&self) -> String {
        if self.reader.is_some() {
            return self.byline();
        }
        let settings = &self.event.settings;
        let given = [&settings.title, &settings.troop].into_iter().filter(|text| !text.is_empty());
        given.map(|text| isolate(text)).collect::<Vec<_>>().join(" · ")
    }

    /// Begins a page with a title and a line under it. Gives the page and the room that is left.
    pub fn titled_page(&mut self, title: &str, subtitle: &str) -> (Page, Rect) {
        let mut page = Page::default();
        let mut free = self.area;
        self.label(&mut page, free.take_top(34.0), title, Style::bold(26.0), self.colour("felt"));
        if !subtitle.is_empty() {
            self.draw_subtitle(&mut page, &mut free, subtitle);
        }
        self.draw_title_line(&mut page, free.take_top(20.0));
        (page, free)
    }

    pub fn titled_flow(&mut self, title: &str, subtitle: &str, columns: usize) -> Flow {
        let (page, free) = self.titled_page(title, subtitle);
        Flow::new(page, free, self.area, columns)
    }

    /// The room inside each card of a page that has this many columns and rows of them.
    pub fn inside_of_cards(&self, (columns, rows): (usize, usize)) -> Vec<Rect> {
        self.area.grid(columns, rows, 10.0).into_iter().map(|card| card.inset(CARD_PADDING)).collect()
    }

    /// Makes pages of framed cards to cut apart. `draw` fills the card of each item.
    pub fn pages_to_cut<T>(
        &mut self,
        items: &[T],
        grid: (usize, usize),
        mut draw: impl FnMut(&mut Self, &mut Page, Rect, &T),
    ) -> Vec<Page> {
        let cells = self.inside_of_cards(grid);
        let mut pages = Vec::new();
        for on_one_page in items.chunks(cells.len()) {
            let mut page = Page::default();
            for (item, cell) in on_one_page.iter().zip(&cells) {
                page.frame(cell.inset(-CARD_PADDING), 12.0, None, Some((FAINT, 0.8)));
                draw(self, &mut page, *cell, item);
            }
            pages.push(page);
        }
        pages
    }

    /// Adds a heading, and a paragraph for each line of `body`. The heading is kept with the first paragraph.
    pub fn section(&mut self, flow: &mut Flow, title: &str, body: &str, size: f32) {
        let width = flow.width();
        let height = self.area.h * 0.8;
        let title = self.typesetter.fit(title, Style::bold(size * 1.15), width, height * 0.2);
        let paragraphs: Vec<_> =
            body.lines().map(|line| self.typesetter.fit(line, Style::plain(size), width, height)).collect();
        flow.need(title.height + paragraphs.first().map_or(size * 5.0, |first| first.height) + size * 0.2);
        flow.block(title, self.colour("felt"));
        flow.gap(size * 0.2);
        for paragraph in paragraphs {
            flow.block(paragraph, BLACK);
            flow.gap(size * 0.4);
        }
        flow.gap(size * 0.5);
    }

    /// Sets each line of `text` as a paragraph. Together they are never taller than most of a page.
    pub fn stack(&mut self, text: &str, style: Style, width: f32) -> Stack {
        let tallest = self.area.h * 0.8 / text.lines().count().max(1) as f32;
        let mut stack = Stack::default();
        for line in text.lines() {
            stack.add(self.typesetter.fit(line, style, width, tallest), style.size * 0.2);
        }
        stack
    }

    pub fn heading_with_icon(&mut self, page: &mut Page, mut rect: Rect, icon: &str, title: &str, size: f32) {
        let felt = self.colour("felt");
        page.icon(rect.take_left(size * 1.3).middle(), size * 1.3, design::icon(icon), felt);
        rect.take_left(size * 0.4);
        self.label(page, rect, title, Style::bold(size), felt);
    }

    /// Adds one ruled row. Each cell has its text, its style and its share of the width.
    pub fn row(&mut self, flow: &mut Flow, cells: &[(&str, Style, f32)]) {
        let width = flow.width();
        let blocks: Vec<_> = cells
            .iter()
            .map(|(text, style, share)| self.typesetter.fit(text, *style, width * share - 9.0, 200.0))
            .collect();
        let padding = cells[0].1.size * 0.3;
        let (page, mut rect) = flow.place(blocks.iter().map(|block| block.height).fold(0.0, f32::max) + 2.0 * padding);
        page.underline(rect, FAINT, 0.5);
        for (block, (_, _, share)) in blocks.into_iter().zip(cells) {
            page.text(rect.take_left(width * share).x, rect.y + padding, block, BLACK);
        }
    }
}
