//! Outcomes, as the event file stores them.
//!
//! Everything reachable from [`Change`] is part of the file format. A new variant or field needs a
//! new format version, and the old spellings must still be read.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use tablehop_games::{Rules, bridge::Dispute};

use crate::{
    Event, Game, Logo, Move, Player, PlayerId, RankingMethod, Scores, Seat, Settings, Sheet, Stage, Step, Table,
    TableNumber, Talk, Timing, game::Start,
};

/// One part of a command's outcome. An event is its changes, applied in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Seed(u64),
    Settings(Settings),
    /// The house rules of tables 1, 2, and so on. They also say which card game is played.
    Rules(Vec<Rules>),
    Practice,
    /// A new player, or all that is now true of a known one.
    Player(Player),
    PlayerRemoved(PlayerId),
    /// The seats at a table of the current game. With no seats, the table is gone.
    Seats {
        table: TableNumber,
        seats: Vec<Seat>,
        dealer: Option<PlayerId>,
    },
    SeatedByHand(bool),
    Scores {
        game: u32,
        table: TableNumber,
        scores: Scores,
    },
    #[serde(rename = "way")]
    RankingMethod {
        table: TableNumber,
        way: RankingMethod,
    },
    /// Ends the current game and begins one that has no tables yet.
    Rotated(Vec<Move>),
    Stage(Stage),
    Ready {
        table: TableNumber,
        ready: bool,
    },
    SheetsBack {
        table: TableNumber,
        count: u32,
    },
    Printed(BTreeMap<TableNumber, Sheet>),
    Talk(Talk),
    /// More tricks that were disputed in one deal on phones.
    Disputes {
        deal: u32,
        tricks: Vec<Dispute>,
    },
    /// The language that a player reads, or with none, their table's.
    Language {
        id: PlayerId,
        tag: Option<String>,
    },
    Timing(Timing),
    /// The leader's own questions for a step of the talk. With none, the step has its usual ones.
    Questions {
        step: Step,
        lines: Option<Vec<String>>,
    },
    Logo(Option<Logo>),
    Agreed(Vec<String>),
    /// The game's clock was started, or its first card was played on a phone. No Undo takes this back, so it names
    /// its game, and does nothing once the step that led to that game is undone.
    Begun {
        game: u32,
    },
    /// The evening was finished before the current game had begun.
    NeverBegan,
    /// The current game is ending, and somebody who sat down late has no count in their table's results.
    SatOut {
        table: TableNumber,
        id: PlayerId,
    },
    /// Where a seated player goes at the next rotation, whatever their result. With none, their result decides.
    Transfer {
        id: PlayerId,
        to: Option<TableNumber>,
    },
}

impl Change {
    /// The oldest format version that can hold this change.
    pub fn format_version(&self) -> u32 {
        let format_of = |rules: &Rules| rules.card_game().facts().event_format;
        match self {
            Self::Rules(order) => order.iter().map(format_of).max().unwrap_or(1),
            Self::Printed(sheets) => sheets.values().map(|sheet| format_of(&sheet.rules)).max().unwrap_or(1),
            Self::Scores { scores: Scores::Places(_), .. } => 2,
            Self::Disputes { .. } => 3,
            Self::Talk(talk) if Step::CLASHES.contains(&talk.step) => 3,
            Self::Language { .. } => 4,
            Self::Timing(_) | Self::Questions { .. } | Self::Logo(_) | Self::Agreed(_) => 5,
            Self::Begun { .. } | Self::NeverBegan | Self::SatOut { .. } | Self::Transfer { .. } => 6,
            _ => 1,
        }
    }
}

impl Event {
    /// Applies a change without judging it. [`Self::apply_checked`] is for changes that come from a file.
    pub fn apply(&mut self, change: &Change) {
        self.follow_attendance(change);
        match change.clone() {
            Change::Seed(seed) => self.seed = seed,
            Change::Settings(settings) => self.settings = settings,
            Change::Rules(rules) => self.rules = rules,
            Change::Practice => self.practice = true,
            Change::Player(player) => {
                self.last_id = self.last_id.max(player.id);
                Arc::make_mut(&mut self.players).insert(player.id, player);
            }
            Change::PlayerRemoved(id) => {
                Arc::make_mut(&mut self.players).remove(&id);
                self.languages.remove(&id);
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
            Change::Stage(stage) => self.stage = stage,
            Change::Ready { table, ready } => {
                self.ready.insert(table, ready);
            }
            Change::SheetsBack { table, count } => {
                self.sheets_back.insert(table, count);
            }
            Change::Printed(sheets) => self.printed.extend(sheets),
            Change::Talk(talk) => self.talk = talk,
            Change::Disputes { deal, tricks } => self.disputes.entry(deal).or_default().extend(tricks),
            Change::Language { id, tag: Some(tag) } => _ = self.languages.insert(id, tag),
            Change::Language { id, tag: None } => _ = self.languages.remove(&id),
            Change::Timing(timing) => self.programme.timing = timing,
            Change::Questions { step, lines: Some(lines) } => _ = self.programme.questions.insert(step, lines),
            Change::Questions { step, lines: None } => _ = self.programme.questions.remove(&step),
            Change::Logo(logo) => self.programme.logo = logo,
            Change::Agreed(lines) => self.agreed = lines,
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
    fn seat(&mut self, number: TableNumber, seats: Vec<Seat>, dealer: Option<PlayerId>) {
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
