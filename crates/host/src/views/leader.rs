//! What the leader is given.

use serde::Serialize;
use tablehop_games::{CardGame, Rules};
use tablehop_tournament::{
    Alphabet, Event, Labels, Move, Notice, Person, PlayerId, PlayerSeat, Presence, RingNumber, Settings, Stage, Table,
    TableNumber, Transfer, notices,
};
use ts_rs::TS;

use super::visibility::Visibility;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LeaderView {
    pub card_game: CardGame,
    /// Results are places, and not tricks.
    pub has_places: bool,
    /// The tables find their own movers.
    pub self_moving: bool,
    pub game: u32,
    pub stage: Stage,
    pub tables: Vec<TableView>,
    /// The last rotation, unless the screen is projected.
    pub moves: Vec<Move>,
    /// The moves that have been accepted, and wait for the rotation.
    pub transfers: Vec<Transfer>,
    pub settings: Settings,
    /// Everyone on the list, in the order of the alphabet.
    pub people: Vec<PersonView>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableView {
    pub number: TableNumber,
    pub ring: RingNumber,
    /// The table's house rules, which only a private screen gets.
    pub rules: Option<Rules>,
    pub players: Vec<SeatView>,
    /// The players who got up during the game.
    pub left: Vec<SeatView>,
    pub dealer: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub id: PlayerId,
    pub first: String,
    pub last: String,
    pub label: String,
    pub rounds: Vec<Option<u32>>,
    /// The sum of the tricks that have been entered, which is 0 before any are.
    pub total: u32,
    pub place: Option<u32>,
    pub ranked: bool,
    /// The player's row wherever the table is listed, counted from 0.
    pub seat: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PersonView {
    pub id: PlayerId,
    #[serde(flatten)]
    pub person: Person,
    pub label: String,
    pub presence: Presence,
    pub table: Option<TableNumber>,
    pub played_before: bool,
    /// Whether the player never changes table. A projected screen is not told.
    pub stays: Option<bool>,
}

impl LeaderView {
    pub fn of(event: &Event, visibility: Visibility) -> Self {
        let is_projected = visibility == Visibility::Projected;
        let labels = Labels::of(event);
        let person = |player: &tablehop_tournament::Player| PersonView {
            id: player.id,
            person: player.person.clone(),
            label: labels.get(player.id).to_owned(),
            presence: player.presence,
            table: event.game().table_of(player.id).map(|table| table.number),
            played_before: player.played_before,
            stays: (!is_projected).then(|| event.stayers.contains(&player.id)),
        };
        let is_fit_to_show = |notice: &Notice| match notice {
            Notice::SheetsRepeat { .. } => visibility == Visibility::Private,
            Notice::NoOwnCopy { .. } => !is_projected,
            _ => true,
        };
        let mut settings = event.settings.clone();
        if is_projected {
            settings.title.clear();
        }
        let rings = event.rings();
        let view_of = |table: &Table| TableView::of(event, &labels, table, rings.ring_of(table.number), visibility);
        let mut tables: Vec<TableView> = event.game().open_tables().map(view_of).collect();
        if event.self_moving && tables.is_empty() {
            let unnamed = event.tables_in_room().into_iter().map(|number| Table { number, ..Table::default() });
            tables = unnamed.map(|table| view_of(&table)).collect();
        }
        Self {
            card_game: event.card_game(),
            has_places: event.card_game().has_places(),
            self_moving: event.self_moving,
            game: event.game_number(),
            stage: event.stage,
            tables,
            moves: if is_projected { Vec::new() } else { event.last_moves().to_vec() },
            transfers: event.transfers(),
            settings,
            people: Alphabet::of(event).sorted(event.players.values()).into_iter().map(person).collect(),
            notices: notices(event).into_iter().filter(is_fit_to_show).collect(),
        }
    }
}

impl TableView {
    fn of(event: &Event, labels: &Labels, table: &Table, ring: RingNumber, visibility: Visibility) -> Self {
        let unscored = Table::default();
        let scored = if visibility == Visibility::Projected { &unscored } else { table };
        let rounds = event.rounds();
        let rows = Alphabet::of(event).listed_seats(event, table);
        let seat = |seat: &PlayerSeat| SeatView {
            seat: rows.iter().position(|row| row == seat).unwrap_or(0),
            id: seat.player,
            first: event.players[&seat.player].person.first.clone(),
            last: event.players[&seat.player].person.last.clone(),
            label: labels.get(seat.player).to_owned(),
            rounds: (1..=rounds).map(|round| scored.count(round, seat.player)).collect(),
            total: scored.total(seat.player).unwrap_or(0),
            place: scored.place(seat.player),
            ranked: seat.whole_game(),
        };
        Self {
            number: table.number,
            ring,
            rules: (visibility == Visibility::Private).then(|| event.rules_of(table.number)),
            players: table.seats.iter().filter(|seat| !seat.left).map(seat).collect(),
            left: table.seats.iter().filter(|seat| seat.left).map(seat).collect(),
            dealer: table.dealer,
        }
    }
}
