//! Everything that is true of one meeting's tournament.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use tablehop_games::{CardGame, Rules, bridge::Dispute};
use tablehop_wording::is_only_for_players;

use crate::{
    Audience, Game, Move, Player, PlayerId, Presence, PrintedRings, Programme, Refusal, Settings, Slide, Stage,
    TableNumber, Talk, TieRule, Transfer, WriteUp, attendance::Attendance, crowd::Opening, game::Start, seating,
};

/// The number of players to print for, when there is nothing else to go by.
const USUAL_TROOP: u32 = 24;

/// What a printed rule sheet says, as far as the event can later come to disagree with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub rules: Rules,
    pub rounds: u32,
    pub language: String,
}

/// One meeting's tournament. Each command is tried on a copy, which shares the players and the games until it changes
/// them.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// The seed from which the caller makes the generator that it passes in.
    pub seed: u64,
    pub settings: Settings,
    pub programme: Programme,
    pub(crate) rules: Vec<Rules>,
    /// The event is a rehearsal, which fills in its own results.
    pub practice: bool,
    /// The tables find their own movers, so no result is awaited, and after a rotation nobody's seat is known.
    pub self_moving: bool,
    /// The number of games, once the leader has dropped or added one. It is no part of the programme, which later
    /// events inherit.
    pub(crate) games_tonight: Option<u32>,
    pub players: Arc<BTreeMap<PlayerId, Player>>,
    /// The language of each player who has one of their own, as a BCP 47 tag.
    pub languages: BTreeMap<PlayerId, String>,
    /// The players who are ranked, but never moved by a rotation. Nothing that the room sees may tell who they are.
    pub stayers: BTreeSet<PlayerId>,
    pub(crate) last_id: PlayerId,
    /// The games so far, of which there is at least one. The last is the current game.
    pub games: Vec<Arc<Game>>,
    pub(crate) seated_by_hand: bool,
    pub(crate) attendance: Attendance,
    pub stage: Stage,
    /// There is no opening during the set-up.
    pub(crate) opening: Option<Opening>,
    pub ready: BTreeMap<TableNumber, bool>,
    pub sheets_back: BTreeMap<TableNumber, u32>,
    pub printed: BTreeMap<TableNumber, Sheet>,
    pub printed_rings: Option<PrintedRings>,
    pub talk: Talk,
    /// The slides that the talk has stood at, each with the audience in whose words its question was asked.
    pub(crate) slides_shown: BTreeMap<Slide, Audience>,
    pub write_up: WriteUp,
    /// The tricks that were disputed on phones, by the deal that they came up in. They name nobody.
    pub disputes: BTreeMap<u32, Vec<Dispute>>,
}

impl Default for Event {
    fn default() -> Self {
        Self {
            seed: 0,
            settings: Settings::default(),
            programme: Programme::default(),
            rules: CardGame::default().standard_order(),
            practice: false,
            self_moving: false,
            games_tonight: None,
            players: Arc::default(),
            languages: BTreeMap::new(),
            stayers: BTreeSet::new(),
            last_id: PlayerId::default(),
            games: vec![Arc::default()],
            seated_by_hand: false,
            attendance: Attendance::default(),
            stage: Stage::SetUp,
            opening: None,
            ready: BTreeMap::new(),
            sheets_back: BTreeMap::new(),
            printed: BTreeMap::new(),
            printed_rings: None,
            talk: Talk::default(),
            slides_shown: BTreeMap::new(),
            write_up: WriteUp::default(),
            disputes: BTreeMap::new(),
        }
    }
}

impl Event {
    pub fn game(&self) -> &Game {
        &self.games[self.games.len() - 1]
    }

    pub fn game_number(&self) -> u32 {
        self.games.len() as u32
    }

    /// The games that count: all but a last one that had not begun when the evening was finished. A result that is
    /// entered later makes that one count too.
    pub fn games_played(&self) -> &[Arc<Game>] {
        let never_happened = self.game().start == Start::Never && !self.game().has_results();
        if never_happened { &self.games[..self.games.len() - 1] } else { &self.games }
    }

    /// Whether it is known where everyone sat in every game, or will be.
    pub fn knows_every_journey(&self) -> bool {
        if self.stage == Stage::Talk {
            !self.games_played().iter().any(|game| game.is_unnamed())
        } else {
            !self.self_moving
        }
    }

    /// The moves that have been accepted, and wait for the rotation.
    pub fn transfers(&self) -> Vec<Transfer> {
        let game = self.game();
        let transfer = |(&id, &to)| Some(Transfer { id, from: game.table_of(id)?.number, to });
        game.transfers.iter().filter_map(transfer).collect()
    }

    pub fn last_moves(&self) -> &[Move] {
        self.games.iter().rev().nth(1).map_or(&[], |game| &game.moves)
    }

    /// A table's house rules. They depend on its number alone, never on who came.
    pub fn rules_of(&self, table: TableNumber) -> Rules {
        self.rules[table.position() % self.rules.len()]
    }

    /// The house rules of tables 1, 2, and so on, until they begin again.
    pub fn order_of_rules(&self) -> &[Rules] {
        &self.rules
    }

    pub fn card_game(&self) -> CardGame {
        self.rules[0].card_game()
    }

    /// The rounds in which tricks are counted. A game with places, or by the clock, has none.
    pub fn rounds(&self) -> u32 {
        if self.card_game().has_places() || self.is_by_the_clock() { 0 } else { self.settings.rounds }
    }

    /// Whether tables play until the bell. A card game with places never does, as it has an end of its own.
    pub fn is_by_the_clock(&self) -> bool {
        self.programme.timing.by_the_clock && !self.card_game().has_places()
    }

    /// The variants of messages that fit this event.
    pub fn variants(&self) -> Vec<&'static str> {
        let of_card_game = if self.is_by_the_clock() { &["by-the-clock"] } else { self.card_game().variants() };
        [of_card_game, &self.variants_of_rotation()].concat()
    }

    /// The variants of messages that tell who moves where, whatever the card game is.
    pub fn variants_of_rotation(&self) -> Vec<&'static str> {
        let mut variants = Vec::new();
        if self.settings.ties == TieRule::FewestMoves {
            variants.push("fewest-moves");
        }
        if self.rings().are_several() {
            variants.push("in-rings");
        }
        variants
    }

    /// Whether the tables must be told what to do about a player who stays. Where the app finds the movers, nothing is
    /// said.
    pub fn tables_allow_for_stayers(&self) -> bool {
        self.self_moving && !self.stayers.is_empty()
    }

    pub fn rules_are_shuffled(&self) -> bool {
        self.rules != self.card_game().standard_order()
    }

    pub fn sheet_of(&self, table: TableNumber) -> Sheet {
        let language = self.settings.language_of(table).to_owned();
        Sheet { rules: self.rules_of(table), rounds: self.rounds(), language }
    }

    /// The language of a player's own copy of their table's sheet, if they get one.
    pub fn own_copy_of(&self, id: PlayerId) -> Option<&str> {
        let tag = self.languages.get(&id).filter(|tag| self.has_sheets_in(tag))?;
        let table = self.table_for(id)?;
        if tag == self.settings.language_of(table) { None } else { Some(tag) }
    }

    pub(crate) fn has_sheets_in(&self, tag: &str) -> bool {
        self.card_game() == CardGame::SevenCardBridge || !is_only_for_players(tag)
    }

    /// Where a player sits, or is to sit from the next game.
    pub fn table_for(&self, id: PlayerId) -> Option<TableNumber> {
        match self.players.get(&id)?.presence {
            Presence::Waiting { table } => Some(table),
            _ => self.game().table_of(id).map(|table| table.number),
        }
    }

    /// The players who get their own copy of this table's sheet, each with its language.
    pub fn own_copies_at(&self, table: TableNumber) -> impl Iterator<Item = (PlayerId, &str)> {
        let there = self.languages.keys().filter(move |&&id| self.table_for(id) == Some(table));
        there.filter_map(|&id| Some((id, self.own_copy_of(id)?)))
    }

    /// How many rule sheets there are to collect from a table.
    pub fn sheets_at(&self, table: TableNumber) -> u32 {
        self.settings.copies + self.own_copies_at(table).count() as u32
    }

    /// Every table at which anyone has sat for a game, or whose sheet anyone has read.
    pub fn tables_used(&self) -> Vec<TableNumber> {
        let mut numbers = self.attendance.sheets_read.clone();
        numbers.extend(self.games_played().iter().flat_map(|game| &game.tables).map(|table| table.number));
        numbers.into_iter().collect()
    }

    /// The tables to print for: those in use, or as many as the expected players will need.
    pub fn tables_planned(&self) -> Vec<TableNumber> {
        let used = self.tables_used();
        let Settings { decks, expected, .. } = self.settings;
        let planned = match (expected, decks) {
            _ if self.stage != Stage::SetUp => 0,
            (Some(players), _) => seating::table_count(players as usize, decks),
            (None, _) if !used.is_empty() => 0,
            (None, Some(decks)) => decks as usize,
            (None, None) => seating::table_count(USUAL_TROOP as usize, None),
        };
        let numbers: BTreeSet<_> = used.into_iter().chain(TableNumber::all().take(planned)).collect();
        numbers.into_iter().collect()
    }

    /// The tables that are played at now. Before anybody has a seat, they are the planned ones.
    pub fn tables_in_room(&self) -> Vec<TableNumber> {
        let game = self.game();
        if game.tables.is_empty() {
            return self.tables_planned();
        }
        let in_use = game.tables.iter().filter(|table| game.is_unnamed() || table.seated().next().is_some());
        in_use.map(|table| table.number).collect()
    }

    /// The tables in use whose sheet is missing or out of date. Before anything is printed there are none, since the
    /// sheets may come from another computer.
    pub fn tables_unprinted(&self) -> Vec<TableNumber> {
        if self.printed.is_empty() || self.seating_problem().is_some() {
            return Vec::new();
        }
        let numbers = self.tables_in_room().into_iter();
        numbers.filter(|number| self.printed.get(number) != Some(&self.sheet_of(*number))).collect()
    }

    /// Whether the first game has begun, so that the meeting cannot go back to practising.
    pub fn play_has_begun(&self) -> bool {
        self.games.len() > 1 || self.game().has_begun()
    }

    /// Why nobody has a seat, if nobody has and the evening needs seats.
    pub fn seating_problem(&self) -> Option<Refusal> {
        let unseated = || self.sizes().err().unwrap_or(Refusal::NoSuchTable { table: TableNumber::FIRST });
        (self.game().tables.is_empty() && !self.self_moving).then(unseated)
    }

    /// The size of each table, if those who play were seated afresh.
    pub(crate) fn sizes(&self) -> Result<Vec<usize>, Refusal> {
        seating::sizes(self.with_presence(Presence::Playing).count(), self.settings.decks, self.card_game())
    }

    /// How many to print for: those who are here or expected, whichever is more, or else the usual troop, unless
    /// there are decks for more.
    pub fn people_planned(&self) -> usize {
        let known = self.people_here().count().max(self.settings.expected.unwrap_or(0) as usize);
        let for_the_decks = self.settings.decks.unwrap_or(0) as usize * seating::TABLE_SIZES.start();
        if known > 0 { known } else { for_the_decks.max(USUAL_TROOP as usize) }
    }

    pub fn with_presence(&self, presence: Presence) -> impl Iterator<Item = &Player> {
        self.players.values().filter(move |player| player.presence == presence)
    }

    /// Everyone in the room, whether they play, wait or watch.
    pub fn people_here(&self) -> impl Iterator<Item = &Player> {
        self.players.values().filter(|player| player.presence != Presence::Away)
    }

    /// Who belongs to each table once the accepted moves are made: those seated, then those who are waiting to join.
    pub(crate) fn members(&self) -> BTreeMap<TableNumber, Vec<PlayerId>> {
        let game = self.game();
        let mut members: BTreeMap<TableNumber, Vec<PlayerId>> = BTreeMap::new();
        for table in &game.tables {
            for id in table.seated() {
                members.entry(game.transfers.get(&id).copied().unwrap_or(table.number)).or_default().push(id);
            }
        }
        for player in self.players.values() {
            if let Presence::Waiting { table } = player.presence {
                members.entry(table).or_default().push(player.id);
            }
        }
        members
    }
}
