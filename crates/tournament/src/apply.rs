//! What each change does to an event.

use std::sync::Arc;

use crate::{
    AgreedAction, Change, Event, Game, Note, PlayerId, PlayerSeat, Slide, Stage, Table, TableNumber, game::Start,
};

impl Event {
    /// Applies a change without judging it. [`Self::apply_checked`] is for changes that come from a file.
    pub fn apply(&mut self, change: &Change) {
        self.follow_attendance(change);
        match change.clone() {
            Change::Seed(seed) => self.seed = seed,
            Change::Settings(settings) => {
                if settings.rings != self.settings.rings {
                    self.printed_rings = None;
                }
                self.settings = settings;
                if self.slides_shown.contains_key(&self.talk.slide()) {
                    self.mark_shown(self.talk.slide());
                }
            }
            Change::Rules(rules) => self.rules = rules,
            Change::Practice => self.practice = true,
            Change::Player(player) => {
                self.last_id = self.last_id.max(player.id);
                Arc::make_mut(&mut self.players).insert(player.id, player);
            }
            Change::PlayerRemoved(id) => {
                Arc::make_mut(&mut self.players).remove(&id);
                self.languages.remove(&id);
                self.stayers.remove(&id);
            }
            Change::Seats { table, seats, dealer } => self.game_mut().seat(table, seats, dealer),
            Change::SeatedByHand(by_hand) => self.seated_by_hand = by_hand,
            Change::Scores { game, table, scores } => {
                if let Some(table) = self.table_mut(game, table) {
                    table.scores = scores;
                }
            }
            Change::RankingMethod { table, way } => {
                if let Some(table) = self.table_mut(self.game_number(), table) {
                    table.way = way;
                }
            }
            Change::Rotated(moves) => {
                self.game_mut().moves = moves;
                self.games.push(Arc::default());
            }
            Change::Stage(stage) => self.enter_stage(stage),
            Change::Ready { table, ready } => {
                self.ready.insert(table, ready);
            }
            Change::SheetsBack { table, count } => {
                self.sheets_back.insert(table, count);
            }
            Change::Printed(sheets) => self.printed.extend(sheets),
            Change::RingsPrinted(rings) => self.printed_rings = Some(rings),
            Change::Stays { id, stays: true } => _ = self.stayers.insert(id),
            Change::Stays { id, stays: false } => _ = self.stayers.remove(&id),
            Change::Talk(talk) => {
                self.talk = talk;
                self.mark_shown(self.talk.slide());
            }
            Change::Disputes { deal, tricks } => self.disputes.entry(deal).or_default().extend(tricks),
            Change::Language { id, tag: Some(tag) } => _ = self.languages.insert(id, tag),
            Change::Language { id, tag: None } => _ = self.languages.remove(&id),
            Change::Timing(timing) => self.programme.timing = timing,
            Change::Questions { step, lines: Some(lines) } => _ = self.programme.questions.insert(step, lines),
            Change::Questions { step, lines: None } => _ = self.programme.questions.remove(&step),
            Change::Logo(logo) => self.programme.logo = logo,
            Change::Agreed(lines) => {
                let action = |(id, what)| AgreedAction { id, what, ..AgreedAction::default() };
                self.write_up.actions = (0..).zip(lines).map(action).collect();
            }
            Change::Actions(actions) => self.write_up.actions = actions,
            Change::Note { slide, note } if note == Note::default() => _ = self.write_up.notes.remove(&slide),
            Change::Note { slide, note } => {
                self.slides_shown.entry(slide).or_insert(self.settings.audience);
                self.write_up.notes.insert(slide, note);
            }
            Change::ReportText { text, lines } if lines.is_empty() => _ = self.write_up.texts.remove(&text),
            Change::ReportText { text, lines } => _ = self.write_up.texts.insert(text, lines),
            Change::Begun { game } => {
                if let Some(game) = self.games.get_mut((game as usize).wrapping_sub(1))
                    && self.stage >= Stage::Play
                {
                    Arc::make_mut(game).start = Start::Seen;
                }
            }
            Change::NeverBegan => self.game_mut().start = Start::Never,
            Change::SatOut { table, id } => {
                if let Some(table) = self.table_mut(self.game_number(), table) {
                    table.sat_out.insert(id);
                }
            }
            Change::Transfer { id, to: Some(to) } => _ = self.game_mut().transfers.insert(id, to),
            Change::Transfer { id, to: None } => _ = self.game_mut().transfers.remove(&id),
            Change::SelfMoving(on) => self.self_moving = on,
            Change::UnnamedTables(numbers) => {
                self.game_mut().tables =
                    numbers.into_iter().map(|number| Table { number, ..Table::default() }).collect();
            }
            Change::GamesTonight(games) => self.games_tonight = games,
            Change::TimeCalled => self.game_mut().is_time_called = true,
            Change::Played(played) => {
                if let Some(scored) = self.table_with(&played)
                    && let Some(table) = self.table_mut(played.game, played.table)
                {
                    *table = scored;
                }
            }
            Change::Practised(table) => {
                if self.stage == Stage::Practise {
                    self.ready.insert(table, true);
                }
            }
        }
    }

    /// Records that a slide is on the board. A question that has notes keeps the words in which it was asked.
    fn mark_shown(&mut self, slide: Slide) {
        if self.write_up.note(slide).lines.is_empty() {
            self.slides_shown.insert(slide, self.settings.audience);
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(self.games.last_mut().expect("there is always a game"))
    }

    fn table_mut(&mut self, game: u32, table: TableNumber) -> Option<&mut Table> {
        let game = Arc::make_mut(self.games.get_mut((game as usize).checked_sub(1)?)?);
        let index = game.position(table).ok()?;
        Some(&mut game.tables[index])
    }
}

impl Game {
    fn seat(&mut self, number: TableNumber, seats: Vec<PlayerSeat>, dealer: Option<PlayerId>) {
        let index = self.position(number).unwrap_or_else(|index| {
            self.tables.insert(index, Table { number, ..Table::default() });
            index
        });
        if seats.is_empty() {
            self.tables.remove(index);
        } else {
            self.tables[index].seats = seats;
            self.tables[index].dealer = dealer;
        }
    }
}
